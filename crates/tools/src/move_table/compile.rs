//! From a puzzle to its table, and back.

use mazewright_core::effort::Meter;
use mazewright_core::rules::Rules;
use mazewright_core::rules::Step;
use mazewright_core::{Grid, GridPuzzle, Motion, Move, Puzzle};

use super::table::{Link, MoveTable, OUTSIDE, PINNED, WALL, Way};
use crate::ToolError;

/// The tools keep up to four numbers for each node, and WebAssembly has about 2 GB.
const MOST_NODES: u64 = 72_000_000;

/// The bit of a spot that says whether there is a wall at this offset from it.
fn wall_bit(offset: Move) -> u16 {
    1 << (3 * (offset.rows + 1) + offset.cols + 1)
}

impl MoveTable {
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
        let around = around.filter(|&offset| player.turns() || wall_bit(offset) == WALL);
        self.block = around.map(|offset| (wall_bit(offset), self.delta(offset))).collect();
        for &facing in player.facings() {
            let sides = player.obstacle_sides(facing);
            self.stands[facing as usize] |= sides.map(|side| wall_bit(side.step())).sum::<u16>();
        }
        for &facing in player.facings() {
            for (way, sign) in [(Way::Forward, 1), (Way::Backward, -1)] {
                for (Step(step), motion) in player.motions() {
                    let (delta, needs) = match motion {
                        Motion::Shift(offset) if !grid.fits(offset) => continue,
                        Motion::Shift(offset) => (
                            (sign * self.delta(offset)) << self.facing_bits,
                            self.stands[facing as usize],
                        ),
                        // A turn back sweeps the same corners.
                        Motion::Turn(quarters) => {
                            let to = facing.turned(sign * quarters);
                            let corners =
                                player.swept_corners(facing, sign * quarters).map(wall_bit);
                            (
                                to as i32 - facing as i32,
                                self.stands[to as usize] | corners.sum::<u16>(),
                            )
                        }
                    };
                    let link = Link { delta, needs, step: step as u16 };
                    self.links[way as usize][facing as usize].push(link);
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

    /// The puzzle that it was planned for, with this grid and the table's start and exit.
    pub fn puzzle_with(&self, original: &Puzzle, grid: Grid) -> Puzzle {
        let (start, exit) = (self.position_of(self.start), self.exit.map(|at| self.cell_at(at)));
        let edited = original.edited(|maze| {
            (maze.grid, maze.start, maze.exit) = (grid, start.cell(), exit);
            maze.player.face(start.facing());
        });
        edited.expect("the tools keep the start open")
    }
}
