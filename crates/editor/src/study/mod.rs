//! The workers' side: solves and analyses a puzzle, and cuts the results down to what is in sight.

mod analysis;
mod insight;
mod maker;
mod outcome;
mod shading;
pub mod tone;

use mazewright_core::{Answer, Progress, Puzzle, Solution, Solver};

pub use analysis::Analysis;
pub use insight::Insight;
pub use maker::{Maker, Task};
pub use outcome::{Culprits, Outcome};
pub use shading::{Layer, Shading};

use crate::camera::Window;
use crate::spot::{self, Spot};

pub struct Study {
    puzzle: Puzzle,
    solver: Solver,
}

impl Study {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { solver: Solver::new(&puzzle), puzzle }
    }

    pub fn restart(&mut self, puzzle: Puzzle) {
        self.solver.restart(&puzzle);
        self.puzzle = puzzle;
    }

    pub fn solve(&mut self, effort: u32) -> Slice {
        self.solver.step(effort).into()
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solver.solution()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome::of(&self.puzzle, self.solver.solution()?))
    }

    pub fn route(&self) -> Vec<Spot> {
        self.solver.solution().map(|solution| route(&self.puzzle, solution)).unwrap_or_default()
    }

    /// A shortest way into a grid's cell; empty if there is none.
    pub fn route_to(&self, to: Spot) -> Vec<Spot> {
        match self.solver.solution().map(Solution::answer) {
            Some(Answer::Jump(jump)) => {
                jump.path_to(spot::cell(to)).into_iter().map(spot::of).collect()
            }
            Some(Answer::Sliding(sliding)) => {
                sliding.positions_to(spot::cell(to)).into_iter().map(spot::of).collect()
            }
            Some(Answer::Rooms(_)) | None => Vec::new(),
        }
    }

    pub fn shading(&self, window: Window, scale: f64) -> Option<Shading> {
        Some(Shading::distances(self.puzzle.grid()?, self.solver.solution()?, window, scale))
    }
}

/// How far long work has come.
#[derive(Clone, Copy, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Slice {
    pub done: bool,
    pub fraction: Option<f32>,
}

impl From<Progress> for Slice {
    fn from(progress: Progress) -> Self {
        Self { done: progress.done, fraction: progress.fraction }
    }
}

/// The solution's spots, the start included; empty if there is no solution.
pub fn route(puzzle: &Puzzle, solution: &Solution) -> Vec<Spot> {
    match solution.answer() {
        Answer::Jump(jump) => jump.path().into_iter().map(spot::of).collect(),
        Answer::Sliding(sliding) => {
            let positions = puzzle.as_sliding().map(|maze| sliding.positions_to(maze.exit()));
            positions.into_iter().flatten().map(spot::of).collect()
        }
        Answer::Rooms(rooms) => rooms.route().iter().map(|stop| stop.room as Spot).collect(),
    }
}
