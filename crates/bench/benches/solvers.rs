//! `cargo bench -p mazewright-bench -- [--only TEXT] [FILES...]`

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
    let only = std::env::args().skip_while(|argument| argument != "--only").nth(1);
    Report::run(&Terminal(Instant::now()), &only.unwrap_or_default()).map(|_| ())
}
