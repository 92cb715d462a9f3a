//! The one place that picks how a puzzle is solved.

use std::fmt;
use std::sync::Arc;

use crate::effort::{Meter, TICKS_PER_TURN};
use crate::flood::{Budget, Distances, Flood, Plan};
use crate::job::{Job, Shared};
use crate::route::{self, Errand, Methods};
use crate::rules::State;
use crate::solution::Tour;
use crate::{AnyPuzzle, AnySolution, GridPuzzle, GridSolution, Progress, Puzzle};
use crate::{RoomSolution, Solution};

/// Solves a puzzle in slices, so that the caller can watch a clock, show progress or give up.
///
/// ```
/// use mazewright_core::{Grid, SlidingMaze, Solver};
///
/// let puzzle = SlidingMaze::new(Grid::new(100, 100)?, 2)?.into();
/// let mut solver = Solver::new(&puzzle);
/// while !solver.step(10).done {}
/// assert_eq!(solver.solution().and_then(|solution| solution.steps()), Some(198));
/// # Ok::<(), mazewright_core::PuzzleError>(())
/// ```
pub struct Solver {
    puzzle: Puzzle,
    job: Job<Findings, dyn Future<Output = ()> + Send + Sync>,
    solution: Option<Solution>,
}

#[derive(Default)]
struct Findings {
    /// Outlives each puzzle, for the sake of its buffers.
    flood: Flood,
    distances: Option<Distances>,
    tour: Tour,
}

impl Solver {
    /// A solver that is ready to begin.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::from_state(puzzle, puzzle.rules().start())
    }

    /// A solver of what is left of a game.
    #[doc(hidden)]
    pub fn from_state(puzzle: &Puzzle, from: State) -> Self {
        Self::with_buffers(puzzle, from, Flood::default())
    }

    fn with_buffers(puzzle: &Puzzle, from: State, flood: Flood) -> Self {
        let (own, findings) = (puzzle.clone(), Findings { flood, ..Findings::default() });
        let job =
            Job::<_, dyn Future<Output = ()> + Send + Sync>::starting_with(findings, |shared| {
                if own.as_grid().is_some() {
                    shared.meter.report(0, 1);
                }
                Box::pin(solve(own, from, shared))
            });
        Self { puzzle: puzzle.clone(), job, solution: None }
    }

    /// Drops the work so far and turns to another puzzle, keeping what memory it can use again.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        let mut flood = std::mem::take(&mut self.job.result_mut().flood);
        if let Some(Solution(AnySolution::Grid(last))) = self.solution.take() {
            flood.reuse(last.distances);
        }
        *self = Self::with_buffers(puzzle, puzzle.rules().start(), flood);
    }

    /// Does a slice of the work. A unit of `effort` is roughly a millisecond, but it is counted and
    /// not timed: the same efforts give the same result on every machine.
    pub fn step(&mut self, effort: u32) -> Progress {
        let progress = self.job.step(effort);
        self.gather();
        progress
    }

    /// A grid's solution once it is done; a room map's best so far after any step.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// The solution so far, after as much more work as it takes to have one.
    #[doc(hidden)]
    pub fn finish_soon(mut self) -> Solution {
        loop {
            match self.solution.take() {
                Some(solution) => return solution,
                None => _ = self.step(1),
            }
        }
    }

    /// Solves as a part of other work, until it is done or the solution so far `is_enough`.
    #[doc(hidden)]
    pub async fn run(&mut self, is_enough: impl Fn(&Solution) -> bool, meter: &Meter) -> &Solution {
        loop {
            let before = self.job.spent();
            let done = self.job.grant(TICKS_PER_TURN).done;
            self.gather();
            meter.spend(500 + (self.job.spent() - before) as usize).await;
            if let Some(solution) = self.solution.take_if(|found| done || is_enough(found)) {
                return self.solution.insert(solution);
            }
        }
    }

    /// Solves just until it is known whether there is a solution.
    #[doc(hidden)]
    pub async fn decide(&mut self, meter: &Meter) -> &Solution {
        self.run(|solution| solution.solvable().is_some(), meter).await
    }

    fn gather(&mut self) {
        let findings = self.job.result_mut();
        self.solution = Some(Solution(match self.puzzle.any() {
            AnyPuzzle::Grid(maze) => {
                let Some(distances) = findings.distances.take() else { return };
                AnySolution::Grid(GridSolution::new(maze.clone(), distances))
            }
            AnyPuzzle::Rooms(map) => {
                let earlier = self.solution.as_ref().and_then(Solution::as_rooms);
                AnySolution::Rooms(RoomSolution::new(map, findings.tour.clone(), earlier))
            }
        }));
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver").field("solution", &self.solution).finish_non_exhaustive()
    }
}

impl Puzzle {
    /// Solves it to the end. Proving a route through hundreds of objects shortest can take longer
    /// than anyone waits; a [`Solver`] can be stopped.
    pub fn solve(&self) -> Solution {
        let mut solver = Solver::new(self);
        while !solver.step(1000).done {}
        solver.finish_soon()
    }
}

async fn solve(puzzle: Puzzle, from: State, shared: Arc<Shared<Findings>>) {
    match puzzle.any() {
        AnyPuzzle::Grid(maze) => flood(maze, &from, &shared).await,
        AnyPuzzle::Rooms(map) => {
            shared.update(|findings| findings.flood = Flood::default());
            let publish = |tour: &Tour| shared.update(|findings| findings.tour.clone_from(tour));
            route::solve(&Errand::new(map, &from), Methods::ALL, &shared.meter, publish).await;
        }
    }
}

async fn flood(maze: &GridPuzzle, from: &State, shared: &Shared<Findings>) {
    shared.update(|findings| findings.flood.restart(&maze.grid, Plan::new(maze, from.position)));
    loop {
        let mut budget = Budget(TICKS_PER_TURN as i64);
        let done = shared.update(|findings| {
            findings.distances = findings.flood.advance(&maze.grid, &mut budget);
            shared.meter.report((1e6 * findings.flood.fraction()) as usize, 1_000_000);
            findings.distances.is_some()
        });
        let pause = shared.meter.spend((TICKS_PER_TURN as i64 - budget.0) as usize);
        if done {
            return;
        }
        pause.await;
    }
}
