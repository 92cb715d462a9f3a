//! The rules of a step on a grid, for both players.

use super::player::Motion;
use super::puzzle::GridPuzzle;
use crate::rules::{Blocked, Inventory, Position, Rules, Site, Step};
use crate::{Cell, Move, Side};

impl GridPuzzle {
    /// Beyond the edge there are no walls, which is what lets obstacles hang over it.
    #[inline]
    fn first_wall(&self, centre: Cell, offsets: impl Iterator<Item = Move>) -> Option<Cell> {
        let mut cells = offsets.filter_map(|offset| self.grid.offset(centre, offset));
        cells.find(|&cell| self.grid.is_wall(cell))
    }
}

impl Rules for GridPuzzle {
    fn start_position(&self) -> Position {
        Position::new(self.start, self.player.load().facing)
    }

    fn goal(&self) -> Option<Site> {
        self.exit.map(|exit| Position::from(exit).site())
    }

    fn inventory(&self) -> &Inventory {
        &self.inventory
    }

    #[inline]
    fn check(&self, position: Position) -> Result<(), Blocked> {
        let cell = position.cell();
        if self.grid.is_wall(cell) {
            return Err(Blocked::Wall(cell));
        }
        let sides = self.player.obstacle_sides(position.facing());
        self.first_wall(cell, sides.map(Side::step))
            .map_or(Ok(()), |wall| Err(Blocked::Obstacle(wall)))
    }

    fn step_count(&self, _: Position) -> usize {
        self.player.step_count()
    }

    #[inline]
    fn land(&self, from: Position, step: Step) -> Result<Position, Blocked> {
        let (cell, facing) = (from.cell(), from.facing());
        let to = match self.player.motion(step) {
            Motion::Shift(offset) => {
                Position::new(self.grid.offset(cell, offset).ok_or(Blocked::Edge)?, facing)
            }
            Motion::Turn(quarters) => {
                let corners = self.player.swept_corners(facing, quarters);
                self.first_wall(cell, corners).map_or(Ok(()), |wall| Err(Blocked::Corner(wall)))?;
                Position::new(cell, facing.turned(quarters))
            }
        };
        self.check(to).map(|()| to)
    }

    fn position_count(&self) -> usize {
        self.grid.area() as usize * self.player.facings().len()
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
