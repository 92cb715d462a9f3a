//! A room map as a parser gathers it. Doors name rooms by id until all the rooms are known.

use std::collections::{HashMap, HashSet};

use mazewright_core::{Door, PuzzleError, Room, RoomMap, limits};

use super::reader::{Found, Reader};
use super::spelling::similar_directions;
use crate::message::quoted;
use crate::{Location, ReadError};

/// A door whose far side is not looked up yet.
struct PendingDoor {
    from: usize,
    door: Door,
    to: String,
    at: usize,
}

#[derive(Default)]
pub(crate) struct ParsedMap {
    pub rooms: Vec<Room>,
    pub start: Option<Found<String>>,
    pub finish: Option<Found<String>>,
    pub collect: Option<Vec<String>>,
    /// Other names for objects, in lower case, each with the name on the map.
    pub object_aliases: HashMap<String, String>,
    /// Each room's index and offset in the text, by id.
    ids: HashMap<String, (usize, usize)>,
    doors: Vec<PendingDoor>,
    /// Each gets one warning, however many rooms or doors have it.
    unknown_keys: HashSet<String>,
}

impl From<&RoomMap> for ParsedMap {
    fn from(map: &RoomMap) -> Self {
        let id = |room: usize| map.rooms()[room].id.to_string();
        Self {
            rooms: map.rooms().to_vec(),
            start: Some(Found::given(id(map.quest().start))),
            finish: map.quest().finish.map(|room| Found::given(id(room))),
            collect: map.quest().collect.clone(),
            ids: (0..map.rooms().len()).map(|room| (id(room), (room, 0))).collect(),
            ..Self::default()
        }
    }
}

impl ParsedMap {
    pub fn add_room(&mut self, reader: &Reader, room: Room, at: usize) -> Result<(), ReadError> {
        if self.rooms.len() == limits::ROOMS {
            return Err(reader.blame(at, PuzzleError::TooManyRooms));
        }
        if let Some((_, first)) = self.ids.insert(room.id.to_string(), (self.rooms.len(), at)) {
            let (id, line) = (quoted(room.id.as_str()), Location::of(reader.text, first).line);
            let message = format!("Two rooms have the id {id}: this one, and one on line {line}.");
            return Err(reader.error(at, &message));
        }
        self.rooms.push(room);
        Ok(())
    }

    /// Adds a door from the room with this index, which may be the next to be added.
    pub fn add_door(&mut self, from: usize, name: &str, to: &str, at: usize) {
        self.add_locked_door(from, Door::named(name, 0), to, at);
    }

    /// The same for a door that is made already, with any lock.
    pub fn add_locked_door(&mut self, from: usize, door: Door, to: &str, at: usize) {
        self.doors.push(PendingDoor { from, door, to: to.to_owned(), at });
    }

    /// Lets another id stand for the room with this index.
    pub fn add_alias(&mut self, id: &str, room: usize, at: usize) {
        self.ids.entry(id.to_owned()).or_insert((room, at));
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.ids.get(id).or_else(|| self.ids.get(id.trim())).map(|&(index, _)| index)
    }

    /// Warns of a key that means nothing to a room, and names the door that it may be a slip for.
    pub fn warn_of_room_key(&mut self, reader: &mut Reader, key: &str, at: usize) {
        if !self.is_new_key("room", key) {
            return;
        }
        let doors = if reader.is_full() { Vec::new() } else { similar_directions(key) };
        let (doors, key) = (doors.join(" or "), quoted(key));
        if doors.is_empty() {
            reader.warn(at, &format!("A room has no {key}, so it is ignored."));
        } else {
            reader.warn(at, &format!("{key} is no door, and is ignored. Is it {doors}?"));
        }
    }

    /// Warns of a key of a door, unless it is one that doors have.
    pub fn check_door_key(&mut self, reader: &mut Reader, key: &str, at: usize) {
        let is_known = ["to", "name", "direction"].iter().any(|it| key.eq_ignore_ascii_case(it));
        if !is_known && self.is_new_key("door", key) {
            reader.warn(at, &format!("A door has no {}, so it is ignored.", quoted(key)));
        }
    }

    /// Remembers the key, though not past the number that can get a warning of their own.
    fn is_new_key(&mut self, owner: &str, key: &str) -> bool {
        const REMEMBERED: usize = 32;
        let key = format!("{owner} {key}");
        if self.unknown_keys.len() < REMEMBERED {
            self.unknown_keys.insert(key)
        } else {
            !self.unknown_keys.contains(&key)
        }
    }

    /// Looks up where the doors lead, now that all the rooms are known.
    pub fn join_doors(&mut self, reader: &mut Reader) {
        for PendingDoor { from, mut door, to, at } in std::mem::take(&mut self.doors) {
            if let Some(index) = self.index_of(&to) {
                door.to = index;
                self.rooms[from].doors.push(door);
            } else if !to.trim().is_empty() {
                let [door, from, to] = [door.name(), self.rooms[from].label(), &to].map(quoted);
                let fault =
                    format!("The door {door} of {from} leads to {to}, which is no room's id");
                reader.warn(at, &format!("{fault}. It is left out."));
            }
        }
    }
}
