use std::ops::Range;
use std::sync::Arc;

/// What a player has picked up and which locks it has paid for, a bit each, as laid out by an
/// [`Inventory`](super::Inventory). States share it until it changes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Held(Arc<[u64]>);

impl Held {
    pub(super) fn none_of(bits: usize) -> Self {
        Self(vec![0; bits.div_ceil(64)].into())
    }

    #[inline]
    pub(super) fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    #[inline]
    pub(super) fn count_in(&self, bits: Range<usize>) -> usize {
        bits.filter(|&bit| self.has(bit)).count()
    }

    pub(super) fn add(&mut self, bit: usize) {
        Arc::make_mut(&mut self.0)[bit / 64] |= 1 << (bit % 64);
    }

    /// How many pickups and payments it records. This only ever grows in a game.
    pub fn progress(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub(crate) fn is_within(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0.iter()).all(|(mine, theirs)| mine & !theirs == 0)
    }

    pub(crate) fn shared_with(&self, other: &Self) -> Self {
        Self(self.0.iter().zip(other.0.iter()).map(|(mine, theirs)| mine & theirs).collect())
    }

    /// The memory that one takes.
    pub(crate) fn bytes(&self) -> usize {
        32 + 8 * self.0.len()
    }
}
