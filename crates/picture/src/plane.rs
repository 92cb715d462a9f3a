//! Points, rectangles and curves. On the board a cell, or a room with the space around it, is 1 wide.

use std::ops::{Add, Mul, Sub};

use mazewright_core::{Cell, Move, Place, Side};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

pub const fn point(x: f64, y: f64) -> Point {
    Point { x, y }
}

impl Point {
    /// For hashing and sorting points that are the very same.
    pub fn bits(self) -> [u64; 2] {
        [self.y, self.x].map(f64::to_bits)
    }

    pub fn centre_of(cell: Cell) -> Self {
        point(f64::from(cell.col) + 0.5, f64::from(cell.row) + 0.5)
    }

    /// The unit vector that many quarter turns clockwise from up. Between whole turns it moves
    /// along a chord, which is even enough to the eye and spares the page a table of sines.
    pub fn heading(quarters: f64) -> Self {
        let side = |turns: f64| Self::from(Side::Up.turned(turns as i32).step());
        let whole = quarters.floor();
        side(whole).towards(side(whole + 1.0), quarters - whole).unit()
    }

    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    #[must_use]
    pub fn unit(self) -> Self {
        self * (1.0 / self.length().max(1e-9))
    }

    /// A quarter turn clockwise, on a screen whose y points down.
    #[must_use]
    pub fn to_right(self) -> Self {
        point(-self.y, self.x)
    }

    #[must_use]
    pub fn towards(self, other: Self, share: f64) -> Self {
        self + (other - self) * share
    }
}

impl From<[f64; 2]> for Point {
    fn from([x, y]: [f64; 2]) -> Self {
        point(x, y)
    }
}

impl From<Point> for [f64; 2] {
    fn from(Point { x, y }: Point) -> Self {
        [x, y]
    }
}

impl From<Move> for Point {
    fn from(offset: Move) -> Self {
        point(offset.cols.into(), offset.rows.into())
    }
}

impl From<Place> for Point {
    fn from(place: Place) -> Self {
        point(place.x, place.y)
    }
}

impl From<Point> for Place {
    fn from(Point { x, y }: Point) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        point(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        point(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        point(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rect {
    pub min: Point,
    pub max: Point,
}

impl Rect {
    pub fn around(centre: Point, half: Point) -> Self {
        Self { min: centre - half, max: centre + half }
    }

    pub fn square(centre: Point, half: f64) -> Self {
        Self::around(centre, point(half, half))
    }

    pub fn spanning(a: Point, b: Point) -> Self {
        Self { min: a, max: a }.including(b)
    }

    #[must_use]
    pub fn including(self, other: Point) -> Self {
        Self {
            min: point(self.min.x.min(other.x), self.min.y.min(other.y)),
            max: point(self.max.x.max(other.x), self.max.y.max(other.y)),
        }
    }

    #[must_use]
    pub fn grown(self, by: f64) -> Self {
        Self { min: self.min - point(by, by), max: self.max + point(by, by) }
    }

    pub fn size(self) -> Point {
        self.max - self.min
    }

    pub fn centre(self) -> Point {
        self.min.towards(self.max, 0.5)
    }

    pub fn contains(self, at: Point) -> bool {
        self.meets(Self { min: at, max: at })
    }

    pub fn meets(self, other: Self) -> bool {
        self.min.x <= other.max.x
            && other.min.x <= self.max.x
            && self.min.y <= other.max.y
            && other.min.y <= self.max.y
    }

    /// The point of the rectangle that is nearest to `at`.
    pub fn nearest(self, at: Point) -> Point {
        point(at.x.max(self.min.x).min(self.max.x), at.y.max(self.min.y).min(self.max.y))
    }
}

/// A cubic Bézier curve.
#[derive(Clone, Copy, Debug)]
pub struct Curve(pub [Point; 4]);

impl Curve {
    pub fn straight(from: Point, to: Point) -> Self {
        Self([from, from.towards(to, 1.0 / 3.0), from.towards(to, 2.0 / 3.0), to])
    }

    /// Leaves and arrives along these unit vectors. It follows a circle wherever one fits them.
    pub fn between(from: Point, leaving: Point, to: Point, arriving: Point) -> Self {
        let (chord, span) = ((to - from).unit(), (to - from).length());
        let pull = |way: Point| way * (span * 2.0 / (3.0 * (1.0 + way.dot(chord).max(0.0))));
        Self([from, from + pull(leaving), to - pull(arriving), to])
    }

    /// The shorter way around a centre.
    pub fn around(centre: Point, from: Point, to: Point) -> Self {
        let turn = (from - centre).to_right().dot(to - from).signum();
        let [leaving, arriving] = [from, to].map(|end| (end - centre).unit().to_right() * turn);
        Self::between(from, leaving, to, arriving)
    }

    /// Through four points that are evenly spaced along it.
    pub fn through([a, b, c, d]: [Point; 4]) -> Self {
        let pull = |a: Point, b: Point, c: Point, d: Point| {
            (b * 18.0 - a * 5.0 - c * 9.0 + d * 2.0) * (1.0 / 6.0)
        };
        Self([a, pull(a, b, c, d), pull(d, c, b, a), d])
    }

    /// A leap bows, so that it does not look like a walk through walls, and always to the left, so
    /// that a leap back takes another way.
    pub fn bowed(from: Point, to: Point) -> Self {
        let (span, Self([a, b, c, d])) = (to - from, Self::straight(from, to));
        let bow = span.unit().to_right() * -(span.length() * 0.2).min(1.2);
        Self([a, b + bow, c + bow, d])
    }

    #[must_use]
    pub fn reversed(self) -> Self {
        let [a, b, c, d] = self.0;
        Self([d, c, b, a])
    }

    /// Measured to a few chords, which is exact for a straight line and near enough for an arc.
    pub fn distance_to(self, at: Point) -> f64 {
        let to_chord = |index: u8| {
            let [from, to] = [index, index + 1].map(|end| self.at(f64::from(end) / 4.0));
            let share = (at - from).dot(to - from) / (to - from).dot(to - from).max(1e-12);
            (from.towards(to, share.clamp(0.0, 1.0)) - at).length()
        };
        (0..4).map(to_chord).fold(f64::INFINITY, f64::min)
    }

    pub fn at(self, share: f64) -> Point {
        self.up_to(share).0[3]
    }

    pub fn heading_at(self, share: f64) -> Point {
        (self.at(share + 0.01) - self.at(share - 0.01)).unit()
    }

    #[must_use]
    pub fn up_to(self, share: f64) -> Self {
        let mut points = self.0;
        for level in 1..4 {
            for index in (level..4).rev() {
                points[index] = points[index - 1].towards(points[index], share);
            }
        }
        Self(points)
    }

    #[must_use]
    pub fn mapped(self, change: impl Fn(Point) -> Point) -> Self {
        Self(self.0.map(change))
    }

    /// The curve that runs beside this one, on its right.
    #[must_use]
    pub fn beside(self, distance: f64) -> Self {
        let [first, last] = [0.0, 1.0].map(|end| self.heading_at(end).to_right() * distance);
        let [a, b, c, d] = self.0;
        Self([a + first, b + first, c + last, d + last])
    }
}

/// Straight pieces, end to end. There is at least one point.
#[derive(Clone, Debug)]
pub struct Polyline(pub Vec<Point>);

impl Polyline {
    pub fn length(&self) -> f64 {
        self.0.windows(2).map(|pair| (pair[1] - pair[0]).length()).sum()
    }

    /// The point this far along it.
    pub fn at(&self, mut distance: f64) -> Point {
        for pair in self.0.windows(2) {
            let length = (pair[1] - pair[0]).length();
            if distance < length {
                return pair[0].towards(pair[1], (distance / length).max(0.0));
            }
            distance -= length;
        }
        self.0[self.0.len() - 1]
    }

    /// The part between two distances along it.
    #[must_use]
    pub fn part(&self, from: f64, to: f64) -> Self {
        let (mut points, mut along) = (vec![self.at(from)], 0.0);
        for pair in self.0.windows(2) {
            along += (pair[1] - pair[0]).length();
            points.extend((from + 1e-9 < along && along < to - 1e-9).then_some(pair[1]));
        }
        points.push(self.at(to));
        Self(points)
    }

    pub fn smoothed(&self) -> Curve {
        let length = self.length();
        Curve::through([0.0, length / 3.0, length * 2.0 / 3.0, f64::INFINITY].map(|it| self.at(it)))
    }
}

/// The first of the items that measure least.
pub fn least<T>(items: impl Iterator<Item = T>, measure: impl Fn(&T) -> f64) -> Option<T> {
    items.min_by(|one, other| measure(one).total_cmp(&measure(other)))
}
