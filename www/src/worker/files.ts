// Reading and writing, which can take seconds.
import * as wasm from "../wasm";

export { link, svg, write } from "../wasm";

export async function read(input: Blob | string, options: wasm.ReadOptions) {
  // One byte past the limit is enough for the reader to refuse it by name.
  const bytes = await new Blob([input])
    .slice(0, wasm.maxInputBytes() + 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error("The file could not be read. Is it a folder, or has it been moved?");
    });
  return wasm.read(new Uint8Array(bytes), options);
}

export function png(puzzle: Uint8Array, longestSide: number, titled: boolean) {
  return wasm.picture(puzzle, longestSide, titled).convertToBlob();
}
