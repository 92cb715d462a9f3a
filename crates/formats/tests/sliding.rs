//! Sliding-maze text, where spaces may be cells and obstacles may go undrawn.

mod common;

use common::{assert_noted, assert_refused, fixture, puzzle, question, sketch};
use mazewright_core::Side;

fn load(text: &str, settings: &str) -> (u32, Side) {
    let maze = puzzle(text, settings).as_sliding().cloned().expect("a sliding maze");
    (maze.obstacles(), maze.facing())
}

#[test]
fn the_call_gives_the_obstacles_however_it_is_written() {
    for text in [
        "maze = \"\"\"\n#oo\nooo\nxoo\n\"\"\"\nsliding_maze(maze, 2)",
        "print(sliding_maze('''#oo\nooo\nxoo''', k=2))  # True",
        "def sliding_maze(maze, k):\n  pass\nk = 2\nm = ['#  ', '', 'x']\nsliding_maze(m, k)",
        "assert slidingMaze([['#','o','o'],['o','o','o'],['x','o','o']], 2) == True",
        "m = [['#',' ',' '],[' ',' ',' '],[' ',' ',' ']]\n# sliding_maze(m, 1)\nsliding_maze(m,2)",
        "```python\nmaze = \"\"\"\n#OO\nOOO\nXOO\n\"\"\"\nsliding_maze(maze.split(), 2)\n```",
        "k = 2\n\n  #oo\n  ooo\n  xoo\n\n",
        "# o o\no o o\nx o o\n\nsliding_maze(maze, 2)",
    ] {
        assert_eq!(
            (sketch(text, ""), load(text, "")),
            ("#.E/.../S..".into(), (2, Side::Up)),
            "{text}"
        );
    }
    let twice = "m = ['oo', 'xo']\nsliding_maze(m, 1)\nsliding_maze(m, 3)";
    assert_eq!(question(twice, ""), ["--obstacles 1", "--obstacles 3"]);
    assert_eq!(load(twice, "obstacles=2").0, 2);
}

#[test]
fn the_marks_give_the_obstacles_only_where_none_can_hang_over_the_edge() {
    assert_eq!(load("ooo\nox@\no@o", ""), (2, Side::Right));
    assert_eq!(question("#oooo\n@oooo\nx@#oo", ""), ["--obstacles 2", "--obstacles 3"]);
    assert_eq!(question("#oo\n@oo\nxoo", "").len(), 3);
    assert_eq!(question("ooo\nxoo", "").len(), 3);
}

#[test]
fn the_marks_give_the_facing() {
    assert_eq!(load("@o\nx@", "obstacles=3"), (3, Side::Up));
    assert_eq!(load("@o\nxo", "obstacles=2"), (2, Side::Left));
    assert_eq!(load("oo\nxo", "obstacles=2"), (2, Side::Up));
    assert_eq!(question("@x", "obstacles=2"), ["--facing down", "--facing left"]);
    assert_noted("@o\nx@", "obstacles=1", "do not show 1 obstacle");
    assert_refused("@oo\nooo\nxoo", "not beside", (1, 1));
    assert_refused("#ox\nooo\nxoo", "More than one start", (3, 1));
}

#[test]
fn where_spaces_are_cells_nothing_is_trimmed_on_a_guess() {
    let read = |text: &str| sketch(text, "kind=sliding;obstacles=1");
    let stripped = String::from_utf8(fixture("sliding-stripped-spaces.txt")).unwrap();
    assert_eq!(read(&stripped), "#....E/....../...#../....../S.....");
    assert_eq!(read("   \n # \nx  \n\n\n"), "..E/.#./S..");
    assert_eq!(read("    #\n\n    x #\n"), "#.E/.../S.#");
    assert_eq!(read(" # \n   \n"), ".#E/S..");
    assert_eq!(read("m = \"\"\"\n\n  #\n\n\"\"\""), "..E/..#/S..");
    assert_eq!(read("  m = \"\"\"\n    # \n   #\n  \"\"\""), "..#E/S#..");
    assert_eq!(read("m = \"\"\"\n    #  \n    x\n\"\"\""), "#.E/S..");
}

#[test]
fn an_extent_in_doubt_is_asked() {
    for (text, kept, trimmed) in
        [("\n# \nx \n", ".E/#./S.", "#E/S."), ("  # \n   #", "..#E/S..#", "#E/S#")]
    {
        assert_eq!(question(text, "obstacles=1"), ["--margins keep", "--margins trim"]);
        assert_eq!(sketch(text, "obstacles=1;margins=keep"), kept);
        assert_eq!(sketch(text, "obstacles=1;margins=trim"), trimmed);
    }
}

#[test]
fn the_exit_is_the_top_right_even_where_the_player_starts_there() {
    assert_eq!(common::puzzle("#ox\nooo", "obstacles=1").solve().steps(), Some(0));
}
