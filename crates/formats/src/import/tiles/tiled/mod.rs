//! The maps of the Tiled editor, from TMX or JSON.
//!
//! Only the map's own file is read. A tile is known by its number, so no tileset is needed.
//!
//! The layers are gone through twice. The first pass only adds up what they claim to hold, so that
//! a map past the limits is refused before any of it is unpacked.

mod data;
mod objects;
pub(crate) mod part;

use data::Packing;
use mazewright_core::Grid;
use objects::{ObjectLayer, Objects};
use part::{Inner, LayerKind, Part};

use super::map::{TileMap, WITHOUT_FLAGS};
use crate::import::parsed::ParsedGrid;
use crate::import::reader::Reader;
use crate::message::quoted;
use crate::{MAX_INPUT_BYTES, ReadError};

const NO_TILE: i64 = 0;

/// A rectangle of the map's own rows and columns, which on an infinite map may be negative.
#[derive(Clone, Copy)]
struct Area {
    first: [i64; 2],
    /// One past the last.
    end: [i64; 2],
}

impl Area {
    fn size(self) -> [u64; 2] {
        [0, 1].map(|axis| (self.end[axis] - self.first[axis]).max(0) as u64)
    }

    fn with(self, other: Self) -> Self {
        let first = [0, 1].map(|axis| self.first[axis].min(other.first[axis]));
        Self { first, end: [0, 1].map(|axis| self.end[axis].max(other.end[axis])) }
    }
}

/// What holds for the whole map.
struct Layout {
    /// The pixels of a cell, as objects are placed: across, then down.
    cell_size: [f64; 2],
    is_isometric: bool,
    /// None if it is infinite.
    area: Option<Area>,
}

/// What a layer takes over from the groups around it.
#[derive(Clone, Copy, Default)]
struct Inherited {
    /// In pixels: across, then down.
    offset: [f64; 2],
    is_hidden: bool,
}

pub(crate) fn parse<'a, P: Part<'a>>(
    reader: &mut Reader,
    map: &P,
) -> Result<ParsedGrid, ReadError> {
    let layout = Layout::of(reader, map)?;
    let (area, objects) = layout.survey(reader, map)?;
    let mut tiles =
        TileMap::new(reader, area.size(), NO_TILE).map_err(|it| reader.blame(map.at(), it))?;
    layout.each_layer(reader, map, Inherited::default(), &mut |reader, layer, inherited| {
        layout.paint(reader, layer, inherited, area, &mut tiles)
    })?;
    let mut origin = area.first;
    if layout.area.is_none() {
        let within = |cell: [i64; 2]| [0, 1].map(|axis| (cell[axis] - area.first[axis]) as usize);
        let cut = tiles.crop(objects.corners().map(within));
        origin = [0, 1].map(|axis| origin[axis] + cut[axis] as i64);
        let [y, x] = origin;
        reader.note(&format!("The map is infinite. Its tile at x {x}, y {y} is the cell 0,0."));
    }
    if let Some(start) = objects.start() {
        tiles.stand_on([0, 1].map(|axis| start[axis].saturating_sub(origin[axis])));
    }
    let (mut grid, mut marks) = tiles.into_grid(reader)?;
    objects.put_on(reader, &mut grid, &mut marks, origin)?;
    marks.on(reader, grid)
}

type Visit<'v, P> = dyn FnMut(&mut Reader, &P, Inherited) -> Result<(), ReadError> + 'v;

impl Layout {
    fn of<'a>(reader: &Reader, map: &impl Part<'a>) -> Result<Self, ReadError> {
        let orientation = map.text("orientation");
        if matches!(&*orientation, "hexagonal" | "staggered") {
            let message = format!(
                "This Tiled map is {orientation}. Only orthogonal and isometric maps, whose cells form a square grid, can be read."
            );
            return Err(reader.error(map.at(), &message));
        }
        let is_isometric = orientation == "isometric";
        let across = if is_isometric { "tileheight" } else { "tilewidth" };
        let cell_size = [map.number(reader, across)?, map.number(reader, "tileheight")?];
        if cell_size.iter().any(|&it| it < 1.0) {
            return Err(
                reader.error(map.at(), "A Tiled map needs its tilewidth and its tileheight.")
            );
        }
        let end = [map.number(reader, "height")? as i64, map.number(reader, "width")? as i64];
        let is_infinite = matches!(&*map.text("infinite"), "1" | "true");
        Ok(Self {
            cell_size,
            is_isometric,
            area: (!is_infinite).then_some(Area { first: [0, 0], end }),
        })
    }

    /// Visits the layers from the bottom up, and those inside groups in their turn.
    fn each_layer<'a, P: Part<'a>>(
        &self,
        reader: &mut Reader,
        group: &P,
        outer: Inherited,
        visit: &mut Visit<P>,
    ) -> Result<(), ReadError> {
        for layer in group.inner(Inner::Layers) {
            let mut own = outer;
            own.is_hidden |= matches!(&*layer.text("visible"), "0" | "false");
            // On an isometric map an offset lifts a layer's pictures, and moves nothing on the ground.
            if !self.is_isometric {
                own.offset[0] += layer.number(reader, "offsetx")?;
                own.offset[1] += layer.number(reader, "offsety")?;
            }
            match layer.layer_kind() {
                LayerKind::Group => self.each_layer(reader, &layer, own, visit)?,
                LayerKind::Tiles | LayerKind::Objects => visit(reader, &layer, own)?,
                LayerKind::Picture => {}
            }
        }
        Ok(())
    }

    /// Visits the chunks of a tile layer, or the layer itself if it is in one piece.
    fn each_patch<'a, P: Part<'a>>(
        &self,
        reader: &Reader,
        layer: &P,
        inherited: Inherited,
        mut visit: impl FnMut(&P, Area) -> Result<(), ReadError>,
    ) -> Result<(), ReadError> {
        let shift = [1, 0].map(|it| (inherited.offset[it] / self.cell_size[it]).round() as i64);
        let mut visit_patch = |patch: &P| {
            let number = |name| patch.number(reader, name).map(|it| it as i64);
            let first = [number("y")? + shift[0], number("x")? + shift[1]];
            let size = match (patch.get("width"), self.area) {
                (None, Some(whole)) => whole.end,
                _ => [number("height")?, number("width")?],
            };
            visit(patch, Area { first, end: [first[0] + size[0], first[1] + size[1]] })
        };
        let mut chunks = layer.inner(Inner::Chunks).peekable();
        match (layer.layer_kind(), chunks.peek()) {
            (LayerKind::Tiles, Some(_)) => chunks.try_for_each(|chunk| visit_patch(&chunk)),
            (LayerKind::Tiles, None) if self.area.is_some() => visit_patch(layer),
            _ => Ok(()),
        }
    }

    /// The area that the map covers, and its objects.
    fn survey<'a, P: Part<'a>>(
        &self,
        reader: &mut Reader,
        map: &P,
    ) -> Result<(Area, Objects), ReadError> {
        let mut objects = Objects::new(reader, map, self.cell_size, self.is_isometric)?;
        let (mut covered, mut bytes) = (None::<Area>, 0_u64);
        if let Some([rows, cols]) = self.area.map(Area::size) {
            Grid::check_size(rows, cols).map_err(|it| reader.blame(map.at(), it))?;
        }
        self.each_layer(reader, map, Inherited::default(), &mut |reader, layer, inherited| {
            self.each_patch(reader, layer, inherited, |patch, area| {
                let [rows, cols] = area.size();
                bytes = bytes.saturating_add(rows.saturating_mul(cols).saturating_mul(4));
                covered = Some(covered.map_or(area, |it| it.with(area)));
                if bytes > MAX_INPUT_BYTES as u64 {
                    let error = ReadError::too_large("With its layers unpacked, the map");
                    return Err(reader.blame(patch.at(), error));
                }
                Ok(())
            })?;
            let name = layer.text("name");
            let own = ObjectLayer { name: &name, offset: inherited.offset };
            layer.inner(Inner::Objects).try_for_each(|object| objects.add(reader, &object, &own))
        })?;
        let Some(covered) = covered else {
            return Err(reader.error(map.at(), "This Tiled map has no tiles, so it holds no maze."));
        };
        let with_cell =
            |area: Area, first: [i64; 2]| area.with(Area { first, end: first.map(|it| it + 1) });
        Ok((self.area.unwrap_or_else(|| objects.corners().fold(covered, with_cell)), objects))
    }

    /// Lays a layer's tiles on those below. What lies outside the `whole` map is cut off.
    fn paint<'a, P: Part<'a>>(
        &self,
        reader: &mut Reader,
        layer: &P,
        inherited: Inherited,
        whole: Area,
        map: &mut TileMap,
    ) -> Result<(), ReadError> {
        let name = quoted(&layer.text("name"));
        if inherited.is_hidden && matches!(layer.layer_kind(), LayerKind::Tiles) {
            reader
                .note(&format!("The layer {name} is hidden in Tiled, and counts like any other."));
        }
        let [encoding, compression] = ["encoding", "compression"].map(|it| layer.text(it).into());
        let packing = Packing { encoding, compression };
        let reader = &*reader;
        self.each_patch(reader, layer, inherited, |patch, area| {
            let [rows, cols] = area.size();
            let tiles = packing.unpack(patch.data(), (rows * cols) as usize);
            let tiles = tiles
                .map_err(|fault| reader.error(patch.at(), &format!("The layer {name} {fault}.")))?;
            let (left, right) = (area.first[1].max(whole.first[1]), area.end[1].min(whole.end[1]));
            for (row, tiles) in (area.first[0]..).zip(tiles.chunks(cols.max(1) as usize)) {
                if left < right && (whole.first[0]..whole.end[0]).contains(&row) {
                    let inside =
                        &tiles[(left - area.first[1]) as usize..][..(right - left) as usize];
                    let first = [row - whole.first[0], left - whole.first[1]].map(|it| it as usize);
                    map.paint(first, inside.iter().map(|tile| (tile & WITHOUT_FLAGS).into()))?;
                }
            }
            Ok(())
        })
    }
}
