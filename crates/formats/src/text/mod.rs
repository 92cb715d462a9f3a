//! Grids drawn as text. First the rows are found, in a list literal, in triple quotes or among
//! other lines; then their characters tell which form they are.

mod binary_run;
mod borders;
pub(crate) mod characters;
mod drawing;
mod gutter;
pub(crate) mod lists;
mod margins;
pub(crate) mod rows;
mod scan;
mod sheet;
pub(crate) mod sliding;
mod surroundings;
mod table;

pub(crate) use binary_run::binary_run;
pub(crate) use drawing::gcd;
use mazewright_core::{Cell, Kind, Puzzle};
use rows::Rows;
pub(crate) use sheet::has_word;
use sheet::{Frame, Sheet};
use surroundings::Surroundings;

use crate::grid_draft::GridDraft;
use crate::options::Setting;
use crate::reader::Reader;
use crate::{Form, ReadError};

pub(crate) fn read(reader: &mut Reader) -> Result<(Form, Puzzle), ReadError> {
    let mut sheet = Sheet::find(reader)?;
    let mut symbols = sheet.rows.symbols();
    if let Some(cells) = table::cells(reader, &sheet, &symbols)? {
        (sheet.rows, sheet.frame) = (cells, Frame::Table);
        symbols = sheet.rows.symbols();
    }
    let around = Surroundings::of(reader.text, &sheet);
    let (form, draft) = if reader.options.wall.is_none() && drawing::is_drawn_with(&symbols) {
        (Form::LineDrawing, drawing::draft(reader, &sheet)?)
    } else if is_sliding_text(reader, &sheet.rows, &symbols, &around)? {
        (Form::SlidingText, sliding::draft(reader, &sheet, &symbols, &around)?)
    } else {
        let rows = margins::of_characters(reader, &sheet, &mut symbols)?;
        let mut draft = characters::draft(reader, &rows, &symbols)?;
        if around.calls_sliding_maze() {
            draft.obstacles = around.obstacles(reader)?;
        }
        check_kind(reader, &draft, &symbols)?;
        let is_matrix = symbols.iter().any(char::is_ascii_digit);
        (if is_matrix { Form::Matrix } else { Form::CharacterGrid }, draft)
    };
    if form != Form::LineDrawing {
        borders::check_size_line(reader, &sheet.extent, &draft.grid);
    }
    let title = around.title(reader, &sheet);
    Ok((form, draft.finish(reader)?.with_title(title)))
}

fn is_sliding_text(
    reader: &Reader,
    rows: &Rows,
    symbols: &[char],
    around: &Surroundings,
) -> Result<bool, ReadError> {
    let options = reader.options;
    let has = |set: &str| symbols.iter().any(|&symbol| set.contains(symbol));
    let is_wall = |symbol| options.wall.as_ref().is_some_and(|walls| walls.contains(symbol));
    let kind = options.kind()?;
    let is_asked_for = kind
        .map_or(options.obstacles.is_some() || around.calls_sliding_maze(), |kind| {
            kind == Kind::Sliding
        });
    if has("Ss01") || is_wall('x') {
        return Ok(false);
    }
    let has_own_signs = has("oO@") && (options.wall.is_none() || has("x"));
    let has_blocks = has(characters::BLOCKS) || options.wall.is_some();
    let players = if has("xX") { rows.count(b'x') + rows.count(b'X') } else { 0 };
    Ok(match players {
        0 => is_asked_for || has_own_signs && has("oO") && (has("#") || !has(".")),
        1 => has_own_signs || has("x") && (is_asked_for || has_blocks || !has(".")),
        _ => has_blocks && has_own_signs,
    })
}

/// Walls and spaces alone could be either puzzle, unless a sliding maze would have no start or exit.
fn check_kind(reader: &Reader, draft: &GridDraft, symbols: &[char]) -> Result<(), ReadError> {
    let (options, grid) = (reader.options, &draft.grid);
    let is_told =
        [&options.kind, &options.moves, &options.start, &options.exit, &options.obstacles];
    let corners = [Cell::new(grid.rows() - 1, 0), Cell::new(0, grid.cols() - 1)];
    if symbols != [' ', '#']
        || is_told.iter().any(|it| it.is_some())
        || !corners.iter().all(|&it| grid.is_open(it))
    {
        return Ok(());
    }
    let choices = vec![
        options.choice("A maze to walk through", Setting::Kind, "jump"),
        options.choice("A sliding maze", Setting::Kind, "sliding"),
    ];
    let doubt = "This grid has only walls and spaces, so it could be either kind of maze.";
    Err(ReadError::new(doubt).offering(choices))
}
