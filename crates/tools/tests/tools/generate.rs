use std::collections::BTreeSet;

use mazewright_core::{Cell, Grid, JumpMaze, Kind, Move, Puzzle};
use mazewright_tools::ToolError;
use mazewright_tools::{Aim, GenerateOptions, Generator};
use proptest::prelude::*;

use crate::harden::figures;
use crate::puzzles::{config, finish, steps};

fn square(kind: Kind, side: u32, aim: Aim) -> GenerateOptions {
    GenerateOptions { kind, rows: side, cols: side, aim, ..GenerateOptions::default() }
}

fn generate(options: GenerateOptions, effort: u32) -> Puzzle {
    let mut generator = Generator::new(options).unwrap();
    generator.step(effort);
    generator.best().unwrap().clone()
}

fn any_options() -> impl Strategy<Value = GenerateOptions> {
    let offsets = prop::collection::vec([-3..=3, -3..=3].prop_map(Move::from), 0..7);
    let moves = prop_oneof![Just(Move::WALK.to_vec()), Just(Move::KNIGHT.to_vec()), offsets];
    let aim = prop::sample::select(&[Aim::Maze, Aim::Longest, Aim::Tricky][..]);
    let end = || prop::option::weighted(0.3, [0..99_u32, 0..99]);
    let rules =
        (prop::sample::select(&[Kind::Jump, Kind::Sliding][..]), moves, 1..=3_u32, any::<bool>());
    (rules, (1..14_u32, 1..14_u32), aim, any::<u64>(), [end(), end()]).prop_map(
        |((kind, moves, obstacles, sweep), (rows, cols), aim, seed, ends)| {
            let [start, exit] =
                ends.map(|end| end.map(|[row, col]| Cell::new(row % rows, col % cols)));
            GenerateOptions {
                kind,
                rows,
                cols,
                aim,
                seed,
                moves,
                obstacles,
                sweep,
                start,
                exit,
                ..GenerateOptions::default()
            }
        },
    )
}

proptest! {
    #![proptest_config(config(800))]

    #[test]
    fn a_grid_is_solvable_from_the_first_slice_and_as_it_was_asked_for(options in any_options()) {
        let mut generator = Generator::new(options.clone()).unwrap();
        generator.step(1);
        let Some(puzzle) = generator.best() else {
            let grid = Grid::new(options.rows, options.cols).unwrap();
            let open = JumpMaze::new(grid, options.start.unwrap(), options.moves).unwrap();
            prop_assert_eq!(steps(&open.with_exit(options.exit).unwrap().into()), None);
            let refused = matches!(generator.failure(), Some(ToolError::ExitOutOfReach { .. }));
            prop_assert!(refused);
            return Ok(());
        };
        prop_assert_eq!(generator.figures(), Some(figures(puzzle)));
        let grid = puzzle.grid().unwrap();
        prop_assert_eq!((puzzle.kind(), grid.rows(), grid.cols()), (options.kind, options.rows, options.cols));
        let (start, exit) = match puzzle.as_sliding() {
            Some(maze) => (maze.start(), maze.exit()),
            None => puzzle.as_jump().map(|maze| (maze.start(), maze.exit().unwrap())).unwrap(),
        };
        prop_assert_eq!((start, exit), (options.start.unwrap_or(start), options.exit.unwrap_or(exit)));
    }
}

#[test]
fn a_classic_maze_is_a_tree_of_passages() {
    for (moves, side) in
        [(&Move::WALK[..], 15), (&Move::WALK, 16), (&Move::KING, 15), (&Move::KNIGHT, 12)]
    {
        let options =
            GenerateOptions { moves: moves.to_vec(), ..square(Kind::Jump, side, Aim::Maze) };
        let puzzle = generate(options, 100);
        let grid = puzzle.grid().unwrap();
        let open = || grid.cells().filter(|&cell| grid.is_open(cell));
        let landings =
            open().flat_map(|cell| moves.iter().filter_map(move |&by| grid.offset(cell, by)));
        assert_eq!(landings.filter(|&cell| grid.is_open(cell)).count(), 2 * (open().count() - 1));
        assert_eq!(puzzle.solve().as_jump().unwrap().unreachable(), 0);
        assert!(grid.open_count() > grid.area() / 4, "{grid:?}");
    }
}

#[test]
fn a_tricky_puzzle_has_one_long_solution_with_many_decisions() {
    let knight =
        GenerateOptions { moves: Move::KNIGHT.into(), ..square(Kind::Jump, 12, Aim::Tricky) };
    let sliding =
        |obstacles| GenerateOptions { obstacles, ..square(Kind::Sliding, 12, Aim::Tricky) };
    for options in [knight, sliding(1), sliding(2), sliding(3)] {
        let found = figures(&generate(options, 300));
        assert!(found.unique && found.steps >= 36 && found.decisions >= 18, "{found:?}");
    }
}

#[test]
fn a_house_has_loops_and_distinct_names() {
    let options = GenerateOptions { objects: Some(300), ..square(Kind::Rooms, 25, Aim::Maze) };
    let mut generator = Generator::new(options).unwrap();
    finish(|effort| generator.step(effort));
    let map = generator.best().unwrap().as_rooms().unwrap();
    let names: BTreeSet<&str> = map.rooms().iter().map(|room| room.name.as_str()).collect();
    assert_eq!((names.len(), map.wanted().len()), (625, 300));
    assert!(map.rooms().iter().map(|room| room.doors.len()).sum::<usize>() > 2 * 624);
    for side in 1..6 {
        assert!(steps(&generate(square(Kind::Rooms, side, Aim::Maze), 1)).is_some());
    }
}

#[test]
fn what_cannot_be_made_is_refused_at_once() {
    let refusal = |options| Generator::new(options).err().unwrap().to_string();
    assert!(refusal(square(Kind::Jump, 5000, Aim::Maze)).contains("4,096"));
    assert!(refusal(square(Kind::Rooms, 400, Aim::Maze)).contains("100,000"));
    assert!(refusal(square(Kind::Rooms, 4, Aim::Tricky)).contains("only aim"));
    let moves = vec![Move::new(4000, 4000)];
    assert!(
        refusal(GenerateOptions { moves, ..square(Kind::Jump, 4096, Aim::Maze) })
            .contains("memory")
    );
}

#[test]
fn a_classic_sliding_maze_leaves_the_obstacles_room_to_reach_every_corner() {
    for (obstacles, side) in
        (1..=3).flat_map(|obstacles| (5..14).map(move |side| (obstacles, side)))
    {
        let options = GenerateOptions { obstacles, ..square(Kind::Sliding, side, Aim::Maze) };
        let maze = generate(options, 1).as_sliding().unwrap().clone();
        assert!(!maze.grid().walls().is_empty());
        for corner in [[0, 0], [side - 1, side - 1]] {
            assert!(
                steps(&maze.clone().with_exit(corner.into()).unwrap().into()).is_some(),
                "{maze:?}"
            );
        }
    }
}

#[test]
fn a_maze_without_an_exit_has_every_open_cell_in_reach() {
    for (moves, aim) in
        [(&Move::WALK[..], Aim::Maze), (&Move::KNIGHT, Aim::Maze), (&Move::KING, Aim::Tricky)]
    {
        let options = GenerateOptions {
            moves: moves.to_vec(),
            worst_exit: true,
            ..square(Kind::Jump, 10, aim)
        };
        let puzzle = generate(options, 20);
        assert_eq!(puzzle.as_jump().unwrap().exit(), None);
        assert!(steps(&puzzle) > Some(5), "{puzzle:?}");
    }
}

#[test]
fn a_seed_gives_one_puzzle_however_the_work_is_sliced_and_the_walk_is_listed() {
    let made = |slice, moves: Vec<Move>| {
        let options = GenerateOptions { moves, seed: 7, ..square(Kind::Jump, 14, Aim::Tricky) };
        let mut generator = Generator::new(options).unwrap().with_effort(23);
        while !generator.step(slice).done {}
        assert_eq!(generator.effort_spent(), 23);
        generator.best().unwrap().clone()
    };
    let sorted = mazewright_core::moves::preset("walk").unwrap();
    assert_eq!(made(5, sorted), made(1000, Move::WALK.into()));
}
