//! `mazewright explain`.

use mazewright_core::{Kind, Progress, Puzzle};
use mazewright_formats::printable;
use mazewright_tools::{Explainer, Explanation, Finding, WhatIf};
use serde::Serialize;

use super::what_if::{self, Effects};
use crate::args::Explain;
use crate::clock::{self, Limit, Sliced};
use crate::{Failure, Status, output, show};

/// What `explain --json` prints. The figures are null for a room map.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Record<'a> {
    kind: Kind,
    solvable: Option<bool>,
    steps: Option<u32>,
    reason: Option<String>,
    shortest_solutions: Option<u64>,
    capped: bool,
    decisions: Option<u32>,
    traps: Option<u32>,
    unused: Option<u32>,
    sentences: &'a [String],
    #[serde(flatten)]
    effects: Option<Effects<'a>>,
}

pub fn run(args: &Explain) -> Result<Status, Failure> {
    let entries = args.input.entries()?;
    let mut status = Status::Answered;
    for (index, puzzle) in entries.iter().map(|entry| &entry.puzzle).enumerate() {
        let default =
            if puzzle.grid().is_some() { Limit::NONE } else { Limit::Time(clock::DEFAULT_TIME) };
        let limit = args.time.map_or(default, Limit::Time);
        let mut explainer = Explainer::new(puzzle)?;
        let mut what_if = args.what_if.then(|| WhatIf::new(puzzle)).transpose()?;
        let mut is_done =
            clock::run(&mut Analysis::new(&mut |effort| explainer.step(effort)), limit);
        if let Some(what_if) = &mut what_if {
            is_done &= clock::run(&mut Analysis::new(&mut |effort| what_if.step(effort)), limit);
        }
        let (explanation, what_if) = (explainer.explanation(), what_if.as_ref());
        if args.json {
            output::print_json(&Record::new(puzzle, explanation, what_if))?;
        } else {
            output::stream(|out| {
                let heading = show::heading(puzzle, index, entries.len());
                writeln!(out, "{heading}{}", for_a_person(puzzle, explanation))?;
                let tables = puzzle.as_grid().zip(what_if);
                tables.map_or(Ok(()), |(maze, what_if)| what_if::for_a_person(maze, what_if, out))
            })?;
        }
        status = status.max(if is_done { Status::Answered } else { Status::OutOfTime });
    }
    Ok(status)
}

struct Analysis<'a> {
    step: &'a mut dyn FnMut(u32) -> Progress,
    fraction: Option<f32>,
}

impl<'a> Analysis<'a> {
    fn new(step: &'a mut dyn FnMut(u32) -> Progress) -> Self {
        Self { step, fraction: None }
    }
}

impl Sliced for Analysis<'_> {
    fn advance(&mut self, effort: u32) -> bool {
        let progress = (self.step)(effort);
        self.fraction = progress.fraction;
        progress.done
    }

    fn progress(&self) -> String {
        self.fraction.map_or("working".into(), |share| format!("{:.0}% done", share * 100.0))
    }
}

impl<'a> Record<'a> {
    fn new(
        puzzle: &'a Puzzle,
        explanation: Option<&'a Explanation>,
        what_if: Option<&'a WhatIf>,
    ) -> Self {
        let reason = explanation.and_then(Explanation::reason);
        let finding = explanation.map(|explanation| &explanation.finding);
        let figures =
            if let Some(Finding::Solvable(figures)) = finding { Some(figures) } else { None };
        let is_impossible_grid = matches!(finding, Some(Finding::Impossible(_)));
        Self {
            kind: puzzle.kind(),
            solvable: explanation.map(|_| reason.is_none()),
            steps: figures.map(|it| it.steps),
            reason,
            shortest_solutions: figures
                .map(|it| it.shortest_solutions)
                .or(is_impossible_grid.then_some(0)),
            capped: figures.is_some_and(|it| it.capped),
            decisions: figures.map(|it| it.decisions),
            traps: figures.map(|it| it.traps),
            unused: figures.map(|it| it.unused),
            sentences: explanation.map_or(&[], |explanation| &explanation.sentences),
            effects: puzzle
                .as_grid()
                .zip(what_if)
                .map(|(maze, what_if)| Effects::new(maze, what_if)),
        }
    }
}

fn for_a_person(puzzle: &Puzzle, explanation: Option<&Explanation>) -> String {
    let Some(explanation) = explanation else {
        return "Unknown. The work stopped before it could tell; --time gives it longer.".into();
    };
    let sentences: Vec<_> = explanation.sentences.iter().map(|it| printable(it)).collect();
    let picture = show::finding(puzzle, &explanation.finding).map(|it| format!("\n\n{it}"));
    sentences.join("\n") + &picture.unwrap_or_default()
}
