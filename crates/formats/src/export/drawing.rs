//! A fenced maze as a line drawing, which opens at a start or an exit on its border:
//!
//! ```text
//! +   +---+---+
//! | S |    ###|
//! +   +   +---+
//! |         E |
//! +---+---+   +
//! ```

use mazewright_core::{Cell, GridPuzzle, Side};

use crate::legend::Symbols;

pub(super) fn write(maze: &GridPuzzle, symbols: &Symbols) -> String {
    let grid = &maze.grid;
    let beyond = |cell, side: Side| grid.offset(cell, side.step());
    let opening = |cell: Cell, sides: [Side; 4]| {
        let side = sides.into_iter().find(|&side| beyond(cell, side).is_none());
        side.filter(|_| grid.is_open(cell)).map(|side| (cell, side))
    };
    let openings = [
        opening(maze.start, [Side::Up, Side::Down, Side::Left, Side::Right]),
        maze.exit.and_then(|exit| opening(exit, [Side::Down, Side::Up, Side::Right, Side::Left])),
    ];
    // What to draw on a side of a cell: a line, the filling between two walls, or nothing.
    let edge = |cell, side, [line, filling, gap]: [&'static str; 3]| match beyond(cell, side) {
        None if !openings.contains(&Some((cell, side))) => line,
        _ if grid.has_fence(cell, side) => line,
        Some(other) if grid.is_wall(cell) && grid.is_wall(other) => filling,
        _ => gap,
    };
    let cells = |row| (0..grid.cols()).map(move |col| Cell::new(row, col));
    let add_line = |text: &mut String, row, side| {
        text.extend(cells(row).map(|cell| edge(cell, side, ["+---", "+###", "+   "])));
        text.push_str("+\n");
    };
    let mut text = String::new();
    add_line(&mut text, 0, Side::Up);
    for row in 0..grid.rows() {
        text.push_str(edge(Cell::new(row, 0), Side::Left, ["|", "#", " "]));
        for cell in cells(row) {
            let ground = if grid.is_wall(cell) { '#' } else { ' ' };
            let start = (cell == maze.start).then_some('S');
            let exit = (Some(cell) == maze.exit).then_some('E');
            let mut marks = [start, exit, symbols.at(cell)].into_iter().flatten();
            let [middle, right, left] = [(); 3].map(|()| marks.next().unwrap_or(ground));
            text.extend([left, middle, right]);
            text.push_str(edge(cell, Side::Right, ["|", "#", " "]));
        }
        text.truncate(text.trim_end_matches(' ').len());
        text.push('\n');
        add_line(&mut text, row, Side::Down);
    }
    text
}
