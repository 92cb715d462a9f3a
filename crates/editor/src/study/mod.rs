//! The worker's side: solves a puzzle, analyses it, and cuts the results down to what is in sight.

mod insight;
mod maker;
mod outcome;
mod shading;
pub mod tone;

use mazewright_core::analysis::{Explainer, Finding, ToolError, WhatIf};
use mazewright_core::{Answer, Progress, Puzzle, Solution, Solver};

pub use insight::Insight;
pub use maker::{Maker, Task};
pub use outcome::{Culprits, Outcome};
pub use shading::{Layer, Shading};

use crate::camera::Window;
use crate::spot::{self, Spot};

pub struct Study {
    puzzle: Puzzle,
    solver: Solver,
    explainer: Option<Result<Explainer, ToolError>>,
    what_if: Option<Result<WhatIf, ToolError>>,
}

impl Study {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { solver: Solver::new(&puzzle), puzzle, explainer: None, what_if: None }
    }

    pub fn restart(&mut self, puzzle: Puzzle) {
        (self.explainer, self.what_if) = (None, None);
        self.solver.restart(&puzzle);
        self.puzzle = puzzle;
    }

    pub fn solve(&mut self, effort: u32) -> Progress {
        self.solver.step(effort)
    }

    /// Does a slice of the explanation, then of the what-if layer if that is the one shown.
    /// `None` if there is nothing left to do.
    pub fn analyse(&mut self, layer: Layer, effort: u32) -> Option<Progress> {
        let explainer = self.explainer.get_or_insert_with(|| Explainer::new(&self.puzzle));
        if let Ok(explainer) = explainer
            && explainer.explanation().is_none()
        {
            return Some(explainer.step(effort));
        }
        if layer != Layer::WhatIf || self.puzzle.grid().is_none() {
            return None;
        }
        let what_if = self.what_if.get_or_insert_with(|| WhatIf::new(&self.puzzle));
        Some(what_if.as_mut().ok()?.step(effort)).filter(|progress| !progress.done)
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

    /// A layer that has nothing to say about this puzzle, or not yet, gives way to the distances.
    pub fn shading(&self, layer: Layer, window: Window, scale: f64) -> Option<Shading> {
        let (grid, solution) = (self.puzzle.grid()?, self.solver.solution()?);
        let explanation = self.explainer.as_ref().and_then(|job| job.as_ref().ok()?.explanation());
        let marked = |sets: &[_]| Shading::marked(layer, window, sets);
        Some(match (layer, explanation.map(|explanation| &explanation.finding), &self.what_if) {
            (Layer::Plain, ..) => marked(&[]),
            (Layer::WhatIf, _, Some(Ok(what_if))) => Shading::what_if(what_if, window, scale),
            (Layer::Why, Some(Finding::Impossible(impasse)), _) => marked(&[
                (&impasse.reached, tone::REGION),
                (&impasse.stranded, tone::UNREACHABLE),
                (&impasse.walls, tone::BARRIER),
                (&impasse.corners, tone::CORNER),
            ]),
            (Layer::Solutions, Some(Finding::Solvable(hard)), _) => {
                marked(&[(&hard.solution_cells, tone::REGION)])
            }
            (Layer::Decisions, Some(Finding::Solvable(hard)), _) => {
                marked(&[(&hard.decision_cells, tone::DECISION)])
            }
            (Layer::Traps, Some(Finding::Solvable(hard)), _) => {
                marked(&[(&hard.trap_cells, tone::TRAP)])
            }
            (Layer::Unused, Some(Finding::Solvable(hard)), _) => {
                marked(&[(&hard.unused_cells, tone::UNUSED)])
            }
            _ => Shading::distances(grid, solution, window, scale),
        })
    }

    pub fn insight(&self) -> Option<Insight> {
        Insight::of(&self.puzzle, self.explainer.as_ref()?, self.what_if.as_ref())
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
