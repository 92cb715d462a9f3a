//! What we write, we read back.

mod common;

use common::{config, puzzle, reading, refusal, some_puzzle};
use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, JumpMaze, Move, Player, Puzzle, SlidingMaze, samples};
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
    fn text_holds_every_rule(seed: u64) {
        let with_things = [2, 3, 5, 12].map(|side| samples::grid(seed, side, true));
        for original in with_things.into_iter().chain([some_puzzle(seed)]).filter(|it| it.grid().is_some()) {
            let text = String::from_utf8(write(&original, Format::Text).unwrap().bytes).unwrap();
            prop_assert_eq!(rules_of(&puzzle(&text, "")), rules_of(&original), "\n{}", text);
        }
    }

    #[test]
    fn a_topcoder_example_holds_every_rule_or_is_refused(seed: u64) {
        let original = some_puzzle(seed);
        let fits = original.as_jump().is_some_and(|maze| maze.exit().is_none());
        let read_back = write(&original, Format::TopCoder).map(|it| rules_of(&puzzle(it.bytes, "")));
        prop_assert_eq!(read_back.ok(), fits.then(|| rules_of(&original)));
    }

    #[test]
    fn a_bitmap_holds_the_walls(seed: u64) {
        let original = some_puzzle(seed);
        let Some(grid) = original.grid() else { return Ok(()) };
        let read_back = puzzle(write(&original, Format::Bitmap).unwrap().bytes, "obstacles=1");
        prop_assert_eq!(read_back.grid().unwrap().walls(), grid.walls());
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

/// The grid puzzle without what changes no rule: its title, its pins, and its moves' order.
fn rules_of(original: &Puzzle) -> Puzzle {
    let plain = original.edited(|maze| {
        maze.grid.cells().for_each(|cell| maze.grid.set_locked(cell, false));
        if let Player::Jumper(moves) = &mut maze.player {
            moves.sort_by_key(|offset| (offset.rows, offset.cols));
        }
    });
    plain.unwrap().with_title("")
}

#[test]
fn last_lines_carry_the_rules_that_a_grid_cannot_draw() {
    let text = "S..\n...\nmoves: knight\nexit: none\n";
    let original = puzzle("S..\n...", "moves=knight");
    assert_eq!(write(&original, Format::Text).unwrap().bytes, text.as_bytes());
    for pasted in [format!("```\n{text}```"), format!("{text}\nGood luck!"), text.to_uppercase()] {
        assert_eq!(puzzle(pasted, ""), original);
    }
    assert_eq!(puzzle("S.E\nMoves: 2", ""), puzzle("S.E", ""));
    assert!(refusal("S.E\nmoves: nite", "").message.contains("nite"));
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
