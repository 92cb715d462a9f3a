//! The gaps in a grid's border, which stand for its entrance and its exit.

use mazewright_core::{Cell, Grid};

/// The one gap in a walled grid's border, besides any that holds the start.
pub(crate) fn lone_gap(grid: &Grid, start: Cell) -> Option<Cell> {
    if grid.is_fenced() || grid.rows().min(grid.cols()) < 3 {
        return None;
    }
    let border = border(grid);
    let mut openings = openings(grid, &border);
    let is_walled = openings.concat().len() <= 2 || is_mostly_wall(&border, &openings);
    openings.retain(|opening| !opening.contains(&start));
    match openings[..] {
        [only] if is_walled => Some(middle(only)),
        _ => None,
    }
}

/// The gaps of a border that has exactly two, in reading order.
///
/// A gap is one open cell. Where corridors are wider than walls, two openings of one width count
/// too, by their middle cells, if the border is otherwise plainly a wall.
pub(crate) fn two_gaps(grid: &Grid) -> Option<[Cell; 2]> {
    if grid.is_fenced() {
        return None;
    }
    let border = border(grid);
    let openings = openings(grid, &border);
    let (one, other) = match (&openings.concat()[..], &openings[..]) {
        (&[one, other], _) => (one, other),
        (_, [one, other]) if one.len() == other.len() && is_mostly_wall(&border, &openings) => {
            (middle(one), middle(other))
        }
        _ => return None,
    };
    Some([one.min(other), one.max(other)])
}

/// The outermost cells, clockwise from the top left.
fn border(grid: &Grid) -> Vec<Cell> {
    let (bottom, right) = (grid.rows() - 1, grid.cols() - 1);
    let mut border: Vec<Cell> = (0..=right).map(|col| Cell::new(0, col)).collect();
    border.extend((1..=bottom).map(|row| Cell::new(row, right)));
    if bottom > 0 && right > 0 {
        border.extend((0..right).rev().map(|col| Cell::new(bottom, col)));
        border.extend((1..bottom).rev().map(|row| Cell::new(row, 0)));
    }
    border
}

/// The runs of open cells in the border.
fn openings<'a>(grid: &Grid, border: &'a [Cell]) -> Vec<&'a [Cell]> {
    border.split(|&cell| grid.is_wall(cell)).filter(|run| !run.is_empty()).collect()
}

fn is_mostly_wall(border: &[Cell], openings: &[&[Cell]]) -> bool {
    openings.iter().map(|opening| opening.len()).sum::<usize>() * 5 <= border.len()
}

fn middle(opening: &[Cell]) -> Cell {
    opening[opening.len() / 2]
}
