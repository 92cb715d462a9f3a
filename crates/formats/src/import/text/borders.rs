//! The lines that touch a bare grid: a contest's numbers, and rows that could pass for other text.

use std::ops::Range;

use mazewright_core::Grid;
use mazewright_core::limits::GRID_SIDE;

use super::lines::{filled_lines, lines, lines_above, lines_below};
use super::symbols::{BLOCKS, has_word, is_filler};
use crate::ReadError;
use crate::import::reader::Reader;

fn numbers(line: &str) -> Option<Vec<usize>> {
    let words = line.split([' ', ',', '\t', 'x']).filter(|word| !word.is_empty());
    words.take(3).map(|word| word.parse().ok()).collect()
}

/// The rows that a contest's input announces, as in `4 7`, if just those and a few numbers follow.
pub(super) fn announced(text: &str) -> Option<Range<usize>> {
    const MOST_AFTER: usize = 4;
    let mut filled = filled_lines(text, 0..text.len());
    let mut size = numbers(filled.next()?.0)?;
    if size.len() == 1 {
        size.extend(numbers(filled.next()?.0)?);
    }
    let [rows @ (2..), cols @ (2..)] = size[..] else { return None };
    let is_numbers = |line: &str| line.trim().contains(' ') && numbers(line).is_some();
    let fits = |line: &str| {
        line.trim().chars().count() == cols && !line.contains(',') && !is_numbers(line)
            || line.split([' ', ',', '\t']).filter(|cell| !cell.is_empty()).count() == cols
    };
    let (mut extent, mut count) = (None::<Range<usize>>, 0);
    for (line, at) in filled.by_ref().take(rows).take_while(|(line, _)| fits(line)) {
        extent.get_or_insert(at..at).end = at + line.len();
        count += 1;
    }
    let ends = filled.by_ref().take(MOST_AFTER).all(|(line, _)| is_numbers(line) && !fits(line))
        && filled.next().is_none();
    extent.filter(|_| count == rows && ends)
}

/// Contest inputs begin with numbers, such as the size, and `10 11` looks like a row of a matrix.
pub(super) fn without_numbers_above(text: &str, extent: Range<usize>, rows: usize) -> Range<usize> {
    let has_digit = |line: &str| line.contains(|symbol: char| symbol.is_ascii_digit());
    let block = text[extent.clone()].trim_end_matches(is_filler);
    let last = block.rsplit('\n').next().unwrap_or_default().trim();
    let is_heading = |line: &str, rows_below: usize| {
        let numbers: Vec<_> =
            line.split([' ', ',', '\t', 'x']).filter(|it| !it.is_empty()).take(3).collect();
        let is_size = numbers.len() <= 2 && numbers.contains(&rows_below.to_string().as_str());
        line.trim_end_matches(is_filler).chars().count() != last.chars().count()
            && (is_size || has_digit(line) && !has_digit(last))
    };
    let filled = filled_lines(text, extent.clone());
    let first_row = filled
        .zip((0..rows).rev())
        .take(4)
        .find(|&((line, _), below)| !is_heading(line.trim(), below));
    first_row.map_or(extent.start, |((_, at), _)| at)..extent.end
}

/// Asks if the size given above the grid is not its size, as when a paste was cut short.
pub(super) fn check_size_line(
    reader: &mut Reader,
    extent: &Range<usize>,
    grid: &Grid,
) -> Result<(), ReadError> {
    let (rows, cols) = (grid.rows() as usize, grid.cols() as usize);
    // The start and the exit may stand between the size and the grid.
    let pairs: Vec<_> = lines_above(reader.text, extent.start)
        .take(4)
        .map_while(|(line, at)| Some((numbers(line)?, at)))
        .filter(|(pair, _)| pair.len() == 2)
        .collect();
    if let Some(&(ref size, at)) = pairs.last()
        && size.iter().all(|&side| side > 1)
        && pairs.iter().all(|(pair, _)| *pair != [rows, cols] && *pair != [cols, rows])
    {
        let doubt = "If this is the grid's size, it does not fit";
        reader.ask(at, &format!("{doubt}: the grid is {rows} x {cols}."), "The grid is whole")?;
    }
    Ok(())
}

/// A spreadsheet copies a row of empty cells as nothing but tabs.
pub(super) fn with_empty_table_rows(text: &str, extent: Range<usize>) -> Range<usize> {
    let mut rows = lines(text, extent.clone()).take(200);
    let Some((row, _)) = rows.find(|(row, _)| row.trim().contains('\t')) else { return extent };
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

/// Looks just above and below the grid for a row that would be dropped as text, since it has a slip
/// in it or a remark beside it.
pub(super) fn check_neighbours(
    reader: &mut Reader,
    extent: &Range<usize>,
) -> Result<(), ReadError> {
    let text = reader.text;
    let grid = &text[extent.clone()];
    let sides = [
        lines_above(text, extent.start).next().zip(grid.split('\n').next()),
        lines_below(text, extent.end).next().zip(grid.rsplit('\n').next()),
    ];
    for ((line, at), row) in sides.into_iter().flatten() {
        let (width, indent) = (row.trim().chars().count(), row.len() - row.trim_start().len());
        let is_cell = |symbol: char| "#.SE01".contains(symbol) || row.contains(symbol);
        let beside = |from: usize| {
            let rest = line.get(from..)?;
            let (cells, after) =
                rest.split_at(rest.char_indices().nth(width).map_or(rest.len(), |it| it.0));
            let stands_alone = !after.starts_with(is_cell) || after.starts_with(' ');
            (cells.trim().chars().count() == width && cells.chars().all(is_cell) && stands_alone)
                .then_some(cells)
        };
        let is_markdown_heading =
            |cells: &str| at < extent.start && width <= 6 && cells.bytes().all(|it| it == b'#');
        if !(3..=GRID_SIDE as usize).contains(&width) {
            continue;
        }
        let is_as_wide = line.trim().chars().count() == width;
        if !is_as_wide && beside(indent).is_some_and(|cells| !is_markdown_heading(cells)) {
            let message =
                "This line holds a row of the grid and other text too. Keep only the row.";
            return Err(reader.error(at + indent, message));
        } else if is_as_wide && !line.contains(char::is_alphanumeric) {
            let is_underline_or_fence = line.trim().chars().all(|it| "-=`".contains(it));
            if !is_underline_or_fence || reader.options.wall.is_some() && !line.contains('`') {
                ask_of_rule(reader, at, row)?;
            }
        } else if resembles_row(line, row, grid) {
            ask_of_row(reader, at)?;
        }
    }
    Ok(())
}

/// Whether a line is about as long as the row beside it and made partly of the grid's cells, or is
/// no longer and has a mark that the grid lacks.
fn resembles_row(line: &str, row: &str, grid: &str) -> bool {
    let shown = |text: &str| text.chars().filter(|&it| !is_filler(it)).count();
    let (own, usual) = (shown(line), shown(row));
    if numbers(line).is_some() || own > 2 * usual {
        return false;
    }
    let width = |text: &str| text.trim_end().chars().count();
    let is_missing_mark = |word: &str| ["S", "E", "A", "B"].contains(&word) && !grid.contains(word);
    let has_mark = width(line) <= width(row) + 1
        && !has_word(line)
        && line.split(|it: char| !it.is_alphanumeric()).any(is_missing_mark);
    let ground: String = "#.".chars().filter(|&it| grid.contains(it)).collect();
    let is_ground = |it: &char| !is_filler(*it) && (*it == 'X' || !it.is_alphabetic());
    let cells =
        line.chars().filter(|it| is_ground(it) && (ground.contains(*it) || row.contains(*it)));
    let is_as_long = own.abs_diff(usual).min(width(line).abs_diff(width(row))) <= usual / 4;
    let cells = cells.count();
    has_mark || is_as_long && cells >= 2 && cells * 2 >= own
}

/// A line of strokes as wide as the grid may be a row. Beyond a solid wall it changes nothing.
pub(super) fn ask_of_rule(reader: &mut Reader, at: usize, beside: &str) -> Result<(), ReadError> {
    let walls = reader.options.wall.as_deref().unwrap_or(BLOCKS);
    if beside.trim().chars().all(|it| walls.contains(it)) { Ok(()) } else { ask_of_row(reader, at) }
}

fn ask_of_row(reader: &mut Reader, at: usize) -> Result<(), ReadError> {
    let doubt = "This line could be a row of the grid with a slip in it. Mend it, or take it out.";
    reader.ask(at, doubt, "The line is no row")
}
