//! The analyses in words and figures, for the page's panel.

use mazewright_core::Puzzle;
use mazewright_core::words::grouped;
use mazewright_tools::{Effect, Explainer, Finding, ToolError, WhatIf};
use serde::Serialize;

use crate::play::describe_step_of;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Insight {
    /// Why it is impossible, or why that could not be worked out.
    pub sentences: Vec<String>,
    pub counts: Option<Counts>,
    /// Each move, and what dropping it would do to the answer.
    pub without_move: Vec<(String, String)>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Counts {
    pub solutions: String,
    pub decisions: String,
    pub traps: String,
    pub unused: String,
}

impl Insight {
    pub(super) fn of(
        puzzle: &Puzzle,
        explainer: &Result<Explainer, ToolError>,
        what_if: Option<&Result<WhatIf, ToolError>>,
    ) -> Option<Self> {
        let refused = |error| Self {
            sentences: vec![format!("This cannot be worked out: {error}.")],
            ..Self::default()
        };
        let (explanation, what_if) = match (explainer, what_if.map(Result::as_ref).transpose()) {
            (Ok(explainer), Ok(what_if)) => (explainer.explanation()?, what_if),
            (Err(error), _) | (_, Err(error)) => return Some(refused(error)),
        };
        let without_move = what_if.map(|what_if| without_move(puzzle, what_if)).unwrap_or_default();
        let Finding::Solvable(hard) = &explanation.finding else {
            return Some(Self {
                sentences: explanation.sentences.clone(),
                counts: None,
                without_move,
            });
        };
        let counts = Counts {
            solutions: if hard.capped {
                "over 10¹⁵".into()
            } else {
                grouped(hard.shortest_solutions)
            },
            decisions: grouped(hard.decisions),
            traps: grouped(hard.traps),
            unused: grouped(hard.unused),
        };
        Some(Self { sentences: Vec::new(), counts: Some(counts), without_move })
    }
}

fn without_move(puzzle: &Puzzle, what_if: &WhatIf) -> Vec<(String, String)> {
    let Some(maze) = puzzle.as_grid() else { return Vec::new() };
    let now = what_if.unchanged().steps();
    let effect = |index| match (what_if.dropped(index), now) {
        (Effect::Steps(steps), Some(now)) if steps == now => "no change".into(),
        (Effect::Steps(steps), now) => format!("{:+}", steps as i32 - now.unwrap_or(0) as i32),
        (Effect::Impossible, _) => "impossible".into(),
        (Effect::Pending | Effect::NotFlippable, _) => "…".into(),
    };
    maze.player
        .motions()
        .map(|(step, _)| (describe_step_of(&maze.player, step), effect(step.0)))
        .collect()
}
