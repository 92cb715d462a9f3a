// Replays the solution, the search's wave, or a way to get stuck.
import { batch, computed, effect, signal } from "@preact/signals";
import { viewAs } from "../../kinds";
import { reducedMotion } from "../shell/theme";
import { insight, layer } from "./analysing";
import { send, view } from "./editor";
import { isCurrent, outcome } from "./solving";

const STEPS_A_SECOND = 3;

export const subject = signal<"route" | "wave">("route");
/** Undefined while the whole answer is shown. */
export const position = signal<number | undefined>(undefined);
export const running = signal(false);
export const speed = signal(1);

export const showsMistake = computed(() => layer.value === "stuck");

export const length = computed(() => {
  if (showsMistake.value) return insight.value?.mistake?.moves ?? 0;
  const answer = isCurrent.value ? outcome.value : undefined;
  return (subject.value === "wave" ? answer?.greatestDistance : answer?.steps) ?? 0;
});

let frame: number | undefined;
/** The step that was asked for before the latest edit was solved. */
let awaited: { step: number; revision: number } | undefined;

export function startReplay() {
  const playing = computed(() => view.value.playing);
  const selectedRoom = computed(() => viewAs(view.value, "rooms")?.selected);
  effect(() => {
    void [outcome.value, isCurrent.value, playing.value, selectedRoom.value];
    if (position.peek() !== undefined) queueMicrotask(endReplay);
    if (awaited && isCurrent.peek()) queueMicrotask(goToAwaitedStep);
    if (!view.peek().grid) subject.value = "route";
  });
  effect(() => {
    if (!showsMistake.value && position.peek() !== undefined) endReplay();
  });
}

export function replayMistake() {
  endReplay();
  subject.value = "route";
  layer.value = "stuck";
  toggleReplay();
}

export function endReplay() {
  pause();
  position.value = undefined;
  send({ moment: "whole" });
}

export function seek(to: number) {
  pause();
  show(to);
}

export function goToStep(step: number) {
  subject.value = "route";
  if (isCurrent.peek()) seek(step);
  else awaited = { step, revision: view.peek().revision };
}

function goToAwaitedStep() {
  if (awaited?.revision === view.peek().revision) seek(awaited.step);
  awaited = undefined;
}

export function stepBy(steps: number) {
  const at = position.peek();
  if (at === undefined) seek(steps > 0 ? 0 : length.peek());
  else seek((steps > 0 ? Math.floor(at) : Math.ceil(at)) + steps);
}

export function toggleReplay() {
  if (running.peek()) return pause();
  let at = position.peek() ?? 0;
  if (at >= length.peek()) at = 0;
  let last = performance.now();
  const advance = () => {
    const now = performance.now();
    at += ((now - last) / 1000) * STEPS_A_SECOND * speed.peek();
    last = now;
    show(reducedMotion.matches ? Math.floor(at) : at);
    if (at < length.peek()) frame = requestAnimationFrame(advance);
    else pause();
  };
  running.value = true;
  advance();
}

function pause() {
  if (frame !== undefined) cancelAnimationFrame(frame);
  running.value = false;
}

function show(to: number) {
  const at = Math.max(0, Math.min(length.peek(), to));
  batch(() => {
    position.value = at;
    if (subject.peek() === "wave") layer.value = "distances";
    send({ moment: subject.peek() === "wave" ? { wave: Math.floor(at) } : { step: at } });
  });
}
