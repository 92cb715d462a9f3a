// Saves the draft on the board after every undo step.
import { computed, effect, signal } from "@preact/signals";
import { editor, view } from "../board/editor";
import { currentDraft, setOf, slotOf } from "../board/open-drafts";
import type { OpenDraft, Slot } from "../open-work";
import { packed } from "../sets/open-set";
import { tell, tellError } from "../shell/notices";
import { savePuzzleFile } from "../transfer/exporting";
import { trackFormerPuzzles } from "./former-puzzles";
import { keepStorage } from "./persistence";
import { giveUpPhotoFile, keepPhotoFile } from "./photo-files";
import {
  type Contents,
  checksum,
  listDrafts,
  NoAnswer,
  nameOf,
  newId,
  saveDraft,
  storeAnswers,
} from "./store";

const waiting = new Map<Slot, Contents>();
/** The drafts whose latest edit is waiting, is being written, or could not be written. */
const unsaved = new WeakSet<Slot>();
/**
 * The ids of photos that did not fit in the store, so that they are not tried again at every edit.
 */
const photosWithoutRoom = new Set<string>();
let saving: Promise<void> | undefined;

/** The id of the draft or set on the board, whether or not it has been saved yet. */
export const draftId = signal<string | undefined>(undefined);
/** A copy of the board as of the last undo step, which can still be saved if the editor crashes. */
export const lastGood = signal<Contents | undefined>(undefined);

export function startAutosave() {
  const revision = computed(() => view.value.revision);
  effect(() => {
    void revision.value;
    // A large maze is megabytes, so it is copied out of the editor only once.
    const [draft, committed] = [currentDraft(), editor.committed()];
    trackFormerPuzzles(draft, committed);
    const [slot, contents] = [slotOf(draft), contentsOf(draft, committed)];
    const before = slot.checksum;
    draft.checksum = checksum(committed);
    if (slot !== draft) slot.checksum = checksum(contents.puzzle);
    const hasChanged = slot.checksum !== before || draft.savedReading !== readingIn(contents);
    draft.savedReading = readingIn(contents);
    if (hasChanged || unsaved.has(slot)) saveSoon(slot, contents);
    lastGood.value = contents;
    draftId.value = slot.id;
  });
}

/** The draft on the board as of its last undo step, or the set that it is a part of. */
export function contentsOf(draft: OpenDraft, committed = editor.committed()): Contents {
  const [{ title, puzzle }, set] = [view.peek(), setOf(draft)];
  if (draft.place) draft.place.member.puzzle = committed;
  const formers = slotOf(draft).formers?.map(({ stored }) => stored);
  if (set) return { title: set.heading.value.title, kind: "set", puzzle: packed(set), formers };
  const doubt = draft.doubt.value === "checking" ? "reading" : draft.doubt.value;
  const [name, photo] = [title || (draft.fileName ?? ""), draft.photoRecord.value];
  return { title: name, kind: puzzle.kind, puzzle: committed, doubt, photo, formers };
}

function readingIn({ doubt, photo }: Contents) {
  return (doubt ?? photo) && JSON.stringify([doubt, photo]);
}

/** Gives the draft that has just been opened its stored doubt and the record of its photo. */
export function restoreReading(contents: Contents) {
  const draft = currentDraft();
  draft.savedReading = readingIn(contents);
  draft.doubt.value = contents.doubt;
  draft.photoRecord.value = contents.photo;
}

/**
 * Puts off saving until the first edit, for a link, an example or a draft that is stored already.
 */
export function waitForEdit() {
  const draft = currentDraft();
  slotOf(draft).checksum ??= checksum(contentsOf(draft).puzzle);
}

export function isUnsaved(slot: Slot): boolean {
  return unsaved.has(slot);
}

export async function allSaved() {
  await saving;
}

export function saveSoon(slot: Slot, contents: Contents) {
  waiting.set(slot, contents);
  unsaved.add(slot);
  saving ??= saveAll();
}

async function saveAll() {
  // A Map's iterator also visits the entries that are added meanwhile.
  for (const [slot, contents] of waiting) {
    waiting.delete(slot);
    try {
      await saveMakingRoom(slot, contents);
      keepPhoto(slot);
      if (!waiting.has(slot)) unsaved.delete(slot);
      tell("store");
      keepStorage();
    } catch (error) {
      reportStoreFailure(error);
    }
  }
  saving = undefined;
}

/** A puzzle matters more than any photo, so in a full store photos go, the oldest first. */
async function saveMakingRoom(slot: Slot, contents: Contents): Promise<void> {
  try {
    await save(slot, contents);
  } catch (error) {
    const drafts = isFull(error) ? (await listDrafts()).toReversed() : [];
    const id = drafts.length > 0 && (await giveUpPhotoFile(drafts.map(({ id }) => id)));
    const loser = drafts.find((draft) => draft.id === id);
    if (!loser) throw error;
    if (loser.photo) photosWithoutRoom.add(loser.photo.id);
    const message = `This browser's storage is full, so the picture of “${nameOf(loser)}” is no longer kept. Its puzzle is.`;
    tell("photo", { level: "warning", message });
    await saveMakingRoom(slot, contents);
  }
}

/** Stores the draft's photo in the background, so that a large one does not delay the next save. */
function keepPhoto({ id, photo }: Slot) {
  if (!photo || photosWithoutRoom.has(photo.id)) return;
  keepPhotoFile(id, photo.id, photo.file).catch(() => {
    photosWithoutRoom.add(photo.id);
    const message = "The puzzle is saved, but this browser has no room to keep its picture.";
    tell("photo", { level: "warning", message });
  });
}

function isFull(error: unknown) {
  return error instanceof DOMException && error.name === "QuotaExceededError";
}

async function save(slot: Slot, contents: Contents) {
  const [known, stamp] = [slot.stamps, newId()];
  // After a reload during the write, the store may hold the old stamp or the new. Both are this
  // tab's.
  slot.stamps = [...known, stamp];
  const isSaved = await saveDraft(slot.id, known, stamp, contents).catch((error) => {
    slot.stamps = known;
    throw error;
  });
  slot.stamps = [stamp];
  if (isSaved) return;
  const wasOnBoard = draftId.peek() === slot.id;
  Object.assign(slot, { id: newId(), stamps: [] });
  if (wasOnBoard) draftId.value = slot.id;
  await save(slot, contents);
  const message = "This draft was changed in another tab, so both versions are in your drafts.";
  tell("file", { level: "warning", message });
}

/** Reads from the store. A failure is reported, and gives nothing. */
export async function fromStore<T>(read: () => Promise<T>): Promise<T | undefined> {
  try {
    await storeAnswers();
    return await read();
  } catch (error) {
    if (error instanceof Error && error.constructor === Error) tellError("file", error);
    else reportStoreFailure(error);
    return undefined;
  }
}

export function reportStoreFailure(error: unknown) {
  const fault = isFull(error) ? "full" : "blocked";
  tell("store", {
    level: "error",
    message:
      error instanceof NoAnswer
        ? "This browser's storage has not answered yet, so your drafts could not be read."
        : `This browser's storage is ${fault}, so drafts are not being saved. Everything else works.`,
    action: { label: "Save as a file", run: () => void savePuzzleFile() },
  });
}
