//! A doubt that could change the answer is a question, and one that could not is none.

mod common;

use common::{fixture, puzzle, question, reading, refusal, sketch};
use mazewright_formats::Level;

/// The input is refused in these words, and with a guess it is read under a warning in the same.
#[track_caller]
fn assert_asked(input: impl AsRef<[u8]>, settings: &str, words: &str) {
    let error = refusal(&input, settings);
    assert!(error.message.contains(words), "{error}");
    assert!(error.choices.iter().any(|it| it.flag == "--guess"), "{error}");
    let notes = reading(&input, &format!("{settings};guess=yes")).notes;
    assert!(notes.iter().any(|it| it.level == Level::Warning && it.message.contains(words)));
}

#[test]
fn a_key_that_may_be_a_door_is_asked_about() {
    assert_asked(fixture("rooms-misspelt-door.json"), "", "Is it east or west?");
    assert_eq!(puzzle(fixture("rooms-misspelt-door.json"), "guess=yes").solve().steps(), Some(1));
    assert_asked("<map><room id='1' nroth='2'/><room id='2'/></map>", "", "Is it north?");
    assert_asked("[{id: 1, nort: {to: 2, needs: 'Key'}}, {id: 2}]", "", "Is it north?");
    assert_asked("[{id: 'hall', hatch: 'loft'}, {id: 'loft'}]", "", "names a room");
    assert_asked("[{id: 1, north: 'loft'}, {id: 2, name: 'Loft'}]", "", "no room's id");
    let described = "[{id: 1, note: 'Cold', floor: 2, locked: false}, {id: 2}]";
    assert_eq!(puzzle(described, ""), puzzle("[{id: 1}, {id: 2}]", ""));
}

#[test]
fn a_key_that_may_be_a_rule_is_asked_about() {
    for input in [
        "{rooms: [{id: 1}], colect: ['Oar']}",
        "[{id: 1, objcts: ['Oar']}]",
        "[{id: 1, doors: [{to: 1, requires: 'Key'}]}]",
        "[{id: 1, east: {to: 1, unlockedBy: 'Gold'}}]",
        "{grid: ['S..'], finish: [0, 1]}",
        "{grid: ['S.E'], fence: ['|..']}",
        "<map><room id='1'/><object name='Oar'/></map>",
    ] {
        assert_asked(input, "", "meant as a rule");
    }
    assert_eq!(sketch("{grid: ['S.E'], difficulty: 3}", ""), "S.E");
}

#[test]
fn a_floor_that_a_mark_may_hide_is_asked_about_if_the_route_needs_it() {
    assert_asked(" _ _\n|S| |\n|_ E|", "", "may hide a wall");
    assert_eq!(puzzle(" _ _\n|S  |\n|_ E|", "").solve().steps(), Some(2));
}

#[test]
fn a_line_that_may_be_a_row_is_asked_about() {
    for text in
        ["S  a\n# ##\n#  E", "S.......\n.######.\n.......E\n..stop...", "S.#.E\n..#..\n~~~~~"]
    {
        let error = refusal(text, "");
        assert!(error.location.is_some(), "{error}");
    }
    assert_asked("S.#.E\n..#..\n-----", "wall=#", "could be a row");
    assert_eq!(sketch("#####\n#S.E#\n#####\n-----", "wall=#"), "#####/#S.E#/#####");
    assert_asked("S #\n\n# E", "", "blank line");
    assert_asked("######\n#S # #\n# # #\n#   E#\n######", "", "not as long");
    assert_asked("#######\n#S#   #\n #   #E#\n#######", "", "not as long");
    assert_asked("5 5\nS.#.E\n..#..\n..#..\n", "", "the grid is 3 x 5");
    assert_asked("S,#,,\n,,E,\n", "", "last column");
    assert_eq!(sketch("0,1,2,0\n0,0,0,0", "wall=1"), "S#../....");
}

#[test]
fn a_second_maze_is_asked_about() {
    assert_asked("S.#\n..E\nand also\nS...#\n....E", "", "another maze");
    assert_asked("a = ['S.#', '..E']\nb = ['S..#', '...E']", "", "another maze");
    assert_asked("0 1 0\n0 0 0\n\n0 0 0\n0 1 0", "", "two mazes");
    assert_asked("+ +-+\n|   |\n+-+ +\n\n+ +-+\n|   |\n+-+ +", "", "two mazes");
}

#[test]
fn a_mark_of_unknown_meaning_is_asked_about() {
    assert_asked("+--+--+\n|S k E|\n+--+--+", "", "\"k\" is not known");
    assert_asked("#####\n#S.X#\n#####", "", "mark the exit");
    assert!(question("#####\n#S.X#\n#####", "").contains(&"--legend 'X=exit'".into()));
}

#[test]
fn a_and_b_are_the_ends_if_they_are_the_only_marks() {
    for (text, settings) in [("#####\n#B.A#\n#####", ""), ("*****\n*B A*\n*****", "wall=*")] {
        assert_eq!(sketch(text, settings), "#####/#E.S#/#####");
    }
    assert_eq!(sketch("+--+--+\n|B  A |\n+--+--+", ""), "ES");
    assert!(refusal("#######\n#SA.BE#\n#######", "").message.contains("not known"));
}

#[test]
fn no_refusal_offers_to_rub_out_a_mark() {
    for text in ["#####\n#P.T#\n#####", "*****\n*1 2*\n*****", "#######\n#Sa.AE#\n#######"] {
        assert!(!question(text, "").concat().contains("--wall"), "{text}");
    }
    assert!(refusal("*****\n*S E*\n*****", "").message.contains("*=wall"));
}

#[test]
fn a_guessed_encoding_is_asked_about_only_if_a_wanted_name_is_not_found() {
    let map = b"<map><room id='1'><object name='\xc9p\xe9e'/></room></map>";
    assert_eq!(puzzle(map, "collect=épée").solve().steps(), Some(0));
    assert_asked(map, "collect=Нож", "not UTF-8");
}

#[test]
fn a_matrix_whose_wall_may_be_0_is_asked_about() {
    let matrix = "0,1,0,0,0\n0,1,1,1,0\n0,0,0,1,0\n0,1,1,1,0\n0,1,0,0,0";
    assert_asked(matrix, "", "0 could be the wall");
    assert_eq!(question(matrix, ""), ["--wall 0", "--guess"]);
    assert_eq!(puzzle(matrix, "wall=0").solve().steps(), Some(8));
    // Two obstacles that touch the edge of an open field make no maze.
    assert_eq!(sketch("0100\n0000\n0000\n0010", ""), "S#../..../..../..#.");
}
