use ref_cast::{RefCastCustom, ref_cast_custom};

use super::cells::Grid;
use super::player::Player;
use super::puzzle::GridPuzzle;
use crate::{Cell, Move, PuzzleError};

/// A grid, a start on an open cell, a list of moves, and perhaps an exit.
///
/// A move is legal when it lands on an open cell; what it passes over does not matter. Without an
/// exit or an object to collect, the exit goes wherever is worst for the jumper.
#[derive(Clone, Debug, PartialEq, Eq, RefCastCustom)]
#[repr(transparent)]
pub struct JumpMaze(pub(crate) GridPuzzle);

impl JumpMaze {
    /// A maze without an exit. Repeated moves and `0,0` change nothing and are dropped.
    ///
    /// # Errors
    /// If the start is on a wall or a gate, the things are past a limit, or more than [`limits::MOVES`](crate::limits::MOVES) moves can land.
    pub fn new(
        grid: Grid,
        start: Cell,
        moves: impl IntoIterator<Item = Move>,
    ) -> Result<Self, PuzzleError> {
        let player = Player::Jumper(moves.into_iter().collect());
        GridPuzzle::new(grid, start, None, player).checked().map(Self)
    }

    /// The same maze with this exit, or with none. An exit on a wall makes it unsolvable.
    ///
    /// # Errors
    /// If the exit is outside the grid.
    pub fn with_exit(mut self, exit: Option<Cell>) -> Result<Self, PuzzleError> {
        self.0.exit = exit;
        self.0.checked().map(Self)
    }

    /// The same maze with these objects to collect; `None` is every object that no gate asks for.
    ///
    /// # Errors
    /// If more cells hold one than the limit allows.
    pub fn with_collect(self, collect: Option<Vec<String>>) -> Result<Self, PuzzleError> {
        GridPuzzle { collect, ..self.0 }.checked().map(Self)
    }

    /// The names of the objects to collect, if they were given.
    pub fn collect(&self) -> Option<&[String]> {
        self.0.collect.as_deref()
    }

    /// The walls, open cells and things.
    pub fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// Where the jumper begins.
    pub fn start(&self) -> Cell {
        self.0.start
    }

    /// The distinct moves, in the order given.
    pub fn moves(&self) -> &[Move] {
        if let Player::Jumper(moves) = &self.0.player { moves } else { &[] }
    }

    /// The chosen exit, if there is one.
    pub fn exit(&self) -> Option<Cell> {
        self.0.exit
    }

    #[ref_cast_custom]
    pub(crate) fn of(maze: &GridPuzzle) -> &Self;
}
