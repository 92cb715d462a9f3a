//! Internal: puzzles with locks. With 26 keys a player can hold 67 million different sets of them,
//! so the search must not visit each.
//!
//! 1. [`ways`] lists every step once, with the lock that it depends on.
//! 2. [`zones`] merges the positions between which the player can walk freely.
//! 3. [`prover`] decides on those zones whether a game can still be won, and [`blame`] says why not.
//! 4. [`roam`] finds a first solution by always doing the nearest thing that keeps the game alive.
//! 5. [`stations`] shrinks the maze to the places where something happens, and [`beam`] searches
//!    over those and what is held, ever wider, cutting off what [`bound`] shows to be too long.
//!
//! [`mistakes`] uses the same parts to tell a designer how a player can get stuck.
#![allow(missing_docs, reason = "internal")]

mod beam;
mod blame;
mod bound;
mod mistakes;
mod prover;
mod roam;
mod stations;
mod ways;
mod zones;

pub use mistakes::{Inspection, Stage};
pub use ways::Ways;
pub(crate) use zones::Zones;

use self::beam::Beam;
use self::bound::Targets;
use self::prover::Prover;
use self::roam::Roamer;
use self::stations::Stations;
use crate::effort::Meter;
use crate::rules::{Rules, State};
use crate::solution::Tour;

/// Searches until the answer is final or the memory is used up, and publishes each improvement.
pub(crate) async fn solve(
    rules: &dyn Rules,
    ways: &Ways,
    zones: &Zones,
    from: &State,
    meter: &Meter,
    mut publish: impl FnMut(&Tour),
) {
    let mut tour = Tour::default();
    let mut prover = Prover::new(rules, zones);
    match prover.can_win(from, meter).await {
        None => return,
        Some(false) => {
            tour.refutation = Some(blame::refutation(rules, zones, from, meter).await.into());
            return publish(&tour);
        }
        Some(true) => {}
    }
    let mut roamer = Roamer::new(rules, ways, meter).await;
    let Some(positions) = roamer.first_solution(from, &mut prover, meter).await else { return };
    drop(prover);
    tour.positions = positions.into();
    publish(&tour);

    let Some(stations) = Stations::new(rules, ways, from, &mut roamer.search, meter).await else {
        return;
    };
    let targets = Targets::new(rules, zones, &stations, from, meter).await;
    let free_bytes = crate::limits::SEARCH_BYTES
        .saturating_sub(ways.bytes() + stations.bytes() + targets.bytes());
    let mut beam = Beam::new(rules, &stations, &targets, free_bytes);
    let mut width = 4;
    while let Some(to_beat) = tour.steps().filter(|_| !tour.proved()) {
        let Some(pass) = beam.search(from, to_beat, width, meter).await else { return };
        if let Some(events) = pass.shorter {
            tour.positions = roamer.replay(from, &events, meter).await.into();
        }
        tour.lower_bound = tour.lower_bound.max(pass.lower_bound);
        publish(&tour);
        width *= 6;
    }
}
