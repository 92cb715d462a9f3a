// Turns a picture file into pixels in wasm, whose memory never shrinks. The browser decodes the
// formats that Rust cannot, and shrinks a large photo first. Rust says which, and by how much.
import * as wasm from "../../generated/mazewright_wasm_tools.js";

/** Rust's decoders ignore colour profiles too. */
const AS_STORED = { colorSpaceConversion: "none" } as const;

export async function decode(file: File): Promise<wasm.Scan> {
  if (file.size > wasm.maxInputBytes()) {
    throw new Error(`The picture is too large. The limit is ${wasm.maxInputBytes() >> 20} MiB.`);
  }
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Error("The file could not be read. Is it a folder, or has it been moved?");
  });
  const bytes = new Uint8Array(buffer);
  // Where the browser fails, Rust reads the file after all, or names it and says what to do.
  const pixels = wasm.isForBrowser(bytes) && (await browsersPixels(file).catch(() => undefined));
  if (!pixels) return new wasm.Scan(bytes);
  return wasm.Scan.fromPixels(pixels.rgba, pixels.width, pixels.height, pixels.reduction);
}

/** With the full width and height. The browser applies the file's turn. */
async function browsersPixels(file: File) {
  const whole = await createImageBitmap(file, AS_STORED);
  try {
    const [{ width, height }, side] = [whole, wasm.sampleSide()];
    const reduction = wasm.photoReduction(width, height, picked(whole, side, side)) ?? 1;
    if (reduction === 1) return { rgba: picked(whole, width, height), width, height, reduction };
    const [across, down] = [Math.floor(width / reduction), Math.floor(height / reduction)];
    const shrunk = await createImageBitmap(whole, 0, 0, across * reduction, down * reduction, {
      ...AS_STORED,
      resizeWidth: across,
      resizeHeight: down,
      resizeQuality: "high",
    });
    whole.close();
    const rgba = picked(shrunk, across, down);
    shrunk.close();
    return { rgba, width, height, reduction };
  } finally {
    whole.close();
  }
}

/** So many of the bitmap's pixels, picked evenly with no smoothing. */
function picked(bitmap: ImageBitmap, width: number, height: number) {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("There is not enough memory to draw the picture.");
  context.imageSmoothingEnabled = false;
  context.drawImage(bitmap, 0, 0, width, height);
  return new Uint8Array(context.getImageData(0, 0, width, height).data.buffer);
}
