//! The design tools, held against brute force.

mod explain;
mod puzzles;
mod repair;
mod what_if;
