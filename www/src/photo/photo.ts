// A picture that a maze is read from. It is called a photo here, whether or not a camera took it,
// because a picture is also what the board draws.
import type { Signal } from "@preact/signals";
import type { ScanReport, ScanSettings } from "../../generated/mazewright_wasm_tools.js";
import type { View } from "../wasm";

export type { ScanSettings };
/** In the photo's pixels. */
export type Spot = [x: number, y: number];

export interface Photo {
  id: string;
  file: File;
  size: { width: number; height: number };
  /** The latest first. Earlier ones are kept for Undo. None, while no maze has been found. */
  readings: Signal<PhotoReading[]>;
  isOnBoard: Signal<boolean>;
  /** Whether the start is only a stand-in, until the user gives one. */
  lacksStart: Signal<boolean>;
}

export interface PhotoReading {
  settings: ScanSettings;
  report: ScanReport;
  straightened: ImageBitmap;
}

/** The reading that lies under the puzzle. There is none once it has another size or kind. */
export function readingUnder(photo: Photo, { grid, puzzle }: View) {
  if (puzzle.kind !== "jump") return undefined;
  return photo.readings.value.find(
    ({ report }) => report.rows === grid?.rows && report.cols === grid.cols,
  );
}

/** The end that the user has yet to give. */
export function missingEnd(photo: Photo, { puzzle }: View) {
  if (puzzle.kind !== "jump" || puzzle.exit) return undefined;
  return photo.lacksStart.value ? "start" : "exit";
}
