// Solves puzzles with objects or locks.
import instantiate, { SolveSession } from "../../generated/mazewright_wasm_routes.js";
import { serve } from "./serve";
import { solving } from "./solving";

const { advance, solveAside, requireStudy } = solving(SolveSession);
const commands = (puzzle: Uint8Array) => requireStudy().commands(puzzle);

const calls = { advance, solveAside, commands };
export type RouteCalls = typeof calls;

serve(instantiate, calls);
