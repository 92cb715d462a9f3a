import type { Slice } from "../wasm";

/** About this many milliseconds of work lie between two looks at the clock. */
const EFFORT = 5;

/** Steps until the work is done, or `milliseconds` have passed, and returns the last slice. */
export function workFor<T extends Slice | undefined>(
  milliseconds: number,
  step: (effort: number) => T,
): T {
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const slice = step(EFFORT);
    if (!slice || slice.done || performance.now() >= deadline) return slice;
  }
}
