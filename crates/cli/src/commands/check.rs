//! `mazewright check`.

use super::solve::solve;
use crate::args::Check;
use crate::{Failure, Status, console, output};

pub fn run(args: &Check) -> Result<Status, Failure> {
    let puzzle = args.input.puzzle()?;
    let best = || solve(&puzzle, args.search.time);
    let judgement = mazewright_editor::judge(&puzzle, &best, &args.solution);
    let judgement = judgement.map_err(|fault| Failure::new(&fault))?;
    output::print(&console::sentence(&judgement.sentence))?;
    Ok(if judgement.wins { Status::Answered } else { Status::Wrong })
}
