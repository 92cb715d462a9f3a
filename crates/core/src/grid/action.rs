use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Side;

/// What the player of a sliding maze can do. Each action counts one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Action {
    /// Step up.
    Up,
    /// Step right.
    Right,
    /// Step down.
    Down,
    /// Step left.
    Left,
    /// Turn the obstacles a quarter clockwise.
    Cw,
    /// Turn the obstacles a quarter counter-clockwise.
    Ccw,
}

impl Action {
    /// The four steps, clockwise from up, then the two turns.
    pub const ALL: &'static [Self] =
        &[Self::Up, Self::Right, Self::Down, Self::Left, Self::Cw, Self::Ccw];

    /// `up`, `right`, `down`, `left`, `cw` or `ccw`.
    pub const fn name(self) -> &'static str {
        ["up", "right", "down", "left", "cw", "ccw"][self as usize]
    }

    /// The side that a step goes to; `None` for a turn.
    #[inline]
    pub fn side(self) -> Option<Side> {
        Side::ALL.get(self as usize).copied()
    }

    /// The action that undoes this one.
    #[must_use]
    pub const fn reversed(self) -> Self {
        [Self::Down, Self::Left, Self::Up, Self::Right, Self::Ccw, Self::Cw][self as usize]
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
