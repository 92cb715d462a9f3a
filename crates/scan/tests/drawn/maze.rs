//! Mazes of any shape: cells about one unit wide, and the borders between them.

use std::f32::consts::TAU;

use mazewright_scan::Point;

use super::Dice;

pub struct Border {
    pub cell: usize,
    /// `None` on the outline.
    pub other: Option<usize>,
    pub line: Vec<Point>,
    pub is_wall: bool,
}

#[derive(Default)]
pub struct Maze {
    pub size: Point,
    pub is_lattice: bool,
    pub middles: Vec<Point>,
    pub borders: Vec<Border>,
    /// Cells that are filled in, by their middles.
    pub solids: Vec<Point>,
    /// The cells from the start to the exit.
    pub route: Vec<usize>,
    /// The borders that are open on the outline. Without them, the ends are marked.
    pub openings: Vec<usize>,
}

impl Maze {
    pub fn square(cols: usize, rows: usize) -> Self {
        Self::lattice(cols, rows, |_| true)
    }

    /// A disc, a diamond, an L, or a square with solid blocks in it.
    pub fn shaped(side: usize, shape: usize) -> Self {
        let is_solid = |[x, y]: Point| {
            (x as usize % 7) / 2 == 1 && (y as usize % 6) / 2 == 1 && x.max(y) < side as f32 - 2.0
        };
        let mut maze = Self::lattice(side, side, |middle| {
            let [x, y] = middle.map(|it| 2.0 * it / side as f32 - 1.0);
            [x.hypot(y) < 1.0, x.abs() + y.abs() < 1.1, x < 0.0 || y > 0.1, !is_solid(middle)]
                [shape]
        });
        if shape == 3 {
            maze.solids =
                Self::square(side, side).middles.into_iter().filter(|&it| is_solid(it)).collect();
        }
        maze
    }

    /// Uneven rows and columns, with lines that wander.
    pub fn freehand(cols: usize, rows: usize, dice: &mut Dice) -> Self {
        let mut maze = Self { is_lattice: false, ..Self::square(cols, rows) };
        let phases = [0; 4].map(|_| dice.between(0.0, TAU));
        let wander = |along: f32, across: f32, phases: &[f32]| {
            along
                + 0.25 * (1.1 * along + phases[0]).sin()
                + 0.2 * (1.3 * across + 0.5 * along + phases[1]).sin()
        };
        let lines = maze.borders.iter_mut().flat_map(|it| &mut it.line);
        for [x, y] in lines.chain(&mut maze.middles) {
            (*x, *y) = (wander(*x, *y, &phases[..2]), wander(*y, *x, &phases[2..]));
        }
        maze
    }

    fn lattice(cols: usize, rows: usize, has: impl Fn(Point) -> bool) -> Self {
        let middles =
            (0..rows * cols).map(|it| [(it % cols) as f32 + 0.5, (it / cols) as f32 + 0.5]);
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        let tiled = Self::tiled(middles.filter(|&it| has(it)).collect(), &corners);
        Self { size: [cols as f32, rows as f32], is_lattice: true, ..tiled }
    }

    pub fn hex(cols: usize, rows: usize) -> Self {
        let radius = 1.0 / 3.0_f32.sqrt();
        let middle = |it: usize| {
            [
                (it % cols) as f32 + 0.5 + (it / cols % 2) as f32 / 2.0,
                radius * (1.0 + 1.5 * (it / cols) as f32),
            ]
        };
        let corners = [0.5, 1.5, 2.5, 3.5, 4.5, 5.5].map(|it| polar([0.0; 2], radius, it / 6.0));
        let tiled = Self::tiled((0..rows * cols).map(middle).collect(), &corners);
        Self { size: [cols as f32 + 0.5, radius * (1.5 * rows as f32 + 0.5)], ..tiled }
    }

    fn tiled(middles: Vec<Point>, corners: &[Point]) -> Self {
        let key = |point: Point| point.map(|it| (it * 7.13 + 0.017).round() as i32);
        let numbers: std::collections::HashMap<_, _> =
            middles.iter().map(|&it| key(it)).zip(0..).collect();
        let mut borders = Vec::new();
        for (cell, &[x, y]) in middles.iter().enumerate() {
            for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                let other = numbers.get(&key([x + a[0] + b[0], y + a[1] + b[1]])).copied();
                if other.is_none_or(|it| it > cell) {
                    let line = vec![[x + a[0], y + a[1]], [x + b[0], y + b[1]]];
                    borders.push(Border { cell, other, line, is_wall: true });
                }
            }
        }
        Self { middles, borders, ..Self::default() }
    }

    pub fn round(rings: usize) -> Self {
        let centre = [rings as f32 + 1.0; 2];
        let mut maze =
            Self { size: centre.map(|it| 2.0 * it), middles: vec![centre], ..Self::default() };
        let (mut inner_first, mut inner_count) = (0, 1);
        for ring in 1..=rings {
            let (first, count, radius) = (maze.middles.len(), 6 << ring.ilog2(), ring as f32);
            for index in 0..count {
                let at = |radius, share: f32| {
                    polar(centre, radius, (index as f32 + share) / count as f32)
                };
                let arc = |radius| (0..=6).map(|it| at(radius, it as f32 / 6.0)).collect();
                let mut add = |other, line| {
                    maze.borders.push(Border { cell: first + index, other, line, is_wall: true });
                };
                add(Some(inner_first + index * inner_count / count), arc(radius));
                add(
                    Some(first + (index + 1) % count),
                    vec![at(radius, 1.0), at(radius + 1.0, 1.0)],
                );
                if ring == rings {
                    add(None, arc(radius + 1.0));
                }
                maze.middles.push(at(radius + 0.5, 0.5));
            }
            (inner_first, inner_count) = (first, count);
        }
        maze
    }

    /// Opens passages to every cell, winding or branching, and sometimes with loops.
    pub fn carve(&mut self, dice: &mut Dice, is_closed: bool) {
        let count = self.middles.len();
        let mut ways = vec![Vec::new(); count];
        for (index, border) in self.borders.iter().enumerate() {
            if let Some(other) = border.other {
                ways[border.cell].push((other, index));
                ways[other].push((border.cell, index));
            }
        }
        let (start, exit) = if is_closed {
            (dice.whole(0, count / 3), dice.whole(2 * count / 3, count - 1))
        } else {
            self.open_outline(dice)
        };
        let winding = dice.pick(&[1.0, 1.0, 0.7, 0.0]);
        let (mut came_from, mut growing) = (vec![None; count], vec![start]);
        came_from[start] = Some(start);
        while let Some(last) = growing.len().checked_sub(1) {
            let index = if dice.chance(winding) { last } else { dice.whole(0, last) };
            let cell = growing[index];
            let fresh: Vec<_> = ways[cell].iter().filter(|it| came_from[it.0].is_none()).collect();
            if fresh.is_empty() {
                growing.swap_remove(index);
            } else {
                let &(next, border) = dice.pick(&fresh);
                (self.borders[border].is_wall, came_from[next]) = (false, Some(cell));
                growing.push(next);
            }
        }
        self.route = std::iter::successors(Some(exit), |&it| came_from[it].filter(|_| it != start))
            .collect();
        self.route.reverse();
        if self.is_lattice && dice.chance(0.25) {
            for border in self.borders.iter_mut().filter(|it| it.other.is_some()) {
                border.is_wall &= dice.chance(0.9);
            }
        }
    }

    /// Opens one border near the top or the left, and one on the far side.
    fn open_outline(&mut self, dice: &mut Dice) -> (usize, usize) {
        let axis = dice.whole(0, 1);
        let depth = |index: usize| {
            self.borders[index].line.iter().map(|it| it[axis]).sum::<f32>()
                / self.borders[index].line.len() as f32
        };
        let outline = || (0..self.borders.len()).filter(|&it| self.borders[it].other.is_none());
        let ends = [outline().map(depth).reduce(f32::min), outline().map(depth).reduce(f32::max)];
        let near =
            |end: f32| outline().filter(|&it| (depth(it) - end).abs() < 0.3).collect::<Vec<_>>();
        let openings = ends.map(|end| dice.pick(&near(end.unwrap())));
        for index in openings {
            self.borders[index].is_wall = false;
        }
        self.openings = openings.to_vec();
        openings.map(|it| self.borders[it].cell).into()
    }

    pub fn ends(&self) -> [Point; 2] {
        [self.route[0], self.route[self.route.len() - 1]].map(|it| self.middles[it])
    }
}

fn polar([x, y]: Point, radius: f32, turns: f32) -> Point {
    [x + radius * (TAU * turns).cos(), y + radius * (TAU * turns).sin()]
}
