//! Makes a grid puzzle harder, in rounds of annealing that grow longer and longer, so that however
//! long it is given, a fair share of the time goes to a round that finishes.

use serde::Deserialize;

use super::branches::branch_out;
use super::flips::anneal;
use super::lattice::{Lattice, Widths};
use super::reroute::reroute;
use super::workbench::{Aim, Best, Figures, Workbench};
use crate::analysis::ToolError;
use crate::analysis::board::{Board, grid_of};
use crate::analysis::job::{Desk, Job};
use crate::analysis::repair::walls::dig;
use crate::random::Random;
use crate::{Progress, Puzzle};

#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct HardenOptions {
    /// `Longest` or `Tricky`.
    pub aim: Aim,
    /// Whether the start and the exit may move, and a sliding player may start turned another way.
    pub free_ends: bool,
    pub seed: u64,
}

/// Makes a grid puzzle harder for as long as it is stepped, and leaves locked cells alone.
///
/// The result never takes fewer steps than the puzzle given. An unsolvable puzzle is first made
/// solvable, if changing walls can do that. A jump maze without an exit stays without one.
pub struct Hardener {
    job: Job<Best>,
    original: Puzzle,
}

impl Hardener {
    pub fn new(puzzle: &Puzzle, options: HardenOptions) -> Result<Self, ToolError> {
        let (board, original) = (Board::plan(puzzle, "harden")?, puzzle.clone());
        if options.aim == Aim::Maze {
            return Err(ToolError::AimIsNotHarder);
        }
        let job = Job::new(async move |desk| {
            let failure = harden(&original, board, options, &desk).await.err();
            desk.update(|best| best.failure = failure);
        });
        Ok(Self { job, original: puzzle.clone() })
    }

    /// It is done only if it has failed or every cell is locked.
    pub fn step(&mut self, effort: u32) -> Progress {
        self.job.step(effort)
    }

    /// The hardest puzzle so far. Until there are [`figures`](Self::figures), the puzzle given.
    pub fn best(&self) -> &Puzzle {
        self.job.result().puzzle.as_ref().unwrap_or(&self.original)
    }

    /// The figures of the best puzzle, once it is known to be solvable.
    pub fn figures(&self) -> Option<Figures> {
        self.job.result().figures
    }

    /// Goes up whenever the best puzzle changes. Revision 1 is the puzzle given, made solvable.
    pub fn revision(&self) -> u32 {
        self.job.result().revision
    }

    /// Why there will be no solvable puzzle, if so.
    pub fn failure(&self) -> Option<&ToolError> {
        self.job.result().failure.as_ref()
    }
}

async fn harden(
    puzzle: &Puzzle,
    mut board: Board,
    HardenOptions { aim, free_ends, seed }: HardenOptions,
    desk: &Desk<Best>,
) -> Result<(), ToolError> {
    board.load(puzzle, &desk.meter).await;
    let mut bench =
        Workbench::new(puzzle, board, (aim, [free_ends; 2]), Random::new(seed), desk).await;
    if !connect(&mut bench).await && free_ends && bench.board.fits(bench.board.start) {
        bench.board.exit = bench.board.exit.map(|_| bench.board.spot_of(bench.board.start));
    }
    bench.measure_and_keep().await.ok_or(ToolError::Unsolvable)?;
    bench.floor = bench.figures();
    let grid = grid_of(puzzle);
    if free_ends || grid.locked().len() < grid.area() {
        improve(&mut bench).await;
    }
    Ok(())
}

/// Removes walls until the board is solvable, and says whether it is.
pub(super) async fn connect(bench: &mut Workbench<'_>) -> bool {
    if bench.measure().await.is_some() {
        return true;
    }
    dig(&mut bench.board, 0, bench.meter).await;
    bench.measure().await.is_some()
}

/// Improves on the puzzle that has been kept, for ever.
pub(super) async fn improve(bench: &mut Workbench<'_>) {
    let area = bench.board.area() as u64;
    let mut ticks = 20_000 * area;
    if let Some(maze) = bench.original.as_sliding() {
        draft_line(bench, Widths::for_obstacles(maze.obstacles())).await;
    }
    loop {
        let mut score = bench.resume().await;
        if bench.board.is_jump() {
            reroute(bench, ticks).await;
            if connect(bench).await && bench.aim == Aim::Tricky {
                branch_out(bench).await;
            }
            score = match bench.measure_and_keep().await {
                Some(score) => score,
                None => bench.resume().await,
            };
        }
        if !bench.board.is_jump() || bench.aim == Aim::Tricky || !bench.pinned.is_empty() {
            anneal(bench, score, ticks).await;
        }
        ticks += ticks / 2;
    }
}

/// Tries one winding passage in place of a sliding maze. Flips would take very long to find
/// anything as long on a large board.
async fn draft_line(bench: &mut Workbench<'_>, widths: Widths) {
    let Workbench { board, random, meter, original, .. } = bench;
    let start = board.spot_of(board.start);
    let ends = [start, board.exit.unwrap_or(start)].map(|spot| board.cell_at(spot));
    let lattice = Lattice::new(board.rows, board.cols, widths, random);
    let grid = lattice.into_line(ends, grid_of(original).locked(), random, meter).await;
    for row in 0..board.rows {
        for (cell, spot) in board.row(row) {
            board.set_if_free(spot, grid.is_wall(cell));
        }
        meter.spend(15 * board.cols as usize).await;
    }
    if connect(bench).await && bench.aim == Aim::Tricky {
        bench.strip().await;
    }
}
