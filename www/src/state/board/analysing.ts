// The explanation of the puzzle on the board, and the layer that is drawn over it.
import { computed, effect, signal } from "@preact/signals";
import { allows } from "../../kinds";
import type { Insight, Layer, Shading, Sight } from "../../wasm";
import { designer } from "../../worker/client";
import { activity, editor, redrawSoon, send, view } from "./editor";
import { doubtOnBoard, draftKey } from "./open-drafts";
import { GRACE_MS, type Held, WorkerLoop } from "./worker-loop";

export const layer = signal<Layer>("distances");
export const insight = signal<Insight | undefined>(undefined);
/** Set while a panel shows the insight. */
export const wantsInsight = signal(false);
export const analysing = new WorkerLoop({ question, ask, onEdit });

/**
 * The layer shown by default. A player that turns has four distances a cell, which would be
 * clutter.
 */
export const usualLayer = computed(
  (): Layer => (allows(view.value.puzzle.kind, "obstacles") ? "plain" : "distances"),
);

let graceTimer: number | undefined;

export function startAnalysing() {
  effect(() => {
    void draftKey.value;
    layer.value = usualLayer.value;
  });
  effect(() => void send({ layer: layer.value }));
  effect(() => {
    void [activity.value, wantsInsight.value, analysing.stopped.value, doubtOnBoard.value];
    queueMicrotask(analysing.follow);
  });
}

export function toggleLayer(name: Layer) {
  layer.value = layer.value === name ? usualLayer.peek() : name;
}

function question({ window, scale }: Sight) {
  const shown = layer.peek();
  const { playing, keys, grid } = view.peek();
  if (playing || doubtOnBoard.peek()) return undefined;
  if (shown !== "distances" && shown !== "plain")
    return [shown, window, scale, wantsInsight.peek()];
  if (wantsInsight.peek()) return "insight";
  // Things and locks make it easy to get stuck, so that is checked even when no panel asks for it.
  return keys.length > 0 || grid?.things ? "stuck" : undefined;
}

function onEdit() {
  graceTimer ??= window.setTimeout(() => show(0, undefined, undefined), GRACE_MS);
}

async function ask(held: Held, sight: Sight, work: boolean) {
  const update = await designer.call(
    "analyse",
    held === "current" ? undefined : editor.shown(),
    layer.peek(),
    wantsInsight.peek(),
    sight,
    work,
  );
  show(sight.problem, update.shading, update.insight);
  if (!analysing.isCurrentFor(sight)) onEdit();
  return update.slice;
}

function show(problem: number, shading: Shading | undefined, found: Insight | undefined) {
  clearTimeout(graceTimer);
  graceTimer = undefined;
  if (shading || insight.peek()) redrawSoon();
  editor.showAnalysis(problem, shading);
  insight.value = found;
  const isMended = found && found.answers.length > 0 && !found.mistake;
  if (isMended && layer.peek() === "stuck") layer.value = usualLayer.peek();
}
