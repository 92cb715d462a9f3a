//! A jump maze as a character grid or a line drawing, and a sliding maze as the puzzle's own Python
//! text. A legend of any things follows on the last line.

use mazewright_core::{Cell, Grid, GridPuzzle, Lock, Move, Player, Side, Slider, Thing, moves};

use super::drawing;
use super::write::WriteError;
use crate::legend::{Legend, Meaning, Symbols};
use crate::obstacle_marks::{ObstacleMarks, obstacle_cells, plain_facing};

pub(super) fn write(maze: &GridPuzzle, losses: &mut Vec<String>) -> Result<String, WriteError> {
    let symbols = Symbols::choose(&maze.grid)?;
    let (text, comment) = match &maze.player {
        Player::Jumper(moves) => (jump(maze, &symbols, moves, losses), ""),
        Player::Slider(slider) => (sliding(maze, &symbols, *slider, losses), "# "),
    };
    if symbols.legend.is_empty() && maze.collect.is_none() {
        return Ok(text);
    }
    let mut legend = Legend::default();
    for &(symbol, thing) in &symbols.legend {
        if *thing == Thing::Gate(Lock::default()) {
            return Err(WriteError::new(
                "A text's legend has no word for a gate that asks for nothing.",
            ));
        }
        legend.set(symbol, Meaning::Thing(thing.clone()));
    }
    // Only a drawing's cells have room for a mark beside a thing.
    let is_covered = |cell: &Cell| symbols.at(*cell).is_some() && !maze.grid.is_fenced();
    legend.start = Some(maze.start).filter(is_covered);
    legend.exit = maze.exit.filter(is_covered);
    legend.collect.clone_from(&maze.collect);
    Ok(format!("{text}{comment}{legend}\n"))
}

fn jump(maze: &GridPuzzle, symbols: &Symbols, moves: &[Move], losses: &mut Vec<String>) -> String {
    let grid = &maze.grid;
    let exit = maze.exit.filter(|&exit| exit != maze.start && grid.is_open(exit));
    if exit != maze.exit && !grid.is_fenced() && maze.exit.and_then(|it| symbols.at(it)).is_none() {
        losses.push("The exit is left out: text cannot mark it on a wall or on the start.".into());
    }
    let piece = moves::preset_name(moves);
    if piece != Some("walk") {
        let piece = piece.map(|name| format!(" ({name})")).unwrap_or_default();
        losses.push(format!("The moves{piece} are left out: a maze in text walks."));
    }
    if grid.is_fenced() {
        return drawing::write(maze, symbols);
    }
    let marks: Vec<_> = [(maze.start, "S")].into_iter().chain(exit.map(|it| (it, "E"))).collect();
    draw(grid, symbols, *b".#", &marks)
}

fn sliding(
    maze: &GridPuzzle,
    symbols: &Symbols,
    slider: Slider,
    losses: &mut Vec<String>,
) -> String {
    let (grid, player, obstacles) = (&maze.grid, maze.start, slider.obstacles);
    let [usual_start, usual_exit] = GridPuzzle::usual_corners(grid);
    let mut lose = |sentence: &str| losses.push(sentence.into());
    let mut marks = Vec::new();
    if grid.is_open(player) {
        marks.push((player, "x"));
        let mut cells = obstacle_cells(grid, player, obstacles, slider.facing);
        cells.retain(|&cell| grid.is_open(cell));
        let drawn = ObstacleMarks { grid, player, cells };
        let hide_nothing = drawn.cells.iter().all(|&cell| symbols.at(cell).is_none());
        if hide_nothing && plain_facing(&drawn.facings(obstacles)) == Some(slider.facing) {
            marks.extend(drawn.cells.iter().map(|&cell| (cell, "@")));
        }
    } else if player != usual_start {
        lose("The start is left out: text cannot mark it on a wall.");
    }
    if marks.len() < 2 && slider.facing != Side::Up {
        lose("The facing is left out: the obstacles that would show it cannot be drawn.");
    }
    if let Some(exit) = maze.exit.filter(|&exit| exit != usual_exit && symbols.at(exit).is_none()) {
        if grid.is_open(exit) && marks.iter().all(|&(cell, _)| cell != exit) {
            marks.push((exit, "E"));
        } else {
            lose("The exit is left out: text cannot mark it on a wall or under the player.");
        }
    }
    if !slider.sweep {
        lose("That turns do not sweep the corners is left out.");
    }
    let rows = draw(grid, symbols, *b"o#", &marks);
    format!("maze = \"\"\"\n{rows}\"\"\"\nsliding_maze(maze, {obstacles})\n")
}

/// The grid as lines, with these characters for open cells and walls, and marks where no thing is.
fn draw(grid: &Grid, symbols: &Symbols, plain: [u8; 2], marks: &[(Cell, &str)]) -> String {
    let mut text = String::new();
    for row in 0..grid.rows() {
        let mut line = symbols.row(row, plain);
        for &(cell, mark) in marks.iter().filter(|it| it.0.row == row && symbols.at(it.0).is_none())
        {
            let at: usize = line.chars().take(cell.col as usize).map(char::len_utf8).sum();
            line.replace_range(at..=at, mark);
        }
        text.push_str(&line);
        text.push('\n');
    }
    text
}
