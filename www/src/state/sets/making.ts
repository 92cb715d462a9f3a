// Generates the puzzles of a set, in a worker.
import { signal } from "@preact/signals";
import { designer } from "../../worker/client";
import type { SetTask } from "../../worker/tools.worker";
import { beginOpening } from "../transfer/switching";

/** How far the work has come, while there is any. */
export const making = signal<{ fraction: number | undefined } | undefined>(undefined);

let ticket = 0;

export function randomSeed(): number {
  return Math.floor(Math.random() * 100_000);
}

export function stopMaking() {
  ticket += 1;
  making.value = undefined;
}

/** Gives nothing if it is stopped, or the user opens something else meanwhile. */
export async function makePuzzles(task: SetTask): Promise<Uint8Array[] | undefined> {
  const [own, isWanted] = [++ticket, beginOpening()];
  making.value = { fraction: undefined };
  try {
    await designer.call("beginSet", task);
    while (own === ticket && isWanted()) {
      const { done, fraction, puzzles } = await designer.call("makeSet");
      if (own !== ticket || !isWanted()) break;
      if (done) return puzzles;
      making.value = { fraction };
    }
    return undefined;
  } finally {
    if (own === ticket) stopMaking();
  }
}
