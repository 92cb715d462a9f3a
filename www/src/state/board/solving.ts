// The answer to the puzzle on the board.

import { batch, effect, signal } from "@preact/signals";
import type { Outcome, Sight } from "../../wasm";
import { solver } from "../../worker/client";
import { activity, editor, redraw, redrawSoon, refresh, send, view } from "./editor";
import { doubtOnBoard } from "./open-drafts";
import { GRACE_MS, type Held, WorkerLoop } from "./worker-loop";

/** A search for objects pauses after this long, unless the user asks for more. */
const SEARCH_MS = 10_000;

/** The latest outcome, unless it has been out of date for longer than `GRACE_MS`. */
export const outcome = signal<Outcome | undefined>(undefined);
/** Whether `outcome` answers the puzzle exactly as it is now. */
export const isCurrent = signal(false);
/** The `problem` that `outcome` was found for. */
export let answered: number | undefined;
export const solving = new WorkerLoop({ question, ask, onEdit });

let pauseAt = 0;
let graceTimer: number | undefined;

export function startSolving() {
  effect(() => {
    void [activity.value, solving.stopped.value, doubtOnBoard.value];
    queueMicrotask(solving.follow);
  });
}

export function keepGoing() {
  pauseAt = Number.POSITIVE_INFINITY;
  solving.resume();
}

/** Takes the answer away at once, and has the puzzle solved afresh when it is not in doubt. */
export function withdrawAnswer(hidesStart: boolean) {
  batch(() => {
    outcome.value = undefined;
    isCurrent.value = false;
    send({ withdraw: { hidesStart } });
  });
}

function question(sight: Sight) {
  return doubtOnBoard.peek() ? undefined : sight;
}

function onEdit() {
  pauseAt = performance.now() + SEARCH_MS;
  isCurrent.value = false;
  graceTimer ??= window.setTimeout(markAsOld, GRACE_MS);
}

function markAsOld() {
  graceTimer = undefined;
  batch(() => {
    outcome.value = undefined;
    send("fade");
  });
}

/** The least that the worker must be told to hold what is on the board. */
function news(held: Held) {
  if (held === "current") return undefined;
  const flips = editor.takeFlips();
  return held === "earlier" && flips ? flips : editor.shown();
}

async function ask(held: Held, sight: Sight, work: boolean) {
  const { slice, answer, distances, aside } = await solver.call("advance", news(held), sight, work);
  if (distances) editor.showDistances(sight.problem, distances);
  if (aside) editor.showAside(sight.problem, aside);
  if (distances || aside) redrawSoon();
  if (answer && editor.showOutcome(sight.problem, answer.outcome, answer.route)) {
    answered = sight.problem;
    clearTimeout(graceTimer);
    graceTimer = solving.isCurrentFor(sight) ? undefined : window.setTimeout(markAsOld, GRACE_MS);
    batch(() => {
      outcome.value = answer.outcome;
      isCurrent.value = solving.isCurrentFor(sight);
      if (view.peek().playing) refresh();
    });
    // `redrawSoon` could show the answer a frame later than drawing it now does.
    redraw();
  }
  // Only a search for objects has an answer before it is done, and only that may be endless.
  const mayBeEndless = isCurrent.peek();
  if (slice?.done === false && mayBeEndless && performance.now() > pauseAt) solving.stop();
  return slice;
}
