//! Where a grid's cells lie in the picture. A photographed page is seldom flat, so this is a mesh
//! of points and not a formula.

use crate::plane::{At, Plane, Point, within};

/// Maps between a picture's pixels and a grid, where the cell in row 2 and column 5 covers x from
/// 5 to 6 and y from 2 to 3.
#[derive(Debug, Clone, PartialEq)]
pub struct Placement {
    /// Points in the picture, spaced evenly over the grid from corner to corner.
    mesh: Plane<Point>,
    /// The grid's columns and rows.
    cells: At,
}

impl Placement {
    pub(crate) fn new(mesh: Plane<Point>, cells: At) -> Self {
        Self { mesh, cells }
    }

    /// Square cells of `side` pixels, the first with its top left at `origin`.
    pub(crate) fn upright(origin: Point, side: f32, cells: At) -> Self {
        let corner =
            |at: At| [0, 1].map(|axis| origin[axis] + side * (at[axis] * cells[axis]) as f32);
        Self::new(Plane::from_fn([2, 2], corner), cells)
    }

    pub(crate) fn moved(&self, to: impl Fn(Point) -> Point) -> Self {
        Self::new(self.mesh.map(to), self.cells)
    }

    /// The grid's corners in the picture, clockwise from its top left.
    pub fn corners(&self) -> [Point; 4] {
        let [right, bottom] = self.mesh.size.map(|it| it - 1);
        [[0, 0], [right, 0], [right, bottom], [0, bottom]].map(|at| self.mesh[at])
    }

    /// The mesh's rows of points, for a caller that maps by itself. They are spaced evenly over
    /// the grid from corner to corner, and what lies between four of them is blended.
    pub fn mesh(&self) -> impl Iterator<Item = &[Point]> {
        self.mesh.values.chunks(self.mesh.size[0])
    }

    /// Where a point of the grid, or near it, lies in the picture.
    pub fn to_picture(&self, point: Point) -> Point {
        let tiles = self.mesh.size.map(|it| it - 1);
        let on_mesh =
            [0, 1].map(|axis| point[axis] * (tiles[axis] as f32 / self.cells[axis] as f32));
        let [x, y] = [0, 1].map(|axis| (on_mesh[axis] as usize).min(tiles[axis] - 1));
        let corners = [[x, y], [x + 1, y], [x, y + 1], [x + 1, y + 1]].map(|at| self.mesh[at]);
        within(corners, [on_mesh[0] - x as f32, on_mesh[1] - y as f32])
    }

    /// Where a point of the picture lies on the grid, or beyond its edge.
    pub fn to_grid(&self, pixel: Point) -> Point {
        let [cols, rows] = self.cells.map(|it| it as f32);
        let [a, b, c, d] = self.corners();
        let across = [0, 1].map(|axis| (b[axis] - a[axis] + c[axis] - d[axis]) / (2.0 * cols));
        let down = [0, 1].map(|axis| (d[axis] - a[axis] + c[axis] - b[axis]) / (2.0 * rows));
        let area = across[0] * down[1] - across[1] * down[0];
        // Each round corrects the guess as if all cells had the average shape.
        let mut guess = [cols / 2.0, rows / 2.0];
        for _ in 0..24 {
            let seen = self.to_picture(guess);
            let [x, y] = [pixel[0] - seen[0], pixel[1] - seen[1]];
            guess[0] += (x * down[1] - y * down[0]) / area;
            guess[1] += (y * across[0] - x * across[1]) / area;
        }
        guess
    }
}
