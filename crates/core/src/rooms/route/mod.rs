//! The shortest route that collects the wanted objects.

mod blame;
mod effort;
mod errand;
mod first;
mod graph;
mod record;
mod reduce;
mod subsets;
mod terminals;
#[cfg(test)]
mod tests;
mod zones;

use std::fmt;
use std::sync::Arc;

use self::effort::{TICKS_PER_EFFORT, Task};
use self::errand::Errand;
use self::record::{Record, Shared};
use self::reduce::Core;
use self::terminals::Terminals;
use self::zones::{Choice, Zones};
use super::solution::Obstacle;
use super::{RoomMap, RoomSolution};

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
}

impl Methods {
    const ALL: Self = Self { table_width: subsets::MOST_NEEDS };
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
            if self.shared.meter.take_turn(work) || self.shared.best().proved() {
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

async fn search(errand: &Errand, methods: Methods, shared: &Shared) -> Result<(), Obstacle> {
    let meter = &shared.meter;
    blame::missing_objects(errand, meter).await.map_or(Ok(()), Err)?;
    let entrances = errand.doors.inverted(errand.doors.len());
    meter.spend(5 * entrances.size()).await;
    let zones = Zones::new(errand, &entrances, meter).await;
    blame::out_of_reach(errand, &zones).map_or(Ok(()), Err)?;
    let objects = zones.distinct_objects(meter).await;
    let Choice::Found(chosen) = zones.choose(&objects, u64::MAX, meter).await else {
        return Err(blame::conflict(errand, &zones, objects, meter).await);
    };
    let usable = zones.usable_stores(&objects, meter).await;
    let core = Core::new(errand, &entrances, &zones, &usable, meter).await;
    let record = Record { errand, core: &core, shared };
    first::bound(&record, &zones);
    let _stops = first::route(&record, &zones, &chosen).await;
    drop((zones, entrances));
    if shared.best().proved() {
        return Ok(());
    }

    let terminals = Terminals::new(&core, meter).await;
    let mut tasks: Vec<(u64, Task)> = Vec::new();
    if methods.table_width > 0
        && (terminals.needs.len() <= 24
            || terminals.has_copies() && terminals.needs.len() <= subsets::MOST_NEEDS)
    {
        tasks.push((1, Box::pin(subsets::search(&terminals, methods.table_width, &record))));
    }
    meter.share(tasks).await;
    Ok(())
}
