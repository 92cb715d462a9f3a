//! JSON: our puzzle file, and the room maps that people write for the route puzzle.

mod fields;
mod grid;
mod rooms;
mod syntax;
mod write;

use fields::Fields;
use mazewright_core::{Kind, Puzzle};
use syntax::{Member, Value};
pub(crate) use write::write;

use crate::map_draft::plain_key;
use crate::options::parse_kind;

use crate::reader::Reader;
use crate::{Entry, Form, ReadError};

const VERSION: i64 = 1;

/// Where the JSON begins, if the text holds an object or a list of them. A title, a code fence or
/// `const map =` may come first, but then the object must have a key of ours: it could also be a
/// dictionary in a program that holds a maze.
pub(crate) fn find(text: &str) -> Option<usize> {
    const OURS: [&str; 8] = ["version", "kind", "grid", "maze", "matrix", "map", "rooms", "id"];
    let first = syntax::skip_space(text, 0);
    let is_ours = |member: Member| OURS.contains(&&*plain_key(&member.key));
    let openings = memchr::memchr2_iter(b'{', b'[', &text.as_bytes()[first..]).take(8);
    openings.map(|at| first + at).find(|&at| {
        Value::object_at(text, at)
            .is_some_and(|object| at == first || object.members().any(is_ours))
    })
}

/// Reads the puzzle at `at`, and any that follow it.
pub(crate) fn read(reader: &mut Reader, mut at: usize) -> Result<(Form, Vec<Entry>), ReadError> {
    let text = reader.text;
    let mut entries = Vec::new();
    loop {
        let (value, end) = Value::parse(text, at)?;
        let form = read_value(reader, value, &mut entries)?;
        at = syntax::skip_space(text, end);
        if Value::object_at(text, at).is_some() {
            continue;
        }
        // These mean that a bracket closed too early, and part of the puzzle lies outside.
        if text[at..].starts_with([',', '"', '}', ']', '{', '[', ':']) {
            return Err(reader.error(at, "The JSON has ended before this. Check its brackets."));
        }
        if text[at..].contains(char::is_alphanumeric) {
            reader.warn(at, "The text after the JSON is ignored.");
        }
        return Ok((form, entries));
    }
}

fn read_value(
    reader: &mut Reader,
    value: Value,
    entries: &mut Vec<Entry>,
) -> Result<Form, ReadError> {
    let is_puzzle = |item: Value| {
        item.members().any(|member| matches!(&*member.key, "rooms" | "grid" | "kind"))
    };
    let mut form = Form::RoomJson;
    if value.is_object() {
        let puzzle;
        (form, puzzle) = read_puzzle(reader, value)?;
        Entry::from(puzzle).add_to(entries)?;
    } else if value.items().next().is_some_and(is_puzzle) {
        for item in value.items() {
            form = read_value(reader, item, entries)?;
        }
    } else {
        Entry::from(rooms::read(reader, value, &mut Fields::default())?).add_to(entries)?;
    }
    Ok(form)
}

fn read_puzzle(reader: &mut Reader, object: Value) -> Result<(Form, Puzzle), ReadError> {
    let mut fields = Fields::default();
    fields.add(object)?;
    while let Some(wrapper) = fields.take_wrapper() {
        fields.add(wrapper)?;
    }
    let version = fields.take(&["version"])?;
    version.map(check_version).transpose()?;
    let kind =
        fields.take(&["kind"])?.map(|kind| kind.parsed("The kind", parse_kind)).transpose()?;
    let title = fields.take(&["title"])?.map(|title| title.text("The title")).transpose()?;
    fields.take(&["$schema"])?;

    let rooms =
        if kind.is_none_or(|kind| kind == Kind::Rooms) { fields.take(&["rooms"])? } else { None };
    let content =
        if rooms.is_some() { rooms } else { fields.take(&["grid", "maze", "matrix", "map"])? };
    let lists_rooms =
        |list: &Value| rooms.is_some() || list.items().next().is_some_and(Value::is_object);
    let (form, puzzle) = if let Some(rooms) = content.filter(lists_rooms) {
        let form = if version.is_some() { Form::PuzzleFile } else { Form::RoomJson };
        (form, rooms::read(reader, rooms, &mut fields)?)
    } else if let Some(rows) = content {
        (Form::PuzzleFile, grid::read(reader, rows, kind, &mut fields)?)
    } else {
        return Err(object.error(match kind {
            None => "This JSON has no \"grid\" and no \"rooms\", so it is no puzzle.",
            Some(Kind::Rooms) => "A room map needs its \"rooms\".",
            Some(_) => "A maze needs its \"grid\".",
        }));
    };
    fields.warn_of_the_rest(reader, puzzle.kind());
    Ok((form, puzzle.with_title(title.unwrap_or_default())))
}

fn check_version(version: Value) -> Result<(), ReadError> {
    let number = version.number("The version")?;
    if number > VERSION as f64 {
        let found = version.text("The version")?;
        return Err(version.error(&format!(
            "This file is of version {found}, and needs a newer Mazewright. This one reads version {VERSION}."
        )));
    }
    if number < 1.0 { Err(version.error("Versions count from 1.")) } else { Ok(()) }
}
