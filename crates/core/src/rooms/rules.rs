//! The rules of a move between rooms.

use super::map::RoomMap;
use crate::rules::{Blocked, Inventory, Position, Rules, Site, Step};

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

    fn check(&self, _: Position) -> Result<(), Blocked> {
        Ok(())
    }

    fn step_count(&self, from: Position) -> usize {
        self.rooms()[from.room()].doors.len()
    }

    fn land(&self, from: Position, Step(door): Step) -> Result<Position, Blocked> {
        Ok(Position::in_room(self.rooms()[from.room()].doors[door].to))
    }

    fn position_count(&self) -> usize {
        self.rooms().len()
    }

    fn node_of(&self, position: Position) -> u32 {
        position.room() as u32
    }

    fn position_of(&self, node: u32) -> Position {
        Position::in_room(node as usize)
    }
}
