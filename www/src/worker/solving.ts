// The solver of the puzzle on the board, and of others on the side.
import { type Outcome, type Shading, type Sight, type Slice, SolveSession } from "../wasm";
import { workFor } from "./slices";

/** Whatever is new since the last update. */
export interface Update {
  slice?: Slice;
  answer?: { outcome: Outcome; route: Uint32Array };
  distances?: Shading;
  aside?: Uint32Array;
}

let session: SolveSession | undefined;
let solved = false;
let sent = { outcome: "", shaded: "" };

/**
 * `news` is a packed puzzle, or the barriers that were flipped in the last one. Without `work`, it
 * shows what is known so far.
 */
export function advance(
  news: Uint8Array | Uint32Array | undefined,
  sight: Sight,
  work: boolean,
): Update {
  if (news) {
    if (news instanceof Uint32Array) requireSession().flip(news);
    else if (session) session.restart(news);
    else session = new SolveSession(news);
    solved = false;
    sent = { outcome: "", shaded: "" };
  }
  const current = requireSession();
  const update: Update = {};
  if (!solved && work) {
    // A room map's first slice is the shortest possible, so that its first route shows at once.
    update.slice = workFor(
      (effort) => current.solve(effort),
      news && !sight.window ? 0 : undefined,
    );
    solved = update.slice.done;
    const outcome = current.outcome();
    if (outcome && JSON.stringify(outcome) !== sent.outcome) {
      sent.outcome = JSON.stringify(outcome);
      update.answer = { outcome, route: current.route() };
    }
  }
  const shaded = JSON.stringify([sight.window, sight.scale]);
  if (solved && shaded !== sent.shaded) {
    sent.shaded = shaded;
    update.distances = current.shading(sight);
  }
  if (solved && sight.pointed !== undefined) update.aside = current.routeTo(sight.pointed);
  return update;
}

export function commands(puzzle: Uint8Array) {
  return requireSession().commands(puzzle);
}

function requireSession(): SolveSession {
  if (!session) throw new Error("The puzzle has not been solved yet.");
  return session;
}

/** Solves a puzzle on the side, from where `steps` lead. A route that is not proved soon is good enough. */
export function solveAside(
  puzzle: Uint8Array,
  patienceMs: number,
  steps: Uint32Array = new Uint32Array(),
) {
  const aside = new SolveSession(puzzle, steps);
  try {
    const began = performance.now();
    for (;;) {
      const { done } = workFor((effort) => aside.solve(effort));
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
