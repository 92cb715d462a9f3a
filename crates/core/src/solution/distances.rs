//! The fewest steps to every position of a grid, from whichever search found them.

use std::sync::Arc;

use crate::graph::Search;
use crate::rules::{Position, Rules};
use crate::{Cell, GridPuzzle, Side, flood};

#[derive(Clone, Debug)]
pub(crate) enum Distances {
    Flooded(flood::Distances),
    /// By the rules' nodes.
    Searched(Arc<Search>),
}

impl Distances {
    #[inline]
    pub fn get(&self, maze: &GridPuzzle, cell: Cell, facing: Side) -> Option<u32> {
        match self {
            Self::Flooded(flooded) => flooded.get(cell, facing),
            Self::Searched(search) => {
                let node =
                    maze.grid.contains(cell).then(|| maze.node_of(Position::new(cell, facing)))?;
                search.has(node).then(|| search.distance(node))
            }
        }
    }

    /// How many positions can be reached.
    pub fn reached(&self) -> u32 {
        match self {
            Self::Flooded(flooded) => flooded.reached,
            Self::Searched(search) => search.order.len() as u32,
        }
    }

    /// The most steps that any of them takes, and the first cell in reading order that does.
    pub fn farthest(&self, maze: &GridPuzzle) -> (u32, Cell) {
        match self {
            Self::Flooded(flooded) => (flooded.greatest, flooded.farthest),
            Self::Searched(search) => {
                let first = search.farthest().iter().min();
                first
                    .map(|&node| (search.distance(node), maze.position_of(node).cell()))
                    .unwrap_or_default()
            }
        }
    }
}
