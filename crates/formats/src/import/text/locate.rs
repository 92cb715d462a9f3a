//! Finds the lines that hold the grid, among titles, prose and code.

use std::ops::Range;

use super::lines::{filled_lines, lines};
use super::lists::{self, ANOTHER_GRID};
use super::rows::{Row, Rows};
use super::symbols::{BLOCKS, OF_ROWS, cell_symbol, has_word, is_filler, is_of_rows};
use super::{borders, gutter, scan};
use crate::ReadError;
use crate::import::reader::Reader;

/// The start of a long line is enough to tell whether it is a row.
const TELLING_CHARS: usize = 100;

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
    pub fn find(reader: &mut Reader<'a>) -> Result<Self, ReadError> {
        let (extent, frame) = match lists::find(reader)? {
            None => drawn(reader)?,
            Some(list) => {
                let is_elsewhere = |(extent, _): &(Range<usize>, Frame)| {
                    (extent.end <= list.extent.start || list.extent.end <= extent.start)
                        && reader.text[extent.clone()].trim().contains('\n')
                };
                let quiet = &mut Reader::new(reader.text, reader.options);
                if !list.is_slight || !drawn(quiet).is_ok_and(|it| is_elsewhere(&it)) {
                    return Ok(Self { rows: list.rows?, frame: Frame::List, extent: list.extent });
                }
                drawn(reader)?
            }
        };
        let mut rows = Rows::default();
        for (line, at) in lines(reader.text, extent.clone()) {
            rows.push(reader, Row::new(line, at))?;
        }
        Ok(Self { rows: gutter::without_gutter(reader, rows), frame, extent })
    }
}

/// The lines of a grid that is drawn, and not listed.
fn drawn(reader: &mut Reader) -> Result<(Range<usize>, Frame), ReadError> {
    quoted(reader).map_or_else(|| Ok((bare(reader)?, Frame::Bare)), Ok)
}

/// The first block in triple quotes, or in a code fence, that holds no prose.
fn quoted(reader: &mut Reader) -> Option<(Range<usize>, Frame)> {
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
        if start < end && !has_word(&text[start..end]) {
            if found.is_some() {
                reader.warn(open, ANOTHER_GRID);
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
    found
}

/// Neighbouring lines that look like rows, and the blank lines between them.
#[derive(Clone, Default)]
struct Block {
    extent: Range<usize>,
    rows: usize,
    bytes: usize,
    width: usize,
}

fn bare(reader: &mut Reader) -> Result<Range<usize>, ReadError> {
    if let Some(extent) = borders::announced(reader.text) {
        return Ok(extent);
    }
    let mut blocks = blocks(reader);
    let largest = (0..blocks.len()).rev().max_by_key(|&index| blocks[index].bytes);
    let grid = blocks.remove(largest.ok_or_else(|| unknown(reader))?);
    let text = reader.text;
    // One row of dots or dashes in a long text is punctuation.
    let mut filled = filled_lines(text, 0..text.len());
    if grid.rows == 1 && grid.bytes * 4 < text.len() && filled.nth(4).is_some() {
        return Err(unknown(reader));
    }
    for other in blocks {
        let (above, below) =
            if other.extent.start < grid.extent.start { (&other, &grid) } else { (&grid, &other) };
        if other.width == grid.width {
            let between = text[above.extent.end..below.extent.start].trim_start();
            let message = "This line is no row, but there are rows above and below it. Give one maze at a time, and nothing between its rows.";
            return Err(reader.error(below.extent.start - between.len(), message));
        } else if other.rows > 1 {
            reader.warn(other.extent.start, ANOTHER_GRID);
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

fn blocks(reader: &Reader) -> Vec<Block> {
    const MOST_BLOCKS: usize = 1000;
    let walls = reader.options.wall.as_deref().unwrap_or_default();
    let mut is_foreign = [true; 256];
    for &byte in OF_ROWS.iter().chain("█".as_bytes()) {
        is_foreign[usize::from(byte)] = false;
    }
    let mut all = filled_lines(reader.text, 0..reader.text.len()).peekable();
    let (mut blocks, mut is_open, mut previous) = (Vec::<Block>::new(), false, "");
    while let Some((line, at)) = all.next().filter(|_| blocks.len() < MOST_BLOCKS) {
        let next = all.peek().map_or("", |(next, _)| next);
        let start = line.trim_start().bytes().take(4 * TELLING_CHARS);
        let is_row = !start.fold(false, |any, byte| any | is_foreign[usize::from(byte)])
            || is_row(line, walls)
            || are_alike(line, previous)
            || are_alike(line, next);
        if is_row && !is_open {
            blocks.push(Block { extent: at..at, ..Block::default() });
        }
        if let Some(block) = blocks.last_mut().filter(|_| is_row) {
            block.extent.end = at + line.len();
            block.rows += 1;
            block.bytes += line.len();
            block.width = block.width.max(scan::width(line.trim()));
        }
        (is_open, previous) = (is_row, line);
    }
    blocks
}

/// A row may have a few strange characters or cells, so that a slip is reported and not skipped.
fn is_row(line: &str, walls: &str) -> bool {
    let line = line.trim();
    // Whatever is written in a drawing's cells, its sides are still there.
    let is_drawn = ['|', '+']
        .iter()
        .any(|&side| line.len() > 2 && line.starts_with(side) && line.ends_with(side));
    let line = line.char_indices().nth(TELLING_CHARS).map_or(line, |(cut, _)| &line[..cut]);
    let (mut marks, mut strange, mut blocks) = (0, 0, 0);
    for symbol in line.chars().filter(|symbol| !symbol.is_whitespace()) {
        marks += 1;
        strange += usize::from(!is_of_rows(symbol) && !walls.contains(symbol));
        blocks += usize::from(BLOCKS.contains(symbol) || walls.contains(symbol));
    }
    let fields = line.split([',', ';', '\t', ' ', '"', '[', ']']).filter(|it| !it.is_empty());
    let cells =
        fields.clone().filter(|it| matches!(cell_symbol(it), Some('0' | '1' | '.'))).count();
    strange == 0
        || cells >= 2 && cells * 2 >= fields.count()
        || (strange * 3 <= marks || blocks > 1 || is_drawn) && !has_word(line)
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
