//! Edits of a grid puzzle's size, ends and rules.

use mazewright_core::moves::Symmetry;
use mazewright_core::{Body, Cell, Grid, JumpMaze, Move, Side, SlidingMaze};
use serde::Deserialize;

use super::{Refusal, paint};

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum GridEdit {
    Start(Cell),
    Exit(Option<Cell>),
    Resize {
        rows: u32,
        cols: u32,
    },
    /// Adds rows or columns on a side, or trims them if `by` is negative.
    Extend {
        side: Side,
        by: i32,
    },
    Invert,
    Clear,
    Unpin,
    /// A piece's name, or pairs of offsets.
    Moves(String),
    ToggleMove {
        offset: Move,
        symmetry: Symmetry,
    },
    Obstacles(u32),
    Facing(Side),
    Sweep(bool),
}

/// Everything that either kind of grid puzzle has, free to change until it is built again.
struct Parts {
    is_sliding: bool,
    grid: Grid,
    start: Cell,
    exit: Option<Cell>,
    moves: Vec<Move>,
    obstacles: u32,
    facing: Side,
    sweep: bool,
}

impl GridEdit {
    pub(super) fn apply(self, body: &Body) -> Result<Body, Refusal> {
        let mut parts = Parts::of(body)?;
        let (rows, cols) = (i64::from(parts.grid.rows()), i64::from(parts.grid.cols()));
        match self {
            Self::Start(cell) | Self::Exit(Some(cell)) if parts.grid.is_wall(cell) => {
                return Err("The start and the exit go on open cells, not on walls.".into());
            }
            Self::Start(cell) => parts.start = cell,
            Self::Exit(None) if parts.is_sliding => {
                return Err("A sliding maze always has an exit.".into());
            }
            Self::Exit(exit) => parts.exit = exit,
            Self::Resize { rows, cols } => {
                parts.reframe(rows.into(), cols.into(), Move::new(0, 0))?;
            }
            Self::Extend { side, by } => {
                let Move { rows: down, cols: right } = side.step();
                let grown = |length: i64, axis: i32| length + i64::from(by) * i64::from(axis.abs());
                let shift =
                    Move::new(if down < 0 { by } else { 0 }, if right < 0 { by } else { 0 });
                parts.reframe(grown(rows, down), grown(cols, right), shift)?;
            }
            Self::Invert => {
                paint::change_all(&mut parts.grid, |word| !word);
                parts.open_ends();
            }
            Self::Clear => paint::change_all(&mut parts.grid, |_| 0),
            Self::Unpin => {
                (0..parts.grid.rows())
                    .for_each(|row| parts.grid.edit_locked_row(row, |w| w.fill(0)));
            }
            Self::Moves(text) if text.trim().is_empty() => parts.moves.clear(),
            Self::Moves(text) => {
                parts.moves =
                    mazewright_formats::parse_moves(&text).map_err(|e| Refusal(e.message))?;
            }
            Self::ToggleMove { offset, symmetry } => {
                let images = symmetry.images(offset);
                if parts.moves.contains(&offset) {
                    parts.moves.retain(|kept| !images.contains(kept));
                } else {
                    parts.moves.extend(images);
                }
            }
            Self::Obstacles(obstacles) => parts.obstacles = obstacles,
            Self::Facing(facing) => parts.facing = facing,
            Self::Sweep(sweep) => parts.sweep = sweep,
        }
        parts.build()
    }
}

/// The walls and ends of `body`, under the kind and the rules of `rules`.
pub(crate) fn with_rules_of(body: &Body, rules: &Body) -> Result<Body, Refusal> {
    let Parts { grid, start, exit, .. } = Parts::of(body)?;
    Parts { grid, start, exit, ..Parts::of(rules)? }.build()
}

impl Parts {
    fn of(body: &Body) -> Result<Self, Refusal> {
        let plain = |grid: &Grid, start, exit| Self {
            is_sliding: false,
            grid: grid.clone(),
            start,
            exit,
            moves: Vec::new(),
            obstacles: 1,
            facing: Side::Up,
            sweep: true,
        };
        match body {
            Body::Jump(maze) => Ok(Self {
                moves: maze.moves().to_vec(),
                ..plain(maze.grid(), maze.start(), maze.exit())
            }),
            Body::Sliding(maze) => Ok(Self {
                is_sliding: true,
                obstacles: maze.obstacles(),
                facing: maze.facing(),
                sweep: maze.sweep(),
                ..plain(maze.grid(), maze.start(), Some(maze.exit()))
            }),
            Body::Rooms(_) => Err("A room map has no grid.".into()),
        }
    }

    fn build(mut self) -> Result<Body, Refusal> {
        if !self.is_sliding {
            self.grid.set_wall(self.start, false);
            let maze = JumpMaze::new(self.grid, self.start, self.moves)?;
            return Ok(Body::Jump(maze.with_exit(self.exit)?));
        }
        let maze = SlidingMaze::new(self.grid, self.obstacles)?;
        let (usual_start, usual_exit) = (maze.start(), maze.exit());
        let exit =
            self.exit.unwrap_or(if self.start == usual_exit { usual_start } else { usual_exit });
        let maze = maze.with_start(self.start)?.with_exit(exit)?;
        Ok(Body::Sliding(maze.with_facing(self.facing).with_sweep(self.sweep)))
    }

    fn open_ends(&mut self) {
        self.grid.set_wall(self.start, false);
        self.grid.set_wall(self.exit.unwrap_or(self.start), false);
    }

    /// Copies everything into a grid of another size, moved by `shift`. An end that falls off
    /// comes back in at the edge.
    fn reframe(&mut self, rows: i64, cols: i64, shift: Move) -> Result<(), Refusal> {
        if rows < 1 || cols < 1 {
            return Err("A grid needs at least one row and one column.".into());
        }
        Grid::check_size(rows as u64, cols as u64)?;
        let old = std::mem::replace(&mut self.grid, Grid::new(rows as u32, cols as u32)?);
        paint::copy_shifted(&old, &mut self.grid, shift);
        let (bottom, right) = (self.grid.rows() - 1, self.grid.cols() - 1);
        let in_corners = self.is_sliding
            && self.start == Cell::new(old.rows() - 1, 0)
            && self.exit == Some(Cell::new(0, old.cols() - 1));
        if in_corners {
            (self.start, self.exit) = (Cell::new(bottom, 0), Some(Cell::new(0, right)));
        } else {
            let moved = |cell: Cell| {
                Cell::new(
                    cell.row.saturating_add_signed(shift.rows).min(bottom),
                    cell.col.saturating_add_signed(shift.cols).min(right),
                )
            };
            (self.start, self.exit) = (moved(self.start), self.exit.map(moved));
        }
        self.open_ends();
        Ok(())
    }
}
