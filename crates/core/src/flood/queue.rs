//! The search for thin frontiers: one position at a time, first in, first out.

use super::budget::Budget;
use super::buffers::recycle;
use super::field::{Borrowed, Field, Source, UNMADE, UNSEEN};
use super::layout::{BAND_ROWS, Layout};
use super::plan::Plan;
use crate::GridPuzzle;

/// About how many moves a batch tries.
const BATCH_MOVES: usize = 2048;
/// `try_four_at_once` is used only with this many positions waiting. It delays each result, which
/// pays only if the processor has other positions to work on meanwhile.
const FEWEST_AT_ONCE: usize = 3;

#[derive(Debug, Default)]
pub struct Queue {
    /// From `head` to `tail`, the positions that wait. Those before `head` have been taken off, and
    /// at least the latest level of them is kept for [`last_level`](Self::last_level).
    slots: Vec<u32>,
    head: usize,
    tail: usize,
    /// What each step adds to an index: a row of them for each remainder by [`BAND_ROWS`].
    offsets: Vec<u32>,
    /// What each step adds to a column.
    columns: Vec<u32>,
}

impl Queue {
    pub fn restart(&mut self, layout: &Layout, plan: &Plan) {
        self.clear();
        self.slots.clear();
        self.slots.reserve(2 * BATCH_MOVES);
        recycle(&mut self.offsets, BAND_ROWS as usize * plan.steps.len());
        for remainder in 0..BAND_ROWS {
            self.offsets.extend(plan.steps.iter().map(|&step| layout.offset(remainder, step)));
        }
        self.columns.clear();
        self.columns.extend(plan.steps.iter().map(|step| step.cols as u32));
    }

    pub fn clear(&mut self) {
        (self.head, self.tail) = (0, 0);
    }

    pub fn push(&mut self, index: u32) {
        self.slots.truncate(self.tail);
        self.slots.push(index);
        self.tail += 1;
    }

    pub fn waiting(&self) -> &[u32] {
        &self.slots[self.head..self.tail]
    }

    /// The positions taken off the queue that are as far from the start as the latest one.
    pub fn last_level(&self, field: &Field) -> &[u32] {
        let left = &self.slots[..self.head];
        let last = left.last().map_or(0, |&index| field.distance(index));
        &left[left.partition_point(|&index| field.distance(index) < last)..]
    }

    /// Takes the rest of the current level off without trying its moves, and returns how many.
    pub fn skip_rest_of_level(&mut self, field: &mut Field) -> u32 {
        let level = field.distance(self.slots[self.head - 1]);
        let rest = self.waiting().partition_point(|&index| field.distance(index) == level);
        for &index in &self.waiting()[..rest] {
            field.borrowed().reach(index);
        }
        self.head += rest;
        rest as u32
    }

    /// Roughly the nanoseconds that a position takes.
    pub fn cost(&self, layout: &Layout) -> usize {
        6 + self.columns.len() + 4 * usize::from(layout.has_turns())
    }

    /// The most moves that a position has.
    pub fn branches(&self) -> usize {
        self.columns.len() + 2
    }

    /// Takes a batch of positions off the queue, and returns how many. While scouting it needs
    /// `source`, to make the blocks that it lands in.
    pub fn advance(
        &mut self,
        field: &mut Field,
        source: Option<Source>,
        budget: &mut Budget,
    ) -> u32 {
        let layout = field.layout;
        let branches = self.branches();
        let batch = BATCH_MOVES.div_ceil(branches);
        self.make_room(field, batch * branches);
        let first = self.head;
        let stop = first + batch;
        let is_walk = self.columns.len() == 4 && !layout.has_turns() && !layout.may_wrap;
        if source.is_some() {
            self.try_moves::<true>(field, source, stop);
        } else if is_walk && self.waiting().len() >= FEWEST_AT_ONCE {
            self.try_four_at_once(field, stop);
        } else {
            self.try_moves::<false>(field, None, stop);
        }
        budget.spend((self.head - first) * self.cost(&layout));
        (self.head - first) as u32
    }

    /// [`advance`](Self::advance) on a grid with things or fences.
    #[inline(never)]
    pub fn advance_among_things(
        &mut self,
        field: &mut Field,
        maze: &GridPuzzle,
        budget: &mut Budget,
    ) -> u32 {
        let (layout, branches) = (field.layout, self.branches() + field.odd_steps.move_count());
        let batch = BATCH_MOVES.div_ceil(branches).min(maze.grid.area() as usize);
        self.make_room(field, batch * branches);
        let (mut borrowed, steps, first) = (field.borrowed(), self.columns.len(), self.head);
        let (slots, mut head, mut tail) = (&mut self.slots[..], self.head, self.tail);
        while head < tail.min(first + batch) {
            let from = slots[head];
            head += 1;
            borrowed.reach(from);
            let next = borrowed.distances[from as usize] + 1;
            // The processor cannot predict whether a landing is new, so each is written to the
            // queue, and the tail moves past it only if it is.
            let mut visit = |distances: &mut [u32], to: u32, is_allowed: bool| {
                let Some(distance) = distances.get_mut(to as usize) else { return };
                #[expect(clippy::needless_bitwise_bool, reason = "`&&` would branch")]
                let is_new = is_allowed & (*distance == UNSEEN);
                *distance = std::hint::select_unpredictable(is_new, next, *distance);
                slots[tail] = to;
                tail += usize::from(is_new);
            };
            let offsets = &self.offsets[(from % BAND_ROWS) as usize * steps..][..steps];
            for (step, &offset) in offsets.iter().enumerate() {
                let to = from.wrapping_add(offset);
                visit(borrowed.distances, to, borrowed.entries.lets_in(step, to));
            }
            if layout.has_turns() {
                for (to, is_allowed) in borrowed.turns(&layout, from) {
                    visit(borrowed.distances, to, is_allowed);
                }
            }
            if borrowed.entries.odd.contains(from) {
                // A copy of the tail, so that the loop above can keep its own in a register.
                let mut end = tail;
                let arrive = &mut |to| {
                    let is_new = borrowed.distances[to as usize] == UNSEEN;
                    if is_new {
                        (borrowed.distances[to as usize], slots[end]) = (next, to);
                        end += 1;
                    }
                    is_new
                };
                budget.spend(borrowed.odd_steps.take(
                    maze,
                    &layout,
                    borrowed.entries,
                    from,
                    arrive,
                ));
                tail = end;
            }
        }
        (self.head, self.tail) = (head, tail);
        budget.spend((head - first) * self.cost(&layout));
        (head - first) as u32
    }

    fn make_room(&mut self, field: &Field, room: usize) {
        if self.tail + room <= self.slots.len() {
            return;
        }
        let done = self.head - self.last_level(field).len();
        self.slots.copy_within(done..self.tail, 0);
        (self.head, self.tail) = (self.head - done, self.tail - done);
        // Growing by half keeps the copying above to a constant cost for each position.
        self.slots.resize(self.slots.len().max(self.tail + self.tail / 2 + room), 0);
    }

    fn try_moves<const MAKES: bool>(
        &mut self,
        field: &mut Field,
        source: Option<Source>,
        stop: usize,
    ) {
        match (field.layout.has_turns(), field.layout.may_wrap) {
            (true, _) => self.try_each::<true, false, MAKES>(field, source, stop),
            (_, true) => self.try_each::<false, true, MAKES>(field, source, stop),
            _ => self.try_each::<false, false, MAKES>(field, source, stop),
        }
    }

    /// Tries the moves one by one, which is fastest where the processor can guess the outcome.
    #[inline(never)]
    fn try_each<const TURNS: bool, const MAY_WRAP: bool, const MAKES: bool>(
        &mut self,
        field: &mut Field,
        source: Option<Source>,
        stop: usize,
    ) {
        let (layout, mut borrowed) = (field.layout, field.borrowed());
        let (slots, mut head, mut tail) = (&mut self.slots[..], self.head, self.tail);
        let (offsets, columns) = (&self.offsets[..], &self.columns[..]);
        while head < tail.min(stop) {
            let from = slots[head];
            head += 1;
            borrowed.reach(from);
            let next = borrowed.distances[from as usize] + 1;
            let mut visit = |borrowed: &mut Borrowed, to: u32| {
                if MAKES
                    && borrowed.distances.get(to as usize) == Some(&UNMADE)
                    && let Some(source) = source
                {
                    source.make_block(borrowed.distances, borrowed.may_turn, to);
                }
                if let Some(distance @ &mut UNSEEN) = borrowed.distances.get_mut(to as usize) {
                    *distance = next;
                    slots[tail] = to;
                    tail += 1;
                }
            };
            let offsets = &offsets[(from % BAND_ROWS) as usize * columns.len()..][..columns.len()];
            let col = if MAY_WRAP { layout.cell(from).col } else { 0 };
            for (&offset, &cols) in offsets.iter().zip(columns) {
                if !MAY_WRAP || col.wrapping_add(cols) < layout.cols {
                    visit(&mut borrowed, from.wrapping_add(offset));
                }
            }
            if TURNS {
                for (to, is_allowed) in borrowed.turns(&layout, from) {
                    if is_allowed {
                        visit(&mut borrowed, to);
                    }
                }
            }
        }
        (self.head, self.tail) = (head, tail);
    }

    /// Looks at all four landings before it branches. The processor cannot predict which way a
    /// corridor bends, but it can predict that exactly one landing is new.
    #[inline(never)]
    fn try_four_at_once(&mut self, field: &mut Field, stop: usize) {
        let mut borrowed = field.borrowed();
        let (slots, mut head, mut tail) = (&mut self.slots[..], self.head, self.tail);
        let offsets: &[[u32; 4]] = &self.offsets.as_chunks().0[..BAND_ROWS as usize];
        while head < tail.min(stop) {
            let from = slots[head];
            head += 1;
            borrowed.reach(from);
            let next = borrowed.distances[from as usize] + 1;
            let offsets = &offsets[(from % BAND_ROWS) as usize];
            let mut unseen = 0u32;
            for (step, &offset) in offsets.iter().enumerate() {
                let value = borrowed.distances.get(from.wrapping_add(offset) as usize);
                unseen |= value.map_or(0, |value| value >> 31) << step;
            }
            // Nor can it predict a dead end, so there the position is written over with itself.
            let is_new = unseen != 0;
            let first = offsets[unseen.trailing_zeros() as usize % 4] * u32::from(is_new);
            borrowed.distances[from.wrapping_add(first) as usize] = next - u32::from(!is_new);
            slots[tail] = from.wrapping_add(first);
            tail += usize::from(is_new);
            unseen &= unseen.wrapping_sub(1);
            while unseen != 0 {
                let to = from.wrapping_add(offsets[unseen.trailing_zeros() as usize % 4]);
                unseen &= unseen - 1;
                borrowed.distances[to as usize] = next;
                slots[tail] = to;
                tail += 1;
            }
        }
        (self.head, self.tail) = (head, tail);
    }
}
