//! What we write, we read back.

mod common;

use common::{config, puzzle, reading, refusal, some_puzzle};
use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, JumpMaze, Move, Puzzle, SlidingMaze, moves};
use mazewright_formats::link::{self, Mode};
use mazewright_formats::{Format, pack, write};
use proptest::prelude::*;
use proptest::sample::Index;

proptest! {
    #![proptest_config(config(600))]

    #[test]
    fn a_pack_holds_everything(seed: u64) {
        let original = some_puzzle(seed);
        prop_assert_eq!(pack::unpack(&pack::pack(&original)), Ok(original));
    }

    #[test]
    fn a_link_holds_everything_and_ends_in_a_letter_or_digit(seed: u64) {
        let original = some_puzzle(seed);
        let link = link::encode(&original, Mode::Play);
        prop_assert!(link.ends_with(|last: char| last.is_ascii_alphanumeric()));
        prop_assert_eq!(link::decode(&link), Ok((original, Mode::Play)));
    }

    #[test]
    fn a_puzzle_file_holds_everything(seed: u64) {
        let original = some_puzzle(seed);
        let written = write(&original, Format::Json).unwrap();
        let read_back = puzzle(&written.bytes, "");
        prop_assert_eq!(pack::pack(&read_back), pack::pack(&original));
        prop_assert!(written.losses.is_empty());
    }

    #[test]
    fn other_formats_hold_the_walls_and_report_whatever_else_they_lose(seed: u64) {
        let original = some_puzzle(seed);
        let Some(grid) = original.grid() else { return Ok(()) };
        let original = bare(&original);
        for format in [Format::Text, Format::TopCoder, Format::Bitmap] {
            let Ok(written) = write(&original, format) else {
                prop_assert!(format == Format::TopCoder && original.as_sliding().is_some());
                continue;
            };
            let settings = if format == Format::Bitmap { "obstacles=1" } else { "" };
            let read_back = puzzle(&written.bytes, settings);
            prop_assert_eq!(read_back.grid().unwrap().walls(), grid.walls());
            prop_assert!(read_back == original || !written.losses.is_empty(), "{:?}", read_back);
        }
    }

    #[test]
    fn a_cut_or_altered_link_is_called_damaged(seed: u64, place: Index, letter in "[a-zA-Z0-9_-]") {
        let link = link::encode(&some_puzzle(seed), Mode::Edit);
        let at = 4 + place.index(link.len() - 4);
        let altered = format!("{}{letter}{}", &link[..at], &link[at + 1..]);
        for damaged in [&link[..at], &altered].into_iter().filter(|it| **it != link) {
            prop_assert!(refusal(damaged, "").message.contains("damaged"));
        }
    }
}

/// The grid puzzle without what only a puzzle file holds: its title, its locks, and its moves' order.
fn bare(original: &Puzzle) -> Puzzle {
    let file =
        String::from_utf8(write(&original.clone().with_title(""), Format::Json).unwrap().bytes)
            .unwrap();
    let walks = original.as_jump().is_some_and(|it| moves::preset_name(it.moves()) == Some("walk"));
    let unlocked = file.split(",\n  \"locked\"").next().unwrap().trim_end_matches(['\n', '}']);
    let mut bare = puzzle(format!("{unlocked}}}"), "");
    if walks {
        let maze = bare.as_jump().unwrap();
        bare = JumpMaze::new(maze.grid().clone(), maze.start(), Move::WALK)
            .unwrap()
            .with_exit(maze.exit())
            .unwrap()
            .into();
    }
    bare
}

#[test]
fn a_title_and_pins_are_reported_as_lost() {
    let original = puzzle(r#"{"title": "T", "grid": ["S."], "locked": [[0, 1]]}"#, "");
    let losses = write(&original, Format::Text).unwrap().losses;
    assert_eq!(losses, ["The title is left out.", "Which cells are pinned is left out."]);
}

#[test]
fn a_great_many_locks_are_written_as_rows() {
    let mut grid = Grid::new(400, 400).unwrap();
    grid.cells().skip(3).for_each(|cell| grid.set_locked(cell, true));
    let original = Puzzle::from(SlidingMaze::new(grid, 1).unwrap());
    let file = write(&original, Format::Json).unwrap().bytes;
    assert!(file.len() < 3 * 400 * 400);
    assert_eq!(puzzle(file, ""), original);
}

#[test]
fn a_link_survives_the_message_around_it() {
    let original = some_puzzle(5);
    let link = link::encode(&original, Mode::Play);
    let (head, tail) = link.split_at(30);
    for message in [
        format!("Try this: https://example.org/v2/mazes/{link}. Good luck!"),
        format!("[my maze](https://example.org/{link})"),
        format!("<https://example.org/{link}>"),
        format!("> {head}\r\n> {tail}\r\nRegards\r\n"),
        format!("_{}_", link.replace('#', "%23")),
    ] {
        let reading = reading(&message, "");
        assert_eq!((&reading.entries[0].puzzle, reading.mode), (&original, Some(Mode::Play)));
    }
}

#[test]
fn links_on_lines_of_their_own_are_all_read() {
    let originals = [some_puzzle(1), some_puzzle(2)];
    let lines = originals.each_ref().map(|it| link::encode(it, Mode::Edit)).join("\n");
    let entries = reading(lines, "").entries;
    assert_eq!(entries.into_iter().map(|entry| entry.puzzle).collect::<Vec<_>>(), originals);
}

#[test]
fn the_link_to_a_noisy_maze_of_topcoders_size_fits_in_650_characters() {
    let (mut grid, mut random) = (Grid::new(50, 50).unwrap(), Random::new(1));
    grid.cells().skip(1).for_each(|cell| grid.set_wall(cell, random.chance(0.5)));
    let mut offset = || random.below(101) as i32 - 50;
    let moves: Vec<_> = (0..50).map(|_| Move::new(offset(), offset())).collect();
    let maze = JumpMaze::new(grid, Cell::new(0, 0), moves).unwrap();
    let original = maze.with_exit(Some(Cell::new(49, 49))).unwrap().into();
    let link = link::encode(&original, Mode::Edit);
    assert!(link.len() <= 650, "{}", link.len());
    assert_eq!(
        link::encode_within(&mazewright_formats::pack::pack(&original), Mode::Edit, link.len())
            .as_ref(),
        Some(&link)
    );
    assert_eq!(
        link::encode_within(&mazewright_formats::pack::pack(&original), Mode::Edit, link.len() - 1),
        None
    );
}
