//! Sets, as files and as links.

use mazewright_formats::link::{self, Mode};
use mazewright_formats::{ReadOptions, Set, read, write_set};

const FROZEN_FILE: &str = include_str!("frozen/set.json");
const FROZEN_LINK: &str = include_str!("frozen/set.link");
const MAZE: &str = r#"{"grid": [".."], "start": [0, 0]}"#;

fn set_in(text: &str) -> Set {
    let reading = read(text.as_bytes(), &ReadOptions::default()).unwrap();
    let puzzles = reading.entries.into_iter().map(|entry| entry.puzzle).collect();
    Set { heading: reading.set.unwrap(), puzzles }
}

fn refusal(text: &str) -> String {
    read(text.as_bytes(), &ReadOptions::default()).unwrap_err().message
}

fn set_of(puzzles: &[&str]) -> String {
    format!(r#"{{"version": 2, "kind": "set", "puzzles": [{}]}}"#, puzzles.join(", "))
}

#[test]
fn a_saved_set_opens_whole() {
    let set = set_in(FROZEN_FILE);
    let heading = &set.heading;
    assert_eq!(
        [&heading.title, &heading.author, &heading.note],
        ["Hedges", "Class 4", "Go\nslowly"]
    );
    let steps: Vec<_> = set.puzzles.iter().map(|puzzle| puzzle.solve().steps()).collect();
    assert_eq!(steps, [Some(5), Some(2), Some(1)]);
    assert_eq!(set_in(FROZEN_LINK), set);
    assert_eq!(set_in(&write_set(&set).unwrap()), set);
    assert_eq!(set_in(&link::encode_set(&set, Mode::Edit)), set);
}

#[test]
fn a_saved_set_of_version_3_opens_whole() {
    let set = set_in(include_str!("frozen/set-3.json"));
    let chapters: Vec<_> =
        set.heading.chapters.iter().map(|it| (it.first, &it.title[..])).collect();
    assert_eq!(chapters, [(1, "Caves «é»"), (3, "Bridges")]);
    let steps: Vec<_> = set.puzzles.iter().map(|puzzle| puzzle.solve().steps()).collect();
    assert_eq!(steps, [Some(7), Some(2), Some(3), Some(177)]);
    assert_eq!(set.puzzles[1].look().exit.as_deref(), Some("🧀"));
    assert_eq!([set.puzzles[3].author(), set.puzzles[3].note()], ["A", "Over\nand under"]);
    assert_eq!(set_in(include_str!("frozen/set-3.link")), set);
}

#[test]
fn a_set_is_no_single_puzzle() {
    assert!(link::decode(FROZEN_LINK).unwrap_err().message.contains("holds a set"));
}

#[test]
fn a_broken_puzzle_is_named() {
    let outside = r#"{"grid": [".."], "start": [0, 7]}"#;
    for broken in [outside, "{}", "7", &set_of(&[MAZE])] {
        let message = refusal(&set_of(&[MAZE, broken]));
        assert!(message.starts_with("Puzzle 2 of the set: "), "{message}");
    }
}

#[test]
fn a_set_keeps_to_its_limit() {
    assert_eq!(set_in(&set_of(&[MAZE; 1000])).puzzles.len(), 1000);
    assert!(
        refusal(&set_of(&[MAZE; 1001])).ends_with("1 to 1,000 puzzles, and this one has 1,001.")
    );
    assert!(refusal(&set_of(&[])).ends_with("this one has 0."));
}

#[test]
fn a_set_beside_other_puzzles_is_a_plain_list() {
    let reading = read((set_of(&[MAZE]) + MAZE).as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!((reading.entries.len(), reading.set), (2, None));
    assert!(reading.notes.iter().any(|note| note.message.contains("plain list")));
}

#[test]
fn chapters_travel_in_files_and_links_of_version_3() {
    let begins = r#"{"chapter": "Caves", "grid": [".."], "start": [0, 0]}"#;
    let set = set_in(&set_of(&[MAZE, begins, MAZE]));
    let [chapter] = &set.heading.chapters[..] else { panic!("there is one chapter") };
    assert_eq!((chapter.first, chapter.title.as_str()), (1, "Caves"));
    let file = write_set(&set).unwrap();
    assert!(file.starts_with("{\n  \"version\": 3"));
    assert_eq!(set_in(&file), set);
    assert_eq!(set_in(&link::encode_set(&set, Mode::Edit)), set);
}
