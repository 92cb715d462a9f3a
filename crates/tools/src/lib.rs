//! Internal to Mazewright: the tools that tell a maker about a puzzle, or make one. No stable API.
//!
//! Each tool is a resumable job: `new`, then `step` until it is done or the caller has waited long
//! enough, with the result so far at hand.
#![allow(clippy::missing_errors_doc, reason = "each error is a sentence for the user")]

mod chambers;
mod error;
mod explain;
mod generate;
mod harden;
mod move_table;
mod repair;
mod walls;
mod what_if;

pub use error::ToolError;
pub use explain::{
    Difficulty, Explainer, Explanation, Finding, Impasse, MOST_SOLUTIONS, RoomFinding,
};
pub use generate::{GenerateOptions, Generator};
pub use harden::{Aim, Figures, HardenOptions, Hardener};
pub use repair::{Change, Repair, Repairer, Verdict};
pub use what_if::{Effect, WhatIf};
