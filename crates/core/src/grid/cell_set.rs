use std::sync::Arc;

use crate::Cell;

/// Internal: a set of cells of a grid, one bit each.
///
/// Each row is `words_per_row` words, and column `c` is bit `c % 64` of word `c / 64`. Bits past
/// the last column are always 0.
#[derive(Clone, Debug, Eq)]
pub struct CellSet {
    rows: u32,
    cols: u32,
    /// Shared until it is changed, since every solution keeps a copy of its grid.
    words: Arc<[u64]>,
    len: u32,
}

impl PartialEq for CellSet {
    fn eq(&self, other: &Self) -> bool {
        (self.rows, self.cols, self.len) == (other.rows, other.cols, other.len)
            && self.differences(other).next().is_none()
    }
}

#[allow(missing_docs, reason = "internal")]
impl CellSet {
    pub fn new(rows: u32, cols: u32) -> Self {
        let words = std::iter::repeat_n(0, rows as usize * cols.div_ceil(64) as usize).collect();
        Self { rows, cols, words, len: 0 }
    }

    pub fn rows(&self) -> u32 {
        self.rows
    }

    pub fn cols(&self) -> u32 {
        self.cols
    }

    #[inline]
    pub fn words_per_row(&self) -> usize {
        self.cols.div_ceil(64) as usize
    }

    /// Whether the cell lies in the grid, be it in the set or not.
    #[inline]
    pub fn covers(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        self.covers(cell) && self.words[self.word_of(cell)] >> (cell.col % 64) & 1 == 1
    }

    /// Cells outside the grid are ignored.
    #[inline]
    pub fn set(&mut self, cell: Cell, member: bool) {
        if self.covers(cell) && self.contains(cell) != member {
            let index = self.word_of(cell);
            Arc::make_mut(&mut self.words)[index] ^= 1 << (cell.col % 64);
            self.len = if member { self.len + 1 } else { self.len - 1 };
        }
    }

    #[inline]
    pub fn row_words(&self, row: u32) -> &[u64] {
        let width = self.words_per_row();
        &self.words[row as usize * width..][..width]
    }

    /// Changes a row a word at a time. Bits left past the last column are cleared.
    pub fn edit_row(&mut self, row: u32, edit: impl FnOnce(&mut [u64])) {
        let width = self.words_per_row();
        let words = &mut Arc::make_mut(&mut self.words)[row as usize * width..][..width];
        let count = |words: &[u64]| words.iter().map(|word| word.count_ones()).sum::<u32>();
        self.len -= count(words);
        edit(words);
        if let Some(last) = words.last_mut() {
            *last &= u64::MAX >> (self.cols.wrapping_neg() % 64);
        }
        self.len += count(words);
    }

    pub fn len(&self) -> u32 {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// The members in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        self.members(self.words.iter().copied().enumerate())
    }

    /// The cells that are in only one of two sets of the same size.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = Cell> + 'a {
        // Nearly all of two drafts is alike, and the processor compares a whole run of words at once.
        const RUN: usize = 64;
        let xor =
            |(ours, theirs): (&'a [u64], &'a [u64])| ours.iter().zip(theirs).map(|(a, b)| a ^ b);
        let ours = if Arc::ptr_eq(&self.words, &other.words) { &[] } else { &self.words[..] };
        let runs = ours.chunks(RUN).zip(other.words.chunks(RUN)).zip((0..).step_by(RUN));
        let unlike = runs.filter(move |&(run, _)| xor(run).fold(0, |any, word| any | word) != 0);
        self.members(unlike.flat_map(move |(run, first)| (first..).zip(xor(run))))
    }

    /// Each word comes with its index.
    fn members<W: Iterator<Item = (usize, u64)>>(
        &self,
        words: W,
    ) -> impl Iterator<Item = Cell> + use<W> {
        let width = self.words_per_row();
        words.filter(|it| it.1 != 0).flat_map(move |(index, word)| {
            let (row, first_col) = ((index / width) as u32, (index % width) as u32 * 64);
            let nonzero = |bits: u64| (bits != 0).then_some(bits);
            std::iter::successors(nonzero(word), move |bits| nonzero(bits & (bits - 1)))
                .map(move |bits| Cell::new(row, first_col + bits.trailing_zeros()))
        })
    }

    #[inline]
    fn word_of(&self, cell: Cell) -> usize {
        cell.row as usize * self.words_per_row() + cell.col as usize / 64
    }
}
