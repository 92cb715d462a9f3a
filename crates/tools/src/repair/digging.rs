//! Makes a maze solvable by its barriers alone.
//!
//! Fences come first: a wall is opened only where no change of fences will do. The barriers are
//! ranked, those on the cheapest ways to the exit and the objects first, and a few of them are
//! picked by solving. On a plain grid, the [`MoveTable`] does that faster, and proves more.

use std::collections::{BTreeMap, HashSet};

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::rules::{Position, SiteSet};
use mazewright_core::{Barrier, Fencing};

use super::subset::few_that_work;
use crate::frontier::{Openings, frontier, walls_under};
use crate::maze::{Maze, reach_of};
use crate::move_table::{MoveTable, dig, shrink};

/// How long single changes are tried.
const PATIENCE: u64 = 2000 * TICKS_PER_EFFORT;

/// Barriers to flip.
#[derive(Clone, Default)]
pub struct Dug {
    pub barriers: Vec<Barrier>,
    /// Whether they make the maze solvable. If not, they open what can be opened of it.
    pub is_enough: bool,
    /// Whether it is proved that no fewer would do.
    pub is_fewest: bool,
}

/// Some barriers that will do, found quickly. The maze must be unsolvable.
pub async fn first_way(maze: &Maze, meter: &Meter) -> Dug {
    if let Some((mut table, grid)) = MoveTable::for_maze(maze, meter).await {
        let (walls, is_enough) = dig(&mut table, grid.grid.open_count() as usize, meter).await;
        let is_fewest = walls.len() <= 1 || table.is_upright() && table.exit.is_some();
        return Dug { barriers: table.barriers_at(&walls), is_enough, is_fewest };
    }
    if maze.fencing() != Fencing::NoSteps {
        let of_fences = dig_through(maze, false, meter).await;
        if of_fences.is_enough {
            return of_fences;
        }
    }
    dig_through(maze, true, meter).await
}

/// Looks for fewer barriers than those of the first way.
pub async fn shorter_way(maze: &Maze, first: &Dug, meter: &Meter) -> Option<Dug> {
    if let Some((table, grid)) = MoveTable::for_maze(maze, meter).await {
        let (barriers, is_fewest) = shrink(table, &grid.grid, &first.barriers, meter).await;
        return Some(Dug { barriers, is_enough: true, is_fewest });
    }
    one_that_works(maze, first.barriers.iter().any(|it| matches!(it, Barrier::Wall(_))), meter)
        .await
}

async fn dig_through(maze: &Maze, walls_too: bool, meter: &Meter) -> Dug {
    // Finding the cells beside a fence is a trip to memory, which most mazes can be spared.
    let has_pins = maze.pins().next().is_some();
    let may_go = |barrier| {
        (walls_too || matches!(barrier, Barrier::Fence(_)))
            && !(has_pins && maze.is_held_by_a_pin(barrier))
    };
    let works = async |barriers: &[Barrier]| {
        meter.spend(20 * barriers.len()).await;
        maze.flipped(barriers).is_solvable(meter).await
    };
    let (mut ranked, reaches_all) = on_cheapest_ways(maze, &may_go, meter).await;
    // The cheapest way is the answer for a player who holds nothing, and meets no barrier twice.
    let is_exact = maze.goal().is_some()
        && maze.inventory().is_empty()
        && maze.facing_count() == 1
        && !maze.has_slides();
    let mut is_enough = if is_exact { reaches_all } else { works(&ranked).await };
    let likeliest = ranked.clone();
    if !is_enough && !is_exact {
        let seen: HashSet<_> = ranked.iter().copied().collect();
        let standing = maze.fences().chain(maze.walls()).filter(|&it| maze.stands(it));
        ranked.extend(standing.filter(|&it| may_go(it) && !seen.contains(&it)));
        meter.spend(60 * maze.site_count()).await;
        is_enough = works(&ranked).await;
    }
    if !is_enough {
        let single = if is_exact { None } else { one_that_works(maze, walls_too, meter).await };
        return single.unwrap_or(Dug { barriers: likeliest, ..Dug::default() });
    }
    let mut barriers = if is_exact { ranked } else { few_that_work(&ranked, &works).await };
    barriers.sort_unstable();
    // Saving a wall may have cost several fences.
    let is_mixed = walls_too && barriers.iter().any(|it| matches!(it, Barrier::Fence(_)));
    Dug { is_fewest: barriers.len() == 1 || is_exact && !is_mixed, barriers, is_enough }
}

/// A single barrier to remove or, to stop a slide, to build.
async fn one_that_works(maze: &Maze, walls_too: bool, meter: &Meter) -> Option<Dug> {
    let solution = maze.decide(meter).await;
    let mut singles = frontier(&**maze, reach_of(&solution), false, meter).await;
    if maze.has_slides() {
        singles.extend(maze.movable().filter(|&it| !maze.stands(it)));
    }
    singles.retain(|&it| maze.may_flip(it) && (walls_too || matches!(it, Barrier::Fence(_))));
    let deadline = meter.spent() + PATIENCE;
    for barrier in singles.into_iter().take_while(|_| meter.spent() < deadline) {
        if maze.flipped(&[barrier]).is_solvable(meter).await {
            return Some(Dug { barriers: vec![barrier], is_enough: true, is_fewest: true });
        }
    }
    None
}

/// The walls and the fences that a way passes. One wall costs more than any number of fences.
type Cost = (u32, u32);

/// The barriers on the cheapest way to each place that has to be reached, and whether there is a way
/// to them all. Gates count as open.
async fn on_cheapest_ways(
    maze: &Maze,
    may_go: &impl Fn(Barrier) -> bool,
    meter: &Meter,
) -> (Vec<Barrier>, bool) {
    const FAR: Cost = (u32::MAX, u32::MAX);
    let (mut openings, start) = (Openings::new(&**maze), maze.start_position());
    let mut found = walls_under(&**maze, start);
    found.retain(|&wall| may_go(wall));
    let mut best = meter.filled((FAR, start), maze.position_count()).await;
    let node = |position: Position| maze.node_of(position) as usize;
    best[node(start)].0 = (0, 0);
    let objects = maze.inventory().objects().iter().flat_map(|it| it.sites.iter().copied());
    let all = if maze.seeks_worst_exit() { maze.open_sites() } else { SiteSet::new() };
    let wanted = maze.goal().into_iter().chain(objects).chain(all.ones());
    let mut unreached = SiteSet::with_capacity(maze.site_count());
    unreached.extend(wanted.clone().map(|site| maze.index_of(site)));
    let mut left = unreached.count_ones(..);
    // Few costs differ, so a list for each is faster than a heap, and no slower in a larger maze.
    let mut waiting = BTreeMap::from([((0, 0), vec![start])]);
    'search: while let Some((cost, mut level)) = waiting.pop_first() {
        let mut visited = 0;
        while let Some(&from) = level.get(visited) {
            visited += 1;
            if cost == best[node(from)].0 {
                let here = maze.index_of(from.site());
                left -= usize::from(unreached.contains(here));
                unreached.remove(here);
                if left == 0 {
                    break 'search;
                }
                let paid = walls_under(&**maze, from);
                openings.each(from, |to, standing| {
                    let after = with_toll(cost, standing.iter().filter(|it| !paid.contains(it)));
                    if after < best[node(to)].0 && standing.iter().all(|&it| may_go(it)) {
                        best[node(to)] = (after, from);
                        if after == cost { &mut level } else { waiting.entry(after).or_default() }
                            .push(to);
                    }
                });
            }
            meter.spend(2 * openings.cost()).await;
        }
    }
    let mut traced = SiteSet::with_capacity(best.len());
    for site in wanted {
        let cheapest = maze.rules().nodes_at(site).min_by_key(|&it| best[it as usize].0);
        let mut at = cheapest.map_or(start, |it| maze.position_of(it));
        while at != start && best[node(at)].0 != FAR && !traced.put(node(at)) {
            let (from, mut least) = (best[node(at)].1, None::<Vec<Barrier>>);
            openings.each(from, |to, standing| {
                let is_fewer = least.as_ref().is_none_or(|least| standing.len() < least.len());
                if to == at && is_fewer && standing.iter().all(|&it| may_go(it)) {
                    least = Some(standing.to_vec());
                }
            });
            found.extend(least.into_iter().flatten());
            at = from;
            meter.spend(openings.cost()).await;
        }
    }
    let mut seen = HashSet::new();
    found.retain(|&barrier| seen.insert(barrier));
    (found, left == 0)
}

fn with_toll<'a>(cost: Cost, barriers: impl Iterator<Item = &'a Barrier>) -> Cost {
    barriers.fold(cost, |(walls, fences), barrier| match barrier {
        Barrier::Wall(_) => (walls + 1, fences),
        Barrier::Fence(_) => (walls, fences + 1),
    })
}
