//! A table of tile numbers, such as Tiled's CSV export, where -1 is no tile:
//!
//! ```text
//! 17,-1,17
//! 17,-1,17
//! ```
//!
//! A table of single digits is left to the text reader, for which they are characters.

use mazewright_core::Grid;
use mazewright_core::words::counted;

use super::map::{TileMap, WITHOUT_FLAGS};
use crate::ReadError;
use crate::import::parsed::{ParsedGrid, ParsedInput};
use crate::import::reader::Reader;
use crate::import::reading::Form;
use crate::import::records::{MOST_LINES_ABOVE, Record, Records, SEPARATORS, filled_lines};
use crate::legend::Preset;
use crate::message::quoted;
use crate::typed::whole_number;

const NO_TILE: i64 = -1;

/// How much of a text is looked at, to tell whether it holds tiles.
pub(crate) const SAMPLE_BYTES: usize = 1 << 18;

/// Lines of whole numbers that are no matrix of digits.
pub(crate) struct Block {
    at: usize,
    separator: u8,
}

/// The numbers of one line, and its offset.
pub(crate) struct Row {
    pub tiles: Vec<i32>,
    pub at: usize,
}

/// A tile's number. Tiled writes that of a flipped tile with its flags, signed or not.
pub(crate) fn tile_number(field: &str) -> Option<i32> {
    let number: i64 = field.parse().ok().or_else(|| whole_number(field))?;
    let has_flags = !(-(1 << 27)..=i64::from(WITHOUT_FLAGS)).contains(&number);
    let fits = (i64::from(i32::MIN)..=i64::from(u32::MAX)).contains(&number);
    fits.then_some(if has_flags { (number as u32 & WITHOUT_FLAGS) as i32 } else { number as i32 })
}

/// Whether numbers are tiles, given whether any is more than one digit.
pub(crate) fn are_tiles(reader: &Reader, goes_beyond_digits: bool) -> bool {
    let legend = &reader.legend;
    !legend.includes(Preset::Numbers) && (goes_beyond_digits || legend.tiles.goes_beyond_digits())
}

impl Block {
    pub fn find(reader: &Reader) -> Option<Self> {
        let text = reader.text;
        let (line, at) = filled_lines(text, 0).take(MOST_LINES_ABOVE).find(|(line, _)| {
            let words = line.split(|it: char| it.is_whitespace() || ",;|\"".contains(it));
            is_mostly_numbers(words.take(100)) && !line.contains(['[', '{', '('])
        })?;
        // A size above the table may have another separator than the rows.
        let line = filled_lines(text, at).nth(1).map_or(line, |(second, _)| second);
        let separator = SEPARATORS.into_iter().find(|it| line.trim().as_bytes().contains(it))?;
        let block = Self { at, separator };
        let sample_end = (at + SAMPLE_BYTES..text.len()).find(|&it| text.is_char_boundary(it));
        let sample = &text[..sample_end.unwrap_or(text.len())];
        // Parsing the sample would take longer than reading all of a large 0/1 matrix.
        are_tiles(reader, has_long_field(&sample[at..], separator)).then_some(())?;
        let (mut records, mut rows) = (Records::new(sample, at, separator), Vec::new());
        let mut lines = 0;
        while let Some(record) = records.advance() {
            let tiles =
                filled(record).take(2 * MOST_FIELDS).filter_map(|it| tile_number(it.trim()));
            let row = Row { tiles: tiles.collect(), at: record.at };
            rows.extend(is_mostly_numbers(filled(record)).then_some(row));
            lines += 1;
        }
        // A contest puts its sizes above a matrix and its cells below it, in lines of other lengths.
        let (all_rows, width) = (rows.len(), rows.get(rows.len() / 2)?.tiles.len());
        rows.retain(|row| row.tiles.len().abs_diff(width) <= 1);
        let is_table = all_rows * 2 >= lines && rows.len() * 2 > all_rows;
        strip_labels(&mut rows);
        let is_long = |row: &&Row| row.tiles.iter().any(|it| !(0..10).contains(it));
        let inner = if rows.len() > 4 { &rows[1..rows.len() - 1] } else { &rows[..] };
        let has_long = inner.iter().any(|it| is_long(&it))
            || separator != b' ' && rows.iter().any(|it| is_long(&it) && it.tiles.len() == width);
        // A lone `10` in a 0/1 matrix is two cells that have lost their separator.
        let mut others = rows.iter().flat_map(|row| &row.tiles).filter(|it| !(0..=1).contains(*it));
        let is_slip = matches!((others.next(), others.next()), (Some(10 | 11), None));
        (is_table && are_tiles(reader, has_long && !is_slip)).then_some(block)
    }
}

fn has_long_field(text: &str, separator: u8) -> bool {
    let mut length = 0;
    text.bytes().any(|byte| {
        length = if byte == separator || byte <= b' ' { 0 } else { length + 1 };
        length > 1
    })
}

/// More than any grid has columns, with labels.
const MOST_FIELDS: usize = mazewright_core::limits::GRID_SIDE as usize + 2;

fn filled(record: &Record) -> impl Iterator<Item = &str> {
    record.fields().filter(|it| !it.is_empty())
}

/// A row with a slip in it is still a row, and must not be taken for a title.
fn is_mostly_numbers<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let (mut numbers, mut others) = (0, 0);
    for field in fields.filter(|it| !it.is_empty()) {
        *(if tile_number(field).is_some() { &mut numbers } else { &mut others }) += 1;
    }
    numbers >= 2 && numbers > others
}

/// Drops a first row and a first column that count `0 1 2` or `1 2 3`, as a data frame labels its
/// table. Says whether there were any.
fn strip_labels(rows: &mut Vec<Row>) -> bool {
    let counts_up = |numbers: &[i32]| {
        numbers.len() >= 3
            && (0..2).any(|first| numbers.iter().copied().eq((first..).take(numbers.len())))
    };
    let has_header = rows.len() > 1 && counts_up(&rows[0].tiles);
    rows.drain(..usize::from(has_header));
    let has_index = counts_up(&rows.iter().map(|row| row.tiles[0]).collect::<Vec<_>>());
    if has_index {
        for row in rows {
            row.tiles.remove(0);
        }
    }
    has_header || has_index
}

pub(crate) fn parse(reader: &mut Reader, block: &Block) -> Result<ParsedInput, ReadError> {
    let (mut records, mut rows) =
        (Records::new(reader.text, block.at, block.separator), Vec::new());
    let (mut remark, mut after_blanks, mut next_line) = (None, Vec::new(), block.at);
    while let Some(record) = records.advance() {
        let at = record.at;
        if filled(record).filter(|it| tile_number(it).is_some()).count() < 2 {
            remark = remark.or(Some(at).filter(|_| !rows.is_empty()));
            continue;
        }
        if let Some(at) = remark.take() {
            let doubt = "This line could lie between two maps. Give one at a time.";
            reader.ask(at, doubt, "The rows are all one map")?;
        } else if !rows.is_empty() && at > next_line && !reader.text[next_line..at].contains("--") {
            after_blanks.push(at);
        }
        rows.push(row_of(reader, record)?);
        Grid::check_size(rows.len().saturating_sub(2).max(1) as u64, 1)?;
        next_line = reader.text[at..].find('\n').map_or(at, |end| at + end + 1);
    }
    if let Some(at) = remark {
        reader.warn(at, "The text after the table is ignored.");
    }
    if is_size_line(&rows) {
        rows.remove(0);
    }
    after_blanks.retain(|&at| rows.first().is_some_and(|first| at > first.at));
    // A single row between empty ones is no map of its own.
    let are_maps =
        || rows.chunk_by(|_, next| !after_blanks.contains(&next.at)).all(|it| it.len() > 1);
    if let Some(&at) = after_blanks.first().filter(|_| are_maps()) {
        let doubt = "The empty row above this could lie between two maps. Give one at a time.";
        reader.ask(at, doubt, "The rows are all one map")?;
    }
    if strip_labels(&mut rows) {
        reader.note("The labels of the table's columns or rows are skipped.");
    }
    Ok(ParsedInput::one(Form::TileTable, maze_of(reader, &rows)?))
}

/// Empty fields at either end only pad the row.
fn row_of(reader: &Reader, record: &Record) -> Result<Row, ReadError> {
    let fields = record.fields().skip_while(|it| it.is_empty()).take(filled(record).count());
    let number = |field: &str| {
        let what = if field.is_empty() { "An empty cell".into() } else { quoted(field) };
        reader.error(record.at, &format!("{what} in this row is no tile: each is a whole number."))
    };
    let tiles = fields.take(MOST_FIELDS).map(|it| tile_number(it).ok_or_else(|| number(it)));
    Ok(Row { tiles: tiles.collect::<Result<_, _>>()?, at: record.at })
}

/// Whether the first row only gives the size of the rest, in either order.
fn is_size_line(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let (height, width) = (rows.len() as i32 - 1, second.tiles.len() as i32);
    width != 2 && (first.tiles == [height, width] || first.tiles == [width, height])
}

/// The maze that rows of tiles and the legend give.
pub(crate) fn maze_of(reader: &mut Reader, rows: &[Row]) -> Result<ParsedGrid, ReadError> {
    let width = rows.get(rows.len() / 2).map_or(0, |row| row.tiles.len());
    let mut map = TileMap::new(reader, [rows.len() as u64, width as u64], NO_TILE)?;
    for (index, row) in rows.iter().enumerate() {
        if row.tiles.len() != width {
            let tiles = counted(row.tiles.len(), "tile");
            return Err(
                reader.error(row.at, &format!("This row has {tiles}, but others have {width}."))
            );
        }
        map.paint([index, 0], row.tiles.iter().map(|&it| it.into()))?;
    }
    let (grid, marks) = map.into_grid(reader)?;
    marks.on(reader, grid)
}
