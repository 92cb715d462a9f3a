// The checks of crates/bench/src/agreement.rs, as WebAssembly. Each throws at the first fault.
import { test } from "node:test";
import { buildWasm } from "./wasm.mjs";

const module = buildWasm();
const checks = await import("../target/bench-wasm/mazewright_bench.js");
checks.initSync({ module });

test("the engine equals the plain search around tile edges", () => checks.check_tile_edges(3000));
test("the engine equals the plain search on large grids", () => checks.check_large_grids(80));
test("distances may pass 65,535", () => checks.check_long_ways(2));
test("both searches equal a brute force", () => checks.check_brute_force(1000));
