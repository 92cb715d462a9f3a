//! What a repair changes, in values and in words.

use mazewright_core::words::{listed, located};
use mazewright_core::{Cell, Move, Puzzle, RoomMap, Side};

use crate::ToolError;

/// One edit. Rooms are indexes into the map's rooms.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    WallRemoved(Cell),
    /// Only where nothing else helps a jump maze without an exit, or a slide needs to stop.
    WallAdded(Cell),
    /// On the right of the cell, or below it.
    FenceRemoved(Cell, Side),
    /// Only to give a slide on ice somewhere to stop.
    FenceAdded(Cell, Side),
    MoveAdded(Move),
    /// Only where nothing else helps.
    ExitMoved(Cell),
    /// A new door between rooms that had none. It leads both ways.
    DoorAdded {
        from: usize,
        to: usize,
    },
    /// The way back, `from` to `to`, of a door that led only from `to` to `from`.
    DoorOpened {
        from: usize,
        to: usize,
    },
    /// A wanted object that was in no room, or one more key.
    ObjectPlaced {
        name: String,
        room: usize,
    },
    /// A misspelt name among the wanted objects.
    NameCorrected {
        from: String,
        to: String,
    },
}

/// A solvable puzzle close to the one given. It has been verified by solving it.
#[derive(Clone, Debug)]
pub struct Repair {
    pub puzzle: Puzzle,
    /// Empty if the puzzle was solvable as it was.
    pub changes: Vec<Change>,
    /// Whether it is proved that no fewer changes of this kind would do, pinned cells left alone.
    pub fewest: bool,
    /// What to do, such as `Remove the wall at 2,1.`
    pub sentence: String,
}

impl Repair {
    pub(super) fn new(puzzle: Puzzle, changes: Vec<Change>, fewest: bool) -> Self {
        let sentence = sentence(puzzle.as_rooms(), &changes, fewest);
        Self { puzzle, changes, fewest, sentence }
    }
}

/// Where a [`Repairer`] stands.
#[derive(Clone, Debug, Default)]
pub enum Verdict {
    #[default]
    Pending,
    /// The best so far. Until the work is done, a smaller repair or a proof may follow.
    Repaired(Box<Repair>),
    Failed(ToolError),
}

impl From<Repair> for Verdict {
    fn from(repair: Repair) -> Self {
        Self::Repaired(Box::new(repair))
    }
}

fn sentence(map: Option<&RoomMap>, changes: &[Change], fewest: bool) -> String {
    let room = |index: &usize| map.map_or("", |map| map.rooms()[*index].label());
    let (mut removed, mut added, mut edits) = (Vec::new(), Vec::new(), Vec::new());
    for change in changes {
        match change {
            Change::WallRemoved(cell) => removed.push(*cell),
            Change::WallAdded(cell) => added.push(*cell),
            Change::FenceRemoved(cell, side) => {
                edits.push(format!("remove the fence {}", beside(*cell, *side)));
            }
            Change::FenceAdded(cell, side) => {
                edits.push(format!("build a fence {}", beside(*cell, *side)));
            }
            Change::MoveAdded(offset) => edits.push(format!("add the move {offset}")),
            Change::ExitMoved(cell) => edits.push(format!("move the exit to {cell}")),
            Change::DoorAdded { from, to } => {
                edits.push(format!("add a door between {} and {}", room(from), room(to)));
            }
            Change::DoorOpened { from, to } => {
                edits.push(format!("open the door from {} to {} both ways", room(to), room(from)));
            }
            Change::ObjectPlaced { name, room: at } => {
                edits.push(format!("put {name} in {}", room(at)));
            }
            Change::NameCorrected { from, to } => {
                edits.push(format!("ask for {to} instead of {from}"));
            }
        }
    }
    for (cells, verb, noun) in [(&removed, "remove", "wall"), (&added, "wall up", "open cell")] {
        if !cells.is_empty() {
            edits.push(format!("{verb} {}", located(cells.len(), cells.iter().copied(), noun)));
        }
    }
    let mut text = listed(&edits);
    let Some(first) = text.get_mut(..1) else { return "It is solvable as it is.".into() };
    first.make_ascii_uppercase();
    let proof = if fewest && changes.len() > 1 { " That is the fewest that will do." } else { "" };
    format!("{text}.{proof}")
}

fn beside(cell: Cell, side: Side) -> String {
    format!("{} {cell}", if side == Side::Down { "below" } else { "right of" })
}
