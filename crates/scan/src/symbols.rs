//! Looks at what is drawn on the floor of each cell.
//!
//! Our own start and exit are known by their shape, so that they survive a black-and-white printer.
//! A line that runs on from cell to cell is somebody's solution. Anything else is a symbol that was
//! not read.

use std::collections::{BTreeMap, BTreeSet};

use mazewright_core::{Cell, Side};

use crate::Method;
use crate::ends::Layout;
use crate::found::Drawing;
use crate::plane::{Point, distance};

/// With fewer pixels to a cell, the blur of its walls covers its floor.
const LEAST_PIXELS: f32 = 7.0;
/// The floor is sampled on a square of this many points a side.
const SAMPLES: usize = 7;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Symbol {
    /// A solid disc with a letter cut out of it.
    WalkersStart,
    /// The same in a diamond, for a player who leaps or carries obstacles.
    OtherStart,
    /// A solid square with a flag cut out of it.
    Flag,
    /// Something that covers most of the floor.
    Shading,
    Unknown,
}

pub(crate) struct Symbols(pub BTreeMap<Cell, Symbol>);

impl Symbols {
    pub fn find(layout: &Layout, drawing: &Drawing) -> Self {
        let floor = Floor::new(layout, drawing);
        // Traced blocks are no cells, and whatever is drawn among them was traced as a wall.
        let is_bare = layout.method == Method::Traced || !floor.is_wide && drawing.spots.is_empty();
        let cells = layout.grid.cells().take_while(|_| !is_bare).filter(|&it| layout.grid.is_open(it));
        Self(cells.filter_map(|cell| Some((cell, floor.symbol(cell)?))).collect())
    }

    /// The cell of the only symbol of these sorts.
    pub fn only(&self, sorts: &[Symbol]) -> Option<Cell> {
        let mut cells = self.0.iter().filter(|it| sorts.contains(it.1)).map(|it| *it.0);
        cells.next().filter(|_| cells.next().is_none())
    }

    /// The cells whose symbols are neither the marks at the `ends` nor part of a drawn solution.
    pub fn unread(&self, layout: &Layout, drawing: &Drawing, ends: [Option<Cell>; 2]) -> Vec<Cell> {
        let (floor, mut seen, mut unread) = (Floor::new(layout, drawing), BTreeSet::new(), Vec::new());
        for &first in self.0.keys() {
            let mut group = Vec::from_iter(seen.insert(first).then_some(first));
            let mut done = 0;
            while let Some(&cell) = group.get(done) {
                done += 1;
                for side in Side::ALL.into_iter().filter(|&it| !layout.grid.has_fence(cell, it)) {
                    let next = layout.grid.offset(cell, side.step());
                    let next = next.filter(|it| self.0.contains_key(it) && floor.is_crossed(cell, side));
                    group.extend(next.filter(|&it| seen.insert(it)));
                }
            }
            let shaded = group.iter().filter(|it| self.0[it] == Symbol::Shading).count();
            let is_line = group.len() >= 4 && 2 * shaded < group.len();
            let ends_held = ends.iter().flatten().filter(|end| group.contains(end)).count();
            // A mark may be larger than a cell. Ice is not next to the end in every direction.
            let is_mark = ends_held == 1 && group.iter().all(|&it| floor.has_mark(it));
            if !is_line && !is_mark && ends_held < 2 {
                unread.extend(group);
            }
        }
        unread.sort_unstable();
        unread
    }
}

struct Floor<'a> {
    layout: &'a Layout,
    drawing: &'a Drawing<'a>,
    is_wide: bool,
    /// The darkness above which something is drawn.
    faintest: f32,
}

impl<'a> Floor<'a> {
    fn new(layout: &'a Layout, drawing: &'a Drawing) -> Self {
        let [corner, right, down] =
            [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0]].map(|it| layout.placement.to_picture(it));
        let pixels = distance(corner, right).min(distance(corner, down));
        let is_wide = pixels >= LEAST_PIXELS && layout.floor >= 0.3;
        Self { layout, drawing, is_wide, faintest: 0.75 * drawing.ink.threshold }
    }

    /// The point of the picture at this offset, in cells, from a cell's middle.
    fn point(&self, cell: Cell, [right, down]: Point) -> Point {
        self.layout.placement.to_picture([cell.col as f32 + 0.5 + right, cell.row as f32 + 0.5 + down])
    }

    fn is_dark(&self, cell: Cell, offset: Point) -> bool {
        self.drawing.ink.darkness.blended(self.point(cell, offset)) > self.faintest
    }

    fn is_drawn(&self, cell: Cell, offset: Point) -> bool {
        self.drawing.paint.covers(self.point(cell, offset)) || self.is_wide && self.is_dark(cell, offset)
    }

    fn has_mark(&self, cell: Cell) -> bool {
        let offsets = [[0.0, 0.0], [-0.4, -0.4], [0.4, -0.4], [-0.4, 0.4], [0.4, 0.4]];
        offsets.iter().any(|&it| self.drawing.paint.covers(self.point(cell, it)))
    }

    fn symbol(&self, cell: Cell) -> Option<Symbol> {
        if !self.is_wide {
            return self.is_drawn(cell, [0.0; 2]).then_some(Symbol::Shading);
        }
        let offset = |index: usize| (index as f32 / (SAMPLES - 1) as f32 - 0.5) * self.layout.floor.min(0.66);
        let offsets = (0..SAMPLES * SAMPLES).map(|it| [offset(it % SAMPLES), offset(it / SAMPLES)]);
        let drawn = offsets.filter(|&it| self.is_drawn(cell, it)).count();
        let other = if drawn * 4 > SAMPLES * SAMPLES * 3 { Symbol::Shading } else { Symbol::Unknown };
        (drawn >= 2).then(|| self.our_mark(cell).unwrap_or(other))
    }

    /// Quarter turns make no difference, since a sheet may be scanned any way up.
    fn our_mark(&self, cell: Cell) -> Option<Symbol> {
        let dark_of_four = |along: f32, across: f32| {
            let turned = [[along, across], [-across, along], [-along, -across], [across, -along]];
            turned.into_iter().filter(|&it| self.is_dark(cell, it)).count()
        };
        let outwards = (10..=44_u8).map(|it| f32::from(it) / 100.0);
        let radius = outwards.rev().find(|&it| dark_of_four(it, 0.0) == 4)?;
        let diagonals = [0.4, 0.62, 0.82].map(|it| dark_of_four(it * radius, it * radius));
        let inner = (0..25_u8).map(|it| [it % 5, it / 5].map(|it| (f32::from(it) - 2.0) * 0.16 * radius));
        let tones = inner.map(|it| self.drawing.ink.darkness.blended(self.point(cell, it)));
        let solid = self.drawing.ink.darkness.blended(self.point(cell, [0.0, 0.8 * radius]));
        let solid = solid.max(self.drawing.ink.darkness.blended(self.point(cell, [0.8 * radius, 0.0])));
        let is_cut_out = (3..23).contains(&tones.filter(|&it| it < 0.65 * solid).count());
        match diagonals {
            _ if !is_cut_out || dark_of_four(0.8 * radius, 0.0) < 4 => None,
            [_, 3..=4, 4] => Some(Symbol::Flag),
            [2..=4, 4, 0] => Some(Symbol::WalkersStart),
            [2..=4, 0..=1, 0] => Some(Symbol::OtherStart),
            _ => None,
        }
    }

    /// Whether what is drawn goes over this side of the cell.
    fn is_crossed(&self, cell: Cell, side: Side) -> bool {
        let (right, down) = (side.step().cols as f32, side.step().rows as f32);
        let asides = (-6..=6_i8).map(|it| f32::from(it) / 12.0 * self.layout.floor.min(0.66));
        let mut points = asides.map(|aside| [right / 2.0 + down * aside, down / 2.0 + right * aside]);
        // Between two blocks of a bitmap there is nothing to look at.
        !self.is_wide || points.any(|it| self.is_drawn(cell, it))
    }
}
