// What the page needs to know about each kind of puzzle. A new kind does not compile until it is here.
import type { Extra, Format, Kind, View } from "./wasm";

export type Ground = "grid" | "map";

interface KindFacts {
  name: string;
  shortName: string;
  /** What it is drawn on, which decides the tools and the keys. */
  ground: Ground;
  /** Whether the player turns as well as moves. */
  turns: boolean;
  stepColumns: string[];
  /** The things that it can hold. */
  extras: Extra[];
  /** What it can be saved as, besides the puzzle file. */
  formats: Exclude<Format, "json">[];
}

export const KINDS: Record<Kind, KindFacts> = {
  jump: {
    name: "Maze",
    shortName: "Maze",
    ground: "grid",
    turns: false,
    stepColumns: ["Move", "Cell"],
    extras: ["keys", "coins", "ice", "arrows", "portals", "numbers"],
    formats: ["text", "topcoder", "bitmap"],
  },
  sliding: {
    name: "Sliding maze",
    shortName: "Sliding",
    ground: "grid",
    turns: true,
    stepColumns: ["Move", "Cell"],
    extras: ["keys", "coins", "ice", "arrows", "portals"],
    formats: ["text", "bitmap"],
  },
  rooms: {
    name: "Room map",
    shortName: "Rooms",
    ground: "map",
    turns: false,
    stepColumns: ["ID", "Room", "Object Collected"],
    extras: ["keys"],
    formats: [],
  },
};

export function factsOf({ puzzle }: View): KindFacts {
  return KINDS[puzzle.kind];
}

/** Picks by what the puzzle is drawn on. A new ground does not compile until every caller has it. */
export function byGround<T>(view: View, cases: Record<Ground, T>): T {
  return cases[factsOf(view).ground];
}

/** The part of the view that only one kind has, if the puzzle is of that kind. */
export function viewAs<K extends Kind>({ puzzle }: View, kind: K) {
  return puzzle.kind === kind ? (puzzle as Extract<View["puzzle"], { kind: K }>) : undefined;
}
