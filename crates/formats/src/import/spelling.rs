//! The many ways to spell a key, a direction or an id.

use mazewright_core::effort::unpaused;
use mazewright_core::names::Speller;
use mazewright_core::{Direction, RoomId};

/// A key without its letter case and word breaks, so that `start_room` is `startRoom`.
pub(crate) fn plain_key(key: &str) -> String {
    let letters = key.chars().filter(|symbol| !matches!(symbol, '_' | '-' | ' '));
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// The direction that a [`plain_key`] spells or abbreviates.
pub(crate) fn direction(key: &str) -> Option<Direction> {
    Direction::ALL.iter().copied().find(|door| door.name() == key || door.abbreviation() == key)
}

/// The directions that a key could be a misspelling of.
pub(crate) fn similar_directions(key: &str) -> Vec<&'static str> {
    let names = Direction::ALL.iter().map(|door| door.name()).collect();
    let mut near = unpaused(async |meter| {
        Speller::new(names, meter).await.candidates(&plain_key(key), meter).await
    });
    let fewest = near.iter().map(|it| it.edits).min();
    near.retain(|it| Some(it.edits) == fewest && it.edits <= (it.name.len() - 1) / 2);
    near.iter().map(|it| it.name).collect()
}

/// XML has only text, so an id that is spelt like a number is one.
pub(crate) fn room_id(text: &str) -> RoomId {
    let text = text.trim();
    let number = text.parse::<i64>().ok().filter(|number| number.to_string() == text);
    number.map_or_else(|| text.into(), RoomId::from)
}
