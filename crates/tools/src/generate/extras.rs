//! Puts things into a new maze, and makes them matter: without them, it has another answer.

use mazewright_core::keys::Inspection;
use mazewright_core::random::Random;
use mazewright_core::rules::{Position, Site};
use mazewright_core::{Feature, Side, Thing};
use serde::Deserialize;

use super::fields::{ice_field, number_field};
use super::keys::{is_sure, keys};
use super::placing::{TRIES, any_place, with};
use crate::climber::{Climber, Scored};
use crate::inspect::{Inspected, Stuck};
use crate::maze::Maze;

const TREASURES: [&str; 6] =
    ["Gold coin", "Silver coin", "Copper coin", "Bronze coin", "Jade coin", "Old coin"];
/// After so many mazes, one in which the player can get stuck is better than none.
const PATIENT_ATTEMPTS: usize = 20;

/// What can be put in. They go in in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Extra {
    Numbers,
    Ice,
    Arrows,
    Portals,
    Keys,
    Coins,
}

impl Extra {
    pub const NAMES: [(&str, Self); 6] = [
        ("keys", Self::Keys),
        ("ice", Self::Ice),
        ("arrows", Self::Arrows),
        ("portals", Self::Portals),
        ("numbers", Self::Numbers),
        ("coins", Self::Coins),
    ];

    pub(super) fn feature(self) -> Feature {
        match self {
            Self::Numbers => Feature::Numbers,
            Self::Ice => Feature::Ice,
            Self::Arrows => Feature::Arrows,
            Self::Portals => Feature::Portals,
            Self::Keys => Feature::Keys,
            Self::Coins => Feature::Coins,
        }
    }

    pub(super) fn of(thing: &Thing) -> Self {
        match thing {
            Thing::Number(_) => Self::Numbers,
            Thing::Ice => Self::Ice,
            Thing::Arrow(_) => Self::Arrows,
            Thing::Portal(_) => Self::Portals,
            Thing::Object(name) if TREASURES.contains(&name.as_str()) => Self::Coins,
            Thing::Object(_) | Thing::Gate(_) => Self::Keys,
        }
    }
}

/// `None` if this maze has no room for them to matter. `attempt` counts the mazes tried before it.
pub(super) async fn furnish(
    climber: &mut Climber<'_>,
    mut now: Scored,
    extras: &[Extra],
    strength: f64,
    attempt: usize,
) -> Option<Scored> {
    // One of a thing for a small maze, and up to four for a large one.
    let plenty = (now.maze.open_sites().count_ones(..).isqrt() / 5).clamp(1, 4);
    let scaled = |count: usize| (count as f64 * strength).ceil() as usize;
    // Other things seldom find a place that matters in a field, so that is soon given up.
    let is_field = extras.len() == 1 || attempt < 2 && extras.len() == 2;
    for &extra in extras {
        now = match extra {
            Extra::Numbers if is_field => number_field(climber, &now, strength).await?,
            Extra::Ice if is_field && extras[0] == Extra::Ice => {
                ice_field(climber, &now, strength).await?
            }
            Extra::Numbers | Extra::Ice => on_straight_runs(climber, now, extra, 2 * plenty).await,
            Extra::Arrows => arrows(climber, now, 3 * plenty).await,
            Extra::Portals => portals(climber, now, plenty.div_ceil(2)).await,
            Extra::Keys => keys(climber, &now, scaled(plenty)).await?,
            Extra::Coins => {
                scatter(climber, now, scaled(plenty + 2), |index, _| {
                    Thing::Object(TREASURES[index].into())
                })
                .await
            }
        };
    }
    if extras == [Extra::Keys] && is_sure(&now.maze) {
        return Some(now);
    }
    // Ice, arrows and numbers lead one way by their nature. A portal does so only by mishap.
    let must_be_safe = extras.first() == Some(&Extra::Portals) && attempt < PATIENT_ATTEMPTS;
    let is_fit = matter(climber, &now, extras).await
        && (!must_be_safe
            || Inspected::of(now.maze.puzzle(), climber.meter).await.stuck == Stuck::Never);
    is_fit.then_some(now)
}

/// Whether each kind of thing changes the answer, and no key is spare.
pub(super) async fn matter(climber: &Climber<'_>, now: &Scored, extras: &[Extra]) -> bool {
    let steps = async |maze: Option<Maze>| climber.steps(&maze?).await;
    for removed in extras.chunks(1).chain((extras.len() > 1).then_some(extras)) {
        if steps(without(now, removed)).await == Some(now.figures.steps) {
            return false;
        }
    }
    if now.maze.inventory().locks().is_empty() {
        return true;
    }
    let meter = climber.meter;
    let Some(inspection) = Inspection::new(now.maze.rules(), meter).await else { return false };
    inspection.spare(meter).await.is_some_and(|spare| spare.is_empty())
}

fn without(now: &Scored, extras: &[Extra]) -> Option<Maze> {
    let things = now.maze.things().filter(|(_, thing)| extras.contains(&Extra::of(thing)));
    now.maze.changed(|maze| things.for_each(|(site, _)| maze.set_thing(site, None)))
}

/// Of several changes, the one that scores best.
async fn best_of(
    climber: &mut Climber<'_>,
    mut change: impl AsyncFnMut(&mut Climber<'_>) -> Option<Maze>,
) -> Option<Scored> {
    let mut best: Option<Scored> = None;
    for _ in 0..TRIES {
        if let Some(changed) = change(climber).await
            && let Some(scored) = climber.assess(changed).await
            && best.as_ref().is_none_or(|best| scored.score > best.score)
        {
            best = Some(scored);
        }
    }
    best
}

/// Puts each thing where it lengthens the solution most.
async fn scatter(
    climber: &mut Climber<'_>,
    mut now: Scored,
    count: usize,
    thing: impl Fn(usize, &mut Random) -> Thing,
) -> Scored {
    for index in 0..count {
        let put = async |climber: &mut Climber<'_>| {
            let thing = thing(index, &mut climber.random);
            let route = (Extra::of(&thing) != Extra::Coins).then_some(&now.route[..]);
            with(&now.maze, any_place(&now.maze, route, &mut climber.random)?, &thing)
        };
        let best = best_of(climber, put).await;
        now = best.filter(|best| best.score > now.score).unwrap_or(now);
    }
    now
}

/// Turns straight runs of the route into slides on ice, or into a number's jump over a new barrier.
async fn on_straight_runs(
    climber: &mut Climber<'_>,
    mut now: Scored,
    extra: Extra,
    count: usize,
) -> Scored {
    let mut placed = 0;
    for _ in 0..count * TRIES {
        let (maze, first) = (&now.maze, climber.random.index(now.route.len()));
        let steps = now.route[first..].windows(2).map(|it| maze.rules().step_between(it[0], it[1]));
        let straight =
            steps.clone().take(4).take_while(|&step| Some(step) == steps.clone().next()).count();
        let run = &now.route[first..=first + straight];
        if placed == count || straight < 2 || !run.iter().all(|it| maze.is_bare(it.site())) {
            continue;
        }
        let mut barriers = Vec::new();
        steps
            .clone()
            .next()
            .flatten()
            .inspect(|&step| maze.in_the_way(run[0], step, run[1], |it| barriers.push(it)));
        let changed = maze.changed(|changed| {
            if extra == Extra::Ice {
                run[1..straight]
                    .iter()
                    .for_each(|it| changed.set_thing(it.site(), Some(&Thing::Ice)));
            } else if let Some(&barrier) = barriers.iter().find(|&&it| maze.is_movable(it)) {
                changed.set_barrier(barrier, true);
                changed.set_thing(run[0].site(), Some(&Thing::Number(straight as u32)));
            }
        });
        let Some(changed) = changed else { continue };
        // It may save the steps of its own run, but must open no short cut.
        let least = now.figures.steps + 1 - straight as u32;
        if let Some(next) = climber.assess(changed).await.filter(|it| it.figures.steps >= least) {
            (now, placed) = (next, placed + 1);
        }
    }
    now
}

/// A maze with one way through has no use for an arrow. So shortcuts are opened, and barred again.
async fn arrows(climber: &mut Climber<'_>, mut now: Scored, count: usize) -> Scored {
    for _ in 0..count {
        for _ in 0..TRIES {
            let Some(barrier) =
                now.maze.any_movable(&mut climber.random).filter(|&it| now.maze.stands(it))
            else {
                continue;
            };
            if let Some(opened) =
                climber.assess(now.maze.flipped(&[barrier])).await.filter(|it| it.score < now.score)
            {
                now = opened;
                break;
            }
        }
        now = scatter(climber, now, 1, |_, random| Thing::Arrow(Side::ALL[random.index(4)])).await;
    }
    now
}

/// Each pair comes with a barrier across the old route, so that it is not just a shortcut.
async fn portals(climber: &mut Climber<'_>, mut now: Scored, pairs: usize) -> Scored {
    for _ in 0..pairs {
        let put = async |climber: &mut Climber<'_>| {
            let blocked = now.maze.flipped(climber.across_route(&now).as_slice());
            // In a passage, a portal would shut off what lies behind it.
            let is_dead_end = |&it: &Site| blocked.rules().landings(Position::at(it)).count() < 2;
            let [first, second] = [(); 2].map(|()| {
                let places: Vec<_> = (0..30)
                    .filter_map(|_| any_place(&now.maze, None, &mut climber.random))
                    .collect();
                places.iter().copied().find(is_dead_end).or(places.first().copied())
            });
            let maze = with(&blocked, first?, &Thing::Portal(second?))?;
            let steps = climber.steps(&maze).await;
            (steps != climber.steps(&blocked).await).then_some(maze)
        };
        now = best_of(climber, put).await.unwrap_or(now);
    }
    now
}
