//! The four corners of a maze that is seen at an angle.

use crate::figure::Figure;
use crate::plane::{Point, area, middle_of};

/// Clockwise from about the top left. `None` if a string drawn round the figure has no four sides.
pub(crate) fn corners(figure: &Figure) -> Option<[Point; 4]> {
    let ends: Vec<Point> = figure.walls.row_ends(figure.bounds.range(1)).map(middle_of).collect();
    let mut string = [bend(ends.iter().copied()), bend(ends.iter().copied().rev())].concat();
    let whole: f32 = string.windows(2).map(|pair| area(string[0], pair[0], pair[1])).sum();
    let mut lost = 0.0;
    while string.len() > 4 {
        let count = string.len();
        let ear = |at: usize| {
            area(string[(at + count - 1) % count], string[at], string[(at + 1) % count])
        };
        let flattest = (0..count).min_by(|&a, &b| ear(a).total_cmp(&ear(b)))?;
        lost += ear(flattest);
        string.remove(flattest);
    }
    let mut corners = <[Point; 4]>::try_from(string).ok().filter(|_| lost < 0.06 * whole)?;
    let first = (0..4).min_by(|&a, &b| {
        (corners[a][0] + corners[a][1]).total_cmp(&(corners[b][0] + corners[b][1]))
    })?;
    corners.rotate_left(first);
    Some(corners)
}

/// One half of the string, less its last point, from points in order of their rows.
fn bend(points: impl Iterator<Item = Point>) -> Vec<Point> {
    let mut half: Vec<Point> = Vec::new();
    for point in points {
        while matches!(half[..], [.., a, b] if area(a, b, point) <= 0.0) {
            half.pop();
        }
        half.push(point);
    }
    half.pop();
    half
}
