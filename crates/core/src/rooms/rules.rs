//! The rules of a move between rooms.

use super::map::RoomMap;
use crate::rules::{Blocked, Inventory, Landing, Nouns, Object, Position, Rules, Site, Step};

impl Rules for RoomMap {
    fn start_position(&self) -> Position {
        Position::in_room(self.quest().start)
    }

    fn goal(&self) -> Option<Site> {
        self.quest().finish
    }

    fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    fn objects(&self) -> Vec<Object> {
        Self::objects(self)
    }

    fn check(&self, _: Position) -> Result<(), Blocked> {
        Ok(())
    }

    fn step_count(&self, from: Position) -> usize {
        self.rooms()[from.room()].doors.len()
    }

    fn land(&self, from: Position, Step(index): Step) -> Result<Landing, Blocked> {
        let door = &self.rooms()[from.room()].doors[index];
        let lock = door.lock().and_then(|_| self.inventory.lock_at(from.room(), index));
        Ok(Landing { to: Position::in_room(door.to), lock, if_shut: None })
    }

    fn name_of(&self, site: Site) -> String {
        self.rooms()[site].label().into()
    }

    fn nouns(&self) -> Nouns {
        Nouns { site: "room", passage: "door", lock: "door", goal: "finish" }
    }

    fn position_count(&self) -> usize {
        self.rooms().len()
    }

    fn facing_count(&self) -> u32 {
        1
    }

    fn node_of(&self, position: Position) -> u32 {
        position.room() as u32
    }

    fn position_of(&self, node: u32) -> Position {
        Position::in_room(node as usize)
    }
}
