//! Plain random grids, as test cases.

use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, GridPuzzle, Player, Puzzle, PuzzleError};

use super::options::GenerateOptions;

pub(super) fn random_grid(
    mut grid: Grid,
    player: Player,
    walls: f64,
    options: &GenerateOptions,
    random: &mut Random,
) -> Result<Puzzle, PuzzleError> {
    for cell in grid.cells() {
        grid.set_wall(cell, random.chance(walls));
    }
    let any = [(); 2].map(|()| grid.cell_at(random.index(grid.area() as usize)));
    let [start, exit] = if player.turns() { GridPuzzle::usual_corners(&grid) } else { any };
    let (start, exit) =
        (options.start.unwrap_or(start), options.exit.or((!options.worst_exit).then_some(exit)));
    [Some(start), exit].into_iter().flatten().for_each(|end| grid.set_wall(end, false));
    Puzzle::from_grid(GridPuzzle::new(grid, start, exit, player))
}

/// The cases that solutions trip over.
#[derive(Clone, Copy)]
pub(super) enum EdgeCase {
    OneCell,
    OneRow,
    NothingReachable,
    NoWalls,
}

impl EdgeCase {
    /// Walls up or opens a random grid, which keeps its size.
    pub fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, PuzzleError> {
        puzzle.edited(|maze| {
            let (start, player) = (maze.start, maze.player.clone());
            for cell in maze.grid.cells().filter(|&cell| cell != start) {
                let wall = match self {
                    Self::OneCell => true,
                    Self::OneRow => cell.row != start.row,
                    Self::NothingReachable => {
                        player.shifts().any(|offset| offset == start.move_to(cell))
                    }
                    Self::NoWalls => false,
                };
                maze.grid.set_wall(cell, wall);
            }
            match self {
                Self::OneCell => maze.exit = maze.exit.map(|_| start),
                Self::OneRow => maze.exit = maze.exit.map(|exit| Cell::new(start.row, exit.col)),
                Self::NothingReachable | Self::NoWalls => {}
            }
        })
    }
}
