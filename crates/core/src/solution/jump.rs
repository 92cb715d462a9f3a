use ref_cast::{RefCastCustom, ref_cast_custom};

use super::grid::GridSolution;
use crate::rules::Position;
use crate::{Cell, Side};

/// The distance to every cell of a [`JumpMaze`](crate::JumpMaze), and the way to its exit.
///
/// With gates, exact distances take a search of every set of keys. Where that is too large, the
/// distances and counts take every gate whose key can be reached to be open from the start. The
/// steps and the path are always those of a real game.
#[derive(Clone, Debug, RefCastCustom)]
#[repr(transparent)]
pub struct JumpSolution(GridSolution);

impl JumpSolution {
    #[ref_cast_custom]
    pub(super) fn of(solution: &GridSolution) -> &Self;

    /// The fewest jumps to the exit, chosen or worst; `None` if the maze is unsolvable.
    pub fn steps(&self) -> Option<u32> {
        self.0.steps()
    }

    /// The chosen exit, or else the worst one. There is no worst exit while a cell is unreachable.
    pub fn exit(&self) -> Option<Cell> {
        self.0.exit()
    }

    /// The reachable cell that takes the most jumps; of several, the first in reading order.
    pub fn farthest(&self) -> Cell {
        self.0.farthest()
    }

    /// The fewest jumps to a cell; `None` if it cannot be reached.
    #[inline]
    pub fn distance(&self, cell: Cell) -> Option<u32> {
        self.0.distance(cell, Side::Up)
    }

    /// The cells where the jumper rests in the solution, the start included; empty if there is none.
    pub fn path(&self) -> Vec<Cell> {
        self.0.positions().into_iter().map(Position::cell).collect()
    }

    /// A shortest way from the start to any cell, both included; empty if there is none, or if the
    /// maze has gates.
    pub fn path_to(&self, cell: Cell) -> Vec<Cell> {
        self.0.positions_to(cell).into_iter().map(Position::cell).collect()
    }

    /// How many open cells can be reached, the start included.
    pub fn reachable(&self) -> u32 {
        self.0.distances.reached
    }

    /// How many open cells cannot be reached.
    pub fn unreachable(&self) -> u32 {
        self.0.unreachable()
    }

    /// The open cells that cannot be reached, in reading order.
    pub fn unreachable_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        self.0.unreachable_cells()
    }

    /// A sentence that says why the maze is unsolvable, if it is.
    pub fn reason(&self) -> Option<String> {
        self.0.reason()
    }
}
