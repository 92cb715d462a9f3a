//! Trizbort's maps of text adventures: rooms, and lines that dock at their compass points.

use mazewright_core::{Direction, Place, Room};

use super::elements::Element;
use crate::ReadError;
use crate::import::parsed::{Contents, Parsed};
use crate::import::parsed_map::ParsedMap;
use crate::import::reader::{Found, Reader};
use crate::import::spelling::{direction, plain_key, room_id};
use crate::message::quoted;

/// Trizbort's pixels from one room to the next, when they stand close.
const ROOM_PITCH: f64 = 128.0;

#[derive(Default)]
pub(super) struct Map {
    map: ParsedMap,
    title: String,
    /// Those of the room that has not closed yet.
    objects: Vec<String>,
    /// The first and the last vertex of the line that has not closed yet.
    ends: Option<[Vertex; 2]>,
    passages: Vec<Passage>,
}

#[derive(Clone)]
struct Vertex {
    index: Option<u32>,
    /// The room's id and the port; `None` for a point in the open.
    dock: Option<(String, String)>,
}

/// Lines may come before their rooms, so they wait until the end.
struct Passage {
    from: String,
    name: &'static str,
    to: String,
    at: usize,
}

impl Map {
    pub fn add(
        &mut self,
        reader: &mut Reader,
        element: &Element,
        parents: &[Element],
    ) -> Result<(), ReadError> {
        match (parents.last().map_or("", |parent| &parent.name), element.name.as_str()) {
            ("info", "title") => element.text.trim().clone_into(&mut self.title),
            ("room", "objects") => self.objects.extend(object_names(&element.text)),
            ("map", "room") => self.add_room(reader, element)?,
            ("line", "dock" | "point") => self.add_vertex(element),
            ("map", "line") => self.add_line(element),
            _ => {}
        }
        Ok(())
    }

    fn add_room(&mut self, reader: &mut Reader, element: &Element) -> Result<(), ReadError> {
        let id = element
            .get("id")
            .ok_or_else(|| reader.error(element.at, "This room has no \"id\"."))?;
        let mut room = Room::new(room_id(id), element.get("name").unwrap_or_default());
        room.objects = std::mem::take(&mut self.objects);
        let place = |key| {
            Some(element.get(key)?.trim().replace(',', ".").parse::<f64>().ok()? / ROOM_PITCH)
        };
        room.place = place("x").zip(place("y")).map(|(x, y)| Place { x, y });
        let is = |key| {
            element.get(key).is_some_and(|it| matches!(&*plain_key(it), "yes" | "true" | "1"))
        };
        if is("isendroom") && reader.options.finish.is_none() {
            let name = quoted(room.label());
            reader.note(&format!("{name} is marked as an end room. The route ends there only if you make it the finish."));
        }
        if is("isstartroom") {
            if self.map.start.is_some() {
                reader.warn(element.at, "This is a second start room. The first one counts.");
            }
            self.map.start.get_or_insert(Found::at(room.id.to_string(), element.at));
        }
        self.map.add_room(reader, room, element.at)
    }

    fn add_vertex(&mut self, element: &Element) {
        let port = plain_key(element.get("port").unwrap_or_default());
        let vertex = Vertex {
            index: element.get("index").and_then(|index| index.trim().parse().ok()),
            dock: element
                .get("id")
                .filter(|_| element.name == "dock")
                .map(|id| (id.to_owned(), port)),
        };
        let [first, last] =
            self.ends.get_or_insert_with(|| [vertex.clone(), Vertex { index: None, dock: None }]);
        if vertex.index < first.index {
            let old_first = std::mem::replace(first, vertex);
            if old_first.index >= last.index {
                *last = old_first;
            }
        } else if vertex.index >= last.index {
            *last = vertex;
        }
    }

    fn add_line(&mut self, line: &Element) {
        let Some(
            [Vertex { dock: Some(first), index }, Vertex { dock: Some(last), index: last_index }],
        ) = self.ends.take()
        else {
            return;
        };
        if index == last_index && first == last {
            return;
        }
        let is_one_way = line.get("flow").is_some_and(|flow| plain_key(flow) == "oneway");
        let ways = [(&first, "starttext", &last), (&last, "endtext", &first)];
        for ((from, port), label, (to, _)) in ways.into_iter().take(if is_one_way { 1 } else { 2 })
        {
            let name = door_name(port, line.get(label).unwrap_or_default());
            self.passages.push(Passage { from: from.clone(), name, to: to.clone(), at: line.at });
        }
    }

    pub fn finish(mut self, reader: &mut Reader) -> Parsed {
        for Passage { from, name, to, at } in self.passages {
            match self.map.index_of(&from) {
                Some(from) => self.map.add_door(from, name, &to, at),
                None => reader.warn(
                    at,
                    &format!("This line docks at {}, which is no room's id.", quoted(&from)),
                ),
            }
        }
        Parsed::new(Contents::Map(self.map), &self.title)
    }
}

/// A label of up, down, in or out, or else the port. A port such as `nne` lies on the north side.
fn door_name(port: &str, label: &str) -> &'static str {
    let labelled = direction(&plain_key(label.trim())).filter(|it| it.compass_step().is_none());
    let side = if port.len() == 3 { port.get(..1).unwrap_or(port) } else { port };
    labelled.or(direction(side)).map_or("passage", Direction::name)
}

fn object_names(list: &str) -> Vec<String> {
    // No XML holds a zero, so one can stand for the bars that do not split.
    let list = list.replace("\\|", "\0");
    let names = list.split(['|', '\n']).map(|name| name.trim().replace('\0', "|"));
    names.filter(|name| !name.is_empty()).collect()
}
