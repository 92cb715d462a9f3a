// The address follows the puzzle, and its history entry remembers the draft.
import { computed, effect } from "@preact/signals";
import type { Mode } from "../wasm";
import { helper } from "../worker/client";
import { draftId, lastGood } from "./keeping";
import { view, workshop } from "./workshop";

/** Browsers take longer addresses, but lose them on reload. */
export const LONGEST_LINK = 8000;
/** Browsers refuse more than about ten changes of the address a second. */
const DELAY_MS = 250;

let timer: number | undefined;
/** Counts the user's own moves through the history, which a late link must not undo. */
let visit = 0;
let followed = false;

/** What a history entry holds besides its link. */
export interface Entry {
  draft?: string | undefined;
  /** Of the game under way. */
  trail?: number[];
}

export function currentEntry(): Entry {
  const { draft, trail }: Record<string, unknown> = history.state ?? {};
  return {
    draft: typeof draft === "string" ? draft : undefined,
    trail: Array.isArray(trail) ? trail.filter(Number.isInteger) : [],
  };
}

/** What the entry is to hold, for the board as it is. */
export function entryNow(): Entry {
  return { draft: draftId.peek(), trail: [...workshop.trail()] };
}

export function linkMode(): Mode {
  return view.peek().playing ? "play" : "edit";
}

/** Whether this entry's address is the page's to write, and no longer the one it was given. */
export function isFollowed(): boolean {
  return followed;
}

export function startFollowing() {
  const game = computed(() => view.value.playing && (view.value.game?.turn ?? true));
  // An example that nobody has touched leaves the address plain.
  let isFirst = draftId.peek() === undefined;
  effect(() => {
    void [lastGood.value, game.value];
    followed = !isFirst;
    if (followed) timer ??= window.setTimeout(writeLink, DELAY_MS);
    isFirst = false;
  });
  effect(() => {
    if (draftId.value !== currentEntry().draft) replaceEntry(location.href);
  });
}

export function leaveEntry() {
  visit += 1;
  followed = false;
  clearTimeout(timer);
  timer = undefined;
}

/** Another puzzle gets an entry of its own, so that Back leads to the one before. */
export function beginEntry() {
  leaveEntry();
  try {
    history.pushState(null, "", location.href);
  } catch {
    // Past a browser's rate limit, the two puzzles share an entry.
  }
}

async function writeLink() {
  timer = undefined;
  const [puzzle, began] = [lastGood.peek(), visit];
  if (!puzzle) return;
  const mode = linkMode();
  // Without a link the address holds no puzzle, which is better than an old one.
  const link = await helper.insist("link", puzzle, mode, LONGEST_LINK - 1).catch(() => undefined);
  if (began === visit) replaceEntry(pageAddress() + (link ?? ""));
}

export function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}

function replaceEntry(address: string) {
  try {
    history.replaceState(entryNow(), "", address);
  } catch {
    // Safari throws past its rate limit.
    timer ??= window.setTimeout(writeLink, 8 * DELAY_MS);
  }
}
