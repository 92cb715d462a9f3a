//! Draws a grid for a terminal: with a label in each cell while that fits, then with one character
//! a cell, and beyond that scaled down.

use std::collections::HashMap;
use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use mazewright_core::{Cell, Grid, Side};

use crate::console::{self, DIM};
use crate::thing_symbols::ThingSymbols;

/// The most lines that a drawing takes at full size, and once it is scaled down.
const MOST_LINES: u32 = 130;
const MOST_SCALED_LINES: u32 = 50;

/// What a cell can be to the solution. Where several share a character, the greatest shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Plain,
    Unreached,
    Route,
    Exit,
    Start,
}

impl Role {
    fn look(self) -> (&'static str, Style) {
        match self {
            Self::Plain => ("·", DIM),
            Self::Unreached => ("!", AnsiColor::Red.on_default()),
            Self::Route => ("*", AnsiColor::Cyan.on_default().bold()),
            Self::Exit => ("E", AnsiColor::Magenta.on_default().bold()),
            Self::Start => ("S", AnsiColor::Green.on_default().bold()),
        }
    }
}

pub struct Drawing<'a> {
    grid: &'a Grid,
    roles: Vec<Role>,
    labels: HashMap<Cell, String>,
    columns: u32,
    things: ThingSymbols,
}

impl<'a> Drawing<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        Self {
            grid,
            roles: vec![Role::Plain; grid.area() as usize],
            labels: HashMap::new(),
            columns: console::width() as u32,
            things: ThingSymbols::default(),
        }
    }

    /// Whether a grid is small enough for its labels to be shown.
    pub fn takes_labels(&self) -> bool {
        self.grid.rows() <= MOST_LINES && self.grid.cols() <= self.columns
    }

    pub fn mark(&mut self, cell: Cell, role: Role) {
        self.roles[self.grid.index_of(cell)] = role;
        self.labels.remove(&cell);
    }

    /// Marks a cell with a few characters in the place of its role's own.
    pub fn label(&mut self, cell: Cell, role: Role, label: impl FnOnce() -> String) {
        self.mark(cell, role);
        if self.takes_labels() {
            self.labels.insert(cell, label());
        }
    }

    pub fn finish(mut self) -> String {
        let (rows, cols, columns) = (self.grid.rows(), self.grid.cols(), self.columns);
        if !self.takes_labels() {
            return self.scaled(cols.div_ceil(columns).max(rows.div_ceil(2 * MOST_SCALED_LINES)));
        }
        self.things = ThingSymbols::new(self.grid);
        if self.grid.is_fenced() && 4 * cols < columns && 2 * rows < MOST_LINES {
            return self.fenced() + &self.things.key();
        }
        let widest =
            self.labels.values().map(|label| label.chars().count()).max().unwrap_or(1) as u32;
        let width = [widest + 1, 2].into_iter().find(|width| width * cols <= columns).unwrap_or(1);
        if widest > 1 && width <= widest {
            self.labels.clear();
        }
        let unseen = if self.grid.is_fenced() {
            format!("\n{DIM}The fences do not fit.{DIM:#}")
        } else {
            String::new()
        };
        lines(rows, cols, &|cell| self.cell(cell, width as usize)) + &self.things.key() + &unseen
    }

    /// Thin walls as lines, between cells three characters wide.
    fn fenced(&self) -> String {
        const JOINTS: [&str; 16] =
            [" ", "╵", "╶", "└", "╷", "│", "┌", "├", "╴", "┘", "─", "┴", "┐", "┤", "┬", "┼"];
        let grid = self.grid;
        // In this doubled grid, cells have odd rows and columns, and the lines lie between them.
        let cell_at =
            |row: u32, col: u32| Cell::new(row.wrapping_sub(1) / 2, col.wrapping_sub(1) / 2);
        let is_line = |row: u32, col: u32| {
            let (side, down, right) =
                if row.is_multiple_of(2) { (Side::Down, 1, 0) } else { (Side::Right, 0, 1) };
            let [before, after] = [
                cell_at(row.wrapping_sub(down), col.wrapping_sub(right)),
                cell_at(row.wrapping_add(down), col.wrapping_add(right)),
            ];
            grid.is_open(before) != grid.is_open(after)
                || grid.is_open(before) && grid.has_fence(before, side)
        };
        lines(2 * grid.rows() + 1, 2 * grid.cols() + 1, &|Cell { row, col }| {
            let text = match (row % 2, col % 2) {
                (1, 1) if grid.is_open(cell_at(row, col)) => {
                    return self.cell(cell_at(row, col), 3);
                }
                (0, 1) if is_line(row, col) => "───",
                (_, 1) => "   ",
                (1, _) => {
                    if is_line(row, col) {
                        "│"
                    } else {
                        " "
                    }
                }
                _ => {
                    let arm = |side: Side| {
                        let (row, col) = (
                            row.checked_add_signed(side.step().rows)?,
                            col.checked_add_signed(side.step().cols)?,
                        );
                        is_line(row, col).then_some(1 << side as usize)
                    };
                    JOINTS[Side::ALL.into_iter().filter_map(arm).sum::<usize>()]
                }
            };
            (text.to_owned(), Style::new())
        })
    }

    fn cell(&self, cell: Cell, width: usize) -> (String, Style) {
        let role = self.roles[self.grid.index_of(cell)];
        let (symbol, style) = role.look();
        if let Some(thing) = self.things.at(self.grid, cell).filter(|_| role < Role::Exit) {
            return (
                format!("{thing:^width$}"),
                if role == Role::Plain { Style::new() } else { style },
            );
        }
        match self.labels.get(&cell) {
            None if role == Role::Plain && self.grid.is_fenced() && width == 3 => {
                (" ".repeat(width), style)
            }
            None if role == Role::Plain && self.grid.is_wall(cell) => {
                ("█".repeat(width), Style::new())
            }
            label => (format!("{:^width$}", label.map_or(symbol, |label| label)), style),
        }
    }

    /// A character is about twice as high as wide, so each stands for `2 * scale` by `scale` cells.
    fn scaled(&self, scale: u32) -> String {
        let (rows, cols) = (self.grid.rows(), self.grid.cols());
        // A few stray cells should each be seen, but a sprinkling of them would cover the picture.
        let shows_strays =
            self.roles.iter().filter(|&&role| role == Role::Unreached).count() <= 200;
        let patch = |at: Cell| {
            let (mut role, mut walls, mut unreached, mut cells) = (Role::Plain, 0, 0, 0);
            for row in at.row * 2 * scale..rows.min((at.row + 1) * 2 * scale) {
                for col in at.col * scale..cols.min((at.col + 1) * scale) {
                    let cell = Cell::new(row, col);
                    let own = self.roles[self.grid.index_of(cell)];
                    role = role.max(own);
                    unreached += u32::from(own == Role::Unreached);
                    walls += u32::from(self.grid.is_wall(cell));
                    cells += 1;
                }
            }
            let is_stray =
                role == Role::Unreached && !shows_strays && unreached * 2 < cells - walls;
            let (symbol, style) = match walls * 100 / cells {
                _ if role != Role::Plain && !is_stray => role.look(),
                0..5 => (" ", DIM),
                5..85 => ("░", DIM),
                _ => ("█", DIM),
            };
            (symbol.to_owned(), style)
        };
        let picture = lines(rows.div_ceil(2 * scale), cols.div_ceil(scale), &patch);
        format!("{picture}\n{DIM}Each character stands for {} x {scale} cells.{DIM:#}", 2 * scale)
    }
}

fn lines(rows: u32, cols: u32, look: &dyn Fn(Cell) -> (String, Style)) -> String {
    let line = |row| {
        let (mut line, mut current) = (String::new(), Style::new());
        for col in 0..cols {
            let (text, style) = look(Cell::new(row, col));
            if style != current {
                _ = write!(line, "{current:#}{style}");
                current = style;
            }
            line.push_str(&text);
        }
        format!("{}{current:#}", line.trim_end())
    };
    (0..rows).map(line).collect::<Vec<_>>().join("\n")
}
