//! What the public API cannot force: pauses after every scrap of work, and changes of gear at any
//! width. The benchmark crate has the broader checks, which also run as WebAssembly.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{Budget, Flood, Plan};
use crate::graph::UNREACHED;
use crate::random::Random;
use crate::rules::Rules;
use crate::{Grid, GridPuzzle, JumpMaze, Move, SlidingMaze};

fn grids(most_walls: u32) -> impl Strategy<Value = Grid> {
    (45..85u32, 45..85u32, 0..most_walls, any::<u64>()).prop_map(|(rows, cols, percent, seed)| {
        let (mut grid, mut random) = (Grid::new(rows, cols).unwrap(), Random::new(seed));
        for cell in grid.cells() {
            grid.set_wall(cell, random.below(100) < percent);
        }
        grid
    })
}

fn moves() -> impl Strategy<Value = Vec<Move>> {
    let within = |reach: i32| {
        let offset =
            (-reach..=reach, -reach..=reach).prop_map(|(rows, cols)| Move::new(rows, cols));
        prop::collection::vec(offset, 2..24)
    };
    prop_oneof![Just(Move::WALK.to_vec()), within(3), within(16), within(60)]
}

fn assert_equals_plain_search(maze: &GridPuzzle, seed: u64) {
    let rules: &dyn Rules = maze;
    let (mut flood, mut random) = (Flood::default(), Random::new(seed));
    flood.restart(&maze.grid, Plan::new(maze, maze.start_position()));
    if flood.field.layout.has_blocks() {
        flood.to_scout = random.below(4) * random.below(1500);
    }
    let tuned = loop {
        flood.wide = if random.chance(0.6) { 1 } else { usize::MAX };
        let budget = &mut Budget(1 << random.below(12));
        if let Some(distances) = flood.advance(&maze.grid, budget) {
            break distances;
        }
    };
    let expected = rules.plain_distances();
    for (index, &distance) in expected.iter().enumerate() {
        let position = rules.position_of(index as u32);
        assert_eq!(
            tuned.get(position.cell(), position.facing()).unwrap_or(UNREACHED),
            distance,
            "{position:?}"
        );
    }
    let reached = expected.iter().copied().filter(|&distance| distance != UNREACHED);
    assert_eq!(tuned.reached as usize, reached.clone().count());
    assert_eq!(tuned.greatest, reached.max().unwrap_or(0));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(300)
    })]

    #[test]
    fn pauses_and_gears_change_no_jump(mut grid in grids(45), moves in moves(), seed: u64) {
        let start = grid.cell_at(seed as u32 as usize % grid.area() as usize);
        grid.set_wall(start, false);
        let maze = JumpMaze::new(grid, start, moves).unwrap();
        assert_equals_plain_search(&maze.0, seed);
    }

    #[test]
    fn pauses_and_gears_change_no_slide(grid in grids(12), obstacles in 1..=3u32, seed: u64) {
        let maze = SlidingMaze::new(grid, obstacles).unwrap();
        assert_equals_plain_search(&maze.0, seed);
    }
}
