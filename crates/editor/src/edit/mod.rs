//! An edit makes the next puzzle from this one, or says why it cannot.

mod grid;
mod objects;
pub mod paint;
mod rooms;
mod rule_choice;
mod set_aside;
mod stamp;
mod whole;

use mazewright_core::words::{counted, listed};
use mazewright_core::{AnyPuzzle, Cell, CellSet, Side, SlidingMaze};
use mazewright_core::{
    Grid, JumpMaze, Kind, Move, Place, Puzzle, PuzzleError, Quest, Room, RoomMap,
};
use serde::Deserialize;

pub use grid::GridEdit;
pub use objects::ObjectEdit;
pub(crate) use objects::{names_in, relisted};
pub use rooms::RoomEdit;
pub use rule_choice::RuleChoice;
pub use set_aside::SetAsideView;
pub(crate) use set_aside::{Edited, SetAside};
pub use stamp::Stamp;

/// A sentence for the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal(pub String);

impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

impl From<PuzzleError> for Refusal {
    fn from(error: PuzzleError) -> Self {
        Self(format!("That cannot be done: {error}."))
    }
}

impl From<&str> for Refusal {
    fn from(sentence: &str) -> Self {
        Self(sentence.to_owned())
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Edit {
    Title(String),
    Author(String),
    Note(String),
    Grid(GridEdit),
    Rooms(RoomEdit),
    Objects(ObjectEdit),
}

impl Edit {
    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, Refusal> {
        match (self, puzzle.any()) {
            (Self::Title(title), _) => Ok(puzzle.clone().with_title(title)),
            (Self::Author(author), _) => Ok(puzzle.clone().with_author(author)),
            (Self::Note(note), _) => Ok(puzzle.clone().with_note(note)),
            (Self::Grid(edit), AnyPuzzle::Grid(maze)) => {
                relisted(puzzle, puzzle.holding(edit.apply(maze)?))
            }
            (Self::Rooms(edit), AnyPuzzle::Rooms(map)) => {
                relisted(puzzle, puzzle.holding(edit.apply(map)?))
            }
            (Self::Objects(edit), _) => edit.apply(puzzle),
            (Self::Grid(_), AnyPuzzle::Rooms(_)) => Err("A room map has no grid.".into()),
            (Self::Rooms(_), AnyPuzzle::Grid(_)) => Err("Only a room map has rooms.".into()),
        }
    }

    /// Whether the answer stays as it is.
    pub(crate) fn is_style(&self) -> bool {
        matches!(
            self,
            Self::Title(_) | Self::Author(_) | Self::Note(_) | Self::Rooms(RoomEdit::Move { .. })
        )
    }

    /// Whether it can take things, fences or locks along that it does not name.
    pub(crate) fn may_drop(&self) -> bool {
        matches!(self, Self::Grid(GridEdit::Clear) | Self::Rooms(RoomEdit::SetTwoWay { .. }))
    }
}

/// A sentence on the things, fences and locks that a change has cost, if any.
pub(crate) fn dropped(before: &Puzzle, after: &Puzzle) -> Option<String> {
    let counts = |puzzle: &Puzzle| match puzzle.any() {
        AnyPuzzle::Grid(maze) => {
            let fences = maze.grid.fences().into_iter().flatten().map(CellSet::len);
            [maze.grid.thing_count(), fences.sum(), 0]
        }
        AnyPuzzle::Rooms(_) => [0, 0, puzzle.rules().inventory().locks().len() as u32],
    };
    let changes =
        counts(before).into_iter().zip(counts(after)).zip(["thing", "fence", "locked door"]);
    let losses = changes.filter(|((old, new), _)| old > new);
    let losses: Vec<_> = losses.map(|((old, new), noun)| counted(old - new, noun)).collect();
    (!losses.is_empty()).then(|| format!("That removed {}. Undo takes it back.", listed(&losses)))
}

/// A sentence on the pairs of portals that a change has broken up, if any.
pub(crate) fn parted_portals(before: &Grid, after: &Puzzle) -> Option<String> {
    let (after, mut pairs) = (after.grid()?, before.portal_pairs());
    pairs.retain(|&(first, second)| after.portal_at(first) != Some(second));
    let gone = match pairs[..] {
        [] => return None,
        [(first, second)] => format!("both the one at {first} and its twin at {second}"),
        _ => counted(pairs.len(), "whole pair"),
    };
    Some(format!("Portals come in pairs, so that removed {gone}. Undo takes it back."))
}

/// A new puzzle to draw on.
pub fn blank(kind: Kind) -> Result<Puzzle, Refusal> {
    Ok(match kind {
        Kind::Sliding => SlidingMaze::new(Grid::new(9, 11)?, 1)?.into(),
        Kind::Rooms => {
            let mut room = Room::new(1, "Hall");
            room.place = Some(Place { x: 0.0, y: 0.0 });
            RoomMap::new(vec![room], Quest::default())?.into()
        }
        _ => {
            // Two walls to begin with show what the fence pen draws.
            let mut grid = Grid::new(9, 12)?;
            for row in 0..6 {
                grid.set_fence(Cell::new(row, 3), Side::Right, true);
                grid.set_fence(Cell::new(row + 3, 7), Side::Right, true);
            }
            let maze = JumpMaze::new(grid, Cell::new(0, 0), Move::WALK)?;
            maze.with_exit(Some(Cell::new(8, 11)))?.into()
        }
    })
}
