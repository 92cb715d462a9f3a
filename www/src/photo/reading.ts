// Opens a photo as a draft, and reads it again when the user adjusts it.
import { batch, signal } from "@preact/signals";
import { editor, receive, send, view } from "../state/board/editor";
import { currentDraft, doubtOnBoard } from "../state/board/open-drafts";
import { checksum, newId } from "../state/library/store";
import { tell } from "../state/shell/notices";
import { panelOpen } from "../state/shell/panel";
import { beginOpening, draftHolding, openDraft, showStored } from "../state/transfer/switching";
import { Crash, files } from "../worker/client";
import type { Drawn, Found } from "../worker/scanning";
import { adjust, latestReading, showQuestions } from "./asking";
import { AUTOMATIC, NOTHING_CONFIRMED, type Photo, readingUnder, type ScanSettings } from "./photo";

const STRAIGHTENED_KEPT = 6;

export async function openPhoto(file: File, isWanted: () => boolean) {
  const id = newId();
  const result = await files.callWithRetry("scanPicture", file, id, AUTOMATIC).catch(explain);
  const photo: Photo = {
    id,
    file,
    size: result.size,
    reading: signal(undefined),
    readingOf: new Map(),
    isOnBoard: signal(true),
    question: signal(undefined),
  };
  if (result.found) await showAsDraft(photo, AUTOMATIC, result.found, isWanted);
  else if (isWanted()) {
    const action = { label: "Show where the maze is", run: () => adjust(photo) };
    tell("file", { level: "error", message: result.refusal, action });
  }
}

function explain(error: unknown): never {
  if (!(error instanceof Crash)) throw error;
  throw new Error("Reading the picture took too much time or memory. Try a smaller copy of it.");
}

async function showAsDraft(
  photo: Photo,
  settings: ScanSettings,
  found: Found,
  isWanted: () => boolean,
) {
  const stored = await draftHolding(found.puzzle);
  if (!isWanted()) return;
  openDraft(() => {
    if (stored) showStored(stored);
    else receive(found.puzzle, "opened");
    // A stray tap must not change what was read.
    send({ tool: "pan" });
    currentDraft().photo = photo;
    takeReading(photo, settings, found);
    // A phone has no room for the board, the photo's notes and the panel.
    panelOpen.value = false;
    tell("file");
  });
  if (found.questions.next) adjust(photo);
}

/** Makes this the reading of the puzzle that has just come onto the board. */
function takeReading(photo: Photo, settings: ScanSettings, found: Found) {
  const { report, straightened } = found;
  const reading = { settings, report, straightened, confirmed: signal(NOTHING_CONFIRMED) };
  const earlier = [...new Set(photo.readingOf.values())];
  for (const old of earlier.slice(0, -STRAIGHTENED_KEPT)) old.straightened = undefined;
  photo.readingOf.set(checksum(editor.committed()), reading);
  photo.reading.value = latestReading.value = reading;
  showQuestions(photo, found.questions);
}

/** One step for Undo. If no maze is found it throws, and the board stays as it is. */
export async function readAgain(photo: Photo, settings: ScanSettings) {
  const { file, id } = photo;
  const [before, earlier] = [view.peek(), photo.reading.peek()];
  if (!earlier) {
    const isWanted = beginOpening();
    const result = await files.callWithRetry("scanPicture", file, id, settings).catch(explain);
    if (!result.found) throw new Error(result.refusal);
    return showAsDraft(photo, settings, result.found, isWanted);
  }
  if (currentDraft().photo !== photo) return;
  const found = await files
    .callWithRetry("scanAgain", file, id, settings, earlier.settings, editor.committed())
    .catch(explain);
  // The dialog may have been closed meanwhile, and what was done since then must stay.
  const now = view.peek();
  if (now.draft !== before.draft || now.revision !== before.revision || now.playing) return;
  batch(() => {
    receive(found.puzzle, "rewritten");
    takeReading(photo, settings, found);
  });
}

/** The puzzle on the board and its route, if they lie on this photo. */
export function drawnOn(photo: Photo, showsWalls: boolean): Drawn | undefined {
  const [reading, doubt] = [readingUnder(photo, view.peek()), doubtOnBoard.peek()];
  return (
    reading && {
      settings: reading.settings,
      puzzle: editor.shown(),
      route: doubt ? new Uint32Array() : editor.route(),
      places: photo.question.peek()?.places ?? [],
      showsWalls,
      showsStart: doubt !== "start",
    }
  );
}
