//! The shortest route that collects the wanted objects.

use std::collections::{BTreeSet, HashSet, VecDeque};

use super::{RoomMap, RoomSolution};

/// A breadth-first search over a room and the objects still missing.
#[derive(Debug)]
pub(crate) struct RouteSearch {
    map: RoomMap,
    walks: VecDeque<(Vec<usize>, BTreeSet<usize>)>,
    seen: HashSet<(usize, BTreeSet<usize>)>,
    best: RoomSolution,
}

impl RouteSearch {
    pub fn new(map: &RoomMap) -> Self {
        let walks = [(vec![map.quest().start], (0..map.wanted().len()).collect())].into();
        Self { map: map.clone(), walks, seen: HashSet::new(), best: RoomSolution::default() }
    }

    /// Searches for about `effort` milliseconds, and says whether the answer is final.
    pub fn step(&mut self, effort: u32) -> bool {
        for _ in 0..effort.saturating_mul(1000) {
            let Some((walk, mut missing)) = self.walks.pop_front() else {
                self.best.reason = Some("No route collects every wanted object.".into());
                return true;
            };
            let room = walk[walk.len() - 1];
            missing.retain(|&object| !self.map.wanted()[object].rooms.contains(&room));
            self.best.lower_bound = walk.len() as u32 - 1;
            if missing.is_empty() && self.map.quest().finish.is_none_or(|finish| finish == room) {
                self.best.route = self.map.stops_along(&walk);
                return true;
            }
            if self.seen.insert((room, missing.clone())) {
                for next in self.map.successors(room) {
                    self.walks.push_back(([walk.as_slice(), &[next]].concat(), missing.clone()));
                }
            }
        }
        false
    }

    pub fn best(&self) -> RoomSolution {
        self.best.clone()
    }
}
