// The page's one Rust `Workshop`. Commands go in; a view and a picture come out.
import { batch, type Signal, signal } from "@preact/signals";
import { type Arrival, type Command, type Edit, type Reply, type View, Workshop } from "../wasm";
import { announce, tell } from "./notices";

export let workshop: Workshop;
export let view: Signal<View>;
/** Changes whenever the solver may have something new to do. */
export const activity = signal(0);
export const renaming = signal(false);

/** These come many times a second, and change nothing that a panel shows. */
const BOARD_ONLY = ["hover", "drag", "pan", "zoom", "moment", "screen"];

let frame: number | undefined;

export function startWorkshop(puzzle: Uint8Array) {
  workshop = new Workshop(puzzle);
  view = signal(workshop.view());
}

export function send(command: Command): Reply {
  const reply = workshop.send(command);
  const revision = view.peek().revision;
  batch(() => {
    if (typeof command === "string" || !BOARD_ONLY.some((name) => name in command)) refresh();
    activity.value = activity.peek() + 1;
    if (view.peek().revision !== revision) tell("edit");
    if (reply === "rename") renaming.value = true;
    else if (reply === "done") return;
    else if ("said" in reply) announce(reply.said);
    else if ("noted" in reply) tell("edit", { level: "note", message: reply.noted });
    else tell("edit", { level: "error", message: reply.refused });
  });
  redrawSoon();
  return reply;
}

export function edit(change: Edit): Reply {
  return send({ edit: change });
}

export function receive(puzzle: Uint8Array, arrival: Arrival) {
  workshop.receive(puzzle, arrival);
  batch(() => {
    refresh();
    activity.value = activity.peek() + 1;
  });
}

export function refresh() {
  view.value = workshop.view();
  redrawSoon();
}

export function redraw() {
  if (frame !== undefined) cancelAnimationFrame(frame);
  frame = undefined;
  workshop.draw(devicePixelRatio);
}

export function redrawSoon() {
  frame ??= requestAnimationFrame(redraw);
}
