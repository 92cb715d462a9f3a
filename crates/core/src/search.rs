//! Internal: the plain breadth-first search, which asks the rules about every step. The tuned
//! engine in `flood` is tested against it.

use std::collections::VecDeque;

use crate::rules::{GridRules, Position};

pub const UNREACHED: u32 = u32::MAX;

/// The fewest steps from the start to every position, by [`GridRules::index_of`].
pub fn distances(rules: &impl GridRules) -> Vec<u32> {
    let mut distances = vec![UNREACHED; rules.position_count()];
    let start = rules.start_position();
    let mut queue = VecDeque::new();
    if rules.check(start).is_ok() {
        distances[rules.index_of(start)] = 0;
        queue.push_back((start, 0));
    }
    while let Some((from, distance)) = queue.pop_front() {
        for to in rules.successors(from) {
            let known = &mut distances[rules.index_of(to)];
            if *known == UNREACHED {
                *known = distance + 1;
                queue.push_back((to, distance + 1));
            }
        }
    }
    distances
}

/// A shortest way from the start to `end`, both included; empty if `end` was not reached.
pub fn trace_back(
    rules: &impl GridRules,
    end: Position,
    distance: impl Fn(Position) -> Option<u32>,
) -> Vec<Position> {
    let Some(length) = distance(end) else { return Vec::new() };
    let mut path = vec![end; length as usize + 1];
    for steps in (0..length).rev() {
        let after = path[steps as usize + 1];
        let before = rules.predecessors(after).find(|&before| distance(before) == Some(steps));
        path[steps as usize] = before.expect("a reached position has a nearer predecessor");
    }
    path
}
