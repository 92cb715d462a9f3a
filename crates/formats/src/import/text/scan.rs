//! Questions about every byte of a row, answered sixteen bytes at a time.

use wide::u8x16;

pub(super) const BLOCK: char = '█';
const BLOCK_BYTES: [u8; 3] = [0xe2, 0x96, 0x88];

/// The characters of a text.
pub(super) fn width(text: &str) -> usize {
    let (chunks, rest) = text.as_bytes().as_chunks();
    let mut continuing = rest.iter().filter(|&&byte| byte & 0xc0 == 0x80).count();
    for &chunk in chunks {
        let top_bits = u8x16::from_array(chunk) & u8x16::splat(0xc0);
        continuing += top_bits.simd_eq(u8x16::splat(0x80)).to_bitmask().count_ones() as usize;
    }
    text.len() - continuing
}

/// Whether the text is ASCII but for full blocks. Such a row can be read a byte at a time, without
/// the branches of decoding, which a maze's randomness makes ten times as slow.
pub(super) fn is_narrow(text: &str) -> bool {
    let [first, second, third] = BLOCK_BYTES.map(u8x16::splat);
    let (mut rest, mut others) = (text.as_bytes(), u8x16::ZERO);
    while let Some(window) = rest.first_chunk::<18>() {
        let from = |at: usize| u8x16::from_array(*window[at..].first_chunk().unwrap_or(&[0; 16]));
        let blocks = from(0).simd_eq(first) & from(1).simd_eq(second) & from(2).simd_eq(third);
        // A character of several bytes begins with 0xc0 or more.
        others |= from(0).saturating_sub(u8x16::splat(0xbf)) & !blocks;
        rest = &rest[16..];
    }
    let is_other = |at: usize| rest[at] >= 0xc0 && !rest[at..].starts_with(&BLOCK_BYTES);
    others == u8x16::ZERO && !(0..rest.len()).any(is_other)
}

/// Some bytes as runs, each its first byte and how far beyond that its last is.
pub(super) struct ByteSet(Vec<[u8x16; 2]>);

impl ByteSet {
    /// The bytes must ascend.
    pub fn of(bytes: impl Iterator<Item = u8>) -> Self {
        let bytes: Vec<u8> = bytes.collect();
        let runs = bytes.chunk_by(|&one, &next| next - one == 1);
        Self(runs.map(|run| [run[0], run[run.len() - 1] - run[0]].map(u8x16::splat)).collect())
    }

    /// Sets a bit for each character that begins with one of the bytes, the first lowest.
    pub fn mark_characters(&self, text: &str, words: &mut [u64]) {
        let (chunks, rest) = text.as_bytes().as_chunks::<64>();
        // The padding continues a character, so it counts as none.
        let mut last = [0x80; 64];
        last[..rest.len()].copy_from_slice(rest);
        let mut col = 0;
        for chunk in chunks.iter().chain([&last]) {
            let sixteens = std::array::from_fn(|at| u8x16::from_array(chunk.as_chunks().0[at]));
            let mut marks = bits_of(sixteens.map(|it| self.holds(it)));
            let continues = |it: u8x16| (it & u8x16::splat(0xc0)).simd_eq(u8x16::splat(0x80));
            let firsts = !bits_of(sixteens.map(continues));
            if firsts != u64::MAX {
                marks = by_rank(marks, firsts);
            }
            let parts = [marks << (col % 64), marks >> 1 >> (63 - col % 64)];
            words.iter_mut().skip(col / 64).zip(parts).for_each(|(word, part)| *word |= part);
            col += firsts.count_ones() as usize;
        }
    }

    fn holds(&self, bytes: u8x16) -> u8x16 {
        let within =
            |&[first, reach]: &[u8x16; 2]| (bytes - first).min(reach).simd_eq(bytes - first);
        self.0.iter().map(within).fold(u8x16::ZERO, |any, it| any | it)
    }
}

/// Moves each of the bits down to its rank among `all`.
fn by_rank(mut bits: u64, all: u64) -> u64 {
    let mut ranked = 0;
    while bits != 0 {
        ranked |= 1 << (all & (bits - 1) & !bits).count_ones();
        bits &= bits - 1;
    }
    ranked
}

/// The top bit of each byte, the first lowest.
fn bits_of(sixteens: [u8x16; 4]) -> u64 {
    sixteens.iter().rfold(0, |bits, sixteen| bits << 16 | u64::from(sixteen.to_bitmask()))
}

/// Which bytes occur in the texts.
pub(super) fn bytes_in(texts: &mut dyn Iterator<Item = &str>) -> [bool; 256] {
    let mut seen = [false; 256];
    // Rows are nearly all made of a few bytes, so most chunks need no closer look. These are the
    // last four different bytes that got one. UTF-8 has no 0xff.
    let mut recent = [u8x16::splat(0xff); 4];
    let is_among = |bytes: u8x16, [a, b, c, d]: [u8x16; 4]| {
        (bytes.simd_eq(a) | bytes.simd_eq(b) | bytes.simd_eq(c) | bytes.simd_eq(d)).all()
    };
    for text in texts {
        let (chunks, rest) = text.as_bytes().as_chunks();
        for chunk in chunks {
            if is_among(u8x16::from_array(*chunk), recent) {
                continue;
            }
            for &byte in chunk {
                seen[usize::from(byte)] = true;
                if !is_among(u8x16::splat(byte), recent) {
                    recent = [u8x16::splat(byte), recent[0], recent[1], recent[2]];
                }
            }
        }
        for &byte in rest {
            seen[usize::from(byte)] = true;
        }
    }
    seen
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn scans_agree_with_decoding(text in "[.█]{0,70}[S▉é∖🧱]?[.#█ ,]{0,70}") {
            prop_assert_eq!(super::width(&text), text.chars().count());
            prop_assert_eq!(super::is_narrow(&text), text.chars().all(|it| it.is_ascii() || it == '█'));
            let expected = std::array::from_fn(|byte| text.as_bytes().contains(&(byte as u8)));
            prop_assert_eq!(super::bytes_in(&mut [&*text].into_iter()), expected);
            let (mut words, mut marked) = ([0_u64; 3], [0; 3]);
            for (col, symbol) in text.chars().enumerate() {
                words[col / 64] |= u64::from("#-.▉∖█".contains(symbol)) << (col % 64);
            }
            super::ByteSet::of(b"#-.\xe2".iter().copied()).mark_characters(&text, &mut marked);
            prop_assert_eq!(marked, words);
        }
    }
}
