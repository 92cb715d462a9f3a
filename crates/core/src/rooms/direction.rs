/// A door that has a name of its own in a puzzle file. Directions sort clockwise from north.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it")]
pub enum Direction {
    North,
    Northeast,
    East,
    Southeast,
    South,
    Southwest,
    West,
    Northwest,
    Up,
    Down,
    In,
    Out,
}

/// Each direction's name, its abbreviation in text adventures, and its opposite.
const FACTS: [(&str, &str, Direction); 12] = [
    ("north", "n", Direction::South),
    ("northeast", "ne", Direction::Southwest),
    ("east", "e", Direction::West),
    ("southeast", "se", Direction::Northwest),
    ("south", "s", Direction::North),
    ("southwest", "sw", Direction::Northeast),
    ("west", "w", Direction::East),
    ("northwest", "nw", Direction::Southeast),
    ("up", "u", Direction::Down),
    ("down", "d", Direction::Up),
    ("in", "in", Direction::Out),
    ("out", "out", Direction::In),
];

impl Direction {
    /// The eight compass points clockwise from north, then up, down, in and out.
    pub const ALL: &'static [Self] = &[
        Self::North,
        Self::Northeast,
        Self::East,
        Self::Southeast,
        Self::South,
        Self::Southwest,
        Self::West,
        Self::Northwest,
        Self::Up,
        Self::Down,
        Self::In,
        Self::Out,
    ];

    /// The direction with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|direction| direction.name().eq_ignore_ascii_case(name))
    }

    /// The name in lower case, such as `northeast`.
    pub fn name(self) -> &'static str {
        FACTS[self as usize].0
    }

    /// What a player of a text adventure types, such as `ne`.
    #[doc(hidden)]
    pub fn abbreviation(self) -> &'static str {
        FACTS[self as usize].1
    }

    #[doc(hidden)]
    #[must_use]
    pub fn opposite(self) -> Self {
        FACTS[self as usize].2
    }

    /// One room's width east and south, for the eight compass points.
    #[doc(hidden)]
    pub fn compass_step(self) -> Option<(i32, i32)> {
        crate::Move::KING.get(self as usize).map(|step| (step.cols, step.rows))
    }
}
