//! The tables of `mazewright explain --what-if`. They have up to 16 million entries, so they are
//! written as they are read.

use std::io::{self, Write};

use mazewright_core::{Cell, GridPuzzle};
use mazewright_tools::{Effect, WhatIf};
use serde::{Serialize, Serializer};

use crate::console::{DIM, wrapped};

/// The fields that `--what-if` adds to the JSON.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Effects<'a> {
    what_if: Vec<Row<'a>>,
    without_move: Vec<Steps>,
}

impl<'a> Effects<'a> {
    pub fn new(maze: &GridPuzzle, what_if: &'a WhatIf) -> Self {
        let cols = maze.grid.cols();
        Self {
            what_if: (0..maze.grid.rows()).map(|row| Row { what_if, row, cols }).collect(),
            without_move: maze
                .player
                .motions()
                .map(|(step, _)| Steps(what_if.dropped(step.0)))
                .collect(),
        }
    }
}

struct Row<'a> {
    what_if: &'a WhatIf,
    row: u32,
    cols: u32,
}

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = (0..self.cols).map(|col| Cell::new(self.row, col));
        serializer.collect_seq(cells.map(|cell| Steps(self.what_if.flipped(cell))))
    }
}

struct Steps(Effect);

impl Serialize for Steps {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Effect::Pending => serializer.serialize_str("unknown"),
            effect => effect.steps().serialize(serializer),
        }
    }
}

pub fn for_a_person(maze: &GridPuzzle, what_if: &WhatIf, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "\nWith one cell flipped {DIM}(x is impossible; a wall that goes is in brackets){DIM:#}:\n"
    )?;
    flips(maze, what_if, out)?;
    let changes = maze.player.motions().filter_map(|(step, _)| {
        let change = change(what_if.unchanged(), what_if.dropped(step.0));
        (!change.is_empty()).then(|| format!("{} ({change})", maze.player.step_name(step)))
    });
    let mut words: Vec<_> = changes.collect();
    let lead = if words.is_empty() {
        "Dropping any one move changes nothing."
    } else {
        "With one move dropped:"
    };
    words.insert(0, lead.into());
    writeln!(out, "\n{}", wrapped(words))
}

fn change(before: Effect, after: Effect) -> String {
    match (before, after) {
        (_, Effect::Pending) => "?".into(),
        (_, Effect::NotFlippable) => "S".into(),
        _ if before == after => String::new(),
        (Effect::Steps(before), Effect::Steps(after)) => {
            format!("{:+}", i64::from(after) - i64::from(before))
        }
        (_, Effect::Steps(after)) => after.to_string(),
        (_, Effect::Impossible) => "x".into(),
    }
}

/// Every cell at full size, however wide that is: scaled down, the figures would be lost.
fn flips(maze: &GridPuzzle, what_if: &WhatIf, out: &mut dyn Write) -> io::Result<()> {
    let grid = &maze.grid;
    let label = |effect, is_wall| match change(what_if.unchanged(), effect) {
        change if is_wall && !change.is_empty() => format!("[{change}]"),
        change => change,
    };
    let mut length = Recent::new(|effect, is_wall| label(effect, is_wall).len());
    let lengths = grid.cells().map(|cell| *length.get(what_if.flipped(cell), grid.is_wall(cell)));
    let width = lengths.max().unwrap_or(0).max(1) + 1;
    let mut text = Recent::new(|effect, is_wall| match label(effect, is_wall) {
        label if !label.is_empty() => format!("{label:^width$}"),
        _ if is_wall => "█".repeat(width),
        _ => format!("{:^width$}", "·"),
    });
    let mut line = String::new();
    (0..grid.rows()).try_for_each(|row| {
        line.clear();
        for cell in (0..grid.cols()).map(|col| Cell::new(row, col)) {
            line.push_str(text.get(what_if.flipped(cell), grid.is_wall(cell)));
        }
        writeln!(out, "{}", line.trim_end())
    })
}

/// Neighbours mostly have the same effect, so the last result for a wall and for an open cell is
/// kept rather than formatted again.
struct Recent<T, F> {
    make: F,
    last: [(Effect, T); 2],
}

impl<T, F: Fn(Effect, bool) -> T> Recent<T, F> {
    fn new(make: F) -> Self {
        Self {
            last: [false, true].map(|is_wall| (Effect::Pending, make(Effect::Pending, is_wall))),
            make,
        }
    }

    fn get(&mut self, effect: Effect, is_wall: bool) -> &T {
        let last = &mut self.last[usize::from(is_wall)];
        if last.0 != effect {
            *last = (effect, (self.make)(effect, is_wall));
        }
        &last.1
    }
}
