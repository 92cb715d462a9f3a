//! The one place that picks how a puzzle is solved.
//!
//! | The puzzle has | Method |
//! | --- | --- |
//! | Walls, and things that hold no state | The flood, or after a small edit, mending |
//! | Objects, and no locks | The route solver |
//! | Locks | The search over what is held |

use std::cmp::Reverse;
use std::pin::Pin;
use std::sync::Arc;

use crate::cells::{CellDistances, CellMaze};
use crate::effort::TICKS_PER_TURN;
use crate::flood::{Budget, Distances, Flood};
use crate::graph::Search;
use crate::job::Shared;
use crate::keys::{self, Ways, Zones};
use crate::route::{self, Errand, Methods};
use crate::rules::{LockId, Position, Rules, State, StateSpace};
use crate::solution::{Blame, Refutation, Tour};
use crate::{AnyPuzzle, Barriers, GridPuzzle, Puzzle, RoomMap, limits};

/// The route solver takes about this many bytes for each position and step.
const ROUTE_BYTES: usize = 40;
/// The distances in a maze with gates are exact if all of its states fit in this much memory.
const EXACT_DISTANCE_BYTES: usize = 2 << 20;

/// For each distance that is mended.
const MENDING_TICKS: usize = 200;

#[derive(Default)]
pub(crate) struct Findings {
    /// Kept from one puzzle to the next, so that its buffers are used again.
    pub flood: Flood,
    /// The grid that was solved last, whose distances may only need mending.
    pub earlier: Option<(GridPuzzle, Distances)>,
    pub distances: Option<Distances>,
    pub cell_distances: Option<CellDistances>,
    /// Whether the distances may pass through gates that the player can never open.
    pub may_overreach: bool,
    pub rough_distances_will_do: bool,
    pub tour: Tour,
}

impl Shared<Findings> {
    fn publish(&self, tour: &Tour) {
        self.update(|findings| findings.tour.clone_from(tour));
    }

    /// Takes the exact distances from a search of every state.
    fn measure(&self, maze: &impl Measurable, space: &StateSpace, states: &Search) {
        let nearest = states.order.iter().map(|&it| (space.position(it), states.distance(it)));
        self.update(|findings| {
            maze.record(nearest, findings);
            findings.may_overreach = false;
        });
    }
}

/// How a kind of maze finds and keeps its distances.
trait Measurable: Barriers + Sized {
    async fn flood(&self, from: &State, open_locks: Vec<bool>, shared: &Shared<Findings>);

    /// Keeps positions and their distances, which come nearest first.
    fn record(&self, nearest: impl Iterator<Item = (Position, u32)>, findings: &mut Findings);
}

impl Measurable for GridPuzzle {
    async fn flood(&self, from: &State, open_locks: Vec<bool>, shared: &Shared<Findings>) {
        if let Some((before, mut distances)) = shared.update(|findings| findings.earlier.take()) {
            if let Some(written) = distances.mend(&before, self) {
                shared.meter.spend(MENDING_TICKS * written).await;
                return shared.update(|findings| findings.distances = Some(distances));
            }
            shared.update(|findings| findings.flood.reuse(distances));
        }
        shared.update(|findings| findings.flood.restart(self, from.position, open_locks));
        loop {
            let mut budget = Budget(TICKS_PER_TURN as i64);
            let done = shared.update(|findings| {
                findings.distances = findings.flood.advance(self, &mut budget);
                // With objects, the flood is only a small first part of the work.
                if self.inventory().is_empty() {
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

    fn record(&self, nearest: impl Iterator<Item = (Position, u32)>, findings: &mut Findings) {
        findings.distances = Some(Distances::of(self, nearest));
    }
}

impl Measurable for CellMaze {
    async fn flood(&self, from: &State, open_locks: Vec<bool>, shared: &Shared<Findings>) {
        let found = CellDistances::flood(self, from.position, &open_locks, &shared.meter).await;
        shared.update(|findings| findings.cell_distances = Some(found));
    }

    fn record(&self, nearest: impl Iterator<Item = (Position, u32)>, findings: &mut Findings) {
        findings.cell_distances = Some(CellDistances::of(self, nearest));
    }
}

pub(crate) type Work = dyn Future<Output = ()> + Send + Sync;

pub(crate) fn begin(puzzle: Puzzle, from: State, shared: Arc<Shared<Findings>>) -> Pin<Box<Work>> {
    // Where the distances are all the work, its progress can be told from the outset.
    if puzzle.barriers().is_some_and(|maze| maze.inventory().is_empty()) {
        shared.meter.report(0, 1);
    }
    Box::pin(async move {
        match puzzle.any() {
            AnyPuzzle::Grid(maze) => solve_maze(&puzzle, maze, &from, &shared).await,
            AnyPuzzle::Cells(maze) => solve_maze(&puzzle, maze, &from, &shared).await,
            AnyPuzzle::Rooms(map) => solve_map(&puzzle, map, &from, &shared).await,
        }
    })
}

async fn solve_maze(
    puzzle: &Puzzle,
    maze: &impl Measurable,
    from: &State,
    shared: &Shared<Findings>,
) {
    let (meter, lock_count) = (&shared.meter, maze.inventory().locks().len());
    shared.update(|findings| findings.may_overreach = lock_count > 0);
    maze.flood(from, vec![true; lock_count], shared).await;
    if maze.inventory().is_empty() {
        return;
    }
    if maze.check(from.position).is_err() {
        return shared.publish(&refuted_by_distances());
    }
    if <dyn Barriers>::seeks_worst_exit(maze) {
        if let Some(space) = StateSpace::explore(maze, from, limits::SEARCH_BYTES, meter).await {
            let states = Search::everywhere(&space.edges, 0, meter).await;
            shared.measure(maze, &space, &states);
            shared.publish(&worst_exit(maze, &space, &states));
        }
        return;
    }
    let Some(ways) = Ways::new(maze, meter).await else { return };
    if lock_count == 0 && ROUTE_BYTES * ways.free.size() < limits::SEARCH_BYTES {
        return find_route(puzzle, ways, from, shared).await;
    }
    let zones = Zones::new(maze, &ways, meter).await;
    if lock_count > 0 {
        measure_past_gates(maze, &zones, from, shared).await;
    }
    keys::solve(maze, &ways, &zones, from, meter, |tour| shared.publish(tour)).await;
}

async fn solve_map(puzzle: &Puzzle, map: &RoomMap, from: &State, shared: &Shared<Findings>) {
    let meter = &shared.meter;
    // Frees the buffers of any grid that was solved before.
    shared.update(|findings| findings.flood = Flood::default());
    let Some(ways) = Ways::new(map, meter).await else { return };
    if map.inventory().locks().is_empty() {
        return find_route(puzzle, ways, from, shared).await;
    }
    let zones = Zones::new(map, &ways, meter).await;
    keys::solve(map, &ways, &zones, from, meter, |tour| shared.publish(tour)).await;
}

async fn find_route(puzzle: &Puzzle, ways: Ways, from: &State, shared: &Shared<Findings>) {
    let errand = Errand::new(puzzle, &ways, from);
    // The search can be long, and has a use for that memory.
    drop(ways);
    route::solve(&errand, Methods::ALL, &shared.meter, |tour| shared.publish(tour)).await;
}

async fn measure_past_gates(
    maze: &impl Measurable,
    zones: &Zones,
    from: &State,
    shared: &Shared<Findings>,
) {
    let meter = &shared.meter;
    if !shared.update(|findings| findings.rough_distances_will_do)
        && let Some(space) = StateSpace::explore(maze, from, EXACT_DISTANCE_BYTES, meter).await
    {
        return shared.measure(maze, &space, &Search::everywhere(&space.edges, 0, meter).await);
    }
    let (inventory, zone) = (maze.inventory(), zones.of[maze.node_of(from.position) as usize]);
    let held = zones.outlook(inventory, zone, &from.held, None).held;
    let open: Vec<_> =
        (0..inventory.locks().len()).map(|it| inventory.opens(&held, LockId(it))).collect();
    maze.flood(from, open, shared).await;
    shared.update(|findings| findings.may_overreach = !<dyn Barriers>::never_strands(maze));
}

/// For a maze with gates that has no exit and wants nothing.
fn worst_exit(maze: &dyn Barriers, space: &StateSpace, states: &Search) -> Tour {
    let (mut unreached, site) = (maze.open_sites(), |state| space.position(state).site());
    let mut is_first = |state| {
        let is_new = unreached.contains(site(state));
        unreached.remove(site(state));
        is_new
    };
    let firsts = states.order.iter().copied().filter(|&state| is_first(state));
    let end = firsts.max_by_key(|&state| (states.distance(state), Reverse(site(state))));
    let Some(end) = end.filter(|_| unreached.is_clear()) else { return refuted_by_distances() };
    let path = states.path_to(end).into_iter().map(|state| space.position(state));
    Tour { positions: path.collect(), lower_bound: states.distance(end), refutation: None }
}

/// Says "impossible" without a reason, which the solution then works out from the distances.
fn refuted_by_distances() -> Tour {
    let refutation = Refutation { reason: String::new(), blame: Blame::default() };
    Tour { refutation: Some(refutation.into()), ..Tour::default() }
}
