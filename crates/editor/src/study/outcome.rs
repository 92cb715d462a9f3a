//! A solution in a few numbers and a sentence.

use mazewright_core::{Answer, Cell, Puzzle, RoomSolution, Solution};
use serde::{Deserialize, Serialize};

use super::shading::greatest_distance;
use crate::play::move_noun;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    pub steps: Option<u32>,
    pub impossible: bool,
    /// No solution is shorter than `steps`.
    pub proved: bool,
    pub lower_bound: u32,
    pub verdict: String,
    /// The fewest moves known to win a game, and what a player is told about that.
    pub best: Option<u32>,
    pub challenge: String,
    /// In a jump maze without an exit, the worst cell that can be reached.
    pub worst_cell: Option<Cell>,
    pub greatest_distance: u32,
    pub culprits: Culprits,
    /// In an impossible map, the wanted objects that one route can still collect.
    pub collectable: Vec<String>,
}

/// The rooms and the doors that make a map impossible.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Culprits {
    pub rooms: Vec<usize>,
    pub doors: Vec<(usize, usize)>,
}

impl Outcome {
    pub fn of(puzzle: &Puzzle, solution: &Solution) -> Self {
        let (steps, rooms) = (solution.steps(), solution.as_rooms());
        let proved = rooms.map_or(steps.is_some(), RoomSolution::proved);
        let lower_bound = rooms.map_or(steps.unwrap_or(0), RoomSolution::lower_bound);
        let has_exit = puzzle.as_jump().is_none_or(|maze| maze.exit().is_some());
        let worst_cell =
            solution.as_jump().filter(|_| !has_exit).map(mazewright_core::JumpSolution::farthest);
        let greatest_distance = greatest_distance(solution);
        let best = if has_exit { steps } else { Some(greatest_distance) };

        // Plain digits, so that a script or a search of the page finds the number.
        let length =
            |steps| format!("{steps} {}{}", move_noun(puzzle), if steps == 1 { "" } else { "s" });
        let unproved = |steps| {
            format!("{}, not proved: no route is shorter than {lower_bound}.", length(steps))
        };
        let blame = rooms.and_then(RoomSolution::blame);
        let collectable = blame.map(|blame| blame.collectable.clone()).unwrap_or_default();
        let verdict = match (steps, solution.reason(), solution.answer()) {
            (None, Some(reason), _) if !collectable.is_empty() => reason,
            (None, Some(reason), _) => format!("This puzzle is impossible. {reason}"),
            (None, None, _) => "So far it is unknown whether there is a route.".into(),
            (Some(0), ..) if puzzle.as_rooms().is_some_and(|map| map.wanted().is_empty()) => {
                "With nothing to collect, the route takes 0 moves. Add an object to a room.".into()
            }
            (Some(steps), ..) if !proved => {
                format!("The best route so far takes {}", unproved(steps))
            }
            (Some(steps), _, Answer::Jump(_)) => {
                format!(
                    "The {}exit is {} away.",
                    if has_exit { "" } else { "worst " },
                    length(steps)
                )
            }
            (Some(steps), _, Answer::Sliding(_)) => {
                format!("The shortest crossing takes {}.", length(steps))
            }
            (Some(steps), _, Answer::Rooms(_)) => {
                format!("The shortest route takes {}.", length(steps))
            }
        };
        let impossible = solution.solvable() == Some(false);
        let challenge = match best {
            Some(best) if proved || !has_exit => format!("The best possible is {}.", length(best)),
            Some(best) => format!("The best known is {}", unproved(best)),
            None if impossible => "This puzzle is impossible, but you may explore it.".into(),
            None => verdict.clone(),
        };
        let culprits =
            blame.map(|blame| Culprits { rooms: blame.rooms.clone(), doors: blame.doors.clone() });
        let culprits = culprits.unwrap_or_default();
        Self {
            steps,
            impossible,
            proved,
            lower_bound,
            verdict,
            best,
            challenge,
            worst_cell,
            greatest_distance,
            culprits,
            collectable,
        }
    }

    /// There is no worst exit while a cell cannot be reached.
    pub fn worst_exit(&self) -> Option<Cell> {
        self.steps.and(self.worst_cell)
    }

    /// Whether no game can be won in fewer moves than `best`.
    pub fn best_is_proved(&self) -> bool {
        self.proved || self.worst_cell.is_some()
    }
}
