//! Why a puzzle is impossible or what makes it hard, how a player can get stuck, and what each
//! change would do.

use mazewright_core::{Progress, Puzzle};
use mazewright_tools::{Explainer, Finding, Inspector, Stuck, ToolError, Wanderer, WhatIf};

use super::{Insight, Layer, Shading, Slice, tone};
use crate::camera::Window;

pub struct Analysis {
    pub(super) puzzle: Puzzle,
    pub(super) inspector: Inspector,
    pub(super) is_inspected: bool,
    pub(super) explainer: Result<Explainer, ToolError>,
    pub(super) is_explained: bool,
    pub(super) wanderer: Wanderer,
    pub(super) what_if: Option<Result<WhatIf, ToolError>>,
}

impl Analysis {
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            inspector: Inspector::new(&puzzle),
            is_inspected: false,
            explainer: Explainer::new(&puzzle),
            is_explained: false,
            wanderer: Wanderer::new(&puzzle),
            what_if: None,
            puzzle,
        }
    }

    /// Does a slice of each job that the layer needs, or with `in_full` the panel. They take
    /// turns, so that a slow one holds up no other.
    pub fn step(&mut self, layer: Layer, in_full: bool, effort: u32) -> Slice {
        let mut jobs = vec![self.inspector.step(effort)];
        self.is_inspected = jobs[0].done;
        if in_full
            || !matches!(layer, Layer::Distances | Layer::Plain | Layer::Stages | Layer::Stuck)
        {
            let explained = self.explainer.as_mut().ok().map(|explainer| explainer.step(effort));
            self.is_explained = explained.is_none_or(|progress| progress.done);
            jobs.extend(explained);
        }
        jobs.extend(in_full.then(|| self.wanderer.step(effort)));
        if layer == Layer::WhatIf && self.puzzle.grid().is_some() {
            let what_if = self.what_if.get_or_insert_with(|| WhatIf::new(&self.puzzle));
            jobs.extend(what_if.as_mut().ok().map(|what_if| what_if.step(effort)));
        }
        let unfinished = jobs.into_iter().rfind(|progress| !progress.done);
        unfinished.map_or(Slice { done: true, fraction: None }, Progress::into)
    }

    /// `None` if the layer has nothing to say about this puzzle, or not yet.
    pub fn shading(&self, layer: Layer, window: Option<Window>, scale: f64) -> Option<Shading> {
        let inspected = self.inspector.inspected();
        match (layer, &inspected.stuck) {
            (Layer::Stuck, Stuck::After(moves)) => {
                let start = self.puzzle.rules().start_position();
                let route = [start].into_iter().chain(moves.iter().map(|&(_, to)| to)).collect();
                return Some(Shading { layer, route, ..Shading::default() });
            }
            (Layer::Stages, _) if !inspected.stages.is_empty() => {
                return Some(Shading::stages(&self.puzzle, &inspected.stages, window));
            }
            _ => {}
        }
        let Some(window) = window else {
            return self.rooms_cut_off().filter(|_| layer == Layer::Why);
        };
        if layer == Layer::WhatIf {
            let what_if = self.what_if.as_ref()?.as_ref().ok()?;
            return Some(Shading::what_if(what_if, self.puzzle.grid()?, window, scale));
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

    pub fn insight(&self) -> Insight {
        Insight::of(self)
    }
}
