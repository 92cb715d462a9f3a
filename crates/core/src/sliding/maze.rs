use crate::rules::{Blocked, GridRules, Position};
use crate::{Action, Cell, Grid, Move, PuzzleError, Side, limits};

/// A grid to cross while carrying one to three obstacles on neighbouring sides.
///
/// An obstacle never rests on a wall, but it may hang over the edge of the grid. In a turn it
/// sweeps through the diagonal cell between its two sides, and a wall there blocks the turn:
///
/// ```text
/// .@#    The obstacle @ of the player x cannot turn clockwise,
/// .x.    though the cell where it would come to rest is open.
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SlidingMaze {
    grid: Grid,
    obstacles: u8,
    start: Cell,
    exit: Cell,
    facing: Side,
    sweep: bool,
}

impl SlidingMaze {
    /// A maze from the bottom-left corner to the top-right one, with the first obstacle on top.
    ///
    /// # Errors
    /// Unless there are 1 to 3 obstacles.
    pub fn new(grid: Grid, obstacles: u32) -> Result<Self, PuzzleError> {
        if !(1..=limits::OBSTACLES.into()).contains(&obstacles) {
            return Err(PuzzleError::ObstacleCount(obstacles));
        }
        let (start, exit) = (Cell::new(grid.rows() - 1, 0), Cell::new(0, grid.cols() - 1));
        Ok(Self { grid, obstacles: obstacles as u8, start, exit, facing: Side::Up, sweep: true })
    }

    /// The same maze from another start. A start that does not fit makes it unsolvable.
    ///
    /// # Errors
    /// If the cell is outside the grid.
    pub fn with_start(self, start: Cell) -> Result<Self, PuzzleError> {
        Ok(Self { start: self.grid.check_inside("start", start)?, ..self })
    }

    /// The same maze with another exit.
    ///
    /// # Errors
    /// If the cell is outside the grid.
    pub fn with_exit(self, exit: Cell) -> Result<Self, PuzzleError> {
        Ok(Self { exit: self.grid.check_inside("exit", exit)?, ..self })
    }

    /// The same maze with the first obstacle starting on another side.
    #[must_use]
    pub fn with_facing(self, facing: Side) -> Self {
        Self { facing, ..self }
    }

    /// The same maze with the rule that a turn sweeps the corners switched on or off.
    #[must_use]
    pub fn with_sweep(self, sweep: bool) -> Self {
        Self { sweep, ..self }
    }

    /// The walls and open cells.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// How many obstacles the player carries.
    pub fn obstacles(&self) -> u32 {
        self.obstacles.into()
    }

    /// Where the player begins.
    pub fn start(&self) -> Cell {
        self.start
    }

    /// The cell to reach, whichever way the player is turned.
    pub fn exit(&self) -> Cell {
        self.exit
    }

    /// The first obstacle's side at the start. The others follow clockwise.
    pub fn facing(&self) -> Side {
        self.facing
    }

    /// Whether a wall on a corner that an obstacle passes blocks the turn.
    pub fn sweep(&self) -> bool {
        self.sweep
    }

    /// The sides that hold an obstacle when the first is on `facing`.
    #[doc(hidden)]
    #[inline]
    pub fn obstacle_sides(&self, facing: Side) -> impl Iterator<Item = Side> + use<> {
        (0..i32::from(self.obstacles)).map(move |index| facing.turned(index))
    }

    /// The diagonals that must be free of walls for a turn from `facing` by `quarters` (1 or -1).
    #[doc(hidden)]
    #[inline]
    pub fn swept_corners(&self, facing: Side, quarters: i32) -> impl Iterator<Item = Move> + use<> {
        let sweep = self.sweep;
        self.obstacle_sides(facing).filter(move |_| sweep).map(move |side| {
            let (from, to) = (side.step(), side.turned(quarters).step());
            Move::new(from.rows + to.rows, from.cols + to.cols)
        })
    }

    pub(crate) fn edit_grid(&mut self, edit: impl FnOnce(&mut Grid)) {
        edit(&mut self.grid);
    }

    /// Beyond the edge there are no walls, which is what lets obstacles hang over it.
    #[inline]
    fn first_wall(&self, centre: Cell, offsets: impl Iterator<Item = Move>) -> Option<Cell> {
        offsets
            .filter_map(|offset| self.grid.offset(centre, offset))
            .find(|&cell| self.grid.is_wall(cell))
    }
}

impl GridRules for SlidingMaze {
    type Step = Action;

    const FACINGS: &'static [Side] = &Side::ALL;

    fn grid(&self) -> &Grid {
        &self.grid
    }

    fn start_position(&self) -> Position {
        Position::new(self.start, self.facing)
    }

    fn goal(&self) -> Option<Cell> {
        Some(self.exit)
    }

    fn steps(&self) -> &[Action] {
        Action::ALL
    }

    #[inline]
    fn check(&self, Position { cell, facing }: Position) -> Result<(), Blocked> {
        self.grid.check_standing(cell)?;
        let wall = self.first_wall(cell, self.obstacle_sides(facing).map(Side::step));
        wall.map_or(Ok(()), |wall| Err(Blocked::Obstacle(wall)))
    }

    #[inline]
    fn take(&self, from: Position, action: Action) -> Result<Position, Blocked> {
        let to = if let Some(side) = action.side() {
            let cell = self.grid.offset(from.cell, side.step()).ok_or(Blocked::Edge)?;
            Position::new(cell, from.facing)
        } else {
            let quarters = if action == Action::Cw { 1 } else { -1 };
            if let Some(wall) =
                self.first_wall(from.cell, self.swept_corners(from.facing, quarters))
            {
                return Err(Blocked::Corner(wall));
            }
            Position::new(from.cell, from.facing.turned(quarters))
        };
        self.check(to).map(|()| to)
    }

    /// Every action can be undone: the turn back sweeps the same corners.
    #[inline]
    fn take_back(&self, to: Position, action: Action) -> Option<Position> {
        self.take(to, action.reversed()).ok()
    }
}
