//! Tells the form of an input from its content, and hands it to that form's reader.

use mazewright_core::words::grouped;
use mazewright_core::{Body, Puzzle};
use serde::Serialize;

use crate::grid_draft::GridDraft;
use crate::map_draft::MapDraft;
use crate::reader::Reader;
use crate::{MAX_INPUT_BYTES, Note, ReadError, ReadOptions};
use crate::{bitmap, encoding, json, link, moving_ai, text, topcoder, xml};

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

impl Entry {
    /// A tiny puzzle takes far more memory than text, so their number has a limit of its own.
    pub(crate) fn add_to(self, entries: &mut Vec<Self>) -> Result<(), ReadError> {
        const MOST: usize = 100_000;
        if entries.len() == MOST {
            return Err(ReadError::new(&format!(
                "The input holds more puzzles than the limit of {}.",
                grouped(MOST)
            )));
        }
        entries.push(self);
        Ok(())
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
    if input.starts_with(bitmap::SIGNATURE) {
        let mut reader = Reader::new("", options);
        let entries = vec![bitmap::read(&mut reader, input)?.into()];
        return Ok(Reading { entries, form: Form::Png, notes: reader.into_notes(), mode: None });
    }
    let decoded = encoding::decode(input)?;
    let mut reader = Reader::new(&decoded.text, options);
    if let Some(encoding) = decoded.guessed {
        if let Some((declared, at)) = encoding::declared_otherwise(&decoded.text) {
            let name = crate::message::quoted(declared);
            reader.warn(at, &format!("The encoding {name} is not known here, so some letters may be wrong. Save the file as UTF-8."));
        }
        reader.note(&format!("The text is not UTF-8, so it is read as {encoding}."));
    }
    let mut mode = None;
    let (form, entries) = read_text(&mut reader, &mut mode)?;
    Ok(Reading { entries, form, notes: reader.into_notes(), mode })
}

/// Tries the forms from those with the surest signs to plain drawings, which have none.
fn read_text(
    reader: &mut Reader,
    mode: &mut Option<link::Mode>,
) -> Result<(Form, Vec<Entry>), ReadError> {
    let text = reader.text;
    if text.trim_start().is_empty() {
        return Err(ReadError::new("The input is empty."));
    }
    let (json, xml) = (json::find(text), xml::find(text));
    let (form, puzzle) = if let Some(at) = xml.filter(|&xml| json.is_none_or(|json| xml < json)) {
        xml::read(reader, at)?
    } else if let Some(at) = json {
        return json::read(reader, at);
    } else if link::is_in(text) {
        let mut entries = Vec::new();
        for decoded in link::decode_all(text) {
            let (puzzle, link_mode) = decoded?;
            mode.get_or_insert(link_mode);
            Entry::from(with_options(reader, puzzle)?).add_to(&mut entries)?;
        }
        return Ok((Form::Link, entries));
    } else if let Some(header) = moving_ai::Header::find(text) {
        (Form::MovingAi, moving_ai::read(reader, &header)?)
    } else {
        let examples = topcoder::read(reader)?;
        if !examples.is_empty() {
            return Ok((Form::TopCoder, examples));
        }
        text::read(reader)?
    };
    Ok((form, vec![puzzle.into()]))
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
