//! Sets of a grid's cells as one raster, however many cells share a pixel.

use mazewright_core::CellSet;

use crate::samples::Window;
use crate::scene::Scene;
use crate::surface::{Color, Raster, Surface};

/// Shades each sample by the share of its cells that are in the sets.
pub fn draw_coverage(
    scene: &Scene,
    window: Window,
    sets: &[&CellSet],
    color: Color,
    surface: &mut dyn Surface,
) {
    if sets.iter().all(|set| set.is_empty()) {
        return;
    }
    let tones = shares(window, sets);
    // The least opacity keeps a lone wall in sight from afar. Squaring the share lets the
    // distances show through a sample that is half walls.
    let share = |tone: usize| tone as f64 / 255.0;
    let opacity = |tone| if tone == 0 { 0.0 } else { 0.18 + 0.82 * share(tone) * share(tone) };
    let palette = std::array::from_fn(|tone| color.faded(opacity(tone)));
    let raster = Raster { cols: window.cols, tones: &tones, palette: &palette };
    raster.draw_or_repeat(scene.camera.rect_to_screen(window.rect()), surface);
}

/// The share of each sample in 255ths, rounded up. There may be three sets at most.
fn shares(window: Window, sets: &[&CellSet]) -> Vec<u8> {
    let count = match window.stride {
        1 => shares_of_squares::<1>,
        2 => shares_of_squares::<2>,
        4 => shares_of_squares::<4>,
        8 => shares_of_squares::<8>,
        16 => shares_of_squares::<16>,
        32 => shares_of_squares::<32>,
        _ => shares_of_squares::<64>,
    };
    count(window, sets)
}

/// Counts all the samples of a word at once, each in a lane of its own. A lane is at least a byte
/// wide, so samples that are narrower are dealt out to several planes of words.
fn shares_of_squares<const SIDE: u32>(window: Window, sets: &[&CellSet]) -> Vec<u8> {
    let (lane, planes) = (SIDE.max(8), 8_u32.div_ceil(SIDE));
    let (left, cols) = (window.left as usize, window.cols as usize);
    let span = left / 64..(left + cols * SIDE as usize).div_ceil(64);
    let area_bits = 2 * SIDE.ilog2() + sets.len().next_power_of_two().ilog2();
    let mut sums = vec![vec![0_u64; span.len()]; planes as usize];
    let mut row_of_tones = vec![0; span.len() * 64 / SIDE as usize];
    let mut tones = Vec::with_capacity(window.sample_count());
    for first_row in (window.top..).step_by(SIDE as usize).take(window.rows as usize) {
        let rows = first_row..(first_row + SIDE).min(sets[0].rows());
        for (plane, sums) in (0..).zip(&mut sums) {
            sums.fill(0);
            for words in rows.clone().flat_map(|row| sets.iter().map(move |set| set.row_words(row)))
            {
                for (sum, &word) in sums.iter_mut().zip(&words[span.clone()]) {
                    *sum += ones_in_fields(word, SIDE) >> (plane * SIDE) & low_bits(SIDE, lane);
                }
            }
            for (samples, sum) in row_of_tones.chunks_exact_mut(64 / SIDE as usize).zip(sums.iter())
            {
                for index in 0..64 / lane {
                    let count = (sum >> (index * lane) & u64::MAX >> (64 - lane)) as u32;
                    samples[(index * planes + plane) as usize] =
                        ((count * 255 + (1 << area_bits) - 1) >> area_bits) as u8;
                }
            }
        }
        tones.extend_from_slice(&row_of_tones[left % 64 / SIDE as usize..][..cols]);
    }
    tones
}

/// Replaces each field of so many bits with the number of its ones.
#[inline]
fn ones_in_fields(word: u64, bits: u32) -> u64 {
    (0..bits.ilog2()).map(|level| 1 << level).fold(word, |word, half| {
        let mask = low_bits(half, 2 * half);
        (word & mask) + (word >> half & mask)
    })
}

/// A mask of the lowest bits of every field.
#[inline]
const fn low_bits(count: u32, field: u32) -> u64 {
    u64::MAX / (u64::MAX >> (64 - field)) * (u64::MAX >> (64 - count))
}

#[cfg(test)]
mod tests {
    use mazewright_core::random::Random;
    use mazewright_core::{Cell, Grid};

    use super::*;

    #[test]
    fn a_share_is_that_of_the_cells_counted_one_by_one() {
        let mut random = Random::new(1);
        for (stride, set_count) in (0..7).flat_map(|bits| [(1 << bits, 1), (1 << bits, 2)]) {
            let mut sets = vec![CellSet::new(150, 203); set_count];
            for cell in Grid::new(150, 203).unwrap().cells() {
                for set in &mut sets {
                    set.set(cell, cell.col > 120 || random.chance(0.4));
                }
            }
            let (rows, cols) = (150_u32.div_ceil(stride) - 1, 203_u32.div_ceil(stride) - 1);
            let window = Window { top: stride, left: stride, rows, cols, stride };
            let share = |Cell { row, col }| {
                let square = Window { top: row, left: col, rows: stride, cols: stride, stride: 1 };
                let count = |set: &CellSet| square.cells().filter(|&it| set.contains(it)).count();
                let members: usize = sets.iter().map(count).sum();
                (255 * members).div_ceil(set_count * square.sample_count()) as u8
            };
            let expected: Vec<_> = window.cells().map(share).collect();
            assert_eq!(shares(window, &sets.iter().collect::<Vec<_>>()), expected, "{stride}");
        }
    }
}
