//! Things, fences, locks, authors and notes, in the puzzle file and in links.

mod common;

use common::{assert_noted, assert_refused, config, puzzle, reading};
use mazewright_core::{Cell, Grid, JumpMaze, Move, Puzzle, samples};
use mazewright_formats::link::{Mode, encode};
use mazewright_formats::pack::{pack, unpack};
use mazewright_formats::{Format, Report, commands, write};
use proptest::proptest;

fn file(puzzle: &Puzzle) -> String {
    String::from_utf8(write(puzzle, Format::Json).unwrap().bytes).unwrap()
}

fn maze(keys: &str) -> String {
    format!("{{\"version\": 2, \"start\": [0, 0], \"moves\": \"walk\",\n{keys}}}")
}

fn sample(seed: u64) -> Puzzle {
    let puzzle = match seed % 5 {
        0 => samples::house(seed),
        1 => samples::grid(seed, 70, true),
        _ => samples::grid(seed, 7, true),
    };
    if seed.is_multiple_of(3) {
        puzzle.with_author("Class \"4\"").with_note("Two\nlines")
    } else {
        puzzle
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn files_and_links_hold_everything(seed: u64) {
        let original = sample(seed);
        let link = encode(&original, Mode::Edit);
        assert_eq!(puzzle(file(&original), ""), original);
        assert_eq!(puzzle(&link, ""), original);
        assert_eq!(pack(&puzzle(file(&original), "")), pack(&original));
        assert_eq!(file(&puzzle(&link, "")), file(&original));
        assert_eq!(puzzle(&link, &format!("kind={}", original.kind().name())), original);
    }

    #[test]
    fn a_damaged_pack_is_refused_or_is_a_whole_puzzle(seed: u64, at: usize, byte: u8) {
        let mut bytes = pack(&sample(seed));
        let at = at % bytes.len();
        bytes[at] = byte;
        if let Ok(other) = unpack(&bytes) {
            assert_eq!(unpack(&pack(&other)), Ok(other));
        }
    }
}

#[test]
fn only_a_puzzle_that_needs_version_2_is_written_as_that() {
    let plain = puzzle("S.E", "");
    let iced = plain.edited(|maze| maze.grid.put_ice(Cell::new(0, 1))).unwrap();
    let thawed = iced.edited(|maze| maze.grid.remove_thing(Cell::new(0, 1))).unwrap();
    assert_eq!(pack(&thawed), pack(&plain));
    let fenced = plain.edited(|maze| maze.grid.set_fenced(true)).unwrap();
    let wanting = plain.collecting(Some(vec!["Gem".into()])).unwrap();
    let signed = plain.with_author("A");
    for (puzzle, version) in [(thawed, 1), (iced, 2), (fenced, 2), (wanting, 2), (signed, 2)] {
        assert_eq!(pack(&puzzle)[0], version);
        assert!(file(&puzzle).contains(&format!("\"version\": {version}")));
    }
}

#[test]
fn a_grid_may_have_more_things_than_there_are_letters() {
    let mut grid = Grid::new(40, 40).unwrap();
    for col in 0..40 {
        grid.put_portals(Cell::new(1, col), Cell::new(39, 39 - col));
        (2..9).for_each(|row| grid.put_number(Cell::new(row, col), row * col + 1));
        grid.put_object(Cell::new(20, col), format!("Gem {col}"));
    }
    let original = Puzzle::from(JumpMaze::new(grid, Cell::new(0, 0), Move::WALK).unwrap());
    assert_eq!(puzzle(file(&original), ""), original);
}

#[test]
fn a_legend_overrides_the_usual_meanings() {
    let text = r#"{"version": 2, "moves": "walk", "grid": ["1X…*", "-S🗝️2"], "legend": {"1": "start",
        "2": "exit", "*": "wall", "-": "open", "X": "Ice", "…": "ice", "S": {"needs": ["k"]},
        "🗝️": {"object": "k"}}}"#;
    assert_eq!(reading(text, "").notes, []);
    assert_eq!(puzzle(text, "").solve().steps(), Some(3));
}

#[test]
fn bad_things_and_fences_are_named() {
    let legend = |grid: &str, legend: &str| {
        maze(&format!("\"grid\": [\"{grid}\"], \"legend\":\n{{{legend}}}"))
    };
    assert_refused(legend(".p.", r#""p": "portal""#), "portal \"p\" at 0,1 has no twin", (2, 12));
    assert_refused(legend("ppp", r#""p": "portal""#), "third", (2, 13));
    assert_refused(legend("A..", r#""A": {"needs": "a"}"#), "start 0,0 is on a gate", (1, 25));
    assert_refused(legend(".l.", r#""l": "lava""#), "\"lava\" is no thing", (3, 7));
    assert_refused(legend(".l.", r#""l": {"lava": 1}"#), "\"lava\" is no thing", (3, 8));
    assert_refused(legend(".l.", r#""l": {"number": 0}"#), "from 1 on", (3, 18));
    assert_refused(legend(".l.", r#""l": {"arrow": "in"}"#), "An arrow points", (3, 17));
    assert_refused(legend(".l.", r#""l": {"object": "a", "needs": "b"}"#), "one thing", (3, 7));
    assert_refused(legend(".l.", r#""ll": "ice""#), "one character", (3, 2));
    assert_refused(legend("...", r#"".": "ice""#), "cannot change", (3, 2));
    assert_refused(legend(".l.", r#""l": "ice", "l": "ice""#), "twice", (3, 14));
    let fences = |rows: &str| maze(&format!("\"grid\": [\"..\", \"..\"], \"fences\":\n[{rows}]"));
    assert_refused(fences(r#""|.""#), "fences have 1 row, but the grid has 2", (3, 1));
    assert_refused(fences(r#""|.", ".""#), "fences has 1 cell", (3, 8));
    assert_refused(fences(r#""|.", "L.""#), "\"L\" means nothing among fences", (3, 8));
    assert_eq!(puzzle(fences(r#""JJ", "JJ""#), ""), puzzle(fences(r#""J_", "|.""#), ""));
}

#[test]
fn a_lock_whose_key_is_nowhere_gets_a_warning() {
    let gate = maze(r#""grid": [".A"], "legend": {"A": {"spends": "Coin"}}"#);
    assert_noted(gate, "", "gate at 0,1 asks for \"Coin\", which is nowhere");
    let door = r#"{"version": 2, "rooms": [{"id": 1, "up": {"to": 1, "needs": "Key"}}]}"#;
    assert_noted(door, "", "asks for \"Key\", which is nowhere");
}

#[test]
fn a_rule_applies_whatever_the_version_says() {
    for (keys, steps) in [
        (r#""grid": ["SE", ".."], "fences": ["|.", ".."]"#, Some(3)),
        (r#""grid": ["S~~E"], "legend": {"~": "ice"}"#, Some(1)),
        (r#""grid": ["SE"], "collect": ["Gem"]"#, None),
        (r#""rooms": [{"id": 1, "up": {"to": 2, "needs": "Key"}}, {"id": 2}], "finish": 2"#, None),
        (
            r#""rooms": [{"id": 1, "doors": [{"to": 2, "spends": "A"}]}, {"id": 2}], "finish": 2"#,
            None,
        ),
    ] {
        for version in ["", r#""version": 1,"#, r#""version": 2,"#] {
            assert_eq!(
                puzzle(format!("{{{version} {keys}}}"), "").solve().steps(),
                steps,
                "{keys}"
            );
        }
    }
}

#[test]
fn the_collect_option_applies_to_a_grid_with_objects() {
    let text = maze(r#""grid": [".ab"], "legend": {"a": {"object": "a"}, "b": {"object": "b"}}"#);
    assert_eq!(puzzle(&text, "collect=a").solve().steps(), Some(1));
    assert_noted("S.E", "collect=a", "does not apply");
}

#[test]
fn text_has_a_legend_and_a_fenced_maze_is_drawn() {
    let text = |keys| {
        String::from_utf8(write(&puzzle(maze(keys), ""), Format::Text).unwrap().bytes).unwrap()
    };
    let keys = r#""grid": ["2k.K."], "exit": [0, 4], "legend": {"2": {"number": 2}, "k": {"object": "Red key"}, "K": {"needs": "Red key"}}"#;
    assert_eq!(
        text(keys),
        "2r.RE\nlegend: 2=number:2 R=needs:\"Red key\" r=object:\"Red key\"\nstart: 0,0\n"
    );
    let fenced = r#""grid": ["..#", "..."], "fences": ["|..", "..."], "exit": [1, 2]"#;
    assert_eq!(
        text(fenced),
        "+   +---+---+\n| S |    ###|\n+   +   +   +\n|         E |\n+---+---+   +\n"
    );
}

#[test]
fn a_format_that_cannot_hold_a_rule_says_so() {
    let iced = puzzle(maze(r#""grid": [".~"], "legend": {"~": "ice"}, "note": "Hi""#), "");
    let fenced = puzzle(maze(r#""grid": [".."], "fences": ["|."]"#), "");
    for (puzzle, format, word) in [
        (&iced, Format::TopCoder, "things"),
        (&fenced, Format::TopCoder, "fences"),
        (&fenced, Format::Bitmap, "fences"),
    ] {
        assert!(write(puzzle, format).unwrap_err().message.contains(word));
    }
    let losses = write(&iced, Format::Bitmap).unwrap().losses.concat();
    assert!(losses.contains("things") && losses.contains("note"), "{losses}");
}

#[test]
fn a_report_has_a_bound_only_if_there_are_objects() {
    let report = |text: &str| {
        let puzzle = puzzle(text, "");
        Report::new(&puzzle, &puzzle.solve())
    };
    let iced = report("S~~.E\nlegend: ~=ice");
    assert_eq!(
        (iced.proved, iced.path),
        (None, Some([0, 3, 4].map(|col| Cell::new(0, col)).into()))
    );
    let coins = report("c.SE\nlegend: c=object:Coin");
    assert_eq!((coins.proved, coins.lower_bound), (Some(true), Some(5)));
}

#[test]
fn commands_take_keys_and_the_door_that_opens() {
    let map = r#"{"version": 2, "start": 1, "rooms": [
        {"id": 1, "north": {"to": 2, "needs": "Crown"}, "east": {"to": 2, "spends": "Coin"},
         "west": {"to": 2, "needs": "Key"}, "objects": ["Key", "Coin"]},
        {"id": 2, "up": {"to": 3, "spends": "Coin"}}, {"id": 3, "objects": ["Gem"]}]}"#;
    let map = puzzle(map, "");
    assert_eq!(commands(&map, &map.solve()).unwrap(), "take coin. take key. w. u. take gem");
}
