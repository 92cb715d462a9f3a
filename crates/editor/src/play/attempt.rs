//! What a player tries to do, the step of the rules that this is, and why it may fail.

use mazewright_core::rules::{Blocked, Position, Step};
use mazewright_core::{AnyPuzzle, Cell, Motion, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Take(Step),
    Land(Cell),
    Enter(usize),
}

/// Why an attempt failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub sentence: String,
    /// The cell or room to mark.
    pub blocker: Option<Position>,
}

impl Attempt {
    /// The step that is meant, which may still be blocked.
    pub(super) fn step(self, puzzle: &Puzzle, from: Position) -> Result<Step, Illegal> {
        match (self, puzzle.any()) {
            (Self::Take(step), _) if step.0 < puzzle.rules().step_count(from) => Ok(step),
            (Self::Land(to), AnyPuzzle::Grid(maze)) if !maze.grid.contains(to) => {
                Err(Blocked::Edge.into())
            }
            (Self::Land(to), AnyPuzzle::Grid(maze)) => {
                let shift = Motion::Shift(from.cell().move_to(to));
                let step = maze.player.motions().find(|&(_, motion)| motion == shift);
                step.map(|(step, _)| step).ok_or_else(|| Illegal {
                    sentence: format!("No move leads from {} to {to}.", from.cell()),
                    blocker: Some(to.into()),
                })
            }
            (Self::Enter(room), AnyPuzzle::Rooms(map)) => {
                let (rules, to) = (puzzle.rules(), Position::in_room(room));
                rules.step_between(from, to).ok_or_else(|| {
                    let [here, there] = [from.room(), room].map(|room| map.rooms()[room].label());
                    let sentence = if rules.step_between(to, from).is_some() {
                        format!("The door between {here} and {there} only leads the other way.")
                    } else {
                        format!("No door leads from {here} to {there}.")
                    };
                    Illegal { sentence, blocker: Some(to) }
                })
            }
            _ => Err(Illegal { sentence: "This puzzle has no such move.".into(), blocker: None }),
        }
    }
}

impl From<Blocked> for Illegal {
    fn from(blocked: Blocked) -> Self {
        let (sentence, cell) = match blocked {
            Blocked::Edge => ("That would leave the grid.".into(), None),
            Blocked::Wall(cell) => (format!("There is a wall at {cell}."), Some(cell)),
            Blocked::Obstacle(cell) => {
                (format!("An obstacle would hit the wall at {cell}."), Some(cell))
            }
            Blocked::Corner(cell) => {
                (format!("The wall on the corner at {cell} blocks the turn."), Some(cell))
            }
            Blocked::Fence(..) => ("There is a fence in the way.".into(), None),
            Blocked::Arrow(side) => (format!("The arrow here points {}.", side.name()), None),
            Blocked::Locked(_) => ("That is locked.".into(), None),
        };
        Self { sentence, blocker: cell.map(Position::from) }
    }
}
