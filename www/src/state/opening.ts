// Puts files, pasted text, links, examples and drafts on the board. Bad input changes nothing.
import { batch, signal } from "@preact/signals";
import { blankPuzzle, type Import, type Kind, type ReadError, type ReadOptions } from "../wasm";
import { files } from "../worker/client";
import { beginEntry } from "./address";
import { layer } from "./analysing";
import { dialog } from "./dialog";
import { type Draft, upgraded } from "./drafts";
import { noteFileName, openUnchanged } from "./keeping";
import { stopMaking } from "./making";
import { tell, tellError } from "./notices";
import { sheetOpen } from "./panel";
import { focusBoard, invite } from "./playing";
import { receive, send, view, workshop } from "./workshop";

const MOST_NOTES = 20;
const LARGEST_SCENARIO = 2 ** 20;

export const reading = signal(false);
/** An input that can be read in more than one way. */
export const doubt = signal<{ input: Blob | string; error: ReadError } | undefined>(undefined);
/** The puzzles of an input that has several, or that states its answer. */
export const batchRead = signal<
  { entries: Import["entries"]; shown: number; document: number } | undefined
>(undefined);

let latest = 0;

/**
 * The user's own input is saved at once. The others can be had again, so they wait for an edit.
 * All but a step through the history, or through a batch, begin a history entry.
 */
type Origin = "own" | "example" | "game" | "history";

export async function openInput(
  input: Blob | string,
  options: ReadOptions = {},
  origin: Origin = "own",
) {
  const ticket = ++latest;
  reading.value = true;
  try {
    const result = await files.insist("read", input, options);
    if (ticket !== latest) return;
    if ("read" in result) showImport(result.read, origin, input);
    else if (!(await applyAsScenario(input))) refuse(input, result.refused);
  } catch (error) {
    tellError("file", error);
  } finally {
    if (ticket === latest) reading.value = false;
  }
}

/** Of two files, the smaller is taken for the other's scenario. */
export async function openFiles(chosen: File[]) {
  const [main, scenario, ...more] = chosen.toSorted((a, b) => b.size - a.size);
  if (more.length > 0 || (scenario && scenario.size > LARGEST_SCENARIO)) {
    tellError("file", "Open one file at a time, or a map together with its scenario file.");
  } else if (main) {
    await openInput(main, scenario ? { scenario: await scenario.text() } : {});
  }
}

export function cancelReading() {
  files.cancel();
}

/** A scenario file may come after its map. Says whether the input was one. */
async function applyAsScenario(input: Blob | string): Promise<boolean> {
  const { rooms, playing, revision } = view.peek();
  const file = new Blob([input]);
  if (!rooms || playing || file.size > LARGEST_SCENARIO) return false;
  const read = await files.insist("withScenario", workshop.puzzle(), await file.text());
  const entry = read?.entries[0];
  if (!entry || view.peek().revision !== revision) return false;
  receive(entry.puzzle, "rewritten");
  const message = "This is read as a scenario: it sets the map's start and what to collect.";
  tell("file", { level: "note", message }, ...read.notes.slice(0, MOST_NOTES));
  return true;
}

function refuse(input: Blob | string, error: ReadError) {
  if (error.choices.length > 0) {
    doubt.value = { input, error };
    dialog.value = "choose";
  } else {
    tell("file", { level: "error", message: error.message, location: error.location });
  }
}

function showImport(read: Import, origin: Origin, input: Blob | string) {
  const { entries, notes, mode } = read;
  const [first] = entries;
  if (!first) return;
  // Outside the batch, so that what a tool has made is saved before it leaves the board.
  stopMaking();
  batch(() => {
    const isBatch = entries.length > 1 || first.expected !== undefined;
    const isOwn = origin === "own" && mode === undefined && entries.length === 1;
    putOnBoard(first.puzzle, origin === "own" && !isOwn ? "example" : origin);
    if (input instanceof File) noteFileName(input.name);
    // A phone has no room for the board, the notes and the panel.
    if (notes.length > 0) sheetOpen.value = false;
    if (isBatch) batchRead.value = { entries, shown: 0, document: view.peek().document };
    if (mode === "play" || origin === "game") invite();
    const more = notes.length - MOST_NOTES;
    const rest = more > 0 ? [{ level: "note" as const, message: `And ${more} more.` }] : [];
    tell("file", ...notes.slice(0, MOST_NOTES), ...rest);
  });
}

export function showEntry(shown: number) {
  const entries = batchRead.peek()?.entries;
  const entry = entries?.[shown];
  if (!entry) return;
  stopMaking();
  batch(() => {
    putOnBoard(entry.puzzle, "history");
    batchRead.value = { entries, shown, document: view.peek().document };
  });
}

export function openBlank(kind: Kind) {
  putOnBoard(blankPuzzle(kind), "example");
}

export function openDraft(draft: Draft, origin: Origin = "example") {
  try {
    putOnBoard(upgraded(draft).puzzle, origin, draft);
  } catch (error) {
    tellError("file", error);
  }
}

export function switchKind(kind: Kind) {
  openUnchanged(() => send({ kind }));
}

function putOnBoard(puzzle: Uint8Array, origin: Origin, draft?: Draft) {
  stopMaking();
  batch(() => {
    if (origin !== "history") {
      beginEntry();
      // By then a dialog has closed and given the focus back.
      setTimeout(focusBoard);
    }
    const open = () => receive(puzzle, "opened");
    if (origin === "own") open();
    else openUnchanged(open, draft);
    batchRead.value = undefined;
    layer.value = "distances";
    tell("file");
    tell("edit");
  });
}
