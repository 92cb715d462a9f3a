//! From a puzzle to its table, and back.

use mazewright_core::effort::Meter;
use mazewright_core::rules::{Rules, Step};
use mazewright_core::{AnyPuzzle, Barriers, Fencing, Grid, GridPuzzle, Motion, Move};

use super::table::{Link, MoveTable, OUTSIDE, PINNED, WALL};
use crate::course::{Course, Way};
use crate::error::ToolError;
use crate::maze::Maze;

/// The tools keep up to four numbers for each node, and WebAssembly has about 2 GB.
const MOST_NODES: u64 = 72_000_000;

/// The one place that decides whether the tools use a table: it holds all the rules of a grid in
/// which nothing but walls matters.
fn plain_grid(maze: &Maze) -> Option<&GridPuzzle> {
    match maze.puzzle().any() {
        AnyPuzzle::Grid(grid) => (grid.grid.thing_count() == 0
            && grid.inventory().is_empty()
            && grid.fencing() == Fencing::NoSteps)
            .then_some(grid),
        AnyPuzzle::Rooms(_) | AnyPuzzle::Cells(_) => None,
    }
}

impl MoveTable {
    /// The maze's table and its grid, if it can have a table.
    pub async fn for_maze<'a>(maze: &'a Maze, meter: &Meter) -> Option<(Self, &'a GridPuzzle)> {
        let grid = plain_grid(maze)?;
        Some((Self::of(grid, meter).await.ok()?, grid))
    }

    /// Refuses a maze whose table would be too large, before any work is done.
    pub fn check_size(maze: &Maze) -> Result<(), ToolError> {
        plain_grid(maze).map(Self::plan).transpose().map(drop)
    }

    /// The steps of a grid puzzle. It has no cells until it is [loaded](Self::load).
    pub fn plan(maze: &GridPuzzle) -> Result<Self, ToolError> {
        let (grid, player) = (&maze.grid, &maze.player);
        let least = if player.turns() { 2 } else { 1 };
        let shifts = player.shifts().filter(|&offset| grid.fits(offset));
        let margin = shifts.fold((least, least), |(rows, cols), offset| {
            (offset.rows.unsigned_abs().max(rows), offset.cols.unsigned_abs().max(cols))
        });
        let stride = grid.cols() + margin.1;
        let mut table = Self {
            rows: grid.rows(),
            cols: grid.cols(),
            start: 0,
            exit: None,
            stride,
            origin: margin.0 * stride + margin.1,
            facing_bits: player.facings().len().ilog2(),
            stands: [WALL | OUTSIDE; 4],
            links: Default::default(),
            block: Vec::new(),
            spots: Vec::new(),
        };
        let facing = maze.start_position().facing();
        table.start = table.spot_at(maze.start) << table.facing_bits | facing as u32;
        table.exit = maze.exit.map(|exit| table.spot_at(exit));
        table.compile_steps(maze);
        if table.node_count() as u64 > MOST_NODES { Err(ToolError::TooLarge) } else { Ok(table) }
    }

    fn compile_steps(&mut self, GridPuzzle { grid, player, .. }: &GridPuzzle) {
        let around = (0..9).map(|bit| Move::new(bit / 3 - 1, bit % 3 - 1));
        let around = around.filter(|&offset| player.turns() || offset.block_bit() == WALL);
        self.block = around.map(|offset| (offset.block_bit(), self.delta(offset))).collect();
        for &facing in player.facings() {
            self.stands[facing as usize] |=
                player.footprint(facing, Motion::Shift(Move::new(0, 0))).2;
            for (Step(step), motion) in player.motions() {
                for (way, motion) in [(Way::Forward, motion), (Way::Backward, motion.reversed())] {
                    let (offset, after, needs) = player.footprint(facing, motion);
                    if grid.fits(offset) {
                        let delta =
                            (self.delta(offset) << self.facing_bits) + after as i32 - facing as i32;
                        let link = Link { delta, needs: needs | OUTSIDE, step: step as u8 };
                        self.links[way as usize][facing as usize].push(link);
                    }
                }
            }
        }
    }

    /// A grid puzzle's table, planned and loaded.
    pub async fn of(maze: &GridPuzzle, meter: &Meter) -> Result<Self, ToolError> {
        let mut table = Self::plan(maze)?;
        meter.spend(table.area() / 8).await;
        table.load(&maze.grid, meter).await;
        Ok(table)
    }

    /// Takes the walls and pins of a grid of the size that it was planned for.
    pub async fn load(&mut self, grid: &Grid, meter: &Meter) {
        self.spots = meter.filled(OUTSIDE, self.spot_count()).await;
        for row in 0..self.rows {
            for (cell, spot) in self.row(row) {
                self.spots[spot as usize] ^=
                    OUTSIDE | if grid.is_locked(cell) { PINNED } else { 0 };
                if grid.is_wall(cell) {
                    self.flip(spot);
                }
            }
            meter.spend(self.cols as usize * (6 + self.block.len())).await;
        }
    }
}
