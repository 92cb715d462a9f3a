//! Runs the programs as a user's shell would.
#![allow(dead_code, reason = "each test file uses a part")]

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub const MAZEWRIGHT: &str = env!("CARGO_BIN_EXE_mazewright");

#[derive(Debug)]
pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

/// Starts a program, and hands it all of its standard input.
pub fn start(program: &str, args: &[&str], input: &str) -> Child {
    let mut command = Command::new(program);
    command
        .args(args)
        .env_remove("CLICOLOR_FORCE")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A program that refuses its arguments does not wait for the input.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child
}

pub fn finish(child: Child) -> Run {
    let output = child.wait_with_output().unwrap();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    Run {
        code: output.status.code().expect("no signal"),
        out: text(&output.stdout),
        err: text(&output.stderr),
    }
}

/// Runs `mazewright` with arguments that hold no spaces.
pub fn run(args: &str, input: &str) -> Run {
    finish(start(MAZEWRIGHT, &args.split(' ').collect::<Vec<_>>(), input))
}

#[track_caller]
pub fn answer(args: &str, input: &str) -> String {
    let run = run(args, input);
    assert_eq!(run.code, 0, "{run:?}");
    run.out
}
