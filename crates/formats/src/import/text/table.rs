//! Grids with separators between their cells: CSV in any dialect, or cells with spaces between.

use super::binary_run::binary_run;
use super::locate::{Frame, GridLines};
use super::rows::{Row, Rows};
use super::symbols::{BLOCKS, DOTS, cell_in, counts_up, is_filler};
use crate::ReadError;
use crate::import::reader::Reader;
use crate::legend::Legend;
use crate::message::quoted;

/// A comma comes after the separators that leave it free to be a decimal mark.
const SEPARATORS: [char; 5] = [';', '\t', ',', '|', ' '];

/// The rows with one character a cell, if they are a table.
pub(super) fn cells<'a>(
    reader: &mut Reader,
    grid: &GridLines<'a>,
    symbols: &[char],
) -> Result<Option<Rows<'a>>, ReadError> {
    if grid.frame == Frame::List {
        return Ok(None);
    }
    let legend = &reader.legend;
    let shows_open = |it| legend.shows_open(it).unwrap_or(DOTS.contains(it) || "oF".contains(it));
    let shows_open_cells = symbols.iter().copied().any(shows_open);
    // With the walls named, any second character is the floor.
    let is_explained = !legend.is_empty() || reader.options.wall.is_some() && symbols.len() > 2;
    let has_digits = symbols.iter().any(char::is_ascii_digit);
    let filled: Vec<&Row> =
        grid.rows.iter().filter(|row| row.text.contains(|it| !is_filler(it))).collect();
    let is_rule = |row: &Row| row.has('-') && row.text.contains("--");
    let sample: Vec<&Row> = filled.iter().copied().take(200).filter(|row| !is_rule(row)).collect();
    let has_inner_tabs = sample.iter().any(|row| row.trimmed().has('\t'));
    let separates = |&separator: &char| {
        let splits = |row: &&&Row| {
            let is_cell = |field: &str| field.is_empty() || cell_in(legend, field).is_some();
            let text = if has_inner_tabs { row.text.trim_matches(' ') } else { row.text.trim() };
            text.contains(separator) && fields(row, separator).take(50).all(is_cell)
        };
        // Bars and spaces also draw mazes.
        let is_plausible = match separator {
            '|' if !legend.is_empty() => {
                shows_open_cells && !filled.iter().any(|row| is_broken_line(row))
            }
            '|' => {
                has_digits && symbols.contains(&'0') || shows_open_cells && symbols.contains(&'#')
            }
            ' ' => {
                let is_spaced_out = || is_explained && sample.iter().all(|row| is_spaced_out(row));
                (shows_open_cells || is_spaced_out())
                    && (!symbols.contains(&'|') || legend.has('|'))
            }
            _ => true,
        };
        is_plausible
            && symbols.contains(&separator)
            && !legend.has(separator)
            && sample.iter().filter(splits).count() * 2 > sample.len()
    };
    let Some(separator) = SEPARATORS.into_iter().find(separates) else {
        return Ok(one_string_a_line(&grid.rows));
    };
    if separator == ' ' && !has_digits {
        // `# . #` has separators, but in `#  . #` the spaces are cells.
        if filled.iter().any(|row| row.text.trim().contains("  ")) {
            return Ok(None);
        }
        reader.note("The spaces between the cells are read as separators.");
    }
    let is_empty = |row: &Row| {
        row.text.chars().all(is_filler) && (shows_open_cells || !row.text.contains(separator))
    };
    let inside = filled[0].at..filled[filled.len() - 1].at;
    if let Some(empty) = grid.rows.iter().find(|row| inside.contains(&row.at) && is_empty(row)) {
        if grid.rows.split(is_empty).all(|block| block.len() != 1) {
            let doubt = "This empty row could lie between two mazes. Give one at a time.";
            reader.ask(empty.at, doubt, "The rows are all one maze")?;
        } else {
            reader.note("Empty rows inside the table are skipped.");
        }
    }
    if grid.rows.iter().any(|row| row.text.chars().all(is_filler) && !is_empty(row)) {
        reader.note("Rows of empty cells are read as open.");
    }
    let is_rule = |row: &Row| separator == '|' && is_rule(row);
    let rows = grid.rows.filter(|row| !is_empty(row) && !is_rule(row));
    read_cells(reader, &rows, separator, shows_open_cells).map(Some)
}

/// Whether this is a line with gaps, which a drawing has and a ruled table has not.
fn is_broken_line(row: &Row) -> bool {
    let line = row.text.trim();
    line.starts_with('+') && line.contains([' ', '#'])
}

/// Whether cells and single spaces take turns.
fn is_spaced_out(row: &Row) -> bool {
    (0..).zip(row.text.trim().chars()).all(|(col, symbol)| (symbol == ' ') == (col % 2 == 1))
}

fn fields<'r>(row: &'r Row, separator: char) -> impl Iterator<Item = &'r str> {
    let is_wrapping = |symbol: char| {
        symbol.is_whitespace() || matches!(symbol, '"' | '\'' | '[' | ']' | '{' | '}')
    };
    let fields = row.text.split(separator).map(move |field| field.trim_matches(is_wrapping));
    fields.filter(move |field| separator != ' ' || !field.is_empty())
}

fn read_cells<'a>(
    reader: &mut Reader,
    rows: &Rows<'a>,
    separator: char,
    shows_open_cells: bool,
) -> Result<Rows<'a>, ReadError> {
    let first_cell =
        |row| fields(row, separator).find(|field| !field.is_empty()).unwrap_or_default();
    let leading_blanks = |row| fields(row, separator).take_while(|it| it.is_empty()).count();
    let has_corner = rows.len() > 1 && leading_blanks(&rows[0]) > leading_blanks(&rows[1]);
    let are_labels = |fields: &mut dyn Iterator<Item = &str>| {
        if reader.legend.is_empty() {
            // After Z, a spreadsheet's letters come in pairs.
            counts_up(&mut fields.take(26))
        } else {
            are_no_cells(&reader.legend, &fields.collect::<Vec<_>>(), has_corner)
        }
    };
    let header = usize::from(
        rows.len() > 1 && are_labels(&mut fields(&rows[0], separator).filter(|it| !it.is_empty())),
    );
    let body = &rows[header..];
    let index = usize::from(are_labels(&mut body.iter().map(first_cell)));
    if header + index > 0 {
        reader.note("The labels of the table's columns or rows are skipped.");
    }
    let mut cells = Rows::default();
    for row in body {
        let (mut text, taken) = binary_run(&row.text, &|gap| {
            index == 0 && gap[0] == separator as u8 && gap[1..].iter().all(|&byte| byte == b' ')
        });
        let rest = &row.part(taken..row.text.len());
        let skipped =
            fields(rest, separator).position(|it| !it.is_empty()).map_or(0, |at| (at + 1) * index);
        for field in fields(rest, separator).skip(skipped) {
            let at = rest.at + (field.as_ptr().addr() - rest.text.as_ptr().addr());
            let rule = "is no cell: each is 0, 1 or one character.";
            let wrong = || reader.error(at, &format!("{} {rule}", quoted(field)));
            text.push(if field.is_empty() {
                ' '
            } else {
                cell_in(&reader.legend, field).ok_or_else(wrong)?
            });
        }
        if shows_open_cells {
            text = text.trim().into();
            if text.contains(' ') {
                let message = "This row has an empty cell. Say whether it is a wall or open.";
                return Err(reader.error(row.at, message));
            }
        }
        cells.push(reader, Row::of_cells(text, row.at))?;
    }
    if cells.iter().all(|row| row.text.len() > 1 && row.text.ends_with(' ')) {
        cells = cells.map(|row| row.part(0..row.text.len() - 1));
        // Beyond a solid wall, another column would change nothing.
        if !cells
            .iter()
            .all(|row| row.text.ends_with(|it| BLOCKS.contains(it) || "1X".contains(it)))
        {
            let doubt = "Every row ends in a separator, which may open a last column of open cells. If it does, put a dot in every open cell.";
            reader.ask(None, doubt, "There is no further column")?;
        }
    }
    Ok(cells)
}

/// A row of a legend's cells may count up by chance. Labels do so to the end, and either follow an
/// empty corner or go beyond the legend.
fn are_no_cells(legend: &Legend, fields: &[&str], has_corner: bool) -> bool {
    let is_cell =
        |field: &&str| cell_in(legend, field).is_some_and(|it| legend.has(it) || "01".contains(it));
    counts_up(&mut fields.iter().copied()) && (has_corner || !fields.iter().all(is_cell))
}

/// The rows of `"#.#",` lines that were copied without the brackets around them.
fn one_string_a_line<'a>(rows: &Rows<'a>) -> Option<Rows<'a>> {
    let inside_quotes = |row: &Row<'a>| {
        let line = row.text.trim_end_matches([',', ';', '+', ' ', '\t']);
        let opened = line.get(row.indent()..)?;
        let inside =
            ['"', '\''].iter().find_map(|&it| opened.strip_prefix(it)?.strip_suffix(it))?;
        Some(row.part(line.len() - 1 - inside.len()..line.len() - 1))
    };
    rows.iter().map(inside_quotes).collect()
}
