//! Edits of a room map. Rooms and doors are named by their indexes.

use mazewright_core::{Door, Quest, Room, RoomMap};
use serde::Deserialize;

use super::Refusal;
use crate::floor_plan::{self, centre, direction_of};
use crate::plane::Point;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum RoomEdit {
    #[serde(skip)]
    Add {
        at: Point,
        door_from: Option<usize>,
        two_way: bool,
    },
    #[serde(skip)]
    Move {
        room: usize,
        to: Point,
    },
    Rename {
        room: usize,
        name: String,
    },
    Delete(usize),
    Connect {
        from: usize,
        to: usize,
        two_way: bool,
    },
    RenameDoor {
        room: usize,
        door: usize,
        name: String,
    },
    SetTwoWay {
        room: usize,
        door: usize,
        two_way: bool,
    },
    /// Removes the way back too.
    RemoveDoor {
        room: usize,
        door: usize,
    },
    AddObject {
        room: usize,
        name: String,
    },
    RemoveObject {
        room: usize,
        object: usize,
    },
    Start(usize),
    Finish(Option<usize>),
    Want {
        name: String,
        wanted: bool,
    },
    WantAll(bool),
    WantOnly(Vec<String>),
}

const GONE: &str = "That part of the map is no longer there.";

impl RoomEdit {
    pub(super) fn apply(self, map: &RoomMap) -> Result<RoomMap, Refusal> {
        let (mut rooms, mut quest) = (map.rooms().to_vec(), map.quest().clone());
        let room_at = |room: usize| map.rooms().get(room).ok_or(GONE);
        let door_at = |room: usize, door: usize| room_at(room)?.doors.get(door).ok_or(GONE);
        match self {
            Self::Add { at, door_from, two_way } => {
                require_space(map, at, None)?;
                rooms.push(new_room(map, at));
                if let Some(from) = door_from {
                    connect(&mut rooms, from, map.rooms().len(), at - centre(map, from), two_way);
                }
            }
            Self::Move { room, to } => {
                require_space(map, to, Some(room))?;
                rooms.get_mut(room).ok_or(GONE)?.place = Some(to.into());
            }
            Self::Rename { room, name } => {
                rooms.get_mut(room).ok_or(GONE)?.name = name.trim().into();
            }
            Self::Delete(_) if rooms.len() == 1 => {
                return Err("A map needs one room at least.".into());
            }
            Self::Delete(room) => {
                let objects = &room_at(room)?.objects;
                delete(&mut rooms, &mut quest, room);
                forget_missing(map, &rooms, &mut quest, objects);
            }
            Self::Connect { from, to, two_way } => {
                room_at(from).and(room_at(to))?;
                connect(&mut rooms, from, to, centre(map, to) - centre(map, from), two_way);
            }
            Self::RenameDoor { name, .. } if name.trim().is_empty() => {
                return Err("A door needs a name.".into());
            }
            Self::RenameDoor { room, door, name } => {
                let to = door_at(room, door)?.to;
                rooms[room].doors[door] = Door::named(name.trim(), to);
            }
            Self::SetTwoWay { room, door, two_way } => {
                let out = door_at(room, door)?;
                match (floor_plan::way_back(map, room, door), two_way) {
                    (Some(back), false) => drop(rooms[out.to].doors.remove(back)),
                    (None, true) if out.to != room => {
                        rooms[out.to].doors.push(match out.direction() {
                            Some(direction) => Door::new(direction.opposite(), room),
                            None => Door::named(out.name(), room),
                        });
                    }
                    _ => {}
                }
            }
            Self::RemoveDoor { room, door } => {
                let to = door_at(room, door)?.to;
                rooms[room].doors.remove(door);
                if let Some(back) = floor_plan::way_back(map, room, door) {
                    rooms[to].doors.remove(back);
                }
            }
            Self::AddObject { name, .. } if name.trim().is_empty() => {
                return Err("An object needs a name.".into());
            }
            Self::AddObject { room, name } => {
                let name = name.trim().to_owned();
                if !room_at(room)?.objects.contains(&name) {
                    rooms[room].objects.push(name.clone());
                }
                if quest.collect.is_some() {
                    want(map, &mut quest, name, true);
                }
            }
            Self::RemoveObject { room, object } => {
                room_at(room)?.objects.get(object).ok_or(GONE)?;
                let name = rooms[room].objects.remove(object);
                forget_missing(map, &rooms, &mut quest, &[name]);
            }
            Self::Start(room) => quest.start = room,
            Self::Finish(room) => quest.finish = room,
            Self::Want { name, wanted } => want(map, &mut quest, name, wanted),
            Self::WantAll(all) => quest.collect = (!all).then(Vec::new),
            Self::WantOnly(names) => quest.collect = Some(names),
        }
        Ok(RoomMap::new(rooms, quest)?)
    }
}

fn require_space(map: &RoomMap, at: Point, except: Option<usize>) -> Result<(), Refusal> {
    match floor_plan::room_in_the_way(map, at, except) {
        Some(room) => Err(Refusal(format!("{} is in the way.", map.rooms()[room].label()))),
        None => Ok(()),
    }
}

fn new_room(map: &RoomMap, at: Point) -> Room {
    // Of one more number than there are rooms, one is free.
    let mut taken = vec![false; map.rooms().len() + 1];
    for number in map.rooms().iter().filter_map(|room| room.id.as_str().parse::<usize>().ok()) {
        if let Some(taken) = taken.get_mut(number.wrapping_sub(1)) {
            *taken = true;
        }
    }
    let id = taken.iter().take_while(|&&taken| taken).count() + 1;
    let mut room = Room::new(id as i64, format!("Room {id}"));
    room.place = Some(at.into());
    room
}

/// Adds the doors that are not there yet.
fn connect(rooms: &mut [Room], from: usize, to: usize, heading: Point, two_way: bool) {
    let direction = direction_of(heading);
    let ways = [(from, to, direction), (to, from, direction.opposite())];
    for &(from, to, direction) in &ways[..=usize::from(two_way)] {
        if rooms[from].doors.iter().all(|door| door.to != to) {
            rooms[from].doors.push(Door::new(direction, to));
        }
    }
}

fn delete(rooms: &mut Vec<Room>, quest: &mut Quest, gone: usize) {
    let renumbered = |room: usize| (room != gone).then(|| room - usize::from(room > gone));
    rooms.remove(gone);
    for room in rooms {
        room.doors.retain_mut(|door| renumbered(door.to).map(|to| door.to = to).is_some());
    }
    quest.start = renumbered(quest.start).unwrap_or(0);
    quest.finish = quest.finish.and_then(renumbered);
}

fn wanted_names(map: &RoomMap) -> Vec<String> {
    map.wanted().iter().map(|object| object.name.clone()).collect()
}

fn want(map: &RoomMap, quest: &mut Quest, name: String, wanted: bool) {
    let mut names = wanted_names(map);
    names.retain(|other| *other != name);
    names.extend(wanted.then_some(name));
    quest.collect = Some(names);
}

/// The last copy of an object takes its line in the list with it.
fn forget_missing(before: &RoomMap, rooms: &[Room], quest: &mut Quest, removed: &[String]) {
    if quest.collect.is_some() && !removed.is_empty() {
        let mut names = wanted_names(before);
        names.retain(|name| {
            !removed.contains(name) || rooms.iter().any(|r| r.objects.contains(name))
        });
        quest.collect = Some(names);
    }
}
