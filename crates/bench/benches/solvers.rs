//! `cargo bench -p mazewright-bench -- [--only TEXT] [FILES...]`
//!
//! The targets are set for WebAssembly, so a miss here is printed but is no failure.

use std::path::Path;
use std::time::Instant;

use mazewright_bench::{Host, Report};

struct Terminal(Instant);

impl Host for Terminal {
    fn now(&self) -> f64 {
        self.0.elapsed().as_secs_f64() * 1000.0
    }

    fn print(&self, line: &str) {
        println!("{line}");
    }
}

fn main() -> Result<(), String> {
    let (mut only, mut files) = (String::new(), Vec::new());
    // Cargo adds `--bench`.
    let mut arguments = std::env::args().skip(1).filter(|argument| argument != "--bench");
    while let Some(argument) = arguments.next() {
        if argument == "--only" {
            only = arguments.next().ok_or("--only needs the text to look for")?;
            continue;
        }
        // Cargo runs benchmarks in their crate, but leaves PWD where it was called.
        let path = Path::new(&std::env::var_os("PWD").unwrap_or_default()).join(&argument);
        let bytes = std::fs::read(&path).map_err(|error| format!("{argument}: {error}"))?;
        files.push((path.file_name().unwrap_or_default().display().to_string(), bytes));
    }
    Report::run(&Terminal(Instant::now()), &only, &files).map(|_missed| ())
}
