// The answer to the puzzle on the board.
import { batch, effect, signal } from "@preact/signals";
import type { Look, Outcome } from "../wasm";
import { solver } from "../worker/client";
import { Follower, GRACE_MS } from "./follower";
import { activity, redraw, redrawSoon, refresh, send, view, workshop } from "./workshop";

/** A room search pauses after this long, unless the user asks for more. */
const SEARCH_MS = 10_000;

/** The latest outcome, unless it has been out of date for longer than the grace. */
export const outcome = signal<Outcome | undefined>(undefined);
/** Whether `outcome` answers the puzzle exactly as it is now. */
export const isCurrent = signal(false);
export const solving = new Follower({ question: (look) => look, ask, onEdit });

let pauseAt = 0;
let graceTimer: number | undefined;

export function startSolving() {
  effect(() => {
    void [activity.value, solving.stopped.value];
    queueMicrotask(solving.follow);
  });
}

export function keepGoing() {
  pauseAt = Number.POSITIVE_INFINITY;
  solving.resume();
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

async function ask(puzzle: Uint8Array | undefined, look: Look, work: boolean) {
  const { slice, answer, distances, aside } = await solver.call("advance", puzzle, look, work);
  if (distances) workshop.showDistances(look.problem, distances);
  if (aside) workshop.showAside(look.problem, aside);
  if (distances || aside) redrawSoon();
  if (answer && workshop.showOutcome(look.problem, answer.outcome, answer.route)) {
    clearTimeout(graceTimer);
    graceTimer = solving.isAbout(look) ? undefined : window.setTimeout(markAsOld, GRACE_MS);
    batch(() => {
      outcome.value = answer.outcome;
      isCurrent.value = solving.isAbout(look);
      if (view.peek().playing) refresh();
    });
    // Drawn now, it is ready for the very next frame.
    redraw();
  }
  if (slice?.done === false && view.peek().rooms && performance.now() > pauseAt) solving.stop();
  return slice;
}
