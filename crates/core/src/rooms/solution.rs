use std::collections::HashMap;

use super::RoomMap;

/// One room on a route, and what is collected on entering it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// An index into the map's rooms.
    pub room: usize,
    /// The wanted objects that are picked up here, by their names on the map.
    pub collected: Vec<String>,
}

/// The best route through a [`RoomMap`] found so far, and how good it is known to be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomSolution {
    pub(super) route: Vec<Stop>,
    pub(super) lower_bound: u32,
    pub(super) reason: Option<String>,
}

impl RoomSolution {
    /// Whether a route exists; `None` if the search was stopped before it could tell.
    pub fn solvable(&self) -> Option<bool> {
        if self.route.is_empty() { self.reason.as_ref().map(|_| false) } else { Some(true) }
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
        self.reason.clone()
    }
}

impl RoomMap {
    /// The rule of collecting: what a walk through these rooms picks up in each of them.
    #[doc(hidden)]
    pub fn stops_along(&self, walk: &[usize]) -> Vec<Stop> {
        let mut first_visit = HashMap::new();
        for (turn, &room) in walk.iter().enumerate() {
            first_visit.entry(room).or_insert(turn);
        }
        let mut stops: Vec<_> = walk.iter().map(|&room| Stop { room, collected: vec![] }).collect();
        for object in self.wanted() {
            if let Some(&turn) = object.rooms.iter().filter_map(|room| first_visit.get(room)).min()
            {
                stops[turn].collected.push(object.name.clone());
            }
        }
        stops
    }
}
