//! Anneals any grid puzzle by changing it a little and solving it again.
//!
//! A change is a few flipped cells, a moved end, or a whole stretch of the route reworked (see
//! [`Stretches`]), which pays where solving the whole board is slow or one flip is not enough.

use super::stretch::Stretches;
use super::workbench::{Cooling, Workbench};
use crate::Move;
use crate::analysis::board::Way;
use crate::analysis::repair::walls::dig;

/// On a route longer than this, solving a stretch is much quicker than solving the board.
const LONG_ROUTE: usize = 100;

/// Anneals for so many ticks from a board that has just been measured at `score`.
pub(super) async fn anneal(bench: &mut Workbench<'_>, mut score: i64, ticks: u64) {
    // What melts has to set again, which takes many tries for each cell. A jump maze comes here
    // with a good route, and is kept cooler.
    let tries_per_cell = ticks as f64 / bench.solve_ticks() as f64 / bench.board.area() as f64;
    let warmest = if bench.board.is_jump() { 0.5 } else { 0.75 };
    let leniency = warmest * tries_per_cell / (tries_per_cell + 30.0);
    let mut cooling = Cooling::new(bench.meter, ticks, leniency, leniency / 5.0);

    let mut stretches = Stretches::new(bench).await;
    let mut flipped = Vec::new();
    while let Some(leniency) = cooling.now(bench.meter) {
        let ends = (bench.board.start, bench.board.exit);
        let at_tie = stretches.has_ties() && bench.random.chance(0.7);
        let stretch_share = match (stretches.route().len() > LONG_ROUTE, at_tie) {
            (true, false) => 0.5,
            (true, true) => 0.1,
            (false, true) if bench.tied_rounds > 0 => 0.01,
            (false, _) => 0.0,
        };
        flipped.clear();
        if bench.random.chance(stretch_share) {
            stretches.rework(bench, at_tie, &mut flipped).await;
        } else if at_tie && bench.tied_rounds > 1 && bench.random.chance(0.1) {
            let place = stretches.random_place(true, &mut bench.random);
            bypass(bench, stretches.route()[place], &mut flipped).await;
        } else if bench.free_ends.contains(&true) && bench.random.chance(0.1) {
            move_an_end(bench, stretches.route()[stretches.route().len() - 1]);
        } else {
            let mut spot = bench.random_spot();
            if bench.random.chance(0.5) {
                let place = stretches.random_place(at_tie, &mut bench.random);
                spot = bench.board.spot_of(stretches.route()[place]);
            }
            flip_near(bench, spot, &mut flipped);
        }
        bench.meter.spend(100).await;
        if flipped.is_empty() && ends == (bench.board.start, bench.board.exit) {
            continue;
        }
        let least = score - bench.tolerated_loss(leniency);
        let new_score = bench.measure().await.filter(|&new_score| new_score >= least);
        // When ties cost much, a shortcut past several would pay, however much of the route it took.
        let lost = stretches.route().len().saturating_sub(bench.trail.states.len()) as u32;
        let collapses = bench.tied_rounds > 2 && lost > bench.tied_rounds.pow(2);
        if let Some(new_score) = new_score.filter(|_| !collapses) {
            score = new_score;
            if bench.is_worth_keeping(score) {
                bench.keep(score).await;
            }
            stretches.follow(bench).await;
        } else {
            (bench.board.start, bench.board.exit) = ends;
            undo(bench, &mut flipped, 0);
        }
    }
}

/// Flips a cell at or near the spot, and perhaps some more near that, and adds them to `flipped`.
pub(super) fn flip_near(bench: &mut Workbench<'_>, mut spot: u32, flipped: &mut Vec<u32>) {
    loop {
        spot = nearby(bench, spot);
        if bench.board.is_free(spot) {
            bench.board.flip(spot);
            flipped.push(spot);
        }
        if !bench.random.chance(0.4) {
            return;
        }
    }
}

/// For a tie that small changes do not break: blocks the route near a state, and digs another way.
async fn bypass(bench: &mut Workbench<'_>, state: u32, flipped: &mut Vec<u32>) {
    for _ in 0..=bench.random.below(3) {
        flip_near(bench, bench.board.spot_of(state), flipped);
    }
    if bench.board.exit.is_some() {
        flipped.extend(dig(&mut bench.board, 0, bench.meter).await.0);
    }
}

/// Takes back all but the first `len` flips.
pub(super) fn undo(bench: &mut Workbench<'_>, flipped: &mut Vec<u32>, len: usize) {
    flipped.drain(len..).for_each(|spot| bench.board.flip(spot));
}

/// The spot, or one that bears on it: a move away for a jumper, and otherwise beside it.
pub(super) fn nearby(bench: &mut Workbench<'_>, spot: u32) -> u32 {
    let Workbench { board, random, .. } = bench;
    let delta = if board.is_jump() {
        let links = board.links(0, if random.chance(0.5) { Way::Forward } else { Way::Backward });
        links.get(random.index(links.len() + 1)).map_or(0, |link| link.delta)
    } else {
        Move::KING.get(random.index(9)).map_or(0, |&step| board.delta(step))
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
