use std::fmt;

use serde::{Deserialize, Serialize};

/// A cell of a grid, counted from 0 at the top left. Cells sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[u32; 2]", into = "[u32; 2]")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "[number, number]"))]
pub struct Cell {
    /// Rows from the top.
    pub row: u32,
    /// Columns from the left.
    pub col: u32,
}

impl Cell {
    /// The cell in that row and column.
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The move that leads from this cell to `to`.
    pub fn move_to(self, to: Self) -> Move {
        Move::new(to.row.wrapping_sub(self.row) as i32, to.col.wrapping_sub(self.col) as i32)
    }
}

impl From<[u32; 2]> for Cell {
    fn from([row, col]: [u32; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for [u32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.col)
    }
}

/// An offset from one cell to another.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(type = "[number, number]"))]
pub struct Move {
    /// Rows down; negative is up.
    pub rows: i32,
    /// Columns right; negative is left.
    pub cols: i32,
}

impl Move {
    /// One step up, right, down or left.
    pub const WALK: [Self; 4] = Self::list([[-1, 0], [0, 1], [1, 0], [0, -1]]);
    /// The chess king's eight steps.
    pub const KING: [Self; 8] =
        Self::list([[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]]);
    /// The chess knight's eight jumps.
    pub const KNIGHT: [Self; 8] =
        Self::list([[-2, 1], [-1, 2], [1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1]]);

    /// The move by that many rows and columns.
    pub const fn new(rows: i32, cols: i32) -> Self {
        Self { rows, cols }
    }

    /// The move that undoes this one.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::new(self.rows.saturating_neg(), self.cols.saturating_neg())
    }

    /// A bit for each offset within the 3 x 3 block around a cell, in reading order.
    #[doc(hidden)]
    pub const fn block_bit(self) -> u16 {
        1 << (3 * (self.rows + 1) + self.cols + 1)
    }

    const fn list<const N: usize>(pairs: [[i32; 2]; N]) -> [Self; N] {
        let mut moves = [Self::new(0, 0); N];
        let mut index = 0;
        while index < N {
            moves[index] = Self::new(pairs[index][0], pairs[index][1]);
            index += 1;
        }
        moves
    }
}

impl From<[i32; 2]> for Move {
    fn from([rows, cols]: [i32; 2]) -> Self {
        Self { rows, cols }
    }
}

impl From<Move> for [i32; 2] {
    fn from(offset: Move) -> Self {
        [offset.rows, offset.cols]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.rows, self.cols)
    }
}

/// A side of a cell.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the names say it")]
pub enum Side {
    #[default]
    Up,
    Right,
    Down,
    Left,
}

impl Side {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The side after that many quarter turns clockwise; negative turns the other way.
    #[must_use]
    pub const fn turned(self, quarters: i32) -> Self {
        Self::ALL[((self as i32).wrapping_add(quarters) & 3) as usize]
    }

    /// The step to the neighbour on this side.
    pub const fn step(self) -> Move {
        Move::WALK[self as usize]
    }

    /// The side that a single step goes to; `None` for any other move.
    #[doc(hidden)]
    #[inline]
    pub fn of_step(offset: Move) -> Option<Self> {
        Self::ALL.into_iter().find(|side| side.step() == offset)
    }

    /// `up`, `right`, `down` or `left`.
    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}
