//! The commands of `mazewright`.

mod check;
mod convert;
mod design;
mod explain;
mod generate;
pub mod solve;
mod what_if;

use clap::CommandFactory;

use crate::args::{Args, Command};
use crate::{Failure, Status, output};

pub fn run(command: Command) -> Result<Status, Failure> {
    match command {
        Command::Solve(args) => solve::run(&args),
        Command::Convert(args) => convert::run(&args),
        Command::Check(args) => check::run(&args),
        Command::Explain(args) => explain::run(&args),
        Command::Repair(args) => design::repair(&args),
        Command::Harden(args) => design::harden(&args),
        Command::Generate(args) => generate::run(&args),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Args::command(), "mazewright", &mut script);
            output::print_bytes(&script).map(|()| Status::Answered)
        }
    }
}
