//! Why a puzzle is impossible, or else what makes it hard.

mod difficulty;
mod impasse;
mod move_cause;

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::graph::Search;
use mazewright_core::job::{Job, Shared};
use mazewright_core::words::{counted, grouped};
use mazewright_core::{AnyPuzzle, GridPuzzle, Progress, Puzzle, Solution, Solver};

use crate::ToolError;
use crate::barrier::is_plain;
use crate::game_graph::{GameGraph, with_worst_exit};
use crate::move_table::{MoveTable, TableSearch};
pub use difficulty::{Difficulty, MOST_SOLUTIONS};
pub use impasse::Impasse;

/// How long a proof is waited for, in a room map or where there are too many states to count.
const PATIENCE: u64 = 2000 * TICKS_PER_EFFORT;

#[derive(Clone, Debug)]
pub struct Explanation {
    /// Whole sentences, the main one first.
    pub sentences: Vec<String>,
    pub finding: Finding,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Impossible(Impasse),
    Solvable(Difficulty),
    /// Solvable in so many steps, with too many keys to count its solutions or traps.
    Uncounted {
        steps: u32,
        proved: bool,
    },
    Rooms(Box<RoomFinding>),
}

#[derive(Clone, Debug)]
pub struct RoomFinding {
    /// The rooms that can be reached from the start, as ascending indexes.
    pub reachable: Vec<usize>,
    /// The best route so far, or why there is none.
    pub solution: Solution,
}

impl Explanation {
    /// Why the puzzle is impossible, if it is: all the sentences as one paragraph.
    pub fn reason(&self) -> Option<String> {
        let solvable = match &self.finding {
            Finding::Impossible(_) => false,
            Finding::Solvable(_) | Finding::Uncounted { .. } => true,
            Finding::Rooms(found) => found.solution.steps().is_some(),
        };
        (!solvable).then(|| self.sentences.join(" "))
    }
}

/// Explains a puzzle of any kind.
pub struct Explainer(Job<Option<Explanation>>);

impl Explainer {
    pub fn new(puzzle: &Puzzle) -> Result<Self, ToolError> {
        let puzzle = puzzle.clone();
        Ok(Self(match puzzle.any().clone() {
            AnyPuzzle::Grid(maze) if !is_plain(&maze) => Job::new(async move |shared| {
                let explanation = explain_things(&puzzle, &shared.meter).await;
                shared.update(|result| *result = explanation);
            }),
            AnyPuzzle::Grid(maze) => {
                let table = MoveTable::plan(&maze)?;
                Job::new(async move |shared| {
                    let explanation = explain_grid(&maze, table, &shared.meter).await;
                    shared.update(|result| *result = Some(explanation));
                })
            }
            AnyPuzzle::Rooms(_) => {
                Job::new(async move |shared| explain_rooms(&puzzle, &shared).await)
            }
        }))
    }

    pub fn step(&mut self, effort: u32) -> Progress {
        self.0.step(effort)
    }

    /// The explanation, once the work is done, unless the memory was used up first. A room map has
    /// one as soon as it has a route.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.0.result().as_ref()
    }
}

async fn explain_grid(maze: &GridPuzzle, mut table: MoveTable, meter: &Meter) -> Explanation {
    table.load(&maze.grid, meter).await;
    let mut search = TableSearch::new(&table, meter).await;
    search.run(&table, None, meter).await;
    let everywhere = search.order.len() == maze.grid.open_count() as usize;
    if let Some(end) = search.end(&table).filter(|_| everywhere || table.exit.is_some()) {
        let difficulty = Difficulty::measure(&table, &maze.grid, search.0, end, meter).await;
        let sentences = difficulty.sentences(maze);
        Explanation { sentences, finding: Finding::Solvable(difficulty) }
    } else {
        let (impasse, sentences) = Impasse::find(maze, &table, search, meter).await;
        Explanation { sentences, finding: Finding::Impossible(impasse) }
    }
}

/// `None` if the solver runs out of memory before it can tell.
async fn explain_things(puzzle: &Puzzle, meter: &Meter) -> Option<Explanation> {
    let mut solver = Solver::new(puzzle);
    let solution = solver.decide(meter).await;
    let found = solution.as_grid()?;
    if !solution.solvable()? {
        let sentences = solution.reason().into_iter().collect();
        return Some(Explanation {
            sentences,
            finding: Finding::Impossible(Impasse::of(solution, found)),
        });
    }
    let (asked, maze) = (found.maze().clone(), with_worst_exit(found));
    if let Some(graph) = GameGraph::new(&maze, meter).await {
        let (search, end) = graph.solve(meter).await;
        let difficulty = Difficulty::measure(&graph, &maze.grid, search, end?, meter).await;
        return Some(Explanation {
            sentences: difficulty.sentences(&asked),
            finding: Finding::Solvable(difficulty),
        });
    }
    let deadline = meter.spent() + PATIENCE;
    let solution = solver.run(|_| meter.spent() > deadline, meter).await;
    let (steps, proved) = (solution.steps()?, solution.proved());
    let which = if proved { "shortest" } else { "best known" };
    let sentences = vec![
        format!("The {which} solution takes {}.", counted(steps, "step")),
        "There are too many states to count its solutions and traps.".into(),
    ];
    Some(Explanation { sentences, finding: Finding::Uncounted { steps, proved } })
}

async fn explain_rooms(puzzle: &Puzzle, shared: &Shared<Option<Explanation>>) {
    let (meter, rules, mut solver) = (&shared.meter, puzzle.rules(), Solver::new(puzzle));
    let rooms = rules.position_count();
    let mut search = Search::new(rooms, meter).await;
    search.nearest(rules, rules.node_of(rules.start_position()), |_| false, meter).await;
    let reachable: Vec<usize> = (0..rooms).filter(|&room| search.has(room as u32)).collect();
    let publish = |solution: &Solution| {
        let Some(verdict) = solution.reason().or_else(|| length_of_route(solution)) else { return };
        let mut sentences = vec![verdict];
        if reachable.len() < rooms {
            let (some, all) = (counted(reachable.len(), "room"), grouped(rooms));
            sentences.push(format!("The doors lead to {some} of the {all}, counting the start."));
        }
        let found = RoomFinding { reachable: reachable.clone(), solution: solution.clone() };
        let finding = Finding::Rooms(found.into());
        shared.update(|result| *result = Some(Explanation { sentences, finding }));
    };
    publish(solver.decide(meter).await);
    let deadline = meter.spent() + PATIENCE;
    publish(solver.run(|_| meter.spent() > deadline, meter).await);
}

fn length_of_route(solution: &Solution) -> Option<String> {
    Some(match solution.steps()? {
        0 => "It is won at the start: there is nothing to fetch, and no other room to finish in."
            .into(),
        steps if solution.proved() => {
            format!("The shortest route takes {}.", counted(steps, "move"))
        }
        steps => format!(
            "The best known route takes {}, and none is shorter than {}.",
            counted(steps, "move"),
            grouped(solution.lower_bound())
        ),
    })
}
