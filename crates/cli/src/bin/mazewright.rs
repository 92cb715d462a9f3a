//! The command line of Mazewright.

fn main() -> std::process::ExitCode {
    mazewright_cli::mazewright()
}
