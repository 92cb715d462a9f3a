// The part of PathFinding.js that the benchmark uses.
declare module "pathfinding" {
  export class Grid {
    constructor(matrix: number[][]);
  }
  export class BreadthFirstFinder {
    findPath(fromX: number, fromY: number, toX: number, toY: number, grid: Grid): number[][];
  }
}
