//! The tuned search on a grid with things or fences, where no state is held.
//!
//! Each position has one word: its distance, and above that its fences and whether its thing
//! matters to a step. Most steps then cost one load. The others are put to the rules.

use std::collections::VecDeque;

use crate::effort::{BATCH, Meter};
use crate::graph::trace;
use crate::rules::{Position, Rules, Step};
use crate::{Cell, GridPuzzle, Motion, Move, Side};

/// The low bits of a word hold the distance, or one of these two.
const DISTANCE: u32 = (1 << 26) - 1;
const UNSEEN: u32 = DISTANCE;
const BLOCKED: u32 = DISTANCE - 1;
/// A bit for each side with a fence.
const FIRST_FENCE: u32 = 1 << 26;
/// A player that lands here may not come to rest here.
const SPECIAL: u32 = 1 << 30;
/// The thing here changes the steps that leave.
const STEERS: u32 = 1 << 31;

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

/// A shift from any position, as a plain step.
struct Shift {
    step: Step,
    offset: Move,
    /// What it adds to a node, and to a position.
    to_node: u32,
    to_position: u32,
    /// The flags of the position that it leaves which make it no plain step.
    unless: u32,
}

struct Flooding<'a> {
    maze: &'a GridPuzzle,
    /// Whether each lock counts as open.
    open: &'a [bool],
    reach: Reach,
    queue: VecDeque<Position>,
    /// For each step, a bit for each node of ice that it has slid onto from ice. A later slide that
    /// comes to one would end where the first did, and following it there could take cubic time.
    slid: Vec<Vec<u64>>,
}

impl Reach {
    pub async fn flood(maze: &GridPuzzle, from: Position, open: &[bool], meter: &Meter) -> Self {
        let reach = Self { words: blank_words(maze, meter).await, ..Self::default() };
        let slid = vec![Vec::new(); maze.player.step_count()];
        let mut flooding = Flooding { maze, open, reach, queue: VecDeque::new(), slid };
        let shifts = shifts(maze);
        if maze.check(from).is_ok() {
            flooding.arrive(from, 0, None);
        }
        while !flooding.queue.is_empty() {
            for _ in 0..BATCH {
                let Some(from) = flooding.queue.pop_front() else { break };
                flooding.visit(from, &shifts);
            }
            meter.spend(BATCH * (6 + 2 * maze.player.step_count())).await;
        }
        flooding.reach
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

    #[inline]
    pub fn distance(&self, node: u32) -> Option<u32> {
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
    #[inline]
    fn visit(&mut self, from: Position, shifts: &[Shift]) {
        let (maze, Cell { row, col }) = (self.maze, from.cell());
        let (rows, cols, node) = (maze.grid.rows(), maze.grid.cols(), maze.node_of(from));
        let here = self.reach.words[node as usize];
        self.reach.count(from, here & DISTANCE);
        let distance = (here & DISTANCE) + 1;
        for shift in shifts {
            let is_inside = row.wrapping_add_signed(shift.offset.rows) < rows
                && col.wrapping_add_signed(shift.offset.cols) < cols;
            if here & shift.unless == 0 && is_inside {
                let word = &mut self.reach.words[node.wrapping_add(shift.to_node) as usize];
                if *word & (SPECIAL | DISTANCE) == UNSEEN {
                    *word ^= UNSEEN ^ distance;
                    self.queue.push_back(Position(from.0.wrapping_add(shift.to_position)));
                } else if *word & SPECIAL != 0 {
                    self.shift_by_the_rules(from, shift, distance);
                }
            } else if here & STEERS != 0 {
                self.shift_by_the_rules(from, shift, distance);
            }
        }
        for quarters in if maze.player.turns() { &[1, -1][..] } else { &[] } {
            let to = Position::new(from.cell(), from.facing().turned(*quarters));
            if self.reach.words[maze.node_of(to) as usize] & DISTANCE == UNSEEN
                && maze.turn(from, *quarters).is_ok()
            {
                self.arrive(to, distance, None);
            }
        }
    }

    #[inline(never)]
    fn shift_by_the_rules(&mut self, from: Position, shift: &Shift, distance: u32) {
        let (maze, slid) = (self.maze, &mut self.slid[shift.step.0]);
        // A slide that begins off the ice is the only one to enter its run from there.
        let began_on_ice = maze.grid.is_ice(from.cell());
        let landing = maze.shift(from, shift.offset, |ice| {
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
        let word = &mut self.reach.words[self.maze.node_of(at) as usize];
        if *word & DISTANCE == UNSEEN {
            *word ^= UNSEEN ^ distance;
            self.queue.push_back(at);
            self.reach.odd_steps.extend(odd_step_from.map(|from| (at, from)));
        }
    }
}

fn fence_bit(side: Side) -> u32 {
    FIRST_FENCE << side as u32
}

fn shifts(maze: &GridPuzzle) -> Vec<Shift> {
    let difference = |offset: Move, cols: u32, facings: u32| {
        (offset.rows as u32)
            .wrapping_mul(cols)
            .wrapping_add(offset.cols as u32)
            .wrapping_mul(facings)
    };
    let shift = |(step, motion)| {
        let Motion::Shift(offset) = motion else { return None };
        let to_node = difference(offset, maze.grid.cols(), maze.facing_count());
        let to_position = difference(offset, crate::limits::GRID_SIDE, 4);
        Some(Shift {
            step,
            offset,
            to_node,
            to_position,
            unless: STEERS | Side::of_step(offset).map_or(0, fence_bit),
        })
    };
    maze.player.motions().filter_map(shift).collect()
}

/// Every position's flags, and whether the player fits there.
async fn blank_words(maze: &GridPuzzle, meter: &Meter) -> Vec<u32> {
    let (grid, player) = (&maze.grid, &maze.player);
    let flags = grid.things.distinct().map(|thing| {
        let steers = player.shifts().any(|offset| thing.departure(offset) != Ok(offset));
        (SPECIAL * u32::from(!thing.is_plain_landing())) | (STEERS * u32::from(steers))
    });
    let of_code: Vec<u32> = std::iter::once(0).chain(flags).collect();
    let (cols, facings) = (grid.cols() as usize, player.facings());
    let (mut words, mut cells) = (Vec::with_capacity(maze.position_count()), vec![0; cols]);
    for row in 0..grid.rows() {
        cells.fill(UNSEEN);
        for (word, &code) in cells.iter_mut().zip(grid.things.codes(row)) {
            *word |= of_code[code as usize];
        }
        for (set, side) in grid.fences().into_iter().flatten().zip([Side::Right, Side::Down]) {
            let back = side.turned(2);
            mark(&mut cells, set, row, Move::new(0, 0), fence_bit(side));
            mark(&mut cells, set, row, back.step(), fence_bit(back));
        }
        let first = words.len();
        words.resize(first + cols * facings.len(), 0);
        for (index, &facing) in facings.iter().enumerate() {
            let mut blocked = vec![0; cols];
            for offset in player.obstacle_sides(facing).map(Side::step).chain([Move::new(0, 0)]) {
                mark(&mut blocked, grid.walls(), row, offset, UNSEEN ^ BLOCKED);
            }
            for (all, (cell, blocked)) in
                words[first..].chunks_exact_mut(facings.len()).zip(cells.iter().zip(blocked))
            {
                all[index] = cell ^ blocked;
            }
        }
        meter.spend(3 * cols * facings.len()).await;
    }
    words
}

/// Sets `bits` in the words of a row whose neighbour at `offset`, one cell away at most, is in the set.
fn mark(words: &mut [u32], set: &crate::CellSet, row: u32, offset: Move, bits: u32) {
    let Some(row) = row.checked_add_signed(offset.rows).filter(|&row| row < set.rows()) else {
        return;
    };
    let source = set.row_words(row);
    let word = |index: usize| source.get(index).copied().unwrap_or(0);
    for (index, chunk) in words.chunks_mut(64).enumerate() {
        let members = match offset.cols {
            0 => word(index),
            1 => word(index) >> 1 | word(index + 1) << 63,
            _ => word(index) << 1 | word(index.wrapping_sub(1)) >> 63,
        };
        for (half, members) in chunk.chunks_mut(32).zip([members as u32, (members >> 32) as u32]) {
            for (word, bit) in half.iter_mut().zip(BITS) {
                *word |= if members & bit == 0 { 0 } else { bits };
            }
        }
    }
}

/// A table of them lets the compiler do several words at once.
const BITS: [u32; 32] = {
    let (mut bits, mut index) = ([0; 32], 0);
    while index < 32 {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};
