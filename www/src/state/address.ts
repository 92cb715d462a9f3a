// The address follows the puzzle, and its history entry remembers the draft.
import { computed, effect } from "@preact/signals";
import { helper } from "../worker/client";
import { draftId, lastGood } from "./keeping";
import { view } from "./workshop";

/** Browsers take longer addresses, but lose them on reload. */
export const LONGEST_LINK = 8000;
/** Browsers refuse more than about ten changes of the address a second. */
const DELAY_MS = 250;

let timer: number | undefined;
/** Counts the user's own moves through the history, which a late link must not undo. */
let visit = 0;

export function draftOfEntry(): string | undefined {
  const state: unknown = history.state;
  const id = typeof state === "object" && state && "draft" in state ? state.draft : undefined;
  return typeof id === "string" ? id : undefined;
}

export function startFollowing() {
  const playing = computed(() => view.value.playing);
  // An example that nobody has touched leaves the address plain.
  let isFirst = draftId.peek() === undefined;
  effect(() => {
    void [lastGood.value, playing.value];
    if (!isFirst) timer ??= window.setTimeout(writeLink, DELAY_MS);
    isFirst = false;
  });
  effect(() => {
    if (draftId.value !== draftOfEntry()) replaceEntry(location.href);
  });
}

export function leaveEntry() {
  visit += 1;
  clearTimeout(timer);
  timer = undefined;
}

async function writeLink() {
  timer = undefined;
  const [puzzle, began] = [lastGood.peek(), visit];
  if (!puzzle) return;
  const mode = view.peek().playing ? "play" : "edit";
  // Without a link the address holds no puzzle, which is better than an old one.
  const link = await helper.insist("link", puzzle, mode, LONGEST_LINK - 1).catch(() => undefined);
  if (began === visit) replaceEntry(pageAddress() + (link ?? ""));
}

export function pageAddress(): string {
  return location.href.replace(/#.*/s, "");
}

function replaceEntry(address: string) {
  try {
    history.replaceState({ draft: draftId.peek() }, "", address);
  } catch {
    // Safari throws past its rate limit.
    timer ??= window.setTimeout(writeLink, 8 * DELAY_MS);
  }
}
