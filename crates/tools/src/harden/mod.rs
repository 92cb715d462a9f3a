//! Makes a grid puzzle harder, in rounds of annealing that grow longer and longer, so that however
//! long it is given, a fair share of the time goes to a round that finishes.

mod annealing;
mod branches;
mod flips;
mod patch;
mod reroute;
mod stretch;
mod things;
mod workbench;

use mazewright_core::effort::Meter;
use mazewright_core::job::{Job, Shared};
use mazewright_core::random::Random;
use mazewright_core::{GridPuzzle, Player, Progress, Puzzle};
use serde::Deserialize;

use crate::ToolError;
use crate::barrier::is_plain;
use crate::chambers::{Chambers, Widths};
use crate::error::grid_for;
use crate::figures::{Aim, Best, Figures};
use crate::improving::Improving;
use crate::move_table::{MoveTable, TableSearch};
use crate::walls::dig;
use annealing::anneal;
pub(crate) use branches::branch_out;
use reroute::reroute;
pub(crate) use things::improve as improve_among_things;
pub(crate) use workbench::Workbench;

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

/// Makes a grid puzzle harder for a counted effort, and leaves pinned cells alone.
///
/// The result never takes fewer steps than the puzzle given. An unsolvable puzzle is first made
/// solvable, if changing walls can do that. A jump maze without an exit stays without one.
pub struct Hardener {
    work: Improving,
    original: Puzzle,
}

impl Hardener {
    pub fn new(puzzle: &Puzzle, options: HardenOptions) -> Result<Self, ToolError> {
        let maze = grid_for(puzzle, "harden")?.clone();
        if options.aim == Aim::Maze {
            return Err(ToolError::AimIsNotHarder);
        }
        let (table, original) =
            (is_plain(&maze).then(|| MoveTable::plan(&maze)).transpose()?, puzzle.clone());
        let job = Job::new(async move |shared| {
            let outcome = match table {
                Some(table) => harden(&original, &maze, table, options, &shared).await,
                None => {
                    things::harden(
                        &original,
                        &maze,
                        options.aim,
                        options.free_ends,
                        options.seed,
                        &shared,
                    )
                    .await
                }
            };
            shared.update(|best| best.failure = outcome.err());
        });
        Ok(Self { work: Improving::new(job), original: puzzle.clone() })
    }

    /// Ends after this effort, in place of [`USUAL_EFFORT`](crate::USUAL_EFFORT).
    #[must_use]
    pub fn with_effort(mut self, effort: u64) -> Self {
        self.work.allowed = effort;
        self
    }

    /// The effort so far. Given to `with_effort`, it makes the present puzzle again.
    pub fn effort_spent(&self) -> u64 {
        self.work.spent
    }

    /// It is done early only if it has failed or every cell is pinned.
    pub fn step(&mut self, effort: u32) -> Progress {
        self.work.step(effort)
    }

    /// The hardest puzzle so far. Until there are [`figures`](Self::figures), the puzzle given.
    pub fn best(&self) -> &Puzzle {
        self.work.best().puzzle.as_ref().unwrap_or(&self.original)
    }

    /// The figures of the best puzzle, once it is known to be solvable.
    pub fn figures(&self) -> Option<Figures> {
        self.work.best().figures
    }

    /// Goes up whenever the best puzzle changes. Revision 1 is the puzzle given, made solvable.
    pub fn revision(&self) -> u32 {
        self.work.best().revision
    }

    /// Why there will be no solvable puzzle, if so.
    pub fn failure(&self) -> Option<&ToolError> {
        self.work.best().failure.as_ref()
    }
}

async fn harden(
    puzzle: &Puzzle,
    maze: &GridPuzzle,
    mut table: MoveTable,
    HardenOptions { aim, free_ends, seed }: HardenOptions,
    shared: &Shared<Best>,
) -> Result<(), ToolError> {
    table.load(&maze.grid, &shared.meter).await;
    let mut bench =
        Workbench::new((puzzle, maze), table, (aim, [free_ends; 2]), Random::new(seed), shared)
            .await;
    if !connect(&mut bench).await && free_ends && bench.table.fits(bench.table.start) {
        bench.table.exit = bench.table.exit.map(|_| bench.table.spot_of(bench.table.start));
    }
    if bench.measure_and_keep().await.is_none() {
        return Err(why_unsolvable(&bench.table, &shared.meter).await);
    }
    bench.floor = bench.figures();
    let grid = &maze.grid;
    if free_ends || grid.pinned().len() < grid.area() {
        improve(&mut bench).await;
    }
    Ok(())
}

/// Why removing walls did not make a puzzle solvable: its pins, or else its moves.
async fn why_unsolvable(table: &MoveTable, meter: &Meter) -> ToolError {
    let empty = table.emptied(meter).await;
    let mut search = TableSearch::new(&empty, meter).await;
    search.run(&empty, None, meter).await;
    // Without an exit, stranded cells are walled up, which only a pin prevents.
    let moves_suffice = empty.exit.is_none() || search.end(&empty).is_some();
    if moves_suffice { ToolError::PinnedIn } else { ToolError::Unsolvable }
}

/// Removes walls until the table is solvable, and says whether it is.
pub(crate) async fn connect(bench: &mut Workbench<'_>) -> bool {
    if bench.measure().await.is_some() {
        return true;
    }
    dig(&mut bench.table, 0, bench.meter).await;
    bench.measure().await.is_some()
}

/// Improves on the puzzle that has been kept, for ever.
pub(crate) async fn improve(bench: &mut Workbench<'_>) {
    let area = bench.table.area() as u64;
    let mut ticks = 20_000 * area;
    if let Player::Slider(slider) = bench.maze.player {
        try_one_passage(bench, Widths::for_obstacles(slider.obstacles)).await;
    }
    loop {
        let mut score = bench.resume().await;
        if bench.table.is_upright() {
            reroute(bench, ticks).await;
            if connect(bench).await && bench.aim == Aim::Tricky {
                branch_out(bench).await;
            }
            score = match bench.measure_and_keep().await {
                Some(score) => score,
                None => bench.resume().await,
            };
        }
        if !bench.table.is_upright() || bench.aim == Aim::Tricky || !bench.pinned.is_empty() {
            anneal(bench, score, ticks).await;
        }
        ticks += ticks / 2;
    }
}

/// Tries one winding passage in place of a sliding maze. Flips would take very long to find
/// anything as long on a large table.
async fn try_one_passage(bench: &mut Workbench<'_>, widths: Widths) {
    let Workbench { table, random, meter, maze, .. } = bench;
    let start = table.spot_of(table.start);
    let ends = [start, table.exit.unwrap_or(start)].map(|spot| table.cell_at(spot));
    let chambers = Chambers::new(table.rows, table.cols, widths, random);
    let grid = chambers.into_line(ends, maze.grid.pinned(), random, meter).await;
    for row in 0..table.rows {
        for (cell, spot) in table.row(row) {
            table.set_if_free(spot, grid.is_wall(cell));
        }
        meter.spend(15 * table.cols as usize).await;
    }
    if connect(bench).await && bench.aim == Aim::Tricky {
        bench.strip().await;
    }
}
