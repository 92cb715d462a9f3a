// Changes the draft on the board. What was under way in the one that leaves is settled first.
import { batch } from "@preact/signals";
import { blankPuzzle, type Kind } from "../../wasm";
import { stopDesignJob } from "../board/design-job";
import { receive, resumeDraft, send, view } from "../board/editor";
import { currentDraft, findOpenDraft, type OpenDraft } from "../board/open-drafts";
import { focusBoard } from "../board/playing";
import { fromStore, isUnsaved, waitForEdit } from "../library/autosave";
import { findDraft, loadDraft, newId, type StoredDraft, storeAnswers } from "../library/store";
import { closeDialog, dialog } from "../shell/dialog";
import { tellError } from "../shell/notices";
import { claimEntry, flushEntry } from "./address";

/** Whether a draft gets a new history entry, or takes the one that the user has moved to. */
export type EntryUse = "new" | "current";

let latestOpening = 0;

/** Opening takes time. Returns a test of whether nothing else has been opened since this began. */
export function beginOpening(): () => boolean {
  const own = ++latestOpening;
  return () => own === latestOpening;
}

/** Runs `open`, which puts another draft on the board. */
export function switchDraft(entry: EntryUse, open: () => void) {
  beginOpening();
  leaveDraft();
  batch(() => {
    open();
    if (entry === "current") claimEntry();
  });
}

/** For a draft that the user has asked to open, and will want to work on. */
export function openDraft(open: () => void) {
  switchDraft("new", open);
  // By then a dialog has closed and given the focus back.
  setTimeout(focusBoard);
}

/** Finishes the typing, the design job and the dialogs of the draft on the board. */
export function leaveDraft() {
  // A field applies its text when it loses the focus. Half a number is another number, and as a
  // size would cut the grid unseen, so that is dropped.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.type === "text") field.blur();
  stopDesignJob();
  flushEntry();
  if (["share", "save", "confirm"].includes(dialog.peek() ?? "")) closeDialog();
}

/** A new draft, which is saved at its first edit. */
export function showUnsaved(puzzle: Uint8Array, known: Partial<OpenDraft> = {}) {
  receive(puzzle, "opened");
  Object.assign(currentDraft(), known);
  waitForEdit();
}

/** With its undo history, if it has been on the board and no other tab has changed it since. */
export function showStored(stored: StoredDraft) {
  const open = findOpenDraft(stored.id);
  const isUpToDate = open && (isUnsaved(open) || open.stamps.includes(stored.stamp));
  if (isUpToDate && resumeDraft(open.key)) return;
  receive(stored.puzzle, "opened");
  adoptStored(stored);
  // Undo can still lead to the outdated one, which must not write over the newer.
  if (open) Object.assign(open, { id: newId(), stamps: [] });
}

/** Says that the puzzle which has just come onto the board is this stored draft. */
export function adoptStored({ id, stamp, title }: StoredDraft) {
  const fileName = view.peek().title ? undefined : title;
  Object.assign(currentDraft(), { id, stamps: [stamp], fileName });
  waitForEdit();
}

/** The draft that holds exactly this puzzle, so that opening it again makes no copy. */
export function draftHolding(puzzle: Uint8Array): Promise<StoredDraft | undefined> {
  // A store that is blocked is reported when there is something to save.
  return storeAnswers()
    .then(() => findDraft(puzzle))
    .catch(() => undefined);
}

export async function openStored(id: string) {
  const isWanted = beginOpening();
  const stored = await fromStore(() => loadDraft(id));
  try {
    if (stored && isWanted()) openDraft(() => showStored(stored));
  } catch (error) {
    tellError("file", error);
  }
}

export function openBlank(kind: Kind) {
  openDraft(() => showUnsaved(blankPuzzle(kind)));
}

/** Between a grid and a map this is a change of draft. The focus stays on the switch. */
export function switchKind(kind: Kind) {
  leaveDraft();
  batch(() => {
    send({ kind });
    waitForEdit();
  });
}
