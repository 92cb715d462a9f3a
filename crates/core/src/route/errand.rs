//! What the route solver is asked: a graph, where to start and finish, and what to collect.

use crate::RoomMap;
use crate::graph::{Lists, NONE};
use crate::rules::{Object, Rules, State};

pub struct Errand {
    /// Where each room leads, clockwise from north, without repeats or doors to itself.
    pub doors: Lists,
    pub start: u32,
    pub finish: Option<u32>,
    pub wanted: Vec<Object>,
    pub map: RoomMap,
}

impl Errand {
    pub fn new(map: &RoomMap, from: &State) -> Self {
        let mut doors = Lists::new();
        let mut last_entered_from = vec![NONE; map.rooms().len()];
        for from in 0..map.rooms().len() {
            last_entered_from[from] = from as u32;
            for to in map.successors(from) {
                if std::mem::replace(&mut last_entered_from[to], from as u32) != from as u32 {
                    doors.add(to as u32);
                }
            }
            doors.close();
        }
        Self {
            doors,
            start: map.node_of(from.position),
            finish: map.goal().map(|room| room as u32),
            wanted: map.inventory().missing(&from.held).cloned().collect(),
            map: map.clone(),
        }
    }

    pub fn label(&self, room: usize) -> &str {
        self.map.rooms()[room].label()
    }
}
