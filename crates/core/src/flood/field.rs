//! The state that both searches share, and its making from a grid, a slice at a time.

use super::layout::Layout;
use super::plan::Plan;
use super::{Budget, masks, recycle};
use crate::CellSet;

/// In place of a distance: the player may be here, and has not been yet. No other value has the
/// top bit set.
pub const UNSEEN: u32 = u32::MAX;
/// In place of a distance: the player can never be here.
pub const BLOCKED: u32 = u32::MAX >> 1;

/// The bytes of a mask that are turned into distances between two looks at the budget.
const FILL_BYTES: usize = 4096;

/// What four positions start as, by their bits in the mask.
static STARTING_VALUES: [[u32; 4]; 16] = {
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

/// A distance for each position, grouped so that a byte of a mask fills an element with two copies.
pub type Values = Vec<[[u32; 4]; 2]>;

#[derive(Debug, Default)]
pub struct Field {
    pub layout: Layout,
    /// A bit for each position where the player may be.
    pub open: Vec<u8>,
    /// A bit for each position from which the corners allow a turn clockwise, and so the turn back.
    pub gates: Vec<u8>,
    /// A bit for each position that has been counted, between two empty bands. The queue counts a
    /// position as it leaves.
    reached: Vec<u8>,
    pub values: Values,
    /// How many parts `open` and `gates` have so far.
    parts: u32,
}

/// The parts of a [`Field`], borrowed all at once.
pub struct Marks<'a> {
    pub open: &'a [u8],
    pub gates: &'a [u8],
    pub reached: &'a mut [u8],
    pub distances: &'a mut [u32],
}

impl Marks<'_> {
    #[inline]
    pub fn reach(&mut self, index: u32) {
        self.reached[index as usize / 8] |= 1 << (index % 8);
    }
}

impl Field {
    pub fn restart(&mut self, layout: Layout) {
        recycle(&mut self.open, layout.positions / 8);
        recycle(&mut self.gates, if layout.has_turns() { layout.positions / 8 } else { 0 });
        recycle(&mut self.reached, layout.positions / 8 + 2 * layout.band_bytes());
        recycle(&mut self.values, layout.positions / 8);
        (self.layout, self.parts) = (layout, 0);
    }

    /// Goes on making the field, and says whether it is ready.
    #[inline(never)]
    pub fn prepare(&mut self, walls: &CellSet, plan: &Plan, budget: &mut Budget) -> bool {
        let layout = self.layout;
        while self.parts < masks::parts(&layout) {
            if budget.is_spent() {
                return false;
            }
            budget.spend(masks::extend(&mut self.open, &layout, self.parts, walls, &plan.stands));
            if layout.has_turns() {
                budget.spend(masks::extend(
                    &mut self.gates,
                    &layout,
                    self.parts,
                    walls,
                    &plan.turns,
                ));
            }
            self.parts += 1;
        }
        for open in self.open[self.values.len()..].chunks(FILL_BYTES) {
            if budget.is_spent() {
                return false;
            }
            let values = |bits: u8| STARTING_VALUES[usize::from(bits)];
            self.values.extend(open.iter().map(|bits| [values(bits & 15), values(bits >> 4)]));
            self.reached.resize(self.values.len() + 2 * layout.band_bytes(), 0);
            budget.spend(8 * open.len());
        }
        true
    }

    /// The share of the field that is made.
    pub fn readiness(&self) -> f32 {
        (self.values.len() * 8) as f32 / self.layout.positions as f32
    }

    /// The reached positions, from a byte that is at most a band before or after the first.
    #[inline]
    pub fn reached_from(&self, byte: isize) -> &[u8] {
        &self.reached[self.layout.band_bytes().wrapping_add_signed(byte)..]
    }

    #[inline]
    pub fn marks(&mut self) -> Marks<'_> {
        Marks {
            open: &self.open,
            gates: &self.gates,
            reached: &mut self.reached[self.layout.band_bytes()..],
            distances: self.values.as_flattened_mut().as_flattened_mut(),
        }
    }

    pub fn distance(&self, index: u32) -> u32 {
        self.values.as_flattened().as_flattened()[index as usize]
    }
}
