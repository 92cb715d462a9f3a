//! What makes a grid puzzle hard, as hardening and generating score it.

use mazewright_core::Puzzle;
use mazewright_core::words::counted;
use serde::{Deserialize, Serialize};

use crate::ToolError;
use crate::course::Trail;

/// What to make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Aim {
    /// A classic maze, or a house. Only for generating.
    Maze,
    /// The most steps.
    #[default]
    Longest,
    /// Exactly one shortest solution, long, with many decisions.
    Tricky,
}

/// How hard a grid puzzle is, in the terms of [`Difficulty`](crate::Difficulty).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Figures {
    pub steps: u32,
    pub decisions: u32,
    /// Whether there is exactly one shortest solution.
    pub unique: bool,
    /// False where keys made too many states to tell that, or to count the decisions.
    pub counted: bool,
}

/// What a job has to show.
#[derive(Default)]
pub(crate) struct Best {
    pub puzzle: Option<Puzzle>,
    pub figures: Option<Figures>,
    pub revision: u32,
    pub failure: Option<ToolError>,
    /// Set by a caller that takes only the puzzle, so that no decisions are counted for it.
    pub steps_will_do: bool,
}

impl Best {
    pub fn replace(&mut self, puzzle: Puzzle, figures: Option<Figures>) {
        (self.puzzle, self.figures, self.failure) = (Some(puzzle), figures, None);
        self.revision += 1;
    }
}

/// What a tie with another shortest solution costs a tricky puzzle's score.
const TIE_PENALTY: u32 = 6;

impl Figures {
    pub(crate) fn of(Trail { nodes, decisions, ties }: &Trail) -> Self {
        Self {
            steps: nodes.len() as u32 - 1,
            decisions: decisions.len() as u32,
            unique: ties.is_empty(),
            counted: true,
        }
    }

    pub(crate) fn uncounted(steps: u32) -> Self {
        Self { steps, decisions: 0, unique: false, counted: false }
    }

    /// Whether a tricky puzzle with these figures is no step back from one with the others.
    pub(crate) fn is_as_tricky_as(self, floor: Self) -> bool {
        self.decisions >= floor.decisions || self.unique && !floor.unique
    }

    /// `12 steps, 3 decisions, one shortest solution`, with a step called `noun`.
    pub fn describe(self, noun: &str) -> String {
        let steps = counted(self.steps, noun);
        let solutions =
            if self.unique { "one shortest solution" } else { "several shortest solutions" };
        if self.counted {
            format!("{steps}, {}, {solutions}", counted(self.decisions, "decision"))
        } else {
            steps
        }
    }
}

impl Aim {
    /// How well a solution meets the aim. Each round that has left a tie makes ties cost more.
    pub(crate) fn score(self, trail: &Trail, tied_rounds: u32) -> i64 {
        let Figures { steps, decisions, .. } = Figures::of(trail);
        if self != Self::Tricky {
            return steps.into();
        }
        // Decisions count fourfold until every other step has one, or length would crowd them out.
        let merit = steps + 2 * decisions + steps.min(2 * decisions);
        i64::from(merit) - i64::from(TIE_PENALTY + tied_rounds.pow(3)) * trail.ties.len() as i64
    }
}
