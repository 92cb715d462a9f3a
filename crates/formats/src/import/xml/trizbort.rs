//! The elements of a Trizbort file.

use mazewright_core::Room;

use super::elements::Element;
use crate::ReadError;
use crate::import::reader::Reader;
use crate::import::spelling::{plain_key, room_id};
use crate::import::trizbort::{Line, LineEnd, RoomBox, TrizbortMap};

/// An element closes after those inside it, so they wait here for it.
#[derive(Default)]
pub(super) struct Parser {
    pub map: TrizbortMap,
    objects: Vec<String>,
    /// The lowest and the highest vertex of a line so far, each with its index.
    ends: Vec<(Option<u32>, LineEnd)>,
    has_door: bool,
}

impl Parser {
    pub fn add(
        &mut self,
        reader: &mut Reader,
        element: &Element,
        parents: &[Element],
    ) -> Result<(), ReadError> {
        match (parents.last().map_or("", |parent| &parent.name), element.name.as_str()) {
            ("info", "title") => element.text.trim().clone_into(&mut self.map.title),
            ("room", "objects") => self.add_objects(&element.text),
            ("map", "room") => self.add_room(reader, element)?,
            ("line", "dock" | "point") => self.add_vertex(element),
            ("line", "door") => self.has_door = true,
            ("map", "line") => self.add_line(element),
            _ => {}
        }
        Ok(())
    }

    /// `Lamp|Sky[s]`: brackets hold an object's properties, of which `s` is scenery.
    fn add_objects(&mut self, list: &str) {
        // No XML holds a zero, so one can stand for the bars that do not split.
        for entry in list.replace("\\|", "\0").split(['|', '\n']) {
            let entry = entry.trim().replace('\0', "|");
            let (name, properties) = (entry.strip_suffix(']').and_then(|it| it.rsplit_once('[')))
                .filter(|(name, _)| !name.is_empty())
                .map_or((&*entry, ""), |(name, properties)| (name.trim_end(), properties));
            if name != entry {
                self.map.parsed.object_aliases.insert(entry.to_lowercase(), name.to_owned());
            }
            if !name.is_empty() {
                self.map.classify_object(name, properties.contains(['s', 'S']));
                self.objects.push(name.to_owned());
            }
        }
    }

    fn add_room(&mut self, reader: &mut Reader, element: &Element) -> Result<(), ReadError> {
        let at = element.at;
        let id = element.get("id").ok_or_else(|| reader.error(at, "This room has no \"id\"."))?;
        let mut room = Room::new(room_id(id), element.get("name").unwrap_or_default());
        room.objects = std::mem::take(&mut self.objects);
        let is = |key| matches!(&*word(element, key), "yes" | "true" | "1");
        if is("isstartroom") {
            self.map.set_start(reader, room.id.as_str(), at);
        }
        let number = |key| element.get(key)?.trim().replace(',', ".").parse().ok();
        let (corner, is_end) = (number("x").zip(number("y")), is("isendroom"));
        let stands_for = element.get("referenceroom").map(String::from);
        self.map.add_box(reader, RoomBox { room, corner, is_end, stands_for, at })
    }

    fn add_vertex(&mut self, element: &Element) {
        let room = element.get("id").filter(|_| element.name == "dock").map(String::from);
        let end = LineEnd { room, port: word(element, "port"), label: String::new() };
        self.ends.push((element.get("index").and_then(|index| index.trim().parse().ok()), end));
        self.ends.sort_by_key(|&(index, _)| index);
        if self.ends.len() > 2 {
            self.ends.remove(1);
        }
    }

    fn add_line(&mut self, line: &Element) {
        let mut vertices = self.ends.drain(..).map(|(_, end)| end);
        let ends = ["starttext", "endtext"].map(|key| LineEnd {
            label: line.get(key).unwrap_or_default().to_owned(),
            ..vertices.next().unwrap_or_default()
        });
        let is_conditional = std::mem::take(&mut self.has_door) || word(line, "style") == "dashed";
        let is_one_way = word(line, "flow") == "oneway";
        self.map.lines.push(Line { ends, is_one_way, is_conditional, at: line.at });
    }
}

fn word(element: &Element, key: &str) -> String {
    plain_key(element.get(key).unwrap_or_default())
}
