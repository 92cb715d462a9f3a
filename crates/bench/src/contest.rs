//! Times the searches on one puzzle, after checking that they agree.

use std::hint::black_box;

use mazewright_core::graph::UNREACHED;
use mazewright_core::{Cell, Grid, Move, Puzzle, Solution, Solver};
use peak_alloc::PeakAlloc;

use crate::peers::Peers;

#[global_allocator]
static ALLOCATOR: PeakAlloc = PeakAlloc;

/// A sample lasts at least this long, since a browser's clock moves in tenths of a millisecond.
const SHORT_SAMPLE_MS: f64 = 15.0;
/// A quick job is repeated until its sample lasts as long as the slowest job's, up to this limit.
/// On a busy machine short samples are interrupted less often, which would favour the quick job.
const LONG_SAMPLE_MS: f64 = 30.0;
/// Once a search has had this long and three samples, it sits the further rounds out.
const PATIENCE_MS: f64 = 1500.0;
const ROUNDS: usize = 51;

/// What the benchmark needs from the program that runs it.
pub trait Host {
    /// Milliseconds from any fixed moment.
    fn now(&self) -> f64;

    fn print(&self, line: &str);

    /// Hands PathFinding.js a grid, 1 for a wall. False where there is no JavaScript to run it.
    fn load_pathfinding_js(&self, _walls: &[u8], _cols: u32) -> bool {
        false
    }

    /// The steps that PathFinding.js takes from one cell of that grid to another.
    fn run_pathfinding_js(&self, _from: Cell, _to: Cell) -> Option<u32> {
        None
    }
}

/// The least milliseconds that each job took. They take turns, so that noise hits all alike.
pub fn race(host: &dyn Host, jobs: &[&dyn Fn()]) -> Vec<f64> {
    let mut best = vec![f64::INFINITY; jobs.len()];
    let (mut spent, mut repeats) = (vec![0.0; jobs.len()], vec![1u32; jobs.len()]);
    let mut sample_ms = SHORT_SAMPLE_MS;
    for round in 0..ROUNDS {
        // The first round warms up, and sizes the samples.
        if round == 1 {
            sample_ms = best.iter().copied().fold(sample_ms, f64::max).min(LONG_SAMPLE_MS);
            best.fill(f64::INFINITY);
        }
        for (index, job) in jobs.iter().enumerate() {
            while round < 4 || spent[index] < PATIENCE_MS {
                let began = host.now();
                (0..repeats[index]).for_each(|_| job());
                let took = host.now() - began;
                spent[index] += took;
                if took >= SHORT_SAMPLE_MS.max(sample_ms / 2.0) {
                    best[index] = best[index].min(took / f64::from(repeats[index]));
                    break;
                }
                repeats[index] *= 2;
            }
        }
    }
    best
}

/// A solver that turns from this grid to the given one has nothing to mend. It floods, and uses its
/// memory again.
pub fn started_elsewhere(puzzle: &Puzzle) -> Puzzle {
    let other = puzzle.edited(|maze| {
        let is_elsewhere = |&cell: &Cell| cell != maze.start && maze.grid.is_open(cell);
        maze.start = maze.grid.cells().find(is_elsewhere).unwrap_or(maze.start);
    });
    other.expect("an open cell will do as a start")
}

/// The milliseconds of a restart and then of each `step(10)`. Effort is counted, so every solve has
/// the same slices, and each one's time is the least over three solves.
pub fn slice_times(host: &dyn Host, puzzle: &Puzzle) -> Vec<f64> {
    let (mut solver, other) = (Solver::new(puzzle), started_elsewhere(puzzle));
    let mut least = Vec::new();
    for _ in 0..3 {
        solver.restart(&other);
        solver.step(1);
        let mut moments = vec![host.now()];
        solver.restart(puzzle);
        moments.push(host.now());
        while solver.solution().is_none() {
            solver.step(10);
            moments.push(host.now());
        }
        least.resize(moments.len() - 1, f64::INFINITY);
        for (least, pair) in least.iter_mut().zip(moments.windows(2)) {
            *least = least.min(pair[1] - pair[0]);
        }
    }
    least
}

/// Our distances in the order of the textbook's: by cell, then by facing.
pub fn flat_distances(grid: &Grid, solution: &Solution) -> Vec<u32> {
    let Some(found) = solution.as_grid() else { return Vec::new() };
    let facings = found.maze().player.facings();
    let in_cell = |cell| facings.iter().map(move |&facing| found.distance(cell, facing));
    grid.cells().flat_map(in_cell).map(|distance| distance.unwrap_or(UNREACHED)).collect()
}

/// A grid puzzle on which our solver and the textbook search agree.
pub struct Contest {
    pub puzzle: Puzzle,
    peers: Peers,
    /// How many positions can be reached.
    pub reached: usize,
    /// The most heap memory that our solver held, in bytes a cell.
    pub memory: f64,
}

impl Contest {
    pub fn new(name: &str, puzzle: Puzzle) -> Result<Self, String> {
        let (Some(peers), Some(grid)) = (Peers::new(&puzzle), puzzle.grid()) else {
            return Err(format!("{name}: it is not a grid puzzle"));
        };
        let before = ALLOCATOR.current_usage();
        ALLOCATOR.reset_peak_usage();
        let solution = puzzle.solve();
        let memory = (ALLOCATOR.peak_usage() - before) as f64 / f64::from(grid.area());
        let expected = peers.textbook();
        if flat_distances(grid, &solution) != expected {
            return Err(format!("{name}: our distances differ from the textbook search's"));
        }
        let reached = expected.iter().filter(|&&distance| distance != UNREACHED).count();
        Ok(Self { puzzle, peers, reached, memory })
    }

    /// A whole solve by a new solver, with nothing to reuse.
    pub fn ours(&self) {
        black_box(black_box(&self.puzzle).solve());
    }

    pub fn textbook(&self) {
        black_box(black_box(&self.peers).textbook());
    }

    pub fn pathfinding_crate(&self) {
        assert_eq!(self.peers.pathfinding_crate(), self.reached, "the pathfinding crate disagrees");
    }

    /// A search by PathFinding.js, if the host has it and the maze is one to walk. It searches from
    /// one cell to another, so it is sent to the farthest.
    pub fn pathfinding_js<'a>(&self, host: &'a dyn Host) -> Option<impl Fn() + 'a> {
        let maze = self.puzzle.as_jump()?;
        let is_walk =
            maze.moves().len() == 4 && Move::WALK.iter().all(|m| maze.moves().contains(m));
        let walls: Vec<u8> = self.peers.board().walls.iter().map(|&wall| wall.into()).collect();
        if !is_walk || !host.load_pathfinding_js(&walls, maze.grid().cols()) {
            return None;
        }
        let solution = self.puzzle.solve();
        let (from, to) = (maze.start(), solution.as_jump()?.farthest());
        let steps = solution.as_jump()?.distance(to);
        Some(move || {
            assert_eq!(host.run_pathfinding_js(from, to), steps, "PathFinding.js disagrees");
        })
    }
}
