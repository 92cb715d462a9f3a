//! Makes a new puzzle: a classic maze or a house, and for the other aims a classic maze hardened.

use serde::Deserialize;

use super::branches::branch_out;
use super::harden::{connect, improve};
use super::house::house;
use super::lattice::{Lattice, Widths, solid};
use super::workbench::{Aim, Best, Figures, Workbench};
use crate::analysis::ToolError;
use crate::analysis::board::{Board, Way};
use crate::analysis::job::{Desk, Job};
use crate::analysis::wave::Wave;
use crate::effort::Meter;
use crate::random::Random;
use crate::{Cell, Grid, JumpMaze, Kind, Move, Progress, Puzzle, PuzzleError, SlidingMaze, limits};

/// What does not apply to the kind is ignored.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GenerateOptions {
    pub kind: Kind,
    /// Cells, or rooms.
    pub rows: u32,
    pub cols: u32,
    pub aim: Aim,
    pub seed: u64,
    pub moves: Vec<Move>,
    pub obstacles: u32,
    pub sweep: bool,
    /// How many objects a house gets; by default one for every four rooms, from 1 to 12.
    pub objects: Option<u32>,
    /// By default a sliding maze keeps its usual corners, and a jump maze's ends are chosen to suit
    /// the aim. In a house these are the rows and columns of the start and finish rooms.
    pub start: Option<Cell>,
    pub exit: Option<Cell>,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            kind: Kind::Jump,
            rows: 15,
            cols: 15,
            aim: Aim::Maze,
            seed: 0,
            moves: Move::WALK.into(),
            obstacles: 1,
            sweep: true,
            objects: None,
            start: None,
            exit: None,
        }
    }
}

/// Generates a solvable puzzle. A grid always gets an exit.
pub struct Generator(Job<Best>);

impl Generator {
    pub fn new(options: GenerateOptions) -> Result<Self, ToolError> {
        let grid = Grid::new(options.rows, options.cols)?;
        options.start.map(|start| grid.check_inside("start", start)).transpose()?;
        options.exit.map(|exit| grid.check_inside("exit", exit)).transpose()?;
        if options.kind == Kind::Rooms {
            return Self::for_house(grid, options);
        }
        let empty = without_walls(grid, &options)?;
        let board = Board::plan(&empty, "generate")?;
        Ok(Self(Job::new(async move |desk: std::rc::Rc<Desk<Best>>| {
            if options.kind == Kind::Sliding || options.exit.is_none() {
                desk.update(|best| best.replace(empty.clone(), None));
            }
            let failure = generate_grid(&empty, board, &options, &desk).await.err();
            desk.update(|best| best.failure = failure);
        })))
    }

    fn for_house(plan: Grid, options: GenerateOptions) -> Result<Self, ToolError> {
        let limit = limits::ROOMS_WITH_WANTED_OBJECTS as u32;
        match options.objects {
            _ if options.aim != Aim::Maze => Err(ToolError::AimNeedsGrid),
            _ if plan.area() as usize > limits::ROOMS => Err(PuzzleError::TooManyRooms.into()),
            Some(objects) if objects > limit => Err(ToolError::TooManyObjects { objects, limit }),
            _ => Ok(Self(Job::new(async move |desk: std::rc::Rc<Desk<Best>>| {
                let made = house(&plan, &options, &desk.meter).await;
                desk.update(|best| match made {
                    Ok(map) => best.replace(map.into(), None),
                    Err(error) => best.failure = Some(error),
                });
            }))),
        }
    }

    /// With the aim `Maze` it is done when the maze is; the other aims go on until they are stopped.
    pub fn step(&mut self, effort: u32) -> Progress {
        self.0.step(effort)
    }

    /// The best puzzle so far, always solvable. There is one from the first slice on, at first
    /// without walls, except that a large house or a jump maze with a given exit may take longer.
    pub fn best(&self) -> Option<&Puzzle> {
        self.0.result().puzzle.as_ref()
    }

    /// The figures of the best puzzle, if it is a grid and has its walls.
    pub fn figures(&self) -> Option<Figures> {
        self.0.result().figures
    }

    /// Goes up whenever the best puzzle changes.
    pub fn revision(&self) -> u32 {
        self.0.result().revision
    }

    /// Why there will be no puzzle, if so: the moves cannot reach the exit that was given.
    pub fn failure(&self) -> Option<&ToolError> {
        self.0.result().failure.as_ref()
    }
}

/// The rules asked for on an open grid. It is solvable, unless a jumper was given an exit.
fn without_walls(grid: Grid, options: &GenerateOptions) -> Result<Puzzle, PuzzleError> {
    if options.kind == Kind::Sliding {
        let maze = SlidingMaze::new(grid, options.obstacles)?.with_sweep(options.sweep);
        let start = options.start.unwrap_or(maze.start());
        let exit = options.exit.unwrap_or(maze.exit());
        return Ok(maze.with_start(start)?.with_exit(exit)?.into());
    }
    let start = options.start.unwrap_or_default();
    let landing = options.moves.iter().find_map(|&offset| grid.offset(start, offset));
    let maze = JumpMaze::new(grid, start, options.moves.iter().copied())?;
    Ok(maze.with_exit(options.exit.or(landing).or(Some(start)))?.into())
}

async fn generate_grid(
    empty: &Puzzle,
    mut board: Board,
    options: &GenerateOptions,
    desk: &Desk<Best>,
) -> Result<(), ToolError> {
    let (meter, mut random) = (&desk.meter, Random::new(options.seed));
    let free_ends = [options.start, options.exit].map(|end| board.is_jump() && end.is_none());
    if free_ends[0] {
        board.load(empty, meter).await;
        choose_start(&mut board, free_ends[1], meter).await;
    }
    let widths = match empty.as_jump().map(|maze| crate::moves::preset_name(maze.moves())) {
        None => Some(Widths::for_obstacles(options.obstacles)),
        Some(name) => {
            (name == Some("walk") && board.rows.min(board.cols) > 2).then_some(Widths::WALKING)
        }
    };
    let lattice = widths.map(|widths| Lattice::new(board.rows, board.cols, widths, &mut random));
    let mut grid = match lattice {
        Some(lattice) => lattice.into_maze(&mut random, meter).await,
        None => solid(board.rows, board.cols),
    };
    let start = board.position_of(board.start).cell;
    grid.set_wall(start, false);
    board.load(&board.puzzle_with(empty, grid), meter).await;

    let mut bench = Workbench::new(empty, board, (options.aim, free_ends), random, desk).await;
    if widths.is_none() {
        bench.trail.states = vec![bench.board.start];
        branch_out(&mut bench).await;
    }
    if free_ends[1] {
        let board = &mut bench.board;
        let corner = Cell::new(board.rows - 1, board.cols - 1);
        board.exit = None;
        bench.wave.search(board, None, meter).await;
        let is_classic = widths.is_some() && options.start.is_none();
        board.exit = if is_classic { Some(board.spot_at(corner)) } else { bench.wave.end(board) };
    }
    if !connect(&mut bench).await {
        return Err(ToolError::ExitOutOfReach { start, exit: options.exit.unwrap_or(start) });
    }
    bench.measure_and_keep().await;
    if options.aim != Aim::Maze {
        improve(&mut bench).await;
    }
    Ok(())
}

/// On an open board: the corner that reaches the most, or the cell farthest from a given exit.
async fn choose_start(board: &mut Board, exit_is_free: bool, meter: &Meter) {
    let mut wave = Wave::new(board, meter).await;
    if let Some(exit) = board.exit.filter(|_| !exit_is_free) {
        wave.seed(exit);
        wave.spread(board, Way::Backward, None, meter).await;
        board.start = wave.rim()[0];
        return;
    }
    let (bottom, right) = (board.rows - 1, board.cols - 1);
    let (mut best, mut most) = (board.start, 0);
    for corner in [[0, 0], [bottom, 0], [0, right], [bottom, right], [bottom / 2, right / 2]] {
        if 2 * most < board.area() {
            board.start = board.spot_at(corner.into());
            wave.search(board, None, meter).await;
            if wave.order.len() > most {
                (best, most) = (board.start, wave.order.len());
            }
        }
    }
    board.start = best;
}
