//! Where a player can be, in any kind of puzzle, as one number that a worker can send in bulk.

use mazewright_core::rules::Position;
use mazewright_core::{Body, Cell, Puzzle, Side, limits};

use crate::floor_plan;
use crate::plane::Point;

/// A room's index, or a grid position: the row, then the column, then two bits of facing.
pub type Spot = u32;

pub fn of(position: impl Into<Position>) -> Spot {
    let Position { cell, facing } = position.into();
    (cell.row * limits::GRID_SIDE + cell.col) * 4 + facing as u32
}

pub fn cell(spot: Spot) -> Cell {
    Cell::new(spot / 4 / limits::GRID_SIDE, spot / 4 % limits::GRID_SIDE)
}

pub fn position(spot: Spot) -> Position {
    Position::new(cell(spot), Side::ALL[spot as usize % 4])
}

pub fn start(puzzle: &Puzzle) -> Spot {
    match puzzle.body() {
        Body::Jump(maze) => of(maze.start()),
        Body::Sliding(maze) => of(Position::new(maze.start(), maze.facing())),
        Body::Rooms(map) => map.quest().start as Spot,
    }
}

/// A grid's chosen exit.
pub fn exit(puzzle: &Puzzle) -> Option<Cell> {
    match puzzle.body() {
        Body::Jump(maze) => maze.exit(),
        Body::Sliding(maze) => Some(maze.exit()),
        Body::Rooms(_) => None,
    }
}

/// A grid's start, and its chosen exit.
pub fn ends(puzzle: &Puzzle) -> (Cell, Option<Cell>) {
    (cell(start(puzzle)), exit(puzzle))
}

/// The spot's centre on the board.
pub fn centre(puzzle: &Puzzle, spot: Spot) -> Point {
    match puzzle.as_rooms() {
        Some(map) => floor_plan::centre(map, spot as usize),
        None => Point::centre_of(cell(spot)),
    }
}

/// The cell or room under a point of the board.
pub fn at(puzzle: &Puzzle, at: Point) -> Option<Spot> {
    if let Some(map) = puzzle.as_rooms() {
        return floor_plan::room_at(map, at, None).map(|room| room as Spot);
    }
    let cell = Cell::new(at.y as u32, at.x as u32);
    (at.x >= 0.0 && at.y >= 0.0 && puzzle.grid()?.contains(cell)).then(|| of(cell))
}
