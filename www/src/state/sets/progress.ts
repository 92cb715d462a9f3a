// How far a set has been played.
import { type OpenSet, titleOfSet } from "./open-set";
import { changeProgress, progressOf, type Result } from "./progress-store";

export function forgetProgress({ members }: OpenSet) {
  changeProgress(
    members.peek().map(({ puzzle }) => puzzle),
    () => ({ result: "open", steps: [] }),
  );
}

function resultsOf({ members }: OpenSet): Result[] {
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
