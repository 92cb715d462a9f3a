// Puts files, pasted text, links and examples on the board. Bad input changes nothing.
import { signal } from "@preact/signals";
import { openPhoto } from "../../photo/reading";
import type { Import, ReadError, ReadOptions } from "../../wasm";
import { files } from "../../worker/client";
import { editor, receive, resumeDraft, view } from "../board/editor";
import { type Batch, currentDraft } from "../board/open-drafts";
import { invite } from "../board/playing";
import type { StoredDraft } from "../library/store";
import { dialog } from "../shell/dialog";
import { type Notice, tell, tellError } from "../shell/notices";
import { panelOpen } from "../shell/panel";
import {
  beginOpening,
  draftHolding,
  openDraft,
  showStored,
  showUnsaved,
  switchDraft,
} from "./switching";

const MOST_NOTES = 20;
const LARGEST_SCENARIO = 2 ** 20;

/** How many inputs are being read. */
export const reading = signal(0);
/** An input that can be read in more than one way. */
export const ambiguous = signal<
  { input: Input; options: ReadOptions; error: ReadError } | undefined
>(undefined);

type Input = Blob | string;
/** The user's own puzzle is saved at once. The others can be had again, so they wait for an edit. */
type Origin = "own" | "photo" | "example" | "game";

export async function openInput(input: Input, options: ReadOptions = {}, origin: Origin = "own") {
  const [isWanted, { draft }] = [beginOpening(), view.peek()];
  reading.value += 1;
  try {
    if (input instanceof File && (await openPhoto(input, origin === "photo", isWanted))) return;
    const result = await files.callWithRetry("read", input, options);
    if ("refused" in result) {
      const isScenario = isWanted() && (await applyAsScenario(input, draft));
      if (isWanted() && !isScenario) refuse(input, options, result.refused);
      return;
    }
    const [first] = result.read.entries;
    const mayBeStored = first && origin === "own" && !isBatch(result.read);
    const stored = mayBeStored ? await draftHolding(first.puzzle) : undefined;
    if (isWanted()) showImport(result.read, origin, input, stored);
  } catch (error) {
    tellError("file", error);
  } finally {
    reading.value -= 1;
  }
}

/** Of two files, the smaller is taken for the other's scenario. */
export async function openFiles(chosen: File[]) {
  const [main, scenario, ...more] = chosen.toSorted((a, b) => b.size - a.size);
  try {
    if (more.length > 0 || (scenario && scenario.size > LARGEST_SCENARIO)) {
      throw new Error("Open one file at a time, or a map together with its scenario file.");
    }
    const options = scenario
      ? { scenario: await files.callWithRetry("scenarioText", scenario) }
      : {};
    if (main) await openInput(main, options);
  } catch (error) {
    tellError("file", error);
  }
}

/** The first puzzle of an input, if it can be read. */
export async function firstPuzzleOf(input: Input, options: ReadOptions = {}) {
  const result = await files.callWithRetry("read", input, options);
  return "read" in result ? result.read.entries[0]?.puzzle : undefined;
}

export function chooseFile() {
  const input = document.createElement("input");
  input.type = "file";
  input.multiple = true;
  input.addEventListener("change", () => void openFiles([...(input.files ?? [])]));
  input.click();
}

export function cancelReading() {
  beginOpening();
  files.cancel();
}

/** A scenario file may come after its map. Says whether the input was one, for that draft. */
async function applyAsScenario(input: Input, draft: number): Promise<boolean> {
  const before = view.peek();
  const file = new Blob([input]);
  if (before.draft !== draft || before.playing || file.size > LARGEST_SCENARIO) return false;
  const read = await files.callWithRetry("withScenario", editor.puzzle(), file);
  const entry = read?.entries[0];
  if (!entry || view.peek().revision !== before.revision) return false;
  receive(entry.puzzle, "rewritten");
  const message = "This is read as a scenario: it sets the map's start and what to collect.";
  tell("file", { level: "note", message }, ...shortened(read.notes));
  return true;
}

function refuse(input: Input, options: ReadOptions, error: ReadError) {
  if (error.choices.length > 0 || error.characters.length > 0) {
    ambiguous.value = { input, options, error };
    dialog.value = "readings";
  } else {
    tell("file", { level: "error", message: error.message, location: error.location });
  }
}

function isBatch({ entries }: Import): boolean {
  return entries.length > 1 || entries[0]?.expected !== undefined;
}

function showImport(read: Import, origin: Origin, input: Input, stored: StoredDraft | undefined) {
  const { entries, notes, mode } = read;
  const [first] = entries;
  if (!first) return;
  openDraft(() => {
    if (stored) showStored(stored);
    else if (origin === "own" && !mode && entries.length === 1) receive(first.puzzle, "opened");
    else showUnsaved(first.puzzle);
    const draft = currentDraft();
    if (input instanceof File) draft.fileName ??= input.name;
    if (isBatch(read)) {
      draft.batch = { entries, drafts: new Map([[0, draft]]), isClosed: signal(false) };
    }
    if (mode === "play" || origin === "game") invite();
    // A phone has no room for the board, the notes and the panel.
    if (notes.length > 0) panelOpen.value = false;
    tell("file", ...shortened(notes));
  });
}

function shortened(notes: Notice[]): Notice[] {
  const more = notes.length - MOST_NOTES;
  if (more <= 0) return notes;
  return [...notes.slice(0, MOST_NOTES), { level: "note", message: `And ${more} more.` }];
}

/** Only a puzzle that has been edited keeps its history entry, so that Back skips mere looks. */
export function showInBatch(batch: Batch, index: number) {
  const [entry, earlier] = [batch.entries[index], batch.drafts.get(index)];
  if (!entry) return;
  switchDraft(currentDraft().stamps.length > 0 ? "new" : "current", () => {
    if (earlier && resumeDraft(earlier.key)) return;
    showUnsaved(entry.puzzle, { batch });
    batch.drafts.set(index, currentDraft());
  });
}
