//! The keys of a Trizbort.io file. Older files put `_` before most, which [`Keys`] overlooks.

use std::ops::RangeInclusive;

use mazewright_core::Room;

use super::keys::Keys;
use super::rooms::id;
use super::syntax::Value;
use crate::ReadError;
use crate::import::parsed::Parsed;
use crate::import::reader::Reader;
use crate::import::spelling::plain_key;
use crate::import::trizbort::{Line, LineEnd, RoomBox, TrizbortMap};

const PORTS: [&str; 16] = [
    "n", "nne", "ne", "ene", "e", "ese", "se", "sse", "s", "ssw", "sw", "wsw", "w", "wnw", "nw",
    "nnw",
];
/// The door that each type of a line's end stands for. Type 0 goes by its port.
const END_TYPES: [&str; 5] = ["", "in", "out", "up", "down"];
const PEOPLE: RangeInclusive<i64> = 0..=4;
const SCENERY: i64 = 6;
/// The dashed and dotted styles of a line.
const CONDITIONAL: RangeInclusive<i64> = 2..=5;

pub(super) fn parse(
    reader: &mut Reader,
    elements: Value,
    keys: &mut Keys,
    title: &str,
) -> Result<Parsed, ReadError> {
    let mut map = TrizbortMap::default();
    title.clone_into(&mut map.title);
    if let Some(start) = keys.take(&["startroom"])?
        && let Some(id) = room_named(start)?
    {
        map.set_start(reader, &id, start.at)?;
    }
    for element in elements.list("The elements")? {
        let mut keys = Keys::of(element)?;
        match &*plain_key(&text(&mut keys, "type")?) {
            "room" => add_room(reader, &mut map, &mut keys, element)?,
            "connector" => {
                let ends = [line_end(&mut keys, "start")?, line_end(&mut keys, "end")?];
                let is_one_way = flag(&mut keys, "oneway")?;
                let is_conditional = CONDITIONAL.contains(&code(&mut keys, "linestyle")?);
                map.lines.push(Line { ends, is_one_way, is_conditional, at: element.at });
            }
            _ => {}
        }
    }
    map.into_parsed(reader)
}

fn add_room(
    reader: &Reader,
    map: &mut TrizbortMap,
    keys: &mut Keys,
    element: Value,
) -> Result<(), ReadError> {
    let own_id = keys.take(&["id"])?.ok_or_else(|| element.error("This room has no \"id\"."))?;
    let mut room = Room::new(id(own_id)?, text(keys, "name")?);
    add_objects(map, &mut room, keys.take(&["objects"])?)?;
    let mut number = |key| keys.take(&[key])?.map(|value| value.number(key)).transpose();
    let corner = number("x")?.zip(number("y")?);
    let is_end = flag(keys, "endroom")?;
    map.add_box(reader, RoomBox { room, corner, is_end, stands_for: None, at: element.at })
}

/// What an object holds lies in the same room.
fn add_objects(
    map: &mut TrizbortMap,
    room: &mut Room,
    list: Option<Value>,
) -> Result<(), ReadError> {
    for object in list.into_iter().flat_map(Value::items) {
        let mut keys = Keys::of(object)?;
        let name = text(&mut keys, "name")?.trim().to_owned();
        if !name.is_empty() {
            let kind = keys.take(&["kind"])?.map(|it| it.whole_number("The kind")).transpose()?;
            map.classify_object(
                &name,
                !kind.is_some_and(|it| it == SCENERY || PEOPLE.contains(&it)),
            );
            room.objects.push(name);
        }
        add_objects(map, room, keys.take(&["content"])?)?;
    }
    Ok(())
}

fn line_end(keys: &mut Keys, end: &str) -> Result<LineEnd, ReadError> {
    let room = keys.take(&[&format!("dock{end}")])?.map(room_named).transpose()?.flatten();
    let mut named = |names: &[&str], key| {
        let code = code(keys, &format!("{end}{key}"))?;
        Ok::<_, ReadError>(names.get(code as usize).copied().unwrap_or_default().to_owned())
    };
    let (port, door) = (named(&PORTS, "dir")?, named(&END_TYPES, "type")?);
    let label = if door.is_empty() { text(keys, &format!("{end}label"))? } else { door };
    Ok(LineEnd { room, port, label })
}

/// The id of a room, where 0 is none.
fn room_named(value: Value) -> Result<Option<String>, ReadError> {
    Ok(Some(id(value)?.to_string()).filter(|id| id != "0"))
}

fn text(keys: &mut Keys, key: &str) -> Result<String, ReadError> {
    keys.take(&[key])?.map_or(Ok(String::new()), |it| Ok(it.text(&format!("The {key}"))?.into()))
}

fn code(keys: &mut Keys, key: &str) -> Result<i64, ReadError> {
    keys.take(&[key])?.map_or(Ok(0), |it| it.whole_number("This value"))
}

fn flag(keys: &mut Keys, key: &str) -> Result<bool, ReadError> {
    keys.take(&[key])?.map_or(Ok(false), |it| it.boolean("This value"))
}
