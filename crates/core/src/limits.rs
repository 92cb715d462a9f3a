//! The largest puzzles that Mazewright takes.

/// The most rows, and the most columns, of a grid.
pub const GRID_SIDE: u32 = 4096;
/// The most distinct moves of a jump maze.
pub const MOVES: usize = 256;
/// The most obstacles that the player of a sliding maze carries.
pub const OBSTACLES: u8 = 3;
/// The most rooms of a map.
pub const ROOMS: usize = 100_000;
/// The most rooms that hold a wanted object.
pub const ROOMS_WITH_WANTED_OBJECTS: usize = 2000;
