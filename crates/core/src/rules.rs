//! Internal: the one notion of "the legal moves from this position" on a grid.
//!
//! Searching, playing, judging, analysing and generating are written against [`GridRules`].

use crate::{Cell, Grid, Side};

/// Where the player is and how it is turned. A jumper always faces up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position {
    pub cell: Cell,
    pub facing: Side,
}

impl Position {
    pub const fn new(cell: Cell, facing: Side) -> Self {
        Self { cell, facing }
    }
}

impl From<Cell> for Position {
    fn from(cell: Cell) -> Self {
        Self::new(cell, Side::Up)
    }
}

/// What makes a step illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The player would leave the grid.
    Edge,
    /// The player would be on this wall.
    Wall(Cell),
    /// An obstacle would rest on this wall.
    Obstacle(Cell),
    /// An obstacle would sweep through this wall as it turns.
    Corner(Cell),
}

impl Blocked {
    pub fn wall(self) -> Option<Cell> {
        match self {
            Self::Edge => None,
            Self::Wall(cell) | Self::Obstacle(cell) | Self::Corner(cell) => Some(cell),
        }
    }
}

pub trait GridRules: Clone {
    /// What the player chooses: a move, or an action.
    type Step: Copy + PartialEq;

    /// The ways the player can be turned in a cell.
    const FACINGS: &'static [Side];

    fn grid(&self) -> &Grid;

    fn start_position(&self) -> Position;

    /// The cell to reach, however the player is turned. A jump maze may have none.
    fn goal(&self) -> Option<Cell>;

    /// Every step there is, legal or not.
    fn steps(&self) -> &[Self::Step];

    /// Whether the player may be in this position at all.
    fn check(&self, position: Position) -> Result<(), Blocked>;

    /// Takes a step from a position that passes [`check`](Self::check).
    fn take(&self, from: Position, step: Self::Step) -> Result<Position, Blocked>;

    /// The position from which `step` legally leads to `to`, which must pass the check.
    fn take_back(&self, to: Position, step: Self::Step) -> Option<Position>;

    fn successors(&self, from: Position) -> impl Iterator<Item = Position> {
        self.steps().iter().filter_map(move |&step| self.take(from, step).ok())
    }

    fn predecessors(&self, to: Position) -> impl Iterator<Item = Position> {
        self.steps().iter().filter_map(move |&step| self.take_back(to, step))
    }

    /// The step that leads from one position to the other.
    fn step_between(&self, from: Position, to: Position) -> Option<Self::Step> {
        self.steps().iter().copied().find(|&step| self.take(from, step) == Ok(to))
    }

    fn position_count(&self) -> usize {
        self.grid().area() as usize * Self::FACINGS.len()
    }

    /// The position's number, below [`position_count`](Self::position_count).
    fn index_of(&self, position: Position) -> usize {
        self.grid().index_of(position.cell) * Self::FACINGS.len() + position.facing as usize
    }

    fn position_at(&self, index: usize) -> Position {
        let facings = Self::FACINGS.len();
        Position::new(self.grid().cell_at(index / facings), Self::FACINGS[index % facings])
    }
}
