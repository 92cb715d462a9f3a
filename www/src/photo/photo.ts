// A picture that a maze is read from. It is called a photo here, whether or not a camera took it,
// because a picture is also what the board draws.
import type { Signal } from "@preact/signals";
import type {
  Confirmed,
  PhotoQuestion,
  ScanReport,
  ScanSettings,
} from "../../generated/mazewright_wasm_tools.js";
import type { View } from "../wasm";

export type { ScanSettings };
/** In the photo's pixels. */
export type Spot = [x: number, y: number];

export const AUTOMATIC = { corners: undefined, faintness: 0, lightWalls: undefined, thin: false };
export const NOTHING_CONFIRMED: Confirmed = { start: false, exit: false, walls: [], doubts: [] };

export interface Photo {
  id: string;
  file: File;
  size: { width: number; height: number };
  /** The one that the puzzle comes from. None, while no maze has been found. */
  reading: Signal<PhotoReading | undefined>;
  /** The reading that each puzzle on the board came from, by its checksum, so that Undo finds it. */
  readingOf: Map<string, PhotoReading>;
  isOnBoard: Signal<boolean>;
  /** The next thing to ask the user. */
  question: Signal<PhotoQuestion | undefined>;
}

export interface PhotoReading {
  settings: ScanSettings;
  report: ScanReport;
  confirmed: Signal<Confirmed>;
  /** Only the latest readings keep theirs, to save memory. */
  straightened: ImageBitmap | undefined;
}

/** The reading that lies under the puzzle. There is none once it has another size or kind. */
export function readingUnder(photo: Photo, { grid, puzzle }: View) {
  const reading = photo.reading.value;
  const { rows, cols } = reading?.report ?? {};
  return puzzle.kind === "jump" && rows === grid?.rows && cols === grid?.cols ? reading : undefined;
}
