//! What scripts rely on: outputs, streams and exit codes.

mod common;

use std::fs;

use common::{MAZEWRIGHT, answer, finish, run, start};
use serde_json::{Value, json};

const MAZE: &str = "S.#\n#.E\n";
const HOUSE: &str = r#"{"start": 1, "rooms": [{"id": 1, "name": "Hall", "east": "b"},
    {"id": "b", "name": "Back Parlour", "objects": ["Key", "Map"]}]}"#;

fn record(args: &str, input: &str) -> Value {
    serde_json::from_str(&answer(args, input)).unwrap()
}

/// A house with too many objects to prove a route shortest at once.
fn mansion() -> String {
    answer("generate rooms --size 50x50 --objects 900 --seed 1", "")
}

#[test]
fn json_has_the_fields_of_the_kind() {
    assert_eq!(
        record("solve - --json", MAZE),
        json!({"kind": "jump", "solvable": true, "steps": 3, "reason": null, "answer": 3,
               "path": [[0, 0], [0, 1], [1, 1], [1, 2]], "reachable": 4, "unreachable": 0})
    );
    assert_eq!(record("solve - --json --obstacles 1", "xoo")["actions"], json!(["right", "right"]));
    assert_eq!(record("solve - --json", HOUSE)["route"][1]["id"], "b");
    assert_eq!(
        record("explain - --json --what-if", MAZE)["whatIf"],
        json!([["fixed", null, 3], [3, null, null]])
    );
}

#[test]
fn impossible_is_an_answer() {
    assert_eq!(answer("solve - --quiet --moves -1,0", MAZE), "-1\n");
    assert_eq!(answer("solve - --quiet --start b --finish 1", HOUSE), "-1\n");
    assert!(answer("solve - --collect Kee", HOUSE).starts_with("Impossible."));
}

#[test]
fn a_stated_answer_that_is_wrong_exits_1_after_all_the_answers() {
    let examples = "{\"..\"} 0 0 {0} {1} Returns: 5\n{\"...\"} 0 0 {0} {1} Returns: 2";
    let wrong = run("solve - --quiet", examples);
    assert_eq!((wrong.code, &*wrong.out), (1, "1\n2\n"));
    assert!(wrong.err.contains("Puzzle 1 says \"Returns: 5\", but the answer is 1"));
    assert_eq!(answer("solve - --quiet --pick 2", examples), "2\n");
    assert_eq!(run("solve - --quiet", &answer("convert - --to topcoder", examples)).code, 1);
}

#[test]
fn check_exits_1_unless_the_solution_wins() {
    let code = |moves| finish(start(MAZEWRIGHT, &["check", "-", "--solution", moves], MAZE)).code;
    assert_eq!(
        ["0,1 1,1 1,2", "0,1 0,0 0,1 1,1 1,2", "0,1", "1,0", "up"].map(code),
        [0, 0, 1, 1, 2]
    );
}

#[test]
fn bad_input_or_usage_exits_2_and_prints_no_result() {
    for (args, says) in [
        ("solve no-such-file", "Cannot read no-such-file"),
        ("solve #v1/jump/edit/AAAA", "damaged"),
        ("solve https://example.org/", "no puzzle link"),
        ("solve - --start 0,2", "on a wall"),
        ("solve - --pick 2", "holds 1 puzzle"),
        ("solve - --time soon", "seconds"),
        ("convert - --to json --solved", "svg"),
        ("convert - --to svg --per-page 2", "Only --to pdf"),
        ("convert - --to pdf --per-page 3", "1, 2, 4 or 6"),
        ("convert - --to pdf --size 500", "svg and png"),
        ("convert - --to commands", "room maps"),
        ("harden - --output no-such-folder/maze.json", "Cannot write"),
        ("generate rooms --size 2x2 --aim tricky", "only aim"),
        ("generate jump --size 5000x2", "4,096"),
        ("generate jump --size 5x5 --objects 3", "--with coins"),
        ("generate jump --size 5x5 --walls 0.5", "--aim random"),
        ("generate jump --size 5x5 --topcoder", "--exit none"),
    ] {
        let run = run(args, MAZE);
        assert!(run.code == 2 && run.out.is_empty() && run.err.contains(says), "{args}: {run:?}");
    }
}

#[test]
fn a_link_is_an_input_and_takes_options() {
    let link = answer("convert - --to link --base https://example.org/#old", MAZE);
    assert!(link.starts_with("https://example.org/#v1/jump/edit/"));
    assert_eq!(answer(&format!("solve {} --quiet --moves king", link.trim()), ""), "2\n");
}

#[test]
fn output_replaces_a_file_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("maze.txt");
    fs::write(&file, "old").unwrap();
    let convert = |input| {
        finish(start(
            MAZEWRIGHT,
            &["convert", "-", "--to", "text", "-o", file.to_str().unwrap()],
            input,
        ))
    };
    assert_eq!((convert(HOUSE).code, fs::read_to_string(&file).unwrap()), (2, "old".into()));
    assert_eq!((convert(MAZE).code, fs::read_to_string(&file).unwrap()), (0, MAZE.into()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn a_closed_pipe_is_no_error() {
    let mut child =
        start(MAZEWRIGHT, &["convert", "-", "--to", "json"], &(".".repeat(600) + "\n").repeat(600));
    drop(child.stdout.take());
    let run = finish(child);
    assert!(run.code == 0 && !run.err.contains("error"), "{run:?}");
}

#[test]
fn control_characters_reach_no_stream() {
    let house = HOUSE
        .replace("Hall", r"\u001b[2J\u009b")
        .replace("\"start\"", r#""title": "\u0007", "\u001b": 0, "start""#);
    for args in [
        "solve -",
        "solve - --json",
        "explain - --start b --finish 1",
        "convert - --to json",
        "convert - --to svg",
        "repair - --start b --finish 1",
    ] {
        let run = run(args, &house);
        let is_raw = |symbol: char| symbol.is_control() && symbol != '\n';
        assert!(
            run.code == 0 && !run.out.contains(is_raw) && !run.err.contains(is_raw),
            "{args}: {run:?}"
        );
    }
}

#[test]
fn a_large_grid_is_drawn_scaled_down() {
    let drawn = answer("solve -", &(".".repeat(700) + "\n").repeat(300));
    assert!(drawn.lines().count() < 60 && drawn.lines().all(|line| line.chars().count() <= 120));
    assert!(
        drawn.contains("\nS") && drawn.contains("E\n") && drawn.contains("stands for 12 x 6 cells")
    );
}

#[test]
fn a_search_out_of_time_claims_no_proof() {
    let run = run("solve - --quiet --time 0", &mansion());
    let has_route = run.code == 0 && run.err.contains("not proved");
    assert!(has_route || (run.code, &*run.out) == (3, "unknown\n"), "{run:?}");
}

#[test]
fn an_analysis_out_of_time_exits_3() {
    let run = run("explain - --json --what-if --time 0", &(".".repeat(700) + "\n").repeat(700));
    assert!(run.code == 3 && run.out.contains("\"unknown\""));
}

#[test]
#[cfg(target_os = "linux")]
fn ctrl_c_prints_the_best_so_far() {
    let child = start(MAZEWRIGHT, &["solve", "-", "--json", "--time", "600"], &mansion());
    let status = format!("/proc/{}/status", child.id());
    let catches_interrupt = || {
        let status = fs::read_to_string(&status).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
        u64::from_str_radix(mask.trim(), 16).unwrap() & 2 != 0
    };
    while !catches_interrupt() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    finish(start("sh", &["-c", &format!("kill -INT {}", child.id())], ""));
    let run = finish(child);
    let record: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!(record["proved"], false);
    assert_eq!(run.code, if record["solvable"].is_null() { 3 } else { 0 });
}

#[test]
fn a_seed_and_an_effort_decide_the_puzzle() {
    let made = |seed| {
        answer(&format!("generate sliding --size 7x7 --aim tricky --effort 15 --seed {seed}"), "")
    };
    assert_eq!(made(1), made(1));
    assert_ne!(made(1), made(2));
    assert_eq!(answer("solve - --quiet", &made(1)), "True\n");
}

#[test]
fn a_seed_alone_decides_a_tricky_puzzle() {
    let made =
        |work| answer(&format!("generate jump --size 30x30 --aim tricky --seed 1{work}"), "");
    assert_eq!(made(""), made(" --effort 3000"));
}

#[test]
fn work_that_the_clock_stopped_says_how_to_repeat_it() {
    let command = "generate jump --size 20x20 --aim tricky";
    let timed = run(&format!("{command} --time 0"), "");
    let (_, options) = timed.err.split_once("give ").unwrap();
    let options = options.trim().trim_end_matches('.');
    assert_eq!(answer(&format!("{command} {options}"), ""), timed.out);
}

#[test]
fn a_command_for_one_puzzle_asks_which_of_several() {
    let asked = run("check - --solution 0,1", THREE);
    assert!(asked.code == 2 && asked.out.is_empty() && asked.err.contains("--pick"), "{asked:?}");
    assert!(answer("check - --solution 0,1 --pick 3", THREE).starts_with("Won"));
    let houses = format!("{HOUSE}\n{HOUSE}");
    let original = finish(start(env!("CARGO_BIN_EXE_maze-puzzle"), &["-", "1", "Key"], &houses));
    assert!(original.code == 1 && original.err.contains("2 maps"), "{original:?}");
}

#[test]
fn cells_behind_toll_gates_are_counted_exactly_or_not_at_all() {
    let maze = |side: usize| {
        let mut grid = vec![".".repeat(side); side];
        grid.extend(["#".repeat(side - 1) + "T", ".T".to_owned() + &".".repeat(side - 2)]);
        grid[0].replace_range(1..2, "k");
        let legend = json!({"k": {"object": "Coin"}, "T": {"spends": "Coin"}});
        json!({"version": 2, "kind": "jump", "grid": grid, "legend": legend, "moves": "walk",
               "start": [0, 0], "exit": [1, 1]})
        .to_string()
    };
    assert_eq!(record("solve - --json", &maze(5))["unreachable"], 2);
    assert_eq!(record("solve - --json", &maze(200))["unreachable"], Value::Null);
}

#[test]
fn maze_puzzle_prints_the_original_table_or_exits_1() {
    let route = |args: &[&str]| finish(start(env!("CARGO_BIN_EXE_maze-puzzle"), args, HOUSE));
    let table = route(&["-", "1", "Key", "map"]).out;
    assert!(table.ends_with("-\n1\tHall\t\tNone\nb\tBack Parlour\tKey\tMap\n"), "{table}");
    for args in
        [&["-", "9", "Key"][..], &["-", "1", "Sword"], &["-"], &["missing.json", "1", "Key"]]
    {
        let run = route(args);
        assert!(run.code == 1 && run.out.is_empty() && !run.err.is_empty(), "{run:?}");
    }
}

#[test]
fn every_shell_gets_completions() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        assert!(answer(&format!("completions {shell}"), "").contains("obstacles"));
    }
}

const THREE: &str = r#"{"kind": "jump", "grid": [".#."], "start": [0, 0], "exit": [0, 2]}
{"kind": "jump", "grid": [".##."], "start": [0, 0], "exit": [0, 3]}
{"kind": "jump", "grid": [".."], "start": [0, 0], "exit": [0, 1]}"#;

#[test]
fn reworking_a_file_of_several_puzzles_in_place_loses_none() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("three.json");
    let name = file.to_str().unwrap();
    let in_place =
        |args: &[&str]| finish(start(MAZEWRIGHT, &[args, &[name, "-o", name]].concat(), ""));
    for command in [&["repair"][..], &["harden", "--effort", "1"]] {
        std::fs::write(&file, THREE).unwrap();
        assert_eq!(in_place(command).code, 0);
        assert_eq!(
            answer("solve - --quiet", &std::fs::read_to_string(&file).unwrap()),
            "2\n3\n1\n"
        );
    }
    for command in [&["repair", "--pick", "2"][..], &["convert", "--to", "text", "--pick", "1"]] {
        std::fs::write(&file, THREE).unwrap();
        let refused = in_place(command);
        assert!(refused.code == 2 && refused.err.contains("lose the rest"), "{refused:?}");
        assert_eq!(std::fs::read_to_string(&file).unwrap(), THREE);
    }
}

#[test]
fn a_solution_to_check_may_come_from_a_file_or_standard_input() {
    let folder = tempfile::tempdir().unwrap();
    let [maze, moves] = ["maze.txt", "moves.txt"].map(|name| folder.path().join(name));
    std::fs::write(&maze, "S.E").unwrap();
    std::fs::write(&moves, "0,1\r\n0,2\r\n").unwrap();
    let check = |args: &[&str], input| {
        finish(start(MAZEWRIGHT, &[&["check", maze.to_str().unwrap()], args].concat(), input))
    };
    assert!(check(&["--solution-file", moves.to_str().unwrap()], "").out.starts_with("Won in 2"));
    assert!(check(&["--solution", "-"], "0,1 0,2").out.starts_with("Won in 2"));
    assert!(run("check - --solution -", "S.E").err.contains("cannot both"));
}

#[test]
fn reachable_collects_what_one_route_can() {
    let map = r#"{"start": 1, "rooms": [{"id": 1, "north": 2}, {"id": 2, "objects": ["Cup"]},
        {"id": 3, "objects": ["Orb"]}]}"#;
    assert!(answer("solve -", map).starts_with("A route can collect 1 of the 2 objects"));
    assert_eq!(answer("solve - --reachable --quiet", map), "1\n");
}

#[test]
fn a_generated_maze_may_have_no_exit() {
    let made = answer("generate jump --size 7x7 --exit none --seed 1", "");
    assert!(!made.contains("exit") && answer("solve - --quiet", &made) != "-1\n", "{made}");
}
