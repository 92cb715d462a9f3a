//! What we write, we read back.

mod common;

use common::{config, puzzle, some_puzzle};
use mazewright_formats::link::{self, Mode};
use mazewright_formats::{Format, pack, write};
use proptest::prelude::*;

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
}
