//! Internal to Mazewright: the code of the programs `mazewright` and `maze-puzzle`.
//!
//! Results go to standard output, and everything else to standard error.

mod args;
mod clock;
mod commands;
mod console;
mod drawing;
mod input;
mod original;
mod output;
mod show;
mod thing_symbols;

use std::process::ExitCode;

use clap::Parser;

pub use original::maze_puzzle;

/// How a run ends; the value is the exit code. Of several, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    /// There is an answer, and "impossible" is one.
    Answered = 0,
    /// A check, or an answer that the input states, has failed.
    Wrong = 1,
    BadInput = 2,
    OutOfTime = 3,
}

/// What stops a command, as the text that follows `error:`.
struct Failure(String);

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(&error.to_string())
    }
}

impl Failure {
    fn new(message: &str) -> Self {
        Self(console::sentence(message))
    }
}

/// Runs `mazewright` with the process's arguments.
pub fn mazewright() -> ExitCode {
    clock::start();
    let status = commands::run(args::Args::parse().command).unwrap_or_else(|failure| {
        console::error(&failure);
        Status::BadInput
    });
    ExitCode::from(status as u8)
}
