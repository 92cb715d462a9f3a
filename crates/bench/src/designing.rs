//! The work of the design tools that is timed, and the peer of the generator.

use std::hint::black_box;

use mazewright_core::{Barrier, Kind, Puzzle, Tiling};
use mazewright_tools::{
    Explainer, Extra, GenerateOptions, Generator, Repairer, SetGenerator, SetOptions,
};
use rand::SeedableRng;
use rand::rngs::SmallRng;

fn square(side: u32, seed: u64) -> GenerateOptions {
    GenerateOptions { rows: side, cols: side, seed, ..GenerateOptions::default() }
}

/// A cell maze, about so many cells high and wide.
pub fn cell_maze(tiling: Tiling, side: u32, seed: u64) -> Puzzle {
    generated(GenerateOptions { kind: Kind::Cells, tiling, ..square(side, seed) })
}

/// A square fenced maze of about so many cells.
pub fn fenced_maze(cells: usize, seed: u64) -> Puzzle {
    generated(GenerateOptions { thin: true, ..square(cells.isqrt() as u32, seed) })
}

/// The same of blocks, its walls counted.
pub fn block_maze(cells: usize, seed: u64) -> Puzzle {
    generated(square(cells.isqrt() as u32, seed))
}

fn generated(options: GenerateOptions) -> Puzzle {
    let mut generator = Generator::new(options).expect("valid options");
    while !generator.step(1000).done {}
    generator.best().expect("a maze").clone()
}

/// It draws a wall as a block, so a maze of so many rooms a side takes twice as many blocks.
pub fn irrgarten(side: usize) {
    let blank = irrgarten::Maze::new(2 * side + 1, 2 * side + 1).expect("an odd size");
    black_box(blank.generate(&mut SmallRng::seed_from_u64(1)));
}

/// Sets of 20 x 20, from easy to hard. One seed may need three times the candidates of another.
pub fn sets_of_thirty(seeds: u32, thin: bool, with: &[Extra]) {
    for seed in 0..seeds.into() {
        let each = GenerateOptions { thin, with: with.into(), ..square(20, seed) };
        let options =
            SetOptions { each, count: 30, last_size: (20, 20), level: None, mix: Vec::new() };
        let mut generator = SetGenerator::new(options).expect("valid options");
        while !generator.step(1000).done {}
        assert_eq!(generator.puzzles().map(<[_]>::len).ok(), Some(30), "the set was not made");
    }
}

/// A perfect maze with a barrier across the middle of its route.
pub fn cut_in_two(puzzle: &Puzzle) -> Puzzle {
    let route = puzzle.solve().positions();
    let [from, to] = [0, 1].map(|it| route[route.len() / 2 + it].site());
    let cut = puzzle.changed(|maze| {
        let fence = maze.edge_between(from, to).filter(|_| maze.is_fenced());
        maze.set_barrier(fence.map_or(Barrier::Wall(to), Barrier::Fence), true);
    });
    cut.expect("room for a barrier")
}

pub fn repair(puzzle: &Puzzle) {
    let mut repairer = Repairer::new(puzzle).expect("a maze to repair");
    while !repairer.step(1000).done {}
    assert!(repairer.repair().is_some(), "the maze was not repaired");
}

pub fn explain(puzzle: &Puzzle) {
    let mut explainer = Explainer::new(puzzle).expect("a maze to explain");
    while !explainer.step(1000).done {}
    assert!(explainer.explanation().is_some(), "the maze was not explained");
}
