use crate::flood::Distances;
use crate::words::counted;
use crate::{Cell, JumpMaze, Move};

/// The distance to every cell of a [`JumpMaze`], and the way to its exit.
#[derive(Clone, Debug)]
pub struct JumpSolution {
    maze: JumpMaze,
    distances: Distances,
    unreachable: u32,
}

impl JumpSolution {
    pub(crate) fn new(maze: JumpMaze, distances: Distances) -> Self {
        Self { unreachable: maze.grid().open_count() - distances.reached, maze, distances }
    }

    pub(crate) fn into_distances(self) -> Distances {
        self.distances
    }

    /// The fewest jumps to the exit, chosen or worst; `None` if the maze is unsolvable.
    pub fn steps(&self) -> Option<u32> {
        self.distance(self.exit()?)
    }

    /// The chosen exit, or else the worst one. There is no worst exit while a cell is unreachable.
    pub fn exit(&self) -> Option<Cell> {
        self.maze.exit().or((self.unreachable() == 0).then_some(self.farthest()))
    }

    /// The reachable cell that takes the most jumps; of several, the first in reading order.
    pub fn farthest(&self) -> Cell {
        self.distances.farthest
    }

    /// The fewest jumps to a cell; `None` if it cannot be reached.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.distances.get(cell.into())
    }

    /// A shortest way from the start to the exit, both included; empty if there is none.
    pub fn path(&self) -> Vec<Cell> {
        self.exit().map(|exit| self.path_to(exit)).unwrap_or_default()
    }

    /// A shortest way from the start to any cell, both included; empty if there is none.
    #[allow(clippy::missing_panics_doc, reason = "the distances are those of this maze")]
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        // A reached cell is open, so this is `search::trace_back` without its look at the walls.
        let Some(length) = self.distance(cell) else { return Vec::new() };
        let mut path = vec![cell; length as usize + 1];
        let mut at = cell;
        for steps in (0..length).rev() {
            let back = |step: &Move| self.maze.grid().offset(at, step.reversed());
            let mut sources = self.maze.moves().iter().filter_map(back);
            let before = sources.find(|&before| self.distance(before) == Some(steps));
            at = before.expect("a reached cell has a nearer predecessor");
            path[steps as usize] = at;
        }
        path
    }

    /// How many open cells can be reached, the start included.
    pub fn reachable(&self) -> u32 {
        self.distances.reached
    }

    /// How many open cells cannot be reached.
    pub fn unreachable(&self) -> u32 {
        self.unreachable
    }

    /// The open cells that cannot be reached, in reading order.
    pub fn unreachable_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let grid = self.maze.grid();
        grid.cells().filter(|&cell| grid.is_open(cell) && self.distance(cell).is_none())
    }

    /// A sentence that says why the maze is unsolvable, if it is.
    pub fn reason(&self) -> Option<String> {
        if self.steps().is_some() {
            return None;
        }
        Some(match self.maze.exit() {
            Some(exit) if self.maze.grid().is_wall(exit) => {
                format!("The exit {exit} is on a wall.")
            }
            Some(exit) if self.reachable() == 1 => {
                format!("No move leads away from the start, so the exit {exit} cannot be reached.")
            }
            Some(exit) => format!(
                "The exit {exit} is not among the {} that the moves can reach.",
                counted(self.reachable(), "cell")
            ),
            None => format!(
                "{} cannot be reached, so an exit could go where the jumper never gets.",
                counted(self.unreachable(), "open cell")
            ),
        })
    }
}
