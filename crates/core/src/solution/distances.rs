//! The fewest steps to every position of a grid, from whichever search found them.

use std::sync::Arc;

use crate::{Cell, GridPuzzle, Side, flood};

#[derive(Clone, Debug)]
pub(crate) enum Distances {
    Flooded(flood::Distances),
    AmongThings(Arc<flood::Reach>),
}

impl Distances {
    #[inline]
    pub fn get(&self, maze: &GridPuzzle, cell: Cell, facing: Side) -> Option<u32> {
        match self {
            Self::Flooded(flooded) => flooded.get(cell, facing),
            Self::AmongThings(reach) => reach.distance_at(maze, cell, facing),
        }
    }

    /// How many positions can be reached.
    pub fn reached(&self) -> u32 {
        match self {
            Self::Flooded(flooded) => flooded.reached,
            Self::AmongThings(reach) => reach.reached,
        }
    }

    /// The most steps that any of them takes, and the first cell in reading order that does.
    pub fn farthest(&self) -> (u32, Cell) {
        match self {
            Self::Flooded(flooded) => (flooded.greatest, flooded.farthest),
            Self::AmongThings(reach) => (reach.farthest.0, reach.farthest.1.cell()),
        }
    }
}
