//! Finds the lines that hold the grid, among titles, prose and code.

use std::ops::Range;

use super::lines::{filled_lines, lines};
use super::lists::{self, Literal, ask_of_another_grid};
use super::rows::{Row, Rows};
use super::symbols::{
    OF_ROWS, TELLING_CHARS, could_be_row, has_word, is_filler, is_of_rows, is_prose,
};
use super::{borders, gutter, scan};
use crate::ReadError;
use crate::import::reader::Reader;

/// How much the text around the rows says about where the grid ends.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Frame {
    /// Each row has its own quotes or brackets.
    List,
    /// Separators stand between the cells.
    Table,
    /// Triple quotes hold the rows, and the closing ones are indented by this many bytes.
    Quoted { indent: usize },
    /// Nothing: blank lines and indentation may or may not belong to the grid.
    Bare,
}

pub(super) struct GridLines<'a> {
    /// Untrimmed, and with the blank lines among them. A quoted grid has its outer ones too.
    pub rows: Rows<'a>,
    pub frame: Frame,
    /// Where the rows stand in the text.
    pub extent: Range<usize>,
}

impl<'a> GridLines<'a> {
    /// Prefers a list, then triple quotes, then bare lines from the offset `body` on.
    pub fn find(reader: &mut Reader<'a>, body: usize) -> Result<Self, ReadError> {
        let list = lists::find(reader)?;
        if let Some(Literal { rows, extent, .. }) = list.filter(|it| !is_aside(reader, it, body)) {
            return Ok(Self { rows: rows?, frame: Frame::List, extent });
        }
        let (extent, frame) = drawn(reader, body)?;
        let mut rows = Rows::default();
        for (line, at) in lines(reader.text, extent.clone()) {
            rows.push(reader, Row::new(line, at))?;
        }
        Ok(Self { rows: gutter::without_gutter(reader, rows), frame, extent })
    }
}

/// Whether a slight list, such as one of directions, only stands beside a grid that is drawn.
fn is_aside(reader: &Reader, list: &Literal, body: usize) -> bool {
    let without_notes = &mut reader.aside();
    list.is_slight
        && drawn(without_notes, body).is_ok_and(|(extent, _)| {
            (extent.end <= list.extent.start || list.extent.end <= extent.start)
                && reader.text[extent].trim().contains('\n')
        })
}

/// The lines of a grid that is drawn, and not listed.
fn drawn(reader: &mut Reader, body: usize) -> Result<(Range<usize>, Frame), ReadError> {
    quoted(reader)?.map_or_else(|| Ok((bare(reader, body)?, Frame::Bare)), Ok)
}

/// The first text in triple quotes, or in a code fence, that holds no prose.
fn quoted(reader: &mut Reader) -> Result<Option<(Range<usize>, Frame)>, ReadError> {
    let text = reader.text;
    let mut found = None;
    let mut from = 0;
    while let Some(index) = memchr::memchr3(b'"', b'\'', b'`', &text.as_bytes()[from..]) {
        let open = from + index;
        from = open + 1;
        let Some(quotes) =
            ["\"\"\"", "'''", "```"].into_iter().find(|it| text[open..].starts_with(it))
        else {
            continue;
        };
        let Some((inside, _)) = text[open + 3..].split_once(quotes) else { break };
        let (mut start, mut end) = (open + 3, open + 3 + inside.len());
        if let Some((first, _)) = inside.split_once('\n')
            && (quotes == "```" || matches!(first.trim(), "" | "\\"))
        {
            start += first.len() + 1;
        }
        let last = text[start..end].rsplit('\n').next().unwrap_or_default();
        let indent = if last.trim().is_empty() { last.len() } else { 0 };
        end -= indent;
        if start < end && !is_prose(&reader.legend, &text[start..end]) {
            if found.is_some() {
                ask_of_another_grid(reader, open)?;
                break;
            }
            found = Some((start..end, Frame::Quoted { indent }));
        } else if quotes == "```" {
            // The fence holds code, which may hold quotes of its own.
            from = open + 3;
            continue;
        }
        from = open + 6 + inside.len();
    }
    Ok(found)
}

/// Neighbouring lines that look like rows, and the blank lines between them.
#[derive(Clone, Default)]
struct Candidate {
    extent: Range<usize>,
    rows: usize,
    bytes: usize,
    width: usize,
}

fn bare(reader: &mut Reader, body: usize) -> Result<Range<usize>, ReadError> {
    if let Some(extent) = borders::announced(reader.text) {
        return Ok(extent);
    }
    let mut candidates = candidates(reader, body);
    let largest = (0..candidates.len()).rev().max_by_key(|&index| candidates[index].bytes);
    let grid = candidates.remove(largest.ok_or_else(|| unknown(reader))?);
    let text = reader.text;
    // One row of dots or dashes in a long text is punctuation.
    let mut filled = filled_lines(text, 0..text.len());
    if grid.rows == 1 && grid.bytes * 4 < text.len() && filled.nth(4).is_some() {
        return Err(unknown(reader));
    }
    for other in candidates {
        let (above, below) =
            if other.extent.start < grid.extent.start { (&other, &grid) } else { (&grid, &other) };
        if other.width == grid.width {
            let between = text[above.extent.end..below.extent.start].trim_start();
            let message = "This line is no row, but there are rows above and below it. Give one maze at a time, and nothing between its rows.";
            return Err(reader.error(below.extent.start - between.len(), message));
        } else if other.rows > 1 {
            ask_of_another_grid(reader, other.extent.start)?;
        }
    }
    let extent = borders::without_numbers_above(text, grid.extent, grid.rows);
    borders::check_neighbours(reader, &extent)?;
    Ok(borders::with_empty_table_rows(text, extent))
}

fn unknown(reader: &Reader) -> ReadError {
    let message = "This is no maze in a form that Mazewright knows: a puzzle file, a link, a grid of characters or of 0 and 1, a line drawing, a TopCoder example, a PNG, or a map of rooms in JSON or XML.";
    reader.error(reader.text.len() - reader.text.trim_start().len(), message)
}

fn candidates(reader: &Reader, body: usize) -> Vec<Candidate> {
    const MOST_CANDIDATES: usize = 1000;
    let named = &reader.named_symbols();
    let has_letter_cells = reader.legend.symbols().any(char::is_alphabetic);
    let mut is_foreign = [true; 256];
    for &byte in OF_ROWS.iter().chain("█".as_bytes()) {
        is_foreign[usize::from(byte)] = false;
    }
    let mut all = filled_lines(reader.text, body..reader.text.len()).peekable();
    let (mut candidates, mut is_open, mut previous) = (Vec::<Candidate>::new(), false, "");
    while let Some((line, at)) = all.next().filter(|_| candidates.len() < MOST_CANDIDATES) {
        let next = all.peek().map_or("", |(next, _)| next);
        let start = line.trim_start().bytes().take(4 * TELLING_CHARS);
        let is_row = !start.fold(false, |any, byte| any | is_foreign[usize::from(byte)])
            || could_be_row(line, named)
            || are_alike(line, previous)
            || are_alike(line, next);
        let is_row = is_row && !(has_letter_cells && is_remark(line, [previous, next]));
        if is_row && !is_open {
            candidates.push(Candidate { extent: at..at, ..Candidate::default() });
        }
        if let Some(candidate) = candidates.last_mut().filter(|_| is_row) {
            candidate.extent.end = at + line.len();
            candidate.rows += 1;
            candidate.bytes += line.len();
            candidate.width = candidate.width.max(scan::width(line.trim()));
        }
        (is_open, previous) = (is_row, line);
    }
    candidates
}

/// Where letters are cells, words show by not being shaped like the lines beside them.
fn is_remark(line: &str, neighbours: [&str; 2]) -> bool {
    let line = line.trim();
    let differs = |other: &&str| {
        let other = other.trim();
        let is_spaced_alone = line.contains(' ') && !other.contains(' ');
        is_spaced_alone
            || scan::width(line) != scan::width(other) && !line.contains('#')
            || has_word(other) && other.contains(' ')
    };
    let letters = || line.chars().filter(|symbol| symbol.is_alphabetic()).count();
    neighbours != ["", ""]
        && neighbours.iter().all(differs)
        && has_word(line)
        && letters() * 2 > line.split_whitespace().map(scan::width).sum()
}

/// Whether a line as long as its neighbour could be a row: one with a slip, or in another alphabet.
fn are_alike(line: &str, other: &str) -> bool {
    const MOST_SYMBOLS: usize = 7;
    let symbols = |line: &str| {
        let mut distinct = Vec::new();
        for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
            if distinct.len() <= MOST_SYMBOLS && !distinct.contains(&symbol) {
                distinct.push(symbol);
            }
        }
        distinct
    };
    if line.trim_end().chars().count() != other.trim_end().chars().count() {
        return false;
    }
    let (own, others) = (symbols(line), symbols(other));
    let is_shared = own.iter().any(|it| others.contains(it) && !is_filler(*it))
        || own.len() + others.len() <= 3 && !others.iter().any(|&it| is_of_rows(it));
    let is_mostly_cells =
        line.matches(['#', '.', 'X', '0', '1', '█']).count() * 2 > line.chars().count();
    let novel = own.iter().filter(|&&it| !others.contains(&it) && !is_of_rows(it)).count();
    own.len().max(others.len()) <= MOST_SYMBOLS && is_shared && novel <= 2 || is_mostly_cells
}
