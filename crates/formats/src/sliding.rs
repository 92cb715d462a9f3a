//! Sliding-maze text: `#` is a wall, `o` or a space is open, `x` is the player, `@` an obstacle.

use mazewright_core::{Cell, Grid, Side, SlidingMaze};

use crate::characters::draw;

/// The cells where obstacles are drawn: not over the edge, and not on a wall.
fn drawn_obstacles(grid: &Grid, player: Cell, obstacles: u32, facing: Side) -> Vec<Cell> {
    let cells =
        (0..obstacles as i32).filter_map(|nth| grid.offset(player, facing.turned(nth).step()));
    cells.filter(|&cell| grid.is_open(cell)).collect()
}

pub(crate) fn write(maze: &SlidingMaze, losses: &mut Vec<String>) -> String {
    let (grid, start, obstacles) = (maze.grid(), maze.start(), maze.obstacles());
    let mut marks = Vec::new();
    if grid.is_open(start) {
        marks.push((start, "x"));
        marks.extend(
            drawn_obstacles(grid, start, obstacles, maze.facing())
                .into_iter()
                .map(|cell| (cell, "@")),
        );
    }
    if maze.exit() != Cell::new(0, grid.cols() - 1) {
        losses.push("The exit is left out: in text it is the top-right corner.".into());
    }
    if !maze.sweep() {
        losses.push("That turns do not sweep the corners is left out.".into());
    }
    format!(
        "maze = \"\"\"\n{}\"\"\"\nsliding_maze(maze, {obstacles})\n",
        draw(grid, *b"o#", &marks)
    )
}
