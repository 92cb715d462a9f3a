//! Sets: generated, converted and reworked.

mod common;

use std::fs;
use std::path::Path;

use common::{MAZEWRIGHT, Run, answer, finish, run, start};
use serde_json::{Value, json};

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_generated_set_grows_and_climbs() {
    let set = answer("generate jump --thin --size 4x4..12x12 --count 5 --seed 1", "");
    let puzzles = parsed(&set)["puzzles"].as_array().unwrap().clone();
    let rows: Vec<_> = puzzles.iter().map(|it| it["grid"].as_array().unwrap().len()).collect();
    assert_eq!(rows, [4, 6, 8, 10, 12]);
    let difficulty = |pick| {
        parsed(&answer(&format!("explain - --json --pick {pick}"), &set))["difficulty"].as_f64()
    };
    assert!(difficulty(1) < difficulty(3) && difficulty(3) < difficulty(5));
    assert!(run("generate jump --size 4x4..9x9", "").err.contains("needs --count"));
}

#[test]
fn a_set_stays_whole_through_a_link_and_a_repair() {
    let shut = json!({"grid": [".#."], "start": [0, 0], "exit": [0, 2], "moves": "walk"});
    let set = json!({"version": 2, "kind": "set", "title": "Hedges", "puzzles": [shut, shut]});
    let link = answer("convert - --to link --play", &set.to_string());
    assert!(link.starts_with("#v1/set/play/"));
    let repaired = answer("repair -", &link);
    assert_eq!(parsed(&repaired)["title"], "Hedges");
    assert_eq!(answer("solve - --quiet", &repaired), "2\n2\n");
    assert_eq!(parsed(&answer("convert - --to json --pick 2", &link))["kind"], "jump");
}

#[test]
fn a_contest_case_returns_its_worst_exit() {
    let maze = json!({"grid": ["...."], "start": [0, 0], "exit": [0, 1], "moves": "walk"});
    assert!(
        answer("convert - --to topcoder --solved --exit none", &maze.to_string())
            .contains("Returns: 3\n")
    );
}

#[test]
fn contest_examples_read_back_and_some_list_idle_moves() {
    let command = "generate jump --aim random --exit none --size 1x1..9x9 --count 20 --seed 1";
    let examples = answer(&format!("{command} --topcoder"), "");
    assert_eq!(
        answer("solve - --quiet", &examples),
        answer("solve - --quiet", &answer(command, ""))
    );
    let lists = |example: &str| -> Vec<(String, String)> {
        let lines: Vec<_> = example.lines().rev().collect();
        let numbers = |line: &str| -> Vec<_> {
            line.trim_matches(['{', '}']).split(", ").map(String::from).collect()
        };
        numbers(lines[2]).into_iter().zip(numbers(lines[1])).collect()
    };
    let lists: Vec<_> = examples.split_terminator("\n\n").map(lists).collect();
    assert!(lists.len() == 20 && lists.iter().all(|moves| (1..=50).contains(&moves.len())));
    assert!(lists.iter().any(|moves| moves.contains(&("0".into(), "0".into()))));
    assert!(lists.iter().any(|it| (1..it.len()).any(|index| it[..index].contains(&it[index]))));
}

/// Corridors that take 1, 2 and 3 steps.
fn corridors() -> Value {
    let corridor = |steps: usize| json!({"grid": [".".repeat(steps + 1)], "start": [0, 0], "exit": [0, steps], "moves": "walk"});
    json!({"version": 2, "kind": "set", "puzzles": [corridor(1), corridor(2), corridor(3)]})
}

fn convert(input: &Path, to: &str, output: &Path) -> Run {
    let [input, output] = [input, output].map(|path| path.to_str().unwrap());
    finish(start(MAZEWRIGHT, &["convert", input, "--to", to, "--output", output], ""))
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_format_for_one_puzzle_gives_a_set_a_numbered_file_of_each() {
    for to in ["svg", "png", "bitmap", "text"] {
        let folder = tempfile::tempdir().unwrap();
        let [set, output] = ["set.json", "maze.out"].map(|name| folder.path().join(name));
        fs::write(&set, corridors().to_string()).unwrap();
        assert_eq!(convert(&set, to, &output).code, 0);
        let names = names_in(folder.path());
        assert_eq!(names, ["maze-01.out", "maze-02.out", "maze-03.out", "set.json"]);
        for (steps, name) in (1..=3).zip(names) {
            let file = folder.path().join(name);
            let solved = finish(start(MAZEWRIGHT, &["solve", file.to_str().unwrap(), "-q"], ""));
            assert_eq!(solved.out, format!("{steps}\n"), "{to}");
        }
    }
}

#[test]
fn the_first_puzzle_never_stands_in_for_the_set() {
    let formats = ["svg", "png", "bitmap", "text", "commands"];
    let conversions = formats.map(|to| format!("convert - --to {to}"));
    for args in conversions.iter().map(String::as_str).chain(["check - --solution 0,1"]) {
        let refused = run(args, &corridors().to_string());
        assert!(refused.code == 2 && refused.out.is_empty(), "{refused:?}");
        assert!(refused.err.contains("3 puzzles") && refused.err.contains("--pick"), "{refused:?}");
    }
}

#[test]
fn numbered_files_are_all_written_or_none_and_never_over_the_input() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    let assert_refused = |to, output, cause| {
        let before = (names_in(folder.path()), fs::read(path("set-02.json")).unwrap());
        let refused = convert(&path("set-02.json"), to, &path(output));
        assert!(refused.code == 2 && refused.err.contains(cause), "{refused:?}");
        assert_eq!((names_in(folder.path()), fs::read(path("set-02.json")).unwrap()), before);
    };
    let mut set = corridors();
    set["puzzles"][2] = json!({"kind": "rooms", "start": 1, "rooms": [{"id": 1, "name": "Hall"}]});
    fs::write(path("set-02.json"), set.to_string()).unwrap();
    fs::create_dir(path("maze-03.svg")).unwrap();
    assert_refused("svg", "set.json", "is the input");
    assert_refused("svg", "maze.svg", "maze-03.svg");
    assert_refused("bitmap", "maze.png", "Puzzle 3");
}
