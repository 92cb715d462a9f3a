//! The walls of a grid puzzle, laid out so that one `and` tells whether a step is legal.
//!
//! Cells are numbered as *spots* of a grid padded by the longest move, and positions as *nodes*
//! (a spot and a facing). A step is then a [`Link`]: a number to add to the node, and the cells
//! around its landing that must be free of walls. Each spot knows the walls around it as nine bits.

use mazewright_core::rules::{Position, Site};
use mazewright_core::{Barrier, Cell, Move, Side, limits};

use crate::course::{Course, Way};

/// Bits 0 to 8 of a spot are the walls of the 3 x 3 block around it, in reading order.
pub(super) const WALL: u16 = 1 << 4;
pub(super) const OUTSIDE: u16 = 1 << 9;
pub(super) const PINNED: u16 = 1 << 10;

const _: () = assert!(limits::MOVES <= 1 << u8::BITS, "a link holds its step in a byte");

#[derive(Clone, Copy)]
pub struct Link {
    pub delta: i32,
    pub needs: u16,
    /// The index of the player's step.
    pub step: u8,
}

impl Link {
    #[inline]
    pub fn follow(self, node: u32) -> u32 {
        node.wrapping_add_signed(self.delta)
    }
}

pub struct MoveTable {
    pub rows: u32,
    pub cols: u32,
    pub start: u32,
    /// The exit's spot, where `start` is a node.
    pub exit: Option<u32>,
    pub(super) stride: u32,
    pub(super) origin: u32,
    pub(super) facing_bits: u32,
    /// For each facing, the cells that the player needs in order to stand.
    pub(super) stands: [u16; 4],
    pub(super) links: [[Vec<Link>; 4]; 2],
    /// The bits of the 3 x 3 block that any step looks at, each with the offset of its cell.
    pub(super) block: Vec<(u16, i32)>,
    pub(super) spots: Vec<u16>,
}

impl MoveTable {
    /// Takes one of the puzzle's steps out of forward searches, and returns the links to restore.
    pub fn take_out_step(&mut self, step: usize) -> [Vec<Link>; 4] {
        let all = self.links[Way::Forward as usize].clone();
        for links in &mut self.links[Way::Forward as usize] {
            links.retain(|link| usize::from(link.step) != step);
        }
        all
    }

    pub fn restore_steps(&mut self, all: [Vec<Link>; 4]) {
        self.links[Way::Forward as usize] = all;
    }

    pub fn delta(&self, offset: Move) -> i32 {
        offset.rows * self.stride as i32 + offset.cols
    }

    pub fn area(&self) -> usize {
        (self.rows * self.cols) as usize
    }

    pub fn spot_count(&self) -> usize {
        (2 * self.origin + self.rows * self.stride) as usize
    }

    /// Whether the player has no facing, so that nodes are spots.
    pub fn is_upright(&self) -> bool {
        self.facing_bits == 0
    }

    pub fn spot_at(&self, cell: Cell) -> u32 {
        self.origin + cell.row * self.stride + cell.col
    }

    pub fn cell_at(&self, spot: u32) -> Cell {
        Cell::new((spot - self.origin) / self.stride, (spot - self.origin) % self.stride)
    }

    pub fn row(&self, row: u32) -> impl Iterator<Item = (Cell, u32)> + use<> {
        let first = self.spot_at(Cell::new(row, 0));
        (0..self.cols).map(move |col| (Cell::new(row, col), first + col))
    }

    pub fn cell_of(&self, node: u32) -> Cell {
        self.cell_at(self.spot_of(node))
    }

    /// The walls on these spots, in reading order.
    pub fn barriers_at(&self, spots: &[u32]) -> Vec<Barrier> {
        let mut walls: Vec<_> =
            spots.iter().map(|&it| Barrier::Wall(self.cell_at(it).site())).collect();
        walls.sort_unstable();
        walls
    }

    #[inline]
    pub fn spot_of(&self, node: u32) -> u32 {
        node >> self.facing_bits
    }

    #[inline]
    fn facing_of(&self, node: u32) -> usize {
        (node & ((1 << self.facing_bits) - 1) & 3) as usize
    }

    pub fn position_of(&self, node: u32) -> Position {
        Position::new(self.cell_of(node), Side::ALL[self.facing_of(node)])
    }

    #[inline]
    pub fn nodes_in(&self, spot: u32) -> std::ops::Range<u32> {
        spot << self.facing_bits..(spot + 1) << self.facing_bits
    }

    #[inline]
    pub fn is_inside(&self, spot: u32) -> bool {
        self.spots[spot as usize] & OUTSIDE == 0
    }

    #[inline]
    pub fn is_wall(&self, spot: u32) -> bool {
        self.spots[spot as usize] & WALL != 0
    }

    #[inline]
    pub fn is_open(&self, spot: u32) -> bool {
        self.spots[spot as usize] & (WALL | OUTSIDE) == 0
    }

    /// Whether a tool may flip the spot.
    #[inline]
    pub fn is_free(&self, spot: u32) -> bool {
        self.spots[spot as usize] & (PINNED | OUTSIDE) == 0
    }

    #[inline]
    pub fn is_exit(&self, node: u32) -> bool {
        Some(self.spot_of(node)) == self.exit
    }

    #[inline]
    pub fn flip(&mut self, spot: u32) {
        for &(bit, offset) in &self.block {
            self.spots[spot.wrapping_add_signed(-offset) as usize] ^= bit;
        }
    }

    /// Builds or removes a wall, unless the spot is pinned.
    #[inline]
    pub fn set_if_free(&mut self, spot: u32, wall: bool) {
        if self.is_free(spot) && self.is_wall(spot) != wall {
            self.flip(spot);
        }
    }

    /// Every step from a node, legal or not; backwards, every step that leads to it.
    #[inline]
    pub fn links(&self, node: u32, way: Way) -> &[Link] {
        &self.links[way as usize][self.facing_of(node)]
    }

    /// The node from which one of the player's steps leads to this one.
    pub fn before_step(&self, node: u32, step: u8) -> u32 {
        let back = self.links(node, Way::Backward).iter().find(|link| link.step == step);
        back.expect("a step that fits the grid fits it backwards too").follow(node)
    }

    /// The bits that must be clear for the player to stand at the node.
    #[inline]
    pub fn stand(&self, node: u32) -> u16 {
        self.stands[self.facing_of(node)]
    }

    /// The bits of `needs` that stand in the way at this node: walls, or being outside the grid.
    #[inline]
    pub fn unmet(&self, node: u32, needs: u16) -> u16 {
        self.spots[self.spot_of(node) as usize] & needs
    }

    #[inline]
    pub fn fits(&self, node: u32) -> bool {
        self.unmet(node, self.stand(node)) == 0
    }

    /// The spots that `needs` names around a node, some of which may lie outside the grid.
    pub fn needed(&self, node: u32, needs: u16) -> impl Iterator<Item = u32> {
        let spot = self.spot_of(node);
        let named = self.block.iter().filter(move |(bit, _)| needs & bit != 0);
        named.map(move |&(_, offset)| spot.wrapping_add_signed(offset))
    }

    /// What the step between two neighbouring nodes needs around `to`.
    pub fn needs_between(&self, from: u32, to: u32) -> u16 {
        let link = self.links(from, Way::Forward).iter().find(|link| link.follow(from) == to);
        link.map_or(self.stand(to), |link| link.needs)
    }

    /// The spots inside the grid that must be free of walls for a step.
    pub fn spots_used(&self, from: u32, to: u32) -> impl Iterator<Item = u32> {
        let needs = if self.is_upright() { self.stand(to) } else { self.needs_between(from, to) };
        self.needed(to, needs).filter(|&spot| self.is_inside(spot))
    }

    /// The nodes that a wall at `spot` could matter to.
    pub fn nodes_around(&self, spot: u32) -> impl Iterator<Item = u32> {
        let spots = self.block.iter().map(move |&(_, offset)| spot.wrapping_add_signed(offset));
        spots.flat_map(|spot| self.nodes_in(spot))
    }

    /// Those of the nodes around a spot in which the player fits.
    pub fn nodes_near(&self, spot: u32) -> impl Iterator<Item = u32> {
        self.nodes_around(spot).filter(|&node| self.fits(node))
    }
}

impl Course for MoveTable {
    fn node_count(&self) -> usize {
        self.spot_count() << self.facing_bits
    }

    /// A visit costs more with many links, which the processor cannot predict, and in a maze too
    /// large for its cache.
    fn visit_cost(&self) -> usize {
        let links = self.links[0][0].len();
        (6 + 2 * links + 2 * links.saturating_sub(8)) << usize::from(self.node_count() > 1 << 20)
    }

    fn site_of(&self, node: u32) -> Site {
        self.cell_of(node).site()
    }

    #[inline]
    fn neighbours(&self, node: u32, way: Way) -> impl Iterator<Item = u32> {
        self.links(node, way).iter().filter_map(move |link| {
            let to = link.follow(node);
            (self.unmet(to, link.needs) == 0).then_some(to)
        })
    }

    fn ends_like(&self, end: u32) -> impl Iterator<Item = u32> {
        self.nodes_in(self.spot_of(end))
    }

    fn sites_used(&self, from: u32, to: u32, mut used: impl FnMut(Site)) {
        self.spots_used(from, to).for_each(|spot| used(self.cell_at(spot).site()));
    }
}
