use ref_cast::{RefCastCustom, ref_cast_custom};

use super::cells::Grid;
use super::player::{Player, Slider};
use super::puzzle::GridPuzzle;
use crate::{Cell, PuzzleError, Side};

/// A grid to cross while carrying one to three obstacles on neighbouring sides.
///
/// An obstacle never rests on a wall, but it may hang over the edge of the grid. In a turn it
/// sweeps through the diagonal cell between its two sides, and a wall there blocks the turn:
///
/// ```text
/// .@#    The obstacle @ of the player x cannot turn clockwise,
/// .x.    though the cell where it would come to rest is open.
/// ```
#[derive(Clone, Debug, PartialEq, Eq, RefCastCustom)]
#[repr(transparent)]
pub struct SlidingMaze(pub(crate) GridPuzzle);

impl SlidingMaze {
    /// A maze from the bottom-left corner to the top-right one, with the first obstacle on top.
    ///
    /// # Errors
    /// Unless there are 1 to 3 obstacles, or if the grid has fences, numbers or a gate on the start.
    pub fn new(grid: Grid, obstacles: u32) -> Result<Self, PuzzleError> {
        let [start, exit] = GridPuzzle::usual_corners(&grid);
        let player = Player::Slider(Slider::carrying(obstacles));
        GridPuzzle::new(grid, start, Some(exit), player).checked().map(Self)
    }

    /// The same maze from another start. A start that does not fit makes it unsolvable.
    ///
    /// # Errors
    /// If the cell is outside the grid.
    pub fn with_start(self, start: Cell) -> Result<Self, PuzzleError> {
        GridPuzzle { start, ..self.0 }.checked().map(Self)
    }

    /// The same maze with another exit.
    ///
    /// # Errors
    /// If the cell is outside the grid.
    pub fn with_exit(self, exit: Cell) -> Result<Self, PuzzleError> {
        GridPuzzle { exit: Some(exit), ..self.0 }.checked().map(Self)
    }

    /// The same maze with the first obstacle starting on another side.
    #[must_use]
    pub fn with_facing(self, facing: Side) -> Self {
        Self(GridPuzzle {
            player: Player::Slider(Slider { facing, ..self.0.player.load() }),
            ..self.0
        })
    }

    /// The same maze with the rule that a turn sweeps the corners switched on or off.
    #[must_use]
    pub fn with_sweep(self, sweep: bool) -> Self {
        Self(GridPuzzle {
            player: Player::Slider(Slider { sweep, ..self.0.player.load() }),
            ..self.0
        })
    }

    /// The same maze with these objects to collect; `None` is every object that no gate asks for.
    ///
    /// # Errors
    /// If more cells hold one than the limit allows.
    pub fn with_collect(self, collect: Option<Vec<String>>) -> Result<Self, PuzzleError> {
        GridPuzzle { collect, ..self.0 }.checked().map(Self)
    }

    /// The names of the objects to collect, if they were given.
    pub fn collect(&self) -> Option<&[String]> {
        self.0.collect.as_deref()
    }

    /// The walls, open cells and things.
    pub fn grid(&self) -> &Grid {
        &self.0.grid
    }

    /// How many obstacles the player carries.
    pub fn obstacles(&self) -> u32 {
        self.0.player.load().obstacles
    }

    /// Where the player begins.
    pub fn start(&self) -> Cell {
        self.0.start
    }

    /// The cell to reach, whichever way the player is turned.
    pub fn exit(&self) -> Cell {
        self.0.exit.unwrap_or(self.0.start)
    }

    /// The first obstacle's side at the start. The others follow clockwise.
    pub fn facing(&self) -> Side {
        self.0.player.load().facing
    }

    /// Whether a wall on a corner that an obstacle passes blocks the turn.
    pub fn sweep(&self) -> bool {
        self.0.player.load().sweep
    }

    #[ref_cast_custom]
    pub(crate) fn of(maze: &GridPuzzle) -> &Self;
}
