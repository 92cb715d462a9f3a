//! The many ways to spell a key, a direction or an id.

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

/// The letters to add, drop, change or swap to turn a key into a name, if they are at most `most`.
fn edits(key: &str, name: &str, most: usize) -> Option<usize> {
    let is_near = key.len().abs_diff(name.len()) <= most;
    is_near.then(|| strsim::osa_distance(key, name)).filter(|&edits| edits <= most)
}

/// Whether a [`plain_key`] is one of these names, or one slip away from it.
pub(crate) fn resembles(key: &str, names: &[&str]) -> bool {
    names.iter().any(|name| edits(key, name, 1).is_some())
}

/// The directions that a [`plain_key`] could be a misspelling of.
pub(crate) fn similar_directions(key: &str) -> Vec<&'static str> {
    let names = Direction::ALL.iter().map(|door| door.name());
    let near: Vec<_> =
        names.filter_map(|name| Some((edits(key, name, (name.len() - 1) / 2)?, name))).collect();
    let fewest = near.iter().map(|it| it.0).min();
    near.iter().filter(|it| Some(it.0) == fewest).map(|it| it.1).collect()
}

/// XML has only text, so an id that is spelt like a number is one.
pub(crate) fn room_id(text: &str) -> RoomId {
    let text = text.trim();
    let number = text.parse::<i64>().ok().filter(|number| number.to_string() == text);
    number.map_or_else(|| text.into(), RoomId::from)
}
