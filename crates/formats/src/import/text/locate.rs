//! Finds the lines that hold the grid, among titles, prose and code.

use std::ops::Range;

use mazewright_core::limits::GRID_SIDE;
use mazewright_core::words::grouped;

use super::block::{Block, Neighbour};
use super::gutter;
use super::lines::{lines, lines_above, lines_below};
use super::lists::{self, Literal, ask_of_another_grid};
use super::outline::Line;
use super::rows::{Row, Rows};
use super::symbols::{is_of_rows, is_prose};
use crate::ReadError;
use crate::import::no_maze;
use crate::import::reader::Reader;

/// Far more than the tallest drawing has, and few enough to keep in memory.
const MOST_LINES: usize = 200_000;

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
    /// Prefers a list, then triple quotes, then bare lines.
    pub fn find(reader: &mut Reader<'a>) -> Result<Self, ReadError> {
        let list = lists::find(reader)?;
        if let Some(Literal { rows, extent, .. }) = list.filter(|it| !is_aside(reader, it)) {
            return Ok(Self { rows: rows?, frame: Frame::List, extent });
        }
        let (extent, frame) = drawn(reader)?;
        let mut rows = Rows::default();
        for (line, at) in lines(reader.text, extent.clone()) {
            rows.push(reader, Row::new(line, at))?;
        }
        Ok(Self { rows: gutter::without_gutter(reader, rows), frame, extent })
    }
}

/// Whether a slight list, such as one of directions, only stands beside a grid that is drawn.
fn is_aside(reader: &Reader, list: &Literal) -> bool {
    let without_notes = &mut reader.aside();
    list.is_slight
        && drawn(without_notes).is_ok_and(|(extent, _)| {
            (extent.end <= list.extent.start || list.extent.end <= extent.start)
                && reader.text[extent].trim().contains('\n')
        })
}

/// The lines of a grid that is drawn, and not listed.
fn drawn(reader: &mut Reader) -> Result<(Range<usize>, Frame), ReadError> {
    quoted(reader)?.map_or_else(|| Ok((bare(reader)?, Frame::Bare)), Ok)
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

fn bare(reader: &mut Reader) -> Result<Range<usize>, ReadError> {
    let (text, named) = (reader.text, &reader.named_symbols());
    let lines: Vec<Line> = Line::all(text).take(MOST_LINES + 1).collect();
    if let Some(line) = lines.get(MOST_LINES) {
        let side = grouped(GRID_SIDE);
        let message = format!("The text has more lines than a grid of {side} x {side} could need.");
        return Err(reader.error(line.at, &message));
    }
    // A row of dots in a long text is punctuation, and a few short lines are alike by chance.
    let is_chance = |grid: &Block| {
        let is_slight =
            grid.rows.len() == 1 || grid.lines().iter().all(|it| it.weight(true, named) < 2);
        lines.len() > 4 && grid.extent().len() * 4 < text.len() && is_slight
    };
    let grid = Block::largest(&lines, named).filter(|it| !is_chance(it));
    let grid = grid.ok_or_else(|| no_maze::error(reader))?;
    for (line, neighbour) in [true, false].into_iter().filter_map(|it| grid.odd_neighbour(it)) {
        if neighbour == Neighbour::RowWithRemark {
            let message =
                "This line holds a row of the grid and other text too. Keep only the row.";
            return Err(reader.error(line.at + grid.lines()[0].indent(), message));
        }
        let doubt =
            "This line could be a row of the grid with a slip in it. Mend it, or take it out.";
        reader.ask(line.at, doubt, "The line is no row")?;
    }
    for (rest, is_above) in [(&lines[..grid.rows.start], true), (&lines[grid.rows.end..], false)] {
        let Some(other) = Block::largest(rest, named) else { continue };
        let top = &other.lines()[0];
        let (own, is_pair) = (top.spelling(), top.numbers().is_some_and(|it| it.len() == 2));
        let is_alike = own.has_thirds(2, |it| grid.is_ground(it) || is_of_rows(it));
        let is_next = if is_above { other.rows.end == rest.len() } else { other.rows.start == 0 };
        // A single line next to the grid has been judged already.
        if is_pair || own.is_words || !is_alike || is_next && other.rows.len() == 1 {
            continue;
        }
        let stray = &lines[if is_above { other.rows.end } else { grid.rows.end }];
        if top.width() == grid.lines()[0].width() && own.count(|it| grid.is_ground(it)) > 0 {
            let message = "This line is no row, but there are rows above and below it. Give one maze at a time, and nothing between its rows.";
            return Err(reader.error(stray.at, message));
        } else if other.rows.len() > 1 {
            ask_of_another_grid(reader, top.at)?;
        }
    }
    Ok(with_empty_table_rows(text, grid.extent()))
}

/// A spreadsheet copies a row of empty cells as nothing but tabs.
fn with_empty_table_rows(text: &str, extent: Range<usize>) -> Range<usize> {
    let mut rows = lines(text, extent.clone()).take(200);
    let Some((row, _)) =
        rows.find(|(row, _)| memchr::memchr(b'\t', row.trim().as_bytes()).is_some())
    else {
        return extent;
    };
    let empty_row = "\t".repeat(row.matches('\t').count());
    let is_empty_row = |&(line, _): &(&str, usize)| line == empty_row;
    let is_blank = |&(line, _): &(&str, usize)| line.trim_start().is_empty();
    // Below a title, an empty row is only spacing.
    let has_title = !text[..extent.start].trim_start().is_empty();
    let first =
        lines_above(text, extent.start).take_while(|_| !has_title).filter(is_empty_row).last();
    let last = lines_below(text, extent.end).take_while(is_blank).filter(is_empty_row).last();
    first.map_or(extent.start, |(_, at)| at)..last.map_or(extent.end, |(line, at)| at + line.len())
}
