// Opens a photo as a draft, and reads it again when the user adjusts it.
import { batch, signal } from "@preact/signals";
import { edit, editor, receive, send, view } from "../state/board/editor";
import { currentDraft } from "../state/board/open-drafts";
import { newId } from "../state/library/store";
import { dialog } from "../state/shell/dialog";
import { tell } from "../state/shell/notices";
import { panelOpen } from "../state/shell/panel";
import { beginOpening, draftHolding, openDraft, showStored } from "../state/transfer/switching";
import { Crash, files } from "../worker/client";
import type { Drawn } from "../worker/scanning";
import type { ScanSettings, Spot } from "./photo";
import { missingEnd, type Photo, type PhotoReading, readingUnder } from "./photo";

const READINGS_KEPT = 6;

type Found = Omit<PhotoReading, "settings"> & { puzzle: Uint8Array };

/** The photo in the dialog, which has no draft if no maze has been found in it yet. */
export const adjusted = signal<Photo | undefined>(undefined);

export function adjust(photo: Photo) {
  adjusted.value = photo;
  dialog.value = "photo";
}

/**
 * Says whether the file was taken as a photo. Unless the user `insists`, other files and bitmaps of
 * a grid are left to the usual reader.
 */
export async function openPhoto(file: File, insists: boolean, isWanted: () => boolean) {
  if (!insists && !(await files.callWithRetry("isPicture", file))) return false;
  const [id, settings] = [newId(), { faintness: 0, keepsBlocks: !insists }];
  const result = await files.callWithRetry("scanPicture", file, id, settings).catch(explain);
  if (!result) return false;
  const photo: Photo = {
    id,
    file,
    size: result.size,
    readings: signal([]),
    isOnBoard: signal(true),
    lacksStart: signal(false),
  };
  if (result.found) await showAsDraft(photo, settings, result.found, isWanted);
  else if (isWanted()) {
    const action = { label: "Show where the maze is", run: () => adjust(photo) };
    tell("file", { level: "error", message: result.refusal, action });
  }
  return true;
}

function explain(error: unknown): never {
  if (!(error instanceof Crash)) throw error;
  throw new Error("Reading the picture took too much time or memory. Try a smaller copy of it.");
}

async function showAsDraft(
  photo: Photo,
  settings: ScanSettings,
  { puzzle, ...reading }: Found,
  isWanted: () => boolean,
) {
  const stored = await draftHolding(puzzle);
  if (!isWanted()) return;
  openDraft(() => {
    if (stored) showStored(stored);
    else receive(puzzle, "opened");
    // A stray tap must not change what was read.
    send({ tool: "pan" });
    currentDraft().photo = photo;
    photo.readings.value = [{ settings, ...reading }];
    photo.lacksStart.value = !reading.report.hasStart;
    // A phone has no room for the board, the photo's notes and the panel.
    panelOpen.value = false;
    tell("file");
  });
  if (missingEnd(photo, view.peek())) adjust(photo);
}

/** One step for Undo. If no maze is found it throws, and the board stays as it is. */
export async function readAgain(photo: Photo, settings: ScanSettings) {
  const { file, id, readings } = photo;
  const before = view.peek();
  const earlier = readingUnder(photo, before) ?? readings.peek()[0];
  if (!earlier) {
    const isWanted = beginOpening();
    const result = await files.callWithRetry("scanPicture", file, id, settings).catch(explain);
    if (!result?.found) throw new Error(result?.refusal);
    return showAsDraft(photo, settings, result.found, isWanted);
  }
  if (currentDraft().photo !== photo) return;
  const { puzzle, ...reading } = await files
    .callWithRetry("scanAgain", file, id, settings, earlier.settings, editor.puzzle())
    .catch(explain);
  // The dialog may have been closed meanwhile, and what was done since then must stay.
  const now = view.peek();
  if (now.draft !== before.draft || now.revision !== before.revision || now.playing) return;
  batch(() => {
    readings.value = [{ settings, ...reading }, ...readings.peek()].slice(0, READINGS_KEPT);
    receive(puzzle, "rewritten");
  });
}

export async function placeEnd(photo: Photo, end: "start" | "exit", spot: Spot) {
  const reading = readingUnder(photo, view.peek());
  if (!reading) return;
  const { file, id } = photo;
  const puzzle = editor.puzzle();
  const cell = await files.callWithRetry("scanCell", file, id, reading.settings, puzzle, spot);
  if (currentDraft().photo !== photo) return;
  const isPlaced = edit({ grid: end === "start" ? { start: cell } : { exit: cell } });
  if (isPlaced && end === "start") photo.lacksStart.value = false;
}

/** The puzzle on the board and its route, if they lie on this photo. */
export function drawnOn(photo: Photo, showsWalls: boolean): Drawn | undefined {
  const reading = readingUnder(photo, view.peek());
  const missing = missingEnd(photo, view.peek());
  return (
    reading && {
      settings: reading.settings,
      puzzle: editor.puzzle(),
      route: missing ? new Uint32Array() : editor.route(),
      showsWalls,
      showsEnds: missing !== "start",
    }
  );
}
