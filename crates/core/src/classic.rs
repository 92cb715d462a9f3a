//! The two grid puzzles under the signatures that their statements give them.

use crate::{Cell, Grid, JumpMaze, Move, Puzzle, PuzzleError, SlidingMaze};

/// TopCoder's MazeMaker: the most jumps that any open cell needs, or -1 if one cannot be
/// reached. In `maze`, `X` is a wall and `.` is open. Move `i` is `move_row[i]`, `move_col[i]`.
///
/// ```
/// use mazewright_core::longest_path;
///
/// let (rows, cols) = ([1, 0, -1, 0], [0, 1, 0, -1]);
/// assert_eq!(longest_path(&["...", "...", "..."], 0, 1, &rows, &cols), Ok(3));
/// assert_eq!(longest_path(&["X.X", "...", "XXX", "X.X"], 0, 1, &rows, &cols), Ok(-1));
/// ```
///
/// # Errors
/// If the arguments are not a maze: see [`Grid::from_rows`] and [`JumpMaze::new`].
pub fn longest_path(
    maze: &[impl AsRef<str>],
    start_row: u32,
    start_col: u32,
    move_row: &[i32],
    move_col: &[i32],
) -> Result<i32, PuzzleError> {
    if move_row.len() != move_col.len() {
        return Err(PuzzleError::UnpairedMoves { rows: move_row.len(), cols: move_col.len() });
    }
    let moves = move_row.iter().zip(move_col).map(|(&rows, &cols)| Move::new(rows, cols));
    let maze = JumpMaze::new(Grid::from_rows(maze)?, Cell::new(start_row, start_col), moves)?;
    Ok(Puzzle::from(maze).solve().steps().map_or(-1, |steps| steps as i32))
}

/// Whether a player with `k` obstacles can get from the bottom-left corner to the top-right one.
///
/// In `maze`, `#` is a wall, and `o`, `.` and space are open. So are the cells that show the
/// player `x` and its obstacles `@`; those marks are only a drawing, and move nothing.
///
/// ```
/// use mazewright_core::sliding_maze;
///
/// assert_eq!(sliding_maze(&["#oo", "@oo", "xoo"], 1), Ok(true));
/// assert_eq!(sliding_maze(&["#oooo", "@oooo", "x@#oo"], 3), Ok(false));
/// ```
///
/// # Errors
/// If the rows are uneven or hold any other character, or `k` is not 1, 2 or 3.
pub fn sliding_maze(maze: &[impl AsRef<str>], k: u32) -> Result<bool, PuzzleError> {
    let grid = Grid::from_symbols(maze, |symbol| match symbol {
        '#' => Some(true),
        'o' | '.' | ' ' | 'x' | '@' => Some(false),
        _ => None,
    })?;
    Ok(Puzzle::from(SlidingMaze::new(grid, k)?).solve().steps().is_some())
}
