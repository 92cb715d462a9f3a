// Builds crates/bench as WebAssembly, the same way as the page's.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../scripts/run.mjs";

/** Generates the bindings in `target/bench-wasm`, and returns the module's bytes. */
export function buildWasm() {
  run("cargo", "xtask", "wasm", "--crate", "crates/bench", "--out-dir", "target/bench-wasm");
  return readFileSync(join(root, "target/bench-wasm/mazewright_bench_bg.wasm"));
}
