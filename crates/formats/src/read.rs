//! Tells the form of an input from its content, and hands it to that form's reader.

use mazewright_core::{Body, Puzzle};
use serde::Serialize;

use crate::grid_draft::GridDraft;
use crate::map_draft::MapDraft;
use crate::reader::Reader;
use crate::{MAX_INPUT_BYTES, Note, ReadError, ReadOptions, encoding, json, link};

/// What an input was found to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
#[allow(missing_docs, reason = "`name` says it")]
pub enum Form {
    PuzzleFile,
    Link,
    TopCoder,
    SlidingText,
    CharacterGrid,
    Matrix,
    LineDrawing,
    Png,
    MovingAi,
    RoomJson,
    RoomXml,
    Trizbort,
}

impl Form {
    /// What to call it in a sentence.
    pub fn name(self) -> &'static str {
        match self {
            Self::PuzzleFile => "puzzle file",
            Self::Link => "link",
            Self::TopCoder => "TopCoder example",
            Self::SlidingText => "sliding-maze text",
            Self::CharacterGrid => "character grid",
            Self::Matrix => "0/1 matrix",
            Self::LineDrawing => "line-drawn maze",
            Self::Png => "PNG picture",
            Self::MovingAi => "Moving AI map",
            Self::RoomJson => "JSON room map",
            Self::RoomXml => "XML room map",
            Self::Trizbort => "Trizbort map",
        }
    }
}

/// One puzzle of an input.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// The puzzle, with the options applied.
    pub puzzle: Puzzle,
    /// The answer that the input states, as TopCoder's `Returns:` does; -1 is "unsolvable".
    pub expected: Option<i64>,
}

impl From<Puzzle> for Entry {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, expected: None }
    }
}

/// All that an input holds.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzles, in order. There is at least one.
    pub entries: Vec<Entry>,
    /// What the input was found to be.
    pub form: Form,
    /// What was assumed or left out.
    pub notes: Vec<Note>,
    /// Whether a link is for editing or for playing.
    pub mode: Option<link::Mode>,
}

/// Reads a file, pasted text or a link, in any [`Form`].
///
/// # Errors
/// If the input is no puzzle, is past a limit, or can be read in more than one way. In the last
/// case the error lists the choices.
pub fn read(input: &[u8], options: &ReadOptions) -> Result<Reading, ReadError> {
    if input.len() > MAX_INPUT_BYTES {
        return Err(ReadError::too_large("The input"));
    }
    let decoded = encoding::decode(input)?;
    let mut reader = Reader::new(&decoded.text, options);
    if let Some(encoding) = decoded.guessed {
        reader.note(&format!("The text is not UTF-8, so it is read as {encoding}."));
    }
    let mut mode = None;
    let (form, entries) = if reader.text.trim().is_empty() {
        return Err(ReadError::new("The input is empty."));
    } else if let Some(at) = json::find(reader.text) {
        json::read(&mut reader, at)?
    } else if link::is_in(reader.text) {
        let (puzzle, link_mode) = link::decode(reader.text)?;
        mode = Some(link_mode);
        (Form::Link, vec![with_options(&mut reader, puzzle)?.into()])
    } else {
        return Err(ReadError::new("This is no maze in a form that Mazewright knows."));
    };
    Ok(Reading { entries, form, notes: reader.into_notes(), mode })
}

fn with_options(reader: &mut Reader, puzzle: Puzzle) -> Result<Puzzle, ReadError> {
    if *reader.options == ReadOptions::default() {
        return Ok(puzzle);
    }
    let changed = match puzzle.body() {
        Body::Jump(maze) => GridDraft::from(maze).finish(reader),
        Body::Sliding(maze) => GridDraft::from(maze).finish(reader),
        Body::Rooms(map) => MapDraft::from(map).finish(reader),
    };
    Ok(changed?.with_title(puzzle.title()))
}
