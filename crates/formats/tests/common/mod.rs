//! Seeded random puzzles with every optional part, for the property tests.
#![allow(dead_code, reason = "each test file uses a part")]

use mazewright_core::random::Random;
use mazewright_core::{Cell, Direction, Door, Grid, JumpMaze, Move, Place, Puzzle, Quest};
use mazewright_core::{Room, RoomId, RoomMap, Side, SlidingMaze};
use mazewright_formats::{ReadError, ReadOptions, Reading, read};
use proptest::test_runner::{Config, RngSeed};

pub fn config(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    }
}

/// Options written as on the command line, but with `=` and `;`: `kind=sliding;obstacles=2`.
pub fn options(settings: &str) -> ReadOptions {
    let mut options = ReadOptions::default();
    for (name, value) in settings.split(';').filter_map(|setting| setting.split_once('=')) {
        let field = match name {
            "kind" => &mut options.kind,
            "start" => &mut options.start,
            "exit" => &mut options.exit,
            "moves" => &mut options.moves,
            "obstacles" => &mut options.obstacles,
            "facing" => &mut options.facing,
            "finish" => &mut options.finish,
            "scenario" => &mut options.scenario,
            "wall" => &mut options.wall,
            "margins" => &mut options.margins,
            "legend" => &mut options.legend,
            "thin" | "blocks" | "guess" => {
                *match name {
                    "thin" => &mut options.thin,
                    "blocks" => &mut options.blocks,
                    _ => &mut options.guess,
                } = value == "yes";
                continue;
            }
            "collect" => {
                options.collect.get_or_insert_default().push(value.into());
                continue;
            }
            _ => panic!("no option {name}"),
        };
        *field = Some(value.into());
    }
    options
}

#[track_caller]
pub fn reading(input: impl AsRef<[u8]>, settings: &str) -> Reading {
    match read(input.as_ref(), &options(settings)) {
        Ok(reading) => reading,
        Err(error) => panic!("{error}\n{}", String::from_utf8_lossy(input.as_ref())),
    }
}

#[track_caller]
pub fn puzzle(input: impl AsRef<[u8]>, settings: &str) -> Puzzle {
    reading(input, settings).entries.remove(0).puzzle
}

#[track_caller]
pub fn refusal(input: impl AsRef<[u8]>, settings: &str) -> ReadError {
    read(input.as_ref(), &options(settings)).expect_err("the input should be refused")
}

/// The error's line and column, and whether its message has these words.
#[track_caller]
pub fn assert_refused(input: impl AsRef<[u8]>, words: &str, place: (u32, u32)) {
    let error = refusal(input, "");
    assert!(error.message.contains(words), "{error}");
    assert_eq!(error.location.as_ref().map(|it| (it.line, it.column)), Some(place), "{error}");
}

/// The flags of the choices that an input in doubt is refused with.
#[track_caller]
pub fn question(input: &str, settings: &str) -> Vec<String> {
    refusal(input, settings).choices.into_iter().map(|choice| choice.flag).collect()
}

#[track_caller]
pub fn assert_noted(input: impl AsRef<[u8]>, settings: &str, words: &str) {
    let notes = reading(input, settings).notes;
    assert!(notes.iter().any(|note| note.message.contains(words)), "{notes:#?}");
}

/// A grid puzzle in one line, such as `S.#/..E`.
#[track_caller]
pub fn sketch(input: impl AsRef<[u8]>, settings: &str) -> String {
    let puzzle = puzzle(input, settings);
    let grid = puzzle.grid().expect("a grid");
    let (start, exit) = match (puzzle.as_jump(), puzzle.as_sliding()) {
        (Some(maze), _) => (maze.start(), maze.exit()),
        (_, maze) => (maze.unwrap().start(), maze.map(SlidingMaze::exit)),
    };
    let symbol = |cell| match cell {
        _ if grid.is_wall(cell) => '#',
        _ if cell == start => 'S',
        _ if Some(cell) == exit => 'E',
        _ => '.',
    };
    let row = |row| (0..grid.cols()).map(|col| symbol(Cell::new(row, col))).collect::<String>();
    (0..grid.rows()).map(row).collect::<Vec<_>>().join("/")
}

pub fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

pub fn some_puzzle(seed: u64) -> Puzzle {
    let random = &mut Random::new(seed);
    let puzzle: Puzzle = match random.below(3) {
        0 => some_jump(random).into(),
        1 => some_sliding(random).into(),
        _ => some_map(random).into(),
    };
    if random.chance(0.5) { puzzle.with_title(some_name(random)) } else { puzzle }
}

fn some_name(random: &mut Random) -> String {
    let pieces =
        ["Hall", "é", " ", "\"", "\\", "\n", "\u{1b}[2J", "🔑", "<b>", "#v1/", "//", "“", "7", "n"];
    (0..random.below(4)).map(|_| pieces[random.index(pieces.len())]).collect()
}

fn some_cell(random: &mut Random, grid: &Grid) -> Cell {
    Cell::new(random.below(grid.rows()), random.below(grid.cols()))
}

pub fn some_grid(random: &mut Random) -> Grid {
    let widest = [3, 9, 140][random.index(3)];
    let mut grid = Grid::new(1 + random.below(8), 1 + random.below(widest)).unwrap();
    let (walls, locks) = (random.fraction(), [0.0, 0.2][random.index(2)]);
    for cell in grid.cells() {
        grid.set_wall(cell, random.chance(walls));
        grid.set_locked(cell, random.chance(locks));
    }
    grid
}

pub fn some_jump(random: &mut Random) -> JumpMaze {
    let mut grid = some_grid(random);
    let (start, exit) = (some_cell(random, &grid), some_cell(random, &grid));
    grid.set_wall(start, false);
    let mut moves = Move::WALK.to_vec();
    if random.chance(0.7) {
        let reach = [5, 200, u32::MAX][random.index(3)];
        moves.truncate(random.index(5));
        for _ in 0..random.below(12) {
            let mut offset = || random.below(reach).wrapping_sub(reach / 2) as i32;
            moves.push(Move::new(offset(), offset()));
        }
    }
    JumpMaze::new(grid, start, moves)
        .unwrap()
        .with_exit(random.chance(0.5).then_some(exit))
        .unwrap()
}

pub fn some_sliding(random: &mut Random) -> SlidingMaze {
    let grid = some_grid(random);
    let (start, exit) = (some_cell(random, &grid), some_cell(random, &grid));
    let mut maze = SlidingMaze::new(grid, 1 + random.below(3)).unwrap();
    if random.chance(0.5) {
        maze = maze.with_start(start).unwrap().with_facing(Side::ALL[random.index(4)]);
    }
    if random.chance(0.3) {
        maze = maze.with_exit(exit).unwrap().with_sweep(random.chance(0.5));
    }
    maze
}

fn some_map(random: &mut Random) -> RoomMap {
    let count = 1 + random.index(8);
    let mut rooms = Vec::new();
    for index in 0..count as i64 {
        let id = match random.below(3) {
            0 => RoomId::from(format!("{}:{index}", some_name(random))),
            1 => RoomId::from(-index - (1 << 60)),
            _ => RoomId::from(index),
        };
        let mut room = Room::new(id, some_name(random));
        for _ in 0..random.below(5) {
            let to = random.index(count);
            room.doors.push(match Direction::ALL.get(random.index(15)) {
                Some(&direction) => Door::new(direction, to),
                None => Door::named(&some_name(random), to),
            });
        }
        room.objects = (0..random.below(3)).map(|_| some_name(random)).collect();
        let x = [random.fraction() * 1e3, -2.5, 0.0][random.index(3)];
        room.place = random.chance(0.5).then_some(Place { x, y: index as f64 });
        rooms.push(room);
    }
    let mut quest = Quest::default();
    quest.start = random.index(count);
    quest.finish = random.chance(0.5).then(|| random.index(count));
    quest.collect =
        random.chance(0.5).then(|| (0..random.below(3)).map(|_| some_name(random)).collect());
    RoomMap::new(rooms, quest).unwrap()
}
