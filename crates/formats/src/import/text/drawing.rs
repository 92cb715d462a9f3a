//! Mazes whose walls are lines between posts:
//!
//! ```text
//! +--+--+      ┌─────┐      o---o---o
//! |S    |      │S    │      | S     |
//! +--+  +      └──╴  ╵      o---o   o
//! ```
//!
//! Each character is read as the arms that it stretches to its four sides. The posts, where lines
//! may meet, lie on a lattice whose pitch is the greatest that fits them all.

use mazewright_core::{Cell, Side};
use num_integer::gcd;

use super::margins::{single_spaced, without_indent, without_outer_blanks};
use super::rows::Rows;
use super::symbols::{any_of, is_box};
use super::thin::{self, Lattice};
use super::unknown;
use crate::ReadError;
use crate::import::parsed::ParsedGrid;
use crate::import::reader::Reader;

const UP: u8 = 1 << Side::Up as u8;
const RIGHT: u8 = 1 << Side::Right as u8;
const DOWN: u8 = 1 << Side::Down as u8;
const LEFT: u8 = 1 << Side::Left as u8;
const ACROSS: u8 = LEFT | RIGHT;
const UPRIGHT: u8 = UP | DOWN;
/// A `+` or an `o`, which says nothing of the walls around it.
const POST: u8 = 16;

/// The arms of U+2500 to U+257F, a hexadecimal digit each.
const BOX_ARMS: &[u8; 128] = b"\
    aa55aa55aa556666cccc3333999977777777ddddddddeeeeeeeebbbbbbbbffff\
    ffffffffffffaa55a5666ccc333999777dddeeebbbfff6c9300081248124a5a5";

/// Among `+` posts, `#` fills a cell. Without them it is a wall of a character grid.
pub(super) fn is_drawn_with(reader: &Reader, symbols: &[char]) -> bool {
    let has = |set: &str| any_of(symbols, set);
    reader.options.wall.is_none()
        && (!has("#█") || has("+") && has("-|"))
        && (symbols.iter().any(|&symbol| is_box(symbol))
            || has("-") && has("|")
            || has("-|") && has("+"))
}

/// Evenly spaced lines of posts, in one direction.
#[derive(Clone, Copy)]
struct Posts {
    first: usize,
    pitch: usize,
    cells: usize,
}

impl Posts {
    /// The widest even spacing that has a line at each position that is set.
    fn through(is_line: &[bool]) -> Option<Self> {
        let mut lines = (0..is_line.len()).filter(|&at| is_line[at]);
        let first = lines.next()?;
        let pitch = lines.clone().fold(0, |pitch, at| gcd(pitch, at - first));
        Some(Self { first, pitch, cells: (lines.next_back()? - first) / pitch })
    }

    /// The characters that the block with this index covers: a line of posts, or what lies between.
    fn span(self, block: u32) -> std::ops::Range<usize> {
        let line = self.first + block as usize / 2 * self.pitch;
        if block.is_multiple_of(2) { line..line + 1 } else { line + 1..line + self.pitch }
    }

    /// The block that a character lies in, or is nearest to.
    fn block(self, at: usize) -> u32 {
        let at = at.saturating_sub(self.first).min(self.cells * self.pitch);
        (at / self.pitch * 2 + usize::from(!at.is_multiple_of(self.pitch))) as u32
    }
}

struct Drawing<'a> {
    rows: Rows<'a>,
    arms: Vec<Vec<u8>>,
    /// The character of the posts, where that is no `+` or box drawing.
    post: Option<char>,
}

pub(super) fn parse(reader: &mut Reader, rows: &Rows) -> Result<ParsedGrid, ReadError> {
    let rows = without_outer_blanks(rows);
    let rows = without_indent(&single_spaced(reader, &rows).unwrap_or(rows));
    if let Some(blank) = rows.iter().find(|row| row.is_blank()) {
        let doubt = "This blank line could lie between two mazes. Give one at a time.";
        reader.ask(blank.at, doubt, "It is a row of one maze, open at both ends")?;
    }
    let drawing = Drawing::new(reader, rows)?;
    let (down, across) = drawing.posts(reader)?;
    let is_micromouse = drawing.post == Some('o');
    let lattice = Posted { drawing, down, across };
    thin::parse(reader, &lattice.drawing.rows, &lattice, is_micromouse)
}

/// A drawing, and where its posts are.
struct Posted<'a> {
    drawing: Drawing<'a>,
    down: Posts,
    across: Posts,
}

impl Lattice for Posted<'_> {
    fn cells(&self) -> [usize; 2] {
        [self.down.cells, self.across.cells]
    }

    fn block_of(&self, at: Cell) -> Cell {
        Cell::new(self.down.block(at.row as usize), self.across.block(at.col as usize))
    }

    fn is_wall(&self, reader: &Reader, block: Cell) -> Result<bool, ReadError> {
        self.drawing.is_wall(reader, self.down, self.across, block)
    }
}

impl<'a> Drawing<'a> {
    fn new(reader: &mut Reader, rows: Rows<'a>) -> Result<Self, ReadError> {
        let top = rows.iter().find(|row| row.text.contains('-'));
        let post = top
            .and_then(|row| row.text.trim_start().chars().next())
            .filter(|&it| "oO.*".contains(it) && !reader.legend.has(it));
        let named: String = reader.legend.symbols().filter(|it| "-=+|".contains(*it)).collect();
        let arms_of = |symbol: char| match symbol {
            '-' | '=' | '+' | '|' if !named.is_empty() && named.contains(symbol) => 0,
            '-' | '=' | '–' | '—' => ACROSS,
            '|' => UPRIGHT,
            '+' => POST,
            _ if is_box(symbol) => {
                char::from(BOX_ARMS[symbol as usize - 0x2500]).to_digit(16).unwrap_or(0) as u8
            }
            _ if Some(symbol) == post => POST,
            _ => 0,
        };
        unknown::check_drawing(reader, &rows, &|symbol| arms_of(symbol) != 0)?;
        // Dots and the like are posts only in the rows that begin with one, and elsewhere a trail.
        let arms_along = |text: &str| {
            let has_posts = text.trim_start().starts_with(|first| arms_of(first) == POST);
            text.chars()
                .map(|it| if Some(it) == post && !has_posts { 0 } else { arms_of(it) })
                .collect()
        };
        Ok(Self { arms: rows.iter().map(|row| arms_along(&row.text)).collect(), rows, post })
    }

    fn at(&self, row: usize, col: usize) -> u8 {
        self.arms[row].get(col).copied().unwrap_or(0)
    }

    fn error(&self, reader: &Reader, row: usize, col: usize, message: &str) -> ReadError {
        reader.error(self.rows[row].offset(reader.text, col), message)
    }

    /// The lines of posts down and across, once every stroke is seen to lie on or between them.
    fn posts(&self, reader: &Reader) -> Result<(Posts, Posts), ReadError> {
        let on_column = |arms: &u8| !matches!(*arms, 0 | ACROSS);
        let is_line: Vec<bool> =
            self.arms.iter().map(|row| row.iter().any(|it| !matches!(*it, 0 | UPRIGHT))).collect();
        let mut is_column = vec![false; self.arms.iter().map(Vec::len).max().unwrap_or(0)];
        for row in &self.arms {
            is_column
                .iter_mut()
                .zip(row)
                .for_each(|(is_column, arms)| *is_column |= on_column(arms));
        }
        let no_cell = || self.error(reader, 0, 0, "These lines do not enclose a single cell.");
        let down = Posts::through(&is_line).ok_or_else(no_cell)?;
        let mut across = Posts::through(&is_column).ok_or_else(no_cell)?;
        let has_posts = self.arms[down.first].contains(&POST);
        // A top line with all its posts sets the pitch, so that a slip below it is caught.
        let top: Vec<bool> = self.arms[down.first].iter().map(on_column).collect();
        let is_slipped = across.pitch == 1 && (has_posts || down.pitch > 1);
        // Some drawings have posts only where walls meet, and then lower lines have others.
        let has_every_post = |top: &Posts| {
            let is_on_top =
                |(col, arms): (usize, &u8)| *arms != POST || top.block(col).is_multiple_of(2);
            has_posts
                && top.cells > 1
                && self.arms.iter().all(|row| row.iter().enumerate().all(is_on_top))
        };
        across =
            Posts::through(&top).filter(|top| is_slipped || has_every_post(top)).unwrap_or(across);

        let fits = |lattice: Posts, at: usize| lattice.span(lattice.block(at)).contains(&at);
        for (row, arms) in self.arms.iter().enumerate() {
            let is_astray = |&col: &usize| {
                arms[col] != 0 && !(fits(down, row) && fits(across, col))
                    || on_column(&arms[col]) && across.block(col) % 2 == 1
            };
            if let Some(col) = (0..arms.len()).find(is_astray) {
                return Err(self.error(reader, row, col, "This does not line up with the rest of the drawing, or part of the drawing is missing."));
            }
            if has_posts && row > 0 && is_line[row] && is_line[row - 1] {
                let message = "A row of cells is missing above this line.";
                return Err(self.error(reader, row, 0, message));
            }
        }
        if has_posts && down.pitch == 1 {
            let message = "The rows of this drawing are not evenly spaced.";
            return Err(self.error(reader, down.first, 0, message));
        }
        Ok((down, across))
    }

    fn is_wall(
        &self,
        reader: &Reader,
        down: Posts,
        across: Posts,
        block: Cell,
    ) -> Result<bool, ReadError> {
        let (rows, cols) = (down.span(block.row), across.span(block.col));
        let (row, col) = (rows.start, cols.start);
        // Where posts touch, nothing is drawn between them, and their own arms tell.
        let (strokes, length, middle) = match (block.row % 2, block.col % 2) {
            (0, _) if cols.is_empty() => return Ok(self.at(row, col - 1) & RIGHT != 0),
            (_, 0) if rows.is_empty() => return Ok(self.at(row - 1, col) & DOWN != 0),
            (0, _) => (
                cols.clone().filter(|&col| self.at(row, col) != 0).count(),
                cols.len(),
                self.at(row, col + cols.len() / 2),
            ),
            _ => (rows.clone().filter(|&row| self.at(row, col) != 0).count(), rows.len(), 0),
        };
        // `+ - +` is a wall drawn with room to breathe.
        let is_inset = middle != 0
            && strokes + 2 == length
            && self.at(row, col) == 0
            && self.at(row, cols.end - 1) == 0;
        if strokes == 0 || strokes == length || is_inset {
            return Ok(strokes > 0);
        }
        let message = "This wall is drawn only in part. Draw all of it, or none.";
        Err(self.error(reader, row, col, message))
    }
}
