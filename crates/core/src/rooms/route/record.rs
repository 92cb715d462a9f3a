//! The best route and the best bound so far, which all the searches share.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::errand::Errand;
use super::graph::{FAR, Flood};
use super::reduce::Core;
use crate::effort::Meter;
use crate::rooms::RoomSolution;
use crate::rooms::solution::stops_along;

/// The longest route that is written out. One-way loops can force some 200 million moves, which no
/// memory holds; such a map stays unknown.
const MOST_MOVES: usize = 4_000_000;

/// What a search and its caller both see.
#[derive(Debug, Default)]
pub struct Shared {
    pub meter: Meter,
    best: Mutex<RoomSolution>,
}

impl Shared {
    pub fn best(&self) -> MutexGuard<'_, RoomSolution> {
        lock(&self.best)
    }

    /// Whether no better route can be found.
    pub fn is_settled(&self) -> bool {
        let best = self.best();
        best.proved() || best.route.is_empty() && best.lower_bound as usize > MOST_MOVES
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Takes routes and bounds for the core, and records them for the whole map.
pub struct Record<'a> {
    pub errand: &'a Errand,
    pub core: &'a Core,
    shared: &'a Shared,
    /// An order of terminals that the local search has yet to try.
    suggestion: Mutex<Option<Vec<u32>>>,
}

impl<'a> Record<'a> {
    pub fn new(errand: &'a Errand, core: &'a Core, shared: &'a Shared) -> Self {
        Self { errand, core, shared, suggestion: Mutex::default() }
    }

    pub fn suggest(&self, order: Vec<u32>) {
        *lock(&self.suggestion) = Some(order);
    }

    pub fn take_suggestion(&self) -> Option<Vec<u32>> {
        lock(&self.suggestion).take()
    }

    pub fn meter(&self) -> &Meter {
        &self.shared.meter
    }

    /// The length of the best route, without the core's fixed moves.
    pub fn to_beat(&self) -> u32 {
        self.shared.best().steps().map_or(FAR, |steps| steps - self.core.fixed_moves)
    }

    /// Notes that no route shorter than both `bound` and the best one exists.
    pub fn raise_bound(&self, bound: u32) {
        let bound = bound.min(self.to_beat()) + self.core.fixed_moves;
        let mut best = self.shared.best();
        best.lower_bound = best.lower_bound.max(bound);
    }

    /// Offers the route that goes from the start to each of these rooms of the core in turn.
    pub async fn offer_stops(&self, rooms: &[u32]) {
        let (mut flood, mut walk) = (Flood::new(self.core.rooms.len()), vec![0]);
        for &goal in rooms {
            let found = flood.nearest(&self.core.doors, walk[walk.len() - 1], &|room| room == goal);
            self.meter().spend(flood.ticks).await;
            if found.is_none() || walk.len() > MOST_MOVES {
                return;
            }
            flood.extend_walk(&mut walk, goal);
        }
        self.offer_walk(&walk).await;
    }

    /// Offers a walk through the core that meets every need.
    pub async fn offer_walk(&self, walk: &[u32]) {
        let Errand { doors, wanted, finish, .. } = self.errand;
        let mut route = stops_along(doors.len(), wanted, &self.core.unfold(doors, walk));
        let ticks = 40 * route.len() + 60 * wanted.len() + 2 * doors.len();
        if finish.is_none() {
            let last = route.iter().rposition(|stop| !stop.collected.is_empty());
            route.truncate(last.unwrap_or(0) + 1);
        }
        {
            let mut best = self.shared.best();
            if best.route.is_empty() || route.len() < best.route.len() {
                best.route = Arc::new(route);
            }
        }
        self.meter().spend(ticks).await;
    }
}
