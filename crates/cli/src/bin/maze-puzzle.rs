//! Stands in for the original program of the route puzzle.

fn main() -> std::process::ExitCode {
    mazewright_cli::maze_puzzle()
}
