//! The part of the board that is in sight, and the sites that stand for it.

use mazewright_core::rules::{Site, SiteSet};
use mazewright_core::{Cell, Grid};
use serde::{Deserialize, Serialize};

use crate::plane::{Rect, point};

/// `rows` x `cols` squares of the board, each `stride` units wide. The stride is a
/// power of two up to 64 that divides `top` and `left`, so that no square straddles two words of a
/// grid's row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(rename = "BoardWindow"))]
pub struct Window {
    pub top: u32,
    pub left: u32,
    pub rows: u32,
    pub cols: u32,
    pub stride: u32,
}

impl Window {
    /// The squares that cover the part of an area that is within `bounds`.
    pub fn over(Rect { min, max }: Rect, bounds: Rect, stride: u32) -> Self {
        // The cells begin at the origin. A margin before it, for obstacles, is as wide after them.
        let far = bounds.max + point(bounds.min.x.min(0.0), bounds.min.y.min(0.0));
        let span = |from: f64, to: f64, side: f64| {
            let side = (side - 1e-6).ceil() as u32;
            let first = (from as u32).min(side) / stride * stride;
            (first, ((to.ceil() as u32).min(side).saturating_sub(first)).div_ceil(stride))
        };
        let ((top, rows), (left, cols)) = (span(min.y, max.y, far.y), span(min.x, max.x, far.x));
        Self { top, left, rows, cols, stride }
    }

    pub fn whole(grid: &Grid) -> Self {
        Self { top: 0, left: 0, rows: grid.rows(), cols: grid.cols(), stride: 1 }
    }

    pub fn sample_count(self) -> usize {
        self.rows as usize * self.cols as usize
    }

    /// The top-left cell of each square on a grid, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| {
            let row = self.top + row * self.stride;
            (0..self.cols).map(move |col| Cell::new(row, self.left + col * self.stride))
        })
    }

    /// The top-left cell of the square that this one lies in.
    pub fn corner_of(self, cell: Cell) -> Cell {
        Cell::new(cell.row - cell.row % self.stride, cell.col - cell.col % self.stride)
    }

    fn sample_of(self, cell: Cell) -> Option<usize> {
        let row = cell.row.checked_sub(self.top)? >> self.stride.trailing_zeros();
        let col = cell.col.checked_sub(self.left)? >> self.stride.trailing_zeros();
        (row < self.rows && col < self.cols).then(|| (row * self.cols + col) as usize)
    }

    pub fn rect(self) -> Rect {
        let min = point(self.left.into(), self.top.into());
        Rect { min, max: min + point(self.cols.into(), self.rows.into()) * self.stride.into() }
    }
}

/// The sites that a list of tones or numbers speaks of, in its order.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Samples {
    /// A grid's accelerator: one sample for each square of the window, however many cells that is.
    Raster(#[cfg_attr(feature = "typescript", tsify(type = "BoardWindow"))] Window),
    /// In ascending order.
    Sites(#[cfg_attr(feature = "typescript", tsify(type = "number[]"))] Vec<Site>),
    /// Every site of a puzzle that has this many.
    All(usize),
}

impl Default for Samples {
    fn default() -> Self {
        Self::Sites(Vec::new())
    }
}

impl Samples {
    /// Whether each sample stands for one site only.
    pub fn is_exact(&self) -> bool {
        match self {
            Self::Raster(window) => window.stride == 1,
            Self::Sites(_) | Self::All(_) => true,
        }
    }

    /// A value for each sample, from its first site.
    pub fn map<T>(&self, value: impl Fn(Site) -> T) -> Vec<T> {
        match self {
            Self::Raster(window) => {
                let mut values = Vec::with_capacity(window.sample_count());
                window.cells().for_each(|cell| values.push(value(cell.site())));
                values
            }
            Self::Sites(sites) => sites.iter().map(|&site| value(site)).collect(),
            Self::All(count) => (0..*count).map(value).collect(),
        }
    }

    /// The tone of the sample that begins with `first`. If that site gives 0, its next few are tried:
    /// in a maze of corridors, the first cell of every sample can be a wall.
    #[inline]
    pub fn tone_from(&self, first: Site, tone: impl Fn(Site) -> u8) -> u8 {
        let others = [Cell::new(1, 1), Cell::new(0, 1), Cell::new(1, 0)].map(Cell::site);
        let others = if self.is_exact() { &[] } else { &others[..] };
        match tone(first) {
            0 => others.iter().map(|next| tone(first + next)).find(|&it| it != 0).unwrap_or(0),
            found => found,
        }
    }

    /// Whether any site of the sample that begins with `first` is in the set.
    pub fn meets(&self, first: Site, set: &SiteSet) -> bool {
        match self {
            Self::Raster(Window { stride: stride @ 2.., .. }) => (0..*stride).any(|row| {
                let from = first + Cell::new(row, 0).site();
                from < set.len()
                    && set.contains_any_in_range(from..(from + *stride as usize).min(set.len()))
            }),
            Self::Raster(_) | Self::Sites(_) | Self::All(_) => set.contains(first),
        }
    }

    #[inline]
    pub fn index_of(&self, site: Site) -> Option<usize> {
        match self {
            Self::Raster(window) => window.sample_of(Cell::of_site(site)),
            Self::Sites(sites) => sites.binary_search(&site).ok(),
            Self::All(count) => (site < *count).then_some(site),
        }
    }
}
