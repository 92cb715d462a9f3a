use crate::Cell;

/// Internal: a set of cells of a grid, one bit each.
///
/// Each row is `words_per_row` words, and column `c` is bit `c % 64` of word `c / 64`. Bits past
/// the last column are always 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellSet {
    rows: u32,
    cols: u32,
    words: Vec<u64>,
}

#[allow(missing_docs, reason = "internal")]
impl CellSet {
    pub fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols, words: vec![0; rows as usize * cols.div_ceil(64) as usize] }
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
        if self.covers(cell) {
            let (index, bit) = (self.word_of(cell), cell.col % 64);
            self.words[index] = self.words[index] & !(1 << bit) | u64::from(member) << bit;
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
        let words = &mut self.words[row as usize * width..][..width];
        edit(words);
        if let Some(last) = words.last_mut() {
            *last &= u64::MAX >> (self.cols.wrapping_neg() % 64);
        }
    }

    pub fn len(&self) -> u32 {
        self.words.iter().map(|word| word.count_ones()).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|&word| word == 0)
    }

    /// The members in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + '_ {
        let width = self.words_per_row();
        self.words.iter().enumerate().flat_map(move |(index, &word)| {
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
