//! The rooms of a JSON map, and the quest that travels with them.

use mazewright_core::{Place, Puzzle, Room, RoomId};

use super::fields::Fields;
use super::syntax::{Member, Value};
use crate::ReadError;
use crate::grid_draft::Found;
use crate::map_draft::{MapDraft, direction, plain_key};
use crate::options::whole_number;
use crate::reader::Reader;

const START: [&str; 6] =
    ["start", "startroom", "startroomid", "startid", "startingroom", "startingroomid"];
const FINISH: [&str; 5] = ["finish", "finishroom", "finishroomid", "endroom", "endroomid"];
const COLLECT: [&str; 4] = ["collect", "objectstocollect", "itemstocollect", "objects"];

/// `rooms` is a list, or an object whose keys are the ids.
pub(super) fn read(
    reader: &mut Reader,
    rooms: Value,
    fields: &mut Fields,
) -> Result<Puzzle, ReadError> {
    let mut draft = MapDraft::default();
    if rooms.is_object() {
        for Member { key, value, .. } in rooms.members() {
            read_room(reader, &mut draft, value, Some(RoomId::from(&*key)))?;
        }
    } else {
        for room in rooms.list("The rooms")? {
            read_room(reader, &mut draft, room, None)?;
        }
    }
    let named = |room: Value| id(room).map(|id| Found::at(id.to_string(), room.at));
    draft.start = fields.take(&START)?.map(named).transpose()?;
    draft.finish = fields.take(&FINISH)?.map(named).transpose()?;
    draft.collect = fields.take(&COLLECT)?.map(object_names).transpose()?;
    draft.finish(reader)
}

fn read_room(
    reader: &mut Reader,
    draft: &mut MapDraft,
    object: Value,
    key_id: Option<RoomId>,
) -> Result<(), ReadError> {
    if !object.is_object() {
        return Err(object.must_be("A room", "an object such as {\"id\": 1, \"name\": \"Hall\"}"));
    }
    let index = draft.rooms.len();
    let [mut own_id, mut name, mut x, mut y] = [None; 4];
    let mut objects = Vec::new();
    for member in object.members().filter(|member| !member.value.is_null()) {
        let key = plain_key(&member.key);
        let slot = match key.as_str() {
            "id" => &mut own_id,
            "name" => &mut name,
            "x" => &mut x,
            "y" => &mut y,
            _ => {
                match (key.as_str(), direction(&key)) {
                    (_, Some(door)) => add_door(draft, index, door.name(), member.value)?,
                    ("objects" | "object" | "items", _) => {
                        objects.extend(object_names(member.value)?);
                    }
                    ("doors" | "exits", _) => read_doors(draft, index, member.value)?,
                    _ => draft.warn_of_key(reader, &member.key, member.at),
                }
                continue;
            }
        };
        if slot.replace(member.value).is_some() {
            return Err(member.repeated());
        }
    }
    let id = own_id.map(id).transpose()?.or(key_id);
    let id = id.ok_or_else(|| object.error("This room has no \"id\"."))?;
    let name = name.map(|name| name.text("A room's name")).transpose()?;
    let mut room = Room::new(id, name.unwrap_or_default());
    room.objects = objects;
    match (x, y) {
        (Some(x), Some(y)) => room.place = Some(Place { x: x.number("x")?, y: y.number("y")? }),
        (Some(one), None) | (None, Some(one)) => {
            reader.warn(one.at, "A room's place needs both x and y, so this one is ignored.");
        }
        (None, None) => {}
    }
    draft.add_room(reader, room, own_id.unwrap_or(object).at)
}

fn id(value: Value) -> Result<RoomId, ReadError> {
    let wrong = || value.must_be("A room's id", "a whole number or text in quotes");
    let text = value.text("").map_err(|_| wrong())?;
    if value.is_string() {
        return Ok(RoomId::from(&*text));
    }
    match whole_number(&text) {
        Some(number) if number.abs() < i64::MAX => Ok(number.into()),
        // Too long for 64 bits, or with a fraction: still a name that doors can repeat.
        _ if text.contains(|symbol: char| symbol.is_ascii_digit()) => Ok(RoomId::from(&*text)),
        _ => Err(wrong()),
    }
}

fn add_door(draft: &mut MapDraft, from: usize, name: &str, to: Value) -> Result<(), ReadError> {
    if !to.is_null() && !to.word().eq_ignore_ascii_case("false") {
        draft.add_door(from, name, id(to)?.as_str(), to.at);
    }
    Ok(())
}

/// `[{"name": "hatch", "to": 1}]`, or `{"hatch": 1}`.
fn read_doors(draft: &mut MapDraft, from: usize, doors: Value) -> Result<(), ReadError> {
    if doors.is_object() {
        return doors.members().try_for_each(|Member { key, value, .. }| {
            let name = direction(&plain_key(&key)).map_or(&*key, |door| door.name());
            add_door(draft, from, name, value)
        });
    }
    for door in doors.list("A room's doors")? {
        let shape = "an object such as {\"name\": \"hatch\", \"to\": 1}";
        let to = member(door, &["to"]).ok_or_else(|| door.must_be("A door", shape))?;
        let name = member(door, &["name", "direction"]).map(|name| name.text("A door's name"));
        add_door(draft, from, &name.transpose()?.unwrap_or("door".into()), to)?;
    }
    Ok(())
}

/// Each object is `{"name": "Knife"}` or `"Knife"`, and a single one needs no list.
fn object_names(objects: Value) -> Result<Vec<String>, ReadError> {
    let name = |object: Value| {
        let name = member(object, &["name"]).unwrap_or(object).text("");
        let shape = "a name in quotes, or an object such as {\"name\": \"Knife\"}";
        name.map(String::from).map_err(|_| object.must_be("An object", shape))
    };
    if objects.is_list() {
        objects.items().filter(|object| !object.is_null()).map(name).collect()
    } else {
        Ok(Some(name(objects)?).into_iter().filter(|name| !name.is_empty()).collect())
    }
}

fn member<'a>(object: Value<'a>, keys: &[&str]) -> Option<Value<'a>> {
    let is_wanted = |member: &Member| keys.iter().any(|key| member.key.eq_ignore_ascii_case(key));
    object.members().find(is_wanted).map(|member| member.value)
}
