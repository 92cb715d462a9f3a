//! Trizbort's maps of text adventures: rooms, and lines that dock at their compass points. Its XML
//! and Trizbort.io's JSON are both parsed into a [`TrizbortMap`], which becomes a room map here.

use std::collections::{HashMap, HashSet};

use mazewright_core::words::listed;
use mazewright_core::{Direction, Door, Place, PuzzleError, Room, limits};

use super::parsed::{Contents, Parsed};
use super::parsed_map::ParsedMap;
use super::reader::{Found, Reader};
use super::spelling::{direction, plain_key};
use crate::ReadError;
use crate::message::quoted;

#[derive(Default)]
pub(super) struct TrizbortMap {
    pub title: String,
    pub lines: Vec<Line>,
    /// Its start and its objects' aliases may be set at any time. The rest is filled in at the end.
    pub parsed: ParsedMap,
    boxes: Vec<RoomBox>,
    /// Scenery and people.
    fixtures: Vec<String>,
    wanted: Vec<String>,
}

/// A room as it is drawn.
pub(super) struct RoomBox {
    pub room: Room,
    /// In Trizbort's pixels.
    pub corner: Option<(f64, f64)>,
    pub is_end: bool,
    /// The id of the room that this box is only a stand-in for.
    pub stands_for: Option<String>,
    pub at: usize,
}

pub(super) struct Line {
    pub ends: [LineEnd; 2],
    pub is_one_way: bool,
    /// Whether it is dashed or has a door, as a way is that the game may bar.
    pub is_conditional: bool,
    pub at: usize,
}

#[derive(Default)]
pub(super) struct LineEnd {
    /// The id of the room that it docks at; `None` if it lies loose.
    pub room: Option<String>,
    /// One of the 16 compass points, such as `nne`.
    pub port: String,
    pub label: String,
}

/// What is simpler on our map than on Trizbort's. Each kind gets one message.
#[derive(Default)]
struct Simplified {
    ports: Vec<String>,
    labels: Vec<String>,
    conditions: Vec<String>,
}

impl TrizbortMap {
    pub fn add_box(&mut self, reader: &Reader, room: RoomBox) -> Result<(), ReadError> {
        if self.boxes.len() == limits::ROOMS {
            return Err(reader.blame(room.at, PuzzleError::TooManyRooms));
        }
        self.boxes.push(room);
        Ok(())
    }

    /// Records whether an object is wanted by default.
    pub fn classify_object(&mut self, name: &str, is_wanted: bool) {
        if is_wanted { &mut self.wanted } else { &mut self.fixtures }.push(name.to_owned());
    }

    pub fn set_start(&mut self, reader: &mut Reader, id: &str, at: usize) -> Result<(), ReadError> {
        let is_given = reader.options.start.is_some() || reader.options.scenario.is_some();
        if self.parsed.start.is_some() && !is_given {
            let doubt = "This is a second start room. Say which counts (--start).";
            reader.ask(at, doubt, "The first one counts")?;
        }
        self.parsed.start.get_or_insert(Found::at(id.to_owned(), at));
        Ok(())
    }

    pub fn into_parsed(mut self, reader: &mut Reader) -> Result<Parsed, ReadError> {
        let mut map = self.parsed;
        add_rooms(reader, &mut map, self.boxes)?;
        add_doors(reader, &mut map, &self.lines);
        let mut seen = HashSet::new();
        for names in [&mut self.wanted, &mut self.fixtures] {
            names.retain(|name| seen.insert(name.clone()));
        }
        if !self.fixtures.is_empty() {
            map.collect = Some(self.wanted);
            if reader.options.collect.is_none() && reader.options.scenario.is_none() {
                reader.note(&format!(
                    "Scenery and people are not collected: {}.",
                    listed(&self.fixtures)
                ));
            }
        }
        Ok(Parsed::new(Contents::Map(map), &self.title))
    }
}

/// A stand-in's id, lines and objects go to the room that it stands for.
fn add_rooms(
    reader: &mut Reader,
    map: &mut ParsedMap,
    boxes: Vec<RoomBox>,
) -> Result<(), ReadError> {
    /// Trizbort's pixels from one room to the next, when they stand close.
    const PITCH: f64 = 128.0;
    let originals = originals(&boxes);
    let mut stand_ins = Vec::new();
    for (RoomBox { mut room, corner, is_end, at, .. }, original) in boxes.into_iter().zip(originals)
    {
        if is_end && reader.options.finish.is_none() {
            let name = quoted(room.label());
            reader.note(&format!("{name} is marked as an end room. The route ends there only if you make it the finish."));
        }
        room.place = corner.map(|(x, y)| Place { x: x / PITCH, y: y / PITCH });
        match original {
            Some(original) => stand_ins.push((room, original, at)),
            None => map.add_room(reader, room, at)?,
        }
    }
    for (stand_in, original, at) in stand_ins {
        if let Some(index) = map.index_of(&original) {
            map.add_alias(stand_in.id.as_str(), index, at);
            map.rooms[index].objects.extend(stand_in.objects);
        }
    }
    Ok(())
}

/// For each stand-in, the id of the real room that its references lead to, if they lead to one.
fn originals(boxes: &[RoomBox]) -> Vec<Option<String>> {
    const LONGEST_CHAIN: usize = 16;
    let by_id: HashMap<&str, &RoomBox> = boxes.iter().map(|it| (it.room.id.as_str(), it)).collect();
    let referred = |it: &RoomBox| by_id.get(it.stands_for.as_ref()?.trim()).copied();
    let original = |it: &RoomBox| {
        let chain = std::iter::successors(referred(it), |it| referred(it));
        Some(chain.take(LONGEST_CHAIN).find(|it| referred(it).is_none())?.room.id.to_string())
    };
    boxes.iter().map(original).collect()
}

fn add_doors(reader: &mut Reader, map: &mut ParsedMap, lines: &[Line]) {
    let (mut simplified, mut dropped) = (Simplified::default(), Vec::new());
    for line in lines {
        let Line { ends: [first, last], is_one_way, is_conditional, .. } = line;
        let docked = |end: &LineEnd| map.index_of(end.room.as_ref()?);
        let (Some(one), Some(other)) = (docked(first), docked(last)) else {
            dropped.push((line, docked(first).or(docked(last))));
            continue;
        };
        let ways = [(one, first, other), (other, last, one)];
        for (from, end, to) in ways.into_iter().take(if *is_one_way { 1 } else { 2 }) {
            let name = simplified.door_name(end, map.rooms[from].label());
            map.rooms[from].doors.push(Door::named(name, to));
        }
        if *is_conditional {
            let [one, other] = [one, other].map(|room| quoted(map.rooms[room].label()));
            simplified.conditions.push(format!("{one} to {other}"));
        }
    }
    // These come first, as only so many warnings are shown.
    simplified.report(reader);
    for (line, room) in dropped {
        reader.warn(line.at, &left_out(line, room.map(|room| map.rooms[room].label())));
    }
}

fn left_out(line: &Line, room: Option<&str>) -> String {
    let label = line.ends.iter().map(|end| end.label.trim()).find(|label| !label.is_empty());
    let line = label.map_or("The line".into(), |label| format!("The line {}", quoted(label)));
    match room {
        Some(room) => format!("{line} at {} reaches no other room, and is left out.", quoted(room)),
        None => format!("{line} here touches no room, and is left out."),
    }
}

impl Simplified {
    /// A label of up, down, in or out, or else the port, where `nne` lies on the north side.
    fn door_name(&mut self, end: &LineEnd, room: &str) -> &'static str {
        let (label, port) = (end.label.trim(), plain_key(&end.port));
        let labelled = direction(&plain_key(label));
        if let Some(vertical) = labelled.filter(|it| it.compass_step().is_none()) {
            return vertical.name();
        }
        let side = direction(port.get(..1).filter(|_| port.len() == 3).unwrap_or(&port));
        let name = side.map_or("passage", Direction::name);
        let renamed = |what| format!("{} from {} ({name})", quoted(what), quoted(room));
        if !label.is_empty() && (labelled.is_none() || labelled != side) {
            self.labels.push(renamed(label));
        } else if direction(&port).is_none() {
            self.ports.push(renamed(&port));
        }
        name
    }

    fn report(&self, reader: &mut Reader) {
        let sentence = |start, items: &[String]| {
            (!items.is_empty()).then(|| format!("{start}: {}.", listed(items)))
        };
        let labels = "These lines have text of their own, but are named by their compass points, so the game may want other commands";
        if let Some(message) = sentence(labels, &self.labels) {
            reader.warn(None, &message);
        }
        let notes = [
            sentence(
                "These lines dock at none of the eight directions, and are renamed",
                &self.ports,
            ),
            sentence(
                "These passages are locked, conditional or have a door, but name no key, so they count as open",
                &self.conditions,
            ),
        ];
        notes.iter().flatten().for_each(|message| reader.note(message));
    }
}
