// The puzzle files that the page's benchmark opens, from a fixed seed.

let seed = 1;
export function random() {
  seed = (seed * 48271) % 2147483647;
  return seed / 2147483647;
}

/**
 * A way across 25% walls, with its corners left open.
 * @param {number} side
 * @param {"walk" | "knight"} moves
 */
export function gridFile(side, moves = "walk") {
  /** @type {(row: number, col: number) => string} */
  const cell = (row, col) =>
    row + col > 8 && row + col < 2 * side - 10 && random() < 0.25 ? "#" : ".";
  const grid = Array.from({ length: side }, (_, row) =>
    Array.from({ length: side }, (_, col) => cell(row, col)).join(""),
  );
  return JSON.stringify({ kind: "jump", grid, moves, start: [0, 0], exit: [side - 1, side - 1] });
}

/**
 * A walk among fences on 3 in 10 edges.
 * @param {number} side
 */
export function fencedFile(side) {
  const fence = () => ".|_J"[Number(random() < 0.3) + 2 * Number(random() < 0.3)];
  const fences = Array.from({ length: side }, () => Array.from({ length: side }, fence).join(""));
  const grid = Array(side).fill(".".repeat(side));
  return JSON.stringify({ version: 2, grid, fences, start: [9, 9], exit: [side - 9, side - 9] });
}

/** 100,000 rooms in rows of 400, with an object in every fiftieth. */
export function mapFile() {
  const rooms = Array.from({ length: 100_000 }, (_, id) => ({
    id,
    name: `Room ${id}`,
    west: id % 400 > 0 ? id - 1 : undefined,
    east: id % 400 < 399 ? id + 1 : undefined,
    north: id % 8 === 0 && id >= 400 ? id - 400 : undefined,
    south: id % 8 === 0 && id < 99_600 ? id + 400 : undefined,
    objects: /** @type {string[]} */ ([]),
  }));
  for (let first = 0; first < rooms.length; first += 50) {
    rooms[first + Math.floor(random() * 50)]?.objects.push(`Object ${first}`);
  }
  return JSON.stringify({ start: 0, rooms });
}
