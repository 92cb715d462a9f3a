// What the page knows about each draft that has been on the board. Whatever belongs to one draft
// is kept here, so that it cannot reach another. Rust keeps their puzzles and undo histories.
import { computed, type Signal } from "@preact/signals";
import type { Photo } from "../../photo/photo";
import type { ImportEntry } from "../../wasm";
import { newId } from "../library/store";
import { editor, view } from "./editor";

/** A draft's place in the store. */
export interface Slot {
  /** Given when it is opened, so that its history entry can name it before it is first saved. */
  id: string;
  /** The stamps that this tab has read or is writing. Any other is another tab's. */
  stamps: string[];
}

export interface OpenDraft extends Slot {
  readonly key: number;
  /** Of the puzzle as it was opened or last edited. While it has none, it is due to be saved. */
  checksum?: string;
  /** What the list of drafts shows while the puzzle has no title. */
  fileName?: string | undefined;
  /** It came as a game, and the player has not agreed to see the solution. */
  invited?: boolean;
  /** Text in the Text panel that is not on the board yet, and the checksum of what it was typed over. */
  typed?: { text: string; over: string | undefined } | undefined;
  batch?: Batch;
  /** The picture that it was read from, which is not stored with it. */
  photo?: Photo;
}

/** The puzzles of an input that has several, or that states its answer. */
export interface Batch {
  entries: ImportEntry[];
  /** The drafts of those that have been looked at, by their index. */
  drafts: Map<number, OpenDraft>;
  isClosed: Signal<boolean>;
}

const openDrafts = new Map<number, OpenDraft>();

/** Changes when another draft comes onto the board. */
export const draftKey = computed(() => view.value.draft);

/** The draft that is on the board. */
export function currentDraft(): OpenDraft {
  const key = view.peek().draft;
  let draft = openDrafts.get(key);
  if (!draft) {
    for (const old of openDrafts.keys()) if (!editor.holdsDraft(old)) openDrafts.delete(old);
    draft = { key, id: newId(), stamps: [] };
    openDrafts.set(key, draft);
  }
  return draft;
}

export function findOpenDraft(id: string): OpenDraft | undefined {
  return [...openDrafts.values()].find((draft) => draft.id === id);
}
