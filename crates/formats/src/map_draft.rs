//! What a reader found out about a room map. Doors name rooms by id until all the rooms are known.

use std::collections::{HashMap, HashSet};

use mazewright_core::words::listed;
use mazewright_core::{Direction, Door, Kind, Puzzle, PuzzleError, Quest, Room, RoomMap, limits};

use crate::grid_draft::Found;
use crate::message::quoted;
use crate::options::Setting;
use crate::reader::Reader;
use crate::{Location, ReadError};

/// A door whose far side is not looked up yet.
struct OpenDoor {
    from: usize,
    door: Door,
    to: String,
    at: usize,
}

#[derive(Default)]
pub(crate) struct MapDraft {
    pub rooms: Vec<Room>,
    pub start: Option<Found<String>>,
    pub finish: Option<Found<String>>,
    pub collect: Option<Vec<String>>,
    /// Each room's index and offset in the text, by id.
    ids: HashMap<String, (usize, usize)>,
    doors: Vec<OpenDoor>,
    unknown_keys: Vec<String>,
}

impl From<&RoomMap> for MapDraft {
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

impl MapDraft {
    pub fn add_room(&mut self, reader: &Reader, room: Room, at: usize) -> Result<(), ReadError> {
        if self.rooms.len() == limits::ROOMS {
            return Err(reader.blame(Some(at), PuzzleError::TooManyRooms));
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
        self.doors.push(OpenDoor { from, door: Door::named(name, 0), to: to.to_owned(), at });
    }

    pub fn index_of(&self, id: &str) -> Option<usize> {
        self.ids.get(id).or_else(|| self.ids.get(id.trim())).map(|&(index, _)| index)
    }

    /// Warns of a key of a room once, however many rooms have it.
    pub fn warn_of_key(&mut self, reader: &mut Reader, key: &str, at: usize) {
        const REMEMBERED: usize = 32;
        if self.unknown_keys.iter().any(|known| known == key) {
            return;
        }
        if self.unknown_keys.len() < REMEMBERED {
            self.unknown_keys.push(key.to_owned());
        }
        let message = match &similar_doors(key)[..] {
            [] => format!("A room has no {}, so it is ignored.", quoted(key)),
            doors => {
                format!("{} is no door, and is ignored. Is it {}?", quoted(key), doors.join(" or "))
            }
        };
        reader.warn(at, &message);
    }

    /// Joins the doors, applies the options, and checks the result.
    pub fn finish(mut self, reader: &mut Reader) -> Result<Puzzle, ReadError> {
        let options = reader.options;
        if options.kind()?.is_some_and(|kind| kind != Kind::Rooms) {
            return Err(ReadError::new("This is a map of rooms, and cannot be read as a grid."));
        }
        let of_grids = [
            ("exit", options.exit.is_some()),
            ("moves", options.moves.is_some()),
            ("obstacles", options.obstacles.is_some()),
            ("facing", options.facing.is_some()),
            ("wall", options.wall.is_some()),
        ];
        reader.warn_of_unused("room map", &of_grids);
        let first = self.rooms.first().ok_or(PuzzleError::NoRooms)?.label().to_owned();
        self.join_doors(reader);
        if let Some(scenario) = &options.scenario {
            self.apply_scenario(scenario)?;
        }
        let mut quest = Quest::default();
        quest.collect = options.collect.clone().or(self.collect.take());
        let given = |option: &Option<String>| option.clone().map(Found::given);
        if let Some(start) = given(&options.start).or(self.start.take()) {
            quest.start = self.find(reader, "start", &start)?;
        } else {
            let first = quoted(&first);
            reader.note(&format!("No start is given, so the first room, {first}, is the start."));
        }
        if let Some(finish) = given(&options.finish).or(self.finish.take()) {
            quest.finish = Some(self.find(reader, "finish", &finish)?);
        }
        Ok(RoomMap::new(self.rooms, quest)?.into())
    }

    fn join_doors(&mut self, reader: &mut Reader) {
        for OpenDoor { from, mut door, to, at } in std::mem::take(&mut self.doors) {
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

    fn apply_scenario(&mut self, scenario: &str) -> Result<(), ReadError> {
        let lines = scenario.trim_start_matches('\u{feff}').split(['\n', '\r']).map(str::trim);
        let names: HashSet<&String> = self.rooms.iter().flat_map(|room| &room.objects).collect();
        let unquoted = |line: &str| {
            let inner = line.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            inner.filter(|_| !names.contains(&line.to_owned())).unwrap_or(line).to_owned()
        };
        let mut lines = lines.filter(|line| !line.is_empty()).map(unquoted);
        let empty = "The scenario is empty. It needs the start room's id, then one object a line.";
        self.start = Some(Found::given(lines.next().ok_or_else(|| ReadError::new(empty))?));
        self.collect = Some(lines.collect());
        Ok(())
    }

    /// The room with this id, or else the only one whose id or name differs just in letter case.
    fn find(&self, reader: &Reader, role: &str, room: &Found<String>) -> Result<usize, ReadError> {
        if let Some(index) = self.index_of(&room.value) {
            return Ok(index);
        }
        let asked = room.value.trim().to_lowercase();
        let is_asked = |text: &str| text.trim().to_lowercase() == asked;
        let named: Vec<&Room> = self
            .rooms
            .iter()
            .filter(|it| is_asked(it.label()) || is_asked(it.id.as_str()))
            .collect();
        let ids =
            |rooms: &[&Room]| listed(&rooms.iter().map(|it| it.id.as_str()).collect::<Vec<_>>());
        let asked = quoted(&room.value);
        let mut choices = Vec::new();
        let message = match named[..] {
            [only] => return Ok(self.ids[only.id.as_str()].0),
            [] => {
                let ids = ids(&self.rooms.iter().collect::<Vec<_>>());
                format!("The {role} room {asked} is not on the map, whose ids are {ids}.")
            }
            _ => {
                for id in named.iter().take(8).filter(|_| role == "start").map(|it| it.id.as_str())
                {
                    choices.push(reader.options.choice(&format!("Room {id}"), Setting::Start, id));
                }
                format!("The {role} room {asked} could be {}. Give its id.", ids(&named))
            }
        };
        Err(reader.blame(room.at, ReadError::new(&message)).offering(choices))
    }
}

/// A key without its letter case and word breaks, so that `start_room` is `startRoom`.
pub(crate) fn plain_key(key: &str) -> String {
    let letters = key.chars().filter(|symbol| !matches!(symbol, '_' | '-' | ' '));
    letters.map(|letter| letter.to_ascii_lowercase()).collect()
}

/// The direction that a [`plain_key`] spells or abbreviates.
pub(crate) fn direction(key: &str) -> Option<Direction> {
    Direction::ALL.iter().copied().find(|door| door.name() == key || door.abbreviation() == key)
}

/// The directions that a key could be a misspelling of.
fn similar_doors(key: &str) -> Vec<&'static str> {
    let key: String = plain_key(key).chars().take(16).collect();
    let names = Direction::ALL.iter().map(|door| door.name());
    let slips = |name: &str| strsim::levenshtein(&key, name);
    let fewest = names.clone().map(slips).min().unwrap_or(0);
    names.filter(|name| slips(name) == fewest && fewest <= (name.len() - 1) / 2).collect()
}
