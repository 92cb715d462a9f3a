//! The cells of a maze: their outlines, and the edges between them.

use std::fmt;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use super::blueprint::{Blueprint, Tiling};
use super::borders::{Border, borders};
use super::cut::cut;
use super::merge::merged;
use super::mesh::Mesh;
use super::outline::Outline;
use super::plane::{self, Point, distance};
use super::survey::{Survey, centre_of, outer_rim};
use super::tilings::{self, weave};
use crate::graph::Lists;
use crate::rules::{EdgeId, Site};
use crate::{Cell, PuzzleError, limits};

/// The least width of an edge, in widths of a usual cell. A shorter border is always a wall.
const NARROWEST: f64 = 0.36;

static LAID_OUT: AtomicU32 = AtomicU32::new(0);

/// The cells that a [`Blueprint`] lays out, numbered from 0. Points are `[x, y]`, right and down.
pub struct Mosaic {
    blueprint: Blueprint,
    mesh: Mesh,
    /// The cells beside each edge, and where it lies.
    edges: Vec<[u32; 2]>,
    edge_borders: Vec<Border>,
    /// The borders that never open, in order of their faces.
    fixed: Vec<Border>,
    /// Each cell's edges, with the cells behind them.
    sides: Lists<[u32; 2]>,
    /// The cell over each of those that pass under a bridge. They come last.
    upper: Vec<u32>,
    rim_is_circle: bool,
    /// Worked out when first asked for, since solving needs none of it.
    survey: OnceLock<Survey>,
    /// For each fixed border, whether it faces the outside, and not a hole or a cell.
    is_outer: OnceLock<Vec<bool>>,
    serial: u32,
}

/// A border of a cell, for drawing.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Line<'a> {
    mosaic: &'a Mosaic,
    border: Border,
}

impl Mosaic {
    /// Lays the cells out.
    ///
    /// # Errors
    /// If there would be fewer than two cells or more than [`limits::CELLS`], if the outline is
    /// damaged or in several parts, or if a point or a bridge is out of place.
    pub fn new(mut blueprint: Blueprint) -> Result<Self, PuzzleError> {
        let &Blueprint { tiling, rows, cols, .. } = &blueprint;
        blueprint.points.retain(|_| tiling == Tiling::Organic);
        blueprint.points.sort_unstable_by_key(|&[x, y]| (y, x));
        blueprint.points.dedup();
        blueprint.bridges.retain(|_| tiling == Tiling::Weave);
        blueprint.bridges.sort_unstable();
        blueprint.check_size()?;
        let [width, height] = [cols, rows].map(f64::from);
        let frame = Outline::polygon(&[[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]);
        let outline = blueprint.outline.as_ref().or((tiling == Tiling::Organic).then_some(&frame));
        let contours = outline.map(|outline| outline.flattened(rows, cols)).transpose()?;
        let (usual, mut mesh) = (tilings::usual_area(tiling), tilings::lay(&blueprint)?);
        let narrowest = NARROWEST * usual.sqrt();
        if let Some(contours) = &contours {
            mesh = merged(cut(mesh, contours, rows)?, usual, narrowest)?;
        }
        let mut edge_borders = borders(&mesh, &mesh.sides(), narrowest);
        let fixed = edge_borders.extract_if(.., |it| !it.is_edge).collect();
        let mut edges: Vec<_> = edge_borders.iter().map(|border| border.faces).collect();
        let is_level = |edge: usize| {
            let [least, most] = plane::bounds(edge_borders[edge].points(&mesh));
            most[0] - least[0] > most[1] - least[1]
        };
        let upper = weave::build_bridges(&mesh, &blueprint.bridges, &mut edges, is_level)?;
        let count = match mesh.faces.len() + upper.len() {
            0 | 1 => return Err(PuzzleError::TooFewCells),
            count if count > limits::CELLS => return Err(PuzzleError::TooManyCells(count)),
            count => count,
        };
        let rim_is_circle = contours.map_or(tiling == Tiling::Round, |contours| {
            let radius = |point: Point| distance(point, blueprint.middle());
            // A regular polygon has its corners on a circle too, but not the middles of its sides.
            let pieces = contours.iter().flat_map(|contour| plane::sides(contour));
            let mut points = pieces.flat_map(|[a, b]| [a, plane::between(a, b, 0.5)]);
            points.all(|point| (radius(point) - radius(contours[0][0])).abs() < 0.03)
        });
        let (sides, survey) = (sides_by_cell(&edges, count), OnceLock::new());
        Ok(Self {
            blueprint,
            mesh,
            edges,
            edge_borders,
            fixed,
            sides,
            upper,
            rim_is_circle,
            survey,
            is_outer: OnceLock::new(),
            serial: LAID_OUT.fetch_add(1, Ordering::Relaxed),
        })
    }

    /// What it was laid out from, with the points and the bridges in order.
    pub fn blueprint(&self) -> &Blueprint {
        &self.blueprint
    }

    /// How many cells there are.
    pub fn cell_count(&self) -> usize {
        self.sides.len()
    }

    /// The cells that a passage could lead to from this one. None if there is no such cell.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        let sides = if cell < self.cell_count() { &self.sides[cell] } else { &[] };
        sides.iter().map(|&[_, behind]| behind as usize)
    }

    /// A point well inside a cell.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn centre(&self, cell: usize) -> [f64; 2] {
        self.survey().centres[self.face_of(cell)]
    }

    /// A cell's corners, clockwise. A curve is short straight pieces.
    ///
    /// # Panics
    /// If there is no such cell.
    pub fn outline(&self, cell: usize) -> Vec<[f64; 2]> {
        let sides = self.mesh.sides_of(self.face_of(cell));
        let points: Vec<_> =
            sides.filter(|&[a, b]| distance(a, b) > 1e-3).map(|it| it[0]).collect();
        let is_corner = |&at: &usize| {
            let ends = [points.len() - 1, 1].map(|offset| points[(at + offset) % points.len()]);
            plane::distance_to_segment(points[at], ends) > 2e-4
        };
        (0..points.len()).filter(is_corner).map(|at| points[at]).collect()
    }

    /// Whether the cell passes under a bridge, whose outline it shares.
    pub fn is_under(&self, cell: usize) -> bool {
        (self.mesh.faces.len()..self.cell_count()).contains(&cell)
    }

    fn face_of(&self, cell: Site) -> usize {
        cell.checked_sub(self.mesh.faces.len()).map_or(cell, |bridge| self.upper[bridge] as usize)
    }

    fn survey(&self) -> &Survey {
        self.survey.get_or_init(|| Survey::of(&self.mesh, &self.fixed))
    }
}

#[doc(hidden)]
impl Mosaic {
    /// No other mosaic has this number, so it tells sooner than a blueprint that nothing has changed.
    pub fn serial(&self) -> u32 {
        self.serial
    }

    pub fn edge_count(&self) -> usize {
        self.edges.len()
    }

    #[inline]
    pub fn cells_beside(&self, EdgeId(edge): EdgeId) -> Option<[Site; 2]> {
        self.edges.get(edge as usize).map(|cells| cells.map(|cell| cell as Site))
    }

    /// Each edge's number, and the cell behind it.
    #[inline]
    pub fn sides(&self, cell: Site) -> &[[u32; 2]] {
        &self.sides[cell]
    }

    #[inline]
    pub fn has_bridges(&self) -> bool {
        !self.upper.is_empty()
    }

    /// The other cell with this one's outline, at a bridge.
    pub fn crossing(&self, cell: Site) -> Option<Site> {
        // The bridges are in reading order, as the squares are.
        let under =
            || self.upper.binary_search(&(cell as u32)).ok().map(|it| self.mesh.faces.len() + it);
        if self.is_under(cell) { Some(self.face_of(cell)) } else { under() }
    }

    /// The row and the column of a cell that is a whole square, where a bridge could go.
    pub fn square(&self, cell: Site) -> Option<Cell> {
        weave::square_of(&self.mesh, self.face_of(cell))
    }

    pub fn bounds(&self) -> [Point; 2] {
        self.survey().bounds
    }

    /// The [`centre`](Self::centre) of one cell, without working out and keeping them all.
    pub fn lone_centre(&self, cell: Site) -> Point {
        centre_of(&self.pieces(cell))
    }

    /// How far inside the cell a point is; negative outside.
    pub fn depth(&self, cell: Site, point: Point) -> f64 {
        plane::depth(point, self.mesh.sides_of(self.face_of(cell)))
    }

    /// Every cell that reaches into a box, and some near it. Those under bridges are left out.
    pub fn cells_near(&self, [least, most]: [Point; 2]) -> impl Iterator<Item = Site> + '_ {
        let survey = self.survey();
        let [left, top] = survey.bucket(least.map(|it| it - survey.reach));
        let [right, bottom] = survey.bucket(most.map(|it| it + survey.reach));
        let width = survey.width();
        let buckets = (top..=bottom).flat_map(move |row| row * width + left..=row * width + right);
        buckets.flat_map(|bucket| &survey.buckets[bucket]).map(|&face| face as Site)
    }

    /// The cell that holds a point; at a bridge, the upper one.
    pub fn cell_at(&self, point: Point) -> Option<Site> {
        self.cells_near([point; 2]).find(|&cell| self.depth(cell, point) >= 0.0)
    }

    /// Some cell within about its width of a point. It is quick, for cells as small as a pixel.
    pub fn cell_about(&self, point: Point) -> Option<Site> {
        let survey = self.survey();
        let [col, row] = survey.bucket(point);
        let first = survey.buckets[row * survey.width() + col].first();
        let is_close = |&cell: &Site| distance(survey.centres[cell], point) < 0.8;
        first.map(|&face| face as Site).or_else(|| self.cells_near([point; 2]).find(is_close))
    }

    /// The straight pieces of a cell's outline, clockwise. Those of a [`Line`] are among them.
    pub fn pieces(&self, cell: Site) -> impl Iterator<Item = [Point; 2]> + Clone + '_ {
        self.mesh.sides_of(self.face_of(cell))
    }

    /// The [`fixed_lines`](Self::fixed_lines) of every cell.
    pub fn all_fixed_lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.fixed.iter().map(|&border| Line { mosaic: self, border })
    }

    pub fn edge_line(&self, EdgeId(edge): EdgeId) -> Line<'_> {
        Line { mosaic: self, border: self.edge_borders[edge as usize] }
    }

    /// The way from a cell's centre to the middle of one of its edges.
    pub fn heading(&self, cell: Site, edge: EdgeId) -> Point {
        plane::minus(self.edge_line(edge).middle(), self.centre(cell))
    }

    /// The borders that never open: the cell's part of the rim, and those too short for a passage.
    /// One between two cells belongs to the lesser.
    pub fn fixed_lines(&self, cell: Site) -> impl Iterator<Item = Line<'_>> {
        self.fixed_places(cell).map(|place| Line { mosaic: self, border: self.fixed[place] })
    }

    /// The cells at the rim or at a hole, in order.
    pub fn rim_cells(&self) -> impl Iterator<Item = Site> + '_ {
        let by_cell = self.fixed.chunk_by(|one, other| one.faces[0] == other.faces[0]);
        by_cell.filter(|own| own.iter().any(|it| it.is_rim())).map(|own| own[0].faces[0] as Site)
    }

    /// The cell's longest stretch of the outer rim, if that has room for a way in or out.
    pub fn gateway(&self, cell: Site) -> Option<Line<'_>> {
        let is_outer = self.is_outer.get_or_init(|| outer_rim(&self.mesh, &self.fixed));
        let outer = self.fixed_places(cell).filter(|&place| is_outer[place]);
        let border = outer.map(|place| self.fixed[place]).max_by_key(|border| border.length)?;
        (i64::from(border.length) >= plane::rounded(0.5)).then_some(Line { mosaic: self, border })
    }

    fn fixed_places(&self, cell: Site) -> std::ops::Range<usize> {
        let before = |cell: Site| self.fixed.partition_point(|it| (it.faces[0] as Site) < cell);
        before(cell)..before(cell + 1)
    }
}

impl<'a> Line<'a> {
    /// Clockwise around the lesser of its cells. Lines that meet have the very same point there.
    pub fn points(self) -> impl DoubleEndedIterator<Item = Point> + Clone + 'a {
        self.border.points(&self.mosaic.mesh)
    }

    /// The lesser of its cells; at a bridge, the upper one.
    pub fn cell(self) -> Site {
        self.border.faces[0] as Site
    }

    /// The point halfway along it.
    pub fn middle(self) -> Point {
        let pieces = || self.points().zip(self.points().skip(1));
        let mut left = pieces().map(|(from, to)| distance(from, to)).sum::<f64>() / 2.0;
        let halfway = pieces().find_map(|(from, to)| {
            let length = distance(from, to);
            left -= length;
            (left < 0.0).then(|| plane::between(to, from, -left / length))
        });
        halfway.or(self.points().next()).unwrap_or_default()
    }

    /// Whether it has a cell on one side only.
    pub fn is_rim(self) -> bool {
        self.border.is_rim()
    }

    /// If the piece between two of its points stands for an arc, the centre of that.
    pub fn centre_of_arc(self, from: Point, to: Point) -> Option<Point> {
        let Mosaic { blueprint, rim_is_circle, .. } = self.mosaic;
        let middle = blueprint.middle();
        let outwards = (distance(from, middle) - distance(to, middle)).abs();
        let is_on_a_ring = blueprint.tiling == Tiling::Round && outwards < 0.5 * distance(from, to);
        if self.is_rim() { *rim_is_circle } else { is_on_a_ring }.then_some(middle)
    }
}

fn sides_by_cell(edges: &[[u32; 2]], cells: usize) -> Lists<[u32; 2]> {
    let mut by_edge = Lists::new();
    for &[one, other] in edges {
        by_edge.push([[one, other], [other, one]]);
    }
    by_edge.regroup(cells, |edge, [cell, behind]| (cell, [edge, behind]))
}

/// All else follows from the blueprint.
impl PartialEq for Mosaic {
    fn eq(&self, other: &Self) -> bool {
        self.blueprint == other.blueprint
    }
}

impl Eq for Mosaic {}

impl fmt::Debug for Mosaic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Blueprint { tiling, rows, cols, .. } = &self.blueprint;
        write!(f, "{} cells of {}, {rows} x {cols}", self.cell_count(), tiling.name())
    }
}
