//! The one place that picks how a puzzle is solved.
//!
//! | The puzzle has | Method |
//! | --- | --- |
//! | Walls, and things that hold no state | The flood |
//! | Objects, and no locks | The route solver |
//! | Locks | The search over what is held |

use std::pin::Pin;
use std::sync::Arc;

use crate::effort::{Meter, TICKS_PER_TURN};
use crate::flood::{Budget, Distances, Flood};
use crate::graph::Search;
use crate::job::Shared;
use crate::keys::{self, Ways, Zones};
use crate::route::{self, Errand, Methods};
use crate::rules::{LockId, Rules, State, StateSpace};
use crate::solution::{Blame, Refutation, Tour};
use crate::{GridPuzzle, Puzzle, Thing, limits};

/// The route solver takes about this many bytes for each position and step.
const ROUTE_BYTES: usize = 40;
/// The distances in a maze with gates are exact if a look at every state takes no more than this.
const EXACT_DISTANCE_BYTES: usize = 2 << 20;

#[derive(Default)]
pub(crate) struct Findings {
    /// Outlives each puzzle, for the sake of its buffers.
    pub flood: Flood,
    pub distances: Option<Distances>,
    /// Whether the distances took gates for open that the player may never get through.
    pub may_overreach: bool,
    pub tour: Tour,
}

impl Shared<Findings> {
    fn publish(&self, tour: &Tour) {
        self.update(|findings| findings.tour.clone_from(tour));
    }

    fn measure(&self, distances: Distances) {
        self.update(|findings| {
            (findings.distances, findings.may_overreach) = (Some(distances), false);
        });
    }
}

pub(crate) type Work = dyn Future<Output = ()> + Send + Sync;
type Begin = fn(Puzzle, State, Arc<Shared<Findings>>) -> Pin<Box<Work>>;

/// The methods that a solver may use. A program holds only the code of those that it names.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Scope(pub(crate) Begin);

impl Scope {
    /// Solves every puzzle.
    pub const FULL: Self = Self(begin_in_full);
    /// Solves grids without objects or locks, and finds any worst exit. The rest stays unknown.
    pub const DISTANCES: Self = Self(begin_with_distances);

    /// Whether [`Self::DISTANCES`] is sure to solve the puzzle.
    pub fn distances_do(puzzle: &Puzzle) -> bool {
        puzzle.as_grid().is_some() && puzzle.rules().inventory().is_empty()
    }
}

fn begin_in_full(puzzle: Puzzle, from: State, shared: Arc<Shared<Findings>>) -> Pin<Box<Work>> {
    Box::pin(async move {
        if !solve_by_distances(&puzzle, &from, &shared).await {
            search_for_objects(&puzzle, &from, &shared).await;
        }
    })
}

fn begin_with_distances(
    puzzle: Puzzle,
    from: State,
    shared: Arc<Shared<Findings>>,
) -> Pin<Box<Work>> {
    Box::pin(async move { _ = solve_by_distances(&puzzle, &from, &shared).await })
}

/// Says whether that has settled the puzzle.
async fn solve_by_distances(puzzle: &Puzzle, from: &State, shared: &Shared<Findings>) -> bool {
    let (rules, meter, maze) = (puzzle.rules(), &shared.meter, puzzle.as_grid());
    shared.update(|findings| findings.may_overreach = !rules.inventory().locks().is_empty());
    match maze {
        Some(maze) => flood(maze, from, vec![true; rules.inventory().locks().len()], shared).await,
        None => shared.update(|findings| findings.flood = Flood::default()),
    }
    if Scope::distances_do(puzzle) {
        return true;
    }
    if rules.check(from.position).is_err() {
        shared.publish(&refuted_by_distances());
        return true;
    }
    let Some(maze) = maze.filter(|maze| maze.seeks_worst_exit()) else { return false };
    if let Some(space) = StateSpace::explore(rules, from, limits::SEARCH_BYTES, meter).await {
        let (distances, tour) = worst_exit(maze, &space, meter).await;
        shared.measure(distances);
        shared.publish(&tour);
    }
    true
}

async fn search_for_objects(puzzle: &Puzzle, from: &State, shared: &Shared<Findings>) {
    let (rules, meter, maze) = (puzzle.rules(), &shared.meter, puzzle.as_grid());
    let has_locks = !rules.inventory().locks().is_empty();
    let publish = |tour: &Tour| shared.publish(tour);
    let Some(ways) = Ways::new(rules, meter).await else { return };
    if !has_locks && (maze.is_none() || ROUTE_BYTES * ways.free.size() < limits::SEARCH_BYTES) {
        let errand = Errand::new(puzzle, &ways, from);
        drop(ways);
        return route::solve(&errand, Methods::ALL, meter, publish).await;
    }
    let zones = Zones::new(rules, &ways, meter).await;
    if let Some(maze) = maze.filter(|_| has_locks) {
        measure_past_gates(maze, &zones, from, shared).await;
    }
    keys::solve(rules, &ways, &zones, from, meter, publish).await;
}

async fn flood(maze: &GridPuzzle, from: &State, open_locks: Vec<bool>, shared: &Shared<Findings>) {
    shared.update(|findings| findings.flood.restart(maze, from.position, open_locks));
    loop {
        let mut budget = Budget(TICKS_PER_TURN as i64);
        let done = shared.update(|findings| {
            findings.distances = findings.flood.advance(maze, &mut budget);
            // With objects, the flood is only a small first part of the work.
            if maze.inventory().is_empty() {
                shared.meter.report((1e6 * findings.flood.fraction()) as usize, 1_000_000);
            }
            findings.distances.is_some()
        });
        let pause = shared.meter.spend((TICKS_PER_TURN as i64 - budget.0) as usize);
        if done {
            return;
        }
        pause.await;
    }
}

async fn measure_past_gates(
    maze: &GridPuzzle,
    zones: &Zones,
    from: &State,
    shared: &Shared<Findings>,
) {
    let meter = &shared.meter;
    if let Some(space) = StateSpace::explore(maze, from, EXACT_DISTANCE_BYTES, meter).await {
        return shared.measure(nearest_states(maze, &space, meter).await.0);
    }
    let (inventory, zone) = (maze.inventory(), zones.of[maze.node_of(from.position) as usize]);
    let held = zones.outlook(inventory, zone, &from.held, None).held;
    let open: Vec<_> =
        (0..inventory.locks().len()).map(|it| inventory.opens(&held, LockId(it))).collect();
    flood(maze, from, open, shared).await;
    shared.update(|findings| findings.may_overreach = !can_fetch_every_key(maze));
}

/// Whether fetching one key never rules out another: every step can be undone, and none is paid for.
fn can_fetch_every_key(maze: &GridPuzzle) -> bool {
    let is_harmless = |thing: &Thing| match thing {
        Thing::Gate(lock) => lock.spends.is_none(),
        other => matches!(other, Thing::Object(_)),
    };
    maze.player.is_two_way() && maze.grid.things().all(|(_, thing)| is_harmless(thing))
}

/// The fewest steps to each position whatever is held, and those to each state.
async fn nearest_states(
    maze: &GridPuzzle,
    space: &StateSpace,
    meter: &Meter,
) -> (Distances, Search) {
    let states = Search::everywhere(&space.edges, 0, meter).await;
    let nearest = states.order.iter().map(|&state| (space.position(state), states.distance(state)));
    (Distances::of(maze, nearest), states)
}

/// For a jump maze with gates that has no exit and wants nothing.
async fn worst_exit(maze: &GridPuzzle, space: &StateSpace, meter: &Meter) -> (Distances, Tour) {
    let (positions, states) = nearest_states(maze, space, meter).await;
    let end =
        states.order.iter().find(|&&state| space.position(state).cell() == positions.farthest);
    let Some(&end) = end.filter(|_| positions.reached == maze.grid.open_count()) else {
        return (positions, refuted_by_distances());
    };
    let path = states.path_to(end).into_iter().map(|state| space.position(state));
    (
        positions,
        Tour { positions: path.collect(), lower_bound: states.distance(end), refutation: None },
    )
}

/// An empty reason leaves it to the grid's solution, which words it from the start and the distances.
fn refuted_by_distances() -> Tour {
    let refutation = Refutation { reason: String::new(), blame: Blame::default() };
    Tour { refutation: Some(refutation.into()), ..Tour::default() }
}
