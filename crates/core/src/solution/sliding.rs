use ref_cast::{RefCastCustom, ref_cast_custom};

use super::grid::GridSolution;
use crate::rules::{Rules, Step};
use crate::{Action, Cell, Side};

/// The positions that the player of a [`SlidingMaze`](crate::SlidingMaze) can reach, and the fewest
/// actions that win.
#[derive(Clone, Debug, RefCastCustom)]
#[repr(transparent)]
pub struct SlidingSolution(GridSolution);

impl SlidingSolution {
    #[ref_cast_custom]
    pub(super) fn of(solution: &GridSolution) -> &Self;

    /// The fewest actions that reach the exit; `None` if the maze is unsolvable.
    pub fn steps(&self) -> Option<u32> {
        self.0.steps()
    }

    /// A shortest list of actions that reaches the exit; empty if there is none.
    pub fn actions(&self) -> Vec<Action> {
        let (rules, positions): (&dyn Rules, _) = (self.0.maze(), self.0.positions());
        let steps = positions.windows(2).filter_map(|pair| rules.step_between(pair[0], pair[1]));
        steps.map(|Step(index)| Action::ALL[index]).collect()
    }

    /// The fewest actions to be in `cell` with the first obstacle on `facing`.
    #[inline]
    pub fn distance(&self, cell: Cell, facing: Side) -> Option<u32> {
        self.0.distance(cell, facing)
    }

    /// How many positions (a cell and a facing) can be reached, the start included.
    pub fn reachable(&self) -> u32 {
        self.0.distances.reached
    }

    /// A sentence that says why the maze is unsolvable, if it is.
    pub fn reason(&self) -> Option<String> {
        self.0.reason()
    }
}
