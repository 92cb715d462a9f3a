//! Every documented item of `mazewright-core` 0.1.0.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;

use mazewright_core::{
    Action, Cell, Direction, Door, Grid, JumpMaze, JumpSolution, Kind, Move, Place, Progress,
    Puzzle, PuzzleError, Quest, Room, RoomId, RoomMap, RoomSolution, Side, SlidingMaze,
    SlidingSolution, Solution, Solver, Stop, limits, longest_path, sliding_maze,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::AutoTraits;

const _: u32 = limits::GRID_SIDE;
const _: usize = limits::MOVES;
const _: u8 = limits::OBSTACLES;
const _: usize = limits::ROOMS;
const _: usize = limits::ROOMS_WITH_WANTED_OBJECTS;

fn call_longest_path(
    maze: &[impl AsRef<str>],
    start_row: u32,
    start_col: u32,
    move_row: &[i32],
    move_col: &[i32],
) -> Result<i32, PuzzleError> {
    longest_path(maze, start_row, start_col, move_row, move_col)
}

fn call_sliding_maze(maze: &[impl AsRef<str>], k: u32) -> Result<bool, PuzzleError> {
    sliding_maze(maze, k)
}

implements!(PuzzleError: Clone + Debug + Display + Eq + Error + PartialEq + AutoTraits);
has_at_least!(PuzzleError::GridTooLarge { rows: u64, cols: u64 });
has_at_least!(PuzzleError::RaggedRow { row: usize, found: usize, expected: usize });
has_at_least!(PuzzleError::UnknownCell { cell: Cell, found: char });
has_at_least!(PuzzleError::OutsideGrid { what: &'static str, cell: Cell, rows: u32, cols: u32 });
const _: fn(Cell) -> PuzzleError = PuzzleError::StartOnWall;
has_at_least!(PuzzleError::UnpairedMoves { rows: usize, cols: usize });
const _: fn(u32) -> PuzzleError = PuzzleError::ObstacleCount;
const _: fn(usize) -> PuzzleError = PuzzleError::TooManyWantedRooms;
const _: fn(RoomId) -> PuzzleError = PuzzleError::RepeatedRoomId;
has_at_least!(PuzzleError::NoSuchRoom { what: &'static str, index: usize });
const _: fn(RoomId) -> PuzzleError = PuzzleError::PlaceOutOfRange;
const _: [PuzzleError; 4] = [
    PuzzleError::EmptyGrid,
    PuzzleError::TooManyMoves,
    PuzzleError::NoRooms,
    PuzzleError::TooManyRooms,
];

implements! {
    Cell: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + From<[u32; 2]> +
        Hash + Ord + PartialEq + PartialOrd + Serialize + AutoTraits
}
implements!([u32; 2]: From<Cell>);
has_exactly!(Cell { row: u32, col: u32 });
const _: fn(Cell, Cell) -> Move = Cell::move_to;

const fn cell_new(row: u32, col: u32) -> Cell {
    Cell::new(row, col)
}

implements! {
    Move: Clone + Copy + Debug + Default + DeserializeOwned + Display + Eq + From<[i32; 2]> +
        Hash + Ord + PartialEq + PartialOrd + Serialize + AutoTraits
}
implements!([i32; 2]: From<Move>);
has_exactly!(Move { rows: i32, cols: i32 });
const _: [Move; 4] = Move::WALK;
const _: [Move; 8] = Move::KING;
const _: [Move; 8] = Move::KNIGHT;

const fn move_new(rows: i32, cols: i32) -> Move {
    Move::new(rows, cols)
}

const fn move_reversed(this: Move) -> Move {
    Move::reversed(this)
}

implements! {
    Side: Clone + Copy + Debug + Default + DeserializeOwned + Eq + Hash + Ord + PartialEq +
        PartialOrd + Serialize + AutoTraits
}
numbered!(Side: Up, Right, Down, Left);
const _: fn(Side) = |(Side::Up | Side::Right | Side::Down | Side::Left)| ();
const _: [Side; 4] = Side::ALL;

const fn side_turned(this: Side, quarters: i32) -> Side {
    Side::turned(this, quarters)
}

const fn side_step(this: Side) -> Move {
    Side::step(this)
}

const fn side_name(this: Side) -> &'static str {
    Side::name(this)
}

implements!(Grid: Clone + Debug + Eq + PartialEq + AutoTraits);
const _: fn(u32, u32) -> Result<Grid, PuzzleError> = Grid::new;
const _: fn(&Grid) -> u32 = Grid::rows;
const _: fn(&Grid) -> u32 = Grid::cols;
const _: fn(&Grid, Cell) -> bool = Grid::contains;
const _: fn(&Grid, Cell) -> bool = Grid::is_wall;
const _: fn(&Grid, Cell) -> bool = Grid::is_open;
const _: fn(&mut Grid, Cell, bool) = Grid::set_wall;
const _: fn(&Grid, Cell) -> bool = Grid::is_locked;
const _: fn(&mut Grid, Cell, bool) = Grid::set_locked;
const _: fn(&Grid, Cell, Move) -> Option<Cell> = Grid::offset;

fn grid_from_rows(rows: &[impl AsRef<str>]) -> Result<Grid, PuzzleError> {
    Grid::from_rows(rows)
}

fn grid_cells(this: &Grid) -> impl Iterator<Item = Cell> + use<> {
    Grid::cells(this)
}

implements!(JumpMaze: Clone + Debug + Eq + PartialEq + AutoTraits);
const _: fn(JumpMaze, Option<Cell>) -> Result<JumpMaze, PuzzleError> = JumpMaze::with_exit;
const _: fn(&JumpMaze) -> &Grid = JumpMaze::grid;
const _: fn(&JumpMaze) -> Cell = JumpMaze::start;
const _: fn(&JumpMaze) -> &[Move] = JumpMaze::moves;
const _: fn(&JumpMaze) -> Option<Cell> = JumpMaze::exit;

fn jump_maze_new(
    grid: Grid,
    start: Cell,
    moves: impl IntoIterator<Item = Move>,
) -> Result<JumpMaze, PuzzleError> {
    JumpMaze::new(grid, start, moves)
}

implements!(JumpSolution: Clone + Debug + AutoTraits);
const _: fn(&JumpSolution) -> Option<u32> = JumpSolution::steps;
const _: fn(&JumpSolution) -> Option<Cell> = JumpSolution::exit;
const _: fn(&JumpSolution) -> Cell = JumpSolution::farthest;
const _: fn(&JumpSolution, Cell) -> Option<u32> = JumpSolution::distance;
const _: fn(&JumpSolution) -> Vec<Cell> = JumpSolution::path;
const _: fn(&JumpSolution, Cell) -> Vec<Cell> = JumpSolution::path_to;
const _: fn(&JumpSolution) -> u32 = JumpSolution::reachable;
const _: fn(&JumpSolution) -> u32 = JumpSolution::unreachable;
const _: fn(&JumpSolution) -> Option<String> = JumpSolution::reason;

fn jump_solution_unreachable_cells(this: &JumpSolution) -> impl Iterator<Item = Cell> + '_ {
    JumpSolution::unreachable_cells(this)
}

implements! {
    Kind: Clone + Copy + Debug + DeserializeOwned + Eq + Hash + PartialEq + Serialize + AutoTraits
}
numbered!(Kind: Jump, Sliding, Rooms);
const _: &[Kind] = Kind::ALL;
const _: fn(&str) -> Option<Kind> = Kind::from_name;

const fn kind_name(this: Kind) -> &'static str {
    Kind::name(this)
}

implements! {
    Puzzle: Clone + Debug + From<JumpMaze> + From<RoomMap> + From<SlidingMaze> + PartialEq +
        AutoTraits
}
const _: fn(&Puzzle) -> &str = Puzzle::title;
const _: fn(&Puzzle) -> Kind = Puzzle::kind;
const _: fn(&Puzzle) -> Option<&JumpMaze> = Puzzle::as_jump;
const _: fn(&Puzzle) -> Option<&SlidingMaze> = Puzzle::as_sliding;
const _: fn(&Puzzle) -> Option<&RoomMap> = Puzzle::as_rooms;
const _: fn(&Puzzle) -> Solution = Puzzle::solve;

fn puzzle_with_title(this: Puzzle, title: impl Into<String>) -> Puzzle {
    Puzzle::with_title(this, title)
}

implements! {
    Direction: Clone + Copy + Debug + Eq + Hash + Ord + PartialEq + PartialOrd + AutoTraits
}
numbered! {
    Direction: North, Northeast, East, Southeast, South, Southwest, West, Northwest, Up, Down, In,
        Out
}
const _: &[Direction] = Direction::ALL;
const _: fn(&str) -> Option<Direction> = Direction::from_name;
const _: fn(Direction) -> &'static str = Direction::name;

implements!(Door: Clone + Debug + Eq + PartialEq + AutoTraits);
has_at_least!(Door { to: usize });
const _: fn(Direction, usize) -> Door = Door::new;
const _: fn(&str, usize) -> Door = Door::named;
const _: fn(&Door) -> &str = Door::name;
const _: fn(&Door) -> Option<Direction> = Door::direction;

implements!(Place: Clone + Copy + Debug + PartialEq + AutoTraits);
has_exactly!(Place { x: f64, y: f64 });

implements!(Quest: Clone + Debug + Default + Eq + PartialEq + AutoTraits);
has_at_least!(Quest {
    start: usize,
    collect: Option<Vec<String>>,
    finish: Option<usize>,
});

implements!(Room: Clone + Debug + PartialEq + AutoTraits);
has_at_least!(Room {
    id: RoomId,
    name: String,
    doors: Vec<Door>,
    objects: Vec<String>,
    place: Option<Place>,
});

fn room_new(id: impl Into<RoomId>, name: impl Into<String>) -> Room {
    Room::new(id, name)
}

implements! {
    RoomId: Clone + Debug + Display + Eq + for<'a> From<&'a str> + From<String> + From<i64> +
        Hash + PartialEq + AutoTraits
}
const _: fn(&RoomId) -> &str = RoomId::as_str;
const _: fn(&RoomId) -> Option<i64> = RoomId::as_number;

implements!(RoomMap: Clone + Debug + PartialEq + AutoTraits);
const _: fn(Vec<Room>, Quest) -> Result<RoomMap, PuzzleError> = RoomMap::new;
const _: fn(&RoomMap) -> &[Room] = RoomMap::rooms;
const _: fn(&RoomMap) -> &Quest = RoomMap::quest;
const _: fn(RoomMap) -> (Vec<Room>, Quest) = RoomMap::into_parts;

implements!(RoomSolution: Clone + Debug + Default + Eq + PartialEq + AutoTraits);
const _: fn(&RoomSolution) -> Option<bool> = RoomSolution::solvable;
const _: fn(&RoomSolution) -> Option<u32> = RoomSolution::steps;
const _: fn(&RoomSolution) -> &[Stop] = RoomSolution::route;
const _: fn(&RoomSolution) -> bool = RoomSolution::proved;
const _: fn(&RoomSolution) -> u32 = RoomSolution::lower_bound;
const _: fn(&RoomSolution) -> Option<String> = RoomSolution::reason;

implements!(Stop: Clone + Debug + Eq + PartialEq + AutoTraits);
has_at_least!(Stop {
    room: usize,
    collected: Vec<String>,
});

implements! {
    Action: Clone + Copy + Debug + DeserializeOwned + Display + Eq + Hash + PartialEq + Serialize +
        AutoTraits
}
numbered!(Action: Up, Right, Down, Left, Cw, Ccw);
const _: &[Action] = Action::ALL;
const _: fn(Action) -> Option<Side> = Action::side;

const fn action_name(this: Action) -> &'static str {
    Action::name(this)
}

const fn action_reversed(this: Action) -> Action {
    Action::reversed(this)
}

implements!(SlidingMaze: Clone + Debug + Eq + PartialEq + AutoTraits);
const _: fn(Grid, u32) -> Result<SlidingMaze, PuzzleError> = SlidingMaze::new;
const _: fn(SlidingMaze, Cell) -> Result<SlidingMaze, PuzzleError> = SlidingMaze::with_start;
const _: fn(SlidingMaze, Cell) -> Result<SlidingMaze, PuzzleError> = SlidingMaze::with_exit;
const _: fn(SlidingMaze, Side) -> SlidingMaze = SlidingMaze::with_facing;
const _: fn(SlidingMaze, bool) -> SlidingMaze = SlidingMaze::with_sweep;
const _: fn(&SlidingMaze) -> &Grid = SlidingMaze::grid;
const _: fn(&SlidingMaze) -> u32 = SlidingMaze::obstacles;
const _: fn(&SlidingMaze) -> Cell = SlidingMaze::start;
const _: fn(&SlidingMaze) -> Cell = SlidingMaze::exit;
const _: fn(&SlidingMaze) -> Side = SlidingMaze::facing;
const _: fn(&SlidingMaze) -> bool = SlidingMaze::sweep;

implements!(SlidingSolution: Clone + Debug + AutoTraits);
const _: fn(&SlidingSolution) -> Option<u32> = SlidingSolution::steps;
const _: fn(&SlidingSolution) -> Vec<Action> = SlidingSolution::actions;
const _: fn(&SlidingSolution, Cell, Side) -> Option<u32> = SlidingSolution::distance;
const _: fn(&SlidingSolution) -> u32 = SlidingSolution::reachable;
const _: fn(&SlidingSolution) -> Option<String> = SlidingSolution::reason;

implements!(Progress: Clone + Copy + Debug + PartialEq + AutoTraits);
has_at_least!(Progress {
    done: bool,
    fraction: Option<f32>,
});

implements!(Solution: Clone + Debug + AutoTraits);
const _: fn(&Solution) -> Option<bool> = Solution::solvable;
const _: fn(&Solution) -> Option<u32> = Solution::steps;
const _: fn(&Solution) -> Option<String> = Solution::reason;
const _: fn(&Solution) -> Option<&JumpSolution> = Solution::as_jump;
const _: fn(&Solution) -> Option<&SlidingSolution> = Solution::as_sliding;
const _: fn(&Solution) -> Option<&RoomSolution> = Solution::as_rooms;

implements!(Solver: Debug + Send + Sync + Unpin);
const _: fn(&Puzzle) -> Solver = Solver::new;
const _: fn(&mut Solver, &Puzzle) = Solver::restart;
const _: fn(&mut Solver, u32) -> Progress = Solver::step;
const _: fn(&Solver) -> Option<&Solution> = Solver::solution;
