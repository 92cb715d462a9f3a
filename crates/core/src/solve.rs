use crate::flood::{Budget, Flood, Plan};
use crate::rooms::RouteSearch;
use crate::{Body, JumpMaze, JumpSolution, Puzzle, RoomSolution, SlidingMaze, SlidingSolution};

/// Internal: the exhaustive inside of a [`Solution`].
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "internal")]
pub enum Answer {
    Jump(JumpSolution),
    Sliding(SlidingSolution),
    Rooms(RoomSolution),
}

/// The answer to a [`Puzzle`] of any kind.
#[derive(Clone, Debug)]
pub struct Solution(Answer);

impl Solution {
    /// Whether the puzzle can be solved; `None` if a room search was stopped before it could tell.
    pub fn solvable(&self) -> Option<bool> {
        self.as_rooms().map_or(Some(self.steps().is_some()), RoomSolution::solvable)
    }

    /// The jumps, actions or moves of the solution, if there is one.
    pub fn steps(&self) -> Option<u32> {
        match &self.0 {
            Answer::Jump(solution) => solution.steps(),
            Answer::Sliding(solution) => solution.steps(),
            Answer::Rooms(solution) => solution.steps(),
        }
    }

    /// A sentence that says why the puzzle is unsolvable, if it is.
    pub fn reason(&self) -> Option<String> {
        match &self.0 {
            Answer::Jump(solution) => solution.reason(),
            Answer::Sliding(solution) => solution.reason(),
            Answer::Rooms(solution) => solution.reason(),
        }
    }

    /// The details, if the puzzle is a jump maze.
    pub fn as_jump(&self) -> Option<&JumpSolution> {
        if let Answer::Jump(solution) = &self.0 { Some(solution) } else { None }
    }

    /// The details, if the puzzle is a sliding maze.
    pub fn as_sliding(&self) -> Option<&SlidingSolution> {
        if let Answer::Sliding(solution) = &self.0 { Some(solution) } else { None }
    }

    /// The details, if the puzzle is a room map.
    pub fn as_rooms(&self) -> Option<&RoomSolution> {
        if let Answer::Rooms(solution) = &self.0 { Some(solution) } else { None }
    }

    #[doc(hidden)]
    pub fn answer(&self) -> &Answer {
        &self.0
    }
}

/// How far a piece of long work has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// Whether more effort would change nothing.
    pub done: bool,
    /// The share of the work that is done, from 0 to 1, where that can be told.
    pub fraction: Option<f32>,
}

impl Progress {
    pub(crate) const DONE: Self = Self { done: true, fraction: Some(1.0) };
    pub(crate) const UNDER_WAY: Self = Self { done: false, fraction: None };
}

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
#[derive(Debug)]
pub struct Solver {
    /// `None` once there is nothing left to do.
    task: Option<Task>,
    /// Outlives each task, for the sake of its buffers.
    flood: Flood,
    solution: Option<Solution>,
}

#[derive(Debug)]
enum Task {
    Jump(JumpMaze),
    Sliding(SlidingMaze),
    Rooms(Box<RouteSearch>),
}

impl Solver {
    /// A solver that is ready to begin.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut solver = Self { task: None, flood: Flood::default(), solution: None };
        solver.restart(puzzle);
        solver
    }

    /// Drops the work so far and turns to another puzzle, keeping what memory it can use again.
    pub fn restart(&mut self, puzzle: &Puzzle) {
        self.task = None;
        match self.solution.take() {
            Some(Solution(Answer::Jump(last))) => self.flood.reuse(last.into_distances()),
            Some(Solution(Answer::Sliding(last))) => self.flood.reuse(last.into_distances()),
            _ => {}
        }
        self.task = Some(match puzzle.body() {
            Body::Jump(maze) => {
                self.flood.restart(maze.grid(), Plan::jump(maze));
                Task::Jump(maze.clone())
            }
            Body::Sliding(maze) => {
                self.flood.restart(maze.grid(), Plan::sliding(maze));
                Task::Sliding(maze.clone())
            }
            Body::Rooms(map) => {
                self.flood = Flood::default();
                Task::Rooms(Box::new(RouteSearch::new(map)))
            }
        });
    }

    /// Does a slice of the work. A unit of `effort` is roughly a millisecond, but it is counted and
    /// not timed: the same efforts give the same result on every machine.
    pub fn step(&mut self, effort: u32) -> Progress {
        let budget = Budget::new(effort);
        let answer = match self.task.take() {
            None => return Progress::DONE,
            Some(Task::Jump(maze)) => match self.flood.advance(maze.grid(), budget) {
                Some(distances) => Answer::Jump(JumpSolution::new(maze, distances)),
                None => return self.pause_flood(Task::Jump(maze)),
            },
            Some(Task::Sliding(maze)) => match self.flood.advance(maze.grid(), budget) {
                Some(distances) => Answer::Sliding(SlidingSolution::new(maze, distances)),
                None => return self.pause_flood(Task::Sliding(maze)),
            },
            Some(Task::Rooms(mut search)) => {
                let done = search.step(effort);
                let best = Answer::Rooms(search.best());
                self.task = (!done).then_some(Task::Rooms(search));
                best
            }
        };
        self.solution = Some(Solution(answer));
        if self.task.is_some() { Progress::UNDER_WAY } else { Progress::DONE }
    }

    fn pause_flood(&mut self, task: Task) -> Progress {
        self.task = Some(task);
        Progress { done: false, fraction: Some(self.flood.fraction()) }
    }

    /// A grid's solution once it is done; a room map's best so far after any step.
    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    pub(crate) fn take_solution(&mut self) -> Option<Solution> {
        self.solution.take()
    }
}
