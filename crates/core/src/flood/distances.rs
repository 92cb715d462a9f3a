//! What a finished flood leaves.

use super::field::UNMADE;
use super::layout::Layout;
use crate::{Cell, Side};

/// The fewest steps from the start to every position of a grid puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Distances {
    pub(super) layout: Layout,
    pub(super) values: Vec<u32>,
    /// How many positions can be reached.
    pub reached: u32,
    /// The most steps that any of them takes.
    pub greatest: u32,
    /// In a jump maze, the first cell in reading order that takes that many.
    pub farthest: Cell,
}

impl Distances {
    #[inline]
    pub fn get(&self, cell: Cell, facing: Side) -> Option<u32> {
        if cell.row >= self.layout.rows || cell.col >= self.layout.cols {
            return None;
        }
        let value = self.values[self.layout.index(cell, facing) as usize];
        (value < UNMADE).then_some(value)
    }
}
