//! Why a puzzle is impossible or what makes it hard, and what each change would do.

use mazewright_core::Puzzle;
use mazewright_tools::{Explainer, Finding, ToolError, WhatIf};

use super::{Insight, Layer, Shading, Slice, tone};
use crate::camera::Window;

pub struct Analysis {
    puzzle: Puzzle,
    explainer: Result<Explainer, ToolError>,
    what_if: Option<Result<WhatIf, ToolError>>,
}

impl Analysis {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { explainer: Explainer::new(&puzzle), puzzle, what_if: None }
    }

    /// Does a slice of the explanation, then of the what-if layer if that is the one shown.
    pub fn step(&mut self, layer: Layer, effort: u32) -> Slice {
        const DONE: Slice = Slice { done: true, fraction: None };
        if let Ok(explainer) = &mut self.explainer
            && explainer.explanation().is_none()
        {
            return Slice { done: false, ..explainer.step(effort).into() };
        }
        if layer != Layer::WhatIf || self.puzzle.grid().is_none() {
            return DONE;
        }
        let what_if = self.what_if.get_or_insert_with(|| WhatIf::new(&self.puzzle));
        what_if.as_mut().map_or(DONE, |what_if| what_if.step(effort).into())
    }

    /// `None` if the layer has nothing to say about this puzzle, or not yet.
    pub fn shading(&self, layer: Layer, window: Option<Window>, scale: f64) -> Option<Shading> {
        let Some(window) = window else {
            return self.rooms_cut_off().filter(|_| layer == Layer::Why);
        };
        if layer == Layer::WhatIf {
            return Some(Shading::what_if(self.what_if.as_ref()?.as_ref().ok()?, window, scale));
        }
        let sets = match (layer, &self.explainer.as_ref().ok()?.explanation()?.finding) {
            (Layer::Why, Finding::Impossible(impasse)) => vec![
                (&impasse.reached, tone::REGION),
                (&impasse.stranded, tone::UNREACHABLE),
                (&impasse.walls, tone::BARRIER),
                (&impasse.corners, tone::CORNER),
            ],
            (Layer::Solutions, Finding::Solvable(hard)) => {
                vec![(&hard.solution_cells, tone::REGION)]
            }
            (Layer::Decisions, Finding::Solvable(hard)) => {
                vec![(&hard.decision_cells, tone::DECISION)]
            }
            (Layer::Traps, Finding::Solvable(hard)) => vec![(&hard.trap_cells, tone::TRAP)],
            (Layer::Unused, Finding::Solvable(hard)) => vec![(&hard.unused_cells, tone::UNUSED)],
            _ => return None,
        };
        Some(Shading::marked(layer, window, &sets))
    }

    fn rooms_cut_off(&self) -> Option<Shading> {
        let explanation = self.explainer.as_ref().ok()?.explanation()?;
        let Finding::Rooms(found) = &explanation.finding else { return None };
        let mut tones = vec![tone::UNREACHABLE; self.puzzle.rules().position_count()];
        found.reachable.iter().for_each(|&room| tones[room] = tone::NONE);
        explanation.reason().map(|_| Shading { layer: Layer::Why, tones, ..Shading::default() })
    }

    pub fn insight(&self) -> Option<Insight> {
        Insight::of(&self.puzzle, &self.explainer, self.what_if.as_ref())
    }
}
