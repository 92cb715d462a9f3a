//! Carves mazes of thin walls. The walls of the grid are its outside, and stay.

use mazewright_core::effort::Meter;
use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, Move, Side};
use serde::Deserialize;

use crate::chambers::{Tree, solid, wind};

/// How a fenced maze feels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Texture {
    /// Long passages, and few but deep dead ends.
    #[default]
    Winding,
    /// Many forks, and short dead ends.
    Branching,
    /// Several ways round, so that following a wall does not help.
    Loops,
}

/// A maze that reaches every cell which is joined to `from`.
pub async fn maze(
    shape: &Grid,
    from: Cell,
    texture: Texture,
    random: &mut Random,
    meter: &Meter,
) -> Grid {
    let (mut grid, mut uncut) = (all_fenced(shape, meter).await, inside_as_walls(shape));
    uncut.set_wall(from, false);
    let mut tree = Tree::from_tips(uncut, vec![from], texture == Texture::Branching);
    while let Some((from, to)) = tree.grow(random, meter).await {
        open(&mut grid, from, to);
    }
    for cell in grid.cells().filter(|&cell| texture == Texture::Loops && shape.is_open(cell)) {
        let inward = Side::ALL
            .into_iter()
            .filter(|side| shape.offset(cell, side.step()).is_some_and(|it| shape.is_open(it)));
        let (shut, free): (Vec<_>, Vec<_>) = inward.partition(|&side| grid.has_fence(cell, side));
        if free.len() == 1 && !shut.is_empty() && random.chance(0.6) {
            grid.set_fence(cell, shut[random.index(shut.len())], false);
        }
        meter.spend(120).await;
    }
    grid
}

/// A maze whose route has the ends of this one, and winds through nearly every cell.
pub async fn around_winding_route(
    shape: &Grid,
    route: &[Cell],
    random: &mut Random,
    meter: &Meter,
) -> Grid {
    let (mut grid, mut unused) = (all_fenced(shape, meter).await, inside_as_walls(shape));
    for &cell in route {
        unused.set_wall(cell, false);
    }
    let steps =
        wind(route.windows(2).map(|pair| (pair[0], pair[1])).collect(), &mut unused, random, meter)
            .await;
    for &(from, to) in &steps {
        open(&mut grid, from, to);
    }
    let tips = steps.iter().map(|step| step.0).chain(route.last().copied()).collect();
    let mut tree = Tree::from_tips(unused, tips, false);
    while let Some((from, to)) = tree.grow(random, meter).await {
        open(&mut grid, from, to);
    }
    grid
}

/// Whether nothing but outside lies between the cell and the edge, in some direction.
pub fn is_on_outline(grid: &Grid, cell: Cell) -> bool {
    Move::WALK.into_iter().any(|step| {
        std::iter::successors(grid.offset(cell, step), |&at| grid.offset(at, step))
            .all(|at| grid.is_wall(at))
    })
}

fn open(grid: &mut Grid, from: Cell, to: Cell) {
    Side::of_step(from.move_to(to)).inspect(|&side| grid.set_fence(from, side, false));
}

/// The shape with a fence between every two of its cells.
async fn all_fenced(shape: &Grid, meter: &Meter) -> Grid {
    let mut grid = shape.clone();
    grid.set_fenced(false);
    grid.set_fenced(true);
    for cell in shape.cells().filter(|&cell| shape.is_open(cell)) {
        for side in [Side::Right, Side::Down] {
            grid.set_fence(
                cell,
                side,
                shape.offset(cell, side.step()).is_some_and(|it| shape.is_open(it)),
            );
        }
        meter.spend(30).await;
    }
    grid
}

fn inside_as_walls(shape: &Grid) -> Grid {
    let mut grid = solid(shape.rows(), shape.cols());
    shape.walls().iter().for_each(|cell| grid.set_wall(cell, false));
    grid
}
