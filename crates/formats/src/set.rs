//! Internal: a titled, ordered list of puzzles of any kinds.
#![allow(missing_docs, reason = "internal")]

use mazewright_core::words::grouped;
use mazewright_core::{Puzzle, limits};
use serde::{Deserialize, Serialize};

use crate::ReadError;

/// What a set says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Heading {
    pub title: String,
    pub author: String,
    pub note: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Set {
    pub heading: Heading,
    pub puzzles: Vec<Puzzle>,
}

/// Its name in files and links, where a puzzle has its kind.
pub(crate) const KIND: &str = "set";

pub(crate) fn check_count(count: usize) -> Result<(), ReadError> {
    if (1..=limits::SET_PUZZLES).contains(&count) {
        return Ok(());
    }
    let (most, count) = (grouped(limits::SET_PUZZLES), grouped(count));
    Err(ReadError::new(&format!("A set holds 1 to {most} puzzles, and this one has {count}.")))
}

/// Says which puzzle of a set is at fault.
pub(crate) fn in_puzzle(index: usize, mut error: ReadError) -> ReadError {
    error.message = format!("Puzzle {} of the set: {}", index + 1, error.message);
    error
}
