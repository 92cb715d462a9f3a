//! Which walls to remove.
//!
//! [`dig`] finds the way through the fewest walls, step by step. For a jumper with an exit that is
//! the answer. A sliding player may meet one wall twice, and one opening may serve many stranded
//! cells, so there [`Shrinker`] looks for a smaller set, and proves that there is none.

use std::collections::VecDeque;

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::graph::UNREACHED;
use mazewright_core::{Barrier, Cell, Grid};

use super::search::TableSearch;
use super::table::MoveTable;
use crate::course::{Course, Way};

/// How long each search for a smaller repair may go on. One wall is always tried to the end.
const PATIENCE: u64 = 500 * TICKS_PER_EFFORT;

/// Removes unpinned walls until the exit can be reached, or without one every open cell that can.
/// Returns their spots, and whether that was enough. With an exit it removes none in vain.
pub async fn dig(table: &mut MoveTable, open: usize, meter: &Meter) -> (Vec<u32>, bool) {
    let mut removed = Vec::new();
    let mut costs = meter.filled(UNREACHED, table.node_count()).await;
    // A byte for the step into each node, and not the node before it, so that more fits the caches.
    let mut steps = meter.filled(0_u8, table.node_count()).await;
    let Some(first) = toll(table, table.start, table.stand(table.start), None) else {
        return (removed, false);
    };
    let mut queue = Queue::default();
    costs[table.start as usize] = first;
    queue.push(table.start, first);
    let mut reached = 0;
    while let Some((from, mut cost)) = queue.pop() {
        meter.spend(table.visit_cost() * if table.is_upright() { 3 } else { 8 }).await;
        if cost > costs[from as usize] {
            continue;
        }
        if table.exit.map_or(cost > 0 && table.fits(from), |_| table.is_exit(from)) {
            // What has been dug out is free from now on, for the cells that are still stranded.
            let mut node = from;
            while costs[node as usize] > 0 {
                let parent = if node == table.start {
                    node
                } else {
                    table.before_step(node, steps[node as usize])
                };
                let needs = table.unmet(node, table.needs_between(parent, node));
                for wall in table.needed(node, needs).collect::<Vec<_>>() {
                    table.flip(wall);
                    removed.push(wall);
                }
                costs[node as usize] = 0;
                if node != from {
                    queue.push(node, 0);
                }
                node = parent;
                meter.spend(100).await;
            }
            if table.exit.is_some() {
                return (removed, true);
            }
            cost = 0;
        }
        reached += usize::from(cost == 0);
        for link in table.links(from, Way::Forward) {
            let to = link.follow(from);
            if costs[to as usize] > cost
                && let Some(toll) = toll(table, to, link.needs, Some(from))
                && cost + toll < costs[to as usize]
            {
                (costs[to as usize], steps[to as usize]) = (cost + toll, link.step);
                queue.push(to, cost + toll);
            }
        }
    }
    let enough = table.exit.is_none() && reached == open + removed.len();
    (removed, enough)
}

/// How many walls a step meets that the player was not on already; `None` if one must stay.
#[inline]
fn toll(table: &MoveTable, to: u32, needs: u16, from: Option<u32>) -> Option<u32> {
    let mut toll = 0;
    for wall in table.needed(to, table.unmet(to, needs)) {
        let paid =
            from.is_some_and(|from| table.needed(from, table.stand(from)).any(|at| at == wall));
        toll += u32::from(table.is_free(wall).then_some(!paid)?);
    }
    table.is_inside(table.spot_of(to)).then_some(toll)
}

/// States by cost, the cheapest first and among those the oldest.
#[derive(Default)]
struct Queue {
    buckets: Vec<VecDeque<u32>>,
    cheapest: usize,
}

impl Queue {
    fn push(&mut self, node: u32, cost: u32) {
        let cost = cost as usize;
        if self.buckets.len() <= cost {
            self.buckets.resize(cost + 1, VecDeque::new());
        }
        self.buckets[cost].push_back(node);
        self.cheapest = self.cheapest.min(cost);
    }

    fn pop(&mut self) -> Option<(u32, u32)> {
        loop {
            let bucket = self.buckets.get_mut(self.cheapest)?;
            if let Some(node) = bucket.pop_front() {
                return Some((node, self.cheapest as u32));
            }
            bucket.shrink_to(64);
            self.cheapest += 1;
        }
    }
}

/// Looks for fewer walls than those that are `enough`. Returns the fewest that it finds, and whether
/// it is proved that no fewer would do.
pub async fn shrink(
    mut table: MoveTable,
    grid: &Grid,
    enough: &[Barrier],
    meter: &Meter,
) -> (Vec<Barrier>, bool) {
    let spot = |barrier: &Barrier| match *barrier {
        Barrier::Wall(site) => Some(table.spot_at(Cell::of_site(site))),
        Barrier::Fence(_) => None,
    };
    let mut walls: Vec<u32> = enough.iter().filter_map(spot).collect();
    for &wall in &walls {
        table.flip(wall);
    }
    let (open, mut search) = (grid.open_count() as usize, TableSearch::new(&table, meter).await);
    let deadline = meter.spent() + PATIENCE;
    for index in (0..walls.len()).rev().take_while(|_| meter.spent() < deadline) {
        table.flip(walls[index]);
        if search.answer(&table, open + walls.len() - 1, meter).await.is_some() {
            walls.swap_remove(index);
        } else {
            table.flip(walls[index]);
        }
    }
    drop(search);
    table.load(grid, meter).await;
    let mut shrinker = Shrinker::new(&mut table, open, meter).await;
    let (mut deadline, mut is_fewest) = (u64::MAX, true);
    for size in 1..walls.len() {
        match shrinker.find(size, deadline).await {
            Ok(None) => deadline = deadline.min(meter.spent() + PATIENCE),
            Ok(Some(fewer)) => {
                walls = fewer;
                break;
            }
            Err(()) => {
                is_fewest = false;
                break;
            }
        }
    }
    (table.barriers_at(&walls), is_fewest)
}

/// Tries every set of walls of a given size.
///
/// Any repair removes a wall that blocks a step out of the region reached so far. So it branches on
/// those walls, and extends the region instead of searching again.
struct Shrinker<'a> {
    table: &'a mut MoveTable,
    meter: &'a Meter,
    search: TableSearch,
    open: usize,
    removed: Vec<u32>,
    /// The walls that an earlier branch has covered.
    tried: Vec<bool>,
    /// The walls that block a step into the region from which one chosen target can be reached.
    near_target: Vec<bool>,
}

impl<'a> Shrinker<'a> {
    /// The table must be unsolvable, with `open` open cells.
    async fn new(table: &'a mut MoveTable, open: usize, meter: &'a Meter) -> Self {
        let mut search = TableSearch::new(table, meter).await;
        let mut target = table.exit;
        if target.is_none() {
            search.run(table, None, meter).await;
            for row in 0..table.rows {
                let stranded = table.row(row).find(|&(_, at)| table.is_open(at) && !search.has(at));
                target = stranded.map(|(_, spot)| spot).or(target);
                meter.spend(3 * table.cols as usize).await;
            }
        }
        let target = target.expect("an unsolvable table has a cell out of reach");
        let mut near_target = meter.filled(false, table.spot_count()).await;
        for node in table.nodes_in(target) {
            table.needed(node, table.stand(node)).for_each(|at| near_target[at as usize] = true);
        }
        search.run_back(table, target, meter).await;
        for &node in &search.order {
            blockers(table, node, Way::Backward, |_, wall| near_target[wall as usize] = true);
            meter.spend(3 * table.visit_cost()).await;
        }
        search.run(table, None, meter).await;
        let tried = meter.filled(false, table.spot_count()).await;
        Self { table, meter, search, open, removed: Vec::new(), tried, near_target }
    }

    /// A repair of at most `size` walls, or `Ok(None)` if there is none, or `Err` once the meter
    /// passes `deadline`. Only after `Ok(None)` can it be asked again.
    async fn find(&mut self, size: usize, deadline: u64) -> Result<Option<Vec<u32>>, ()> {
        let walls = self.frontier().await;
        let reached = self.search.order.len();
        let last_chance =
            size == 1 && !self.removed.iter().any(|&at| self.near_target[at as usize]);
        for &wall in &walls {
            if self.meter.spent() > deadline {
                return Err(());
            }
            if last_chance && !self.near_target[wall as usize] {
                continue;
            }
            if self.remove(wall).await {
                return Ok(Some(self.removed.clone()));
            }
            if size > 1
                && let Some(found) = Box::pin(self.find(size - 1, deadline)).await?
            {
                return Ok(Some(found));
            }
            self.removed.pop();
            self.table.flip(wall);
            self.search.rewind(reached, self.meter).await;
            self.tried[wall as usize] = true;
        }
        self.forget(&walls);
        Ok(None)
    }

    async fn frontier(&mut self) -> Vec<u32> {
        let (table, mut walls) = (&*self.table, Vec::new());
        let mut note = |wall: u32| {
            if table.is_free(wall) && !std::mem::replace(&mut self.tried[wall as usize], true) {
                walls.push(wall);
            }
        };
        table
            .needed(table.start, table.unmet(table.start, table.stand(table.start)))
            .for_each(&mut note);
        for &node in &self.search.order {
            blockers(table, node, Way::Forward, |to, wall| {
                if !self.search.has(to) {
                    note(wall);
                }
            });
            self.meter.spend(6 * table.visit_cost()).await;
        }
        self.forget(&walls);
        walls
    }

    fn forget(&mut self, walls: &[u32]) {
        for &wall in walls {
            self.tried[wall as usize] = false;
        }
    }

    /// Removes a wall, extends the region, and says whether the puzzle is now solvable.
    async fn remove(&mut self, wall: u32) -> bool {
        self.table.flip(wall);
        self.removed.push(wall);
        let (table, search) = (&*self.table, &mut self.search);
        for node in table.nodes_near(wall) {
            if node == table.start || table.neighbours(node, Way::Backward).any(|at| search.has(at))
            {
                search.seed(node);
            }
        }
        self.meter.spend(table.visit_cost() * if table.is_upright() { 2 } else { 40 }).await;
        let at_exit = search.extend(table, Way::Forward, table.exit, self.meter).await.is_some();
        at_exit || table.exit.is_none() && search.order.len() == self.open + self.removed.len()
    }
}

/// Calls `found` with each node one step away inside the grid, and each wall that blocks the step.
fn blockers(table: &MoveTable, node: u32, way: Way, mut found: impl FnMut(u32, u32)) {
    for link in table.links(node, way) {
        let to = link.follow(node);
        if table.is_inside(table.spot_of(to)) {
            table.needed(to, table.unmet(to, link.needs)).for_each(|wall| found(to, wall));
        }
    }
}
