//! Where the faces of a mesh meet each other, and the outside.

use super::mesh::{Mesh, Sides};
use super::plane::{Point, distance, rounded};
use crate::graph::NONE;

/// A run of a face's sides that all have the same face behind them.
#[derive(Clone, Copy)]
pub struct Border {
    /// The face that it runs clockwise around, and the one behind it, which is `NONE` at the rim.
    pub faces: [u32; 2],
    /// Its first corner's place in the face, and how many sides it has.
    first: u32,
    count: u32,
    /// As [`rounded`] gives it.
    pub length: u32,
    /// Whether a passage may lead through it: it is wide enough, and the widest between its faces.
    pub is_edge: bool,
}

impl Border {
    pub fn points(self, mesh: &Mesh) -> impl DoubleEndedIterator<Item = Point> + Clone {
        self.corners(mesh).map(|corner| mesh.points[corner as usize])
    }

    pub fn corners(self, mesh: &Mesh) -> impl DoubleEndedIterator<Item = u32> + Clone {
        let corners = mesh.faces.of(self.faces[0]);
        let wrapped = |place: usize| corners[place.checked_sub(corners.len()).unwrap_or(place)];
        (self.first as usize..(self.first + self.count + 1) as usize).map(wrapped)
    }

    pub fn is_rim(self) -> bool {
        self.faces[1] == NONE
    }
}

/// Each border once, in order of the lesser of its faces. `narrowest` is the least width of an edge.
pub fn borders(mesh: &Mesh, sides: &Sides, narrowest: f64) -> Vec<Border> {
    let corners = mesh.faces.items();
    // Two faces share a side, except at the rim.
    let at_rim = sides.twin.iter().filter(|&&twin| twin == NONE).count();
    let mut all = Vec::<Border>::with_capacity(corners.len().midpoint(at_rim));
    let point = |side: u32| mesh.points[corners[side as usize] as usize];
    for face in 0..mesh.faces.len() as u32 {
        let (span, earlier) = (mesh.faces.span(face as usize), all.len());
        let (first_side, mut left) = (span.start as u32, span.len() as u32);
        // A run may go on past the face's last corner, so begin where one run gives way to another.
        let last_behind = sides.behind(span.end as u32 - 1);
        let change = span.map(|side| side as u32).find(|&it| sides.behind(it) != last_behind);
        let mut side = change.unwrap_or(first_side);
        while left > 0 {
            let (behind, first, mut count, mut length) =
                (sides.behind(side), side - first_side, 0, 0.0);
            while left > 0 && sides.behind(side) == behind {
                let next = sides.next[side as usize];
                length += if behind > face { distance(point(side), point(next)) } else { 0.0 };
                (side, count, left) = (next, count + 1, left - 1);
            }
            if behind > face {
                let length = rounded(length) as u32;
                let mut is_edge = behind != NONE && i64::from(length) >= rounded(narrowest);
                for rival in all[earlier..].iter_mut().filter(|it| it.faces[1] == behind) {
                    is_edge &= length > rival.length;
                    rival.is_edge &= !is_edge;
                }
                all.push(Border { faces: [face, behind], first, count, length, is_edge });
            }
        }
    }
    all
}
