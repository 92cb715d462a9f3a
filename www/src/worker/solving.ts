// The solver of the puzzle on the board.
import { type Insight, type Layer, type Look, type Outcome, type Shading, Study } from "../wasm";
import { workFor } from "./slices";

export interface Question {
  /** Only when it has changed. */
  puzzle: Uint8Array | undefined;
  look: Look;
  layer: Layer;
  solve: boolean;
  analyse: boolean;
}

/** Whatever is new since the last update. */
export interface Update {
  busy: "solving" | "analysing" | undefined;
  fraction: number | undefined;
  answer?: { outcome: Outcome; route: Uint32Array };
  shading?: Shading;
  aside?: Uint32Array;
  insight?: Insight;
}

/** Long enough to solve a million cells in one go, and short enough to hear of a newer edit. */
const SLICE_MS = 60;

let study: Study | undefined;
let solved = false;
let sent = { outcome: "", sight: "" };

export function advance({ puzzle, look, layer, solve, analyse }: Question): Update {
  if (puzzle) {
    if (study) study.restart(puzzle);
    else study = new Study(puzzle);
    solved = false;
    sent = { outcome: "", sight: "" };
  }
  const current = requireStudy();
  const update: Update = { busy: undefined, fraction: undefined };
  if (!solved && solve) {
    // A room map has a first route long before its proof.
    const slice = workFor(puzzle && !look.window ? 0 : SLICE_MS, (effort) => current.solve(effort));
    solved = slice.done;
    update.busy = solved ? undefined : "solving";
    update.fraction = slice.fraction;
    const outcome = current.outcome();
    if (outcome && JSON.stringify(outcome) !== sent.outcome) {
      sent.outcome = JSON.stringify(outcome);
      update.answer = { outcome, route: current.route() };
    }
    // The answer never waits for an analysis, but a quick one saves the layer from flickering.
    if (solved && analyse) analyseFor(10, layer, update);
  } else if (solved && analyse) {
    analyseFor(SLICE_MS, layer, update);
  }
  const sight = JSON.stringify([layer, look.window, look.scale]);
  if (solved && (sight !== sent.sight || (analyse && layer !== "distances"))) {
    sent.sight = sight;
    update.shading = current.shading(layer, look);
  }
  if (solved && look.pointed !== undefined) update.aside = current.routeTo(look.pointed);
  return update;
}

function analyseFor(milliseconds: number, layer: Layer, update: Update) {
  const current = requireStudy();
  const slice = workFor(milliseconds, (effort) => current.analyse(layer, effort));
  update.busy = slice && "analysing";
  update.fraction = slice?.fraction;
  update.insight = current.insight();
}

function requireStudy(): Study {
  if (!study) throw new Error("The puzzle has not been solved yet.");
  return study;
}

export function solvedSvg(puzzle: Uint8Array) {
  return requireStudy().solvedSvg(puzzle);
}

export function solvedPng(puzzle: Uint8Array, longestSide: number) {
  return requireStudy().solvedPicture(puzzle, longestSide).convertToBlob();
}

export function commands(puzzle: Uint8Array) {
  return requireStudy().commands(puzzle);
}

/** Solves another puzzle on the side. A route that is not proved soon is good enough. */
export function solveAside(puzzle: Uint8Array, patienceMs: number) {
  const aside = new Study(puzzle);
  try {
    const began = performance.now();
    for (;;) {
      const { done } = workFor(SLICE_MS, (effort) => aside.solve(effort));
      const outcome = aside.outcome();
      const allowed = outcome?.steps === undefined ? 5 * patienceMs : patienceMs;
      if (outcome && (done || performance.now() - began > allowed)) {
        return { outcome, route: aside.route() };
      }
    }
  } finally {
    aside.free();
  }
}
