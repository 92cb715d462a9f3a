//! A jump maze as a character grid, and a sliding maze as the puzzle's own Python text.

use mazewright_core::{Cell, Grid, GridPuzzle, Move, Side, Slider, moves};

use crate::native::file::row_text;
use crate::obstacle_marks::{ObstacleMarks, obstacle_cells, plain_facing};

pub(super) fn jump(maze: &GridPuzzle, moves: &[Move], losses: &mut Vec<String>) -> String {
    let grid = &maze.grid;
    let exit = maze.exit.filter(|&exit| exit != maze.start && grid.is_open(exit));
    if exit != maze.exit {
        losses.push("The exit is left out: text cannot mark it on a wall or on the start.".into());
    }
    let piece = moves::preset_name(moves);
    if piece != Some("walk") {
        let piece = piece.map(|name| format!(" ({name})")).unwrap_or_default();
        losses.push(format!("The moves{piece} are left out: a character grid walks."));
    }
    let marks: Vec<_> = [(maze.start, "S")].into_iter().chain(exit.map(|it| (it, "E"))).collect();
    draw(grid, *b".#", &marks)
}

pub(super) fn sliding(maze: &GridPuzzle, slider: Slider, losses: &mut Vec<String>) -> String {
    let (grid, player, obstacles) = (&maze.grid, maze.start, slider.obstacles);
    let [usual_start, usual_exit] = GridPuzzle::usual_corners(grid);
    let mut lose = |sentence: &str| losses.push(sentence.into());
    let mut marks = Vec::new();
    if grid.is_open(player) {
        marks.push((player, "x"));
        let mut cells = obstacle_cells(grid, player, obstacles, slider.facing);
        cells.retain(|&cell| grid.is_open(cell));
        let drawn = ObstacleMarks { grid, player, cells };
        if plain_facing(&drawn.facings(obstacles)) == Some(slider.facing) {
            marks.extend(drawn.cells.iter().map(|&cell| (cell, "@")));
        }
    } else if player != usual_start {
        lose("The start is left out: text cannot mark it on a wall.");
    }
    if marks.len() < 2 && slider.facing != Side::Up {
        lose("The facing is left out: the obstacles that would show it cannot be drawn.");
    }
    if let Some(exit) = maze.exit.filter(|&exit| exit != usual_exit) {
        if grid.is_open(exit) && marks.iter().all(|&(cell, _)| cell != exit) {
            marks.push((exit, "E"));
        } else {
            lose("The exit is left out: text cannot mark it on a wall or under the player.");
        }
    }
    if !slider.sweep {
        lose("That turns do not sweep the corners is left out.");
    }
    let rows = draw(grid, *b"o#", &marks);
    format!("maze = \"\"\"\n{rows}\"\"\"\nsliding_maze(maze, {obstacles})\n")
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
