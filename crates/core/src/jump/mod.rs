//! The jump maze: a grid, a start, and any list of moves.

mod maze;
#[doc(hidden)]
pub mod moves;
mod solution;

pub use maze::JumpMaze;
pub use solution::JumpSolution;
