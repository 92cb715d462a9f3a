// Keeps a worker at work on whatever is on the board. The newest edit wins: there is never more
// than one call under way, and the next one carries the puzzle as it is by then.
import { batch, signal } from "@preact/signals";
import type { Sight, Slice } from "../../wasm";
import { messageOf, tell } from "../shell/notices";
import { editor } from "./editor";

/**
 * Progress is shown, and an old answer faded, only after this long, so that quick work does not
 * flicker.
 */
export const GRACE_MS = 150;
const MOST_CRASHES = 3;

/** What a worker holds: no puzzle, the one that it was last sent, or that and it is on the board. */
export type Held = "none" | "earlier" | "current";

interface Plan {
  /** What the answer depends on, besides the puzzle; nothing if no answer is wanted. */
  question: (sight: Sight) => unknown;
  /** Has the worker do a slice of work, if `work` is set, and shows what it knows so far. */
  ask: (held: Held, sight: Sight, work: boolean) => Promise<Slice | undefined>;
  onEdit: () => void;
}

export class WorkerLoop {
  readonly stopped = signal(false);
  /** Work that has taken long enough to be worth showing. */
  readonly working = signal<Slice | undefined>(undefined);
  readonly #plan: Plan;
  #problem = -1;
  #workerProblem: number | undefined;
  #busySince: number | undefined;
  #asked = "";
  #crashes = 0;
  #running = false;

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  isCurrentFor(sight: Sight): boolean {
    return sight.problem === this.#problem;
  }

  stop = () => {
    this.stopped.value = true;
  };

  resume = () => {
    this.#crashes = 0;
    this.stopped.value = false;
  };

  follow = () => {
    const { problem } = editor.sight();
    if (problem !== this.#problem) {
      this.#problem = problem;
      batch(() => {
        this.resume();
        this.#plan.onEdit();
      });
    }
    if (!this.#running) void this.#run();
  };

  async #run() {
    this.#running = true;
    while (this.#crashes < MOST_CRASHES) {
      const [sight, work] = [editor.sight(), !this.stopped.peek()];
      const question = this.#plan.question(sight);
      const key = JSON.stringify([sight.problem, question, work]);
      if (question === undefined || (key === this.#asked && this.#busySince === undefined)) break;
      const held = this.#heldFor(sight);
      [this.#asked, this.#workerProblem] = [key, sight.problem];
      try {
        const slice = await this.#plan.ask(held, sight, work);
        this.#busySince =
          slice?.done === false ? (this.#busySince ?? performance.now()) : undefined;
        const isLong = performance.now() - (this.#busySince ?? Number.POSITIVE_INFINITY) > GRACE_MS;
        this.working.value = isLong ? slice : undefined;
      } catch (error) {
        if (error instanceof WebAssembly.RuntimeError) throw error;
        this.#recover(error);
      }
    }
    this.working.value = undefined;
    this.#running = false;
  }

  #heldFor({ problem }: Sight): Held {
    if (this.#workerProblem === undefined) return "none";
    return problem === this.#workerProblem ? "current" : "earlier";
  }

  #recover(error: unknown) {
    this.#crashes += 1;
    this.#workerProblem = undefined;
    this.#asked = "";
    const gaveUp = this.#crashes >= MOST_CRASHES;
    const next = gaveUp ? "It keeps failing on this puzzle" : "It has been restarted";
    tell("solver", {
      level: "error",
      message: `${messageOf(error)} ${next}, and your puzzle is safe.`,
    });
    if (gaveUp) this.stop();
  }
}
