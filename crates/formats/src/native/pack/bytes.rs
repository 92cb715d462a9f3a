//! The numbers, strings and bits that a pack is made of. All are little-endian.

use mazewright_core::CellSet;

use crate::ReadError;

pub(super) fn damaged() -> ReadError {
    ReadError::new("The puzzle's data is damaged.")
}

pub(super) fn newer() -> ReadError {
    ReadError::new("This puzzle was made by a newer version of Mazewright, and needs that to open.")
}

#[derive(Default)]
pub(super) struct Output(Vec<u8>);

impl Output {
    pub fn into_bytes(self) -> Vec<u8> {
        self.0
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    /// Seven bits a byte, with the top bit set on all but the last.
    pub fn number(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    /// 0, -1, 1, -2 are the numbers 0, 1, 2, 3.
    pub fn signed(&mut self, number: i64) {
        self.number((number << 1 ^ number >> 63) as u64);
    }

    pub fn pair(&mut self, first: u32, second: u32) {
        self.bytes(&(first | second << 16).to_le_bytes());
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.bytes(text.as_bytes());
    }

    pub fn field(&mut self, tag: u64, content: &mut dyn FnMut(&mut Self)) {
        self.number(tag);
        let start = self.0.len();
        content(self);
        let end = self.0.len();
        self.number((end - start) as u64);
        let length_bytes = self.0.len() - end;
        self.0[start..].rotate_right(length_bytes);
    }

    /// A bit for each number below `count`.
    pub fn flags(&mut self, count: usize, is_set: impl Fn(usize) -> bool) {
        self.0.extend((0..count).step_by(8).map(|first| {
            (first..count.min(first + 8)).map(|at| u8::from(is_set(at)) << (at % 8)).sum::<u8>()
        }));
    }

    /// A bit a cell in reading order, with no padding between the rows.
    pub fn cells(&mut self, set: &CellSet) {
        const ROOM_FOR_SMALL_FIELDS: usize = 4096;
        self.0.reserve((set.rows() * set.cols()) as usize / 8 + ROOM_FOR_SMALL_FIELDS);
        let (mut pending, mut count, mut line) = (0, 0, Vec::new());
        for row in 0..set.rows() {
            for (index, &word) in set.row_words(row).iter().enumerate() {
                let bits = (set.cols() - 64 * index as u32).min(64);
                pending |= word << count;
                if count + bits >= 64 {
                    line.push(u64::to_le_bytes(pending));
                    pending = word >> 1 >> (63 - count);
                }
                count = (count + bits) % 64;
            }
            self.bytes(line.as_flattened());
            line.clear();
        }
        self.bytes(&pending.to_le_bytes()[..count.div_ceil(8) as usize]);
    }
}

#[derive(Clone)]
pub(super) struct Input<'a>(&'a [u8]);

impl<'a> Input<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N], ReadError> {
        let (array, rest) = self.0.split_first_chunk().ok_or_else(damaged)?;
        self.0 = rest;
        Ok(*array)
    }

    pub fn number(&mut self) -> Result<u64, ReadError> {
        let mut number = 0;
        for shift in (0..64).step_by(7) {
            let [byte] = self.array()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return Ok(number);
            }
        }
        Err(damaged())
    }

    pub fn index(&mut self) -> Result<usize, ReadError> {
        self.number()?.try_into().map_err(|_| damaged())
    }

    pub fn signed(&mut self) -> Result<i64, ReadError> {
        self.number().map(|number| (number >> 1) as i64 ^ -((number & 1) as i64))
    }

    pub fn pair(&mut self) -> Result<[u32; 2], ReadError> {
        self.array().map(u32::from_le_bytes).map(|both| [both & 0xffff, both >> 16])
    }

    /// A length, and that many bytes.
    pub fn section(&mut self) -> Result<Self, ReadError> {
        let length = self.index()?;
        let (section, rest) = self.0.split_at_checked(length).ok_or_else(damaged)?;
        self.0 = rest;
        Ok(Self(section))
    }

    pub fn text(&mut self) -> Result<&'a str, ReadError> {
        self.section()?.into_text()
    }

    pub fn into_bytes(self) -> &'a [u8] {
        self.0
    }

    pub fn into_text(self) -> Result<&'a str, ReadError> {
        str::from_utf8(self.0).map_err(|_| damaged())
    }

    pub fn bits(&mut self, count: u32) -> Result<Bits<'a>, ReadError> {
        let (bits, rest) =
            self.0.split_at_checked(count.div_ceil(8) as usize).ok_or_else(damaged)?;
        self.0 = rest;
        Ok(Bits(bits))
    }

    pub fn into_bits(mut self, count: u32) -> Result<Bits<'a>, ReadError> {
        let bits = self.bits(count)?;
        if self.is_empty() { Ok(bits) } else { Err(damaged()) }
    }
}

pub(super) struct Bits<'a>(&'a [u8]);

impl Bits<'_> {
    /// The places below `count` whose bits are set.
    pub fn ones(&self, count: usize) -> impl Iterator<Item = usize> {
        (0..count).filter(|at| self.0[at / 8] >> (at % 8) & 1 == 1)
    }

    /// Fills the words with the bits from `first` on, and with zeros past the end.
    pub fn copy(&self, first: u32, words: &mut [u64]) {
        for (index, word) in words.iter_mut().enumerate() {
            let rest = &self.0[first as usize / 8 + index * 8..];
            let window = rest.first_chunk().copied().unwrap_or_else(|| {
                let mut padded = [0; 16];
                padded[..rest.len()].copy_from_slice(rest);
                padded
            });
            *word = (u128::from_le_bytes(window) >> (first % 8)) as u64;
        }
    }
}
