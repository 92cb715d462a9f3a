//! Shapes of walls and pins, and what they do to things and fences. Whatever can cover a whole grid works a word at a time.

use std::ops::Range;

use mazewright_core::{Cell, Grid, Move, Side, Thing};
use mazewright_formats::copy_things;

/// The cells of a straight line, without gaps: each shares a side with the one before, so a wall
/// drawn along it holds against diagonal steps too. The ends may lie outside the grid.
pub fn line(from: (i64, i64), to: (i64, i64)) -> impl Iterator<Item = Cell> {
    let (rows, cols) = ((to.0 - from.0).abs(), (to.1 - from.1).abs());
    let (down, right) = ((to.0 - from.0).signum(), (to.1 - from.1).signum());
    std::iter::successors(Some((0, 0)), move |&(row, col)| {
        let row_is_behind = (2 * row + 1) * cols < (2 * col + 1) * rows;
        (row < rows || col < cols).then_some(if row_is_behind {
            (row + 1, col)
        } else {
            (row, col + 1)
        })
    })
    .filter_map(move |(row, col)| {
        let (row, col) = (from.0 + row * down, from.1 + col * right);
        Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?))
    })
}

pub fn rectangle(grid: &mut Grid, a: Cell, b: Cell, wall: bool) {
    for row in a.row.min(b.row)..=a.row.max(b.row) {
        set_span(grid, row, a.col.min(b.col)..a.col.max(b.col) + 1, wall);
    }
}

/// Flips the cell and all like it that are joined to it by their sides, up to any fence.
pub fn fill(grid: &mut Grid, from: Cell) {
    if grid.is_fenced() {
        return fill_between_fences(grid, from);
    }
    let was_wall = grid.is_wall(from);
    let mut seeds = vec![from];
    while let Some(seed) = seeds.pop() {
        if grid.is_wall(seed) != was_wall {
            continue;
        }
        let span = run_start(grid, seed)..next_col(grid, seed, !was_wall, grid.cols());
        set_span(grid, seed.row, span.clone(), !was_wall);
        for row in [seed.row.wrapping_sub(1), seed.row + 1].into_iter().filter(|&r| r < grid.rows())
        {
            let mut col = next_col(grid, Cell::new(row, span.start), was_wall, span.end);
            while col < span.end {
                seeds.push(Cell::new(row, col));
                let past = next_col(grid, Cell::new(row, col), !was_wall, span.end);
                col = next_col(grid, Cell::new(row, past), was_wall, span.end);
            }
        }
    }
}

fn fill_between_fences(grid: &mut Grid, from: Cell) {
    let (was_wall, mut waiting) = (grid.is_wall(from), vec![from]);
    grid.set_wall(from, !was_wall);
    while let Some(cell) = waiting.pop() {
        for side in Side::ALL {
            let next = grid.offset(cell, side.step()).filter(|_| !grid.has_fence(cell, side));
            if let Some(next) = next.filter(|&next| grid.is_wall(next) == was_wall) {
                grid.set_wall(next, !was_wall);
                waiting.push(next);
            }
        }
    }
}

/// Changes the walls, but leaves each thing where it is.
pub fn around_things(grid: &mut Grid, change: impl FnOnce(&mut Grid)) {
    let before = (grid.thing_count() > 0).then(|| grid.clone());
    change(grid);
    for (cell, thing) in before.iter().flat_map(Grid::things) {
        if grid.thing(cell).is_none() {
            grid.set_thing(cell, Some(thing));
        }
    }
}

pub fn remove_things(grid: &mut Grid, goes: impl Fn(&Thing) -> bool) {
    let before = grid.clone();
    before.things().filter(|(_, thing)| goes(thing)).for_each(|(cell, _)| grid.remove_thing(cell));
}

/// Removes the walls, the fences and the things.
pub fn clear(grid: &mut Grid) {
    change_all(grid, |_| 0);
    change_fences(grid, |_| 0);
    remove_things(grid, |_| true);
}

pub fn change_fences(grid: &mut Grid, change: fn(u64) -> u64) {
    let rows = if grid.is_fenced() { grid.rows() } else { 0 };
    for (row, below) in (0..rows).flat_map(|row| [(row, false), (row, true)]) {
        grid.edit_fence_row(below, row, |words| words.iter_mut().for_each(|it| *it = change(*it)));
    }
}

pub fn change_all(grid: &mut Grid, change: fn(u64) -> u64) {
    for row in 0..grid.rows() {
        grid.edit_wall_row(row, |words| words.iter_mut().for_each(|word| *word = change(*word)));
    }
}

/// Copies everything into an empty grid. What falls outside is lost.
pub fn copy_shifted(from: &Grid, to: &mut Grid, shift: Move) {
    let copy = |source: &[u64], target: &mut [u64]| {
        let word = |index: i64| usize::try_from(index).ok().and_then(|i| source.get(i)).copied();
        for (index, target) in target.iter_mut().enumerate() {
            let first = index as i64 * 64 - i64::from(shift.cols);
            let [low, high] = [0, 1].map(|next| word((first >> 6) + next).unwrap_or(0));
            *target = ((u128::from(high) << 64 | u128::from(low)) >> (first & 63)) as u64;
        }
    };
    for row in 0..from.rows() {
        if let Some(target) = row.checked_add_signed(shift.rows).filter(|&row| row < to.rows()) {
            to.edit_wall_row(target, |words| copy(from.walls().row_words(row), words));
            to.edit_pinned_row(target, |words| copy(from.pinned().row_words(row), words));
            for (fences, below) in from.fences().into_iter().flatten().zip([false, true]) {
                to.edit_fence_row(below, target, |words| copy(fences.row_words(row), words));
            }
        }
    }
    to.set_fenced(from.is_fenced());
    copy_things(from, to, |cell| {
        let row = cell.row.checked_add_signed(shift.rows)?;
        Some(Cell::new(row, cell.col.checked_add_signed(shift.cols)?))
    });
}

fn set_span(grid: &mut Grid, row: u32, cols: Range<u32>, wall: bool) {
    grid.edit_wall_row(row, |words| {
        for index in cols.start / 64..cols.end.div_ceil(64) {
            let from_start = u64::MAX << cols.start.saturating_sub(index * 64);
            let mask = from_start & u64::MAX >> (index * 64 + 64).saturating_sub(cols.end);
            let word = &mut words[index as usize];
            *word = if wall { *word | mask } else { *word & !mask };
        }
    });
}

/// The word of a row with a 1 for each wall, or for each open cell.
fn matching(grid: &Grid, row: u32, col: u32, wall: bool) -> u64 {
    let word = grid.walls().row_words(row)[col as usize / 64];
    if wall { word } else { !word }
}

/// The first column from this cell on that is a wall (or is open), but at most `limit`.
fn next_col(grid: &Grid, Cell { row, mut col }: Cell, wall: bool, limit: u32) -> u32 {
    while col < limit {
        match matching(grid, row, col, wall) >> (col % 64) {
            0 => col = col / 64 * 64 + 64,
            found => return (col + found.trailing_zeros()).min(limit),
        }
    }
    limit
}

/// The first column of the run of like cells that this one is in.
fn run_start(grid: &Grid, cell: Cell) -> u32 {
    let (unlike, mut col) = (!grid.is_wall(cell), cell.col);
    loop {
        match matching(grid, cell.row, col, unlike) << (63 - col % 64) {
            0 if col < 64 => return 0,
            0 => col = col / 64 * 64 - 1,
            found => return col + 1 - found.leading_zeros(),
        }
    }
}
