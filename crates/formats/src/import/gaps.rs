//! Which gaps in a grid's border are its entrance and its exit.

use mazewright_core::{Cell, Grid};

/// The one gap in a walled grid's border, besides any that holds the start.
pub(crate) fn lone_gap(grid: &Grid, start: Cell) -> Option<Cell> {
    let mut gaps = grid.border_gaps();
    gaps.retain(|gap| !gap.cells().contains(&start));
    match &gaps[..] {
        [only] if grid.rows().min(grid.cols()) >= 3 => Some(only.middle()),
        _ => None,
    }
}

/// The gaps of a border that has exactly two, in reading order.
///
/// A gap is one open cell. Where corridors are wider than walls, two openings of one width count
/// too, by their middle cells.
pub(crate) fn two_gaps(grid: &Grid) -> Option<[Cell; 2]> {
    match &grid.border_gaps()[..] {
        [one, other] if one.cells().len() == other.cells().len() => {
            Some([one.middle(), other.middle()])
        }
        [only] => match *only.cells() {
            [one, other] => Some([one.min(other), one.max(other)]),
            _ => None,
        },
        _ => None,
    }
}
