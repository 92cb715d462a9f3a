// Keeps the solver at work on whatever is on the board. The newest edit wins: there is never more
// than one call under way, and the next one carries the puzzle as it is by then.
import { batch, effect, signal } from "@preact/signals";
import type { Insight, Layer, Outcome } from "../wasm";
import { solver } from "../worker/client";
import type { Question, Update } from "../worker/solving";
import { messageOf, tell } from "./notices";
import { activity, redrawSoon, refresh, send, view, workshop } from "./workshop";

/** An answer is marked as old once it has been behind the board for this long. */
const GRACE_MS = 150;
/** A room search pauses after this long, unless the user asks for more. */
const SEARCH_MS = 10_000;
const MOST_CRASHES = 3;

/** The latest outcome, unless it has been out of date for longer than the grace. */
export const outcome = signal<Outcome | undefined>(undefined);
/** Whether `outcome` answers the puzzle exactly as it is now. */
export const isCurrent = signal(false);
export const insight = signal<Insight | undefined>(undefined);
export const layer = signal<Layer>("distances");
export const wantsInsight = signal(false);
/** Work that has taken long enough to be worth showing. */
export const working = signal<Pick<Update, "busy" | "fraction"> | undefined>(undefined);
export const stopped = signal(false);

let problem = -1;
let workerProblem: number | undefined;
let pauseAt = 0;
let busySince: number | undefined;
let asked = "";
let crashes = 0;
let running = false;
let graceTimer: number | undefined;

export function startSolving() {
  effect(() => {
    void [activity.value, layer.value, wantsInsight.value, stopped.value];
    queueMicrotask(follow);
  });
}

export function stop() {
  stopped.value = true;
}

export function keepGoing() {
  pauseAt = Number.POSITIVE_INFINITY;
  crashes = 0;
  stopped.value = false;
}

function follow() {
  const now = workshop.look().problem;
  if (now !== problem) {
    problem = now;
    pauseAt = performance.now() + SEARCH_MS;
    crashes = 0;
    batch(() => {
      isCurrent.value = false;
      stopped.value = false;
    });
    graceTimer ??= window.setTimeout(markAsOld, GRACE_MS);
  }
  if (!running) void run();
}

function markAsOld() {
  graceTimer = undefined;
  batch(() => {
    outcome.value = undefined;
    insight.value = undefined;
    send("fade");
  });
}

async function run() {
  running = true;
  for (let question = nextQuestion(); question; question = nextQuestion()) {
    try {
      show(question, await solver.call("advance", question));
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      recover(error);
    }
  }
  running = false;
}

function nextQuestion(): Question | undefined {
  if (crashes >= MOST_CRASHES) return undefined;
  const look = workshop.look();
  const { playing, grid } = view.peek();
  if (!grid && busySince !== undefined && performance.now() > pauseAt) stopped.value = true;
  const solve = !stopped.peek();
  const shown = playing ? "distances" : layer.peek();
  const analyse =
    solve && !playing && (wantsInsight.peek() || !["distances", "plain"].includes(shown));
  const question = { look, layer: shown, solve, analyse };
  const key = JSON.stringify(question);
  if (key === asked && busySince === undefined) return undefined;
  asked = key;
  const puzzle = look.problem === workerProblem ? undefined : workshop.puzzle();
  workerProblem = look.problem;
  return { ...question, puzzle };
}

function show({ look }: Question, update: Update) {
  const { answer, shading, aside, busy, fraction } = update;
  busySince = busy && (busySince ?? performance.now());
  if (shading) workshop.showShading(look.problem, shading);
  if (aside) workshop.showAside(look.problem, aside);
  if (answer || shading || aside) redrawSoon();
  batch(() => {
    const isLong = busySince !== undefined && performance.now() - busySince > GRACE_MS;
    working.value = isLong ? { busy, fraction } : undefined;
    if (update.insight && look.problem === problem) insight.value = update.insight;
    if (!answer || !workshop.showOutcome(look.problem, answer.outcome, answer.route)) return;
    clearTimeout(graceTimer);
    graceTimer = look.problem === problem ? undefined : window.setTimeout(markAsOld, GRACE_MS);
    outcome.value = answer.outcome;
    isCurrent.value = look.problem === problem;
    if (view.peek().playing) refresh();
  });
}

function recover(error: unknown) {
  crashes += 1;
  workerProblem = busySince = undefined;
  asked = "";
  const gaveUp = crashes >= MOST_CRASHES;
  const next = gaveUp ? "It keeps failing on this puzzle" : "It has been restarted";
  batch(() => {
    tell("solver", {
      level: "error",
      message: `${messageOf(error)} ${next}, and your puzzle is safe.`,
    });
    working.value = undefined;
    if (gaveUp) stopped.value = true;
  });
}
