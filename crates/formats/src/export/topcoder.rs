//! The five values of a TopCoder example.

use mazewright_core::{GridPuzzle, Move};

use crate::native::file::row_text;

pub(super) fn write(maze: &GridPuzzle, moves: &[Move], losses: &mut Vec<String>) -> String {
    let (grid, start) = (&maze.grid, maze.start);
    if maze.exit.is_some() {
        losses.push("The exit is left out: in TopCoder's puzzle it goes wherever is worst.".into());
    }
    let rows: Vec<_> = (0..grid.rows()).map(|row| row_text(grid.walls(), row, *b".X")).collect();
    let offsets = |part: fn(&Move) -> i32| {
        moves.iter().map(|offset| part(offset).to_string()).collect::<Vec<_>>().join(", ")
    };
    let (down, right) = (offsets(|offset| offset.rows), offsets(|offset| offset.cols));
    let rows = rows.join("\",\n \"");
    format!("{{\"{rows}\"}}\n{}\n{}\n{{{down}}}\n{{{right}}}\n", start.row, start.col)
}
