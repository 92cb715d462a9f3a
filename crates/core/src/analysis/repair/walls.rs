//! Which walls to remove.
//!
//! [`dig`] finds the way through the fewest walls, step by step. For a jumper with an exit that is
//! the answer. A sliding player may meet one wall twice, and one opening may serve many stranded
//! cells, so there [`Shrinker`] looks for a smaller set, and proves that there is none.

use std::collections::VecDeque;

use crate::analysis::board::{Board, Way};
use crate::analysis::wave::{UNREACHED, Wave};
use crate::effort::Meter;

/// Removes unlocked walls until the exit can be reached, or without one every open cell that can.
/// Returns their spots, and whether that was enough. With an exit it removes none in vain.
pub(crate) async fn dig(board: &mut Board, open: usize, meter: &Meter) -> (Vec<u32>, bool) {
    let mut removed = Vec::new();
    let mut costs = meter.filled(UNREACHED, board.state_count()).await;
    let mut parents = meter.filled(0, board.state_count()).await;
    let Some(first) = toll(board, board.start, board.stand(board.start), None) else {
        return (removed, false);
    };
    let mut queue = Queue::default();
    (costs[board.start as usize], parents[board.start as usize]) = (first, board.start);
    queue.push(board.start, first);
    let mut reached = 0;
    while let Some((from, mut cost)) = queue.pop() {
        meter.spend(board.visit_cost() * if board.is_jump() { 3 } else { 8 }).await;
        if cost > costs[from as usize] {
            continue;
        }
        if board.exit.map_or(cost > 0 && board.fits(from), |_| board.is_exit(from)) {
            // What has been dug out is free from now on, for the cells that are still stranded.
            let mut state = from;
            while costs[state as usize] > 0 {
                let parent = parents[state as usize];
                let needs = board.unmet(state, board.needs_between(parent, state));
                for wall in board.needed(state, needs).collect::<Vec<_>>() {
                    board.flip(wall);
                    removed.push(wall);
                }
                costs[state as usize] = 0;
                if state != from {
                    queue.push(state, 0);
                }
                state = parent;
                meter.spend(100).await;
            }
            if board.exit.is_some() {
                return (removed, true);
            }
            cost = 0;
        }
        reached += usize::from(cost == 0);
        for link in board.links(from, Way::Forward) {
            let to = link.follow(from);
            if costs[to as usize] > cost
                && let Some(toll) = toll(board, to, link.needs, Some(from))
                && cost + toll < costs[to as usize]
            {
                (costs[to as usize], parents[to as usize]) = (cost + toll, from);
                queue.push(to, cost + toll);
            }
        }
    }
    let enough = board.exit.is_none() && reached == open + removed.len();
    (removed, enough)
}

/// How many walls a step meets that the player was not on already; `None` if one must stay.
#[inline]
fn toll(board: &Board, to: u32, needs: u16, from: Option<u32>) -> Option<u32> {
    let mut toll = 0;
    for wall in board.needed(to, board.unmet(to, needs)) {
        let paid =
            from.is_some_and(|from| board.needed(from, board.stand(from)).any(|at| at == wall));
        toll += u32::from(board.is_free(wall).then_some(!paid)?);
    }
    board.is_inside(board.spot_of(to)).then_some(toll)
}

/// States by cost, the cheapest first and among those the oldest.
#[derive(Default)]
struct Queue {
    buckets: Vec<VecDeque<u32>>,
    cheapest: usize,
}

impl Queue {
    fn push(&mut self, state: u32, cost: u32) {
        let cost = cost as usize;
        if self.buckets.len() <= cost {
            self.buckets.resize(cost + 1, VecDeque::new());
        }
        self.buckets[cost].push_back(state);
        self.cheapest = self.cheapest.min(cost);
    }

    fn pop(&mut self) -> Option<(u32, u32)> {
        loop {
            let bucket = self.buckets.get_mut(self.cheapest)?;
            if let Some(state) = bucket.pop_front() {
                return Some((state, self.cheapest as u32));
            }
            bucket.shrink_to(64);
            self.cheapest += 1;
        }
    }
}

/// Tries every set of walls of a given size.
///
/// Any repair removes a wall that blocks a step out of the region reached so far. So it branches on
/// those walls, and extends the region instead of searching again.
pub(super) struct Shrinker<'a> {
    board: &'a mut Board,
    meter: &'a Meter,
    wave: Wave,
    open: usize,
    removed: Vec<u32>,
    /// The walls that an earlier branch has covered.
    tried: Vec<bool>,
    /// The walls that block a step into the region from which one chosen target can be reached.
    near_target: Vec<bool>,
}

impl<'a> Shrinker<'a> {
    /// The board must be unsolvable, with `open` open cells.
    pub async fn new(board: &'a mut Board, open: usize, meter: &'a Meter) -> Self {
        let mut wave = Wave::new(board, meter).await;
        let mut target = board.exit;
        if target.is_none() {
            wave.search(board, None, meter).await;
            for row in 0..board.rows {
                let stranded = board.row(row).find(|&(_, at)| board.is_open(at) && !wave.has(at));
                target = stranded.map(|(_, spot)| spot).or(target);
                meter.spend(3 * board.cols as usize).await;
            }
        }
        let target = target.expect("an unsolvable board has a cell out of reach");
        let mut near_target = meter.filled(false, board.spot_count()).await;
        for state in board.states_in(target) {
            board.needed(state, board.stand(state)).for_each(|at| near_target[at as usize] = true);
        }
        wave.search_back(board, target, meter).await;
        for &state in &wave.order {
            blockers(board, state, Way::Backward, |_, wall| near_target[wall as usize] = true);
            meter.spend(3 * board.visit_cost()).await;
        }
        wave.search(board, None, meter).await;
        let tried = meter.filled(false, board.spot_count()).await;
        Self { board, meter, wave, open, removed: Vec::new(), tried, near_target }
    }

    /// A repair of at most `size` walls, or `Ok(None)` if there is none, or `Err` once the meter
    /// passes `deadline`. Only after `Ok(None)` can it be asked again.
    pub async fn find(&mut self, size: usize, deadline: u64) -> Result<Option<Vec<u32>>, ()> {
        let walls = self.frontier().await;
        let reached = self.wave.order.len();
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
            self.board.flip(wall);
            self.wave.rewind(reached, self.meter).await;
            self.tried[wall as usize] = true;
        }
        self.forget(&walls);
        Ok(None)
    }

    async fn frontier(&mut self) -> Vec<u32> {
        let (board, mut walls) = (&*self.board, Vec::new());
        let mut note = |wall: u32| {
            if board.is_free(wall) && !std::mem::replace(&mut self.tried[wall as usize], true) {
                walls.push(wall);
            }
        };
        board
            .needed(board.start, board.unmet(board.start, board.stand(board.start)))
            .for_each(&mut note);
        for &state in &self.wave.order {
            blockers(board, state, Way::Forward, |to, wall| {
                if !self.wave.has(to) {
                    note(wall);
                }
            });
            self.meter.spend(6 * board.visit_cost()).await;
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
        self.board.flip(wall);
        self.removed.push(wall);
        let (board, wave) = (&*self.board, &mut self.wave);
        for state in board.states_near(wall) {
            if state == board.start || board.neighbours(state, Way::Backward).any(|at| wave.has(at))
            {
                wave.seed(state);
            }
        }
        self.meter.spend(board.visit_cost() * if board.is_jump() { 2 } else { 40 }).await;
        let at_exit = wave.spread(board, Way::Forward, board.exit, self.meter).await.is_some();
        at_exit || board.exit.is_none() && wave.order.len() == self.open + self.removed.len()
    }
}

/// Calls `found` with each state one step away inside the grid, and each wall that blocks the step.
fn blockers(board: &Board, state: u32, way: Way, mut found: impl FnMut(u32, u32)) {
    for link in board.links(state, way) {
        let to = link.follow(state);
        if board.is_inside(board.spot_of(to)) {
            board.needed(to, board.unmet(to, link.needs)).for_each(|wall| found(to, wall));
        }
    }
}
