//! A small edit as the solver hears of it: the walls and fences that were flipped. A large maze
//! takes far longer to send whole than its distances take to mend.

use mazewright_core::rules::EdgeId;
use mazewright_core::{Barrier, Puzzle, PuzzleError};

/// With more than these, a maze is sent whole.
const MOST_FLIPS: usize = 10_000;

/// `None` unless the two are grids that differ in nothing but a few barriers.
pub fn flips_between(before: &Puzzle, after: &Puzzle) -> Option<Vec<u32>> {
    let (old, new) = (before.grid()?, after.grid()?);
    let number = |barrier| match barrier {
        Barrier::Wall(site) => 2 * site as u32,
        Barrier::Fence(EdgeId(edge)) => 2 * edge + 1,
    };
    let flips: Vec<_> = old.flips_to(new)?.take(MOST_FLIPS + 1).map(number).collect();
    let undone = after.edited(|maze| maze.grid.take_barriers_of(old)).ok()?;
    (flips.len() <= MOST_FLIPS && undone == *before).then_some(flips)
}

pub fn flipped(puzzle: &Puzzle, flips: &[u32]) -> Result<Puzzle, PuzzleError> {
    let barrier = |number: u32| match number % 2 {
        0 => Barrier::Wall(number as usize / 2),
        _ => Barrier::Fence(EdgeId(number / 2)),
    };
    puzzle.changed(|maze| flips.iter().for_each(|&number| maze.flip(barrier(number))))
}
