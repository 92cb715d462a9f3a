//! What the what-if tool has worked out so far.

use mazewright_core::graph::UNREACHED;

/// The answer to a changed puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effect {
    /// Not worked out yet.
    #[default]
    Pending,
    Impossible,
    Steps(u32),
    /// A jump maze's start or a thing cannot be a wall, and the outline cannot be a fence.
    NotFlippable,
}

impl Effect {
    pub fn steps(self) -> Option<u32> {
        if let Self::Steps(steps) = self { Some(steps) } else { None }
    }

    pub(super) fn of(steps: Option<u32>) -> Self {
        steps.filter(|&steps| steps != UNREACHED).map_or(Self::Impossible, Self::Steps)
    }
}

#[derive(Default)]
pub(super) struct Effects {
    pub unchanged: Effect,
    /// In reading order, as far as the first pass has come.
    pub flipped: Vec<Effect>,
    /// The same for the fence on the right of each cell, and then the one below it.
    pub fences: Vec<[Effect; 2]>,
    pub dropped: Vec<Effect>,
}
