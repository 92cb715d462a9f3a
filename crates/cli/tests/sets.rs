//! Sets: generated, converted and reworked.

mod common;

use common::{answer, run};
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
    assert!(answer("convert - --to topcoder --solved", &maze.to_string()).contains("Returns: 3\n"));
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
