//! The lines of a text, each with its offset.

use std::ops::Range;

/// The lines in a range. A final line break opens no further line.
pub(crate) fn lines(
    text: &str,
    range: Range<usize>,
) -> impl Iterator<Item = (&str, usize)> + Clone {
    let (text, mut at) = (&text[..range.end], range.start);
    std::iter::from_fn(move || {
        let rest = text.get(at..).filter(|rest| !rest.is_empty())?;
        let line = &rest[..memchr::memchr(b'\n', rest.as_bytes()).unwrap_or(rest.len())];
        at += line.len() + 1;
        Some((line, at - line.len() - 1))
    })
}

/// The lines in a range that are not blank.
pub(crate) fn filled_lines(text: &str, range: Range<usize>) -> impl Iterator<Item = (&str, usize)> {
    lines(text, range).filter(|(line, _)| !line.trim_start().is_empty())
}

/// The lines above a place, nearest first. `start` begins a line.
pub(super) fn lines_above(text: &str, mut start: usize) -> impl Iterator<Item = (&str, usize)> {
    std::iter::from_fn(move || {
        let before = text[..start].strip_suffix('\n')?;
        start = before.rfind('\n').map_or(0, |at| at + 1);
        Some((&before[start..], start))
    })
}

/// The lines below the one that holds a place.
pub(super) fn lines_below(text: &str, within: usize) -> impl Iterator<Item = (&str, usize)> {
    lines(text, within..text.len()).skip(1)
}
