//! Compiles things and fences into masks: where each of the plan's steps may come to rest.
//!
//! The masks cover a step that lands where it aims, and one that slides a single cell further on
//! ice. Any other step is called *odd*, and is worked out by the rules. A position is odd if one of
//! its steps is.

use super::layout::{BAND_ROWS, BLOCK, BLOCK_BYTES, Layout};
use super::masks;
use super::plan::Plan;
use super::position_set::PositionSet;
use crate::{Grid, Move, Side, Thing};

/// The effects that a thing can have on a step, as indexes. This first one is ice, which carries
/// the player on.
const SLIDES: usize = 0;
/// Landing here may put the player elsewhere or be refused, as at a portal or a gate.
const DIVERTS: usize = 1;
/// A step from here is changed in a way that the masks cannot describe, as by a number.
const STEERS: usize = 2;
/// This and the next three, one for each [`Side`]: the step to that side is forbidden.
const BARS: usize = 3;
const EFFECTS: usize = 7;

#[derive(Debug, Default)]
pub struct Entries {
    /// Block after block, with a mask for each of the plan's steps.
    masks: Vec<[u8; BLOCK_BYTES]>,
    steps: usize,
    pub odd: PositionSet,
    /// For each move, the positions from which it is odd because of what it lands on.
    odd_moves: Vec<PositionSet>,
    /// The positions where a player who lands there stays.
    pub resting: PositionSet,
    /// Those of ice, portals and gates.
    pub passing: PositionSet,
}

impl Entries {
    #[inline]
    pub fn of_block(&self, block: usize) -> &[[u8; BLOCK_BYTES]] {
        &self.masks[block * self.steps..][..self.steps]
    }

    /// Whether the rules must work out this move from this position. If the masks were left out to
    /// save memory, they must work out every move.
    #[inline]
    pub fn is_odd(&self, nth_move: usize, from: u32) -> bool {
        self.odd_moves.get(nth_move).is_none_or(|odd| odd.contains(from))
    }

    #[inline]
    pub fn lets_in(&self, step: usize, index: u32) -> bool {
        let mask = self.masks.get((index / BLOCK) as usize * self.steps + step);
        mask.is_some_and(|mask| mask[(index % BLOCK / 8) as usize] >> (index % 8) & 1 == 1)
    }
}

/// Makes the [`Entries`] a part at a time: first the effects of each band, then each move's masks.
#[derive(Debug)]
pub struct Compiler {
    layout: Layout,
    /// For each code of a thing, a byte for each effect, which is 1 if the thing has it.
    of_code: Vec<u64>,
    effects: [PositionSet; EFFECTS],
    /// The positions with no fence on their right, and those with none below.
    unfenced: [PositionSet; 2],
    entries: Entries,
    parts_done: u32,
}

impl Compiler {
    pub fn new(grid: &Grid, layout: Layout, plan: &Plan) -> Self {
        let of_things = grid.things.distinct().map(|thing| effects_of(thing, &plan.moves));
        let steps = plan.steps.len();
        let masks = vec![[0; BLOCK_BYTES]; layout.positions / BLOCK as usize * steps];
        Self {
            layout,
            of_code: std::iter::once(0).chain(of_things).collect(),
            effects: std::array::from_fn(|_| PositionSet::empty(&layout)),
            unfenced: Default::default(),
            entries: Entries { masks, steps, ..Entries::default() },
            parts_done: 0,
        }
    }

    /// Does one part and returns roughly the nanoseconds that it took, or `None` after the last.
    pub fn advance(&mut self, grid: &Grid, plan: &Plan, open: &PositionSet) -> Option<usize> {
        let part = self.parts_done;
        self.parts_done += 1;
        let Some(index) = part.checked_sub(self.layout.bands()) else {
            self.read_band(grid, part);
            return Some(2 * (BAND_ROWS * self.layout.cols) as usize);
        };
        let first = index as usize * plan.landings;
        self.compile_move(*plan.steps.get(first)?, first..first + plan.landings, open);
        Some(self.layout.positions / 8)
    }

    pub fn finish(self, open: &PositionSet) -> Entries {
        let odd = match &self.entries.odd_moves[..] {
            [] => open.clone(),
            all => all.iter().fold(self.effects[STEERS].clone(), PositionSet::or),
        };
        let passing = self.effects[SLIDES].clone().or(&self.effects[DIVERTS]);
        Entries { odd, resting: open.clone().without(&passing), passing, ..self.entries }
    }

    fn read_band(&mut self, grid: &Grid, band: u32) {
        let layout = self.layout;
        for (unfenced, fences) in self.unfenced.iter_mut().zip(grid.fences().into_iter().flatten())
        {
            masks::extend(&mut unfenced.0, &layout, band, fences, &[Vec::new()]);
        }
        // A column of the band, with a byte for each effect and in that a bit for each row.
        let mut columns = Vec::new();
        for row in 0..BAND_ROWS {
            let codes = grid.things.codes(band * BAND_ROWS + row);
            columns.resize(columns.len().max(codes.len()), 0);
            for (column, &code) in columns.iter_mut().zip(codes) {
                *column |= self.of_code[code as usize] << row;
            }
        }
        let any = columns.iter().fold(0, |any, column| any | column).to_le_bytes();
        for (effect, set) in self.effects.iter_mut().enumerate().filter(|it| any[it.0] != 0) {
            let band = &mut set.0[layout.first_byte(band)..];
            let bytes = columns.iter().map(|column: &u64| (column >> (8 * effect)) as u8);
            if layout.has_turns() {
                band.as_chunks_mut().0.iter_mut().zip(bytes).for_each(|(to, it)| *to = [it; 4]);
            } else {
                band.iter_mut().zip(bytes).for_each(|(to, byte)| *to = byte);
            }
        }
    }

    /// `steps` are the plan's steps for this move: itself, and its slides.
    fn compile_move(&mut self, by: Move, steps: std::ops::Range<usize>, open: &PositionSet) {
        let (layout, effects) = (&self.layout, &self.effects);
        let before = |set: &PositionSet| set.moved(layout, by.reversed());
        let mut can_hop = before(open).and(open);
        let mut barred = &effects[STEERS];
        if let Some(side) = Side::of_step(by) {
            let unfenced = &self.unfenced[usize::from(by.rows != 0)];
            can_hop = match side {
                _ if unfenced.0.is_empty() => can_hop,
                Side::Right | Side::Down => can_hop.and(unfenced),
                Side::Left | Side::Up => can_hop.and(&before(unfenced)),
            };
            barred = &effects[BARS + side as usize];
        }
        let slides = can_hop.clone().and(&effects[SLIDES]);
        let leaves = can_hop.without(&effects[STEERS]).without(barred);
        let goes_on = slides.clone().or(&effects[DIVERTS]);
        // `moving` are the positions of players who have not come to rest yet. `beyond` are the
        // landings from which a player would go on further than the masks made so far can follow.
        let (mut moving, mut beyond) = (leaves.clone(), goes_on.clone());
        for step in steps.clone() {
            let landed = moving.moved(layout, by);
            let rests = landed.clone().without(&goes_on);
            let masks = self.entries.masks[step..].iter_mut().step_by(self.entries.steps);
            masks.zip(rests.0.as_chunks().0).for_each(|(mask, rests)| *mask = *rests);
            moving = landed;
            if step + 1 < steps.end {
                moving = moving.and(&slides);
                beyond = before(&beyond).and(&slides).or(&effects[DIVERTS]);
            }
        }
        self.entries.odd_moves.push(before(&beyond).and(&leaves));
    }
}

fn effects_of(thing: &Thing, moves: &[Move]) -> u64 {
    let landing = match thing {
        Thing::Ice => Some(SLIDES),
        _ => (!thing.is_plain_landing()).then_some(DIVERTS),
    };
    let leaving = moves.iter().filter_map(|&by| match (thing.departure(by), Side::of_step(by)) {
        (Ok(same), _) if same == by => None,
        (Err(_), Some(side)) => Some(BARS + side as usize),
        _ => Some(STEERS),
    });
    leaving.chain(landing).fold(0, |all, effect| all | 1 << (8 * effect))
}
