//! Internal: tools that tell a maker about a puzzle: [`Explainer`], [`Repairer`] and [`WhatIf`].
//!
//! Each is a resumable job: `new`, then `step` until it is done, with the result so far at hand.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "internal")]

pub(crate) mod board;
mod difficulty;
mod error;
mod explain;
mod impasse;
pub(crate) mod job;
mod move_cause;
pub(crate) mod repair;
mod rooms;
pub(crate) mod wave;
mod what_if;

pub use difficulty::{Difficulty, MOST_SOLUTIONS};
pub use error::ToolError;
pub use explain::{Explainer, Explanation, Finding, RoomFinding};
pub use impasse::Impasse;
pub use repair::{Change, Repair, Repairer, Verdict};
pub use what_if::{Outcome, WhatIf};
