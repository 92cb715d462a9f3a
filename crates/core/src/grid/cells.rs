use std::fmt;

use super::cell_set::CellSet;
use super::things::Things;
use crate::{Cell, Move, PuzzleError, limits};

/// A rectangle of open cells and walls, from 1 x 1 up to [`limits::GRID_SIDE`] a side.
///
/// A cell may be *locked*, which tells the tools that change a puzzle to leave it alone. The page
/// calls such a cell pinned.
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    walls: CellSet,
    pinned: CellSet,
    pub(crate) things: Things,
    pub(super) fences: Option<[CellSet; 2]>,
}

impl Grid {
    /// A grid without walls.
    ///
    /// # Errors
    /// If a side is 0 or past the limit.
    pub fn new(rows: u32, cols: u32) -> Result<Self, PuzzleError> {
        Self::check_size(rows.into(), cols.into())?;
        let none = || CellSet::new(rows, cols);
        Ok(Self { walls: none(), pinned: none(), things: Things::default(), fences: None })
    }

    /// A grid drawn as text: `#` and `X` are walls, `.` is open.
    ///
    /// # Errors
    /// If the rows are empty, uneven or past the limit, or hold any other character.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self, PuzzleError> {
        Self::from_symbols(rows, |symbol| match symbol {
            '#' | 'X' => Some(true),
            '.' => Some(false),
            _ => None,
        })
    }

    pub(crate) fn from_symbols(
        rows: &[impl AsRef<str>],
        is_wall: impl Fn(char) -> Option<bool>,
    ) -> Result<Self, PuzzleError> {
        let expected = rows.first().map_or(0, |row| row.as_ref().chars().count());
        Self::check_size(rows.len() as u64, expected as u64)?;
        let mut grid = Self::new(rows.len() as u32, expected as u32)?;
        for (row, text) in rows.iter().map(AsRef::as_ref).enumerate() {
            let found = text.chars().count();
            if found != expected {
                return Err(PuzzleError::RaggedRow { row, found, expected });
            }
            for (col, found) in text.chars().enumerate() {
                let cell = Cell::new(row as u32, col as u32);
                let wall = is_wall(found).ok_or(PuzzleError::UnknownCell { cell, found })?;
                grid.set_wall(cell, wall);
            }
        }
        Ok(grid)
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.walls.rows()
    }

    /// The number of columns.
    #[inline]
    pub fn cols(&self) -> u32 {
        self.walls.cols()
    }

    /// Whether the cell lies inside the grid.
    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.walls.covers(cell)
    }

    /// Whether the cell is a wall. Outside the grid there are none.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        self.walls.contains(cell)
    }

    /// Whether the cell is inside the grid and no wall.
    #[inline]
    pub fn is_open(&self, cell: Cell) -> bool {
        self.contains(cell) && !self.is_wall(cell)
    }

    /// Builds a wall, in place of any thing, or removes one. Cells outside the grid are ignored.
    #[inline]
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        if wall && self.things.count() > 0 {
            self.remove_thing(cell);
        }
        self.walls.set(cell, wall);
    }

    /// Whether the cell is locked.
    #[inline]
    pub fn is_locked(&self, cell: Cell) -> bool {
        self.pinned.contains(cell)
    }

    /// Locks or frees a cell. Cells outside the grid are ignored.
    pub fn set_locked(&mut self, cell: Cell, locked: bool) {
        self.pinned.set(cell, locked);
    }

    /// The cell that `offset` leads to, if that is inside the grid.
    #[inline]
    pub fn offset(&self, from: Cell, offset: Move) -> Option<Cell> {
        let to = Cell::new(
            from.row.checked_add_signed(offset.rows)?,
            from.col.checked_add_signed(offset.cols)?,
        );
        self.contains(to).then_some(to)
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols();
        (0..self.rows()).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }
}

#[doc(hidden)]
#[allow(clippy::missing_errors_doc, reason = "internal")]
impl Grid {
    /// Lets a reader refuse a size before it takes the memory.
    pub fn check_size(rows: u64, cols: u64) -> Result<(), PuzzleError> {
        if rows.max(cols) > limits::GRID_SIDE.into() {
            Err(PuzzleError::GridTooLarge { rows, cols })
        } else if rows.min(cols) == 0 {
            Err(PuzzleError::EmptyGrid)
        } else {
            Ok(())
        }
    }

    pub fn check_inside(&self, what: &'static str, cell: Cell) -> Result<Cell, PuzzleError> {
        if self.contains(cell) {
            Ok(cell)
        } else {
            Err(PuzzleError::OutsideGrid { what, cell, rows: self.rows(), cols: self.cols() })
        }
    }

    #[inline]
    pub fn walls(&self) -> &CellSet {
        &self.walls
    }

    pub fn pinned(&self) -> &CellSet {
        &self.pinned
    }

    pub fn edit_wall_row(&mut self, row: u32, edit: impl FnOnce(&mut [u64])) {
        self.walls.edit_row(row, edit);
        for cell in (0..self.things.codes(row).len() as u32).map(|col| Cell::new(row, col)) {
            if self.is_wall(cell) {
                self.remove_thing(cell);
            }
        }
    }

    /// Takes the walls and fences of a grid of its own size, whatever things lie there.
    pub fn take_barriers_of(&mut self, other: &Self) {
        (self.walls, self.fences) = (other.walls.clone(), other.fences.clone());
    }

    pub fn edit_pinned_row(&mut self, row: u32, edit: impl FnOnce(&mut [u64])) {
        self.pinned.edit_row(row, edit);
    }

    #[inline]
    pub fn area(&self) -> u32 {
        self.rows() * self.cols()
    }

    pub fn open_count(&self) -> u32 {
        self.area() - self.walls.len()
    }

    /// The cell's number in reading order.
    #[inline]
    pub fn index_of(&self, cell: Cell) -> usize {
        (cell.row * self.cols() + cell.col) as usize
    }

    #[inline]
    pub fn cell_at(&self, index: usize) -> Cell {
        Cell::new(index as u32 / self.cols(), index as u32 % self.cols())
    }

    /// Whether the move is short enough to land in this grid from some cell.
    pub fn fits(&self, offset: Move) -> bool {
        offset.rows.unsigned_abs() < self.rows() && offset.cols.unsigned_abs() < self.cols()
    }
}

/// Prints the grid, so that a failed assertion reads as a maze.
impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for cell in self.cells() {
            let symbols = if self.is_locked(cell) { [',', '%'] } else { ['.', '#'] };
            let line_break = if cell.col == 0 { "\n" } else { "" };
            write!(f, "{line_break}{}", symbols[usize::from(self.is_wall(cell))])?;
        }
        writeln!(f)?;
        self.things().try_for_each(|(cell, thing)| writeln!(f, "{cell}: {thing:?}"))?;
        for (cells, side) in self.fences.iter().flatten().zip(["right of", "below"]) {
            let cells: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
            writeln!(f, "fences {side} {}", cells.join(" "))?;
        }
        Ok(())
    }
}
