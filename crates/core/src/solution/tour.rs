//! What a search that collects objects has found so far.

use std::sync::Arc;

use super::refutation::Refutation;
use crate::rules::Position;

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
