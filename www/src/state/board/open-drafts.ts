// What the page knows about each draft that has been on the board. Whatever belongs to one draft
// is kept here, so that it cannot reach another. Rust keeps their puzzles and undo histories.
import { computed, type Signal, signal } from "@preact/signals";
import type { Photo, PhotoRecord } from "../../photo/photo";
import { type Doubt, newId } from "../library/store";
import type { Member, OpenSet } from "../sets/open-set";
import { editor, view } from "./editor";

/** A draft's or a set's place in the store. */
export interface Slot {
  /** Given when it is opened, so that its history entry can name it before it is first saved. */
  id: string;
  /** The stamps that this tab has read or is writing. Any other is another tab's. */
  stamps: string[];
  /** Of what it held when it was opened or last edited. While it has none, it is due to be saved. */
  checksum?: string;
  /** It came as a game, and the player has not agreed to see the solution. */
  invited?: boolean;
  /** The picture that it was read from. A stored draft gets it a moment after it is opened. */
  photo?: Photo;
}

export interface OpenDraft extends Slot {
  readonly key: number;
  /** What the list of drafts has shown for a stored puzzle that has no title. */
  fileName?: string | undefined;
  /** It was renamed while it was off the board. */
  newTitle?: string | undefined;
  /** Text in the Text panel that is not on the board yet, and the checksum of what it was typed over. */
  typed?: { text: string; over: string | undefined } | undefined;
  place?: { set: OpenSet; member: Member } | undefined;
  readonly photoRecord: Signal<PhotoRecord | undefined>;
  /** Set while its photo is being fetched from the store and read. */
  readonly photoComing: Signal<Promise<void> | undefined>;
  /** While it has one it has no answer, and is not handed on. An edit is "checking" for new ones. */
  readonly doubt: Signal<Doubt | "checking" | undefined>;
  /** The doubt and the photo's record that it was last saved with, as JSON. */
  savedReading?: string | undefined;
}

const openDrafts = new Map<number, OpenDraft>();

/** Changes when another draft comes onto the board. */
export const draftKey = computed(() => view.value.draft);

export const doubtOnBoard = computed(() => {
  void draftKey.value;
  return currentDraft().doubt.value;
});

/** Whether the user has a question to answer about the picture that the puzzle was read from. */
export const hasOpenQuestion = computed(
  () => doubtOnBoard.value !== undefined && doubtOnBoard.value !== "checking",
);

/** The draft that is on the board. */
export function currentDraft(): OpenDraft {
  const key = view.peek().draft;
  let draft = openDrafts.get(key);
  if (!draft) {
    for (const old of openDrafts.keys()) if (!editor.holdsDraft(old)) openDrafts.delete(old);
    draft = {
      key,
      id: newId(),
      stamps: [],
      doubt: signal(undefined),
      photoRecord: signal(undefined),
      photoComing: signal(undefined),
    };
    openDrafts.set(key, draft);
  }
  return draft;
}

/** The set that the draft is saved and shared as a part of. */
export function setOf({ place }: OpenDraft): OpenSet | undefined {
  return place?.set.isLoose ? undefined : place?.set;
}

export function slotOf(draft: OpenDraft): Slot {
  return setOf(draft) ?? draft;
}

export function currentSlot(): Slot {
  return slotOf(currentDraft());
}

/** A draft that is saved in this slot. */
export function findOpenDraft(id: string): OpenDraft | undefined {
  return [...openDrafts.values()].find((draft) => slotOf(draft).id === id);
}

/** The set or list that the puzzle on the board is in, and its index there. */
export function currentPlace() {
  void draftKey.value;
  const { place } = currentDraft();
  return place && { ...place, index: place.set.members.value.indexOf(place.member) };
}
