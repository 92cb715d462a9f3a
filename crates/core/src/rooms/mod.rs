//! The room map: rooms, one-way doors, and objects to collect.

mod direction;
mod map;
mod room;
mod route;
mod solution;
mod wanted;

pub use direction::Direction;
pub use map::{Quest, RoomMap};
pub use room::{Door, Place, Room, RoomId};
pub(crate) use route::RouteSearch;
pub use solution::{Blame, RoomSolution, Stop};
pub use wanted::Wanted;
