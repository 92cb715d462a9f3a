//! Internal: what the page and its workers call. Puzzles cross between them packed, as bytes.

mod canvas;
mod editor;
mod sharing;
mod solving;

use mazewright_core::rules::Position;
use mazewright_formats::pack::unpack;

/// Positions cross to JavaScript as a typed array.
fn numbers(positions: &[Position]) -> Vec<u32> {
    positions.iter().map(|position| position.0).collect()
}

fn positions(numbers: Vec<u32>) -> Vec<Position> {
    numbers.into_iter().map(Position).collect()
}
