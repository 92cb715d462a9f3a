//! The objects of a Tiled map that are a start, an exit, a key or a gate, and the cells they lie on.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use mazewright_core::rules::Catalogue;
use mazewright_core::words::listed;
use mazewright_core::{Cell, Grid, Lock, Thing};

use super::part::{Inner, Part};
use crate::import::marks::Marks;
use crate::import::reader::{Found, Reader};
use crate::import::spelling::{plain_key, resembles};
use crate::import::tiles::map::WITHOUT_FLAGS;
use crate::legend::Meaning;
use crate::message::quoted;
use crate::things::check_names;
use crate::{MAX_INPUT_BYTES, ReadError};

const MOST_OBJECTS: usize = 100_000;

const CLASSES: [&str; 4] = ["start", "exit", "key", "gate"];

/// What game makers also call an end, or something that bars the way. As plain keys.
const LIKE_START: [&str; 7] =
    ["spawn", "spawnpoint", "player", "playerstart", "playerspawn", "startpoint", "entrance"];
const LIKE_EXIT: [&str; 5] = ["goal", "finish", "end", "endpoint", "exitpoint"];
const LIKE_BARRIERS: [&str; 7] =
    ["door", "doors", "lock", "lockeddoor", "walls", "collision", "collisions"];

/// An object that means something to the maze.
struct Object {
    meaning: Meaning,
    /// An end under another name, which counts only if nothing else is that end.
    is_stand_in: bool,
    /// The map's own rows and columns.
    cells: [RangeInclusive<i64>; 2],
    at: usize,
}

/// Where an object layer lies, and its name.
pub(super) struct ObjectLayer<'n> {
    pub name: &'n str,
    /// In pixels: across, then down.
    pub offset: [f64; 2],
}

pub(super) struct Objects {
    /// The pixels of a cell: across, then down.
    cell_size: [f64; 2],
    is_isometric: bool,
    /// The classes that tiles have in the tilesets within the map, by their number.
    tile_classes: BTreeMap<u32, String>,
    /// By each tileset's first number, the point of a tile object that its place gives.
    anchors: BTreeMap<u32, Option<[f64; 2]>>,
    found: Vec<Object>,
    /// The classes, or failing those the names, of the other objects. Each with its first offset.
    others: BTreeMap<String, usize>,
}

impl Objects {
    pub fn new<'a>(
        reader: &Reader,
        map: &impl Part<'a>,
        cell_size: [f64; 2],
        is_isometric: bool,
    ) -> Result<Self, ReadError> {
        reader.legend.tiles.check_limits()?;
        let (mut tile_classes, mut anchors) = (BTreeMap::new(), BTreeMap::new());
        for tileset in map.inner(Inner::Tilesets) {
            let first = tileset.number(reader, "firstgid")?;
            anchors.insert(first as u32, anchor(&tileset.text("objectalignment")));
            for tile in tileset.inner(Inner::Tiles) {
                let class = class_of(&tile).chars().take(100).collect();
                tile_classes.insert((first + tile.number(reader, "id")?) as u32, class);
            }
        }
        let (found, others) = Default::default();
        Ok(Self { cell_size, is_isometric, tile_classes, anchors, found, others })
    }

    pub fn add<'a>(
        &mut self,
        reader: &mut Reader,
        object: &impl Part<'a>,
        layer: &ObjectLayer,
    ) -> Result<(), ReadError> {
        let (at, name) = (object.at(), object.text("name"));
        let name = name.trim();
        let tile = Some(object.number(reader, "gid")? as u32 & WITHOUT_FLAGS).filter(|&it| it > 0);
        let inherited = tile.and_then(|it| self.tile_classes.get(&it)).cloned().unwrap_or_default();
        let own = class_of(object);
        let class =
            [&own, &inherited, name].into_iter().find(|it| !it.is_empty()).unwrap_or_default();
        let of_tile = tile.and_then(|it| reader.legend.tiles.named(it.into())?.clone());
        let key = if matches!(&*plain_key(name), "" | "key" | "gate") { "Key" } else { name };
        let meaning = match (plain_key(class).as_str(), of_tile) {
            ("start", _) => Meaning::Start,
            ("exit", _) => Meaning::Exit,
            ("key", _) => Meaning::Thing(Thing::Object(key.into())),
            ("gate", _) => Meaning::Thing(Thing::Gate(Lock::needing([key]))),
            ("wall", _) => Meaning::Wall,
            (_, Some(meaning)) if meaning != Meaning::Open => meaning,
            (other, _) if LIKE_START.contains(&other) => Meaning::Start,
            (other, _) if LIKE_EXIT.contains(&other) => Meaning::Exit,
            _ => return self.leave_out(reader, object, class, layer),
        };
        if meaning == Meaning::Portal {
            return Err(reader.error(at, "A portal must be a tile of a layer, and not an object."));
        }
        if self.found.len() == MOST_OBJECTS {
            return Err(
                reader.error(at, "The map has more objects that count than the limit of 100,000.")
            );
        }
        if object.has_outline() {
            let doubt =
                "This object is a polygon or a line. Make it a point, a rectangle or a tile.";
            reader.ask(at, doubt, "It lies at its first corner")?;
        }
        let is_area = matches!(meaning, Meaning::Wall | Meaning::Thing(Thing::Gate(_)))
            || meaning == Meaning::Exit && tile.is_none();
        let bounds = self.bounds(reader, object, tile, layer.offset)?;
        let cells = [1, 0].map(|axis| {
            let [low, high] = bounds[axis];
            let covered = (low - 0.5).ceil() as i64..=(high - 0.5).ceil() as i64 - 1;
            // A figure that is taller than a cell stands on the lowest that it covers.
            let is_standing = tile.is_some() && axis == 1 && !self.is_isometric;
            let middle = f64::midpoint(low, high);
            let one = if is_standing { middle.max(high - 0.5) } else { middle }.floor() as i64;
            if is_area && !covered.is_empty() { covered } else { one..=one }
        });
        let is_stand_in = [&LIKE_START[..], &LIKE_EXIT].concat().contains(&&*plain_key(class));
        self.found.push(Object { meaning, is_stand_in, cells, at });
        Ok(())
    }

    fn leave_out<'a>(
        &mut self,
        reader: &mut Reader,
        object: &impl Part<'a>,
        class: &str,
        layer: &ObjectLayer,
    ) -> Result<(), ReadError> {
        const MOST_REMEMBERED: usize = 1000;
        if let Some(template) = object.get("template").filter(|_| class_of(object).is_empty()) {
            let doubt = format!(
                "This object's class may be in the template {}, and no other file is read. Export the map with Tiled's \"Detach templates\".",
                quoted(&template)
            );
            return reader.ask(object.at(), &doubt, "Such objects are left out");
        }
        let label = if class.is_empty() { layer.name } else { class };
        if self.others.len() < MOST_REMEMBERED {
            self.others.entry(label.chars().take(100).collect()).or_insert(object.at());
        }
        Ok(())
    }

    /// The least and the greatest that an object reaches, in cells: across, then down.
    fn bounds<'a>(
        &self,
        reader: &Reader,
        object: &impl Part<'a>,
        tile: Option<u32>,
        offset: [f64; 2],
    ) -> Result<[[f64; 2]; 2], ReadError> {
        let number = |name| object.number(reader, name);
        let (place, mut size) =
            ([number("x")?, number("y")?], [number("width")?, number("height")?]);
        let mut anchor = [0.0, 0.0];
        if let Some(tile) = tile {
            let own = self.anchors.range(..=tile).next_back().and_then(|(_, it)| *it);
            // On an isometric map, the foot of a tile's picture is its cell's far corner.
            anchor = if self.is_isometric { [1.0, 1.0] } else { own.unwrap_or([0.0, 1.0]) };
            if self.is_isometric || size.contains(&0.0) {
                size = self.cell_size;
            }
        }
        let (sin, cos) = number("rotation")?.to_radians().sin_cos();
        let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]].map(|corner| {
            let [x, y] = [0, 1].map(|axis| (corner[axis] - anchor[axis]) * size[axis]);
            let turned = [x * cos - y * sin, x * sin + y * cos];
            [0, 1].map(|axis| (place[axis] + offset[axis] + turned[axis]) / self.cell_size[axis])
        });
        Ok([0, 1].map(|axis| {
            let along = corners.map(|corner| corner[axis].clamp(-1e12, 1e12));
            [f64::min, f64::max].map(|pick| along.into_iter().fold(along[0], pick))
        }))
    }

    /// The first and the last cell of each object.
    pub fn corners(&self) -> impl Iterator<Item = [i64; 2]> {
        self.found.iter().flat_map(|Object { cells: [rows, cols], .. }| {
            [[*rows.start(), *cols.start()], [*rows.end(), *cols.end()]]
        })
    }

    /// The middle cell of the first object that is a start.
    pub fn start(&self) -> Option<[i64; 2]> {
        let start = self.found.iter().find(|it| it.meaning == Meaning::Start)?;
        Some(start.cells.each_ref().map(|it| it.start().midpoint(*it.end())))
    }

    /// `origin` is the map's own row and column of the grid's first cell.
    pub fn put_on(
        mut self,
        reader: &mut Reader,
        grid: &mut Grid,
        marks: &mut Marks,
        origin: [i64; 2],
    ) -> Result<(), ReadError> {
        // Walls go down first, so that a gate can be cut into one.
        self.found.sort_by_key(|object| object.meaning != Meaning::Wall);
        for (end, tiles) in [(Meaning::Start, &marks.starts), (Meaning::Exit, &marks.exits)] {
            if !tiles.is_empty() || self.found.iter().any(|it| it.meaning == end && !it.is_stand_in)
            {
                self.found.retain(|it| it.meaning != end || !it.is_stand_in);
            }
        }
        let mut work = 0;
        for object in &self.found {
            let size = [grid.rows(), grid.cols()];
            let [rows, cols] = [0, 1].map(|axis| {
                let inside = |index: i64| (index - origin[axis]).clamp(0, size[axis].into()) as u32;
                inside(*object.cells[axis].start())..inside(object.cells[axis].end() + 1)
            });
            work += (rows.len() * cols.len()) as u64 * object.meaning.to_string().len() as u64;
            if work > MAX_INPUT_BYTES as u64 {
                return Err(ReadError::too_large(
                    "With its objects written out cell by cell, the map",
                ));
            }
            let cells = rows.flat_map(|row| cols.clone().map(move |col| Cell::new(row, col)));
            object.put_on(reader, grid, marks, cells.collect())?;
        }
        self.report_others(reader, marks)?;
        note_spare_keys(reader, &self.found, grid);
        check_names(grid)
    }

    /// An object that looks meant as a rule is asked about, since without it the maze is another.
    fn report_others(&self, reader: &mut Reader, marks: &Marks) -> Result<(), ReadError> {
        let lacks_start = marks.starts.is_empty() && reader.options.start.is_none();
        let lacks_exit = marks.exits.is_empty() && reader.options.exit.is_none();
        for (label, &at) in &self.others {
            let key = plain_key(label);
            if lacks_start && resembles(&key, &["start"])
                || lacks_exit && resembles(&key, &["exit"])
                || LIKE_BARRIERS.contains(&&*key)
                || resembles(&key, &["key", "gate"])
            {
                let doubt = format!(
                    "The object {} looks meant as a rule, but only the classes {} and wall are read. Give it one of those in Tiled.",
                    quoted(label),
                    CLASSES.join(", ")
                );
                reader.ask(at, &doubt, "It is left out")?;
            }
        }
        if !self.others.is_empty() {
            let labels: Vec<String> = self.others.keys().map(|it| quoted(it)).collect();
            reader.note(&format!(
                "Objects that are no start, exit, key, gate or wall are left out: {}.",
                listed(&labels)
            ));
        }
        Ok(())
    }
}

impl Object {
    fn put_on(
        &self,
        reader: &mut Reader,
        grid: &mut Grid,
        marks: &mut Marks,
        mut cells: Vec<Cell>,
    ) -> Result<(), ReadError> {
        if self.meaning == Meaning::Wall {
            for cell in cells {
                grid.set_wall(cell, true);
            }
            return Ok(());
        }
        let Some(&first) = cells.first() else {
            return Err(reader.error(self.at, "This object lies outside the map."));
        };
        if cells.iter().any(|&cell| grid.is_open(cell)) {
            cells.retain(|&cell| grid.is_open(cell));
        } else if matches!(self.meaning, Meaning::Exit | Meaning::Thing(Thing::Gate(_))) {
            reader.note(&format!(
                "The exit or gate at {first} lies on a wall, and makes a doorway there."
            ));
        } else {
            return Err(reader.error(self.at, &format!("This object lies on a wall, at {first}.")));
        }
        for cell in cells {
            grid.set_wall(cell, false);
            match &self.meaning {
                Meaning::Start => marks.add_start(Found::at(cell, self.at))?,
                Meaning::Exit => marks.add_exit(Found::at(cell, self.at))?,
                Meaning::Thing(_) if grid.thing(cell).is_some() => {
                    let message =
                        format!("This object is a second thing at {cell}, and a cell holds one.");
                    return Err(reader.error(self.at, &message));
                }
                Meaning::Thing(thing) => grid.set_thing(cell, Some(thing)),
                Meaning::Wall | Meaning::Open | Meaning::Portal => {}
            }
        }
        Ok(())
    }
}

/// The rules want every object that no gate asks for, which a level's maker may not expect.
fn note_spare_keys(reader: &mut Reader, objects: &[Object], grid: &Grid) {
    let locks = grid
        .thing_kinds()
        .filter_map(|it| if let Thing::Gate(lock) = it { Some(lock) } else { None });
    let copies: Vec<_> =
        grid.things().filter_map(|(cell, _)| Some((cell.site(), grid.object_at(cell)?))).collect();
    let catalogue = Catalogue::new(&copies);
    let asked: BTreeSet<&str> =
        locks.flat_map(Lock::names).map(|name| catalogue.resolve(name)).collect();
    let spare = objects.iter().find_map(|object| match &object.meaning {
        Meaning::Thing(Thing::Object(name)) if !asked.contains(name.as_str()) => Some(name),
        _ => None,
    });
    let is_told = reader.options.collect.is_some() || reader.legend.collect.is_some();
    if let Some(name) = spare.filter(|_| !is_told) {
        reader.note(&format!(
            "No gate is named {}, so that object must be collected to win.",
            quoted(name)
        ));
    }
}

/// Tiled 1.9 writes `class`, and the versions before and after it `type`.
fn class_of<'a>(part: &impl Part<'a>) -> String {
    part.get("class").filter(|it| !it.is_empty()).unwrap_or_else(|| part.text("type")).trim().into()
}

/// The point that an alignment such as `topleft` names, as shares of the width and the height.
fn anchor(alignment: &str) -> Option<[f64; 2]> {
    let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    (!matches!(alignment, "" | "unspecified"))
        .then(|| [share("left", "right"), share("top", "bottom")])
}
