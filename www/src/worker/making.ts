// Repairing, hardening and generating, a slice at a time.
import { Maker, type Task } from "../wasm";
import { workFor } from "./slices";

const SLICE_MS = 80;

let maker: Maker | undefined;

export function beginMaking(puzzle: Uint8Array, task: Task) {
  maker?.free();
  maker = undefined;
  maker = new Maker(puzzle, task);
}

export function make() {
  const current = maker;
  if (!current) throw new Error("The tool was interrupted. Please start it again.");
  const slice = workFor(SLICE_MS, (effort) => current.step(effort));
  return { ...slice, news: current.news() };
}
