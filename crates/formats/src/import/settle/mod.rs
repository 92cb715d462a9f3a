//! The last two stages of reading: fill in the options and the defaults, then build the puzzles.

mod grid;
mod map;

use mazewright_core::{AnyPuzzle, Kind, Puzzle};

use super::parsed::{Contents, Parsed, ParsedGrid, ParsedInput};
use super::parsed_map::ParsedMap;
use super::reader::Reader;
use super::reading::{Entry, Reading};
use crate::{ReadError, ReadOptions};

pub(super) fn all(mut reader: Reader, input: ParsedInput) -> Result<Reading, ReadError> {
    let entries = input.puzzles.into_iter().map(|parsed| entry(&mut reader, parsed));
    let entries = entries.collect::<Result<_, _>>()?;
    Ok(Reading { entries, form: input.form, notes: reader.into_notes(), mode: input.mode })
}

fn entry(reader: &mut Reader, parsed: Parsed) -> Result<Entry, ReadError> {
    let Parsed { contents, title, mut expected } = parsed;
    let puzzle = puzzle(reader, contents)?.with_title(title);
    let ReadOptions { start, exit, moves, wall, .. } = reader.options;
    let is_changed = start.is_some() || exit.is_some() || moves.is_some() || wall.is_some();
    if (is_changed || puzzle.kind() != Kind::Jump) && expected.take().is_some() {
        reader.note("The options change the puzzle, so its \"Returns:\" is not compared.");
    }
    Ok(Entry { puzzle, expected })
}

fn puzzle(reader: &mut Reader, contents: Contents) -> Result<Puzzle, ReadError> {
    match contents {
        Contents::Grid(grid) => grid.settle(reader),
        Contents::Map(map) => map.settle(reader),
        Contents::Whole(puzzle) if *reader.options == ReadOptions::default() => Ok(puzzle),
        Contents::Whole(puzzle) => match puzzle.any() {
            AnyPuzzle::Grid(maze) => ParsedGrid::from(maze).settle(reader),
            AnyPuzzle::Rooms(map) => ParsedMap::from(map).settle(reader),
        },
    }
}
