//! What the engine needs to know of a puzzle's rules, as lists of offsets.

use crate::rules::{Position, Rules};
use crate::{GridPuzzle, Move, Side};

#[derive(Debug, Default)]
pub struct Plan {
    /// `None` if the rules forbid the start.
    pub start: Option<Position>,
    /// The moves that can land, and keep the facing.
    pub steps: Vec<Move>,
    /// For each facing, the offsets that must be free of walls to stand on an open cell.
    pub stands: Vec<Vec<Move>>,
    /// For each facing, the offsets that must be free of walls to turn between it and the next one
    /// clockwise, either way. Empty if the player cannot turn.
    pub turns: Vec<Vec<Move>>,
}

impl Plan {
    pub fn new(maze: &GridPuzzle, start: Position) -> Self {
        let (player, facings) = (&maze.player, maze.player.facings().iter());
        let stand = |&facing| player.obstacle_sides(facing).map(Side::step).collect();
        let turn = |&facing| player.swept_corners(facing, 1).collect();
        Self {
            start: maze.check(start).is_ok().then_some(start),
            steps: player.shifts().filter(|&step| maze.grid.fits(step)).collect(),
            stands: facings.clone().map(stand).collect(),
            turns: facings.filter(|_| player.turns()).map(turn).collect(),
        }
    }
}
