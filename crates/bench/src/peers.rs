//! The searches that ours is measured against, written as a careful programmer would write them.
//!
//! They get the grid as a flat array, built before the clock starts.

use std::collections::VecDeque;

use mazewright_core::graph::UNREACHED;
use mazewright_core::rules::Rules;
use mazewright_core::{Cell, Grid, Move, Player, Puzzle, Side};
use pathfinding::directed::bfs::bfs_reach;

type Pair = (i32, i32);

fn pair(offset: Move) -> Pair {
    (offset.rows, offset.cols)
}

pub struct Board {
    pub rows: i32,
    pub cols: i32,
    pub walls: Vec<bool>,
    pub start: Pair,
}

impl Board {
    fn new(grid: &Grid, start: Cell) -> Self {
        let walls = grid.cells().map(|cell| grid.is_wall(cell)).collect();
        let start = (start.row as i32, start.col as i32);
        Self { rows: grid.rows() as i32, cols: grid.cols() as i32, walls, start }
    }

    #[inline]
    fn index(&self, row: i32, col: i32) -> Option<usize> {
        let inside = row >= 0 && row < self.rows && col >= 0 && col < self.cols;
        inside.then(|| (row * self.cols + col) as usize)
    }

    #[inline]
    fn is_open(&self, row: i32, col: i32) -> bool {
        self.index(row, col).is_some_and(|index| !self.walls[index])
    }

    #[inline]
    fn is_clear_around(&self, row: i32, col: i32, offsets: &[Pair]) -> bool {
        let is_wall = |row, col| self.index(row, col).is_some_and(|index| self.walls[index]);
        !offsets.iter().any(|&(rows, cols)| is_wall(row + rows, col + cols))
    }
}

/// An action of a sliding maze from one facing, and the cells around its end that must be clear.
pub struct Slide {
    step: Pair,
    facing: u8,
    clear: Vec<Pair>,
}

impl Slide {
    fn all_from(player: &Player, from: Side) -> Vec<Self> {
        let slide = |step, facing: Side, corners: Vec<Move>| {
            let obstacles = player.obstacle_sides(facing).map(Side::step);
            Self { step, facing: facing as u8, clear: obstacles.chain(corners).map(pair).collect() }
        };
        let steps = Move::WALK.map(|step| slide(pair(step), from, Vec::new()));
        let turns = [1, -1].map(|quarters| {
            slide((0, 0), from.turned(quarters), player.swept_corners(from, quarters).collect())
        });
        steps.into_iter().chain(turns).collect()
    }
}

pub enum Peers {
    Jump { board: Board, moves: Vec<Pair> },
    Sliding { board: Board, facing: Option<u8>, slides: [Vec<Slide>; 4] },
}

impl Peers {
    /// `None` unless it is a grid puzzle.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let maze = puzzle.as_grid()?;
        let board = Board::new(&maze.grid, maze.start);
        Some(match &maze.player {
            Player::Jumper(moves) => {
                Self::Jump { board, moves: moves.iter().copied().map(pair).collect() }
            }
            Player::Slider(slider) => Self::Sliding {
                board,
                facing: maze.check(maze.start_position()).ok().map(|()| slider.facing as u8),
                slides: Side::ALL.map(|facing| Slide::all_from(&maze.player, facing)),
            },
        })
    }

    pub fn board(&self) -> &Board {
        let (Self::Jump { board, .. } | Self::Sliding { board, .. }) = self;
        board
    }

    /// The textbook search: a `VecDeque`, bounds checks and a flat array of distances.
    pub fn textbook(&self) -> Vec<u32> {
        match self {
            Self::Jump { board, moves } => textbook_jump(board, moves),
            Self::Sliding { board, facing, slides } => textbook_sliding(board, *facing, slides),
        }
    }

    /// The positions that the `pathfinding` crate reaches. It gives no distances, which saves it
    /// time.
    pub fn pathfinding_crate(&self) -> usize {
        match self {
            Self::Jump { board, moves } => bfs_reach(board.start, |&(row, col)| {
                let landings = moves.iter().map(move |&(rows, cols)| (row + rows, col + cols));
                landings.filter(|&(row, col)| board.is_open(row, col))
            })
            .count(),
            Self::Sliding { facing: None, .. } => 0,
            Self::Sliding { board, facing: Some(facing), slides } => {
                bfs_reach((board.start, *facing), |&((row, col), facing)| {
                    slides[usize::from(facing)].iter().filter_map(move |slide| {
                        let (row, col) = (row + slide.step.0, col + slide.step.1);
                        (board.is_open(row, col) && board.is_clear_around(row, col, &slide.clear))
                            .then_some(((row, col), slide.facing))
                    })
                })
                .count()
            }
        }
    }
}

#[inline(never)]
fn textbook_jump(board: &Board, moves: &[Pair]) -> Vec<u32> {
    let mut distances = vec![UNREACHED; board.walls.len()];
    distances[(board.start.0 * board.cols + board.start.1) as usize] = 0;
    let mut queue = VecDeque::from([board.start]);
    while let Some((row, col)) = queue.pop_front() {
        let next = distances[(row * board.cols + col) as usize] + 1;
        for &(rows, cols) in moves {
            let (row, col) = (row + rows, col + cols);
            let Some(index) = board.index(row, col) else { continue };
            if !board.walls[index] && distances[index] == UNREACHED {
                distances[index] = next;
                queue.push_back((row, col));
            }
        }
    }
    distances
}

#[inline(never)]
fn textbook_sliding(board: &Board, facing: Option<u8>, slides: &[Vec<Slide>; 4]) -> Vec<u32> {
    let position = |cell: usize, facing: u8| cell * 4 + usize::from(facing);
    let mut distances = vec![UNREACHED; board.walls.len() * 4];
    let Some(facing) = facing else { return distances };
    distances[position((board.start.0 * board.cols + board.start.1) as usize, facing)] = 0;
    let mut queue = VecDeque::from([(board.start, facing)]);
    while let Some(((row, col), facing)) = queue.pop_front() {
        let next = distances[position((row * board.cols + col) as usize, facing)] + 1;
        for slide in &slides[usize::from(facing)] {
            let (row, col) = (row + slide.step.0, col + slide.step.1);
            let Some(cell) = board.index(row, col) else { continue };
            let distance = &mut distances[position(cell, slide.facing)];
            if *distance == UNREACHED
                && !board.walls[cell]
                && board.is_clear_around(row, col, &slide.clear)
            {
                *distance = next;
                queue.push_back(((row, col), slide.facing));
            }
        }
    }
    distances
}
