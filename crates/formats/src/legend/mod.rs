//! Legends, which say what the characters of a grid stand for.

mod meaning;
mod symbols;

use std::collections::BTreeMap;

pub(crate) use meaning::{Meaning, parse_arrow, parse_meaning, parse_number};
pub(crate) use symbols::Symbols;

/// The characters that have been given a meaning. The others keep their usual ones.
#[derive(Clone, Default)]
pub(crate) struct Legend {
    meanings: BTreeMap<char, Meaning>,
}

impl Legend {
    pub fn is_empty(&self) -> bool {
        self.meanings.is_empty()
    }

    pub fn get(&self, symbol: char) -> Option<&Meaning> {
        self.meanings.get(&symbol)
    }

    pub fn has(&self, symbol: char) -> bool {
        self.meanings.contains_key(&symbol)
    }

    pub fn set(&mut self, symbol: char, meaning: Meaning) {
        self.meanings.insert(symbol, meaning);
    }

    pub fn iter(&self) -> impl Iterator<Item = (char, &Meaning)> {
        self.meanings.iter().map(|(&symbol, meaning)| (symbol, meaning))
    }

    pub fn symbols_for(&self, meaning: &Meaning) -> impl Iterator<Item = char> {
        self.iter().filter(move |(_, own)| *own == meaning).map(|(symbol, _)| symbol)
    }
}

/// The one character of a text. Keyboards add an invisible selector to some emoji.
pub(crate) fn only_symbol(text: &str) -> Option<char> {
    let mut symbols = text.chars();
    symbols.next().filter(|_| matches!(symbols.as_str(), "" | "\u{fe0f}"))
}
