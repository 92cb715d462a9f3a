//! What a character can stand for, and the words for that.

use mazewright_core::{Lock, Thing};

use crate::ReadError;
use crate::message::quoted;
use crate::typed::{expected, side_named, whole_number};

#[derive(Clone, PartialEq, Eq)]
pub(crate) enum Meaning {
    Wall,
    Open,
    Start,
    Exit,
    /// One of the two cells that have this character.
    Portal,
    /// Any other thing.
    Thing(Thing),
}

/// A word such as `ice`, or a word and its value, as in `needs:Red key`.
pub(crate) fn parse_meaning(text: &str) -> Result<Meaning, ReadError> {
    let (word, value) = text.split_once(':').map_or((text, ""), |(word, it)| (word, it.trim()));
    let word = word.trim().to_ascii_lowercase();
    Ok(match (word.as_str(), value) {
        ("wall", "") => Meaning::Wall,
        ("open", "") => Meaning::Open,
        ("start", "") => Meaning::Start,
        ("exit", "") => Meaning::Exit,
        ("portal", "") => Meaning::Portal,
        ("ice", "") => Meaning::Thing(Thing::Ice),
        ("object" | "needs" | "spends", "") => {
            return Err(ReadError::new(&format!("\"{word}\" lacks a name, as in \"{word}:Key\".")));
        }
        ("object", name) => Meaning::Thing(Thing::Object(name.into())),
        ("needs", name) => Meaning::Thing(Thing::Gate(Lock::needing([name]))),
        ("spends", name) => Meaning::Thing(Thing::Gate(Lock::spending(name))),
        ("arrow", side) => Meaning::Thing(parse_arrow(side)?),
        ("number", times) => Meaning::Thing(parse_number(times)?),
        _ => {
            return Err(ReadError::new(&format!(
                "{} is no thing that Mazewright knows. A character can be wall, open, start, exit, ice, portal, object, needs, spends, arrow or number.",
                quoted(text)
            )));
        }
    })
}

pub(crate) fn parse_arrow(text: &str) -> Result<Thing, ReadError> {
    let side = side_named(text).map(Thing::Arrow);
    side.ok_or_else(|| expected("An arrow points up, right, down or left", text))
}

pub(crate) fn parse_number(text: &str) -> Result<Thing, ReadError> {
    let times = whole_number(text).filter(|&times| times > 0);
    let number = times.map(|times| Thing::Number(times.try_into().unwrap_or(u32::MAX)));
    number.ok_or_else(|| expected("A cell's number is a whole number from 1 on", text))
}
