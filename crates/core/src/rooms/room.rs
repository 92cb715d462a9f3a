use std::borrow::Cow;
use std::fmt;
use std::hash::{Hash, Hasher};

use super::Direction;
use crate::Lock;

/// A room's id: an integer or a string. It is printed as given, but `1` and `"1"` are one id.
#[derive(Clone, Debug, Eq)]
pub struct RoomId {
    text: String,
    number: Option<i64>,
}

impl RoomId {
    /// The id as it is printed.
    pub fn as_str(&self) -> &str {
        &self.text
    }

    /// The id, if it was given as an integer.
    pub fn as_number(&self) -> Option<i64> {
        self.number
    }
}

impl From<i64> for RoomId {
    fn from(number: i64) -> Self {
        Self { text: number.to_string(), number: Some(number) }
    }
}

impl From<String> for RoomId {
    fn from(text: String) -> Self {
        Self { text, number: None }
    }
}

impl From<&str> for RoomId {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl PartialEq for RoomId {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}

impl Hash for RoomId {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text.hash(state);
    }
}

impl fmt::Display for RoomId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// A passage that leads one way only. The way back exists if the other room lists it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Door {
    name: Cow<'static, str>,
    direction: Option<Direction>,
    lock: Option<Box<Lock>>,
    /// The room it leads to, as an index into the map's rooms.
    pub to: usize,
}

impl Door {
    /// A door in a direction.
    pub fn new(direction: Direction, to: usize) -> Self {
        Self { name: direction.name().into(), direction: Some(direction), lock: None, to }
    }

    /// A passage such as `hatch`. The name of a direction gives a door in that direction.
    pub fn named(name: &str, to: usize) -> Self {
        match Direction::from_name(name) {
            Some(direction) => Self::new(direction, to),
            None => Self { name: name.to_owned().into(), direction: None, lock: None, to },
        }
    }

    /// The same door with this lock, or with none. Doors that join the same two rooms and spend
    /// the same name are one lock: opened from either side, it stays open.
    #[must_use]
    pub fn with_lock(self, lock: Option<Lock>) -> Self {
        Self { lock: lock.filter(|lock| lock.names().next().is_some()).map(Box::new), ..self }
    }

    /// What it asks of the player, if anything.
    pub fn lock(&self) -> Option<&Lock> {
        self.lock.as_deref()
    }

    /// The direction's name, or the passage's own.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The direction, unless the passage has a name of its own.
    pub fn direction(&self) -> Option<Direction> {
        self.direction
    }
}

/// Where a room is drawn, in room widths.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Eastwards.
    pub x: f64,
    /// Southwards.
    pub y: f64,
}

impl Place {
    pub(crate) const FARTHEST: u32 = 1_000_000_000;

    pub(crate) fn is_in_range(self) -> bool {
        self.x.abs() <= Self::FARTHEST.into() && self.y.abs() <= Self::FARTHEST.into()
    }
}

/// A room of a [`RoomMap`](crate::RoomMap).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Room {
    /// What files and routes call it.
    pub id: RoomId,
    /// What people call it.
    pub name: String,
    /// The ways out. A map keeps them clockwise from north, with named passages last.
    pub doors: Vec<Door>,
    /// The names of the objects in it.
    pub objects: Vec<String>,
    /// Where it is drawn, if that has been decided.
    pub place: Option<Place>,
}

impl Room {
    /// A room without doors or objects.
    pub fn new(id: impl Into<RoomId>, name: impl Into<String>) -> Self {
        Self { id: id.into(), name: name.into(), doors: vec![], objects: vec![], place: None }
    }

    /// The name, or the id if it has none.
    #[doc(hidden)]
    pub fn label(&self) -> &str {
        if self.name.trim().is_empty() { self.id.as_str() } else { &self.name }
    }
}
