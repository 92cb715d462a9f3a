//! Whether the player can get stuck, which keys are spare, and in what order the locks open.

use mazewright_core::effort::Meter;
use mazewright_core::graph::Search;
use mazewright_core::job::{Job, Shared};
use mazewright_core::keys::{Inspection, Stage};
use mazewright_core::rules::{Position, Rules, Step};
use mazewright_core::words::{counted, listed};
use mazewright_core::{GridPuzzle, Progress, Puzzle, Solver};

use crate::course::{Course, Way};
use crate::game_graph::with_worst_exit;
use crate::move_table::{MoveTable, TableSearch};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Stuck {
    /// Not worked out yet, or too large to tell.
    #[default]
    Unknown,
    Never,
    /// A shortest list of steps, each with where it ends, after which there is no winning.
    After(Vec<(Step, Position)>),
}

/// It fills in from the top down. Only a puzzle that can be solved gets `spare` and `stuck`.
#[derive(Clone, Debug, Default)]
pub struct Inspected {
    pub solvable: Option<bool>,
    /// Empty unless there are locks.
    pub stages: Vec<Stage>,
    /// The sorted names of the keys that could each be taken away.
    pub spare: Option<Vec<String>>,
    pub stuck: Stuck,
}

impl Inspected {
    /// What is known so far, apart from the stages.
    pub fn sentences(&self) -> Vec<String> {
        let stuck = match &self.stuck {
            _ if self.solvable != Some(true) => return Vec::new(),
            Stuck::Unknown => "It is unknown whether the player can get stuck.".into(),
            Stuck::Never => "The player cannot get stuck.".into(),
            Stuck::After(moves) => {
                format!("The player can get stuck in {}.", counted(moves.len(), "move"))
            }
        };
        let spare = self.spare.as_ref().filter(|_| !self.stages.is_empty()).map(|names| {
            let quoted: Vec<_> = names.iter().map(|name| format!("\"{name}\"")).collect();
            match names.len() {
                0 => "No key is spare.".into(),
                1 => format!("{} is spare: it can be won without.", quoted[0]),
                _ => {
                    format!("{} are spare: it can be won without any one of them.", listed(&quoted))
                }
            }
        });
        [stuck].into_iter().chain(spare).collect()
    }
}

/// Inspects a puzzle of any kind. A maze that asks for its worst exit is played to that.
pub struct Inspector(Job<Inspected>);

impl Inspector {
    pub fn new(puzzle: &Puzzle) -> Self {
        let puzzle = puzzle.clone();
        Self(Job::new(async move |shared| _ = inspect(&puzzle, &shared).await))
    }

    pub fn step(&mut self, effort: u32) -> Progress {
        self.0.step(effort)
    }

    pub fn inspected(&self) -> &Inspected {
        self.0.result()
    }
}

/// Returns `None` where it has to give up.
async fn inspect(puzzle: &Puzzle, shared: &Shared<Inspected>) -> Option<()> {
    let meter = &shared.meter;
    let mut solver = Solver::new(puzzle);
    let solution = solver.decide(meter).await;
    let (solvable, maze) = (solution.solvable()?, solution.as_grid().map(with_worst_exit));
    drop(solver);
    let rules: &dyn Rules = maze.as_ref().map_or(puzzle.rules(), |maze| maze);
    let has_locks = !rules.inventory().locks().is_empty();
    shared.update(|found| {
        (found.solvable, found.spare) = (Some(solvable), (solvable && !has_locks).then(Vec::new));
    });
    if !solvable && !has_locks {
        return Some(());
    }
    let stuck = if maze
        .as_ref()
        .is_some_and(|maze| maze.grid.thing_count() == 0 && maze.player.is_two_way())
    {
        None
    } else if let Some(maze) = maze.as_ref().filter(|maze| maze.grid.is_plain()) {
        way_into_a_trap(maze, meter).await?
    } else {
        let inspection = Inspection::new(rules, meter).await?;
        if has_locks {
            shared.update(|found| found.stages = inspection.stages());
        }
        solvable.then_some(())?;
        let spare = inspection.spare(meter).await;
        shared.update(|found| found.spare = spare);
        inspection.stuck(meter).await?
    };
    shared.update(|found| found.stuck = stuck.map_or(Stuck::Never, Stuck::After));
    Some(())
}

/// For a plain grid, which may be too large to list every step of.
async fn way_into_a_trap(
    maze: &GridPuzzle,
    meter: &Meter,
) -> Option<Option<Vec<(Step, Position)>>> {
    let table = MoveTable::of(maze, meter).await.ok()?;
    let mut winning = TableSearch::new(&table, meter).await;
    winning.run_back(&table, table.exit?, meter).await;
    let mut search = Search::with_paths(table.node_count(), meter).await;
    // Play ends at the exit.
    table.nodes_in(table.exit?).for_each(|node| search.bar(node));
    search.seed(table.start);
    let trap = search.spread(&table.going(Way::Forward), |node| !winning.has(node), meter).await;
    Some(trap.map(|trap| {
        let rules: &dyn Rules = maze;
        let path: Vec<_> =
            search.path_to(trap).into_iter().map(|node| table.position_of(node)).collect();
        path.windows(2)
            .filter_map(|pair| Some((rules.step_between(pair[0], pair[1])?, pair[1])))
            .collect()
    }))
}
