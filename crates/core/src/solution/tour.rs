//! What a search that collects objects has found so far.

use std::sync::Arc;

use crate::rules::{Position, Site};

/// Internal: what makes a puzzle with objects unsolvable, for drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blame {
    /// The wanted objects that cannot be had, or not together.
    pub objects: Vec<String>,
    /// Where they lie, or the finish.
    pub sites: Vec<Site>,
    /// The one-way doors to blame, from and to.
    pub doors: Vec<(Site, Site)>,
    /// As many of the wanted objects as one route was found to collect.
    pub collectable: Vec<String>,
}

/// Why there is no solution.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub reason: String,
    pub blame: Blame,
}

/// The best solution so far, and how good it is known to be. It is cheap to clone, because a search
/// hands it out after every turn.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tour {
    /// From the start on; empty until a solution is found.
    pub positions: Arc<[Position]>,
    pub lower_bound: u32,
    pub refutation: Option<Arc<Refutation>>,
}

impl Tour {
    pub fn solvable(&self) -> Option<bool> {
        if self.positions.is_empty() { self.refutation.as_ref().map(|_| false) } else { Some(true) }
    }

    pub fn steps(&self) -> Option<u32> {
        (self.positions.len() as u32).checked_sub(1)
    }

    pub fn proved(&self) -> bool {
        self.steps() == Some(self.lower_bound)
    }

    pub fn reason(&self) -> Option<String> {
        self.refutation.as_ref().map(|refutation| refutation.reason.clone())
    }
}
