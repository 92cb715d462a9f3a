// Solves grids without objects, and makes links and thumbnails.
import { instantiate, link, readLink, SolveSession, thumbnail } from "../wasm";
import { serve } from "./serve";
import { solving } from "./solving";

function thumbnailPng(packed: Uint8Array, longestSide: number) {
  return thumbnail(packed, longestSide).convertToBlob();
}

const { advance, solveAside } = solving(SolveSession);
const calls = { advance, solveAside, link, readLink, thumbnailPng };
export type PageCalls = typeof calls;

serve(instantiate, calls);
