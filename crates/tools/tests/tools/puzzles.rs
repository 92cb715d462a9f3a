//! Small random puzzles, and their answers by the plain search.

use mazewright_core::graph::UNREACHED;
use mazewright_core::random::Random;
use mazewright_core::rules::Rules;
use mazewright_core::{
    Cell, Grid, GridPuzzle, JumpMaze, Move, Progress, Puzzle, Side, SlidingMaze,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub fn config(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

/// Jump and sliding mazes of up to `side` x `side` cells, some with locked cells.
pub fn grid_puzzles(side: u32) -> impl Strategy<Value = Puzzle> {
    any::<u64>().prop_map(move |seed| {
        let mut random = Random::new(seed);
        let sliding = random.chance(0.4);
        let mut grid = Grid::new(1 + random.below(side), 1 + random.below(side)).unwrap();
        let walls = random.fraction() * if sliding { 0.3 } else { 0.6 };
        let locks = if random.chance(0.3) { 0.2 } else { 0.0 };
        for cell in grid.cells() {
            grid.set_wall(cell, random.chance(walls));
            grid.set_locked(cell, random.chance(locks));
        }
        let [start, exit] = [(); 2].map(|()| grid.cell_at(random.index(grid.area() as usize)));
        if sliding {
            let maze = SlidingMaze::new(grid, 1 + random.below(3)).unwrap();
            let maze = maze.with_start(start).unwrap().with_exit(exit).unwrap();
            return maze
                .with_facing(Side::ALL[random.index(4)])
                .with_sweep(random.chance(0.8))
                .into();
        }
        grid.set_wall(start, false);
        let mut moves =
            [&Move::WALK[..], &Move::WALK, &Move::KNIGHT, &[]][random.index(4)].to_vec();
        for _ in 0..random.below(if moves.is_empty() { 8 } else { 2 }) {
            moves.push(Move::new(random.below(5) as i32 - 2, random.below(5) as i32 - 2));
        }
        let maze = JumpMaze::new(grid, start, moves).unwrap();
        maze.with_exit(random.chance(0.5).then_some(exit)).unwrap().into()
    })
}

pub fn jump(rows: &[&str], start: [u32; 2], moves: &[Move], exit: Option<[u32; 2]>) -> Puzzle {
    let maze = JumpMaze::new(Grid::from_rows(rows).unwrap(), start.into(), moves.to_vec());
    maze.unwrap().with_exit(exit.map(Cell::from)).unwrap().into()
}

pub fn sliding(rows: &[&str], obstacles: u32) -> Puzzle {
    SlidingMaze::new(Grid::from_rows(rows).unwrap(), obstacles).unwrap().into()
}

/// The puzzle with these cells flipped; `None` if that walls up a jumper's start.
pub fn flipped(puzzle: &Puzzle, cells: &[Cell]) -> Option<Puzzle> {
    let flip = |grid: &mut Grid| cells.iter().for_each(|&at| grid.set_wall(at, !grid.is_wall(at)));
    puzzle.edited(|maze| flip(&mut maze.grid)).ok()
}

pub fn steps(puzzle: &Puzzle) -> Option<u32> {
    match puzzle.as_grid() {
        Some(maze) => plain_answer(maze).map(|(steps, _)| steps),
        None => puzzle.solve().steps(),
    }
}

/// The steps, and the exit, chosen or worst.
pub fn plain_answer(maze: &GridPuzzle) -> Option<(u32, Cell)> {
    let rules: &dyn Rules = maze;
    let distances = rules.plain_distances();
    let all = (0..distances.len())
        .map(|index| (distances[index], rules.position_of(index as u32).cell()));
    let end = match maze.exit {
        Some(exit) => all.filter(|&(_, cell)| cell == exit).min(),
        None => all.filter(|&(_, cell)| maze.grid.is_open(cell)).rev().max_by_key(|end| end.0),
    };
    end.filter(|&(steps, _)| steps != UNREACHED)
}

pub fn finish(mut step: impl FnMut(u32) -> Progress) {
    while !step(1).done {}
}
