//! The room map: rooms, one-way doors, and objects to collect.

mod direction;
mod map;
mod room;
mod rules;

pub use direction::Direction;
pub use map::{Quest, RoomMap};
pub use room::{Door, Place, Room, RoomId};
