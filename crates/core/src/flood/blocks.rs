//! The search for wide frontiers: a level at a time, a block at a time.
//!
//! A *level* is all the positions at one distance from the start. Finding it has two stages, and
//! can pause within either. *Pulling* finds the new positions of the blocks that are within a move
//! of the last level. *Settling* then marks them as reached, and their distances wait in the
//! [`Journal`]. On a grid with things, the last level's [odd steps](super::odd_steps) are taken
//! first.

use bytemuck::cast;
use wide::u64x2;

use super::budget::Budget;
use super::field::{Borrowed, Field};
use super::front::Front;
use super::journal::Journal;
use super::layout::{BAND_ROWS, BLOCK, BLOCK_BYTES, Layout};
use super::plan::Plan;
use super::position_set::PositionSet;
use super::pull::{Found, Pull};
use crate::{Cell, GridPuzzle, Side};

/// Roughly the nanoseconds that even an empty level takes.
const LEVEL_COST: usize = 80;
/// The blocks that are settled between two looks at the budget.
const SETTLE_BLOCKS: usize = 256;
/// The positions whose odd steps are taken together.
const ODD_POSITIONS: usize = 64;

#[derive(Clone, Copy, Debug, Default)]
enum Stage {
    #[default]
    Begin,
    Pull,
    Settle {
        settled: usize,
    },
}

/// The size and the cost of a finished level.
#[derive(Debug, Default)]
pub struct Level {
    /// How many positions are that far from the start.
    pub width: u32,
    /// Roughly the nanoseconds that it took.
    pub cost: usize,
}

#[derive(Debug, Default)]
pub struct Blocks {
    pull: Pull,
    front: Front,
    pub journal: Journal,
    stage: Stage,
    level: Level,
    /// The positions of the last level whose odd steps have not been taken.
    odd: Vec<u32>,
    /// On a grid with things, the positions that odd steps or the queue have found. Pulling follows
    /// only the masks, and could miss them.
    landed: Option<PositionSet>,
}

impl Blocks {
    pub fn restart(&mut self, layout: &Layout, plan: &Plan) {
        self.pull = Pull::new(layout, plan);
        self.front.restart(layout, plan);
        self.journal.restart(layout);
        (self.stage, self.level) = (Stage::Begin, Level::default());
        self.odd.clear();
        self.landed = plan.has_things.then(|| PositionSet::empty(layout));
    }

    /// Takes over from the queue, given its last level and what it had found of the next.
    pub fn take_over(&mut self, field: &Field, level: &[u32], next: &[u32]) {
        for &index in level {
            self.front.touch_position(index);
        }
        if let Some(landed) = &mut self.landed {
            self.odd.extend(level.iter().filter(|&&index| field.entries.odd.contains(index)));
            for &index in next {
                landed.insert(index);
                self.front.touch_position(index);
            }
        }
    }

    /// Hands the positions of the level just finished back to the queue.
    pub fn hand_over(&mut self, take: impl FnMut(u32)) {
        self.front.forget_touched();
        self.odd.clear();
        self.journal.newest().iter().flat_map(Found::positions).for_each(take);
    }

    /// The first cell in reading order of the level just finished, if this is a jump maze.
    pub fn first_cell(&self, layout: &Layout) -> Cell {
        let found = self.journal.newest();
        let band = layout.cell(found[0].block * BLOCK).row;
        let next_band = layout.index(Cell::new(band + BAND_ROWS, 0), Side::Up);
        let in_band = found.iter().take_while(|found| found.block * BLOCK < next_band);
        let firsts = in_band.flat_map(Found::halves).filter_map(|(bits, first)| {
            let in_row = |row: u32| bits & u64::from_le_bytes([1 << row; 8]);
            let row = (0..BAND_ROWS).find(|&row| in_row(row) != 0)?;
            Some((row, first + in_row(row).trailing_zeros()))
        });
        firsts.min().map_or(Cell::default(), |(_, index)| layout.cell(index))
    }

    /// Goes on with the next level, and reports on it once it is finished.
    pub fn advance(
        &mut self,
        field: &mut Field,
        maze: &GridPuzzle,
        budget: &mut Budget,
    ) -> Option<Level> {
        while !budget.is_spent() {
            let cost = match self.stage {
                // Odd steps cost the queue just as much, so they must not count against blocks when
                // the two are compared.
                Stage::Begin if !self.odd.is_empty() => {
                    self.take_odd_steps(field, maze, budget);
                    0
                }
                Stage::Begin => {
                    self.front.begin_level();
                    self.journal.open_level();
                    self.stage = Stage::Pull;
                    LEVEL_COST
                }
                Stage::Pull => self.pull(field),
                Stage::Settle { settled } if settled == self.journal.newest().len() => {
                    if settled > 0 {
                        self.journal.close_level();
                    }
                    self.stage = Stage::Begin;
                    return Some(std::mem::take(&mut self.level));
                }
                Stage::Settle { settled } => self.settle(field, settled),
            };
            self.level.cost += cost;
            budget.spend(cost);
        }
        None
    }

    /// Takes those of a batch of positions.
    fn take_odd_steps(&mut self, field: &mut Field, maze: &GridPuzzle, budget: &mut Budget) {
        let (layout, borrowed) = (field.layout, field.borrowed());
        let Some(landed) = &mut self.landed else { return self.odd.clear() };
        let batch = self.odd.len().saturating_sub(ODD_POSITIONS)..;
        // The things lie far apart in memory. Read in one go, the waits for them overlap.
        let has_thing = |&&from: &&u32| maze.grid.thing(layout.cell(from)).is_some();
        std::hint::black_box(self.odd[batch.clone()].iter().filter(has_thing).count());
        while !budget.is_spent()
            && self.odd.len() > batch.start
            && let Some(from) = self.odd.pop()
        {
            let arrive = &mut |to| {
                let is_new =
                    borrowed.reached[to as usize / 8] >> (to % 8) & 1 == 0 && !landed.contains(to);
                if is_new {
                    landed.insert(to);
                    self.front.touch_position(to);
                }
                is_new
            };
            budget.spend(borrowed.odd_steps.take(maze, &layout, borrowed.entries, from, arrive));
        }
    }

    fn pull(&mut self, field: &Field) -> usize {
        let Some(blocks) = self.front.next_batch() else {
            self.front.forget_touched();
            self.stage = Stage::Settle { settled: 0 };
            return 0;
        };
        if !blocks.is_empty() {
            self.journal.add(blocks.len(), |found| match &self.landed {
                Some(landed) => self.pull.search_among_things(field, landed, blocks, found),
                None => self.pull.search(field, blocks, found),
            });
        }
        blocks.len() * self.pull.cost + self.front.cost()
    }

    #[inline(never)]
    fn settle(&mut self, field: &mut Field, settled: usize) -> usize {
        let found = &self.journal.newest()[settled..];
        let found = &found[..found.len().min(SETTLE_BLOCKS)];
        let Borrowed { open, reached, entries, .. } = field.borrowed();
        let open = open.as_chunks::<BLOCK_BYTES>().0;
        let reached = &mut reached.as_chunks_mut::<BLOCK_BYTES>().0[..open.len()];
        let mut width = 0;
        for &Found { bits, block } in found {
            let reached = &mut reached[block as usize];
            *reached = cast(cast::<_, u64x2>(*reached) | u64x2::from_array(bits));
            width += bits[0].count_ones() + bits[1].count_ones();
        }
        self.front.touch(found, |block| cast::<_, u64x2>(reached[block]) == cast(open[block]));
        if self.landed.is_some() {
            let odd = entries.odd.0.as_chunks::<BLOCK_BYTES>().0;
            for &Found { bits, block } in found {
                let bits = cast(cast::<_, u64x2>(odd[block as usize]) & u64x2::from_array(bits));
                if bits != [0; 2] {
                    self.odd.extend(Found { bits, block }.positions());
                }
            }
        }
        self.level.width += width;
        self.stage = Stage::Settle { settled: settled + found.len() };
        5 * found.len()
    }
}
