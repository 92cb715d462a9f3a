export type {
  Action,
  Cell,
  Input,
  Kind,
  Note,
  Options,
  Report,
  ReportStop,
} from "./mazewright_wasm.js";
export { solve, toLink, toPuzzleFile } from "./mazewright_wasm.js";
