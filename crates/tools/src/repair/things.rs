//! Repairs a grid with things or fences. The things stay where they are.
//!
//! The barriers are ranked, those on the cheapest ways to the exit and the objects first, and a few
//! of them are picked by solving. Then each single change is tried, in case one is enough.

use std::collections::{HashSet, VecDeque};

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::graph::{UNREACHED, trace};
use mazewright_core::rules::{Position, Rules};
use mazewright_core::{Grid, GridPuzzle, Puzzle, Solver};

use super::change::{Change, Repair};
use super::subset::few_that_work;
use crate::ToolError;
use crate::barrier::{Barrier, flipped};

/// How long single changes are tried.
const PATIENCE: u64 = 2000 * TICKS_PER_EFFORT;

/// Calls `offer` with each repair that is better than the last.
pub(crate) async fn repair(
    puzzle: &Puzzle,
    maze: &GridPuzzle,
    meter: &Meter,
    mut offer: impl FnMut(Repair),
) -> Result<(), ToolError> {
    let works = async |barriers: &[Barrier]| {
        meter.spend(20 * barriers.len()).await;
        Solver::new(&flipped(puzzle, barriers)).decide(meter).await.steps().is_some()
    };
    let mut offer = |barriers: &[Barrier], fewest| {
        let changes = barriers.iter().map(|&barrier| change(barrier, &maze.grid)).collect();
        offer(Repair::new(flipped(puzzle, barriers), changes, fewest));
    };
    let solution = Solver::new(puzzle).decide(meter).await.clone();
    let Some(found) = solution.as_grid().filter(|_| solution.steps().is_none()) else {
        offer(&[], true);
        return Ok(());
    };
    let slides = maze.grid.things().any(|(_, thing)| thing.carries_on());
    let (ranked, least) = ranked(maze, meter).await;
    let mut best = None;
    if works(&ranked).await {
        let mut few = few_that_work(&ranked, &works).await;
        few.sort_unstable();
        // A sliding player meets one wall in several steps, and a slide several barriers in one.
        let fewest = few.len() == 1 || few.len() == least && !slides && !maze.player.turns();
        offer(&few, fewest);
        if fewest {
            return Ok(());
        }
        best = Some(few);
    }
    let mut singles = Barrier::around(found, false);
    singles.extend(Barrier::all(maze).filter(|_| slides));
    let deadline = meter.spent() + PATIENCE;
    for &barrier in singles.iter().take_while(|_| meter.spent() < deadline) {
        if works(&[barrier]).await {
            offer(&[barrier], true);
            return Ok(());
        }
    }
    match best {
        Some(_) => Ok(()),
        None if !maze.grid.pinned().is_empty() => Err(ToolError::PinnedIn),
        None => Err(ToolError::ThingsInTheWay {
            barriers: if maze.grid.is_fenced() { "fences alone" } else { "walls alone" },
            reason: solution.reason().unwrap_or_default().trim_end_matches('.').into(),
        }),
    }
}

fn change(barrier: Barrier, grid: &Grid) -> Change {
    match (barrier, barrier.stands(grid)) {
        (Barrier::Wall(cell), true) => Change::WallRemoved(cell),
        (Barrier::Wall(cell), false) => Change::WallAdded(cell),
        (Barrier::Fence(cell, side), true) => Change::FenceRemoved(cell, side),
        (Barrier::Fence(cell, side), false) => Change::FenceAdded(cell, side),
    }
}

/// Every barrier that may be removed, the likeliest first; and the fewest on any way to the exit.
async fn ranked(maze: &GridPuzzle, meter: &Meter) -> (Vec<Barrier>, usize) {
    let standing: Vec<_> =
        Barrier::all(maze).filter(|barrier| barrier.stands(&maze.grid)).collect();
    let mut cleared = maze.clone();
    for barrier in &standing {
        barrier.flip(&mut cleared.grid);
    }
    meter.spend(30 * maze.grid.area() as usize).await;
    let rules: &dyn Rules = &cleared;
    let barrier_at =
        |from: Position, step| Barrier::behind(maze.land(from, step).err()?, &maze.grid);

    // A step costs 1 if a barrier stops it, and otherwise nothing.
    let mut costs = meter.filled(UNREACHED, rules.position_count()).await;
    let mut parents = meter.filled(UNREACHED, rules.position_count()).await;
    let start = rules.node_of(rules.start_position());
    let (mut queue, mut met) = (VecDeque::from([(start, 0)]), Vec::new());
    costs[start as usize] = 0;
    while let Some((node, cost)) = queue.pop_front() {
        let from = rules.position_of(node);
        for (step, to) in
            rules.landings(from).filter(|_| cost == costs[node as usize]).collect::<Vec<_>>()
        {
            let (barrier, to) = (barrier_at(from, step), rules.node_of(to));
            let cost = cost + u32::from(barrier.is_some());
            if cost < costs[to as usize] {
                (costs[to as usize], parents[to as usize]) = (cost, node);
                met.extend(barrier);
                if barrier.is_some() {
                    queue.push_back((to, cost));
                } else {
                    queue.push_front((to, cost));
                }
            }
        }
        meter.spend(50 * rules.step_count(from)).await;
    }

    let cheapest = |site| rules.nodes_at(site).min_by_key(|&node| costs[node as usize]);
    let sites = rules
        .goal()
        .into_iter()
        .chain(rules.inventory().objects().iter().flat_map(|it| it.sites.iter().copied()));
    let mut likeliest = Vec::new();
    for end in sites.filter_map(cheapest) {
        let path = trace(end, |node| Some(parents[node as usize]).filter(|&it| it != UNREACHED));
        likeliest.extend(path.windows(2).filter_map(|pair| {
            let [from, to] = [pair[0], pair[1]].map(|node| rules.position_of(node));
            barrier_at(from, rules.step_between(from, to)?)
        }));
        meter.spend(100 * path.len()).await;
    }
    let mut seen = HashSet::new();
    let all = likeliest
        .into_iter()
        .chain(met)
        .chain(standing)
        .filter(|it| it.is_free(maze) && seen.insert(*it));
    let least = rules.goal().and_then(cheapest).map_or(0, |exit| costs[exit as usize] as usize);
    (all.collect(), least)
}
