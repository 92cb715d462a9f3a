//! The answer with each cell or fence flipped, and with each move dropped.

mod effects;
mod table;
mod things;

use mazewright_core::job::Job;
use mazewright_core::{Cell, Progress, Puzzle, Side};

use crate::ToolError;
use crate::barrier::is_plain;
use crate::error::grid_for;
use crate::move_table::MoveTable;
pub use effects::Effect;
use effects::Effects;

/// Works out, exactly, what each single change would do to a grid puzzle's answer.
pub struct WhatIf {
    job: Job<Effects>,
    cols: u32,
}

impl WhatIf {
    pub fn new(puzzle: &Puzzle) -> Result<Self, ToolError> {
        let maze = grid_for(puzzle, "what-if")?.clone();
        let (cols, puzzle) = (maze.grid.cols(), puzzle.clone());
        let job = if is_plain(&maze) {
            let table = MoveTable::plan(&maze)?;
            Job::new(async move |shared| table::work(&maze, table, &shared).await)
        } else {
            Job::new(async move |shared| things::work(&puzzle, &maze, &shared).await)
        };
        Ok(Self { job, cols })
    }

    pub fn step(&mut self, effort: u32) -> Progress {
        self.job.step(effort)
    }

    /// The answer to the puzzle as it is.
    pub fn unchanged(&self) -> Effect {
        self.job.result().unchanged
    }

    /// The answer with a wall built on this cell, or removed from it. Pins make no difference.
    #[inline]
    pub fn flipped(&self, cell: Cell) -> Effect {
        let index = cell.row as usize * self.cols as usize + cell.col as usize;
        self.job.result().flipped.get(index).copied().unwrap_or_default()
    }

    /// In a fenced maze, the answer with the fence flipped on the cell's `Right`, or `Down` from it.
    pub fn fence(&self, cell: Cell, side: Side) -> Effect {
        let index = cell.row as usize * self.cols as usize + cell.col as usize;
        self.job
            .result()
            .fences
            .get(index)
            .map_or(Effect::Pending, |both| both[usize::from(side == Side::Down)])
    }

    /// The answer without the step that has this index in `JumpMaze::moves` or `Action::ALL`.
    pub fn dropped(&self, index: usize) -> Effect {
        self.job.result().dropped.get(index).copied().unwrap_or_default()
    }
}
