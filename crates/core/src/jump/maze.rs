use crate::rules::{Blocked, GridRules, Position};
use crate::{Cell, Grid, Move, PuzzleError, Side, limits};

/// A grid, a start on an open cell, a list of moves, and perhaps an exit.
///
/// A move is legal when it lands on an open cell; what it passes over does not matter. Without an
/// exit, the exit goes wherever is worst for the jumper.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JumpMaze {
    grid: Grid,
    start: Cell,
    moves: Vec<Move>,
    exit: Option<Cell>,
}

impl JumpMaze {
    /// A maze without an exit. Repeated moves and `0,0` change nothing and are dropped.
    ///
    /// # Errors
    /// If the start is not an open cell, or more than [`limits::MOVES`] moves can land.
    pub fn new(
        grid: Grid,
        start: Cell,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, PuzzleError> {
        if grid.is_wall(grid.check_inside("start", start)?) {
            return Err(PuzzleError::StartOnWall(start));
        }
        let moves = distinct_moves(&grid, moves)?;
        Ok(Self { grid, start, moves, exit: None })
    }

    /// The same maze with this exit, or with none. An exit on a wall makes it unsolvable.
    ///
    /// # Errors
    /// If the exit is outside the grid.
    pub fn with_exit(mut self, exit: Option<Cell>) -> Result<Self, PuzzleError> {
        self.exit = exit.map(|exit| self.grid.check_inside("exit", exit)).transpose()?;
        Ok(self)
    }

    /// The walls and open cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// Where the jumper begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The distinct moves, in the order given.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The chosen exit, if there is one.
    pub fn exit(&self) -> Option<Cell> {
        self.exit
    }

    /// The start stays open, whatever the edit does.
    pub(crate) fn edit_grid(&mut self, edit: impl FnOnce(&mut Grid)) {
        edit(&mut self.grid);
        self.grid.set_wall(self.start, false);
    }
}

/// Moves too long to land are kept while there is room, since the grid may yet grow.
fn distinct_moves(
    grid: &Grid,
    moves: impl IntoIterator<Item = Move>,
) -> Result<Vec<Move>, PuzzleError> {
    let mut distinct = Vec::new();
    for offset in moves {
        let full = distinct.len() == limits::MOVES;
        if offset == Move::new(0, 0) || full && !grid.fits(offset) || distinct.contains(&offset) {
            continue;
        }
        if full {
            let useless = distinct.iter().rposition(|&kept| !grid.fits(kept));
            distinct.remove(useless.ok_or(PuzzleError::TooManyMoves)?);
        }
        distinct.push(offset);
    }
    Ok(distinct)
}

impl GridRules for JumpMaze {
    type Step = Move;

    const FACINGS: &'static [Side] = &[Side::Up];

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn start_position(&self) -> Position {
        self.start.into()
    }

    fn goal(&self) -> Option<Cell> {
        self.exit
    }

    fn steps(&self) -> &[Move] {
        &self.moves
    }

    #[inline]
    fn check(&self, position: Position) -> Result<(), Blocked> {
        self.grid.check_standing(position.cell)
    }

    #[inline]
    fn take(&self, from: Position, step: Move) -> Result<Position, Blocked> {
        let to = self.grid.offset(from.cell, step).ok_or(Blocked::Edge)?.into();
        self.check(to).map(|()| to)
    }

    #[inline]
    fn take_back(&self, to: Position, step: Move) -> Option<Position> {
        self.take(to, step.reversed()).ok()
    }
}
