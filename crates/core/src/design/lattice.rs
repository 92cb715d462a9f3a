//! The classic maze: chambers in rows and columns, joined by the doors of a random tree.

use std::ops::Range;

use crate::analysis::job::Meter;
use crate::random::Random;
use crate::{Cell, Grid, Move};

/// How wide the chambers and the doors between them are.
#[derive(Clone, Copy)]
pub(super) struct Widths {
    chamber: u32,
    door: u32,
}

impl Widths {
    pub const WALKING: Self = Self { chamber: 1, door: 1 };

    /// Doors as narrow as the obstacles can pass, and chambers in which they can be lined up.
    pub fn for_obstacles(obstacles: u32) -> Self {
        Self { chamber: obstacles.max(2), door: obstacles.min(2) }
    }
}

/// Opens the chambers and doors in a grid of walls. There is a chamber in every corner.
pub(super) async fn carve(grid: &mut Grid, widths: Widths, random: &mut Random, meter: &Meter) {
    let [rows, cols] =
        [grid.rows(), grid.cols()].map(|length| bands(length, widths.chamber, random));
    let mut open = |rows: Range<u32>, cols: Range<u32>| {
        for row in rows {
            cols.clone().for_each(|col| grid.set_wall(Cell::new(row, col), false));
        }
    };
    open(rows[0].clone(), cols[0].clone());
    let mut tree = Tree::new(rows.len() as u32, cols.len() as u32);
    while let Some((from, to)) = tree.grow(random, meter).await {
        open(rows[to.row as usize].clone(), cols[to.col as usize].clone());
        let mut span = |bands: &[Range<u32>], a: u32, b: u32| {
            let (first, second) = (&bands[a.min(b) as usize], &bands[a.max(b) as usize]);
            if a != b {
                return first.end..second.start;
            }
            let door = widths.door.min(first.end - first.start);
            let begin = first.start + random.below(first.end - first.start - door + 1);
            begin..begin + door
        };
        open(span(&rows, from.row, to.row), span(&cols, from.col, to.col));
    }
}

/// Where the chambers lie along one side. What is left over widens some chambers, or for a walker,
/// who would have two ways through a wide one, a wall.
fn bands(length: u32, chamber: u32, random: &mut Random) -> Vec<Range<u32>> {
    let count = (length + 1) / (chamber + 1);
    if count < 2 {
        return std::iter::once(0..length).collect();
    }
    let mut extra = vec![0; count as usize];
    for _ in 0..(length + 1) % (chamber + 1) {
        extra[random.index(count as usize - usize::from(chamber == 1))] += 1;
    }
    let mut begin = 0;
    let band = |extra: u32| {
        let band = begin..begin + chamber + if chamber == 1 { 0 } else { extra };
        begin += chamber + extra + 1;
        band
    };
    extra.into_iter().map(band).collect()
}

/// A random tree that spans a grid from its first cell. It mostly goes on from the newest cell,
/// which makes long passages, and now and then from an older one, which makes real choices.
pub(super) struct Tree {
    /// Its walls are the cells that have been joined.
    joined: Grid,
    tips: Vec<Cell>,
}

impl Tree {
    pub fn new(rows: u32, cols: u32) -> Self {
        let mut joined = Grid::new(rows, cols).expect("a size that has been checked");
        joined.set_wall(Cell::new(0, 0), true);
        Self { joined, tips: vec![Cell::new(0, 0)] }
    }

    /// Joins one more cell, and returns its parent and itself.
    pub async fn grow(&mut self, random: &mut Random, meter: &Meter) -> Option<(Cell, Cell)> {
        loop {
            meter.spend(70).await;
            let last = self.tips.len().checked_sub(1)?;
            if random.chance(0.05) {
                self.tips.swap(random.index(last + 1), last);
            }
            let from = self.tips[last];
            let near = Move::WALK.iter().filter_map(|&step| self.joined.offset(from, step));
            let mut unjoined = near.filter(|&cell| self.joined.is_open(cell));
            if let Some(to) = unjoined.nth(random.index(unjoined.clone().count())) {
                self.joined.set_wall(to, true);
                self.tips.push(to);
                return Some((from, to));
            }
            self.tips.pop();
        }
    }
}
