//! The shortest route that collects the wanted objects.
//!
//! 1. [`zones`] decides whether one-way doors allow any route, and [`blame`] says why not.
//! 2. [`reduce`] peels the map down to a core with some needs, each met by any of a few rooms.
//! 3. [`first`] gives a route and a bound at once, which settles trees.
//! 4. [`terminals`] measures the distances between the rooms that matter.
//! 5. Three searches take turns until route and bound meet: [`subsets`] if the needs are few,
//!    [`local`] for shorter routes, and [`cuts`] for higher bounds.

mod blame;
mod cuts;
mod errand;
mod first;
mod graph;
mod local;
mod record;
mod reduce;
mod simplex;
mod subsets;
mod terminals;
#[cfg(test)]
mod tests;
mod zones;

use std::fmt;
use std::sync::Arc;

use self::errand::Errand;
use self::record::{Record, Shared};
use self::reduce::Core;
use self::terminals::Terminals;
use self::zones::{Choice, Stores, Zones};
use super::solution::Obstacle;
use super::{RoomMap, RoomSolution};
use crate::effort::{Meter, TICKS_PER_EFFORT, Task};

/// A search that can be stopped at any time, and always has its best route and bound to show.
pub(crate) struct RouteSearch {
    shared: Arc<Shared>,
    /// `None` once the answer is final.
    work: Option<Task<'static>>,
    /// The ticks that the caller has asked for so far.
    granted: u64,
}

/// Which searches run. Tests switch some off, to hold the others to account.
#[derive(Clone, Copy, Debug)]
struct Methods {
    /// The most needs in a table of the subset search; 0 switches that search off.
    table_width: usize,
    local_search: bool,
    branch_and_cut: bool,
    parity_cuts: bool,
    /// The memory for branches that wait.
    queue_bytes: usize,
}

impl Methods {
    const ALL: Self = Self {
        table_width: subsets::MOST_NEEDS,
        local_search: true,
        branch_and_cut: true,
        parity_cuts: true,
        queue_bytes: cuts::MOST_QUEUED_BYTES,
    };
}

impl RouteSearch {
    pub fn new(map: &RoomMap) -> Self {
        Self::with_methods(map, Methods::ALL)
    }

    fn with_methods(map: &RoomMap, methods: Methods) -> Self {
        let (errand, shared) = (Errand::new(map), Arc::<Shared>::default());
        let inner = Arc::clone(&shared);
        let work = Box::pin(async move {
            if let Err(obstacle) = search(&errand, methods, &inner).await {
                inner.best().obstacle = Some(Arc::new(obstacle));
            }
        });
        Self { shared, work: Some(work), granted: 0 }
    }

    /// Searches for about `effort` milliseconds, and says whether the answer is final.
    pub fn step(&mut self, effort: u32) -> bool {
        self.granted = self.granted.saturating_add(u64::from(effort) * TICKS_PER_EFFORT);
        while let Some(work) = &mut self.work
            && self.shared.meter.spent() < self.granted
        {
            if self.shared.meter.take_turn(work) || self.shared.is_settled() {
                self.work = None;
            }
        }
        self.work.is_none()
    }

    pub fn best(&self) -> RoomSolution {
        self.shared.best().clone()
    }
}

impl fmt::Debug for RouteSearch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RouteSearch").finish_non_exhaustive()
    }
}

/// The core of the map, its zones, and some that lie on one route and hold everything.
async fn prepare(errand: &Errand, meter: &Meter) -> Result<(Core, Zones, Stores), Obstacle> {
    blame::missing_objects(errand, meter).await.map_or(Ok(()), Err)?;
    let entrances = errand.doors.inverted(errand.doors.len());
    meter.spend(5 * entrances.size()).await;
    let zones = Zones::new(errand, &entrances, meter).await;
    if let Some(obstacle) = blame::out_of_reach(errand, &zones) {
        return Err(blame::with_collectable(obstacle, errand, &zones));
    }
    let objects = zones.distinct_objects(meter).await;
    let Choice::Found(chosen) = zones.choose(&objects, u64::MAX, meter).await else {
        let obstacle = blame::conflict(errand, &zones, objects, meter).await;
        return Err(blame::with_collectable(obstacle, errand, &zones));
    };
    let usable = zones.usable_stores(&objects, meter).await;
    let core = Core::new(errand, &entrances, &zones, &usable, meter).await;
    Ok((core, zones, chosen))
}

async fn search(errand: &Errand, methods: Methods, shared: &Shared) -> Result<(), Obstacle> {
    let meter = &shared.meter;
    let (core, zones, chosen) = prepare(errand, meter).await?;
    let record = Record::new(errand, &core, shared);
    first::detour_bound(&record, &zones);
    let stops = first::route(&record, &zones, &chosen).await;
    drop(zones);
    if shared.is_settled() {
        return Ok(());
    }

    let terminals = Terminals::new(&core, meter).await;
    first::departure_bound(&record, &terminals).await;
    let mut tasks: Vec<Task> = Vec::new();
    // Copies weaken the linear program, so the subset search pays for longer with them.
    let most_needs = if terminals.has_copies() { subsets::MOST_NEEDS } else { 20 };
    if methods.table_width > 0 && terminals.needs.len() <= most_needs {
        tasks.push(Box::pin(subsets::search(&terminals, methods.table_width, &record)));
    }
    if methods.local_search {
        tasks.push(Box::pin(local::search(&terminals, &stops, &record)));
    }
    if methods.branch_and_cut {
        tasks.push(Box::pin(cuts::search(&terminals, methods, &record)));
    }
    meter.share(tasks).await;
    Ok(())
}
