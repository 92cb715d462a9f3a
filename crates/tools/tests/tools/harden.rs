use mazewright_core::{Cell, Grid, JumpMaze, Move, Puzzle, Side, SlidingMaze};
use mazewright_tools::ToolError;
use mazewright_tools::{Aim, Figures, HardenOptions, Hardener};
use proptest::prelude::*;

use crate::explain::difficulty;
use crate::puzzles::{config, flipped, grid_puzzles, jump, steps};

pub fn figures(puzzle: &Puzzle) -> Figures {
    let found = difficulty(puzzle);
    Figures {
        steps: found.steps,
        decisions: found.decisions,
        unique: found.shortest_solutions == 1,
        counted: true,
    }
}

fn ends(puzzle: &Puzzle) -> (Cell, Option<Cell>, Side) {
    match puzzle.as_sliding() {
        Some(maze) => (maze.start(), Some(maze.exit()), maze.facing()),
        None => puzzle.as_jump().map(|maze| (maze.start(), maze.exit(), Side::Up)).unwrap(),
    }
}

fn empty(side: u32, moves: &[Move]) -> Puzzle {
    JumpMaze::new(Grid::new(side, side).unwrap(), Cell::new(0, 0), moves.to_vec()).unwrap().into()
}

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn the_result_is_never_easier_and_keeps_its_locks_ends_and_rules(
        puzzle in grid_puzzles(8), tricky: bool, free_ends: bool, seed: u64,
    ) {
        let aim = if tricky { Aim::Tricky } else { Aim::Longest };
        let mut hardener = Hardener::new(&puzzle, HardenOptions { aim, free_ends, seed }).unwrap();
        for _ in 0..4 {
            hardener.step(1);
            let best = hardener.best();
            if hardener.failure().is_some() {
                prop_assert_eq!((steps(&puzzle), best), (None, &puzzle));
                break;
            }
            prop_assert!(steps(best) >= steps(&puzzle).or(Some(0)));
            prop_assert_eq!(hardener.figures(), Some(figures(best)));
            if tricky && steps(&puzzle).is_some() && figures(&puzzle).unique {
                prop_assert!(figures(best).unique && figures(best).decisions >= figures(&puzzle).decisions);
            }
            let (before, after) = (puzzle.grid().unwrap(), best.grid().unwrap());
            let changed: Vec<Cell> = before.cells().filter(|&at| before.is_wall(at) != after.is_wall(at)).collect();
            prop_assert!(changed.iter().all(|&cell| !before.is_locked(cell)));
            prop_assert_eq!(ends(best).1.is_some(), ends(&puzzle).1.is_some());
            if !free_ends {
                prop_assert_eq!(best.clone(), flipped(&puzzle, &changed).unwrap());
            }
        }
    }
}

#[test]
fn it_finds_the_longest_walks_that_are_known() {
    for (side, longest) in [(6, 23), (8, 41), (10, 63), (12, 91)] {
        let options = HardenOptions { free_ends: true, ..HardenOptions::default() };
        let mut hardener = Hardener::new(&empty(side, &Move::WALK), options).unwrap();
        hardener.step(150);
        assert_eq!(steps(hardener.best()), Some(longest));
    }
}

#[test]
fn the_seed_and_the_total_effort_decide_the_result() {
    let harden = |seed, slices: &[u32]| {
        let options = HardenOptions { aim: Aim::Tricky, free_ends: true, seed };
        let mut hardener = Hardener::new(&empty(14, &Move::KNIGHT), options).unwrap();
        for &effort in slices {
            hardener.step(effort);
        }
        hardener.best().clone()
    };
    assert_eq!(harden(1, &[20]), harden(1, &[1, 7, 12]));
    assert_ne!(harden(1, &[20]), harden(2, &[20]));
}

#[test]
fn a_puzzle_that_no_walls_can_save_is_refused() {
    let puzzle = jump(&["...", "..."], [1, 0], &Move::WALK[1..], Some([0, 2]));
    let mut hardener = Hardener::new(&puzzle, HardenOptions::default()).unwrap();
    assert!(hardener.step(1).done);
    assert_eq!(hardener.failure(), Some(&ToolError::Unsolvable));
}

/// Long routes are reworked a stretch at a time, which small boards never come to.
#[test]
fn a_large_sliding_maze_becomes_long_and_unique_around_its_locks() {
    let mut grid = Grid::new(24, 24).unwrap();
    for (cell, wall) in [([5, 5], true), ([12, 12], false), ([12, 13], false), ([17, 3], true)] {
        grid.set_wall(cell.into(), wall);
        grid.set_locked(cell.into(), true);
    }
    let puzzle = SlidingMaze::new(grid.clone(), 2).unwrap().into();
    let options = HardenOptions { aim: Aim::Tricky, ..HardenOptions::default() };
    let mut hardener = Hardener::new(&puzzle, options).unwrap();
    hardener.step(200);
    let (found, after) = (figures(hardener.best()), hardener.best().grid().unwrap());
    assert!(found.unique && found.steps > 3 * 46, "{found:?}");
    assert!(grid.pinned().iter().all(|cell| after.is_wall(cell) == grid.is_wall(cell)));
}

#[test]
fn a_refusal_blames_the_pins_when_they_are_the_cause() {
    let puzzle = jump(&[".#."], [0, 0], &Move::WALK, Some([0, 2]));
    let puzzle = puzzle.edited(|maze| maze.grid.set_locked(Cell::new(0, 1), true)).unwrap();
    let mut hardener = Hardener::new(&puzzle, HardenOptions::default()).unwrap();
    assert!(hardener.step(1).done);
    assert_eq!(hardener.failure(), Some(&ToolError::PinnedIn));
}
