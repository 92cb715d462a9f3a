//! Rows of whole numbers that are more than digits: the bits of a wall table, or else tiles.

use mazewright_core::Grid;

use super::syntax::Value;
use crate::ReadError;
use crate::import::parsed::ParsedGrid;
use crate::import::reader::Reader;
use crate::import::reading::Form;
use crate::import::tiles::table::{Row, SAMPLE_BYTES, are_tiles, maze_of, tile_number};
use crate::import::walls::table::{Bits, WallTable, may_be_bits};

/// Whether such rows begin at this offset.
pub(super) fn are_at(reader: &Reader, at: usize) -> bool {
    if !reader.text[at..].starts_with('[') {
        return false;
    }
    let head = reader.text[at..].chars().take(SAMPLE_BYTES);
    let (mut last, mut has_long) = (' ', false);
    for symbol in head {
        if !symbol.is_ascii_digit() && !symbol.is_whitespace() && !"[],-".contains(symbol) {
            break;
        }
        has_long |= symbol.is_ascii_digit() && (last.is_ascii_digit() || last == '-');
        last = symbol;
    }
    // Only then is all of it checked, so that a large 0/1 matrix is not read twice.
    are_tiles(reader, has_long)
        && Value::parse(reader.text, at).is_ok_and(|(rows, _)| are_numbers(reader, rows))
}

fn are_numbers(reader: &Reader, rows: Value) -> bool {
    let sample = rows.items().take_while(|row| row.at - rows.at < SAMPLE_BYTES);
    let cells = sample.flat_map(Value::items).take(SAMPLE_BYTES);
    let numbers: Option<Vec<i32>> = cells.map(|cell| tile_number(cell.word())).collect();
    let has_long = |numbers: &[i32]| numbers.iter().any(|it| !(0..10).contains(it));
    numbers.is_some_and(|it| !it.is_empty() && are_tiles(reader, has_long(&it)))
}

/// None if the rows are anything else, such as a 0/1 matrix.
pub(super) fn parse(
    reader: &mut Reader,
    list: Value,
) -> Result<Option<(Form, ParsedGrid)>, ReadError> {
    if !are_numbers(reader, list) {
        return Ok(None);
    }
    let mut rows = Vec::new();
    for row in list.items() {
        let tile = |cell: Value| {
            tile_number(cell.word()).ok_or_else(|| cell.must_be("A tile", "a whole number"))
        };
        let tiles: Vec<i32> = row.list("A row")?.map(tile).collect::<Result<_, _>>()?;
        Grid::check_size(rows.len() as u64 + 1, tiles.len().max(1) as u64)
            .map_err(|it| reader.blame(row.at, it))?;
        rows.push(Row { tiles, at: row.at });
    }
    Ok(Some(match as_walls(&rows).filter(|it| may_be_bits(reader) && it.is_convincing()) {
        Some(table) => (Form::WallTable, table.into_maze(reader)?),
        None => (Form::TileTable, maze_of(reader, &rows)?),
    }))
}

fn as_walls(rows: &[Row]) -> Option<WallTable> {
    let tiles = rows.iter().flat_map(|row| &row.tiles);
    let cells: Vec<u8> =
        tiles.map(|&it| (0..16).contains(&it).then_some(it as u8)).collect::<Option<_>>()?;
    let is_even = rows.iter().all(|row| row.tiles.len() == rows[0].tiles.len());
    is_even.then(|| {
        WallTable::of_rows(cells, rows.iter().map(|row| row.at).collect(), Bits::default())
    })
}
