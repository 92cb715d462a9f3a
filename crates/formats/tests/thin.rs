//! Line drawings as cells with fences.

mod common;

use common::{config, fixture, puzzle, refusal, sketch};
use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, JumpMaze, Move, Puzzle, Side};
use mazewright_formats::{Format, link, write};
use proptest::proptest;

/// Its way in is at the top, and its way out at the bottom. A fence beside the first cell and one
/// below it keep it from passing for a maze of larger cells.
fn some_maze(random: &mut Random) -> JumpMaze {
    let mut grid = Grid::new(2 + random.below(6), 2 + random.below(70)).unwrap();
    for cell in grid.cells() {
        for side in [Side::Right, Side::Down] {
            grid.set_fence(cell, side, cell == Cell::new(0, 0) || random.chance(0.5));
        }
    }
    let start = Cell::new(0, 1 + random.below(grid.cols() - 1));
    let exit = Cell::new(grid.rows() - 1, random.below(grid.cols()));
    JumpMaze::new(grid, start, Move::WALK).unwrap().with_exit(Some(exit)).unwrap()
}

/// Whether there is a line above the cell, which may lie just outside, and one on its left.
fn lines(maze: &JumpMaze, row: u32, col: u32) -> (bool, bool) {
    let (grid, cell) = (maze.grid(), Cell::new(row, col));
    let is_bottom = row == grid.rows() && maze.exit().unwrap().col != col;
    let above = row == 0 && cell != maze.start() || is_bottom || grid.has_fence(cell, Side::Up);
    let left = col == 0 || col == grid.cols() || grid.has_fence(cell, Side::Left);
    (above && col < grid.cols(), left && row < grid.rows())
}

fn fill(is_drawn: bool, stroke: &str, width: usize) -> String {
    if is_drawn { stroke } else { " " }.repeat(width)
}

fn with_posts(maze: &JumpMaze, is_boxed: bool, width: usize, height: usize) -> String {
    let post = |row: u32, col: u32| {
        let (right, down) = lines(maze, row, col);
        let up = row > 0 && lines(maze, row - 1, col).1;
        let left = col > 0 && lines(maze, row, col - 1).0;
        let arms = [left, down, right, up].iter().fold(0, |arms, &it| 2 * arms + usize::from(it));
        if is_boxed {
            " ╵╶└╷│┌├╴┘─┴┐┤┬┼".chars().nth(arms).unwrap()
        } else {
            '+'
        }
    };
    let [across, upright] = if is_boxed { ["─", "│"] } else { ["-", "|"] };
    let mut text = String::new();
    for row in 0..=maze.grid().rows() {
        let line = |cell: &dyn Fn(u32) -> String| {
            (0..=maze.grid().cols()).map(cell).collect::<String>().trim_end().to_owned() + "\n"
        };
        text += &line(&|col| {
            format!("{}{}", post(row, col), fill(lines(maze, row, col).0, across, width))
        });
        text += &line(&|col| fill(lines(maze, row, col).1, upright, 1) + &" ".repeat(width))
            .repeat(height);
    }
    text
}

fn with_floors(maze: &JumpMaze, joint: char, width: usize, height: usize) -> String {
    let mut text = String::new();
    for row in 0..=maze.grid().rows() {
        for has_floor in (0..if row == 0 { 1 } else { height }).rev().map(|above| above == 0) {
            for col in 0..=maze.grid().cols() {
                let is_floor = has_floor && lines(maze, row, col).0;
                let is_upright = row > 0 && lines(maze, row - 1, col).1;
                text.push(if is_upright {
                    '|'
                } else if is_floor && col > 0 {
                    joint
                } else {
                    ' '
                });
                text += &fill(is_floor, "_", width);
            }
            text.push('\n');
        }
    }
    text
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn every_style_gives_the_maze_that_was_drawn(seed: u64) {
        let maze = some_maze(&mut Random::new(seed));
        let mut drawings = vec![with_posts(&maze, true, 1, 0), with_posts(&maze, true, 2, 0)];
        for (width, height) in [(1, 1), (2, 1), (3, 1), (4, 2)] {
            drawings.extend([false, true].map(|is_boxed| with_posts(&maze, is_boxed, width, height)));
            drawings.extend([' ', '_', '.'].map(|joint| with_floors(&maze, joint, width, height)));
        }
        for drawing in drawings {
            let expected = Puzzle::from(maze.clone());
            assert_eq!(puzzle(&drawing, ""), expected, "{drawing}");
            let titled = format!("Hedge\n\n  {}", drawing.replace('\n', "\r\n  "));
            assert_eq!(puzzle(titled, ""), expected.with_title("Hedge"), "{drawing}");
        }
    }
}

#[track_caller]
fn ends(drawing: &str, settings: &str) -> String {
    let puzzle = puzzle(drawing, settings);
    let maze = puzzle.as_jump().unwrap();
    format!("{} {}", maze.start(), maze.exit().map_or("none".into(), |it| it.to_string()))
}

#[test]
fn one_cell_along_is_one_step() {
    for name in ["lines-plus.txt", "lines-box.txt", "lines-micromouse.map"] {
        let steps = |settings| puzzle(fixture(name), settings).solve().steps().unwrap();
        assert_eq!((steps(""), steps("blocks=yes")), (10, 20));
    }
}

#[test]
fn marks_come_before_openings() {
    let open = "+  +--+\n|     |\n+--+  +\n|      \n+--+--+";
    assert_eq!(ends(open, ""), "0,0 1,1");
    assert_eq!(ends(open, "start=1,1"), "1,1 0,0");
    assert_eq!(ends(open, "exit=none"), "0,0 none");
    assert_eq!(ends("+  +--+\n|   E |\n+--+  +\n|S     \n+--+--+", ""), "1,0 0,1");
    assert_eq!(ends("+--+--+\n|     E\n+--+  +\nS     |\n+--+--+", ""), "1,0 0,1");
    assert_eq!(ends("+--+  +\n|S    |\n+--+--+", ""), "0,0 0,1");
    assert_eq!(ends("+--+--+\n|B  A |\n+--+--+", "legend=A=start B=exit"), "0,1 0,0");
    assert_eq!(ends("o---o---o\n| G   G |\no   o---o\n|       |\no---o---o", ""), "1,0 0,0");
    assert_eq!(ends(" __ __\n|E_|S |\n|_____|", ""), "0,1 0,0");
}

#[test]
fn underscores_survive_a_trimmed_first_line() {
    for drawing in
        [" _____\n| |_  |\n|_____|", " _   _\n| |_  |\n|_ _  |", "   _ _ _\n  | |_  |\n  |_ _ _|"]
    {
        assert_eq!(puzzle(drawing.trim(), ""), puzzle(drawing, ""));
    }
    let slipped = refusal(" _ _ _\n| |_  |\n|_|_ _ |\n|_ _ _|", "");
    assert_eq!(slipped.location.map(|it| it.line), Some(3), "{}", slipped.message);
}

#[test]
fn the_thin_option_changes_no_text() {
    for entry in std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures")).unwrap()
    {
        let name = entry.unwrap().file_name().into_string().unwrap();
        let read = |settings| {
            mazewright_formats::read(&fixture(&name), &common::options(settings))
                .map_err(|it| it.message)
        };
        assert_eq!(read("thin=yes"), read(""), "{name}");
    }
}

#[test]
fn a_drawing_may_have_more_lines_than_a_grid_has_rows() {
    let tall = |cells| format!("+-+\n{}", "| |\n+-+\n".repeat(cells));
    assert_eq!(puzzle(tall(4096), "").grid().unwrap().rows(), 4096);
    assert!(refusal(tall(4097), "").message.contains("limit"));
}

#[test]
fn posts_may_stand_only_where_walls_meet() {
    let sparse = "+-------+-------+\n|S      |       |\n+---+   |   |   |\n|           |  E|\n+-----------+---+";
    let full = "+---+---+---+---+\n|S      |       |\n+---+   +   +   +\n|           |  E|\n+---+---+---+---+";
    assert_eq!(puzzle(sparse, ""), puzzle(full, ""));
}

#[test]
fn any_fenced_maze_becomes_blocks_before_the_other_options_apply() {
    let drawing = "+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+";
    let fenced = puzzle(drawing, "");
    let file = write(&fenced, Format::Json).unwrap().bytes;
    for input in [drawing.into(), file, link::encode(&fenced, link::Mode::Edit).into()] {
        assert_eq!(sketch(&input, "blocks=yes"), "#####/#S..#/###.#/#E..#/#####");
        assert_eq!(sketch(&input, "blocks=yes;start=1,2"), "#####/#.S.#/###.#/#E..#/#####");
    }
    assert_eq!(sketch(drawing, "obstacles=1"), sketch(drawing, "blocks=yes"));
    assert_eq!(sketch("S.E", "blocks=yes"), "S.E");
    assert!(refusal(fixture("lines-things.txt"), "blocks=yes").message.contains("ice"));
}
