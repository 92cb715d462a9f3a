// The benchmark's side in the browser: a clock, a console and PathFinding.js.
import { BreadthFirstFinder, Grid } from "pathfinding";
import init, { report } from "../target/bench-wasm/mazewright_bench.js";

/** @type {number[][]} */
let matrix = [];
/** @type {Uint8Array[]} */
const files = [];

/** @type {import("../target/bench-wasm/mazewright_bench.js").Page} */
const page = {
  now: () => performance.now(),
  print: (line) => console.log(line),
  file: (index) => files[index] ?? new Uint8Array(),
  load(walls, cols) {
    const row = (/** @type {number} */ index) => walls.subarray(index * cols, (index + 1) * cols);
    matrix = Array.from({ length: walls.length / cols }, (_, index) => Array.from(row(index)));
    return true;
  },
  // A search uses up its grid, so building one is part of the time.
  walk(fromRow, fromCol, toRow, toCol) {
    const path = new BreadthFirstFinder().findPath(
      fromCol,
      fromRow,
      toCol,
      toRow,
      new Grid(matrix),
    );
    return path.length > 0 ? path.length - 1 : undefined;
  },
};

/**
 * Prints the tables, and returns how many targets were missed.
 * @param {string} only
 * @param {string[]} names of the files at `/file/0`, `/file/1` and so on
 */
export async function measure(only, names) {
  await init({ module_or_path: "/bench.wasm" });
  for (const index of names.keys()) {
    files.push(new Uint8Array(await (await fetch(`/file/${index}`)).arrayBuffer()));
  }
  return report(page, only, names);
}
