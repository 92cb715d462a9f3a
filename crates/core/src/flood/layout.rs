//! The number of each position, which is its index in the distances and its bit in every mask.
//!
//! Rows come in *bands* of eight, and a band is numbered down each column in turn:
//!
//! ```text
//! 0   8  16 ..        A byte of a mask is one column of a band, so moving sideways is an offset
//! 1   9  17 ..        in bytes, and moving up or down is a shift within them. Sixteen bytes are
//! :   :   :           a *block*: 8 x 16 cells in one SIMD register.
//! 7  15  23 ..
//! ```
//!
//! Neighbours also stay near each other in memory, which is what keeps large grids fast. Blocked
//! columns after each band catch the moves that would wrap around, and each facing has a *plane* of
//! its own. A grid too thin to fill blocks has bands of one row, and only the queue searches it.

use super::plan::Plan;
use crate::rules::Position;
use crate::{Cell, Grid, Move};

pub const BAND_ROWS: u32 = 8;
pub const BLOCK_COLS: u32 = 16;
/// The positions of a block. One blocked block opens each plane, and one closes it.
pub const BLOCK: u32 = BAND_ROWS * BLOCK_COLS;
const THINNEST_WITH_BLOCKS: u32 = 32;

#[derive(Clone, Copy, Debug, Default)]
pub struct Layout {
    pub rows: u32,
    pub cols: u32,
    /// A band has `1 << band_shift` rows.
    band_shift: u32,
    /// The columns of a band, the blocked ones included.
    pub stride: u32,
    /// The positions of a plane, in whole blocks.
    pub plane: u32,
    pub facings: u32,
    /// Whether some move clears the blocked columns, so that the searches must check for the edge.
    pub may_wrap: bool,
}

impl Layout {
    pub fn new(grid: &Grid, plan: &Plan) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let has_blocks = rows.min(cols) >= THINNEST_WITH_BLOCKS;
        let band_shift = if has_blocks { BAND_ROWS.ilog2() } else { 0 };
        let reach = plan.steps.iter().map(|step| step.cols.unsigned_abs()).max().unwrap_or(0);
        let stride = (cols + reach.min(BLOCK_COLS)).next_multiple_of(if has_blocks {
            BLOCK_COLS
        } else {
            1
        });
        // A blocked row keeps a step from crossing into another plane.
        let spare_rows = u32::from(plan.has_turns() && rows > 1);
        let positions = (rows + spare_rows).next_multiple_of(1 << band_shift) * stride;
        Self {
            rows,
            cols,
            band_shift,
            stride,
            plane: positions.next_multiple_of(BLOCK) + 2 * BLOCK,
            facings: plan.stands.len() as u32,
            may_wrap: reach > BLOCK_COLS,
        }
    }

    pub fn has_blocks(&self) -> bool {
        self.band_shift > 0
    }

    pub fn positions(&self) -> usize {
        (self.plane * self.facings) as usize
    }

    #[inline]
    pub fn index(&self, Position { cell, facing }: Position) -> u32 {
        let in_plane = self.offset(0, Move::new(cell.row as i32, cell.col as i32));
        facing as u32 * self.plane + BLOCK + in_plane
    }

    /// The cell of a position in the first plane.
    #[inline]
    pub fn cell(&self, index: u32) -> Cell {
        let column = (index - BLOCK) >> self.band_shift;
        let row =
            ((column / self.stride) << self.band_shift) + self.row_in_band(index as i32) as u32;
        Cell::new(row, column % self.stride)
    }

    /// What a move adds, wrapping, to any index that leaves this remainder by [`BAND_ROWS`].
    #[inline]
    pub fn offset(&self, remainder: u32, step: Move) -> u32 {
        let from = self.row_in_band(remainder as i32);
        let to = from + step.rows;
        let columns = (to >> self.band_shift) * self.stride as i32 + step.cols;
        ((columns << self.band_shift) + self.row_in_band(to) - from) as u32
    }

    #[inline]
    fn row_in_band(&self, row: i32) -> i32 {
        row & ((1 << self.band_shift) - 1)
    }
}
