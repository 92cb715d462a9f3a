//! What the `@` marks of sliding-maze text show. Obstacles over the edge are not drawn, so the
//! same marks can stand for several numbers and facings.

use mazewright_core::{Cell, Grid, Side};

/// The cells inside the grid that obstacles rest on.
pub(crate) fn obstacle_cells(grid: &Grid, player: Cell, obstacles: u32, facing: Side) -> Vec<Cell> {
    (0..obstacles as i32).filter_map(|nth| grid.offset(player, facing.turned(nth).step())).collect()
}

/// The facing to take among those that fit. Up wins, as in the puzzle's own statement.
pub(crate) fn plain_facing(facings: &[Side]) -> Option<Side> {
    match *facings {
        [first @ Side::Up, ..] | [first] => Some(first),
        _ => None,
    }
}

/// The cells marked `@` beside the player.
pub(crate) struct ObstacleMarks<'a> {
    pub grid: &'a Grid,
    pub player: Cell,
    pub cells: Vec<Cell>,
}

impl ObstacleMarks<'_> {
    /// The facings in which this many obstacles are drawn as exactly these marks.
    pub fn facings(&self, obstacles: u32) -> Vec<Side> {
        self.facings_where(obstacles, |drawn| {
            is_within(drawn, &self.cells) && is_within(&self.cells, drawn)
        })
    }

    /// The facings that would fit if marks were only added, or only taken away.
    pub fn near_facings(&self, obstacles: u32) -> Vec<Side> {
        self.facings_where(obstacles, |drawn| {
            is_within(&self.cells, drawn) || !drawn.is_empty() && is_within(drawn, &self.cells)
        })
    }

    fn facings_where(&self, obstacles: u32, fits: impl Fn(&[Cell]) -> bool) -> Vec<Side> {
        let drawn = |facing| obstacle_cells(self.grid, self.player, obstacles, facing);
        Side::ALL.into_iter().filter(|&facing| fits(&drawn(facing))).collect()
    }
}

fn is_within(some: &[Cell], all: &[Cell]) -> bool {
    some.iter().all(|cell| all.contains(cell))
}
