// A set that is open. One of its puzzles is on the board, as a draft with its own undo history.
import { type Signal, signal } from "@preact/signals";
import { type Heading, mostInSet, packSet } from "../../wasm";
import type { OpenDraft, Slot } from "../board/open-drafts";
import { checksum, newId } from "../library/store";

export interface Member {
  /** Packed, and as of its last undo step. */
  puzzle: Uint8Array;
  draft?: OpenDraft;
  /** The answer that its input states, the checksum of the puzzle that it is for, and ours. */
  stated?: { answer: number; of: string; found?: number };
}

export interface Removal {
  member: Member;
  /** Those that came before it, removed ones included, so that any order of return keeps the order. */
  ahead: Set<Member>;
}

export interface OpenSet extends Slot {
  heading: Signal<Heading>;
  members: Signal<Member[]>;
  /** The latest first. */
  removed: Signal<Removal[]>;
  /** Only a list to browse, as it has too many for a set or is one example. Each is saved alone. */
  isLoose: boolean;
}

export function newSet(heading: Partial<Heading>, members: Member[]): OpenSet {
  return {
    id: newId(),
    stamps: [],
    heading: signal({ title: "", author: "", note: "", ...heading }),
    members: signal(members),
    removed: signal([]),
    isLoose: members.length > mostInSet(),
  };
}

export function memberOf(puzzle: Uint8Array, answer?: number): Member {
  return answer === undefined ? { puzzle } : { puzzle, stated: { answer, of: checksum(puzzle) } };
}

export function packed({ heading, members }: OpenSet): Uint8Array {
  return packSet({ heading: heading.value, puzzles: members.value.map(({ puzzle }) => puzzle) });
}

export function titleOfSet({ heading, isLoose }: OpenSet): string {
  return heading.value.title || (isLoose ? "Puzzles that were read" : "Untitled set");
}
