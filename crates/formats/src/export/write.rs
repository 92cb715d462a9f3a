//! Writes a puzzle in a format, and says what the format could not hold.

use std::fmt;

use mazewright_core::Puzzle;
use serde::{Deserialize, Serialize};

use super::{png, text, topcoder};
use crate::native::file;

/// What [`write()`] can write, and [`read`](crate::read) reads back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Format {
    /// The puzzle file, which holds everything.
    Json,
    /// A character grid for a jump maze, and sliding-maze text for a sliding maze.
    Text,
    /// The five values of a TopCoder example, for a jump maze.
    TopCoder,
    /// A PNG of one pixel a cell, for either grid.
    Bitmap,
}

/// A puzzle in some format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Written {
    /// The file. All but a bitmap are UTF-8.
    pub bytes: Vec<u8>,
    /// A sentence for each part of the puzzle that the format cannot hold.
    pub losses: Vec<String>,
}

/// Why a puzzle cannot be written in a format.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct WriteError {
    /// A sentence that names the cause.
    pub message: String,
}

impl WriteError {
    pub(crate) fn new(message: &str) -> Self {
        Self { message: crate::printable(message).into_owned() }
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for WriteError {}

/// Writes the puzzle.
///
/// # Errors
/// If the format is not for this kind of puzzle.
pub fn write(puzzle: &Puzzle, format: Format) -> Result<Written, WriteError> {
    let mut losses = Vec::new();
    let bytes = match (format, puzzle.as_jump(), puzzle.as_sliding()) {
        (Format::Json, ..) => return Ok(Written { bytes: file::write(puzzle).into(), losses }),
        (Format::Text, Some(maze), _) => text::jump(maze, &mut losses).into(),
        (Format::Text, _, Some(maze)) => text::sliding(maze, &mut losses).into(),
        (Format::TopCoder, Some(maze), _) => topcoder::write(maze, &mut losses).into(),
        (Format::TopCoder, ..) => {
            return Err(WriteError::new("A TopCoder example holds only a jump maze."));
        }
        (Format::Bitmap, Some(maze), _) => {
            losses.push("A bitmap holds only the walls: no start, exit or moves.".into());
            png::write(maze.grid()).map_err(|error| WriteError::new(&error.to_string()))?
        }
        (Format::Bitmap, _, Some(maze)) => {
            losses.push("A bitmap holds only the walls: no start, exit or obstacles.".into());
            png::write(maze.grid()).map_err(|error| WriteError::new(&error.to_string()))?
        }
        (Format::Text | Format::Bitmap, None, None) => {
            return Err(WriteError::new("That format holds only grids. Write a room map as JSON."));
        }
    };
    if !puzzle.title().is_empty() {
        losses.push("The title is left out.".into());
    }
    if puzzle.grid().is_some_and(|grid| !grid.pinned().is_empty()) {
        losses.push("Which cells are pinned is left out.".into());
    }
    Ok(Written { bytes, losses })
}
