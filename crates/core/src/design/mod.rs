//! Internal: tools that make puzzles: [`Hardener`] and [`Generator`].
//!
//! Each is a resumable job that always has a best puzzle so far. Neither knows how long it will be
//! given, so the caller stops it.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "internal")]

mod branches;
mod flips;
mod generate;
mod harden;
mod house;
mod lattice;
mod patch;
mod reroute;
mod stretch;
mod workbench;

pub use generate::{GenerateOptions, Generator};
pub use harden::{HardenOptions, Hardener};
pub use workbench::{Aim, Figures};
