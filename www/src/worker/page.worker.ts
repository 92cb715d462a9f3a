// Solves, and makes links, thumbnails and sheets to print.
import { instantiate, link, readLink, sheets, thumbnail } from "../wasm";
import { serve } from "./serve";
import * as solving from "./solving";

function thumbnailPng(packed: Uint8Array, longestSide: number) {
  return thumbnail(packed, longestSide).convertToBlob();
}

const calls = { ...solving, link, readLink, sheets, thumbnailPng };
export type PageCalls = typeof calls;

serve(instantiate, calls);
