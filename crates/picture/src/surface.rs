//! The four things that a picture is made of. A canvas, SVG, PNG and PDF all draw them.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::plane::{Curve, Point, Rect, point};

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Color(pub [u8; 4]);

impl Color {
    pub const fn rgb(hex: u32) -> Self {
        let [_, red, green, blue] = hex.to_be_bytes();
        Self([red, green, blue, 255])
    }

    #[must_use]
    pub fn faded(self, opacity: f64) -> Self {
        let Self([red, green, blue, alpha]) = self;
        Self([red, green, blue, (f64::from(alpha) * opacity).round() as u8])
    }

    #[must_use]
    pub fn towards(self, other: Self, share: f64) -> Self {
        let mix =
            |a: u8, b: u8| (f64::from(a) + (f64::from(b) - f64::from(a)) * share).round() as u8;
        Self(std::array::from_fn(|channel| mix(self.0[channel], other.0[channel])))
    }

    /// From 0 for black to 1 for white, roughly as the eye sees it.
    pub fn lightness(self) -> f64 {
        let [red, green, blue, _] = self.0.map(f64::from);
        (0.299 * red + 0.587 * green + 0.114 * blue) / 255.0
    }

    /// White or nearly black, whichever can be read on this colour.
    #[must_use]
    pub fn readable_ink(self) -> Self {
        Self::rgb(if self.lightness() < 0.57 { 0xff_ffff } else { 0x1a_1b24 })
    }

    pub fn css(self) -> String {
        let rgba = u32::from_be_bytes(self.0);
        if self.0[3] == 255 { format!("#{:06x}", rgba >> 8) } else { format!("#{rgba:08x}") }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve([Point; 3]),
    /// A curve that follows a circle, so that a format with arcs can write it as one.
    Arc([Point; 3]),
    Close,
}

#[derive(Clone, Debug, Default)]
pub struct Path(pub Vec<Segment>);

/// How far along its tangents a quarter circle's control points lie.
const KAPPA: f64 = 0.552_284_75;

impl Path {
    pub fn of(build: impl FnOnce(&mut Self)) -> Self {
        let mut path = Self::default();
        build(&mut path);
        path
    }

    #[must_use]
    pub fn mapped(&self, change: impl Fn(Point) -> Point) -> Self {
        let placed = |segment: &Segment| match *segment {
            Segment::Move(to) => Segment::Move(change(to)),
            Segment::Line(to) => Segment::Line(change(to)),
            Segment::Curve(points) => Segment::Curve(points.map(&change)),
            Segment::Arc(points) => Segment::Arc(points.map(&change)),
            Segment::Close => Segment::Close,
        };
        Self(self.0.iter().map(placed).collect())
    }

    pub fn line(&mut self, points: &[Point]) {
        self.0.extend(points.first().copied().map(Segment::Move));
        self.0.extend(points.iter().skip(1).copied().map(Segment::Line));
    }

    pub fn polygon(&mut self, points: &[Point]) {
        self.line(points);
        self.0.push(Segment::Close);
    }

    pub fn curve(&mut self, Curve([from, rest @ ..]): Curve) {
        self.0.extend([Segment::Move(from), Segment::Curve(rest)]);
    }

    pub fn rect(&mut self, Rect { min, max }: Rect) {
        self.polygon(&[min, point(max.x, min.y), max, point(min.x, max.y)]);
    }

    pub fn rounded(&mut self, rect: Rect, radius: f64) {
        let Rect { min, max } = rect.grown(-radius);
        let mut out = point(0.0, -radius);
        self.0.push(Segment::Move(min + out));
        for corner in [point(max.x, min.y), max, point(min.x, max.y), min] {
            let on = out.to_right();
            self.0.push(Segment::Line(corner + out));
            self.0.push(Segment::Curve([
                corner + out + on * KAPPA,
                corner + on + out * KAPPA,
                corner + on,
            ]));
            out = on;
        }
        self.0.push(Segment::Close);
    }

    pub fn circle(&mut self, centre: Point, radius: f64) {
        self.rounded(Rect::square(centre, radius), radius);
    }

    pub fn diamond(&mut self, centre: Point, half: f64) {
        let corners = [(0.0, -half), (half, 0.0), (0.0, half), (-half, 0.0)];
        self.polygon(&corners.map(|(x, y)| centre + point(x, y)));
    }

    pub fn cross(&mut self, centre: Point, half: f64) {
        for arm in [point(half, half), point(half, -half)] {
            self.line(&[centre - arm, centre + arm]);
        }
    }

    pub fn arrowhead(&mut self, tip: Point, heading: Point, length: f64) {
        let (base, wing) = (tip - heading * length, heading.to_right() * (length * 0.55));
        self.polygon(&[tip, base + wing, base - wing]);
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pen {
    pub color: Color,
    pub width: f64,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[f64; 2]>,
}

impl Pen {
    pub fn solid(color: Color, width: f64) -> Self {
        Self { color, width, dashes: None }
    }

    pub fn dotted(color: Color, width: f64) -> Self {
        Self { color, width, dashes: Some([0.1, width * 1.9]) }
    }

    pub fn dashed(color: Color, width: f64) -> Self {
        Self { color, width, dashes: Some([width * 2.0, width * 2.4]) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Font {
    pub color: Color,
    pub size: f64,
    pub bold: bool,
    pub anchor: Anchor,
}

/// Which part of a line of text lies on the point that it is drawn at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    /// How much of the text lies left of the point.
    pub fn share(self) -> f64 {
        f64::from(self as u8) / 2.0
    }
}

pub const FONT_FAMILY: &str = "system-ui, sans-serif";

impl Font {
    pub fn plain(color: Color, size: f64) -> Self {
        Self { color, size, bold: false, anchor: Anchor::Middle }
    }

    pub fn bold(color: Color, size: f64) -> Self {
        Self { color, size, bold: true, anchor: Anchor::Middle }
    }

    #[must_use]
    pub fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// The baseline that centres digits and capitals on a point.
    pub fn baseline(self, centre: Point) -> f64 {
        centre.y + self.size * 0.36
    }
}

/// A rectangle of cells, each an index into a palette.
pub struct Raster<'a> {
    pub cols: u32,
    pub tones: &'a [u8],
    pub palette: &'a [Color; 256],
}

impl Raster<'_> {
    /// Most edits leave most of a large grid's rasters as they were.
    pub fn draw_or_repeat(&self, into: Rect, surface: &mut dyn Surface) {
        let place = [into.min, into.max].map(Point::bits);
        if !surface.repeat_raster(FxBuildHasher.hash_one((
            self.cols,
            self.tones,
            self.palette,
            place,
        ))) {
            surface.raster(self, into);
        }
    }

    /// Each stretch of one tone along a row that can be seen: its row, column, length and tone.
    pub fn runs(&self) -> impl Iterator<Item = (usize, usize, usize, usize)> {
        let rows = self.tones.chunks(self.cols.max(1) as usize).enumerate();
        let runs = rows.flat_map(|(row, tones)| {
            tones.chunk_by(|a, b| a == b).scan(0, move |end, run| {
                *end += run.len();
                Some((row, *end - run.len(), run.len(), usize::from(run[0])))
            })
        });
        runs.filter(|&(.., tone)| self.palette[tone].0[3] > 0)
    }
}

/// Coordinates are CSS pixels. Lines have round ends and joins.
pub trait Surface {
    fn fill(&mut self, path: &Path, color: Color);

    fn stroke(&mut self, path: &Path, pen: Pen);

    /// Draws one line of text, with the middle of its capitals level with a point.
    fn text(&mut self, text: &str, centre: Point, font: Font);

    /// Stretches the raster over `into` without smoothing.
    fn raster(&mut self, raster: &Raster, into: Rect);

    /// Draws the raster that was lately drawn under this key again, if it has been kept. If not,
    /// the next raster goes under the key.
    fn repeat_raster(&mut self, _key: u64) -> bool {
        false
    }

    /// The size that smaller text is enlarged to.
    fn least_type(&self) -> f64 {
        0.0
    }

    /// Names what is drawn until [`end_group`](Self::end_group), in a format that has groups.
    fn begin_group(&mut self, _name: &'static str) {}

    fn end_group(&mut self) {}
}
