//! Where the cells of a mosaic lie, for drawing and pointing. No number in a file depends on it.

use rustc_hash::FxHashMap;

use super::borders::Border;
use super::mesh::Mesh;
use super::plane::{self, Point, between, distance};
use crate::graph::{Groups, Lists};

pub struct Survey {
    pub bounds: [Point; 2],
    pub centres: Vec<Point>,
    /// The faces whose centres lie in each unit square of the bounds, in reading order.
    pub buckets: Lists,
    /// No corner of a face is farther than this from its centre.
    pub reach: f64,
}

impl Survey {
    pub fn of(mesh: &Mesh, fixed: &[Border]) -> Self {
        let corners = |face: usize| mesh.sides_of(face).map(|[corner, _]| corner);
        let faces = 0..mesh.faces.len();
        let centres: Vec<_> = faces.clone().map(|face| centre_of(&mesh.sides_of(face))).collect();
        let reach =
            |face: usize| corners(face).map(|it| distance(it, centres[face])).fold(0.0, f64::max);
        let mut survey = Self {
            bounds: plane::bounds(fixed.iter().flat_map(|border| border.points(mesh))),
            reach: faces.clone().map(reach).fold(0.0, f64::max),
            buckets: Lists::new(),
            centres,
        };
        let (mut all, width) = (Lists::new(), survey.width());
        all.push(faces.map(|face| face as u32));
        survey.buckets =
            all.regroup(width * (survey.bucket(survey.bounds[1])[1] + 1), |_, face| {
                let [col, row] = survey.bucket(survey.centres[face as usize]);
                ((row * width + col) as u32, face)
            });
        survey
    }

    pub fn bucket(&self, point: Point) -> [usize; 2] {
        let [least, most] = self.bounds;
        [0, 1].map(|axis| (point[axis].min(most[axis]) - least[axis]) as usize)
    }

    pub fn width(&self) -> usize {
        self.bucket(self.bounds[1])[0] + 1
    }
}

/// The centre of gravity or, where that lies near the border of an uneven cell, a deeper point.
pub fn centre_of(sides: &(impl Iterator<Item = [Point; 2]> + Clone)) -> Point {
    const TRIES: u32 = 12;
    let origin = sides.clone().next().map_or([0.0; 2], |[first, _]| first);
    let (mut area, mut moment, mut perimeter) = (0.0, [0.0; 2], 0.0);
    for [a, b] in sides.clone().map(|side| side.map(|it| plane::minus(it, origin))) {
        let part = plane::cross(a, b) / 2.0;
        moment = [0, 1].map(|axis| moment[axis] + part * (a[axis] + b[axis]) / 3.0);
        (area, perimeter) = (area + part, perimeter + distance(a, b));
    }
    let gravity = [0, 1].map(|axis| origin[axis] + moment[axis] / area);
    // In a regular polygon, the centre is twice this deep.
    let girth = area / perimeter;
    if plane::depth(gravity, sides.clone()) > 1.45 * girth {
        return gravity;
    }
    let [least, most] = plane::bounds(sides.clone().map(|[corner, _]| corner));
    let at =
        |axis: usize, step| between(least, most, (f64::from(step) + 0.5) / f64::from(TRIES))[axis];
    let tries =
        (0..TRIES * TRIES).map(|it| [at(0, it % TRIES), at(1, it / TRIES)]).chain([gravity]);
    let worth = |point| plane::depth(point, sides.clone()) - 0.1 * distance(point, gravity);
    tries.max_by_key(|&point| plane::rounded(worth(point))).unwrap_or(origin)
}

/// The rim is loops. That around the maze runs clockwise, and those around holes the other way.
pub fn outer_rim(mesh: &Mesh, fixed: &[Border]) -> Vec<bool> {
    let (mut loops, mut areas) = (Groups::new(mesh.points.len()), FxHashMap::default());
    let first = |border: &Border| border.corners(mesh).next().unwrap_or(0);
    let rim = || fixed.iter().filter(|border| border.is_rim());
    rim().for_each(|it| it.corners(mesh).for_each(|corner| _ = loops.join(first(it), corner)));
    for border in rim() {
        let sides = border.points(mesh).zip(border.points(mesh).skip(1)).map(<[Point; 2]>::from);
        *areas.entry(loops.leader(first(border))).or_insert(0.0) += plane::area(sides);
    }
    fixed.iter().map(|it| it.is_rim() && areas[&loops.leader(first(it))] > 0.0).collect()
}
