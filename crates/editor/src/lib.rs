//! Internal to Mazewright: editing, playing and drawing puzzles. Nothing here is a stable API.
//!
//! An [`Editor`](editor::Editor) is everything on the page's thread: the puzzle, its history,
//! the camera and the game. A [`SolveSession`](solving::SolveSession) is everything in the worker: the solver and
//! the analyses. Neither knows the browser.
#![allow(clippy::missing_errors_doc, reason = "an error here is a sentence for the user")]

pub mod camera;
pub mod edit;
pub mod editor;
mod floor_plan;
mod history;
pub mod layout;
mod on_board;
pub mod picture;
pub mod plane;
pub mod play;
pub mod solving;

pub use picture::svg;
pub use play::{Judgement, judge};
