//! The workers' side: solves and analyses a puzzle, and cuts the results down to what is in sight.

mod design_job;
mod effects;
mod flips;
mod insight;
mod layers;
mod outcome;

use mazewright_core::play::Game;
use mazewright_core::rules::{Position, Site, Step};
use mazewright_core::{Progress, Puzzle, PuzzleError, Solution, Solver};
use mazewright_picture::{Shading, Window};

pub use design_job::{DesignJob, DesignRequest};
pub use flips::flips_between;
pub use insight::Insight;
pub use layers::{parts_for, shade_layer};
pub use mazewright_tools::marks_of;
pub use outcome::Outcome;

pub struct SolveSession {
    puzzle: Puzzle,
    solver: Solver,
    /// What has been shown of this puzzle's solution, and of the one before, which after a small
    /// edit is nearly right.
    shown: Shown,
    shown_before: Shown,
}

#[derive(Default)]
struct Shown {
    route: Vec<Position>,
    /// With its window and its scale.
    shading: Option<((Window, f64), Shading)>,
}

impl SolveSession {
    /// Solves what is left of a game after these steps.
    pub fn new(puzzle: Puzzle, steps: &[Step]) -> Self {
        let mut game = Game::new(&puzzle, None);
        game.retrace(steps);
        let solver = Solver::from_state(&puzzle, game.state());
        Self { solver, puzzle, shown: Shown::default(), shown_before: Shown::default() }
    }

    pub fn restart(&mut self, puzzle: Puzzle) {
        self.solver.restart(&puzzle);
        (self.puzzle, self.shown_before) = (puzzle, std::mem::take(&mut self.shown));
    }

    /// Restarts with what [`flips_between`] found.
    pub fn flip(&mut self, flips: &[u32]) -> Result<(), PuzzleError> {
        flips::flipped(&self.puzzle, flips).map(|puzzle| self.restart(puzzle))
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

    pub fn route(&mut self) -> &[Position] {
        if let Some(solution) = self.solver.solution() {
            let before = std::mem::take(&mut self.shown_before.route);
            let is_kept = solution.as_grid().is_some_and(|it| it.keeps_route(&before));
            self.shown.route = if is_kept { before } else { solution.positions() };
        }
        &self.shown.route
    }

    /// A shortest way into a maze's cell; empty if there is none.
    pub fn route_to(&self, to: Site) -> Vec<Position> {
        self.solution().and_then(Solution::reach).map(|it| it.way_to(to)).unwrap_or_default()
    }

    pub fn shading(&mut self, window: Window, scale: f64) -> Option<Shading> {
        let (solution, sight) = (self.solver.solution()?, (window, scale));
        let before = self.shown_before.shading.take().filter(|it| it.0 == sight);
        let mended = before.and_then(|it| it.1.mended(solution));
        let shading = mended.or_else(|| Shading::distances(solution, window, scale))?;
        self.shown.shading = Some((sight, shading.clone()));
        Some(shading)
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

/// For an answer on paper, a route that cannot be proved shortest in a few seconds is good enough.
pub fn solve_soon(puzzle: &Puzzle) -> Solution {
    const EFFORT: u32 = 5000;
    let mut solver = Solver::new(puzzle);
    solver.step(EFFORT);
    solver.finish_soon()
}
