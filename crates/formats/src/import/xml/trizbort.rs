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

    /// `Lamp|Sky[s]|Guard[m]`.
    fn add_objects(&mut self, list: &str) {
        // No XML holds a zero, so one can stand for the bars that do not split.
        for entry in list.replace("\\|", "\0").split(['|', '\n']) {
            let entry = entry.trim().replace('\0', "|");
            let (name, properties) = split_properties(&entry);
            if name != entry {
                self.map.parsed.object_aliases.insert(entry.to_lowercase(), name.clone());
            }
            if !name.is_empty() {
                // Scenery, a man and a woman.
                self.map.classify_object(&name, !properties.contains(['s', 'm', 'f']));
                self.objects.push(name);
            }
        }
    }

    fn add_room(&mut self, reader: &mut Reader, element: &Element) -> Result<(), ReadError> {
        let at = element.at;
        let id = element.get("id").ok_or_else(|| reader.error(at, "This room has no \"id\"."))?;
        let mut room = Room::new(room_id(id), element.get("name").unwrap_or_default());
        room.objects = std::mem::take(&mut self.objects);
        let is = |key| is_set(element, key);
        if is("isstartroom") {
            self.map.set_start(reader, room.id.as_str(), at)?;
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
        let is_conditional = std::mem::take(&mut self.has_door)
            || is_set(line, "door")
            || is_set(line, "locked")
            || word(line, "style") == "dashed";
        let is_one_way = word(line, "flow") == "oneway";
        self.map.lines.push(Line { ends, is_one_way, is_conditional, at: line.at });
    }
}

/// The name without its brackets, and in lower case the letters that they hold. Words in brackets
/// are a remark, and no properties.
fn split_properties(entry: &str) -> (String, String) {
    let (mut parts, mut properties, mut rest) = (Vec::new(), String::new(), entry);
    while let Some((before, opened)) = rest.split_once('[')
        && let Some((inside, after)) = opened.split_once(']')
    {
        parts.push(before.trim());
        if !inside.trim().contains(' ') {
            properties += &inside.to_lowercase();
        }
        rest = after;
    }
    parts.push(rest.trim());
    parts.retain(|part| !part.is_empty());
    if parts.is_empty() { (entry.into(), String::new()) } else { (parts.join(" "), properties) }
}

fn is_set(element: &Element, key: &str) -> bool {
    matches!(&*word(element, key), "yes" | "true" | "1")
}

fn word(element: &Element, key: &str) -> String {
    plain_key(element.get(key).unwrap_or_default())
}
