// What the page needs to know about each kind of puzzle. A new kind does not compile until it is here.
import type { Format, Kind } from "./wasm";

interface KindFacts {
  name: string;
  shortName: string;
  /** What it is drawn on, which decides the tools and the keys. */
  ground: "grid" | "map";
  /** What it can be saved as, besides the puzzle file. */
  formats: Exclude<Format, "json">[];
}

export const KINDS: Record<Kind, KindFacts> = {
  jump: {
    name: "Jump maze",
    shortName: "Jump",
    ground: "grid",
    formats: ["text", "topcoder", "bitmap"],
  },
  sliding: {
    name: "Sliding maze",
    shortName: "Sliding",
    ground: "grid",
    formats: ["text", "bitmap"],
  },
  rooms: { name: "Room map", shortName: "Rooms", ground: "map", formats: [] },
};
