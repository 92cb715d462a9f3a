//! Finds the positions of one block that are a step from any reached position, 128 at a time.

use wide::u64x2;

use super::field::Field;
use super::layout::{BAND_ROWS, BLOCK_COLS, Layout};
use super::plan::Plan;
use crate::Move;

const BLOCK_BYTES: usize = BLOCK_COLS as usize;

/// The block at any byte of a mask; empty beyond the mask's ends.
#[inline]
pub fn load(mask: &[u8], at: usize) -> u64x2 {
    if mask.len() >= BLOCK_BYTES && at <= mask.len() - BLOCK_BYTES {
        bytemuck::pod_read_unaligned(&mask[at..at + BLOCK_BYTES])
    } else {
        u64x2::default()
    }
}

/// Moves every cell of a band down by under eight rows. The rows at the top come from `above`.
#[inline]
fn lowered(band: u64x2, above: u64x2, rows: u32) -> u64x2 {
    let own = u64x2::splat(u64::from_ne_bytes([u8::MAX << rows; 8]));
    (band << rows) & own | (above >> (BAND_ROWS - rows)) & !own
}

/// Where a step comes from, in whole bands and columns.
#[derive(Debug)]
struct Source {
    /// From the block's first byte, wrapping.
    bytes: usize,
    /// From the block's first column, wrapping, to the last column that is read.
    cols: u32,
}

#[derive(Debug, Default)]
pub struct Pull {
    /// The steps, by the rows that they go down beyond whole bands. Steps that shift alike are
    /// merged first and shifted once.
    groups: Vec<(u32, Vec<Source>)>,
    pub walks: bool,
}

impl Pull {
    pub fn new(layout: &Layout, plan: &Plan) -> Self {
        let source = |step: &Move| Source {
            bytes: (-(step.rows.div_euclid(BAND_ROWS as i32) * layout.stride as i32) - step.cols)
                as usize,
            cols: (BLOCK_COLS - 1).wrapping_sub(step.cols as u32),
        };
        let group = |rows| {
            let alike = plan.steps.iter().filter(|step| step.rows as u32 % BAND_ROWS == rows);
            Some((rows, alike.map(source).collect::<Vec<_>>())).filter(|group| !group.1.is_empty())
        };
        Self {
            groups: (0..BAND_ROWS).filter_map(group).collect(),
            walks: plan.steps.len() == 4 && Move::WALK.iter().all(|step| plan.steps.contains(step)),
        }
    }

    /// The landings of all steps in the block at a byte of `reached`.
    #[inline]
    pub fn steps<const MAY_WRAP: bool>(&self, layout: &Layout, reached: &[u8], at: usize) -> u64x2 {
        let col = if MAY_WRAP { layout.cell(at as u32 * 8).col } else { 0 };
        let mut landings = u64x2::default();
        for (rows, sources) in &self.groups {
            let (mut band, mut above) = Default::default();
            for source in sources {
                if !MAY_WRAP || col.wrapping_add(source.cols) < layout.cols + BLOCK_COLS - 1 {
                    let from = at.wrapping_add(source.bytes);
                    band |= load(reached, from);
                    above |= load(reached, from.wrapping_sub(layout.stride as usize));
                }
            }
            landings |= lowered(band, above, *rows);
        }
        landings
    }
}

/// [`Pull::steps`] for the commonest steps, [`Move::WALK`], with its loops written out.
#[inline]
pub fn walk(layout: &Layout, reached: &[u8], at: usize) -> u64x2 {
    let stride = layout.stride as usize;
    let here = load(reached, at);
    let down = lowered(here, load(reached, at.wrapping_sub(stride)), 1);
    let up = lowered(load(reached, at + stride), here, BAND_ROWS - 1);
    load(reached, at - 1) | load(reached, at + 1) | up | down
}

/// The landings of both turns in the block at a byte of the first plane, for one facing.
#[inline]
pub fn turns(field: &Field, at: usize, facing: usize) -> u64x2 {
    let plane = |facing: usize| facing * (field.layout.plane as usize / 8) + at;
    let gate = |facing: usize| load(&field.masks, plane(4 + facing));
    let (before, after) = ((facing + 3) % 4, (facing + 1) % 4);
    load(&field.reached, plane(before)) & gate(before)
        | load(&field.reached, plane(after)) & gate(facing)
}
