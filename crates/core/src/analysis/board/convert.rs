//! From a puzzle to a board, and back.

use super::{Board, LOCKED, Link, OUTSIDE, WALL, Way, grid_of};
use crate::analysis::ToolError;
use crate::effort::Meter;
use crate::rules::{GridRules, Position};
use crate::{Body, Cell, Grid, JumpMaze, Move, Puzzle, Side, SlidingMaze};

/// The tools keep up to four numbers for each state, and WebAssembly has about 2 GB.
const MOST_STATES: u64 = 72_000_000;

impl Board {
    /// The tables for a grid puzzle. It has no cells until it is [loaded](Self::load).
    pub fn plan(puzzle: &Puzzle, tool: &'static str) -> Result<Self, ToolError> {
        let board = match puzzle.body() {
            Body::Jump(maze) => Self::for_jumps(maze),
            Body::Sliding(maze) => Self::for_sliding(maze),
            Body::Rooms(_) => return Err(ToolError::NeedsGrid(tool)),
        };
        if board.state_count() as u64 > MOST_STATES { Err(ToolError::TooLarge) } else { Ok(board) }
    }

    /// A grid puzzle's board, planned and loaded.
    pub async fn of(puzzle: &Puzzle, meter: &Meter) -> Result<Self, ToolError> {
        let mut board = Self::plan(puzzle, "this tool")?;
        meter.spend(board.area() / 8).await;
        board.load(puzzle, meter).await;
        Ok(board)
    }

    fn frame(rules: &impl GridRules, facing_bits: u32, margin: (u32, u32)) -> Self {
        let (rows, cols) = (rules.grid().rows(), rules.grid().cols());
        let stride = cols + margin.1;
        let mut board = Self {
            rows,
            cols,
            start: 0,
            exit: None,
            stride,
            origin: margin.0 * stride + margin.1,
            facing_bits,
            stands: [WALL | OUTSIDE; 4],
            links: Default::default(),
            block: vec![(WALL, 0)],
            spots: Vec::new(),
        };
        let start = rules.start_position();
        board.start = board.spot_at(start.cell) << facing_bits | start.facing as u32;
        board.exit = rules.goal().map(|exit| board.spot_at(exit));
        board
    }

    fn for_jumps(maze: &JumpMaze) -> Self {
        let moves = || (0..).zip(maze.moves()).filter(|(_, offset)| maze.grid().fits(**offset));
        let margin = moves().fold((1, 1), |(rows, cols), (_, offset)| {
            (offset.rows.unsigned_abs().max(rows), offset.cols.unsigned_abs().max(cols))
        });
        let mut board = Self::frame(maze, 0, margin);
        for (step, &offset) in moves() {
            let link = Link { delta: board.delta(offset), needs: WALL | OUTSIDE, step };
            board.links[Way::Forward as usize][0].push(link);
            board.links[Way::Backward as usize][0].push(Link { delta: -link.delta, ..link });
        }
        board
    }

    /// Learns what each action needs by asking the rules, with one wall at a time beside it.
    fn for_sliding(maze: &SlidingMaze) -> Self {
        let mut board = Self::frame(maze, 2, (2, 2));
        let offsets = (0..9).map(|bit| (1 << bit, Move::new(bit / 3 - 1, bit % 3 - 1)));
        board.block = offsets.clone().map(|(bit, offset)| (bit, board.delta(offset))).collect();
        let sample = |wall: Option<Cell>| {
            let mut grid = Grid::new(5, 5).expect("a valid size");
            wall.inspect(|&wall| grid.set_wall(wall, true));
            SlidingMaze::new(grid, maze.obstacles()).expect("as before").with_sweep(maze.sweep())
        };
        let open = sample(None);
        let needs = |landing: Cell, legal: &dyn Fn(SlidingMaze) -> bool| {
            let blocks = |offset| !legal(sample(open.grid().offset(landing, offset)));
            offsets.clone().fold(OUTSIDE, |all, (bit, at)| if blocks(at) { all | bit } else { all })
        };
        for facing in Side::ALL {
            let from = Position::new(Cell::new(2, 2), facing);
            board.stands[facing as usize] = needs(from.cell, &|maze| maze.check(from).is_ok());
            for way in [Way::Forward, Way::Backward] {
                for (step, &action) in (0..).zip(maze.steps()) {
                    let take = |maze: &SlidingMaze| match way {
                        Way::Forward => maze.take(from, action).ok(),
                        Way::Backward => maze.take_back(from, action),
                    };
                    let Some(to) = take(&open) else { continue };
                    let turn = to.facing as i32 - facing as i32;
                    let delta = 4 * board.delta(from.cell.move_to(to.cell)) + turn;
                    let needs = needs(to.cell, &|maze| take(&maze).is_some());
                    board.links[way as usize][facing as usize].push(Link { delta, needs, step });
                }
            }
        }
        board
    }

    /// Takes the walls and locks from the puzzle that it was planned for.
    pub async fn load(&mut self, puzzle: &Puzzle, meter: &Meter) {
        let grid = grid_of(puzzle);
        self.spots = meter.filled(OUTSIDE, self.spot_count()).await;
        for row in 0..self.rows {
            for (cell, spot) in self.row(row) {
                self.spots[spot as usize] ^=
                    OUTSIDE | if grid.is_locked(cell) { LOCKED } else { 0 };
                if grid.is_wall(cell) {
                    self.flip(spot);
                }
            }
            meter.spend(self.cols as usize * (6 + self.block.len())).await;
        }
    }

    /// The puzzle that it was planned for, with this grid and the board's start and exit.
    pub fn puzzle_with(&self, original: &Puzzle, grid: Grid) -> Puzzle {
        let (start, exit) = (self.position_of(self.start), self.exit.map(|at| self.cell_at(at)));
        let body = match original.body() {
            Body::Jump(maze) => JumpMaze::new(grid, start.cell, maze.moves().iter().copied())
                .and_then(|maze| maze.with_exit(exit))
                .map(Body::Jump),
            Body::Sliding(maze) => SlidingMaze::new(grid, maze.obstacles())
                .and_then(|new| new.with_start(start.cell)?.with_exit(exit.unwrap_or(start.cell)))
                .map(|new| Body::Sliding(new.with_facing(start.facing).with_sweep(maze.sweep()))),
            Body::Rooms(_) => unreachable!("a board is planned for a grid"),
        };
        Puzzle::from(body.expect("the tools keep the start open")).with_title(original.title())
    }
}
