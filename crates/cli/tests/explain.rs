//! What `explain` says to scripts, and its check for a build.

mod common;

use common::{answer, run};
use serde_json::{Value, json};

fn level(row: &str, start: u32, exit: u32) -> Value {
    let legend = json!({"a": {"object": "Key"}, "A": {"needs": "Key"}, "<": {"arrow": "left"},
                        ">": {"arrow": "right"}, "1": {"object": "One"}, "2": {"object": "Two"}});
    json!({"version": 2, "kind": "jump", "grid": [row], "legend": legend, "moves": "walk",
           "start": [0, start], "exit": [0, exit]})
}

fn explained(options: &str, puzzle: &Value) -> Value {
    serde_json::from_str(&answer(&format!("explain - --json{options}"), &puzzle.to_string()))
        .unwrap()
}

#[test]
fn strict_fails_what_is_impossible_or_can_strand_the_player() {
    let levels = [level(".aA.", 0, 3), level(".A.a", 0, 2), level(".<..", 2, 3)];
    let code = |command, puzzle: &Value| run(command, &puzzle.to_string()).code;
    assert_eq!(levels.each_ref().map(|it| code("explain - --strict", it)), [0, 1, 1]);
    assert_eq!(levels.each_ref().map(|it| code("explain -", it)), [0, 0, 0]);
    let set = json!({"version": 2, "kind": "set", "puzzles": levels});
    let failed = run("explain - --strict", &set.to_string());
    assert!(failed.code == 1 && !failed.err.contains("Puzzle 1"), "{failed:?}");
    assert!(failed.err.contains("2 is impossible") && failed.err.contains("3 can strand"));
}

#[test]
fn strict_exits_3_for_the_unknown_unless_another_puzzle_fails() {
    let large = json!({"kind": "jump", "grid": vec![".".repeat(1500); 1500], "moves": "walk",
                       "start": [0, 0]});
    assert_eq!(run("explain - --strict --time 0", &large.to_string()).code, 3);
    let both = json!({"version": 2, "kind": "set", "puzzles": [level(".#.", 0, 2), large]});
    assert_eq!(run("explain - --strict --time 0", &both.to_string()).code, 1);
}

#[test]
fn an_impossible_puzzle_is_stuck_before_the_first_move() {
    let map = json!({"start": 1, "rooms": [{"id": 1}, {"id": 2, "objects": ["Cup"]}]});
    for puzzle in [level(".A.a", 0, 2), level(".#.", 0, 2), map] {
        assert_eq!(explained("", &puzzle)["stuck"], json!([]));
    }
}

#[test]
fn traps_are_cells_on_the_way_to_a_win() {
    let beyond = explained("", &level("..>.", 0, 1));
    assert_eq!((&beyond["traps"], &beyond["stuck"]), (&json!(0), &Value::Null));
    // The four cells are lost with any of several sets of objects in hand.
    assert_eq!(explained("", &level("...<.1.2.", 6, 4))["traps"], 4);
}

#[test]
fn a_room_map_has_its_steps() {
    let map = json!({"start": 2, "rooms": [{"id": 1, "east": 2, "objects": ["Cup"]},
        {"id": 2, "west": 1, "east": 3}, {"id": 3, "west": 2, "objects": ["Orb"]}]});
    let record = explained("", &map);
    assert_eq!((&record["steps"], &record["proved"]), (&json!(3), &json!(true)));
}

#[test]
fn what_was_not_tried_is_fixed_and_not_impossible() {
    let mut maze = level(".aA.", 0, 3);
    maze["fences"] = json!(["...."]);
    let record = explained(" --what-if", &maze);
    assert_eq!(record["whatIf"], json!([["fixed", "fixed", "fixed", null]]));
    assert_eq!(record["whatIfFences"]["right"], json!([[null, null, null, "fixed"]]));
    assert_eq!(record["whatIfFences"]["below"], json!([vec!["fixed"; 4]]));
}
