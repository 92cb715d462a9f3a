//! What a solve costs after one wall or fence has been flipped.

use mazewright_core::random::Random;
use mazewright_core::{Puzzle, Side, Solver};

use crate::cases::{HEADLINES, Maker};
use crate::contest::{Host, started_elsewhere};
use crate::things::STATELESS;

const FLIPS: usize = 41;

/// A name, how many times faster than a full solve the median edit must be, and a maker.
pub const EDITED: [(&str, f64, Maker); 4] = [
    (HEADLINES[1].0, 10.0, HEADLINES[1].2),
    (HEADLINES[3].0, 10.0, HEADLINES[3].2),
    (HEADLINES[2].0, 3.0, HEADLINES[2].2),
    (STATELESS[0].0, 3.0, STATELESS[0].1),
];

/// For each of some random flips, the milliseconds of solving again, and of solving afresh. They come
/// in order of the one over the other. Each flip is taken back, so that the maze keeps its character.
pub fn flip_times(host: &dyn Host, puzzle: &Puzzle) -> Result<Vec<[f64; 2]>, String> {
    let (mut random, mut times) = (Random::new(2), Vec::new());
    let [mut editing, mut afresh] = [puzzle; 2].map(Solver::new);
    let other = started_elsewhere(puzzle);
    let time = |solver: &mut Solver, puzzle: &Puzzle| {
        let began = host.now();
        solver.restart(puzzle);
        while !solver.step(1000).done {}
        host.now() - began
    };
    while times.len() < FLIPS {
        let flipped = puzzle.edited(|maze| {
            let grid = &mut maze.grid;
            let cell = grid.cell_at(random.index(grid.area() as usize));
            if grid.is_fenced() {
                grid.set_fence(cell, Side::Down, !grid.has_fence(cell, Side::Down));
            } else {
                grid.set_wall(cell, !grid.is_wall(cell));
            }
        });
        let Ok(flipped) = flipped else { continue };
        time(&mut editing, puzzle);
        afresh.restart(&other);
        afresh.step(1);
        times.push([time(&mut editing, &flipped), time(&mut afresh, &flipped)]);
        let summary =
            |it: &Solver| it.solution()?.reach().map(|it| (it.reached(), it.greatest_distance()));
        if summary(&editing) != summary(&afresh) {
            return Err("the mended distances differ from a flood's".into());
        }
    }
    times.sort_by(|a, b| (a[0] / a[1]).total_cmp(&(b[0] / b[1])));
    Ok(times)
}
