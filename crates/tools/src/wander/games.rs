//! The wanderer's mean moves in any puzzle, by playing it many times.

use std::collections::HashMap;

use mazewright_core::effort::Meter;
use mazewright_core::limits;
use mazewright_core::random::Random;
use mazewright_core::rules::{Held, Rules, State};

const MOST_GAMES: u64 = 400;
/// No new game begins after so many moves in all. One game is always played.
const ENOUGH_MOVES: u64 = 80_000;

pub async fn mean_moves(rules: &dyn Rules, meter: &Meter) -> Option<f64> {
    let (mut random, mut games, mut moves) = (Random::new(0), 0, 0);
    while games == 0 || games < MOST_GAMES && moves < ENOUGH_MOVES {
        moves += wander(rules, &mut random, meter).await?;
        games += 1;
    }
    Some((moves as f64 / games as f64 * 10.0).round() / 10.0)
}

/// The moves of one game.
async fn wander(rules: &dyn Rules, random: &mut Random, meter: &Meter) -> Option<u64> {
    // For each set of things held, a bit for each position. The path has the index of the set.
    let words = rules.position_count().div_ceil(64);
    let start = rules.start();
    let mut seen: Vec<(Held, Vec<u64>)> = vec![(start.held.clone(), vec![0; words])];
    let mut index_of = HashMap::from([(start.held, 0_u32)]);
    let (mut path, mut fresh, mut moves) = (vec![(start.position, 0)], Vec::new(), 0);
    loop {
        let &(position, set) = path.last()?;
        let (state, node) =
            (State { position, held: seen[set as usize].0.clone() }, rules.node_of(position));
        if rules.is_won(&state) {
            return Some(moves);
        }
        seen[set as usize].1[node as usize / 64] |= 1 << (node % 64);
        fresh.clear();
        for (_, State { position, held }) in rules.steps(&state) {
            let set = if held == state.held {
                set
            } else {
                *index_of.entry(held.clone()).or_insert_with(|| {
                    seen.push((held, vec![0; words]));
                    seen.len() as u32 - 1
                })
            };
            let node = rules.node_of(position);
            if seen[set as usize].1[node as usize / 64] >> (node % 64) & 1 == 0 {
                fresh.push((position, set));
            }
        }
        match fresh.get(random.index(fresh.len())) {
            Some(&next) => path.push(next),
            None => path.truncate(path.len() - 1),
        }
        moves += 1;
        if seen.len() * (8 * words + 200) > limits::SEARCH_BYTES / 4 {
            return None;
        }
        meter.spend(40 + 25 * rules.step_count(position)).await;
    }
}
