//! Finds an option under which a refused text can be read, by trying those that might do.

use mazewright_core::{Grid, Thing};

use super::parse;
use super::parsed::Contents;
use super::reader::{Reader, Setting};
use crate::things::stock;
use crate::{Choice, ReadError};

/// Each try reads the text again, and a refusal should not take long.
const LONGEST_TRIED: usize = 1 << 21;

/// Whether a grid looks like what an option is for.
type Fits = fn(&Grid) -> bool;

/// The error, with the option that fits as its first choice.
pub(super) fn options_for(reader: &Reader, mut error: ReadError) -> ReadError {
    if reader.text.len() > LONGEST_TRIED || reader.options.wall.is_some() {
        return error;
    }
    let presets: [(&str, &str, Fits); 4] = [
        ("keys", "Letters are keys, and capitals their gates", has_keys),
        ("numbers", "Numbers say how far to jump", is_of_numbers),
        ("arrows", "^ > v < are arrows", has_arrows),
        ("keys arrows", "Keys, gates and arrows", |grid| has_keys(grid) && has_arrows(grid)),
    ];
    let presets = presets.into_iter().filter(|_| reader.legend.is_empty());
    let presets =
        presets.map(|(name, label, fits)| (reader.choice(label, Setting::Legend, name), fits));
    let thin = (!reader.options.thin && error.choices.iter().all(|it| !it.options.thin))
        .then(|| (reader.thin_choice(), Grid::is_fenced as _));
    let mut tries = thin.into_iter().chain(presets);
    if let Some((choice, _)) = tries.find(|(choice, fits)| gives(reader.text, choice, *fits)) {
        error.message = format!("{} It can be read with {}.", error.message, choice.flag);
        error.choices.insert(0, choice);
    }
    error
}

fn gives(text: &str, choice: &Choice, fits: Fits) -> bool {
    let input = Reader::with_legend(text, &choice.options).and_then(|mut it| parse(&mut it));
    let first = input.as_ref().ok().and_then(|input| input.puzzles.first());
    matches!(first.map(|it| &it.contents), Some(Contents::Grid(maze)) if fits(&maze.grid))
}

/// One stray letter is more likely a slip, and a grid full of them another alphabet.
fn has_keys(grid: &Grid) -> bool {
    let stock = stock(grid);
    let objects = stock.iter().filter(|it| matches!(it.thing, Thing::Object(_))).count();
    let is_opened = |thing: &Thing| match thing {
        Thing::Gate(lock) => {
            lock.names().all(|key| stock.iter().any(|it| *it.thing == Thing::Object(key.into())))
        }
        _ => false,
    };
    stock.iter().any(|it| is_opened(it.thing))
        || objects > 1 && objects == grid.thing_count() as usize
}

fn is_of_numbers(grid: &Grid) -> bool {
    grid.thing_count() * 2 > grid.open_count() && stock(grid).len() > 1
}

fn has_arrows(grid: &Grid) -> bool {
    stock(grid).iter().any(|it| matches!(it.thing, Thing::Arrow(_)))
}
