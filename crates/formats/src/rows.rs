//! Rows of one character a cell, which every textual grid comes down to, and their walls as bits.

use std::borrow::Cow;

use mazewright_core::words::{counted, grouped};
use mazewright_core::{Cell, CellSet, Grid, PuzzleError, limits};

use crate::ReadError;
use crate::grid_draft::Found;
use crate::options::whole_number;
use crate::reader::Reader;

#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub text: Cow<'a, str>,
    /// The offset of the row in the input.
    pub at: usize,
    /// Whether the row was put together from cells with separators between them.
    of_cells: bool,
}

impl<'a> Row<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>, at: usize) -> Self {
        Self { text: text.into(), at, of_cells: false }
    }

    pub fn of_cells(text: String, at: usize) -> Self {
        Self { text: text.into(), at, of_cells: true }
    }

    pub fn width(&self) -> usize {
        self.text.chars().count()
    }

    /// The offset in the input of the cell in this column, or of the row's end.
    pub fn offset(&self, source: &str, col: usize) -> usize {
        let Some((index, symbol)) = self.text.char_indices().nth(col) else {
            return if self.of_cells { self.at } else { self.at + self.text.len() };
        };
        if !self.of_cells {
            return self.at + index;
        }
        let earlier = self.text[..index].matches(symbol).count();
        let found = source.get(self.at..).and_then(|rest| rest.match_indices(symbol).nth(earlier));
        self.at + found.map_or(0, |(index, _)| index)
    }
}

/// No more rows than a grid may have.
#[derive(Clone, Default)]
pub(crate) struct Rows<'a>(Vec<Row<'a>>);

impl<'a> std::ops::Deref for Rows<'a> {
    type Target = [Row<'a>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<'a> Rows<'a> {
    pub fn push(&mut self, reader: &Reader, row: Row<'a>) -> Result<(), ReadError> {
        if self.0.len() == limits::GRID_SIDE as usize {
            return Err(too_many_rows().at(reader.text, row.at));
        }
        self.0.push(row);
        Ok(())
    }

    /// The distinct characters, in order of their codes. Past a few dozen, the rest is left out.
    pub fn symbols(&self) -> Vec<char> {
        const MOST_WIDE: usize = 32;
        let mut seen = [false; 256];
        for byte in self.iter().flat_map(|row| row.text.bytes()) {
            seen[usize::from(byte)] = true;
        }
        let mut wide = Vec::new();
        if seen[128..].contains(&true) {
            for symbol in self.iter().flat_map(|row| row.text.chars()) {
                if !symbol.is_ascii() && wide.len() < MOST_WIDE && !wide.contains(&symbol) {
                    wide.push(symbol);
                }
            }
        }
        (0..128).filter(|&byte| seen[usize::from(byte)]).map(char::from).chain(wide).collect()
    }

    /// The first few cells that hold one of these characters.
    pub fn find(&self, reader: &Reader, symbols: &[char]) -> Vec<Found<Cell>> {
        const MOST: usize = 9;
        let mut found = Vec::new();
        for (index, row) in self.iter().enumerate() {
            if found.len() < MOST && symbols.iter().any(|&symbol| row.text.contains(symbol)) {
                let cols = row.text.chars().enumerate().filter(|(_, it)| symbols.contains(it));
                found.extend(cols.take(MOST - found.len()).map(|(col, _)| {
                    Found::at(Cell::new(index as u32, col as u32), row.offset(reader.text, col))
                }));
            }
        }
        found
    }

    /// The walls of rows that must all be as long as each other.
    pub fn grid(&self, reader: &Reader, is_wall: &dyn Fn(char) -> bool) -> Result<Grid, ReadError> {
        let width = self.even_width(reader)?;
        let too_large = |error: PuzzleError| reader.blame(self.first().map(|row| row.at), error);
        Grid::check_size(self.len() as u64, width as u64).map_err(too_large)?;
        let mut grid = Grid::new(self.len() as u32, width as u32)?;
        let mut table = [0; 256];
        for byte in 0..128 {
            table[usize::from(byte)] = u8::from(is_wall(byte.into()));
        }
        for (index, row) in self.iter().enumerate() {
            grid.edit_wall_row(index as u32, |words| {
                if row.text.len() == width {
                    for (word, cells) in words.iter_mut().zip(row.text.as_bytes().chunks(64)) {
                        *word = cells.iter().rfold(0, |bits, &cell| {
                            bits << 1 | u64::from(table[usize::from(cell)])
                        });
                    }
                } else {
                    for (col, symbol) in row.text.chars().enumerate() {
                        words[col / 64] |= u64::from(is_wall(symbol)) << (col % 64);
                    }
                }
            });
        }
        Ok(grid)
    }

    /// Blames the first row that differs from most of the others.
    fn even_width(&self, reader: &Reader) -> Result<usize, ReadError> {
        let widths: Vec<usize> = self.iter().map(Row::width).collect();
        let (usual, _) = widths.iter().fold((0, 0), |(usual, lead), &width| match lead {
            0 => (width, 1),
            _ if width == usual => (usual, lead + 1),
            _ => (usual, lead - 1),
        });
        let Some(odd) = widths.iter().position(|&width| width != usual) else { return Ok(usual) };
        let (cells, at) = (counted(widths[odd], "cell"), self[odd].offset(reader.text, usual));
        Err(reader.error(at, &format!("This row has {cells}, but others have {}.", grouped(usual))))
    }
}

pub(crate) fn too_many_rows() -> ReadError {
    let side = grouped(limits::GRID_SIDE);
    ReadError::new(&format!("The grid has more rows than the limit of {side} x {side} allows."))
}

/// The character that stands for a cell of a list or a table: `1.0` and `true` are `1`.
pub(crate) fn cell_symbol(cell: &str) -> Option<char> {
    let mut symbols = cell.chars();
    match (symbols.next(), symbols.next()) {
        (only, None) => only,
        _ if cell.eq_ignore_ascii_case("true") => Some('1'),
        _ if cell.eq_ignore_ascii_case("false") => Some('0'),
        _ => char::from_digit(whole_number(&cell.replace(',', "."))?.try_into().ok()?, 10),
    }
}

/// A row of a set as text, with one character for the cells outside it and one for its members.
pub(crate) fn row_text(set: &CellSet, row: u32, symbols: [u8; 2]) -> String {
    let words = set.row_words(row);
    let symbol =
        |col: usize| char::from(symbols[(words[col / 64] >> (col % 64) & 1) as usize] & 0x7f);
    (0..set.cols() as usize).map(symbol).collect()
}
