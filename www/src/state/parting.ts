// Hands the board over a reload. The address and the draft are both written a moment late, and
// Chromium answers a change of address during a reload with the old address and no history state.
import { link } from "../wasm";
import { type Entry, entryNow, isFollowed, LONGEST_LINK, linkMode, pageAddress } from "./address";
import { lastGood, type Unsaved, unsavedWork } from "./keeping";

const KEY = `mazewright parting ${location.pathname}`;
/** Well within the room that browsers give to `sessionStorage`. */
const LONGEST_UNSAVED_LINK = 2_000_000;

interface Parting {
  entry: Entry;
  link: string | undefined;
  unsaved: Unsaved | undefined;
}

export function startParting() {
  addEventListener("pagehide", () => attempt(leaveParting));
  // A page that comes back from the browser's cache still has its board.
  addEventListener("pageshow", () => attempt(() => sessionStorage.removeItem(KEY)));
}

/** After a reload, puts the address right. Returns the edit that the store may have missed. */
export function takeParting(): (Unsaved & { link: string }) | undefined {
  return attempt(() => {
    const parting: Parting | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    sessionStorage.removeItem(KEY);
    if (!parting || !isReload()) return undefined;
    const { entry, link = "", unsaved } = parting;
    history.replaceState(entry, "", pageAddress() + (link.length < LONGEST_LINK ? link : ""));
    return unsaved && link ? { ...unsaved, link } : undefined;
  });
}

function leaveParting() {
  const [puzzle, unsaved] = [lastGood.peek(), unsavedWork()];
  if (!puzzle || !isFollowed()) return;
  const longest = unsaved ? LONGEST_UNSAVED_LINK : LONGEST_LINK;
  const parting: Parting = { entry: entryNow(), link: link(puzzle, linkMode(), longest), unsaved };
  sessionStorage.setItem(KEY, JSON.stringify(parting));
}

function isReload(): boolean {
  const [navigation] = performance.getEntriesByType("navigation");
  return navigation instanceof PerformanceNavigationTiming && navigation.type === "reload";
}

/** With the storage blocked or the workshop trapped, the address and the draft have to do. */
function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}
