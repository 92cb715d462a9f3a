//! The tuned search on a grid with things or fences, where no state is held.
//!
//! Each position has one word: its distance, and above that the steps that are barred and whether
//! its thing matters. Most steps then cost one load and no branch. The others are put to the rules.

use super::words::{BLOCKED, DISTANCE, Hop, SPECIAL, STEERS, UNSEEN, blank_words, hops, ice_nodes};
use crate::effort::{BATCH, Meter};
use crate::graph::trace;
use crate::rules::{Position, Rules, Step};
use crate::{Cell, GridPuzzle, Motion, Move, Side};

/// Longer slides go by the rules, where `slid` keeps them from being followed twice.
const SHORT_SLIDE: usize = 6;

/// The fewest steps to every position, and the ways there.
#[derive(Debug, Default)]
pub(crate) struct Reach {
    /// By the rules' nodes.
    words: Vec<u32>,
    /// Each position that was not reached by a plain step and the one before it, nearest first.
    odd_steps: Vec<(Position, Position)>,
    pub reached: u32,
    /// The most steps that any position takes, and the first such position in reading order.
    pub farthest: (u32, Position),
}

struct Flooding<'a> {
    maze: &'a GridPuzzle,
    /// Whether each lock counts as open.
    open: &'a [bool],
    reach: Reach,
    /// Whether each node is on ice; empty if none is.
    ice: Vec<bool>,
    /// From `head` to `tail`, the nodes that wait. There is always room for a batch's landings.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    /// The greatest distance so far, and below it the complement of the first node that has it.
    farthest: u64,
    /// For each step, a bit for each node of ice that it has slid onto from ice. A later slide that
    /// comes to one would end where the first did, and following it there could take cubic time.
    slid: Vec<Vec<u64>>,
}

impl Reach {
    pub async fn flood(maze: &GridPuzzle, from: Position, open: &[bool], meter: &Meter) -> Self {
        let reach = Self { words: blank_words(maze, meter).await, ..Self::default() };
        let slid = vec![Vec::new(); maze.player.step_count()];
        let (hops, ice, queue) = (hops(maze), ice_nodes(maze, meter).await, vec![0]);
        let mut flooding =
            Flooding { maze, open, reach, ice, queue, head: 0, tail: 0, farthest: 0, slid };
        if maze.check(from).is_ok() {
            flooding.arrive(from, 0, None);
        }
        while flooding.head < flooding.tail {
            flooding.visit_batch(&hops);
            meter.spend(BATCH * (6 + 2 * hops.len())).await;
        }
        let Flooding { mut reach, farthest, .. } = flooding;
        if reach.reached > 0 {
            reach.farthest = ((farthest >> 32) as u32, maze.position_of(!farthest as u32));
        }
        reach
    }

    /// From each reached position and its distance, nearest first. It knows no ways.
    pub fn of(maze: &GridPuzzle, nearest: impl Iterator<Item = (Position, u32)>) -> Self {
        let mut reach = Self { words: vec![UNSEEN; maze.position_count()], ..Self::default() };
        for (position, distance) in nearest {
            let word = &mut reach.words[maze.node_of(position) as usize];
            if *word == UNSEEN {
                *word = distance;
                reach.count(position, distance);
            }
        }
        reach
    }

    #[inline]
    fn count(&mut self, position: Position, distance: u32) {
        if self.reached == 0 || distance > self.farthest.0 || position < self.farthest.1 {
            self.farthest = (distance, position);
        }
        self.reached += 1;
    }

    /// Kept out of line, so that a look-up on a plain grid stays small enough to be inlined.
    #[inline(never)]
    pub fn distance_at(&self, maze: &GridPuzzle, cell: Cell, facing: Side) -> Option<u32> {
        self.distance(maze.grid.contains(cell).then(|| maze.node_of(Position::new(cell, facing)))?)
    }

    #[inline]
    fn distance(&self, node: u32) -> Option<u32> {
        Some(self.words[node as usize] & DISTANCE).filter(|&distance| distance < BLOCKED)
    }

    /// A shortest way to a position that was reached, in a maze without gates.
    pub fn path_to(&self, maze: &GridPuzzle, end: Position) -> Vec<Position> {
        let distance = |position| self.distance(maze.node_of(position));
        let mut odd_steps = &self.odd_steps[..];
        trace(end, |at| {
            let steps = distance(at)?.checked_sub(1)?;
            let plain = maze.player.motions().find_map(|(step, motion)| {
                let before = maze.before(at, motion)?;
                (distance(before) == Some(steps) && maze.land(before, step) == Ok(at.into()))
                    .then_some(before)
            });
            plain.or_else(|| {
                odd_steps =
                    &odd_steps[..odd_steps.partition_point(|it| distance(it.0) <= Some(steps + 1))];
                odd_steps.iter().rfind(|it| it.0 == at).map(|it| it.1)
            })
        })
    }
}

impl Flooding<'_> {
    fn visit_batch(&mut self, hops: &[Hop]) {
        self.make_room(self.reach.words.len().min(BATCH * hops.len()) + 1);
        let first = self.head;
        while self.head < self.tail.min(first + BATCH) {
            let node = self.queue[self.head];
            self.head += 1;
            let here = self.reach.words[node as usize];
            self.farthest = self.farthest.max(u64::from(here & DISTANCE) << 32 | u64::from(!node));
            if here & STEERS == 0 {
                self.take(hops, node, here);
            } else {
                self.visit_with_care(hops, node, here);
            }
        }
        self.reach.reached += (self.head - first) as u32;
    }

    fn make_room(&mut self, room: usize) {
        if self.tail + room > self.queue.len() {
            self.queue.copy_within(self.head..self.tail, 0);
            (self.head, self.tail) = (0, self.tail - self.head);
            // With slack in proportion, each node is copied only so often.
            self.queue.resize(self.queue.len().max(2 * (self.tail + room)), 0);
        }
    }

    /// Whether a step is taken cannot be guessed, so each is written down and then kept or not.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "it is the search's inner loop")]
    fn take(&mut self, hops: &[Hop], node: u32, here: u32) {
        let (words, queue) = (&mut self.reach.words[..], &mut self.queue[..]);
        let (distance, mut tail, mut special) = ((here & DISTANCE) + 1, self.tail, 0);
        for hop in hops {
            let to = hop.from(node);
            let word = words[to as usize];
            let is_new = (word & (hop.special | DISTANCE) ^ UNSEEN) | here & hop.barred == 0;
            words[to as usize] = word ^ ((UNSEEN ^ distance) & u32::from(is_new).wrapping_neg());
            queue[tail] = to;
            tail += usize::from(is_new);
            special |= word & hop.special;
        }
        self.tail = tail;
        if special != 0 {
            self.land_on_things(hops, node, distance);
        }
    }

    #[inline(never)]
    fn land_on_things(&mut self, hops: &[Hop], node: u32, distance: u32) {
        for hop in hops {
            let to = hop.from(node);
            let is_barred = self.reach.words[node as usize] & hop.barred != 0;
            if self.reach.words[to as usize] & hop.special == 0 || is_barred {
                continue;
            }
            let position = |node| self.maze.position_of(node);
            match (self.end_of_short_slide(hop, to), hop.motion) {
                (Some(end), _) if self.reach.words[end as usize] & DISTANCE != UNSEEN => {}
                (Some(end), _) => self.arrive(position(end), distance, Some(position(node))),
                (None, Motion::Shift(by)) => {
                    self.shift_by_the_rules(position(node), hop.step, by, distance);
                }
                (None, Motion::Turn(_)) => {}
            }
        }
    }

    /// Where a slide onto `at` ends, if it is short and meets only ice, bare cells, walls and fences.
    #[inline]
    fn end_of_short_slide(&self, hop: &Hop, mut at: u32) -> Option<u32> {
        for _ in 0..SHORT_SLIDE {
            let word = self.reach.words[at as usize];
            if word & SPECIAL == 0 || word & DISTANCE == BLOCKED {
                return Some(at);
            }
            if word & STEERS != 0 || self.ice.get(at as usize) != Some(&true) {
                return None;
            }
            let next = hop.from(at);
            if word & hop.barred != 0 || self.reach.words[next as usize] & DISTANCE == BLOCKED {
                return Some(at);
            }
            at = next;
        }
        None
    }

    #[inline(never)]
    fn visit_with_care(&mut self, hops: &[Hop], node: u32, here: u32) {
        let (grid, from) = (&self.maze.grid, self.maze.position_of(node));
        let has_thing = grid.thing(from.cell()).is_some();
        for hop in hops {
            match hop.motion {
                Motion::Shift(offset) if has_thing => {
                    self.shift_by_the_rules(from, hop.step, offset, (here & DISTANCE) + 1);
                }
                Motion::Shift(offset) if grid.offset(from.cell(), offset).is_none() => {}
                _ => self.take(std::slice::from_ref(hop), node, here),
            }
        }
    }

    fn shift_by_the_rules(&mut self, from: Position, step: Step, offset: Move, distance: u32) {
        let (maze, slid) = (self.maze, &mut self.slid[step.0]);
        // A slide that begins off the ice is the only one to enter its run from there.
        let began_on_ice = maze.grid.is_ice(from.cell());
        let landing = maze.shift(from, offset, |ice| {
            !began_on_ice || {
                slid.resize(maze.position_count().div_ceil(64), 0);
                let (word, bit) =
                    (&mut slid[maze.node_of(ice) as usize / 64], 1 << (maze.node_of(ice) % 64));
                std::mem::replace(word, *word | bit) & bit == 0
            }
        });
        if let Ok(Some(landing)) = landing {
            let is_open = landing.lock.is_none_or(|lock| self.open[lock.0]);
            if let Some(to) = if is_open { Some(landing.to) } else { landing.if_shut } {
                self.arrive(to, distance, Some(from));
            }
        }
    }

    #[inline]
    fn arrive(&mut self, at: Position, distance: u32, odd_step_from: Option<Position>) {
        let node = self.maze.node_of(at);
        let word = &mut self.reach.words[node as usize];
        if *word & DISTANCE == UNSEEN {
            *word ^= UNSEEN ^ distance;
            self.queue[self.tail] = node;
            self.tail += 1;
            self.reach.odd_steps.extend(odd_step_from.map(|from| (at, from)));
        }
    }
}
