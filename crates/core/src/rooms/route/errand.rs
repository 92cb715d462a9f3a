//! What a search needs of a map, copied out cheaply so that the search can outlive it.

use super::graph::{Lists, NONE};
use crate::rooms::{RoomMap, Wanted};

pub struct Errand {
    /// Where each room leads, clockwise from north, without repeats or doors to itself.
    pub doors: Lists,
    pub start: u32,
    pub finish: Option<u32>,
    pub wanted: Vec<Wanted>,
    /// Every object's name, if a wanted one is in no room and may be a misspelling.
    pub names_on_map: Lists<u8>,
    labels: Lists<u8>,
}

impl Errand {
    pub fn new(map: &RoomMap) -> Self {
        let (mut doors, mut labels, mut names_on_map) = (Lists::new(), Lists::new(), Lists::new());
        let misspelt = map.wanted().iter().any(|object| object.rooms.is_empty());
        let mut last_entered_from = vec![NONE; map.rooms().len()];
        for (from, room) in map.rooms().iter().enumerate() {
            last_entered_from[from] = from as u32;
            for to in map.successors(from) {
                if std::mem::replace(&mut last_entered_from[to], from as u32) != from as u32 {
                    doors.add(to as u32);
                }
            }
            doors.close();
            labels.push(room.label().bytes());
            for name in room.objects.iter().filter(|_| misspelt) {
                names_on_map.push(name.bytes());
            }
        }
        let quest = map.quest();
        let (start, finish) = (quest.start as u32, quest.finish.map(|room| room as u32));
        Self { doors, start, finish, wanted: map.wanted().to_vec(), names_on_map, labels }
    }

    pub fn label(&self, room: usize) -> &str {
        str::from_utf8(&self.labels[room]).unwrap_or_default()
    }
}
