//! What every reader works with: the text, the user's options, and the notes so far.

use mazewright_core::words::counted;

use crate::{Level, Location, Note, ReadError, ReadOptions, printable};

/// Finding a note's line takes a pass over the text, so a cap keeps reading linear.
const MOST_NOTES: usize = 30;

pub(crate) struct Reader<'a> {
    pub text: &'a str,
    pub options: &'a ReadOptions,
    notes: Vec<Note>,
    warnings_left_out: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, options: &'a ReadOptions) -> Self {
        Self { text, options, notes: Vec::new(), warnings_left_out: 0 }
    }

    /// An error at a byte offset of the text.
    pub fn error(&self, at: usize, message: &str) -> ReadError {
        ReadError::new(message).at(self.text, at)
    }

    /// Points an error at an offset, if the value to blame came from the text.
    pub fn blame(&self, at: Option<usize>, error: impl Into<ReadError>) -> ReadError {
        match at {
            Some(at) => error.into().at(self.text, at),
            None => error.into(),
        }
    }

    /// Says what was assumed.
    pub fn note(&mut self, message: &str) {
        self.add(Level::Note, None, message);
    }

    /// Says what was left out.
    pub fn warn(&mut self, at: impl Into<Option<usize>>, message: &str) {
        if self.notes.len() < MOST_NOTES {
            self.add(Level::Warning, at.into(), message);
        } else {
            self.warnings_left_out += 1;
        }
    }

    /// Warns of each option that is set, though it means nothing for this kind of puzzle.
    pub fn warn_of_unused(&mut self, kind: &str, options: &[(&str, bool)]) {
        for (name, _) in options.iter().filter(|(_, is_set)| *is_set) {
            let message = format!("The {name} option does not apply to a {kind}, and is ignored.");
            self.add(Level::Warning, None, &message);
        }
    }

    pub fn into_notes(mut self) -> Vec<Note> {
        if self.warnings_left_out > 0 {
            let more = counted(self.warnings_left_out, "more warning");
            self.add(Level::Warning, None, &format!("{more} not shown."));
        }
        self.notes
    }

    fn add(&mut self, level: Level, at: Option<usize>, message: &str) {
        let message = printable(message).into_owned();
        let is_news = at.is_some() || self.notes.iter().all(|note| note.message != message);
        if is_news && (level == Level::Warning || self.notes.len() < 2 * MOST_NOTES) {
            let location = at.map(|at| Location::of(self.text, at));
            self.notes.push(Note { level, message, location });
        }
    }
}
