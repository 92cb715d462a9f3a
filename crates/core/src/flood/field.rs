//! The state that both searches share, and its making from a grid, a slice at a time.

use super::layout::{BAND_ROWS, BLOCK, Layout};
use super::plan::Plan;
use super::{Budget, recycle};
use crate::rules::Position;
use crate::{Cell, CellSet, Move, limits};

/// In place of a distance: the player may be here, and has not been yet. No other value has the
/// top bit set.
pub const UNSEEN: u32 = u32::MAX;
/// In place of a distance: the player can never be here.
pub const BLOCKED: u32 = u32::MAX >> 1;

const ROW_WORDS: usize = limits::GRID_SIDE as usize / 64;
/// The bytes of a mask that are turned into distances between two looks at the budget.
const FILL_BYTES: usize = 4096;

/// What four positions start as, by their bits in the mask.
const STARTING_VALUES: [[u32; 4]; 16] = {
    let mut table = [[BLOCKED; 4]; 16];
    let mut entry = 0;
    while entry < 64 {
        if (entry / 4) >> (entry % 4) & 1 == 1 {
            table[entry / 4][entry % 4] = UNSEEN;
        }
        entry += 1;
    }
    table
};

#[derive(Debug, Default)]
pub struct Field {
    pub layout: Layout,
    /// A plane of bits for each of [`Plan::stands`], then one for each of [`Plan::turns`], set where
    /// none of those offsets holds a wall.
    pub masks: Vec<u8>,
    /// A bit for each position that has been counted. The queue counts a position as it leaves.
    pub reached: Vec<u8>,
    /// Eight values for each byte of `reached`.
    pub distances: Vec<[[u32; 4]; 2]>,
    /// How many strips of [`BAND_ROWS`] rows the masks have so far, over all planes.
    strips: u32,
}

impl Field {
    pub fn restart(&mut self, layout: Layout, plan: &Plan) {
        let planes = plan.stands.len() + plan.turns.len();
        recycle(&mut self.masks, planes * layout.plane as usize / 8);
        recycle(&mut self.reached, layout.positions() / 8);
        recycle(&mut self.distances, layout.positions() / 8);
        (self.layout, self.strips) = (layout, 0);
    }

    pub fn distance(&self, index: u32) -> u32 {
        self.distances.as_flattened().as_flattened()[index as usize]
    }

    /// The share of the field that is made.
    pub fn readiness(&self) -> f32 {
        (self.distances.len() * 8) as f32 / self.layout.positions() as f32
    }

    /// Goes on making the field, and says whether it is ready.
    pub fn prepare(&mut self, walls: &CellSet, plan: &Plan, budget: &mut Budget) -> bool {
        let strips_a_plane = self.layout.rows.div_ceil(BAND_ROWS);
        let mut words = [[0; ROW_WORDS]; BAND_ROWS as usize];
        let first_plane = self.strips / strips_a_plane;
        for (offsets, plane) in
            plan.stands.iter().chain(&plan.turns).zip(0..).skip(first_plane as usize)
        {
            for strip in self.strips - plane * strips_a_plane..strips_a_plane {
                if budget.is_spent() {
                    return false;
                }
                let rows = strip * BAND_ROWS..(strip + 1) * BAND_ROWS;
                for (row, words) in rows.zip(&mut words) {
                    find_clear(walls, row, offsets, &mut words[..walls.words_per_row()]);
                }
                self.add_strip(plane, strip, &words);
                self.strips += 1;
                budget.spend(100 + 2 * self.layout.stride as usize);
            }
        }
        let bytes = self.layout.positions() / 8;
        for open in self.masks[self.distances.len()..bytes].chunks(FILL_BYTES) {
            if budget.is_spent() {
                return false;
            }
            let values =
                |bits: u8| [bits & 15, bits >> 4].map(|bits| STARTING_VALUES[usize::from(bits)]);
            self.distances.extend(open.iter().map(|&bits| values(bits)));
            self.reached.resize(self.distances.len(), 0);
            budget.spend(8 * open.len());
        }
        true
    }

    fn add_strip(&mut self, plane: u32, strip: u32, rows: &[[u64; ROW_WORDS]; BAND_ROWS as usize]) {
        let layout = self.layout;
        let first_row = strip * BAND_ROWS;
        let plane_start = plane * layout.plane;
        let bit_of = |row| (plane_start + layout.index(Position::from(Cell::new(row, 0)))) as usize;
        let end = if first_row + BAND_ROWS < layout.rows {
            bit_of(first_row + BAND_ROWS) + BLOCK as usize
        } else {
            (plane_start + layout.plane) as usize
        };
        self.masks.resize(end / 8, 0);
        if layout.has_blocks() {
            let band = &mut self.masks[bit_of(first_row) / 8..]
                [..layout.cols.next_multiple_of(8) as usize];
            for (index, tile) in band.as_chunks_mut().0.iter_mut().enumerate() {
                let by_rows = rows.each_ref().map(|row| (row[index / 8] >> (index % 8 * 8)) as u8);
                *tile = transposed(u64::from_le_bytes(by_rows)).to_le_bytes();
            }
            return;
        }
        for (row, words) in (first_row..layout.rows).zip(rows) {
            let first_bit = bit_of(row);
            for (index, &word) in words[..layout.cols.div_ceil(64) as usize].iter().enumerate() {
                let bytes = &mut self.masks[first_bit / 8 + index * 8..];
                let bytes = bytes.first_chunk_mut().expect("a blocked block follows");
                let merged = u128::from_le_bytes(*bytes) | u128::from(word) << (first_bit % 8);
                *bytes = merged.to_le_bytes();
            }
        }
    }
}

/// Marks the cells of a row that have no wall at any of the offsets, which are under 64 columns.
fn find_clear(walls: &CellSet, row: u32, offsets: &[Move], clear: &mut [u64]) {
    clear.fill(if row < walls.rows() { u64::MAX } else { 0 });
    if let Some(last) = clear.last_mut() {
        *last &= u64::MAX >> (walls.cols().wrapping_neg() % 64);
    }
    for offset in offsets {
        let row = row.wrapping_add_signed(offset.rows);
        if row >= walls.rows() {
            continue;
        }
        let words = walls.row_words(row);
        let word = |index: usize| words.get(index).copied().unwrap_or(0);
        let shift = offset.cols.unsigned_abs();
        for (index, clear) in clear.iter_mut().enumerate() {
            *clear &= !match offset.cols {
                0 => word(index),
                1.. => word(index) >> shift | word(index + 1) << (64 - shift),
                ..0 => word(index) << shift | word(index.wrapping_sub(1)) >> (64 - shift),
            };
        }
    }
}

/// Mirrors 8 x 8 bits in their diagonal, by swapping the off-diagonal quarters of squares of side
/// 2, then 4, then 8.
fn transposed(mut bits: u64) -> u64 {
    for (quarter, apart) in
        [(0x00aa_00aa_00aa_00aa, 7), (0x0000_cccc_0000_cccc, 14), (0xf0f0_f0f0, 28)]
    {
        let differing = (bits ^ bits >> apart) & quarter;
        bits ^= differing | differing << apart;
    }
    bits
}
