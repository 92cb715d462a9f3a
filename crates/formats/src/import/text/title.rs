//! A first line that is no row of the grid below it is its title, whatever else it may look like.

use super::lines::filled_lines;
use super::scan::width;
use super::symbols::{BLOCKS, EXITS, STARTS, cell_symbol, could_be_row, fields};
use crate::import::reader::Reader;
use crate::legend::Preset;

/// The most bytes of a title.
pub(super) const LONGEST: usize = 200;

/// The offset after the first line, if that is a title above a grid, and otherwise 0.
pub(crate) fn end(reader: &Reader) -> usize {
    const MOST_ROWS: usize = 200;
    let (text, walls) = (reader.text, &reader.named_symbols());
    let mut lines = filled_lines(text, 0..text.len());
    let Some((first, at)) = lines.next().filter(|(line, _)| is_words(line)) else { return 0 };
    // A code fence or a contest's numbers may come between.
    let is_between = |line: &&str| {
        line.starts_with("```") || !line.contains(char::is_alphabetic) && !could_be_row(line, walls)
    };
    let below = lines.map(|(line, _)| line.trim()).skip_while(is_between);
    let rows: Vec<&str> =
        below.take(MOST_ROWS).take_while(|line| could_be_row(line, walls)).collect();
    // Where every letter is a key or a gate, a word is still no row if it lies outside the outer wall.
    let is_shut_out = reader.legend.includes(Preset::Keys)
        && first.trim().chars().all(char::is_alphabetic)
        && rows.first().is_some_and(|row| row.chars().all(|it| BLOCKS.contains(it)));
    if rows.is_empty() || !is_shut_out && is_row_of(first.trim(), &rows, walls) {
        0
    } else {
        at + first.len()
    }
}

/// Whether a line is short, has a letter, and is not the beginning or the whole of some JSON or XML.
fn is_words(line: &str) -> bool {
    let opened = || line.matches(['{', '<']).count();
    line.len() <= LONGEST
        && line.contains(char::is_alphabetic)
        && (opened() == 0 || opened() == line.matches(['}', '>']).count() && !line.contains('"'))
}

/// A row has only letters that the grid could hold. One with a slip in it is still a row, to be
/// reported, if enough of it is the grid's own cells.
fn is_row_of(line: &str, rows: &[&str], walls: &str) -> bool {
    let has = |set: &str| set.chars().any(|symbol| rows.iter().any(|row| row.contains(symbol)));
    let marks = |symbol| [STARTS, EXITS].into_iter().find(|marks| marks.contains(symbol));
    let is_cell = |symbol: char| {
        walls.contains(symbol) || marks(symbol).is_none() && has(&symbol.to_string())
    };
    // Of the letters that can be cells, `o` is only a sliding maze's, which has no `S` or digits.
    let letters = match (has("Ss01"), has(BLOCKS)) {
        (false, _) => "XxOo",
        (true, false) => "Xx",
        (true, true) => "X",
    };
    let fits = |letter: char| {
        let is_only =
            |marks: &str| !has(marks) && line.matches(|it| marks.contains(it)).count() == 1;
        is_cell(letter) || letters.contains(letter) || marks(letter).is_some_and(is_only)
    };
    let shown = || line.chars().filter(|symbol| !symbol.is_whitespace());
    let thirds_that_are_cells = 3 * shown().filter(|&it| is_cell(it)).count() / shown().count();
    let is_as_wide = width(line) == width(rows[0]);
    line.chars().filter(|it| it.is_alphabetic()).all(fits)
        || thirds_that_are_cells >= if is_as_wide || !line.contains(' ') { 1 } else { 2 }
        // Once the walls are named, every other letter is an open cell.
        || is_as_wide && !walls.is_empty() && (!line.contains(' ') || rows[0].contains(' '))
        || is_table_row(line, rows[0])
}

/// Whether the line has cells or labels for the columns of a table that begins with `row`.
fn is_table_row(line: &str, row: &str) -> bool {
    let is_cells =
        |line| fields(line).count() > 1 && fields(line).all(|it| cell_symbol(it).is_some());
    is_cells(row) && (is_cells(line) || fields(line).count() == fields(row).count())
}
