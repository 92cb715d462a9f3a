//! Putting things and fences on a [`Grid`], and reading them.

use super::cell_set::CellSet;
use super::cells::Grid;
use super::things::Things;
use crate::{Cell, Lock, Side, Thing};

/// An open cell holds at most one thing. Putting one down removes the wall or the thing that was
/// there, and cells outside the grid are ignored.
impl Grid {
    /// An object, which is picked up by coming to rest on it.
    pub fn put_object(&mut self, cell: Cell, name: impl Into<String>) {
        self.set_thing(cell, Some(&Thing::Object(name.into())));
    }

    /// A gate, which can be landed on only as its lock allows.
    pub fn put_gate(&mut self, cell: Cell, lock: Lock) {
        self.set_thing(cell, Some(&Thing::Gate(lock)));
    }

    /// An arrow, which is left only by moves that go some way towards that side.
    pub fn put_arrow(&mut self, cell: Cell, side: Side) {
        self.set_thing(cell, Some(&Thing::Arrow(side)));
    }

    /// A number from 1 on, which makes moves from here that many times as long. Jump mazes only.
    pub fn put_number(&mut self, cell: Cell, times: u32) {
        self.set_thing(cell, Some(&Thing::Number(times)));
    }

    /// Ice, on which a move repeats until it ends on another kind of cell or can go no further.
    pub fn put_ice(&mut self, cell: Cell) {
        self.set_thing(cell, Some(&Thing::Ice));
    }

    /// Two portals. Landing on one puts the player on the other. They must be two cells.
    pub fn put_portals(&mut self, first: Cell, second: Cell) {
        self.set_thing(first, Some(&Thing::Portal(second.site())));
    }

    /// Removes the cell's thing, and with a portal its twin.
    pub fn remove_thing(&mut self, cell: Cell) {
        if let Some(twin) = self.portal_at(cell) {
            self.things.set(twin, None, self.cols());
        }
        self.things.set(cell, None, self.cols());
    }

    /// The name of the cell's object, if it holds one.
    pub fn object_at(&self, cell: Cell) -> Option<&str> {
        if let Thing::Object(name) = self.thing(cell)? { Some(name) } else { None }
    }

    /// The lock of the cell's gate, if it holds one.
    pub fn gate_at(&self, cell: Cell) -> Option<&Lock> {
        if let Thing::Gate(lock) = self.thing(cell)? { Some(lock) } else { None }
    }

    /// Where the cell's arrow points, if it holds one.
    pub fn arrow_at(&self, cell: Cell) -> Option<Side> {
        if let Thing::Arrow(side) = self.thing(cell)? { Some(*side) } else { None }
    }

    /// The cell's number, if it holds one.
    pub fn number_at(&self, cell: Cell) -> Option<u32> {
        if let Thing::Number(times) = self.thing(cell)? { Some(*times) } else { None }
    }

    /// Whether the cell is ice.
    pub fn is_ice(&self, cell: Cell) -> bool {
        matches!(self.thing(cell), Some(Thing::Ice))
    }

    /// Where the cell's portal leads, if it holds one.
    #[inline]
    pub fn portal_at(&self, cell: Cell) -> Option<Cell> {
        if let Thing::Portal(twin) = self.thing(cell)? { Some(Cell::of_site(*twin)) } else { None }
    }

    /// Builds or removes a thin wall, which stops a single step up, down, left or right across it.
    /// Jump mazes only. One on the grid's outer edge means nothing, and is ignored.
    pub fn set_fence(&mut self, cell: Cell, side: Side, fence: bool) {
        let Some((set, cell)) = self.fence_slot(cell, side) else { return };
        if fence {
            self.set_fenced(true);
        }
        if let Some(fences) = &mut self.fences {
            fences[set].set(cell, fence);
        }
    }

    /// Whether there is a fence on that side of the cell.
    #[inline]
    pub fn has_fence(&self, cell: Cell, side: Side) -> bool {
        self.fences.as_ref().is_some_and(|fences| {
            self.fence_slot(cell, side).is_some_and(|(set, cell)| fences[set].contains(cell))
        })
    }

    /// A fence is stored with the cell to its left, or above it.
    #[inline]
    pub(super) fn fence_slot(&self, cell: Cell, side: Side) -> Option<(usize, Cell)> {
        let beyond = self.offset(cell, side.step()).filter(|_| self.contains(cell))?;
        Some((usize::from(cell.row != beyond.row), cell.min(beyond)))
    }
}

#[doc(hidden)]
impl Grid {
    #[inline]
    pub fn thing(&self, cell: Cell) -> Option<&Thing> {
        self.things.get(cell)
    }

    /// In reading order.
    pub fn things(&self) -> impl Iterator<Item = (Cell, &Thing)> {
        self.things.iter()
    }

    /// In reading order. It does not visit the cells, so a picture can ask for every frame.
    pub fn portal_pairs(&self) -> Vec<(Cell, Cell)> {
        let pair = |thing: &Thing| {
            let &Thing::Portal(first) = thing else { return None };
            let first = Cell::of_site(first);
            Some((first, self.portal_at(first)?)).filter(|(first, second)| first < second)
        };
        let mut pairs: Vec<_> = self.things.distinct().filter_map(pair).collect();
        pairs.sort_unstable();
        pairs
    }

    pub fn thing_count(&self) -> u32 {
        self.things.count()
    }

    /// For each cell of a row, 0 or its thing's place in [`thing_kinds`](Self::thing_kinds),
    /// counted from 1. A row without things may be empty.
    pub fn thing_codes(&self, row: u32) -> &[u32] {
        self.things.codes(row)
    }

    /// Some may no longer be on the grid.
    pub fn thing_kinds(&self) -> impl Iterator<Item = &Thing> {
        self.things.distinct()
    }

    /// Replaces all things, a row at a time. `fill` sets the codes of the cells that hold one of
    /// `kinds`, counted from 1. Walls stay, and portals must be put down afterwards.
    pub fn fill_things(&mut self, kinds: &[Thing], mut fill: impl FnMut(u32, &mut [u32])) {
        self.things = Things::from_codes(kinds, [self.rows(), self.cols()], |row, codes| {
            fill(row, codes);
            for (codes, &walls) in codes.chunks_mut(64).zip(self.walls().row_words(row)) {
                for (bit, code) in codes.iter_mut().enumerate() {
                    *code *= u32::from(walls >> bit & 1 == 0);
                }
            }
        });
    }

    /// A portal brings its twin with it, so that there is never a lone one.
    pub fn set_thing(&mut self, cell: Cell, thing: Option<&Thing>) {
        let twin =
            if let Some(&Thing::Portal(twin)) = thing { Some(Cell::of_site(twin)) } else { None };
        if !self.contains(cell) || twin.is_some_and(|twin| twin == cell || !self.contains(twin)) {
            return;
        }
        self.remove_thing(cell);
        if let Some(twin) = twin {
            self.remove_thing(twin);
            self.set_wall(twin, false);
            self.things.set(twin, Some(&Thing::Portal(cell.site())), self.cols());
        }
        if thing.is_some() {
            self.set_wall(cell, false);
            self.things.set(cell, thing, self.cols());
        }
    }

    /// Whether this is a maze of thin walls, even if it has none yet.
    #[inline]
    pub fn is_fenced(&self) -> bool {
        self.fences.is_some()
    }

    /// Switching it off removes every fence.
    pub fn set_fenced(&mut self, fenced: bool) {
        if fenced != self.is_fenced() {
            let none = || CellSet::new(self.rows(), self.cols());
            self.fences = fenced.then(|| [none(), none()]);
        }
    }

    /// The cells with a fence on their right, and those with one below.
    #[inline]
    pub fn fences(&self) -> Option<&[CellSet; 2]> {
        self.fences.as_ref()
    }

    /// Changes the fences right of a row's cells, or those below them, a word at a time.
    pub fn edit_fence_row(&mut self, below: bool, row: u32, edit: impl FnOnce(&mut [u64])) {
        self.set_fenced(true);
        let last = Cell::new(row, self.cols() - 1);
        let is_on_the_edge = below && row + 1 == self.rows();
        if let Some([right, under]) = self.fences.as_mut().filter(|_| !is_on_the_edge) {
            if below { under } else { &mut *right }.edit_row(row, edit);
            right.set(last, false);
        }
    }

    /// Whether it has only walls: no things, and no fences.
    pub fn is_plain(&self) -> bool {
        self.things.count() == 0 && !self.is_fenced()
    }
}
