//! A jump maze as a character grid, and a sliding maze as the puzzle's own Python text.

use mazewright_core::{Cell, Grid, JumpMaze, Side, SlidingMaze, moves};

use crate::native::file::row_text;
use crate::obstacle_marks::{ObstacleMarks, obstacle_cells, plain_facing};

pub(super) fn jump(maze: &JumpMaze, losses: &mut Vec<String>) -> String {
    let grid = maze.grid();
    let exit = maze.exit().filter(|&exit| exit != maze.start() && grid.is_open(exit));
    if exit != maze.exit() {
        losses.push("The exit is left out: text cannot mark it on a wall or on the start.".into());
    }
    let piece = moves::preset_name(maze.moves());
    if piece != Some("walk") {
        let piece = piece.map(|name| format!(" ({name})")).unwrap_or_default();
        losses.push(format!("The moves{piece} are left out: a character grid walks."));
    }
    let marks = [(Some(maze.start()), "S"), (exit, "E")];
    let marks: Vec<_> = marks.into_iter().filter_map(|(cell, mark)| Some((cell?, mark))).collect();
    draw(grid, *b".#", &marks)
}

pub(super) fn sliding(maze: &SlidingMaze, losses: &mut Vec<String>) -> String {
    let (grid, player, obstacles) = (maze.grid(), maze.start(), maze.obstacles());
    let mut marks = Vec::new();
    if grid.is_open(player) {
        marks.push((player, "x"));
        let mut cells = obstacle_cells(grid, player, obstacles, maze.facing());
        cells.retain(|&cell| grid.is_open(cell));
        let drawn = ObstacleMarks { grid, player, cells };
        if plain_facing(&drawn.facings(obstacles)) == Some(maze.facing()) {
            marks.extend(drawn.cells.iter().map(|&cell| (cell, "@")));
        }
    } else if player != Cell::new(grid.rows() - 1, 0) {
        losses.push("The start is left out: text cannot mark it on a wall.".into());
    }
    if marks.len() < 2 && maze.facing() != Side::Up {
        losses.push(
            "The facing is left out: the obstacles that would show it cannot be drawn.".into(),
        );
    }
    if maze.exit() != Cell::new(0, grid.cols() - 1) {
        if grid.is_open(maze.exit()) && marks.iter().all(|&(cell, _)| cell != maze.exit()) {
            marks.push((maze.exit(), "E"));
        } else {
            losses.push(
                "The exit is left out: text cannot mark it on a wall or under the player.".into(),
            );
        }
    }
    if !maze.sweep() {
        losses.push("That turns do not sweep the corners is left out.".into());
    }
    format!(
        "maze = \"\"\"\n{}\"\"\"\nsliding_maze(maze, {obstacles})\n",
        draw(grid, *b"o#", &marks)
    )
}

/// The grid as lines, with these characters for open cells and walls, and marks on top.
fn draw(grid: &Grid, symbols: [u8; 2], marks: &[(Cell, &str)]) -> String {
    let mut text = String::new();
    for row in 0..grid.rows() {
        let mut line = row_text(grid.walls(), row, symbols);
        for (cell, mark) in marks.iter().filter(|(cell, _)| cell.row == row) {
            line.replace_range(cell.col as usize..=cell.col as usize, mark);
        }
        text.push_str(&line);
        text.push('\n');
    }
    text
}
