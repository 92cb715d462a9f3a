use crate::flood::Distances;
use crate::rules::{Blocked, GridRules, Position};
use crate::words::counted;
use crate::{Action, Cell, Side, SlidingMaze, search};

/// The positions that the player of a [`SlidingMaze`] can reach, and the fewest actions that win.
#[derive(Clone, Debug)]
pub struct SlidingSolution {
    maze: SlidingMaze,
    distances: Distances,
}

impl SlidingSolution {
    pub(crate) fn new(maze: SlidingMaze, distances: Distances) -> Self {
        Self { maze, distances }
    }

    pub(crate) fn into_distances(self) -> Distances {
        self.distances
    }

    /// The fewest actions that reach the exit; `None` if the maze is unsolvable.
    pub fn steps(&self) -> Option<u32> {
        self.nearest_in(self.maze.exit()).map(|(steps, _)| steps)
    }

    /// A shortest list of actions that reaches the exit; empty if there is none.
    pub fn actions(&self) -> Vec<Action> {
        let positions = self.positions_to(self.maze.exit());
        positions.windows(2).filter_map(|pair| self.maze.step_between(pair[0], pair[1])).collect()
    }

    /// The fewest actions to be in `cell` with the first obstacle on `facing`.
    #[inline]
    pub fn distance(&self, cell: Cell, facing: Side) -> Option<u32> {
        self.distances.get(Position::new(cell, facing))
    }

    /// How many positions (a cell and a facing) can be reached, the start included.
    pub fn reachable(&self) -> u32 {
        self.distances.reached
    }

    /// A sentence that says why the maze is unsolvable, if it is.
    pub fn reason(&self) -> Option<String> {
        if self.steps().is_some() {
            return None;
        }
        let exit = self.maze.exit();
        Some(match self.maze.check(self.maze.start_position()) {
            Err(Blocked::Obstacle(wall)) => {
                format!("At the start, an obstacle rests on the wall at {wall}.")
            }
            Err(_) => format!("The start {} is on a wall.", self.maze.start()),
            Ok(()) if self.maze.grid().is_wall(exit) => format!("The exit {exit} is on a wall."),
            Ok(()) => format!(
                "The player can reach {}, but not the exit {exit}.",
                counted(self.reachable(), "position")
            ),
        })
    }

    /// The most actions that any reachable position takes.
    #[doc(hidden)]
    pub fn greatest_distance(&self) -> u32 {
        self.distances.greatest
    }

    /// A shortest way from the start into a cell, both ends included; empty if there is none.
    #[doc(hidden)]
    pub fn positions_to(&self, cell: Cell) -> Vec<Position> {
        let Some((_, facing)) = self.nearest_in(cell) else { return Vec::new() };
        let end = Position::new(cell, facing);
        search::trace_back(&self.maze, end, |at| self.distance(at.cell, at.facing))
    }

    fn nearest_in(&self, cell: Cell) -> Option<(u32, Side)> {
        Side::ALL.into_iter().filter_map(|side| Some((self.distance(cell, side)?, side))).min()
    }
}
