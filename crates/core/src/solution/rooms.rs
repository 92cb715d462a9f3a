use std::sync::Arc;

use super::tour::Tour;
use crate::RoomMap;
use crate::rules::{Position, Rules};

/// One room on a route, and what is collected on entering it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stop {
    /// An index into the map's rooms.
    pub room: usize,
    /// The wanted objects and the keys that are picked up here, by their names on the map.
    pub collected: Vec<String>,
}

/// The best route through a [`RoomMap`] found so far, and how good it is known to be.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RoomSolution {
    pub(super) tour: Tour,
    route: Arc<[Stop]>,
}

impl RoomSolution {
    /// `earlier` saves listing the stops again if only the bound has changed.
    pub(crate) fn new(map: &RoomMap, tour: Tour, earlier: Option<&Self>) -> Self {
        let route = match earlier {
            Some(earlier) if Arc::ptr_eq(&earlier.tour.positions, &tour.positions) => {
                Arc::clone(&earlier.route)
            }
            _ => Stop::along(map, &tour.positions).collect(),
        };
        Self { tour, route }
    }

    /// Whether a route exists; `None` if the search was stopped before it could tell.
    pub fn solvable(&self) -> Option<bool> {
        self.tour.solvable()
    }

    /// The moves of the route, if one was found.
    pub fn steps(&self) -> Option<u32> {
        self.tour.steps()
    }

    /// The rooms entered, the start included; empty if no route was found.
    pub fn route(&self) -> &[Stop] {
        &self.route
    }

    /// Whether it is certain that no route is shorter than this one.
    pub fn proved(&self) -> bool {
        self.tour.proved()
    }

    /// No route has fewer moves than this.
    pub fn lower_bound(&self) -> u32 {
        self.tour.lower_bound
    }

    /// A sentence that says why the map is unsolvable, if it is.
    pub fn reason(&self) -> Option<String> {
        self.tour.reason()
    }
}

impl Stop {
    /// What a walk picks up at each of its positions.
    #[doc(hidden)]
    pub fn along(rules: &dyn Rules, walk: &[Position]) -> impl Iterator<Item = Self> {
        let mut held = rules.inventory().nothing();
        walk.iter().map(move |position| {
            let mut collected = Vec::new();
            rules.inventory().pick_up(&mut held, position.site(), |object| {
                collected.push(rules.inventory().objects()[object].name.clone());
                true
            });
            Self { room: position.room(), collected }
        })
    }
}
