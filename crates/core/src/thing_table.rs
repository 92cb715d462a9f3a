//! The steps of a grid with things or fences, laid out for a fast search.
//!
//! Each cell has one word of flags: the walls around it, its fences, and whether landing on it is
//! special. Most steps then take one `and`. Those onto ice, portals and gates go to the rules.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::effort::Meter;
use crate::graph::Graph;
use crate::rules::{Position, Rules};
use crate::{Cell, GridPuzzle, Motion, Move, Side};

/// Bits 0 to 8 are the walls of the 3 x 3 block around a cell, and the next four its fences.
const FIRST_FENCE: u16 = 1 << 9;
const SPECIAL: u16 = 1 << 13;
/// The cell's thing changes the steps that leave it.
const STEERS: u16 = 1 << 14;

/// A step from some facing.
#[derive(Clone, Copy)]
struct Link {
    offset: Move,
    facing: u32,
    /// The flags of the landing that forbid it.
    barred_by: u16,
}

pub(crate) struct ThingTable<'a> {
    maze: &'a GridPuzzle,
    /// Whether each lock counts as open. A gate that does not stops a slide.
    open: &'a [bool],
    flags: Vec<u16>,
    facing_bits: u32,
    links: Vec<Vec<Link>>,
    /// For each step, the nodes of ice that it has slid onto. A later slide that comes to one would
    /// end where the first did, and following it there could take cubic time.
    slid: Vec<OnceLock<Vec<AtomicU64>>>,
}

impl<'a> ThingTable<'a> {
    /// A table serves one search, from one start.
    pub async fn new(maze: &'a GridPuzzle, open: &'a [bool], meter: &Meter) -> Self {
        let (grid, player) = (&maze.grid, &maze.player);
        let links = player.facings().iter().map(|&facing| {
            player.motions().map(|(_, motion)| Link::new(maze, facing, motion)).collect()
        });
        let mut table = Self {
            maze,
            open,
            facing_bits: player.facings().len().ilog2(),
            links: links.collect(),
            slid: player.motions().map(|_| OnceLock::new()).collect(),
            flags: meter.filled(0, grid.area() as usize).await,
        };
        let of_thing = grid.things.distinct().map(|thing| {
            let steers = player.shifts().any(|offset| thing.departure(offset) != Ok(offset));
            (SPECIAL * u16::from(!thing.is_plain_landing())) | (STEERS * u16::from(steers))
        });
        let of_code: Vec<u16> = std::iter::once(0).chain(of_thing).collect();
        for row in 0..grid.rows() {
            table.mark_row(row, &of_code);
            meter.spend(grid.cols() as usize * (2 << table.facing_bits)).await;
        }
        table
    }

    fn mark_row(&mut self, row: u32, of_code: &[u16]) {
        let (grid, turns) = (&self.maze.grid, self.maze.player.turns());
        let flags = &mut self.flags[(row * grid.cols()) as usize..][..grid.cols() as usize];
        for (flag, &code) in flags.iter_mut().zip(grid.things.codes(row)) {
            *flag = of_code[code as usize];
        }
        // Sets `bit` on the cells whose neighbour at `offset` is in the set.
        let mut mark = |set: &crate::CellSet, offset: Move, bit: u16| {
            let Some(row) = row.checked_add_signed(offset.rows).filter(|&row| row < grid.rows())
            else {
                return;
            };
            for (index, &word) in set.row_words(row).iter().enumerate() {
                let mut word = word;
                while word != 0 {
                    let col = (64 * index + word.trailing_zeros() as usize)
                        .wrapping_add_signed(-offset.cols as isize);
                    if let Some(flag) = flags.get_mut(col) {
                        *flag |= bit;
                    }
                    word &= word - 1;
                }
            }
        };
        let here = Move::new(0, 0);
        for offset in Move::KING.into_iter().filter(|_| turns).chain([here]) {
            mark(grid.walls(), offset, offset.block_bit());
        }
        if let Some([right, below]) = grid.fences() {
            mark(right, here, fence_bit(Side::Right));
            mark(right, Side::Left.step(), fence_bit(Side::Left));
            mark(below, here, fence_bit(Side::Down));
            mark(below, Side::Up.step(), fence_bit(Side::Up));
        }
    }

    #[cold]
    fn special_landing(&self, from: u32, step: usize) -> Option<u32> {
        let Motion::Shift(offset) = self.maze.player.motion(crate::rules::Step(step)) else {
            return None;
        };
        let from = self.maze.position_of(from);
        // A slide that begins off the ice is the only one to enter its run from there.
        let began_on_ice = self.maze.grid.is_ice(from.cell());
        let is_new = |ice: Position| {
            let words = self.maze.position_count().div_ceil(64);
            let slid =
                self.slid[step].get_or_init(|| (0..words).map(|_| AtomicU64::new(0)).collect());
            let (word, bit) =
                (&slid[self.maze.node_of(ice) as usize / 64], 1 << (self.maze.node_of(ice) % 64));
            let before = word.load(Relaxed);
            word.store(before | bit, Relaxed);
            before & bit == 0
        };
        let landing = self.maze.shift(from, offset, |ice| !began_on_ice || is_new(ice)).ok()??;
        let is_open = landing.lock.is_none_or(|lock| self.open[lock.0]);
        Some(self.maze.node_of(if is_open { landing.to } else { landing.if_shut? }))
    }
}

fn fence_bit(side: Side) -> u16 {
    FIRST_FENCE << side as u16
}

impl Link {
    fn new(maze: &GridPuzzle, facing: Side, motion: Motion) -> Self {
        let (offset, facing, needs) = maze.player.footprint(facing, motion);
        let fence = Side::of_step(offset).map_or(0, |side| fence_bit(side.turned(2)));
        Self { offset, facing: facing as u32, barred_by: needs | fence }
    }
}

impl Graph for ThingTable<'_> {
    #[inline]
    fn visit(&self, node: u32, mut found: impl FnMut(u32)) {
        let (grid, index) = (&self.maze.grid, node >> self.facing_bits);
        let (rows, cols) = (grid.rows(), grid.cols());
        let cell = Cell::new(index / cols, index % cols);
        let steering =
            if self.flags[index as usize] & STEERS == 0 { None } else { grid.thing(cell) };
        let links = &self.links[(node - (index << self.facing_bits)) as usize];
        for (step, &Link { mut offset, facing, mut barred_by }) in links.iter().enumerate() {
            let is_turn = offset == Move::new(0, 0);
            if let Some(thing) = steering.filter(|_| !is_turn) {
                let Ok(steered) = thing.departure(offset) else { continue };
                if steered != offset {
                    (offset, barred_by) = (steered, barred_by % FIRST_FENCE);
                }
            }
            let (row, col) = (
                cell.row.wrapping_add_signed(offset.rows),
                cell.col.wrapping_add_signed(offset.cols),
            );
            if row >= rows || col >= cols {
                continue;
            }
            let landing = row * cols + col;
            let flags = self.flags[landing as usize];
            if flags & barred_by != 0 {
                continue;
            }
            if flags & SPECIAL == 0 || is_turn {
                found(landing << self.facing_bits | facing);
            } else if let Some(to) = self.special_landing(node, step) {
                found(to);
            }
        }
    }

    fn visit_cost(&self) -> usize {
        6 + 3 * self.links[0].len()
    }
}
