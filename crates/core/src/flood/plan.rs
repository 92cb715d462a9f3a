//! What the engine needs to know of a puzzle's rules, as lists of offsets.

use crate::rules::{GridRules, Position};
use crate::{JumpMaze, Move, Side, SlidingMaze};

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
    pub fn jump(maze: &JumpMaze) -> Self {
        Self::new(maze, maze.moves().iter().copied(), vec![Vec::new()], Vec::new())
    }

    pub fn sliding(maze: &SlidingMaze) -> Self {
        let steps = maze.steps().iter().filter_map(|action| action.side()).map(Side::step);
        let stand = |facing| maze.obstacle_sides(facing).map(Side::step).collect();
        let turn = |facing| maze.swept_corners(facing, 1).collect();
        Self::new(maze, steps, Side::ALL.map(stand).into(), Side::ALL.map(turn).into())
    }

    fn new(
        rules: &impl GridRules,
        steps: impl Iterator<Item = Move>,
        stands: Vec<Vec<Move>>,
        turns: Vec<Vec<Move>>,
    ) -> Self {
        Self {
            start: Some(rules.start_position()).filter(|&start| rules.check(start).is_ok()),
            steps: steps.filter(|&step| rules.grid().fits(step)).collect(),
            stands,
            turns,
        }
    }
}
