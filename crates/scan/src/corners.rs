//! The four corners that a user puts round a maze.

use std::ops::Range;

use crate::ScanError;
use crate::plane::{At, Plane, Point, area, distance, middle_of};

/// How far `point` is to the right of the line from `from` to `to`, as seen on the screen.
fn to_the_right(from: Point, to: Point, point: Point) -> f32 {
    area(from, to, point) / distance(from, to)
}

/// The same corners, going clockwise from the first.
pub(crate) fn clockwise(corners: [Point; 4]) -> Result<[Point; 4], ScanError> {
    let bends = [0, 1, 2, 3].map(|index| {
        let [a, b, c] = [0, 1, 2].map(|ahead| corners[(index + ahead) % 4]);
        to_the_right(a, b, c)
    });
    let [a, b, c, d] = corners;
    if bends.iter().all(|&it| it > 0.0) {
        Ok(corners)
    } else if bends.iter().all(|&it| it < 0.0) {
        Ok([a, d, c, b])
    } else {
        Err(ScanError::CrossedCorners)
    }
}

/// For each row, the pixels within the corners. It leaves some room, since corners are put on the
/// outer wall, and by hand.
fn spans(corners: [Point; 4], [width, height]: At) -> impl Iterator<Item = (usize, Range<usize>)> {
    let room = 2.0 + 0.025 * distance(corners[0], corners[2]);
    (0..height).map(move |y| {
        let is_within = |x: &usize| {
            (0..4).all(|it| {
                to_the_right(corners[it], corners[(it + 1) % 4], middle_of([*x, y])) >= -room
            })
        };
        let from = (0..width).find(is_within).unwrap_or(width);
        (y, from..(from..width).rfind(is_within).map_or(width, |it| it + 1))
    })
}

pub(crate) fn wipe_beyond(corners: [Point; 4], darkness: &mut Plane<u8>) {
    for (y, span) in spans(corners, darkness.size) {
        darkness.row_mut(y)[..span.start].fill(0);
        darkness.row_mut(y)[span.end..].fill(0);
    }
}

pub(crate) fn wipe_within(corners: [Point; 4], darkness: &mut Plane<u8>) {
    for (y, span) in spans(corners, darkness.size) {
        darkness.row_mut(y)[span].fill(0);
    }
}
