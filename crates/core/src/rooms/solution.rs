use std::sync::Arc;

use super::{RoomMap, Wanted};

/// One room on a route, and what is collected on entering it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// An index into the map's rooms.
    pub room: usize,
    /// The wanted objects that are picked up here, by their names on the map.
    pub collected: Vec<String>,
}

/// Internal: what makes a map unsolvable, for drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blame {
    /// The wanted objects that cannot be had, or not together.
    pub objects: Vec<String>,
    /// The rooms that hold them, or the finish.
    pub rooms: Vec<usize>,
    /// The one-way doors to blame, from and to.
    pub doors: Vec<(usize, usize)>,
    /// As many of the wanted objects as one route was found to collect.
    pub collectable: Vec<String>,
}

/// Why no route exists.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Obstacle {
    pub reason: String,
    pub blame: Blame,
}

/// The best route through a [`RoomMap`] found so far, and how good it is known to be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomSolution {
    // Shared, because a search hands out its best after every slice.
    pub(super) route: Arc<Vec<Stop>>,
    pub(super) lower_bound: u32,
    pub(super) obstacle: Option<Arc<Obstacle>>,
}

impl RoomSolution {
    /// Whether a route exists; `None` if the search was stopped before it could tell.
    pub fn solvable(&self) -> Option<bool> {
        if self.route.is_empty() { self.obstacle.as_ref().map(|_| false) } else { Some(true) }
    }

    /// The moves of the route, if one was found.
    pub fn steps(&self) -> Option<u32> {
        (self.route.len() as u32).checked_sub(1)
    }

    /// The rooms entered, the start included; empty if no route was found.
    pub fn route(&self) -> &[Stop] {
        &self.route
    }

    /// Whether it is certain that no route is shorter than this one.
    pub fn proved(&self) -> bool {
        self.steps() == Some(self.lower_bound)
    }

    /// No route has fewer moves than this.
    pub fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    /// A sentence that says why the map is unsolvable, if it is.
    pub fn reason(&self) -> Option<String> {
        self.obstacle.as_ref().map(|obstacle| obstacle.reason.clone())
    }

    /// Internal: the objects, rooms and doors that the reason speaks of.
    #[doc(hidden)]
    pub fn blame(&self) -> Option<&Blame> {
        self.obstacle.as_ref().map(|obstacle| &obstacle.blame)
    }
}

impl RoomMap {
    /// The rule of collecting: what a walk through these rooms picks up in each of them.
    #[doc(hidden)]
    pub fn stops_along(&self, walk: &[usize]) -> Vec<Stop> {
        stops_along(self.rooms().len(), self.wanted(), walk)
    }
}

pub(super) fn stops_along(room_count: usize, wanted: &[Wanted], walk: &[usize]) -> Vec<Stop> {
    let mut first_visit = vec![usize::MAX; room_count];
    for (turn, &room) in walk.iter().enumerate().rev() {
        first_visit[room] = turn;
    }
    let mut stops: Vec<_> = walk.iter().map(|&room| Stop { room, collected: vec![] }).collect();
    for object in wanted {
        let turn = object.rooms.iter().map(|&room| first_visit[room]).min();
        if let Some(stop) = turn.and_then(|turn| stops.get_mut(turn)) {
            stop.collected.push(object.name.clone());
        }
    }
    stops
}
