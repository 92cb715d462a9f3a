//! `<map><room id name north ...><object name/></room></map>`. What is an attribute there may also
//! be an element inside the room.

use mazewright_core::{Door, Lock, Place, Room};

use super::elements::{Attribute, Element};
use crate::ReadError;
use crate::import::parsed::{Contents, Parsed};
use crate::import::parsed_map::ParsedMap;
use crate::import::reader::{Found, Reader};
use crate::import::spelling::{direction, plain_key, room_id};
use crate::import::unknown_keys::ROOM_MAP;
use crate::message::quoted;

#[derive(Default)]
pub(super) struct Parser {
    map: ParsedMap,
    title: String,
    room: OpenRoom,
}

/// What is known of the room whose element has not closed yet.
#[derive(Default)]
struct OpenRoom {
    id: Option<String>,
    name: Option<String>,
    x: Option<String>,
    y: Option<String>,
    objects: Vec<String>,
    /// The name of the object whose element has not closed yet.
    object_name: Option<String>,
}

impl Parser {
    pub fn add(
        &mut self,
        reader: &mut Reader,
        element: &Element,
        parents: &[Element],
    ) -> Result<(), ReadError> {
        let is_in_room = parents.iter().any(|parent| parent.name == "room");
        let is_in_object = parents.last().is_some_and(|it| matches!(&*it.name, "object" | "item"));
        let text = element.text.trim();
        if is_in_room
            && (matches!(&*element.name, "door" | "exit") || direction(&element.name).is_some())
        {
            return self.add_door(reader, element);
        }
        match (element.name.as_str(), is_in_room) {
            ("room", true) => {
                return Err(
                    reader.error(element.at, "This room is inside another. Close that one first.")
                );
            }
            ("room", false) => self.add_room(reader, element)?,
            ("name", true) if is_in_object => self.room.object_name = Some(text.to_owned()),
            ("object" | "item", true) => {
                let inner = self.room.object_name.take();
                match element.get("name").or(inner.as_deref()).unwrap_or(text) {
                    "" => reader.ask(element.at, "This object has no name.", "Leave it out")?,
                    name => self.room.objects.push(name.to_owned()),
                }
            }
            ("objects" | "items" | "doors" | "exits", true) if text.is_empty() => {}
            (key, true) => self.set(reader, key, element.get("to").unwrap_or(text), element.at)?,
            _ if parents.is_empty() => self.read_root(element),
            ("rooms" | "map", false) => {}
            (name, false) => self.map.unknown_keys.report(reader, &ROOM_MAP, name, element.at)?,
        }
        Ok(())
    }

    /// `<door name="hatch" to="2" needs="Key"/>`, or `<north>2</north>`.
    fn add_door(&mut self, reader: &mut Reader, element: &Element) -> Result<(), ReadError> {
        let mut lock = Lock::default();
        for Attribute { name, value, at } in &element.attributes {
            match plain_key(name).as_str() {
                "needs" => lock.needs.push(value.clone()),
                "spends" => lock.spends = Some(value.clone()),
                _ => self.map.check_door_key(reader, name, *at)?,
            }
        }
        let own = direction(&element.name);
        let name = element.get("name").or(element.get("direction")).unwrap_or("door");
        let name = own.or(direction(&plain_key(name))).map_or(name, |door| door.name());
        let to = element.get("to").unwrap_or(element.text.trim());
        if to.is_empty() && own.is_none() {
            reader.ask(element.at, "This door has no \"to\".", "Leave it out")?;
        }
        let door = Door::named(name, 0).with_lock(Some(lock));
        self.map.add_locked_door(self.map.rooms.len(), door, to, element.at);
        Ok(())
    }

    fn read_root(&mut self, root: &Element) {
        let named = |key| root.get(key).map(|id| Found::at(id.to_owned(), root.at));
        self.map.start = named("start").or(named("startroom"));
        self.map.finish = named("finish");
        root.get("title").unwrap_or_default().clone_into(&mut self.title);
    }

    fn set(
        &mut self,
        reader: &mut Reader,
        key: &str,
        value: &str,
        at: usize,
    ) -> Result<(), ReadError> {
        let slot = match plain_key(key).as_str() {
            "id" => &mut self.room.id,
            "name" => &mut self.room.name,
            "x" => &mut self.room.x,
            "y" => &mut self.room.y,
            other => {
                match direction(other) {
                    Some(door) => {
                        self.map.add_door(self.map.rooms.len(), door.name(), value, at);
                    }
                    None => self.map.add_unknown_key(reader, key, Some(value), at)?,
                }
                return Ok(());
            }
        };
        match slot.replace(value.to_owned()) {
            Some(_) => {
                Err(reader
                    .error(at, &format!("The room's {} is given twice. Keep one.", quoted(key))))
            }
            None => Ok(()),
        }
    }

    fn add_room(&mut self, reader: &mut Reader, element: &Element) -> Result<(), ReadError> {
        for attribute in &element.attributes {
            self.set(reader, &attribute.name, &attribute.value, attribute.at)?;
        }
        let OpenRoom { id, name, x, y, objects, .. } = std::mem::take(&mut self.room);
        let id = id.ok_or_else(|| reader.error(element.at, "This room has no \"id\"."))?;
        let mut room = Room::new(room_id(&id), name.unwrap_or_default());
        room.objects = objects;
        let number = |text: Option<String>| text?.trim().parse().ok();
        room.place = number(x).zip(number(y)).map(|(x, y)| Place { x, y });
        self.map.add_room(reader, room, element.at)
    }

    pub fn finish(self, reader: &Reader, at: usize) -> Result<Parsed, ReadError> {
        if self.map.rooms.is_empty() {
            return Err(
                reader.error(at, "This XML has no <room> elements, so it is no map of rooms.")
            );
        }
        Ok(Parsed::new(Contents::Map(self.map), &self.title))
    }
}
