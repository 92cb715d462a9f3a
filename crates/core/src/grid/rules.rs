//! The rules of a step on a grid, for both players.

use super::player::Motion;
use super::puzzle::GridPuzzle;
use crate::rules::{Blocked, Inventory, Landing, Nouns, Object, Position, Rules, Site, Step};
use crate::thing::Thing;
use crate::{Cell, Move, Side};

impl GridPuzzle {
    /// Beyond the edge there are no walls, which is what lets obstacles hang over it.
    #[inline]
    fn first_wall(&self, centre: Cell, offsets: impl Iterator<Item = Move>) -> Option<Site> {
        let mut cells = offsets.filter_map(|offset| self.grid.offset(centre, offset));
        cells.find(|&cell| self.grid.is_wall(cell)).map(Cell::site)
    }

    /// What a number or an arrow under the player makes of a move.
    #[inline]
    pub(super) fn departure(&self, from: Position, offset: Move) -> Result<Move, Blocked> {
        self.grid.thing(from.cell()).map_or(Ok(offset), |thing| thing.departure(offset))
    }

    /// The position that one offset leads to, if the player can land there.
    #[inline(always)]
    #[allow(clippy::inline_always, reason = "a call costs as much as the work")]
    fn hop(&self, from: Position, offset: Move) -> Result<Position, Blocked> {
        let cell = self.grid.offset(from.cell(), offset).ok_or(Blocked::Edge)?;
        let to = Position::new(cell, from.facing());
        self.check(to)?;
        if let Some(edge) = self.grid.fence_between(from.cell(), cell) {
            return Err(Blocked::Fence(edge));
        }
        if let Some(twin) = self.grid.portal_at(cell) {
            self.check(Position::new(twin, from.facing()))?;
        }
        Ok(to)
    }

    /// Where a move comes to rest. `on_ice` hears of each position that it slides onto, and may
    /// call the move off.
    #[inline]
    pub(crate) fn shift(
        &self,
        from: Position,
        offset: Move,
        mut on_ice: impl FnMut(Position) -> bool,
    ) -> Result<Option<Landing>, Blocked> {
        let offset = self.departure(from, offset)?;
        let (mut at, mut last_ice) = (self.hop(from, offset)?, None);
        loop {
            let to = match self.grid.thing(at.cell()) {
                Some(Thing::Ice) if !on_ice(at) => return Ok(None),
                Some(Thing::Ice) => match self.hop(at, offset) {
                    Ok(next) => {
                        (last_ice, at) = (Some(at), next);
                        continue;
                    }
                    Err(_) => at,
                },
                Some(&Thing::Portal(twin)) => Position::new(Cell::of_site(twin), at.facing()),
                Some(Thing::Gate(_)) => {
                    let lock = self.inventory.lock_at(at.site(), 0);
                    return Ok(Some(Landing { to: at, lock, if_shut: last_ice }));
                }
                Some(Thing::Object(_) | Thing::Arrow(_) | Thing::Number(_)) | None => at,
            };
            return Ok(Some(to.into()));
        }
    }

    #[inline]
    pub(crate) fn turn(&self, from: Position, quarters: i32) -> Result<Position, Blocked> {
        let (cell, facing) = (from.cell(), from.facing());
        let corners = self.player.swept_corners(facing, quarters);
        self.first_wall(cell, corners).map_or(Ok(()), |wall| Err(Blocked::Corner(wall)))?;
        let to = Position::new(cell, facing.turned(quarters));
        self.check(to).map(|()| to)
    }

    /// Where a motion would have come from if nothing had been in its way.
    #[inline]
    pub(crate) fn before(&self, at: Position, motion: Motion) -> Option<Position> {
        Some(match motion.reversed() {
            Motion::Shift(back) => Position::new(self.grid.offset(at.cell(), back)?, at.facing()),
            Motion::Turn(back) => Position::new(at.cell(), at.facing().turned(back)),
        })
    }

    /// The cells that a step lands on one after another, up to where it came to rest: more than
    /// one on ice or through a portal.
    #[doc(hidden)]
    pub fn cells_landed_on(&self, from: Position, step: Step, rest: Position) -> Vec<Cell> {
        let mut cells = Vec::new();
        if let Motion::Shift(offset) = self.player.motion(step) {
            _ = self.shift(from, offset, |ice| {
                cells.push(ice.cell());
                true
            });
            cells.extend(self.grid.portal_at(rest.cell()));
        }
        cells.push(rest.cell());
        cells.dedup();
        cells
    }
}

impl Rules for GridPuzzle {
    fn start_position(&self) -> Position {
        Position::new(self.start, self.player.load().facing)
    }

    fn goal(&self) -> Option<Site> {
        self.exit.map(Cell::site)
    }

    fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    fn objects(&self) -> Vec<Object> {
        let cells = self.grid.things().map(|(cell, _)| cell);
        let copies = cells.filter_map(|cell| Some((cell.site(), self.grid.object_at(cell)?)));
        Object::gather(&copies.collect::<Vec<_>>())
    }

    #[inline(always)]
    #[allow(clippy::inline_always, reason = "a call costs as much as the work")]
    fn check(&self, position: Position) -> Result<(), Blocked> {
        let cell = position.cell();
        if self.grid.is_wall(cell) {
            return Err(Blocked::Wall(cell.site()));
        }
        let sides = self.player.obstacle_sides(position.facing());
        self.first_wall(cell, sides.map(Side::step))
            .map_or(Ok(()), |wall| Err(Blocked::Obstacle(wall)))
    }

    fn step_count(&self, _: Position) -> usize {
        self.player.step_count()
    }

    #[inline]
    fn land(&self, from: Position, step: Step) -> Result<Landing, Blocked> {
        match self.player.motion(step) {
            Motion::Shift(offset) => Ok(self.shift(from, offset, |_| true)?.unwrap_or(from.into())),
            Motion::Turn(quarters) => self.turn(from, quarters).map(Landing::from),
        }
    }

    fn name_of(&self, site: Site) -> String {
        Cell::of_site(site).to_string()
    }

    fn nouns(&self) -> Nouns {
        Nouns { site: "cell", passage: "move", lock: "gate", goal: "exit" }
    }

    fn position_count(&self) -> usize {
        self.grid.area() as usize * self.player.facings().len()
    }

    fn facing_count(&self) -> u32 {
        self.player.facings().len() as u32
    }

    #[inline]
    fn node_of(&self, position: Position) -> u32 {
        let cell = self.grid.index_of(position.cell());
        (cell * self.player.facings().len()) as u32 + position.facing() as u32
    }

    #[inline]
    fn position_of(&self, node: u32) -> Position {
        let (facings, node) = (self.player.facings(), node as usize);
        Position::new(self.grid.cell_at(node / facings.len()), facings[node % facings.len()])
    }
}
