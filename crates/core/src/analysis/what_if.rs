//! The answer with each cell flipped, and with each move dropped.
//!
//! A first pass settles most cells from the distances out of the start and into the exit. Only the
//! rest get a search of their own.

use super::ToolError;
use super::board::{Board, Way, grid_of};
use super::job::{Desk, Job};
use super::wave::{Trail, UNREACHED, Wave};
use crate::effort::Meter;
use crate::rules::GridRules;
use crate::{Cell, CellSet, Progress, Puzzle};

/// The answer to a changed puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Outcome {
    /// Not worked out yet.
    #[default]
    Pending,
    Impossible,
    Steps(u32),
    /// A jump maze's start cannot be a wall.
    NotFlippable,
}

impl Outcome {
    pub fn steps(self) -> Option<u32> {
        if let Self::Steps(steps) = self { Some(steps) } else { None }
    }

    fn of(steps: Option<u32>) -> Self {
        steps.filter(|&steps| steps != UNREACHED).map_or(Self::Impossible, Self::Steps)
    }
}

#[derive(Default)]
struct Outcomes {
    unchanged: Outcome,
    /// In reading order, as far as the first pass has come.
    flipped: Vec<Outcome>,
    dropped: Vec<Outcome>,
}

/// Works out, exactly, what each single change would do to a grid puzzle's answer.
pub struct WhatIf {
    job: Job<Outcomes>,
    cols: u32,
}

impl WhatIf {
    pub fn new(puzzle: &Puzzle) -> Result<Self, ToolError> {
        let (board, puzzle) = (Board::plan(puzzle, "what-if")?, puzzle.clone());
        let cols = board.cols;
        Ok(Self { job: Job::new(async move |desk| work(&puzzle, board, &desk).await), cols })
    }

    pub fn step(&mut self, effort: u32) -> Progress {
        self.job.step(effort)
    }

    /// The answer to the puzzle as it is.
    pub fn unchanged(&self) -> Outcome {
        self.job.result().unchanged
    }

    /// The answer with a wall built on this cell, or removed from it. Locks make no difference.
    #[inline]
    pub fn flipped(&self, cell: Cell) -> Outcome {
        let index = cell.row as usize * self.cols as usize + cell.col as usize;
        self.job.result().flipped.get(index).copied().unwrap_or_default()
    }

    /// The answer without the step that has this index in `JumpMaze::moves` or `Action::ALL`.
    pub fn dropped(&self, index: usize) -> Outcome {
        self.job.result().dropped.get(index).copied().unwrap_or_default()
    }
}

async fn work(puzzle: &Puzzle, mut board: Board, desk: &Desk<Outcomes>) {
    let meter = &desk.meter;
    board.load(puzzle, meter).await;
    let open = grid_of(puzzle).open_count() as usize;
    let known = Known::find(&board, open, meter).await;
    desk.update(|outcomes| {
        outcomes.unchanged = Outcome::of(known.steps);
        outcomes.flipped.reserve_exact(board.area());
    });
    let mut doubtful = board.no_cells();
    for row in 0..board.rows {
        for (cell, spot) in board.row(row) {
            let outcome = known.settle(&mut board, cell, spot);
            doubtful.set(cell, outcome == Outcome::Pending);
            desk.update(|outcomes| outcomes.flipped.push(outcome));
            let looks = if board.is_wall(spot) && !board.is_jump() { 40 } else { 2 };
            meter.spend(looks * board.visit_cost()).await;
        }
    }

    let mut wave = known.from_start;
    let steps = puzzle.as_jump().map_or(0, |maze| maze.steps().len())
        + puzzle.as_sliding().map_or(0, |maze| maze.steps().len());
    let searches = steps + doubtful.len() as usize;
    for step in 0..steps {
        let all = board.take_out_step(step);
        let outcome = Outcome::of(wave.answer(&board, open, meter).await);
        board.restore_steps(all);
        desk.update(|outcomes| outcomes.dropped.push(outcome));
        meter.report(step + 1, searches);
    }
    for (done, cell) in doubtful.iter().enumerate() {
        let spot = board.spot_at(cell);
        board.flip(spot);
        let open = if board.is_wall(spot) { open - 1 } else { open + 1 };
        let outcome = Outcome::of(wave.answer(&board, open, meter).await);
        board.flip(spot);
        desk.update(|outcomes| outcomes.flipped[grid_of(puzzle).index_of(cell)] = outcome);
        meter.report(steps + done + 1, searches);
    }
}

/// What is known of the unchanged puzzle.
struct Known {
    steps: Option<u32>,
    from_start: Wave,
    /// With an exit: the steps to it from each state.
    to_exit: Vec<u32>,
    /// With an exit: the cells that two shortest solutions, chosen to differ, both need.
    vital: CellSet,
    /// Without an exit: how many open cells are not reached, and how many are the farthest.
    stranded: usize,
    rim: usize,
}

impl Known {
    async fn find(board: &Board, open: usize, meter: &Meter) -> Self {
        let mut to_exit = Vec::new();
        if let Some(exit) = board.exit {
            let mut wave = Wave::new(board, meter).await;
            wave.search_back(board, exit, meter).await;
            to_exit = wave.into_distances();
        }
        let mut from_start = Wave::new(board, meter).await;
        from_start.search(board, None, meter).await;
        let stranded = if board.exit.is_none() { open - from_start.order.len() } else { 0 };
        let end = from_start.end(board).filter(|_| stranded == 0);
        let mut vital = board.no_cells();
        if let Some(end) = end.filter(|_| board.exit.is_some()) {
            let mut trail = Trail::default();
            for last in [false, true] {
                from_start.trace(board, end, last, &mut trail, meter).await;
                let so_far = std::mem::replace(&mut vital, board.no_cells());
                for index in 0..trail.states.len() {
                    for spot in trail.cells_needed(board, index) {
                        let cell = board.cell_at(spot);
                        vital.set(cell, !last || so_far.contains(cell));
                    }
                    meter.spend(3 * board.visit_cost()).await;
                }
            }
        }
        let (steps, rim) = (end.map(|end| from_start.distance(end)), from_start.rim().len());
        Self { steps, from_start, to_exit, vital, stranded, rim }
    }

    /// The outcome of a flip, or `Pending` if it takes a search.
    fn settle(&self, board: &mut Board, cell: Cell, spot: u32) -> Outcome {
        match (board.exit.is_some(), board.is_wall(spot)) {
            _ if board.is_jump() && spot == board.start => Outcome::NotFlippable,
            (true, false) if self.vital.contains(cell) => Outcome::Pending,
            (true, false) => Outcome::of(self.steps),
            (true, true) => self.opened_with_exit(board, spot),
            (false, false) => self.closed_without_exit(board, spot),
            (false, true) => self.opened_without_exit(board, spot),
        }
    }

    /// A new solution follows old steps up to its first new one, and again after its last. So it
    /// is no shorter than the best way in plus the best way out, and for a jumper just that long.
    fn opened_with_exit(&self, board: &mut Board, spot: u32) -> Outcome {
        let (mut way_in, mut way_out) = (UNREACHED, UNREACHED);
        let to_exit = |state: u32| self.to_exit[state as usize];
        board.flip(spot);
        for state in board.states_near(spot) {
            let (before, after) = (self.from_start.distance(state), to_exit(state));
            let nearest = |way, distance: &dyn Fn(u32) -> u32| {
                board
                    .neighbours(state, way)
                    .map(distance)
                    .min()
                    .unwrap_or(UNREACHED)
                    .saturating_add(1)
            };
            let is_start = state == board.start;
            let entry = if is_start {
                0
            } else {
                nearest(Way::Backward, &|at| self.from_start.distance(at))
            };
            let rest = if board.is_exit(state) { 0 } else { nearest(Way::Forward, &to_exit) };
            // Only a state that comes nearer to the start, or to the exit, can begin or end a gain.
            way_in = if entry < before { way_in.min(entry) } else { way_in };
            way_out = if rest < after { way_out.min(rest) } else { way_out };
        }
        board.flip(spot);
        // A single new turn is both the step in and the step out.
        let least = way_in.saturating_add(way_out);
        let least =
            if board.is_jump() || least == UNREACHED { least } else { least.saturating_sub(1) };
        if least >= self.steps.unwrap_or(UNREACHED) {
            Outcome::of(self.steps)
        } else if board.is_jump() {
            Outcome::Steps(least)
        } else {
            Outcome::Pending
        }
    }

    fn farthest(&self) -> u32 {
        self.from_start.order.last().map_or(0, |&last| self.from_start.distance(last))
    }

    fn closed_without_exit(&self, board: &Board, spot: u32) -> Outcome {
        let wave = &self.from_start;
        if self.stranded > 0 {
            return Outcome::of((self.stranded == 1 && !wave.has(spot)).then(|| self.farthest()));
        }
        let distance = wave.distance(spot);
        let mut next =
            board.neighbours(spot, Way::Forward).filter(|&to| wave.distance(to) > distance);
        if next.any(|to| wave.before(board, to).all(|before| before == spot)) {
            return Outcome::Pending;
        }
        Outcome::Steps(self.farthest() - u32::from(distance == self.farthest() && self.rim == 1))
    }

    fn opened_without_exit(&self, board: &Board, spot: u32) -> Outcome {
        let distances = |way| board.neighbours(spot, way).map(|at| self.from_start.distance(at));
        let Some(nearest) = distances(Way::Backward).min().filter(|&least| least != UNREACHED)
        else {
            return Outcome::Impossible;
        };
        let gains_from = if self.stranded > 0 { UNREACHED } else { nearest + 3 };
        if distances(Way::Forward).any(|distance| distance >= gains_from) {
            return Outcome::Pending;
        }
        Outcome::of(self.steps.map(|steps| steps.max(nearest + 1)))
    }
}
