// Runs repair, harden and generate. A repair is a preview; the other two make a new draft.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Arrival, DesignRequest } from "../wasm";
import { designer } from "../worker/client";
import { announce, tell, tellError } from "./notices";
import { receive, send, view, workshop } from "./workshop";

export interface Making {
  arrival: Arrival;
  running: boolean;
  sentence: string;
  fraction: number | undefined;
  /** Of the puzzle that the result became. */
  revision?: number;
  draft?: number;
}

/** The tool that is at work, or the last one's result. */
export const making = signal<Making | undefined>(undefined);

let ticket = 0;

export async function make(task: DesignRequest, seconds: number) {
  stopMaking();
  send("acceptProposal");
  tell("edit");
  const own = ++ticket;
  const arrival = task === "repair" ? "repaired" : "harden" in task ? "hardened" : "generated";
  const began = performance.now();
  let state: Making = { arrival, running: true, sentence: "Starting…", fraction: undefined };
  let problem = workshop.look().problem;
  making.value = state;
  // Any edit or undo by the user ends the run: they have taken the board back.
  const isWanted = () =>
    own === ticket && problem === workshop.look().problem && !view.peek().playing;
  try {
    await designer.call("beginMaking", workshop.puzzle(), task);
    while (isWanted()) {
      const { done, fraction, news } = await designer.call("make");
      if (!isWanted()) break;
      const spent = (performance.now() - began) / 1000 / seconds;
      if (news) receive(news.puzzle, arrival);
      problem = workshop.look().problem;
      state = {
        ...state,
        sentence: news?.sentence ?? state.sentence,
        fraction: Math.max(fraction ?? 0, spent),
      };
      making.value = state;
      if (done || (spent >= 1 && view.peek().proposing)) return stopMaking();
    }
  } catch (error) {
    if (own === ticket) {
      stopMaking();
      tellError("edit", error);
    }
  }
  if (own === ticket) making.value = undefined;
}

/** Keeps the best so far. A repair stays a preview until it is applied. */
export function stopMaking() {
  const state = making.peek();
  if (!state?.running) return;
  ticket += 1;
  batch(() => {
    const { proposing } = view.peek();
    if (proposing) announce(state.sentence);
    if (state.arrival !== "repaired") send("acceptProposal");
    const { revision, draft } = view.peek();
    making.value = proposing ? { ...state, running: false, revision, draft } : undefined;
  });
}

export const previewingRepair = computed(
  () => making.value?.arrival === "repaired" && view.value.proposing,
);

export function settleRepair(command: "acceptProposal" | "discardProposal") {
  stopMaking();
  making.value = undefined;
  send(command);
}

/** An edit applies to what the user sees, so it takes a previewed repair with it. */
export function startWatchingRepairs() {
  effect(() => {
    const [{ proposing, revision, draft }, state] = [view.value, making.value];
    if (state?.arrival !== "repaired" || state.running || proposing) return;
    making.value = undefined;
    if (revision === state.revision || draft !== state.draft) return;
    const message = "Your edit has applied the repair too. Undo takes them back one at a time.";
    tell("file", { level: "note", message });
  });
}
