//! Anneals any grid puzzle by flipping a few cells at a time, or moving an end, and solving again.

use super::workbench::{Cooling, Workbench};
use crate::Move;
use crate::analysis::board::Way;

/// Anneals for so many ticks from a board that measures `score`. `leniency` runs from its first
/// value to its second, and is the chance of accepting each further point of loss.
pub(super) async fn anneal(
    bench: &mut Workbench<'_>,
    mut score: i64,
    ticks: u64,
    leniency: (f64, f64),
) {
    let mut cooling = Cooling::new(bench.meter, ticks, leniency.0, leniency.1);
    let (mut route, mut flipped) = (std::mem::take(&mut bench.trail.states), Vec::new());
    while let Some(leniency) = cooling.now(bench.meter) {
        let ends = (bench.board.start, bench.board.exit);
        flipped.clear();
        if bench.free_ends.contains(&true) && bench.random.chance(0.1) {
            move_an_end(bench, route[0]);
        } else {
            flip_some(bench, &route, &mut flipped);
        }
        let mut least = score;
        while bench.random.chance(leniency) {
            least -= 1;
        }
        bench.meter.spend(100).await;
        if let Some(new_score) = bench.measure().await.filter(|&new_score| new_score >= least) {
            score = new_score;
            if bench.is_worth_keeping(score) {
                bench.keep(score).await;
            }
            std::mem::swap(&mut route, &mut bench.trail.states);
        } else {
            (bench.board.start, bench.board.exit) = ends;
            for &spot in &flipped {
                bench.board.flip(spot);
            }
        }
    }
    bench.measure_and_keep().await;
}

/// Flips one cell, often on or by the route, and perhaps some near it.
fn flip_some(bench: &mut Workbench<'_>, route: &[u32], flipped: &mut Vec<u32>) {
    let mut spot = bench.random_spot();
    if bench.random.chance(0.5) {
        let on_route = bench.board.spot_of(route[bench.random.index(route.len())]);
        spot = nearby(bench, on_route);
    }
    loop {
        if bench.board.is_free(spot) {
            bench.board.flip(spot);
            flipped.push(spot);
        }
        if !bench.random.chance(0.4) {
            return;
        }
        spot = nearby(bench, spot);
    }
}

/// A spot that bears on this one: a move away for a jumper, and otherwise beside it.
fn nearby(bench: &mut Workbench<'_>, spot: u32) -> u32 {
    let Workbench { board, random, .. } = bench;
    let delta = if board.is_jump() {
        let links = board.links(0, if random.chance(0.5) { Way::Forward } else { Way::Backward });
        links.get(random.index(links.len() + 1)).map_or(0, |link| link.delta)
    } else {
        board.delta(Move::KING[random.index(8)])
    };
    Some(spot.wrapping_add_signed(delta)).filter(|&to| board.is_inside(to)).unwrap_or(spot)
}

fn move_an_end(bench: &mut Workbench<'_>, end: u32) {
    let which = usize::from(!bench.free_ends[0] || bench.free_ends[1] && bench.random.chance(0.5));
    let from = bench.board.spot_of([bench.board.start, end][which]);
    let to = if bench.random.chance(0.2) { bench.random_spot() } else { nearby(bench, from) };
    if which == 0 {
        let states = bench.board.states_in(to);
        bench.board.start = states.start + bench.random.below(states.end - states.start);
    } else {
        bench.board.exit = bench.board.exit.map(|_| to);
    }
}
