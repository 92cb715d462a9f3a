//! A breadth-first search on a [`Board`] that can be paused, extended and wound back.

use super::board::{Board, Way};
use crate::effort::{BATCH, Meter};
pub(crate) use crate::search::UNREACHED;

pub(crate) struct Wave {
    distances: Vec<u32>,
    /// The states reached, in order.
    pub order: Vec<u32>,
    expanded: usize,
}

/// One shortest solution, and what lies along it.
#[derive(Default)]
pub(crate) struct Trail {
    /// From the end back to the start.
    pub states: Vec<u32>,
    /// The states with more than one legal step other than going back.
    pub decisions: Vec<u32>,
    /// The last states of other shortest solutions before they join this one; none if it is unique.
    pub ties: Vec<u32>,
}

impl Trail {
    /// The spots that must be free of walls for the step to the state with this index.
    pub fn cells_needed<'a>(
        &self,
        board: &'a Board,
        index: usize,
    ) -> impl Iterator<Item = u32> + use<'a> {
        let state = self.states[index];
        let from = self.states.get(index + 1).unwrap_or(&state);
        board.needed(state, board.needs_between(*from, state)).filter(|&spot| board.is_inside(spot))
    }
}

impl Wave {
    pub async fn new(board: &Board, meter: &Meter) -> Self {
        let distances = meter.filled(UNREACHED, board.state_count()).await;
        let order = Vec::with_capacity(board.area() * board.states_in(0).len());
        Self { distances, order, expanded: 0 }
    }

    #[inline]
    pub fn distance(&self, state: u32) -> u32 {
        self.distances[state as usize]
    }

    #[inline]
    pub fn has(&self, state: u32) -> bool {
        self.distance(state) != UNREACHED
    }

    pub fn into_distances(self) -> Vec<u32> {
        self.distances
    }

    /// Adds a state to spread from, unless it has been reached.
    pub fn seed(&mut self, state: u32) {
        if !self.has(state) {
            self.reach(state, 0);
        }
    }

    /// Adds a state that has not been reached.
    pub fn reach(&mut self, state: u32, distance: u32) {
        self.distances[state as usize] = distance;
        self.order.push(state);
    }

    /// Keeps a state out of the wave for good.
    pub fn bar(&mut self, state: u32) {
        self.distances[state as usize] = 0;
    }

    /// Forgets all but the first `len` states reached.
    pub async fn rewind(&mut self, len: usize, meter: &Meter) {
        while self.order.len() > len {
            let keep = self.order.len().saturating_sub(8 * BATCH).max(len);
            let count = self.order.len() - keep;
            for state in self.order.drain(keep..) {
                self.distances[state as usize] = UNREACHED;
            }
            meter.spend(count << usize::from(self.distances.len() > 1 << 20)).await;
        }
        self.expanded = self.expanded.min(len);
    }

    /// Spreads from the seeds until it runs dry, or until it takes up a state in the spot `until`,
    /// which it returns. By then every state as near as that one has its distance.
    pub async fn spread(
        &mut self,
        board: &Board,
        way: Way,
        until: Option<u32>,
        meter: &Meter,
    ) -> Option<u32> {
        loop {
            let (found, ticks) = self.spread_batch(board, way, until.unwrap_or(UNREACHED), BATCH);
            meter.spend(ticks).await;
            if found.is_some() || self.expanded == self.order.len() {
                return found;
            }
        }
    }

    /// Spreads from at most `most` states. Returns the state found, if any, and the ticks it took.
    pub fn spread_batch(
        &mut self,
        board: &Board,
        way: Way,
        until: u32,
        most: usize,
    ) -> (Option<u32>, usize) {
        let (before, mut found) = (self.expanded, None);
        while let Some(&from) =
            self.order.get(self.expanded).filter(|_| self.expanded - before < most)
        {
            if board.spot_of(from) == until {
                found = Some(from);
                break;
            }
            self.expanded += 1;
            let distance = self.distance(from) + 1;
            for to in board.neighbours(from, way) {
                let known = &mut self.distances[to as usize];
                if *known == UNREACHED {
                    *known = distance;
                    self.order.push(to);
                }
            }
        }
        (found, 20 + (self.expanded - before) * board.visit_cost())
    }

    /// Searches afresh from the start, as far as the spot `until` or else everywhere.
    pub async fn search(
        &mut self,
        board: &Board,
        until: Option<u32>,
        meter: &Meter,
    ) -> Option<u32> {
        self.rewind(0, meter).await;
        if board.fits(board.start) {
            self.seed(board.start);
        }
        self.spread(board, Way::Forward, until, meter).await
    }

    /// Finds afresh the steps from every state to a spot.
    pub async fn search_back(&mut self, board: &Board, spot: u32, meter: &Meter) {
        self.rewind(0, meter).await;
        board.states_in(spot).filter(|&state| board.fits(state)).for_each(|state| self.seed(state));
        self.spread(board, Way::Backward, None, meter).await;
    }

    /// The puzzle's answer, given the number of open cells, which counts if there is no exit.
    pub async fn answer(&mut self, board: &Board, open: usize, meter: &Meter) -> Option<u32> {
        let found = self.search(board, board.exit, meter).await;
        let everywhere = board.exit.is_none() && self.order.len() == open;
        let end = if everywhere { self.order.last().copied() } else { found };
        end.map(|end| self.distance(end))
    }

    /// The farthest states, which come last.
    pub fn rim(&self) -> &[u32] {
        let most = self.order.last().map_or(0, |&last| self.distance(last));
        &self.order[self.order.partition_point(|&state| self.distance(state) < most)..]
    }

    /// Where a solution ends: at the exit, or else in the first of the farthest cells.
    pub fn end(&self, board: &Board) -> Option<u32> {
        match board.exit {
            Some(exit) => self.nearest_in(board, exit).next(),
            None => self.rim().iter().copied().min(),
        }
    }

    /// The states of a spot that are reached in the fewest steps.
    pub fn nearest_in(&self, board: &Board, spot: u32) -> impl Iterator<Item = u32> {
        let least = board.states_in(spot).map(|state| self.distance(state)).min();
        board.states_in(spot).filter(move |&at| self.has(at) && Some(self.distance(at)) == least)
    }

    /// The states just before `state` on the shortest ways to it.
    #[inline]
    pub fn before(&self, board: &Board, state: u32) -> impl Iterator<Item = u32> {
        let distance = self.distance(state).checked_sub(1);
        board
            .neighbours(state, Way::Backward)
            .filter(move |&at| Some(self.distance(at)) == distance)
    }

    /// Follows a shortest way back from `end`, by the first step that will do or else by the last.
    pub async fn trace(
        &self,
        board: &Board,
        end: u32,
        last: bool,
        trail: &mut Trail,
        meter: &Meter,
    ) {
        trail.states.clear();
        trail.decisions.clear();
        trail.states.push(end);
        trail.ties.clear();
        trail.ties.extend(self.nearest_in(board, board.spot_of(end)).filter(|&other| other != end));
        let mut state = end;
        loop {
            let mut chosen = None;
            for before in self.before(board, state) {
                let other =
                    if last || chosen.is_none() { chosen.replace(before) } else { Some(before) };
                trail.ties.extend(other);
            }
            let onward = board.neighbours(state, Way::Forward).filter(|&to| Some(to) != chosen);
            if state != end && onward.count() > 1 {
                trail.decisions.push(state);
            }
            let Some(before) = chosen else { return };

            trail.states.push(before);
            state = before;
            meter.spend(2 * board.visit_cost()).await;
        }
    }
}
