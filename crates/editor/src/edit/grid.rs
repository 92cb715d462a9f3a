//! Edits of a grid puzzle's size, ends and rules.

use mazewright_core::moves::Symmetry;
use mazewright_core::{Cell, Grid, GridPuzzle, Move, Player, Puzzle, Side, Thing};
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
    /// Flips the fences of a fenced maze, and otherwise the walls around the things.
    Invert,
    Clear,
    /// From blocks to fences, or back.
    Convert,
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

impl GridEdit {
    pub(super) fn apply(self, maze: &GridPuzzle) -> Result<Puzzle, Refusal> {
        let mut maze = maze.clone();
        let (rows, cols) = (i64::from(maze.grid.rows()), i64::from(maze.grid.cols()));
        match (self, &mut maze.player) {
            (Self::Start(cell) | Self::Exit(Some(cell)), _) if maze.grid.is_wall(cell) => {
                return Err("The start and the exit go on open cells, not on walls.".into());
            }
            (Self::Start(cell), _) if maze.grid.gate_at(cell).is_some() => {
                return Err("The start cannot be on a gate.".into());
            }
            (Self::Start(cell), _) => maze.start = cell,
            (Self::Exit(None), Player::Slider(_)) => {
                return Err("A sliding maze always has an exit.".into());
            }
            (Self::Exit(exit), _) => maze.exit = exit,
            (Self::Resize { rows, cols }, _) => {
                reframe(&mut maze, rows.into(), cols.into(), Move::new(0, 0))?;
            }
            (Self::Extend { side, by }, _) => {
                let Move { rows: down, cols: right } = side.step();
                let grown = |length: i64, axis: i32| length + i64::from(by) * i64::from(axis.abs());
                let shift =
                    Move::new(if down < 0 { by } else { 0 }, if right < 0 { by } else { 0 });
                reframe(&mut maze, grown(rows, down), grown(cols, right), shift)?;
            }
            (Self::Invert, _) if maze.grid.is_fenced() => {
                paint::change_fences(&mut maze.grid, |word| !word);
            }
            (Self::Invert, _) => {
                paint::around_things(&mut maze.grid, |grid| paint::change_all(grid, |word| !word));
                open_ends(&mut maze);
            }
            (Self::Clear, _) => {
                paint::change_all(&mut maze.grid, |_| 0);
                paint::change_fences(&mut maze.grid, |_| 0);
                paint::remove_things(&mut maze.grid, |_| true);
            }
            (Self::Convert, _) => {
                mazewright_formats::blocks::convert(&mut maze).map_err(Refusal)?;
            }
            (Self::Unpin, _) => {
                (0..maze.grid.rows()).for_each(|row| maze.grid.edit_pinned_row(row, |w| w.fill(0)));
            }
            (Self::Moves(text), Player::Jumper(moves)) if text.trim().is_empty() => moves.clear(),
            (Self::Moves(text), Player::Jumper(moves)) => {
                *moves = mazewright_formats::parse_moves(&text).map_err(|e| Refusal(e.message))?;
            }
            (Self::ToggleMove { offset, symmetry }, Player::Jumper(moves)) => {
                let images = symmetry.images(offset);
                if moves.contains(&offset) {
                    moves.retain(|kept| !images.contains(kept));
                } else {
                    moves.extend(images);
                }
            }
            (Self::Obstacles(obstacles), Player::Slider(slider)) => slider.obstacles = obstacles,
            (Self::Facing(facing), Player::Slider(slider)) => slider.facing = facing,
            (Self::Sweep(sweep), Player::Slider(slider)) => slider.sweep = sweep,
            (Self::Moves(_) | Self::ToggleMove { .. }, Player::Slider(_))
            | (Self::Obstacles(_) | Self::Facing(_) | Self::Sweep(_), Player::Jumper(_)) => {}
        }
        maze.clear_start();
        Ok(Puzzle::from_grid(maze)?)
    }
}

/// One grid puzzle with the player of another, less what that player has no rule for.
pub(crate) fn with_rules_of(puzzle: &Puzzle, rules: &Puzzle) -> Result<Puzzle, Refusal> {
    let player = rules.as_grid().ok_or("A room map has no grid.")?.player.clone();
    Ok(puzzle.edited(|maze| {
        if player.turns() {
            maze.grid.set_fenced(false);
            paint::remove_things(&mut maze.grid, |thing| matches!(thing, Thing::Number(_)));
        }
        maze.player = player;
        maze.clear_start();
    })?)
}

fn open_ends(maze: &mut GridPuzzle) {
    maze.grid.set_wall(maze.start, false);
    maze.grid.set_wall(maze.exit.unwrap_or(maze.start), false);
}

/// Copies everything into a grid of another size, moved by `shift`. An end that falls off comes
/// back in at the edge.
fn reframe(maze: &mut GridPuzzle, rows: i64, cols: i64, shift: Move) -> Result<(), Refusal> {
    if rows < 1 || cols < 1 {
        return Err("A grid needs at least one row and one column.".into());
    }
    Grid::check_size(rows as u64, cols as u64)?;
    let old = std::mem::replace(&mut maze.grid, Grid::new(rows as u32, cols as u32)?);
    paint::copy_shifted(&old, &mut maze.grid, shift);
    let corners = |grid| GridPuzzle::usual_corners(grid).map(Some);
    if maze.player.turns() && [Some(maze.start), maze.exit] == corners(&old) {
        let [start, exit] = GridPuzzle::usual_corners(&maze.grid);
        (maze.start, maze.exit) = (start, Some(exit));
    } else {
        let moved = |cell: Cell| {
            Cell::new(
                cell.row.saturating_add_signed(shift.rows).min(rows as u32 - 1),
                cell.col.saturating_add_signed(shift.cols).min(cols as u32 - 1),
            )
        };
        (maze.start, maze.exit) = (moved(maze.start), maze.exit.map(moved));
    }
    open_ends(maze);
    Ok(())
}
