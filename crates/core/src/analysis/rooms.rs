//! What the tools ask of a room map: whether it has a route, and where its doors lead.

use crate::effort::{Meter, TICKS_PER_EFFORT};
use crate::{Puzzle, RoomMap, RoomSolution, Solver};

/// Ticks for each room that a search passes.
const VISIT: usize = 40;

/// Solves a map just until it is known whether there is a route.
pub(super) async fn decide(puzzle: &Puzzle, meter: &Meter) -> RoomSolution {
    let mut solver = Solver::new(puzzle);
    loop {
        solver.step(1);
        meter.spend(TICKS_PER_EFFORT as usize).await;
        let solution = solver.solution().and_then(|solution| solution.as_rooms());
        if let Some(solution) = solution.filter(|solution| solution.solvable().is_some()) {
            return solution.clone();
        }
    }
}

/// For each room, the rooms that its doors lead to.
pub(super) struct Doors(pub Vec<Vec<usize>>);

impl Doors {
    pub async fn of(map: &RoomMap, meter: &Meter) -> Self {
        let mut doors = Vec::new();
        for room in 0..map.rooms().len() {
            doors.push(map.successors(room).collect());
            meter.spend(2 * VISIT).await;
        }
        Self(doors)
    }

    pub async fn reversed(&self, meter: &Meter) -> Self {
        let mut doors = vec![Vec::new(); self.0.len()];
        for (room, onward) in self.0.iter().enumerate() {
            for &to in onward {
                doors[to].push(room);
            }
            meter.spend(2 * VISIT).await;
        }
        Self(doors)
    }

    /// Which rooms can be reached from this one.
    pub async fn reach(&self, from: usize, meter: &Meter) -> Vec<bool> {
        let mut seen = vec![false; self.0.len()];
        self.explore(from, &mut seen, &mut Vec::new(), meter).await;
        seen
    }

    /// Goes depth first through the rooms not yet seen, and lists each as it is left for good.
    async fn explore(&self, from: usize, seen: &mut [bool], left: &mut Vec<usize>, meter: &Meter) {
        let mut stack = Vec::new();
        if !std::mem::replace(&mut seen[from], true) {
            stack.push((from, self.0[from].iter()));
        }
        while let Some((room, doors)) = stack.last_mut() {
            if let Some(&to) = doors.find(|&&to| !seen[to]) {
                seen[to] = true;
                stack.push((to, self.0[to].iter()));
            } else {
                left.push(*room);
                stack.pop();
                meter.spend(VISIT).await;
            }
        }
    }

    /// Numbers the groups of rooms that can all reach each other, so that no door leads to a lower
    /// number (Kosaraju's method).
    pub async fn ranks(&self, reversed: &Self, meter: &Meter) -> Vec<usize> {
        let count = self.0.len();
        let (mut seen, mut left) = (vec![false; count], Vec::new());
        for room in 0..count {
            self.explore(room, &mut seen, &mut left, meter).await;
        }
        seen.fill(false);
        let (mut ranks, mut group) = (vec![0; count], Vec::new());
        for (rank, &room) in left.iter().rev().enumerate() {
            reversed.explore(room, &mut seen, &mut group, meter).await;
            group.drain(..).for_each(|member| ranks[member] = rank);
        }
        ranks
    }
}
