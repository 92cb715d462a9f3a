//! Internal: what the page and its workers call. Puzzles cross between them packed, as bytes.

mod canvas;
mod editor;
mod sharing;
mod solving;

use mazewright_core::Scope;
use mazewright_core::rules::Position;
use mazewright_formats::pack::unpack;
use solving::numbers;

/// The solvers for objects and locks are in `wasm-routes`, so that a first visit need not load them.
const SCOPE: Scope = Scope::DISTANCES;

fn positions(numbers: Vec<u32>) -> Vec<Position> {
    numbers.into_iter().map(Position).collect()
}
