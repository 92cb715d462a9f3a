//! Rules and solvers for three puzzles: the [jump maze](JumpMaze), the
//! [sliding maze](SlidingMaze) and the [room map](RoomMap).
//!
//! A [`Puzzle`] is valid by construction. [`Puzzle::solve`] answers it in one go, and a [`Solver`]
//! does so in slices, for callers that own a clock. Nothing here does any I/O.
//!
//! ```
//! use mazewright_core::{Cell, Grid, JumpMaze, Move, Puzzle};
//!
//! let grid = Grid::from_rows(&["..#", "...", "#.."])?;
//! let maze = JumpMaze::new(grid, Cell::new(0, 0), Move::WALK)?;
//! assert_eq!(Puzzle::from(maze).solve().steps(), Some(4));
//! # Ok::<(), mazewright_core::PuzzleError>(())
//! ```
//!
//! What these docs show is stable. Items hidden from them serve Mazewright's other crates, and may
//! change in any release.
#![deny(missing_docs)]

mod cell_set;
mod classic;
mod effort;
mod error;
mod flood;
mod geometry;
mod grid;
mod jump;
pub mod limits;
mod puzzle;
mod rooms;
mod sliding;
mod solve;

#[doc(hidden)]
pub mod analysis;
#[doc(hidden)]
pub mod design;
#[doc(hidden)]
pub mod random;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod search;
#[doc(hidden)]
pub mod words;

pub use classic::{longest_path, sliding_maze};
pub use error::PuzzleError;
pub use geometry::{Cell, Move, Side};
pub use grid::Grid;
pub use jump::{JumpMaze, JumpSolution};
pub use puzzle::{Kind, Puzzle};
pub use rooms::{Direction, Door, Place, Quest, Room, RoomId, RoomMap, RoomSolution, Stop};
pub use sliding::{Action, SlidingMaze, SlidingSolution};
pub use solve::{Progress, Solution, Solver};

#[doc(hidden)]
pub use {
    cell_set::CellSet, jump::moves, puzzle::Body, rooms::Blame, rooms::Wanted, solve::Answer,
};
