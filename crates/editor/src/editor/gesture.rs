//! What a press is in the middle of doing.

use mazewright_core::Grid;

use super::command::Tool;
use crate::plane::Point;

/// A press that moves less than this many pixels is a tap.
pub const TAP_SLOP: f64 = 6.0;

pub enum Gesture {
    Pan {
        last: Point,
        is_tap: bool,
    },
    /// In a game whose board is all in sight, a drag is a move.
    Swipe {
        from: Point,
        to: Point,
    },
    Stroke(Stroke),
    Room(RoomDrag),
}

impl Gesture {
    pub fn pan_from(at: Point) -> Self {
        Self::Pan { last: at, is_tap: true }
    }

    pub fn new_door(&self) -> Option<(usize, Point)> {
        if let Self::Room(drag) = self { drag.new_door() } else { None }
    }
}

/// A row and a column, perhaps outside the grid.
pub type Square = (i64, i64);

pub struct Stroke {
    pub tool: Tool,
    /// Whether it builds walls (or pins) or takes them away. The first cell decides.
    pub builds: bool,
    pub first: Square,
    pub last: Square,
    /// The grid before a line or a rectangle, which is drawn anew as it is dragged.
    pub before: Option<Grid>,
    pub removes_exit: bool,
}

/// Dragging a room moves it, and dropping it on another makes a door. A door tool never moves it.
pub struct RoomDrag {
    pub room: usize,
    pub home: Point,
    pub pressed: Point,
    pub aim: DropAim,
}

#[derive(Clone, Copy)]
pub enum DropAim {
    Tap,
    MoveTo(Point),
    DoorTo(usize, Point),
    NewRoom(Point),
}

impl RoomDrag {
    pub fn new_door(&self) -> Option<(usize, Point)> {
        match self.aim {
            DropAim::DoorTo(_, at) | DropAim::NewRoom(at) => Some((self.room, at)),
            DropAim::Tap | DropAim::MoveTo(_) => None,
        }
    }
}
