//! The distance from the start to every position of a grid puzzle.

use crate::rules::{GridRules, Position};
use crate::search;

#[derive(Clone, Debug)]
pub(crate) struct Distances(Vec<u32>);

impl Distances {
    pub fn new(rules: &impl GridRules) -> Self {
        Self(search::distances(rules))
    }

    pub fn get(&self, rules: &impl GridRules, position: Position) -> Option<u32> {
        let inside = rules.grid().contains(position.cell);
        inside.then(|| self.0[rules.index_of(position)]).filter(|&d| d != search::UNREACHED)
    }

    pub fn reached(&self) -> u32 {
        self.0.iter().filter(|&&d| d != search::UNREACHED).count() as u32
    }

    /// The first of the farthest positions, and its distance.
    pub fn farthest(&self, rules: &impl GridRules) -> Option<(Position, u32)> {
        let most = *self.0.iter().filter(|&&d| d != search::UNREACHED).max()?;
        Some((rules.position_at(self.0.iter().position(|&d| d == most)?), most))
    }
}
