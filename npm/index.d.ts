export type {
  Action,
  AnalysisRecord,
  Cell,
  Choice,
  Input,
  InputError,
  Judgement,
  Kind,
  Note,
  Options,
  PictureOptions,
  PuzzleFile,
  Recipe,
  Report,
  ReportStop,
} from "./mazewright_wasm.js";
export { check, explain, generate, solve, toLink, toPuzzleFile, toSvg } from "./mazewright_wasm.js";
