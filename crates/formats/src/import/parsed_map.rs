//! A room map as a parser gathers it. Doors name rooms by id until all the rooms are known.

use std::collections::HashMap;

use mazewright_core::{Door, PuzzleError, Room, RoomMap, limits};

use super::reader::{Found, Reader};
use super::spelling::{plain_key, similar_directions};
use super::unknown_keys::{DOOR, ROOM, UnknownKeys};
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
    /// Unknown keys of rooms, which may be doors if their values turn out to be ids.
    possible_doors: Vec<PendingDoor>,
    pub unknown_keys: UnknownKeys,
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

    /// Takes a key that means nothing to the room being read. `value` is its text, if it has one.
    pub fn add_unknown_key(
        &mut self,
        reader: &mut Reader,
        key: &str,
        value: Option<&str>,
        at: usize,
    ) -> Result<(), ReadError> {
        const WAYS: [&str; 9] = [
            "left",
            "right",
            "forward",
            "back",
            "next",
            "upstairs",
            "downstairs",
            "inside",
            "outside",
        ];
        const LONGEST_ID: usize = 100;
        let plain = plain_key(key);
        // A number, as in `"floor": 2`, is often an id by chance, and a word seldom.
        let may_be_door = |to: &&str| {
            to.len() <= LONGEST_ID
                && (to.contains(char::is_alphabetic)
                    || WAYS.contains(&&*plain)
                    || !similar_directions(&plain).is_empty())
        };
        let Some(to) = value.filter(may_be_door) else {
            return self.unknown_keys.report(reader, &ROOM, key, at);
        };
        let (from, door) = (self.rooms.len(), Door::named(key, 0));
        self.possible_doors.push(PendingDoor { from, door, to: to.to_owned(), at });
        Ok(())
    }

    /// Reports a key of a door, unless it is one that doors have.
    pub fn check_door_key(
        &mut self,
        reader: &mut Reader,
        key: &str,
        at: usize,
    ) -> Result<(), ReadError> {
        let is_known = ["to", "name", "direction"].iter().any(|it| key.eq_ignore_ascii_case(it));
        if is_known { Ok(()) } else { self.unknown_keys.report(reader, &DOOR, key, at) }
    }

    /// Looks up where the doors lead, now that all the rooms are known.
    pub fn join_doors(&mut self, reader: &mut Reader) -> Result<(), ReadError> {
        for pending in std::mem::take(&mut self.possible_doors) {
            if self.index_of(&pending.to).is_some_and(|to| to != pending.from) {
                ask_of_door(reader, pending.door.name(), pending.at)?;
                self.doors.push(pending);
            } else {
                self.unknown_keys.report(reader, &ROOM, pending.door.name(), pending.at)?;
            }
        }
        let mut by_name = None;
        for PendingDoor { from, mut door, to, at } in std::mem::take(&mut self.doors) {
            let mut index = self.index_of(&to);
            if index.is_none() && !to.trim().is_empty() {
                let [name, from, id] = [door.name(), self.rooms[from].label(), &to].map(quoted);
                let fault =
                    format!("The door {name} of {from} leads to {id}, which is no room's id.");
                let by_name = by_name.get_or_insert_with(|| self.loose_names());
                index = by_name.get(&to.trim().to_lowercase()).copied();
                match index.map(|room| quoted(self.rooms[room].id.as_str())) {
                    Some(id) => {
                        reader.ask(
                            at,
                            &fault,
                            &format!("It leads to the room with the id {id}"),
                        )?;
                    }
                    None => reader.warn(at, &format!("{fault} It is left out.")),
                }
            }
            if let Some(index) = index {
                door.to = index;
                self.rooms[from].doors.push(door);
            }
        }
        Ok(())
    }

    /// Each room's index by its id and by its name, in lower case.
    fn loose_names(&self) -> HashMap<String, usize> {
        let rooms = self.rooms.iter().enumerate().rev();
        let names = rooms.flat_map(|(index, it)| [(it.label(), index), (it.id.as_str(), index)]);
        names.map(|(name, index)| (name.trim().to_lowercase(), index)).collect()
    }
}

/// Asks about a room's key that leads to another room, but is no direction.
pub(crate) fn ask_of_door(reader: &mut Reader, key: &str, at: usize) -> Result<(), ReadError> {
    let advice = match &similar_directions(&plain_key(key))[..] {
        [] => "If it is a door, put it among the room's \"doors\".".into(),
        similar => format!("Is it {}?", similar.join(" or ")),
    };
    let doubt = format!("{} is no direction, but names a room. {advice}", quoted(key));
    reader.ask(at, &doubt, "It is a door to that room")
}
