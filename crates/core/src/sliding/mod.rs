//! The sliding maze: the player carries obstacles that turn around it.

mod action;
mod maze;
mod solution;

pub use action::Action;
pub use maze::SlidingMaze;
pub use solution::SlidingSolution;
