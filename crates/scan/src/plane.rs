//! A rectangle of values, one for each pixel, tile or cell.

use std::ops::{Index, IndexMut, Range};

/// `[x, y]` from the top left. The first pixel covers 0 to 1, so its middle is at `[0.5, 0.5]`.
pub type Point = [f32; 2];

/// `[x, y]` of one value in a [`Plane`].
pub(crate) type At = [usize; 2];

pub(crate) fn between(from: Point, to: Point, share: f32) -> Point {
    [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]
}

/// The point at `share` of the way across and down a tile whose corners are listed row by row.
pub(crate) fn within([a, b, c, d]: [Point; 4], share: Point) -> Point {
    between(between(a, b, share[0]), between(c, d, share[0]), share[1])
}

pub(crate) fn distance(a: Point, b: Point) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

/// Twice the area of a triangle, and positive if its corners run clockwise.
pub(crate) fn area(a: Point, b: Point, c: Point) -> f32 {
    (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])
}

pub(crate) fn middle_of(at: At) -> Point {
    at.map(|it| it as f32 + 0.5)
}

/// A pair with `along` in place `axis`, so that rows and columns can share their code.
pub(crate) fn on_axis<T>(axis: usize, along: T, across: T) -> [T; 2] {
    if axis == 0 { [along, across] } else { [across, along] }
}

/// From `min` up to, but not including, `max`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub min: At,
    pub max: At,
}

impl Bounds {
    pub fn of(at: At) -> Self {
        Self { min: at, max: at.map(|it| it + 1) }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            min: [0, 1].map(|axis| self.min[axis].min(other.min[axis])),
            max: [0, 1].map(|axis| self.max[axis].max(other.max[axis])),
        }
    }

    pub fn size(self) -> At {
        [0, 1].map(|axis| self.max[axis] - self.min[axis])
    }

    pub fn longer_side(self) -> usize {
        self.size()[0].max(self.size()[1])
    }

    pub fn range(self, axis: usize) -> Range<usize> {
        self.min[axis]..self.max[axis]
    }

    pub fn contains(self, at: At) -> bool {
        self.range(0).contains(&at[0]) && self.range(1).contains(&at[1])
    }

    pub fn reaches_edge_of(self, size: At) -> bool {
        (0..2).any(|axis| self.min[axis] == 0 || self.max[axis] == size[axis])
    }

    pub fn places(self) -> impl Iterator<Item = At> {
        self.range(1).flat_map(move |y| self.range(0).map(move |x| [x, y]))
    }

    /// Clockwise from the top left.
    pub fn corners(self) -> [Point; 4] {
        let [[left, top], [right, bottom]] = [self.min, self.max].map(|at| at.map(|it| it as f32));
        [[left, top], [right, top], [right, bottom], [left, bottom]]
    }
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Plane<T> {
    pub size: At,
    pub values: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub fn filled(size: At, value: T) -> Self {
        Self { size, values: vec![value; size[0] * size[1]] }
    }

    pub fn from_fn(size: At, mut value: impl FnMut(At) -> T) -> Self {
        let mut values = Vec::with_capacity(size[0] * size[1]);
        for y in 0..size[1] {
            values.extend((0..size[0]).map(|x| value([x, y])));
        }
        Self { size, values }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Plane<U> {
        Plane { size: self.size, values: self.values.iter().map(|&it| change(it)).collect() }
    }

    pub fn bounds(&self) -> Bounds {
        Bounds { min: [0, 0], max: self.size }
    }

    pub fn places(&self) -> impl Iterator<Item = At> + use<T> {
        self.bounds().places()
    }

    pub fn row(&self, y: usize) -> &[T] {
        &self.values[y * self.size[0]..][..self.size[0]]
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [T] {
        &mut self.values[y * self.size[0]..][..self.size[0]]
    }

    pub fn get(&self, at: At) -> Option<T> {
        (at[0] < self.size[0] && at[1] < self.size[1]).then(|| self[at])
    }

    pub fn under(&self, [x, y]: Point) -> Option<T> {
        if x >= 0.0 && y >= 0.0 { self.get([x as usize, y as usize]) } else { None }
    }

    pub fn cropped(&self, bounds: Bounds) -> Self {
        Self::from_fn(bounds.size(), |[x, y]| self[[bounds.min[0] + x, bounds.min[1] + y]])
    }

    /// The places no further than `reach` in either direction, `at` among them.
    pub fn around(&self, at: At, reach: usize) -> Bounds {
        Bounds {
            min: at.map(|it| it.saturating_sub(reach)),
            max: [0, 1].map(|axis| (at[axis] + reach + 1).min(self.size[axis])),
        }
    }

    /// The places above, to the right, below and to the left, where the plane has them.
    pub fn beside(&self, at: At) -> impl Iterator<Item = At> + use<T> {
        let bounds = self.bounds();
        sides(at).into_iter().filter(move |&it| bounds.contains(it))
    }

    /// One value for each square of `side` values, folded from `first`.
    pub fn tiles<U: Copy>(&self, side: usize, first: U, fold: impl Fn(U, T) -> U) -> Plane<U> {
        let mut tiles = Plane::filled(self.size.map(|it| it.div_ceil(side)), first);
        for y in 0..self.size[1] {
            for (tile, part) in tiles.row_mut(y / side).iter_mut().zip(self.row(y).chunks(side)) {
                *tile = part.iter().fold(*tile, |tile, &value| fold(tile, value));
            }
        }
        tiles
    }

    /// Replaces each value with the one that `pick` prefers within `reach` of it.
    pub fn spread(&self, reach: usize, pick: impl Fn(T, T) -> T) -> Self {
        let pass = |from: &Self, axis: usize| {
            Self::from_fn(from.size, |at| {
                let line = from.around(at, reach).range(axis);
                line.map(|it| from[on_axis(axis, it, at[1 - axis])]).fold(from[at], &pick)
            })
        };
        pass(&pass(self, 0), 1)
    }
}

/// The places above, to the right, below and to the left. Those before 0 wrap out of any plane.
pub(crate) fn sides([x, y]: At) -> [At; 4] {
    [[x, y.wrapping_sub(1)], [x + 1, y], [x, y + 1], [x.wrapping_sub(1), y]]
}

impl Plane<bool> {
    /// The first and the last place that is set in each of these rows.
    pub fn row_ends(&self, rows: Range<usize>) -> impl Iterator<Item = At> {
        rows.flat_map(|y| {
            let row = self.row(y);
            let ends = [row.iter().position(|&it| it), row.iter().rposition(|&it| it)];
            ends.into_iter().flatten().map(move |x| [x, y])
        })
    }
}

impl Plane<u8> {
    /// Blends the four nearest values. Beyond the edge they are 0.
    pub fn blended(&self, [x, y]: Point) -> f32 {
        // Shifted by a whole pixel, so that the cast rounds down at the edge too.
        let (x, y) = (x + 0.5, y + 0.5);
        if !(x >= 0.0 && y >= 0.0) {
            return 0.0;
        }
        let (right, below) = (x as usize, y as usize);
        let (across, down) = (x - right as f32, y - below as f32);
        let value = |x, y| f32::from(self.get([x, y]).unwrap_or(0));
        let row = |y| value(right.wrapping_sub(1), y) * (1.0 - across) + value(right, y) * across;
        row(below.wrapping_sub(1)) * (1.0 - down) + row(below) * down
    }
}

impl<T> Index<At> for Plane<T> {
    type Output = T;

    fn index(&self, [x, y]: At) -> &T {
        &self.values[y * self.size[0] + x]
    }
}

impl<T> IndexMut<At> for Plane<T> {
    fn index_mut(&mut self, [x, y]: At) -> &mut T {
        &mut self.values[y * self.size[0] + x]
    }
}
