import type { Slice } from "../wasm";

/** Long enough to solve a million cells in one go, and short enough to hear of a newer edit. */
const SLICE_MS = 60;
/** About this many milliseconds of work lie between two looks at the clock. */
const EFFORT = 5;

/** Steps until the work is done or the time is up, and says how far it has come. */
export function workFor(step: (effort: number) => Slice, milliseconds = SLICE_MS): Slice {
  const deadline = performance.now() + milliseconds;
  for (;;) {
    const slice = step(EFFORT);
    if (slice.done || performance.now() >= deadline) return slice;
  }
}
