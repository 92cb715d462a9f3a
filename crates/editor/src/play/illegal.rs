//! Why a move cannot be made, in words.

use mazewright_core::Side;
use mazewright_core::rules::{Blocked, LockId, Position, Rules, State};
use mazewright_core::words::listed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub sentence: String,
    /// The cell or room to mark.
    pub blocker: Option<Position>,
}

impl Illegal {
    pub(super) fn because(sentence: impl Into<String>) -> Self {
        Self { sentence: sentence.into(), blocker: None }
    }

    pub(super) fn at(blocker: impl Into<Position>, sentence: String) -> Self {
        Self { sentence, blocker: Some(blocker.into()) }
    }

    pub(super) fn off_the_grid() -> Self {
        Self::because("That would leave the grid.")
    }

    pub(super) fn of(blocked: Blocked, rules: &dyn Rules, state: &State) -> Self {
        match blocked {
            Blocked::Edge => Self::off_the_grid(),
            Blocked::Wall(cell) => Self::at(cell, format!("There is a wall at {cell}.")),
            Blocked::Obstacle(cell) => {
                Self::at(cell, format!("An obstacle would hit the wall at {cell}."))
            }
            Blocked::Corner(cell) => {
                Self::at(cell, format!("The wall on the corner at {cell} blocks the turn."))
            }
            Blocked::Fence(cell, side) => {
                Self::because(format!("There is a fence {} {cell}.", beside(side)))
            }
            Blocked::Arrow(side) => {
                let (cell, way) = (state.position.cell(), side.name());
                Self::at(
                    cell,
                    format!("The arrow at {cell} points {way}, so the move must go {way}."),
                )
            }
            Blocked::Locked(lock) => Self::locked(lock, rules, state),
        }
    }

    fn locked(lock: LockId, rules: &dyn Rules, State { held, .. }: &State) -> Self {
        let inventory = rules.inventory();
        let mut lacking: Vec<_> = inventory.lacking(held, lock).collect();
        lacking.dedup();
        let names = lacking.iter().map(|&key| {
            let spent = if inventory.has_picked(held, key) { " (yours is used up)" } else { "" };
            format!("\"{}\"{spent}", inventory.objects()[key].name)
        });
        let place = inventory.locks()[lock.0].place;
        let sentence = format!(
            "The {} {} {} is locked. It needs {}.",
            rules.nouns().lock,
            if place.site == place.beyond { "at" } else { "to" },
            rules.name_of(place.beyond),
            listed(&names.collect::<Vec<_>>())
        );
        Self::at(Position::at(place.beyond), sentence)
    }
}

/// Where that side of a cell is, to go before the cell's name.
fn beside(side: Side) -> &'static str {
    match side {
        Side::Up => "above",
        Side::Right => "right of",
        Side::Down => "below",
        Side::Left => "left of",
    }
}
