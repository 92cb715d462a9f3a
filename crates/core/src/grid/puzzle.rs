//! Internal: all that jump and sliding mazes are made of.
#![allow(missing_docs, clippy::missing_errors_doc, reason = "internal")]

use std::sync::Arc;

use super::cells::Grid;
use super::player::Player;
use crate::rules::Inventory;
use crate::{Cell, Move, PuzzleError, limits};

/// A puzzle on a grid. Its fields are free to change: it is checked on its way into a
/// [`Puzzle`](crate::Puzzle), which lends it out only to be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridPuzzle {
    pub grid: Grid,
    pub start: Cell,
    /// A sliding maze that has none is given a corner.
    pub exit: Option<Cell>,
    pub player: Player,
    pub(super) inventory: Arc<Inventory>,
}

impl GridPuzzle {
    pub fn new(grid: Grid, start: Cell, exit: Option<Cell>, player: Player) -> Self {
        Self { grid, start, exit, player, inventory: Arc::default() }
    }

    /// Where a sliding maze starts and ends unless it says otherwise.
    pub fn usual_corners(grid: &Grid) -> [Cell; 2] {
        [Cell::new(grid.rows() - 1, 0), Cell::new(0, grid.cols() - 1)]
    }

    /// Whether the puzzle asks for its worst exit.
    pub fn seeks_worst_exit(&self) -> bool {
        self.exit.is_none()
    }

    /// Removes what may not lie on the start, after walls were drawn without regard to it.
    pub fn clear_start(&mut self) {
        if !self.player.turns() {
            self.grid.set_wall(self.start, false);
        }
    }

    pub(crate) fn checked(mut self) -> Result<Self, PuzzleError> {
        self.grid.check_inside("start", self.start)?;
        match &mut self.player {
            Player::Jumper(_) if self.grid.is_wall(self.start) => {
                return Err(PuzzleError::StartOnWall(self.start));
            }
            Player::Jumper(moves) => *moves = distinct_moves(&self.grid, moves.drain(..))?,
            Player::Slider(slider) => {
                if !(1..=limits::OBSTACLES.into()).contains(&slider.obstacles) {
                    return Err(PuzzleError::ObstacleCount(slider.obstacles));
                }
                let [start, exit] = Self::usual_corners(&self.grid);
                self.exit.get_or_insert(if self.start == exit { start } else { exit });
            }
        }
        self.exit.map(|exit| self.grid.check_inside("exit", exit)).transpose()?;
        Ok(self)
    }
}

/// Moves too long to land are kept while there is room, since the grid may yet grow.
fn distinct_moves(
    grid: &Grid,
    moves: impl IntoIterator<Item = Move>,
) -> Result<Vec<Move>, PuzzleError> {
    let mut distinct = Vec::new();
    for offset in moves {
        let full = distinct.len() == limits::MOVES;
        if offset == Move::new(0, 0) || full && !grid.fits(offset) || distinct.contains(&offset) {
            continue;
        }
        if full {
            let useless = distinct.iter().rposition(|&kept| !grid.fits(kept));
            distinct.remove(useless.ok_or(PuzzleError::TooManyMoves)?);
        }
        distinct.push(offset);
    }
    Ok(distinct)
}
