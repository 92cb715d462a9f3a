//! What the worker has found out, as far as the page's thread holds it.

use mazewright_core::Stop;
use mazewright_core::rules::Position;

use super::Workshop;
use crate::picture::Marks;
use crate::solving::{Layer, Outcome, Shading};

#[derive(Default)]
pub struct Findings {
    /// The outcome, and the problem that it answers.
    pub outcome: Option<(u32, Outcome)>,
    pub route: Vec<Position>,
    pub stops: Vec<Stop>,
    pub distances: Option<Shading>,
    pub analysis: Option<Shading>,
    /// The route to the cell that is pointed at.
    pub aside: Vec<Position>,
    pub faded: bool,
}

impl Findings {
    /// A layer that has nothing to show gives way to the distances.
    pub fn marks(&self, layer: Layer) -> Marks<'_> {
        let outcome = self.outcome.as_ref().map(|(_, outcome)| outcome);
        let analysis = self.analysis.as_ref().filter(|shading| shading.layer == layer);
        Marks {
            shading: analysis.or(self.distances.as_ref()).filter(|_| layer != Layer::Plain),
            route: &self.route,
            aside: &self.aside,
            worst_exit: outcome.and_then(Outcome::worst_exit),
            culprits: outcome.map(|outcome| &outcome.culprits),
            stale: self.faded,
            ..Marks::default()
        }
    }

    pub fn keep_aside_if_it_ends_at(&mut self, position: Option<Position>) {
        if self.aside.last().copied().map(Position::cell) != position.map(Position::cell) {
            self.aside.clear();
        }
    }
}

impl Workshop {
    /// An answer to an earlier edit is still drawn, so that it keeps up with a moving brush.
    /// Says whether the answer was of use.
    pub fn show_outcome(&mut self, problem: u32, outcome: Outcome, route: Vec<Position>) -> bool {
        if problem < self.shaped_at {
            return false;
        }
        let stops = self.puzzle().as_rooms().map(|map| Stop::along(map, &route).collect());
        self.findings.stops = stops.unwrap_or_default();
        (self.findings.outcome, self.findings.route) = (Some((problem, outcome)), route);
        self.findings.faded = false;
        self.begin_game_if_ready();
        true
    }

    pub fn show_distances(&mut self, problem: u32, shading: Shading) {
        if problem >= self.shaped_at {
            self.findings.distances = Some(shading);
        }
    }

    pub fn show_analysis(&mut self, problem: u32, shading: Option<Shading>) {
        self.findings.analysis = shading.filter(|_| problem >= self.shaped_at);
    }

    pub fn show_aside(&mut self, problem: u32, route: Vec<Position>) {
        if problem == self.draft.problem {
            self.findings.aside = route;
            self.findings.keep_aside_if_it_ends_at(self.pointed());
        }
    }

    pub(super) fn forget_findings(&mut self) {
        (self.findings, self.hover) = (Findings::default(), None);
        self.shaped_at = self.draft.problem;
    }

    /// The outcome of the puzzle as it is now.
    pub(super) fn outcome(&self) -> Option<&Outcome> {
        let (problem, outcome) = self.findings.outcome.as_ref()?;
        (*problem == self.draft.problem).then_some(outcome)
    }

    pub(super) fn is_solved(&self) -> bool {
        self.outcome().is_some()
    }

    /// The cell whose route is shown beside the solution.
    pub(super) fn pointed(&self) -> Option<Position> {
        let at_rest =
            self.gesture.is_none() && self.play.is_none() && self.puzzle().grid().is_some();
        self.hover.or(self.shows_cursor.then_some(self.cursor)).filter(|_| at_rest)
    }
}
