// How far each puzzle of a set has been played in this browser. Puzzles are known by their
// checksums, so progress follows them into any set, and an edited one begins afresh.
import { computed, effect, signal } from "@preact/signals";
import { editor, view } from "../board/editor";
import { currentDraft } from "../board/open-drafts";
import { outcome } from "../board/solving";
import { checksum } from "../library/store";
import { type OpenSet, titleOfSet } from "./open-set";

const KEY = "mazewright-progress";
const MOST_REMEMBERED = 3000;

export type Result = "perfect" | "solved" | "open";

interface Played {
  result: Result;
  /** Of a game under way. */
  steps: number[];
}

const played = signal(stored() ?? new Map<string, Played>());

function stored(): Map<string, Played> | undefined {
  try {
    return new Map(JSON.parse(localStorage.getItem(KEY) ?? "[]"));
  } catch {
    return undefined;
  }
}

function remember(changes: [Uint8Array, Played][]) {
  // Another tab may have played since.
  const all = new Map([...played.peek(), ...(stored() ?? [])]);
  for (const [puzzle, record] of changes) {
    all.delete(checksum(puzzle));
    all.set(checksum(puzzle), record);
  }
  played.value = all;
  try {
    localStorage.setItem(KEY, JSON.stringify([...all].slice(-MOST_REMEMBERED)));
  } catch {
    // Progress then lasts for this visit.
  }
}

export function progressOf(puzzle: Uint8Array): Played {
  return played.value.get(checksum(puzzle)) ?? { result: "open", steps: [] };
}

export function startKeepingProgress() {
  const turn = computed(() => `${view.value.draft} ${view.value.game?.turn}`);
  effect(() => {
    void turn.value;
    const [{ game }, { place }] = [view.peek(), currentDraft()];
    if (!game || !place) return;
    const { puzzle } = place.member;
    let result = played.peek().get(checksum(puzzle))?.result ?? "open";
    if (game.score && result !== "perfect") {
      result = game.moves <= (outcome.peek()?.best ?? 0) ? "perfect" : "solved";
    }
    remember([[puzzle, { result, steps: game.score ? [] : [...editor.stepsPlayed()] }]]);
  });
}

export function forgetProgress({ members }: OpenSet) {
  remember(members.peek().map(({ puzzle }) => [puzzle, { result: "open", steps: [] }]));
}

export function resultsOf({ members }: OpenSet): Result[] {
  return members.value.map(({ puzzle }) => progressOf(puzzle).result);
}

/** Where to go on: the last game under way, or else the first puzzle that is still to be won. */
export function placeToResume(puzzles: Uint8Array[]): number {
  const all = puzzles.map(progressOf);
  const underWay = all.findLastIndex(({ result, steps }) => result === "open" && steps.length > 0);
  return underWay >= 0
    ? underWay
    : Math.max(
        0,
        all.findIndex(({ result }) => result === "open"),
      );
}

/** The first after this one that is still to be won, going round. */
export function nextToWin(set: OpenSet, index: number): number | undefined {
  const results = resultsOf(set);
  return [results.indexOf("open", index + 1), results.indexOf("open")].find((next) => next >= 0);
}

export function scoreOf(set: OpenSet): string {
  const results = resultsOf(set);
  const count = (...kinds: Result[]) => results.filter((result) => kinds.includes(result)).length;
  const marks = results.map((result) => ({ perfect: "★", solved: "☆", open: "·" })[result]);
  const solved = `${count("perfect", "solved")} of ${results.length} solved`;
  return `${titleOfSet(set)}: ${solved}, ${count("perfect")} by a shortest way. ${marks.join("")}`;
}
