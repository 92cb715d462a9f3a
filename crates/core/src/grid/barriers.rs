//! A grid puzzle's sites are its cells, and its edges the right and the lower side of each.

use super::cells::Grid;
use super::player::Motion;
use super::puzzle::GridPuzzle;
use crate::barriers::{Barrier, Barriers, Fencing, Met};
use crate::rules::{EdgeId, Position, Site, SiteSet, Step};
use crate::{Cell, Move, Side, Thing};

#[doc(hidden)]
impl Grid {
    /// The edge on one side of a cell; `None` at the rim of the grid.
    #[inline]
    pub fn edge(&self, cell: Cell, side: Side) -> Option<EdgeId> {
        let (is_below, cell) = self.fence_slot(cell, side)?;
        Some(EdgeId((2 * self.index_of(cell) + is_below) as u32))
    }

    /// The fence that parts two of the grid's cells, if they lie side by side and there is one.
    #[inline]
    pub(super) fn fence_between(&self, one: Cell, other: Cell) -> Option<EdgeId> {
        let (fences, rows_apart) = (self.fences()?, one.row.abs_diff(other.row) as usize);
        let first = Cell::new(one.row.min(other.row), one.col.min(other.col));
        let is_beside = rows_apart + one.col.abs_diff(other.col) as usize == 1;
        (is_beside && fences[rows_apart].contains(first))
            .then(|| EdgeId((2 * self.index_of(first) + rows_apart) as u32))
    }

    /// The walls and fences that only one of two grids has. `None` unless they are of one size, and
    /// either both are fenced or neither.
    pub fn flips_to<'a>(&'a self, other: &'a Self) -> Option<impl Iterator<Item = Barrier> + 'a> {
        let frame = |it: &Self| (it.rows(), it.cols(), it.is_fenced());
        let sets = self.fences.iter().flatten().zip(other.fences.iter().flatten());
        let fences = sets.zip([Side::Right, Side::Down]).flat_map(move |((ours, theirs), side)| {
            ours.differences(theirs).filter_map(move |cell| self.edge(cell, side))
        });
        let walls = self.walls().differences(other.walls()).map(|cell| Barrier::Wall(cell.site()));
        (frame(self) == frame(other)).then(|| walls.chain(fences.map(Barrier::Fence)))
    }

    /// The cell that has this edge on its `Right`, or `Down` from it.
    #[inline]
    pub fn edge_place(&self, EdgeId(edge): EdgeId) -> (Cell, Side) {
        (self.cell_at(edge as usize / 2), [Side::Right, Side::Down][edge as usize % 2])
    }
}

impl GridPuzzle {
    fn walls_around(
        &self,
        centre: Cell,
        offsets: impl Iterator<Item = Move>,
        found: &mut dyn FnMut(Barrier),
    ) {
        let cells = offsets.filter_map(|offset| self.grid.offset(centre, offset));
        cells.for_each(|cell| found(Barrier::Wall(cell.site())));
    }
}

impl Barriers for GridPuzzle {
    fn edge_count(&self) -> usize {
        2 * self.grid.area() as usize
    }

    fn sites_beside(&self, edge: EdgeId) -> Option<[Site; 2]> {
        let (cell, side) = self.grid.edge_place(edge);
        Some([cell.site(), self.grid.offset(cell, side.step())?.site()])
    }

    fn side_count(&self, _: Site) -> usize {
        Side::ALL.len()
    }

    fn across(&self, from: Site, side: usize) -> Option<(EdgeId, Site)> {
        let (cell, side) = (Cell::of_site(from), Side::ALL[side]);
        Some((self.grid.edge(cell, side)?, self.grid.offset(cell, side.step())?.site()))
    }

    fn name_of_edge(&self, edge: EdgeId) -> String {
        let (cell, side) = self.grid.edge_place(edge);
        format!("{} {cell}", if side == Side::Down { "below" } else { "right of" })
    }

    /// Nothing but walls lies between the cell and the rim, in some direction.
    fn is_on_outline(&self, site: Site) -> bool {
        Move::WALK.into_iter().any(|step| {
            let next = |&cell: &Cell| self.grid.offset(cell, step);
            std::iter::successors(next(&Cell::of_site(site)), next).all(|it| self.grid.is_wall(it))
        })
    }

    fn has_site(&self, site: Site) -> bool {
        site <= Cell::new(self.grid.rows(), 0).site() && self.grid.contains(Cell::of_site(site))
    }

    fn open_sites(&self) -> SiteSet {
        let mut open = SiteSet::with_capacity(Cell::new(self.grid.rows(), 0).site());
        for first in (0..self.grid.rows()).map(|row| Cell::new(row, 0).site()) {
            open.insert_range(first..first + self.grid.cols() as usize);
        }
        self.grid.walls().iter().for_each(|wall| open.remove(wall.site()));
        open
    }

    fn is_fenced(&self) -> bool {
        self.grid.is_fenced()
    }

    fn fencing(&self) -> Fencing {
        let is_single = |offset| Side::of_step(offset).is_some();
        if !self.grid.is_fenced() || !self.player.shifts().any(is_single) {
            Fencing::NoSteps
        } else if self.takes_single_steps() {
            Fencing::EveryStep
        } else {
            Fencing::SomeSteps
        }
    }

    fn takes_single_steps(&self) -> bool {
        self.player.shifts().all(|offset| Side::of_step(offset).is_some())
    }

    fn is_two_way(&self) -> bool {
        self.player.is_two_way()
    }

    fn has_room_for(&self, barrier: Barrier) -> bool {
        match barrier {
            Barrier::Wall(site) => site != self.start.site() || self.player.turns(),
            Barrier::Fence(edge) => {
                let is_open = |site| self.grid.is_open(Cell::of_site(site));
                self.grid.is_fenced()
                    && self.sites_beside(edge).is_some_and(|it| it.map(is_open) == [true; 2])
            }
        }
    }

    fn stands(&self, barrier: Barrier) -> bool {
        match barrier {
            Barrier::Wall(site) => self.grid.is_wall(Cell::of_site(site)),
            Barrier::Fence(edge) => {
                let (cell, side) = self.grid.edge_place(edge);
                self.grid.has_fence(cell, side)
            }
        }
    }

    fn set_barrier(&mut self, barrier: Barrier, stands: bool) {
        match barrier {
            Barrier::Wall(site) => self.grid.set_wall(Cell::of_site(site), stands),
            Barrier::Fence(edge) => {
                let (cell, side) = self.grid.edge_place(edge);
                self.grid.set_fence(cell, side, stands);
            }
        }
    }

    fn thing(&self, site: Site) -> Option<&Thing> {
        self.grid.thing(Cell::of_site(site))
    }

    fn things(&self) -> Box<dyn Iterator<Item = (Site, &Thing)> + '_> {
        Box::new(self.grid.things().map(|(cell, thing)| (cell.site(), thing)))
    }

    fn set_thing(&mut self, site: Site, thing: Option<&Thing>) {
        self.grid.set_thing(Cell::of_site(site), thing);
    }

    fn is_pinned(&self, site: Site) -> bool {
        self.grid.is_locked(Cell::of_site(site))
    }

    fn pins(&self) -> Box<dyn Iterator<Item = Site> + '_> {
        Box::new(self.grid.pinned().iter().map(Cell::site))
    }

    fn set_pinned(&mut self, site: Site, pinned: bool) {
        self.grid.set_locked(Cell::of_site(site), pinned);
    }

    fn set_start(&mut self, site: Site) {
        self.start = Cell::of_site(site);
    }

    fn set_exit(&mut self, exit: Option<Site>) {
        self.exit = exit.map(Cell::of_site);
    }

    fn unbarred(&self, from: Position, step: Step, go_on: &mut dyn FnMut(Met) -> bool) {
        let offset = match self.player.motion(step) {
            Motion::Shift(offset) => self.departure(from, offset),
            Motion::Turn(quarters) => {
                let corners = self.player.swept_corners(from.facing(), quarters);
                self.walls_around(from.cell(), corners, &mut |it| _ = go_on(Met::Barrier(it)));
                let to = Position::new(from.cell(), from.facing().turned(quarters));
                self.footing(to, &mut |it| _ = go_on(Met::Barrier(it)));
                go_on(Met::Landing(to));
                return;
            }
        };
        let Ok(offset) = offset else { return };
        let side = Side::of_step(offset).filter(|_| self.grid.is_fenced());
        let mut at = from.cell();
        while let Some(next) = self.grid.offset(at, offset) {
            if let Some(edge) = side.and_then(|side| self.grid.edge(at, side)) {
                go_on(Met::Barrier(Barrier::Fence(edge)));
            }
            let mut to = from;
            for cell in std::iter::once(next).chain(self.grid.portal_at(next)) {
                to = Position::new(cell, from.facing());
                self.footing(to, &mut |it| _ = go_on(Met::Barrier(it)));
            }
            if !go_on(Met::Landing(to)) || !self.grid.is_ice(next) {
                return;
            }
            at = next;
        }
    }

    fn landed_on(&self, from: Position, step: Step, rest: Position) -> Vec<Site> {
        self.cells_landed_on(from, step, rest).into_iter().map(Cell::site).collect()
    }

    fn footing(&self, position: Position, found: &mut dyn FnMut(Barrier)) {
        found(Barrier::Wall(position.site()));
        let sides = self.player.obstacle_sides(position.facing());
        self.walls_around(position.cell(), sides.map(Side::step), found);
    }
}
