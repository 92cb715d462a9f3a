//! Rows of one character a cell, which every textual grid comes down to, and their walls as bits.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use mazewright_core::words::{counted, grouped};
use mazewright_core::{Cell, Grid, limits};

use super::scan::{self, BLOCK};
use crate::ReadError;
use crate::import::reader::{Found, Reader};
use crate::legend::{Legend, plain_but_for};

/// A drawing takes several lines for a row of cells.
const MOST_LINES_A_CELL: usize = 4;

#[derive(Clone)]
pub(crate) struct Row<'a> {
    pub text: Cow<'a, str>,
    /// The offset of the row in the input.
    pub at: usize,
    /// Whether the row was put together from cells with separators between them.
    pub is_of_cells: bool,
}

impl<'a> Row<'a> {
    pub fn new(text: impl Into<Cow<'a, str>>, at: usize) -> Self {
        Self { text: text.into(), at, is_of_cells: false }
    }

    pub fn of_cells(text: String, at: usize) -> Self {
        Self { text: text.into(), at, is_of_cells: true }
    }

    /// The bytes in this range.
    pub fn part(&self, range: Range<usize>) -> Self {
        let at = self.at + range.start;
        let text = match &self.text {
            Cow::Borrowed(text) => text[range].into(),
            Cow::Owned(text) => text[range].to_owned().into(),
        };
        Self { text, at, ..*self }
    }

    pub fn trimmed(&self) -> Self {
        let end = self.text.trim_end().len();
        self.part(self.indent().min(end)..end)
    }

    /// The bytes of space before the first character.
    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    pub fn has(&self, symbol: char) -> bool {
        match u8::try_from(symbol) {
            Ok(byte @ ..0x80) => memchr::memchr(byte, self.text.as_bytes()).is_some(),
            _ => self.text.contains(symbol),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    pub fn width(&self) -> usize {
        scan::width(&self.text)
    }

    /// The offset in the input of the cell in this column, or of the row's end.
    pub fn offset(&self, source: &str, col: usize) -> usize {
        let Some((index, symbol)) = self.text.char_indices().nth(col) else {
            return if self.is_of_cells { self.at } else { self.at + self.text.len() };
        };
        if !self.is_of_cells {
            return self.at + index;
        }
        let earlier = self.text[..index].matches(symbol).count();
        let found = source.get(self.at..).and_then(|rest| rest.match_indices(symbol).nth(earlier));
        self.at + found.map_or(0, |(index, _)| index)
    }
}

/// No more rows than a grid, or a drawing of one, may have.
#[derive(Clone, Default)]
pub(crate) struct Rows<'a>(Vec<Row<'a>>);

impl<'a> std::ops::Deref for Rows<'a> {
    type Target = [Row<'a>];

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

/// For rows taken from other [`Rows`], which are within the limit already.
impl<'a> FromIterator<Row<'a>> for Rows<'a> {
    fn from_iter<I: IntoIterator<Item = Row<'a>>>(rows: I) -> Self {
        Self(Vec::from_iter(rows))
    }
}

impl<'a> Rows<'a> {
    /// Adds a row, with one character for each that is seen.
    pub fn push(&mut self, reader: &Reader, row: Row<'a>) -> Result<(), ReadError> {
        self.push_with(reader, row, &reader.legend)
    }

    /// The same, but the characters of this legend stay as they are.
    pub fn push_with(
        &mut self,
        reader: &Reader,
        mut row: Row<'a>,
        legend: &Legend,
    ) -> Result<(), ReadError> {
        if self.0.len() == MOST_LINES_A_CELL * limits::GRID_SIDE as usize {
            let side = grouped(limits::GRID_SIDE);
            let message =
                format!("The grid has more rows than the limit of {side} x {side} allows.");
            return Err(reader.error(row.at, &message));
        }
        if !scan::is_narrow(&row.text)
            && let Cow::Owned(plain) = plain_but_for(&row.text, legend)
        {
            row.text = plain.into();
        }
        self.0.push(row);
        Ok(())
    }

    pub fn map(&self, change: impl FnMut(&Row<'a>) -> Row<'a>) -> Self {
        Self(self.iter().map(change).collect())
    }

    pub fn filter(&self, keeps: impl Fn(&Row) -> bool) -> Self {
        self.iter().filter(|row| keeps(row)).cloned().collect()
    }

    pub fn slice(&self, range: Range<usize>) -> Self {
        Self(self.0[range].to_vec())
    }

    pub fn count(&self, symbol: u8) -> usize {
        self.iter().map(|row| memchr::memchr_iter(symbol, row.text.as_bytes()).count()).sum()
    }

    /// How many cells have each of these characters.
    pub fn counts(&self, symbols: &[char]) -> Vec<u32> {
        if symbols.iter().all(char::is_ascii) {
            return symbols.iter().map(|&it| self.count(it as u8) as u32).collect();
        }
        let mut counts = BTreeMap::<char, u32>::new();
        for symbol in self.iter().flat_map(|row| row.text.chars()) {
            *counts.entry(symbol).or_default() += 1;
        }
        symbols.iter().map(|it| counts.get(it).copied().unwrap_or(0)).collect()
    }

    pub fn is_even(&self) -> bool {
        let width = self.first().map(Row::width);
        self.iter().all(|row| Some(row.width()) == width)
    }

    /// These rows with spaces added to the short ones.
    pub fn padded(&self, reader: &Reader) -> Result<Self, ReadError> {
        let width = self.iter().map(Row::width).max().unwrap_or(0);
        self.check_size(reader, width)?;
        Ok(self.map(|row| {
            let mut row = row.clone();
            if let missing @ 1.. = width - row.width() {
                row.text.to_mut().push_str(&" ".repeat(missing));
            }
            row
        }))
    }

    fn check_size(&self, reader: &Reader, width: usize) -> Result<(), ReadError> {
        let size = Grid::check_size(self.len() as u64, width as u64);
        size.map_err(|error| reader.blame(self.first().map(|row| row.at), error))
    }

    /// The distinct characters, in order of their codes.
    pub fn symbols(&self) -> Vec<char> {
        let seen = scan::bytes_in(&mut self.iter().map(|row| &*row.text));
        let ascii = (0..128).filter(|&byte| seen[usize::from(byte)]).map(char::from);
        let mut wide = BTreeSet::new();
        for row in self.iter().filter(|_| seen[128..].contains(&true)) {
            if scan::is_narrow(&row.text) {
                wide.extend(row.text.contains(BLOCK).then_some(BLOCK));
            } else {
                wide.extend(row.text.chars().filter(|it| !it.is_ascii()));
            }
        }
        ascii.chain(wide).collect()
    }

    /// The first few cells that hold one of these characters.
    pub fn find(&self, reader: &Reader, symbols: &[char]) -> Vec<Found<Cell>> {
        self.find_up_to(9, reader, symbols)
    }

    pub fn find_up_to(&self, most: usize, reader: &Reader, symbols: &[char]) -> Vec<Found<Cell>> {
        let mut found = Vec::new();
        for (index, row) in self.iter().enumerate() {
            if found.len() < most && symbols.iter().any(|&symbol| row.has(symbol)) {
                let cols = row.text.chars().enumerate().filter(|(_, it)| symbols.contains(it));
                found.extend(cols.take(most - found.len()).map(|(col, _)| {
                    Found::at(Cell::new(index as u32, col as u32), row.offset(reader.text, col))
                }));
            }
        }
        found
    }

    /// The walls of rows that must all be as long as each other.
    pub fn grid(&self, reader: &Reader, is_wall: &dyn Fn(char) -> bool) -> Result<Grid, ReadError> {
        let width = self.even_width(reader)?;
        self.check_size(reader, width)?;
        let mut grid = Grid::new(self.len() as u32, width as u32)?;
        // Where a character's first byte tells which it is, the rows need no decoding.
        let narrow = (0..128).map(char::from).chain([BLOCK]);
        let first_bytes = narrow.filter(|&it| is_wall(it)).map(|it| it.to_string().as_bytes()[0]);
        let walls = scan::ByteSet::of(first_bytes);
        for (index, row) in (0..).zip(self.iter()) {
            grid.edit_wall_row(index, |words| {
                if scan::is_narrow(&row.text) {
                    return walls.mark_characters(&row.text, words);
                }
                for (col, symbol) in row.text.chars().enumerate() {
                    words[col / 64] |= u64::from(is_wall(symbol)) << (col % 64);
                }
            });
        }
        Ok(grid)
    }

    /// The width that all rows have. Otherwise it blames the first that differs from most others.
    fn even_width(&self, reader: &Reader) -> Result<usize, ReadError> {
        let widths: Vec<usize> = self.iter().map(Row::width).collect();
        // The majority vote of Boyer and Moore.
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
