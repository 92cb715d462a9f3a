//! The gaps in the border of a grid of blocks, which stand for its entrance and its exit.

use crate::{Cell, Grid};

/// A run of open cells in the border.
pub struct Gap(Vec<Cell>);

impl Gap {
    /// The cell that stands for it.
    pub fn middle(&self) -> Cell {
        self.0[self.0.len() / 2]
    }

    pub fn cells(&self) -> &[Cell] {
        &self.0
    }
}

impl Grid {
    /// Internal: the gaps in reading order. There are none unless the border is plainly a wall.
    #[doc(hidden)]
    pub fn border_gaps(&self) -> Vec<Gap> {
        let border = self.border();
        let runs = border.split(|&cell| self.is_wall(cell)).filter(|run| !run.is_empty());
        let mut gaps: Vec<Gap> = runs.map(|run| Gap(run.to_vec())).collect();
        let open: usize = gaps.iter().map(|gap| gap.0.len()).sum();
        if self.is_fenced() || open > 2 && open * 5 > border.len() {
            return Vec::new();
        }
        gaps.sort_by_key(Gap::middle);
        gaps
    }

    /// The outermost cells, clockwise from the top left.
    fn border(&self) -> Vec<Cell> {
        let (bottom, right) = (self.rows() - 1, self.cols() - 1);
        let mut border: Vec<Cell> = (0..=right).map(|col| Cell::new(0, col)).collect();
        border.extend((1..=bottom).map(|row| Cell::new(row, right)));
        if bottom > 0 && right > 0 {
            border.extend((0..right).rev().map(|col| Cell::new(bottom, col)));
            border.extend((1..bottom).rev().map(|row| Cell::new(row, 0)));
        }
        border
    }
}
