//! `mazewright explain`.

use mazewright_core::analysis::{Explainer, Explanation, Finding, Outcome, WhatIf};
use mazewright_core::{Action, Body, Cell, Grid, Kind, Progress, Puzzle};
use mazewright_formats::printable;
use serde::Serialize;
use serde_json::Value;

use super::show;
use crate::args::Explain;
use crate::clock::{self, Job, Limit};
use crate::console::{DIM, wrapped};
use crate::{Failure, Status, output};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    what_if: Option<Vec<Vec<Value>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    without_move: Option<Vec<Value>>,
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
            output::print(
                &(show::heading(puzzle, index, entries.len())
                    + &for_a_person(puzzle, explanation, what_if)),
            )?;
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

impl Job for Analysis<'_> {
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
        puzzle: &Puzzle,
        explanation: Option<&'a Explanation>,
        what_if: Option<&WhatIf>,
    ) -> Self {
        let reason = explanation.and_then(Explanation::reason);
        let finding = explanation.map(|explanation| &explanation.finding);
        let figures =
            if let Some(Finding::Solvable(figures)) = finding { Some(figures) } else { None };
        let is_impossible_grid = matches!(finding, Some(Finding::Impossible(_)));
        let value = |outcome: Outcome| match outcome {
            Outcome::Pending => "unknown".into(),
            _ => Value::from(outcome.steps()),
        };
        let rows = |(grid, what_if): (&Grid, &WhatIf)| {
            let row = |row| {
                (0..grid.cols()).map(|col| value(what_if.flipped(Cell::new(row, col)))).collect()
            };
            (0..grid.rows()).map(row).collect()
        };
        let dropped = |what_if: &WhatIf| {
            (0..step_names(puzzle).len()).map(|index| value(what_if.dropped(index))).collect()
        };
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
            what_if: puzzle.grid().zip(what_if).map(rows),
            without_move: what_if.map(dropped),
        }
    }
}

fn step_names(puzzle: &Puzzle) -> Vec<String> {
    match puzzle.body() {
        Body::Jump(maze) => maze.moves().iter().map(ToString::to_string).collect(),
        Body::Sliding(_) => Action::ALL.iter().map(ToString::to_string).collect(),
        Body::Rooms(_) => Vec::new(),
    }
}

fn for_a_person(
    puzzle: &Puzzle,
    explanation: Option<&Explanation>,
    what_if: Option<&WhatIf>,
) -> String {
    let mut parts = match explanation {
        None => vec![
            "Unknown. The work stopped before it could tell; --time gives it longer.".to_owned(),
        ],
        Some(explanation) => {
            let sentences: Vec<_> = explanation.sentences.iter().map(|it| printable(it)).collect();
            [sentences.join("\n")]
                .into_iter()
                .chain(show::finding(puzzle, &explanation.finding))
                .collect()
        }
    };
    if let Some((grid, what_if)) = puzzle.grid().zip(what_if) {
        let change = |outcome: Outcome| match (what_if.unchanged(), outcome) {
            (_, Outcome::Pending) => "?".to_owned(),
            (_, Outcome::NotFlippable) => "S".to_owned(),
            (before, after) if before == after => String::new(),
            (Outcome::Steps(before), Outcome::Steps(after)) => {
                format!("{:+}", i64::from(after) - i64::from(before))
            }
            (_, Outcome::Steps(after)) => after.to_string(),
            (_, Outcome::Impossible) => "x".to_owned(),
        };
        parts.push(format!(
            "With one cell flipped {DIM}(x is impossible; a wall that goes is in brackets){DIM:#}:"
        ));
        parts.push(flips(grid, &|cell| change(what_if.flipped(cell))));
        let names = step_names(puzzle).into_iter().enumerate();
        let matter = names
            .map(|(index, name)| (name, change(what_if.dropped(index))))
            .filter(|(_, it)| !it.is_empty());
        let mut words: Vec<_> = matter.map(|(name, change)| format!("{name} ({change})")).collect();
        words.insert(
            0,
            if words.is_empty() {
                "Dropping any one move changes nothing."
            } else {
                "With one move dropped:"
            }
            .into(),
        );
        parts.push(wrapped(words));
    }
    parts.join("\n\n")
}

/// Every cell at full size, however wide that is: scaled down, the figures would be lost.
fn flips(grid: &Grid, change: &dyn Fn(Cell) -> String) -> String {
    let label = |cell| match (change(cell), grid.is_wall(cell)) {
        (change, true) if !change.is_empty() => format!("[{change}]"),
        (change, _) => change,
    };
    let width = grid.cells().map(|cell| label(cell).len()).max().unwrap_or(0).max(1) + 1;
    let text = |cell| match label(cell) {
        label if !label.is_empty() => format!("{label:^width$}"),
        _ if grid.is_wall(cell) => "█".repeat(width),
        _ => format!("{:^width$}", "·"),
    };
    let line = |row| {
        (0..grid.cols())
            .map(|col| text(Cell::new(row, col)))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    (0..grid.rows()).map(line).collect::<Vec<_>>().join("\n")
}
