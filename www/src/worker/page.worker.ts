// Solves, and makes links and pictures.
import { instantiate, link, picture, readLink, svg } from "../wasm";
import { serve } from "./serve";
import * as solving from "./solving";

function png(puzzle: Uint8Array, longestSide: number, titled: boolean) {
  return picture(puzzle, longestSide, titled).convertToBlob();
}

const calls = { ...solving, link, readLink, svg, png };

export type PageCalls = typeof calls;

serve(instantiate, calls);
