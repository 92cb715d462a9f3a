//! `mazewright solve`.

use std::time::Duration;

use mazewright_core::words::{counted, grouped};
use mazewright_core::{Kind, Puzzle, RoomSolution, Solution, Solver};
use mazewright_formats::{Entry, Report};

use super::show;
use crate::args::Solve;
use crate::clock::{self, Job, Limit};
use crate::{Failure, Status, console, output};

pub fn run(args: &Solve) -> Result<Status, Failure> {
    let entries = args.input.entries()?;
    let mut status = Status::Answered;
    for (index, Entry { puzzle, expected, .. }) in entries.iter().enumerate() {
        let solution = solve(puzzle, clock::share_of(args.search.time, entries.len() - index));
        if args.json {
            output::print_json(&Report::new(puzzle, &solution))?;
        } else if args.quiet {
            warn_if_unproved(&solution);
            output::print(&bare_answer(puzzle, &solution))?;
        } else {
            output::print(
                &(show::heading(puzzle, index, entries.len()) + &show::solution(puzzle, &solution)),
            )?;
        }
        let answer = solution.steps().map_or(-1, i64::from);
        match *expected {
            Some(expected) if expected != answer => {
                let which = if entries.len() > 1 {
                    format!("Puzzle {}", index + 1)
                } else {
                    "The input".into()
                };
                console::error(&Failure::new(&format!(
                    "{which} says \"Returns: {expected}\", but the answer is {answer}"
                )));
                status = status.max(Status::Wrong);
            }
            Some(_) if !args.json && !args.quiet => {
                output::print(&format!("This agrees with \"Returns: {answer}\"."))?;
            }
            _ => {}
        }
        status = status.max(status_of(&solution));
    }
    Ok(status)
}

/// A grid is solved to the end. A search through rooms gives its best when the time is up.
pub fn solve(puzzle: &Puzzle, time: Duration) -> Solution {
    if puzzle.kind() != Kind::Rooms {
        return puzzle.solve();
    }
    let mut solver = Solver::new(puzzle);
    clock::run(&mut solver, Limit::Time(time));
    solver.solution().expect("a search through rooms has a solution after any slice").clone()
}

pub fn status_of(solution: &Solution) -> Status {
    if solution.solvable().is_some() { Status::Answered } else { Status::OutOfTime }
}

/// For the outputs that have no place to say so themselves.
pub fn warn_if_unproved(solution: &Solution) {
    if let Some(found) =
        solution.as_rooms().filter(|found| found.steps().is_some() && !found.proved())
    {
        console::note(&format!("The route is not proved shortest: {}", standing(found)));
    }
}

/// `84 moves; no route is shorter than 81`.
pub fn standing(found: &RoomSolution) -> String {
    let best = found.steps().map_or("no route yet".into(), |steps| counted(steps, "move"));
    format!("{best}; no route is shorter than {}", grouped(found.lower_bound()))
}

/// What the puzzle's own statement would return.
fn bare_answer(puzzle: &Puzzle, solution: &Solution) -> String {
    match (puzzle.kind(), solution.solvable()) {
        (_, None) => "unknown".into(),
        (Kind::Sliding, Some(true)) => "True".into(),
        (Kind::Sliding, Some(false)) => "False".into(),
        _ => solution.steps().map_or(-1, i64::from).to_string(),
    }
}

impl Job for Solver {
    fn advance(&mut self, effort: u32) -> bool {
        self.step(effort).done
    }

    fn progress(&self) -> String {
        self.solution().and_then(Solution::as_rooms).map(standing).unwrap_or_default()
    }
}
