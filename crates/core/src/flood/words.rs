//! Compiles a grid with things into a word for each position, and the player's steps into hops.

use crate::effort::Meter;
use crate::rules::{Rules, Step};
use crate::{GridPuzzle, Motion, Move, Player, Side, Thing};

/// The low bits of a word hold the distance, or one of these two.
pub const DISTANCE: u32 = (1 << 26) - 1;
pub const UNSEEN: u32 = DISTANCE;
pub const BLOCKED: u32 = DISTANCE - 1;
/// Four bits bar steps: a jumper's to each side, or a sliding player's two turns.
const FIRST_BAR: u32 = 1 << 26;
/// A player that lands here may not come to rest here.
pub const SPECIAL: u32 = 1 << 30;
/// A step from here may leave the grid, or be changed by the thing here.
pub const STEERS: u32 = 1 << 31;

/// A step from any position, where nothing steers it.
pub struct Hop {
    pub step: Step,
    pub motion: Motion,
    /// The bit that bars it, in the word that it leaves.
    pub barred: u32,
    /// [`SPECIAL`] unless it is a turn, which lands on nothing.
    pub special: u32,
    /// What it adds to a node, and the bits of the node that stay.
    added: u32,
    kept: u32,
}

impl Hop {
    #[inline]
    pub fn from(&self, node: u32) -> u32 {
        node & self.kept | node.wrapping_add(self.added) & !self.kept
    }
}

pub fn hops(maze: &GridPuzzle) -> Vec<Hop> {
    let hop = |(step, motion)| {
        let barred = bar_of(&maze.player, motion);
        match motion {
            Motion::Shift(Move { rows, cols }) => {
                let cells = (rows as u32).wrapping_mul(maze.grid.cols()).wrapping_add(cols as u32);
                let added = cells.wrapping_mul(maze.facing_count());
                Hop { step, motion, barred, special: SPECIAL, added, kept: 0 }
            }
            Motion::Turn(quarters) => {
                Hop { step, motion, barred, special: 0, added: quarters as u32, kept: !3 }
            }
        }
    };
    maze.player.motions().map(hop).collect()
}

/// 0 if no bit stands for the motion.
fn bar_of(player: &Player, motion: Motion) -> u32 {
    match motion {
        Motion::Turn(quarters) => FIRST_BAR << u32::from(quarters < 0),
        Motion::Shift(_) if player.turns() => 0,
        Motion::Shift(offset) => Side::of_step(offset).map_or(0, |side| FIRST_BAR << side as u32),
    }
}

fn flags_of(thing: &Thing, player: &Player) -> u32 {
    let leaving = player.shifts().map(|offset| {
        match (thing.departure(offset), bar_of(player, Motion::Shift(offset))) {
            (Ok(same), _) if same == offset => 0,
            (Err(_), bar @ 1..) => bar,
            _ => STEERS,
        }
    });
    leaving.fold(SPECIAL * u32::from(!thing.is_plain_landing()), |all, flags| all | flags)
}

/// Every position's flags, and whether the player fits there.
pub async fn blank_words(maze: &GridPuzzle, meter: &Meter) -> Vec<u32> {
    let (grid, player) = (&maze.grid, &maze.player);
    let flags = grid.things.distinct().map(|thing| flags_of(thing, player));
    let of_code: Vec<u32> = std::iter::once(0).chain(flags).collect();
    let longest = |part: fn(Move) -> i32| {
        player.shifts().map(|offset| part(offset).unsigned_abs()).max().unwrap_or(0)
    };
    let (cols, facings) = (grid.cols() as usize, player.facings());
    let (far_rows, far_cols) = (longest(|it| it.rows), cols.min(longest(|it| it.cols) as usize));
    let mut words = vec![0; maze.position_count()];
    let (mut cells, mut turned) = (vec![0; cols], vec![0; cols]);
    for (row, words) in (0..).zip(words.chunks_exact_mut(cols * facings.len())) {
        cells.fill(UNSEEN | STEERS);
        if row >= far_rows && grid.rows() - row > far_rows && 2 * far_cols < cols {
            cells[far_cols..cols - far_cols].fill(UNSEEN);
        }
        for (word, &code) in cells.iter_mut().zip(grid.things.codes(row)) {
            *word |= of_code[code as usize];
        }
        for (set, side) in grid.fences().into_iter().flatten().zip([Side::Right, Side::Down]) {
            let [on, back] = [side, side.turned(2)].map(Side::step);
            mark(&mut cells, set, row, Move::new(0, 0), bar_of(player, Motion::Shift(on)));
            mark(&mut cells, set, row, back, bar_of(player, Motion::Shift(back)));
        }
        for (index, &facing) in facings.iter().enumerate() {
            turned.fill(0);
            for offset in player.obstacle_sides(facing).map(Side::step).chain([Move::new(0, 0)]) {
                mark(&mut turned, grid.walls(), row, offset, UNSEEN ^ BLOCKED);
            }
            for quarters in [1, -1] {
                for corner in player.swept_corners(facing, quarters) {
                    let bar = bar_of(player, Motion::Turn(quarters));
                    mark(&mut turned, grid.walls(), row, corner, bar);
                }
            }
            let both = cells.iter().zip(&turned).map(|(cell, turned)| cell ^ turned);
            if facings.len() == 1 {
                words.iter_mut().zip(both).for_each(|(word, flags)| *word = flags);
            } else {
                words.chunks_exact_mut(4).zip(both).for_each(|(all, flags)| all[index] = flags);
            }
        }
        meter.spend(3 * words.len()).await;
    }
    words
}

pub async fn ice_nodes(maze: &GridPuzzle, meter: &Meter) -> Vec<bool> {
    let (grid, facings) = (&maze.grid, maze.player.facings().len());
    let Some(index) = grid.things.distinct().position(|thing| *thing == Thing::Ice) else {
        return Vec::new();
    };
    let mut ice = vec![false; maze.position_count()];
    for (row, nodes) in (0..).zip(ice.chunks_exact_mut(grid.cols() as usize * facings)) {
        let (codes, shift) = (grid.things.codes(row), facings.ilog2());
        for (node, is_ice) in nodes.iter_mut().enumerate().take(codes.len() * facings) {
            *is_ice = codes[node >> shift] as usize == index + 1;
        }
        meter.spend(nodes.len()).await;
    }
    ice
}

/// Sets `bits` in the words of a row whose neighbour at `offset`, one cell away at most, is in the set.
fn mark(words: &mut [u32], set: &crate::CellSet, row: u32, offset: Move, bits: u32) {
    let Some(row) = row.checked_add_signed(offset.rows).filter(|&row| row < set.rows()) else {
        return;
    };
    let source = set.row_words(row);
    let word = |index: usize| source.get(index).copied().unwrap_or(0);
    for (index, chunk) in words.chunks_mut(64).enumerate() {
        let members = match offset.cols {
            0 => word(index),
            1 => word(index) >> 1 | word(index + 1) << 63,
            _ => word(index) << 1 | word(index.wrapping_sub(1)) >> 63,
        };
        for (half, members) in chunk.chunks_mut(32).zip([members as u32, (members >> 32) as u32]) {
            for (word, bit) in half.iter_mut().zip(BITS) {
                *word |= if members & bit == 0 { 0 } else { bits };
            }
        }
    }
}

/// A table of them lets the compiler do several words at once.
const BITS: [u32; 32] = {
    let (mut bits, mut index) = ([0; 32], 0);
    while index < 32 {
        bits[index] = 1 << index;
        index += 1;
    }
    bits
};
