//! Pictures made of equal square blocks, down to one pixel each. They need no estimates: the block
//! is the largest that every edge between wall and passage agrees with.

use mazewright_core::Grid;
use num_integer::gcd;

use crate::ends::Layout;
use crate::figure::Widths;
use crate::lattice;
use crate::picture::{Colour, brightness};
use crate::plane::{Bounds, Plane, Point};
use crate::statistics::share;
use crate::{Method, Placement};

/// Whether nearly every grey pixel is at one end or the other of the picture's tones.
pub(crate) fn has_hard_edges(pixels: &Plane<Colour>) -> bool {
    let some = || pixels.values.iter().copied().step_by((pixels.values.len() / 50_000) | 1);
    let tones = || some().map(brightness);
    let (low, high) = (tones().min().unwrap_or(0), tones().max().unwrap_or(0));
    let between = low + (high - low) / 4..high - (high - low) / 4;
    let is_grey = |[r, g, b]: Colour| r.max(g).max(b) - r.min(g).min(b) < 64;
    let soft = some().filter(|&it| is_grey(it) && between.contains(&brightness(it))).count();
    share(soft, some().count()) < 0.004
}

pub(crate) struct Blocks {
    /// Which blocks are walls.
    pub walls: Plane<bool>,
    /// The top left of the first, in pixels.
    pub origin: Point,
    /// A block's side, in pixels.
    pub side: f32,
    /// Whether walls and passages are about one block wide, so that a block is meant as a cell.
    pub are_cells: bool,
}

impl Blocks {
    /// The blocks within `bounds`. `None` if they would be the pixels of a drawing.
    pub fn find(walls: &Plane<bool>, bounds: Bounds) -> Option<Self> {
        let mut side = gcd(bounds.size()[0], bounds.size()[1]);
        let row = |y| &walls.row(y)[bounds.range(0)];
        for y in bounds.range(1) {
            if side > 1 && (y == bounds.min[1] || row(y) != row(y - 1)) {
                let runs = row(y).chunk_by(|a, b| a == b).map(<[bool]>::len);
                side = runs.fold(gcd(side, y - bounds.min[1]), gcd);
            }
        }
        let is_one_block = |width: f32| width < 2.0 * side as f32;
        let are_cells = Widths::measure(walls, bounds)
            .is_some_and(|it| is_one_block(it.passage) && is_one_block(it.wall / 2.0));
        (are_cells || side > 1 || bounds.longer_side() <= 128).then(|| Self {
            walls: Plane::from_fn(bounds.size().map(|it| it / side), |at| {
                walls[[0, 1].map(|axis| bounds.min[axis] + at[axis] * side)]
            }),
            origin: bounds.corners()[0],
            side: side as f32,
            are_cells,
        })
    }

    /// Whether most of the outermost blocks are walls.
    pub fn is_walled(&self) -> bool {
        let [right, bottom] = self.walls.size.map(|it| it - 1);
        let along = (0..=right).flat_map(|x| [[x, 0], [x, bottom]]);
        let rim = along.chain((0..=bottom).flat_map(|y| [[0, y], [right, y]]));
        share(rim.clone().filter(|&at| self.walls[at]).count(), rim.count()) >= 0.8
    }

    /// A cell for each block.
    pub fn as_they_are(&self) -> Option<Layout> {
        let [cols, rows] = self.walls.size;
        Some(Layout {
            grid: grid_of(&self.walls)?,
            method: Method::Blocks,
            placement: Placement::upright(self.origin, self.side, [cols, rows]),
            openings: Vec::new(),
            passage: 1.0,
            doubts: Vec::new(),
            misfit: 0.0,
        })
    }

    /// Cells with fences, if every other row and column holds the walls.
    pub fn as_lattice(&self) -> Option<Layout> {
        let place = |at: Point| [0, 1].map(|axis| self.origin[axis] + (at[axis] + 0.5) * self.side);
        lattice::of_blocks(&self.walls, place)
    }
}

/// `None` if it is past the largest grid.
pub(crate) fn grid_of(walls: &Plane<bool>) -> Option<Grid> {
    let mut grid = Grid::new(walls.size[1] as u32, walls.size[0] as u32).ok()?;
    for y in 0..walls.size[1] {
        grid.edit_wall_row(y as u32, |words| {
            for (word, part) in words.iter_mut().zip(walls.row(y).chunks(64)) {
                *word = part.iter().rev().fold(0, |word, &it| word << 1 | u64::from(it));
            }
        });
    }
    Some(grid)
}
