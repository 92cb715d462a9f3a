//! Every documented item of `mazewright-formats` 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};

use mazewright_core::{Action, Cell, Kind, Puzzle, PuzzleError, Solution};
use mazewright_formats::link::Mode;
use mazewright_formats::{
    Choice, Entry, Form, Format, Level, Location, MAX_INPUT_BYTES, MAX_NESTING, Note, ReadError,
    ReadOptions, Reading, Report, ReportId, ReportStop, WriteError, Written, commands, link, read,
    write,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::AutoTraits;

const _: fn(&Puzzle, Mode) -> String = link::encode;
const _: fn(&str) -> Result<(Puzzle, Mode), ReadError> = link::decode;
const _: fn(&Puzzle, &Solution) -> Result<String, WriteError> = commands;
const _: fn(&[u8], &ReadOptions) -> Result<Reading, ReadError> = read;
const _: fn(&Puzzle, Format) -> Result<Written, WriteError> = write;
const _: usize = MAX_INPUT_BYTES;
const _: usize = MAX_NESTING;

implements! {
    Mode: Clone + Copy + Debug + Default + DeserializeOwned + Eq + PartialEq + Serialize +
        AutoTraits
}
numbered!(Mode: Edit, Play);

const fn mode_name(this: Mode) -> &'static str {
    Mode::name(this)
}

implements!(Choice: Clone + Debug + Eq + PartialEq + Serialize + AutoTraits);
has_at_least!(Choice { label: String, options: ReadOptions, flag: String });

implements!(Level: Clone + Copy + Debug + Eq + PartialEq + Serialize + AutoTraits);
numbered!(Level: Note, Warning);

implements!(Location: Clone + Debug + Eq + PartialEq + Serialize + AutoTraits);
has_at_least!(Location { line: u32, column: u32, excerpt: String, caret: u32 });

implements!(Note: Clone + Debug + Eq + PartialEq + Serialize + AutoTraits);
has_at_least!(Note {
    level: Level,
    message: String,
    location: Option<Location>,
});

implements! {
    ReadError: Clone + Debug + Display + Eq + Error + From<PuzzleError> + PartialEq + Serialize +
        AutoTraits
}
has_at_least!(ReadError {
    message: String,
    location: Option<Location>,
    choices: Vec<Choice>,
});

implements! {
    ReadOptions: Clone + Debug + Default + DeserializeOwned + Eq + PartialEq + Serialize +
        AutoTraits
}
has_at_least!(ReadOptions {
    kind: Option<String>,
    start: Option<String>,
    exit: Option<String>,
    moves: Option<String>,
    obstacles: Option<String>,
    facing: Option<String>,
    collect: Option<Vec<String>>,
    finish: Option<String>,
    scenario: Option<String>,
    wall: Option<String>,
    margins: Option<String>,
});

implements!(Entry: Clone + Debug + From<Puzzle> + PartialEq + AutoTraits);
has_at_least!(Entry {
    puzzle: Puzzle,
    expected: Option<i64>,
});

implements!(Form: Clone + Copy + Debug + Eq + PartialEq + Serialize + AutoTraits);
numbered! {
    Form: PuzzleFile, Link, TopCoder, SlidingText, CharacterGrid, Matrix, LineDrawing, Png,
        MovingAi, RoomJson, RoomXml, Trizbort
}
const _: fn(Form) -> &'static str = Form::name;

implements!(Reading: Clone + Debug + PartialEq + AutoTraits);
has_at_least!(Reading {
    entries: Vec<Entry>,
    form: Form,
    notes: Vec<Note>,
    mode: Option<Mode>,
});

implements!(Report: Clone + Debug + Eq + PartialEq + Serialize + AutoTraits);
has_at_least!(Report {
    kind: Kind,
    solvable: Option<bool>,
    steps: Option<u32>,
    reason: Option<String>,
    answer: Option<i32>,
    path: Option<Vec<Cell>>,
    reachable: Option<u32>,
    unreachable: Option<u32>,
    actions: Option<Vec<Action>>,
    route: Option<Vec<ReportStop>>,
    proved: Option<bool>,
    lower_bound: Option<u32>,
});
const _: fn(&Puzzle, &Solution) -> Report = Report::new;

implements!(ReportId: Clone + Debug + Eq + PartialEq + Serialize + AutoTraits);
const _: fn(i64) -> ReportId = ReportId::Number;
const _: fn(String) -> ReportId = ReportId::Text;

implements!(ReportStop: Clone + Debug + Eq + PartialEq + Serialize + AutoTraits);
has_at_least!(ReportStop {
    id: ReportId,
    name: String,
    collected: Vec<String>,
});

implements! {
    Format: Clone + Copy + Debug + DeserializeOwned + Eq + PartialEq + Serialize + AutoTraits
}
numbered!(Format: Json, Text, TopCoder, Bitmap);

implements!(WriteError: Clone + Debug + Display + Eq + Error + PartialEq + AutoTraits);
has_at_least!(WriteError { message: String });

implements!(Written: Clone + Debug + Eq + PartialEq + AutoTraits);
has_at_least!(Written {
    bytes: Vec<u8>,
    losses: Vec<String>,
});
