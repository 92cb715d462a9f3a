//! Solves a puzzle a slice at a time.

use std::fmt;

use crate::effort::{Meter, TICKS_PER_TURN};
use crate::job::Job;
use crate::method::{self, Findings, Work};
use crate::rules::State;
use crate::{
    AnyPuzzle, AnySolution, CellSolution, GridSolution, Progress, Puzzle, RoomSolution, Solution,
};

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
    job: Job<Findings, Work>,
    solution: Option<Solution>,
}

impl Solver {
    /// A solver that is ready to begin.
    pub fn new(puzzle: &Puzzle) -> Self {
        Self::from_state(puzzle, puzzle.rules().start())
    }

    /// For a caller that wants the route and what can be reached, but not the exact distances past
    /// gates, which in a small maze are most of the work.
    #[doc(hidden)]
    pub fn for_the_route(puzzle: &Puzzle) -> Self {
        let findings = Findings { rough_distances_will_do: true, ..Findings::default() };
        Self::with_buffers(puzzle, puzzle.rules().start(), findings)
    }

    /// A solver of what is left of a game.
    #[doc(hidden)]
    pub fn from_state(puzzle: &Puzzle, from: State) -> Self {
        Self::with_buffers(puzzle, from, Findings::default())
    }

    fn with_buffers(puzzle: &Puzzle, from: State, kept: Findings) -> Self {
        let job = Job::starting_with(kept, |shared| method::begin(puzzle.clone(), from, shared));
        Self { puzzle: puzzle.clone(), job, solution: None }
    }

    /// Drops the work so far and turns to another puzzle, keeping what it can use again. If that
    /// is a solved grid with a few walls or fences changed, the work goes by the distances that change.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        let findings = self.job.result_mut();
        let solved = match self.solution.take() {
            Some(Solution(AnySolution::Grid(last))) => Some((last.maze().clone(), last.distances)),
            _ => findings.earlier.take(),
        };
        let (flood, earlier) =
            (std::mem::take(&mut findings.flood), solved.filter(|_| puzzle.grid().is_some()));
        *self = Self::with_buffers(
            puzzle,
            puzzle.rules().start(),
            Findings { flood, earlier, ..Findings::default() },
        );
    }

    /// Does a slice of the work. A unit of `effort` is roughly a millisecond, but it is counted and
    /// not timed: the same efforts give the same result on every machine.
    pub fn step(&mut self, effort: u32) -> Progress {
        let progress = self.job.step(effort);
        self.gather();
        progress
    }

    /// The best solution so far. A room map has one after any step, a grid with objects once its
    /// distances are known, and any other grid only when the work is done.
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
        let may_overreach = findings.may_overreach;
        let measured = match self.puzzle.any() {
            AnyPuzzle::Grid(maze) => (findings.distances.take())
                .map(|it| AnySolution::Grid(GridSolution::new(maze.clone(), it, may_overreach))),
            AnyPuzzle::Cells(maze) => (findings.cell_distances.take())
                .map(|it| AnySolution::Cells(CellSolution::new(maze.clone(), it, may_overreach))),
            AnyPuzzle::Rooms(map) => {
                let earlier = self.solution.as_ref().and_then(Solution::as_rooms);
                Some(AnySolution::Rooms(RoomSolution::new(map, findings.tour.clone(), earlier)))
            }
        };
        self.solution = measured.map(Solution).or(self.solution.take());
        if let Some(Solution(
            AnySolution::Grid(GridSolution { tour: Some(tour), .. })
            | AnySolution::Cells(CellSolution { tour: Some(tour), .. }),
        )) = &mut self.solution
        {
            tour.clone_from(&findings.tour);
        }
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
