//! The search for wide frontiers: a level at a time, a block at a time.
//!
//! A level has three stages, and can pause within any of them. *Spreading* finds the blocks within
//! a move of the last level. *Pulling* finds their new positions. *Settling* writes those down.

use super::field::Field;
use super::layout::{BAND_ROWS, BLOCK, BLOCK_COLS, Layout};
use super::plan::Plan;
use super::pull::{self, Pull, load};
use super::{Budget, ones, recycle};
use crate::Cell;

/// The tiles that are settled between two looks at the budget.
const SETTLE_TILES: usize = 256;

/// Half a block: positions `64 * index ..`, a bit each.
#[derive(Clone, Copy, Debug, Default)]
struct Tile {
    bits: u64,
    index: u32,
}

/// A set of the blocks of a plane, a bit each, that is emptied from its low end.
#[derive(Debug, Default)]
struct BlockSet {
    words: Vec<u64>,
    /// Words outside `first..end` are empty.
    first: usize,
    end: usize,
}

impl BlockSet {
    fn reset(&mut self, words: usize) {
        self.words.clear();
        self.words.resize(words, 0);
        (self.first, self.end) = (usize::MAX, 0);
    }

    #[inline]
    fn insert(&mut self, word: usize, bits: u64) {
        self.words[word] |= bits;
        (self.first, self.end) = (self.first.min(word), self.end.max(word + 1));
    }

    #[inline]
    fn take_word(&mut self) -> Option<(usize, u64)> {
        while self.first < self.end {
            self.first += 1;
            let bits = std::mem::take(&mut self.words[self.first - 1]);
            if bits != 0 {
                return Some((self.first - 1, bits));
            }
        }
        (self.first, self.end) = (usize::MAX, 0);
        None
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum Stage {
    #[default]
    Spread,
    Pull,
    Settle {
        settled: usize,
    },
}

/// What a level came to.
pub struct Level {
    /// How many positions are that far from the start.
    pub width: u32,
    /// Roughly the nanoseconds that it took.
    pub cost: usize,
}

#[derive(Debug, Default)]
pub struct Blocks {
    pull: Pull,
    /// From a block to each that a step or a turn from it can land in.
    reach: Vec<i32>,
    /// Roughly the nanoseconds that pulling a block takes.
    pull_cost: usize,
    /// The blocks that the last level touched.
    touched: BlockSet,
    /// The blocks that the next level may touch.
    near: BlockSet,
    /// The blocks that may still have an unreached position.
    unfinished: Vec<u64>,
    /// The first `found` are the level in hand, in the order of their blocks.
    tiles: Vec<Tile>,
    found: usize,
    stage: Stage,
    width: u32,
    cost: usize,
}

impl Blocks {
    pub fn restart(&mut self, layout: &Layout, plan: &Plan) {
        self.pull = Pull::new(layout, plan);
        self.pull_cost = layout.facings as usize * (6 + plan.steps.len());
        self.reach.clear();
        self.reach.extend(plan.has_turns().then_some(0));
        let spanned = |length: i32, side: u32| {
            length.div_euclid(side as i32)..=(length + side as i32 - 1).div_euclid(side as i32)
        };
        for step in &plan.steps {
            for bands in spanned(step.rows, BAND_ROWS) {
                for blocks in spanned(step.cols, BLOCK_COLS) {
                    let offset = bands * (layout.stride / BLOCK_COLS) as i32 + blocks;
                    if !self.reach.contains(&offset) {
                        self.reach.push(offset);
                    }
                }
            }
        }
        let blocks = (layout.plane / BLOCK) as usize;
        self.touched.reset(blocks.div_ceil(64));
        self.near.reset(blocks.div_ceil(64));
        self.unfinished.clear();
        self.unfinished.resize(blocks.div_ceil(64), u64::MAX);
        recycle(&mut self.tiles, layout.positions() / 64 + 128 * layout.facings as usize);
        (self.stage, self.found, self.cost) = (Stage::Spread, 0, 0);
    }

    /// Tells the next level that steps and turns from this position have not been tried.
    pub fn touch(&mut self, layout: &Layout, index: u32) {
        let block = (index % layout.plane / BLOCK) as usize;
        self.touched.insert(block / 64, 1 << (block % 64));
    }

    /// The positions of the level just finished, block by block.
    pub fn level(&self) -> impl Iterator<Item = u32> {
        let tiles = self.tiles[..self.found].iter();
        tiles.flat_map(|tile| ones(tile.bits).map(|bit| tile.index * 64 + bit as u32))
    }

    /// The first cell in reading order of the level just finished, in a jump maze.
    pub fn first_cell(&self, layout: &Layout) -> Cell {
        let band = |tile: &Tile| layout.cell(tile.index * 64).row;
        let first_of = |tile: &Tile| {
            let rows = tile.bits.to_le_bytes().into_iter().fold(0, |rows, column| rows | column);
            let top = tile.bits & u64::from_ne_bytes([rows & rows.wrapping_neg(); 8]);
            layout.cell(tile.index * 64 + top.trailing_zeros())
        };
        let tiles = &self.tiles[..self.found];
        let in_first_band = tiles.iter().take_while(|tile| band(tile) == band(&tiles[0]));
        in_first_band.map(first_of).min().unwrap_or_default()
    }

    /// The queue takes over from the level just finished.
    pub fn forget_level(&mut self) {
        while self.touched.take_word().is_some() {}
    }

    /// Goes on with the level at this distance, and reports on it once it is finished.
    pub fn advance(
        &mut self,
        field: &mut Field,
        distance: u32,
        budget: &mut Budget,
    ) -> Option<Level> {
        while !budget.is_spent() {
            let cost = match self.stage {
                Stage::Spread => self.spread(),
                Stage::Pull => self.pull(field),
                Stage::Settle { settled } if settled < self.found => {
                    self.settle(field, settled, distance)
                }
                Stage::Settle { .. } => {
                    self.stage = Stage::Spread;
                    return Some(Level { width: self.width, cost: std::mem::take(&mut self.cost) });
                }
            };
            self.cost += cost;
            budget.spend(cost);
        }
        None
    }

    #[inline(never)]
    fn spread(&mut self) -> usize {
        let mut cost = 10;
        while cost < 4096 {
            let Some((word, bits)) = self.touched.take_word() else {
                (self.stage, self.found, self.width) = (Stage::Pull, 0, 0);
                break;
            };
            for &offset in &self.reach {
                let (low, shift) = (word.wrapping_add_signed((offset >> 6) as isize), offset & 63);
                for (word, bits) in
                    [(low, bits << shift), (low.wrapping_add(1), bits >> 1 >> (63 - shift))]
                {
                    if word < self.near.words.len() {
                        self.near.insert(word, bits);
                    }
                }
            }
            cost += 2 * self.reach.len();
        }
        cost
    }

    fn pull(&mut self, field: &Field) -> usize {
        let Field { layout, reached, .. } = field;
        let (layout, reached) = (*layout, &reached[..]);
        let pull = std::mem::take(&mut self.pull);
        let cost = if layout.facings > 1 {
            let plane = layout.plane as usize / 8;
            self.pull_with::<4>(field, |at, facing| {
                pull::walk(&layout, reached, facing * plane + at) | pull::turns(field, at, facing)
            })
        } else if pull.walks {
            self.pull_with::<1>(field, |at, _| pull::walk(&layout, reached, at))
        } else if layout.may_wrap {
            self.pull_with::<1>(field, |at, _| pull.steps::<true>(&layout, reached, at))
        } else {
            self.pull_with::<1>(field, |at, _| pull.steps::<false>(&layout, reached, at))
        };
        self.pull = pull;
        cost
    }

    #[inline(never)]
    fn pull_with<const FACINGS: usize>(
        &mut self,
        field: &Field,
        landings: impl Fn(usize, usize) -> wide::u64x2,
    ) -> usize {
        let plane = field.layout.plane as usize / 8;
        let (masks, reached) = (&field.masks[..plane * FACINGS], &field.reached[..plane * FACINGS]);
        let mut cost = 0;
        let mut found = self.found;
        while cost < 4096 {
            let Some((word, near)) = self.near.take_word() else {
                self.stage = Stage::Settle { settled: 0 };
                break;
            };
            if self.tiles.len() < found + 128 * FACINGS {
                self.tiles.resize(found + 128 * FACINGS, Tile::default());
            }
            let tiles = &mut self.tiles[..];
            let near = near & self.unfinished[word];
            cost += 4 + near.count_ones() as usize * self.pull_cost;
            let mut touched = 0;
            for bit in ones(near) {
                let at = (word * 64 + bit) * BLOCK_COLS as usize;
                if at >= plane {
                    break;
                }
                let unreached: [_; FACINGS] = std::array::from_fn(|facing| {
                    load(masks, facing * plane + at) & !load(reached, facing * plane + at)
                });
                if unreached.iter().fold(wide::u64x2::default(), |any, &bits| any | bits).to_array()
                    == [0; 2]
                {
                    self.unfinished[word] &= !(1 << bit);
                    continue;
                }
                let before = found;
                for (facing, unreached) in unreached.into_iter().enumerate() {
                    let index = ((facing * plane + at) / 8) as u32;
                    for (bits, index) in
                        (landings(at, facing) & unreached).to_array().into_iter().zip(index..)
                    {
                        tiles[found] = Tile { bits, index };
                        found += usize::from(bits != 0);
                    }
                }
                touched |= u64::from(found != before) << bit;
            }
            self.touched.insert(word, touched);
        }
        self.found = found;
        cost
    }

    #[inline(never)]
    fn settle(&mut self, field: &mut Field, settled: usize, distance: u32) -> usize {
        let tiles = &self.tiles[settled..self.found.min(settled + SETTLE_TILES)];
        let reached = field.reached.as_chunks_mut::<8>().0;
        let distances =
            field.distances.as_flattened_mut().as_flattened_mut().as_chunks_mut::<64>().0;
        let mut width = 0;
        for &Tile { bits, index } in tiles {
            let reached = &mut reached[index as usize];
            *reached = (u64::from_le_bytes(*reached) | bits).to_le_bytes();
            width += bits.count_ones();
            let distances = &mut distances[index as usize];
            for bit in ones(bits) {
                distances[bit] = distance;
            }
        }
        self.width += width;
        self.stage = Stage::Settle { settled: settled + tiles.len() };
        4 * tiles.len() + width as usize
    }
}
