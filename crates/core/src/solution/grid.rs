//! Internal: the answer to either grid puzzle.
#![allow(missing_docs, reason = "internal")]

use super::reach::Reach;
use super::tour::Tour;
use crate::flood::Distances;
use crate::rules::{Blocked, Position, Rules, Site};
use crate::words::counted;
use crate::{Cell, GridPuzzle, Side};

#[derive(Clone, Debug)]
pub struct GridSolution {
    maze: GridPuzzle,
    pub(crate) distances: Distances,
    may_overreach: bool,
    /// The solution, if what is held matters to it. Otherwise it follows from the distances.
    pub(crate) tour: Option<Tour>,
}

impl GridSolution {
    pub(crate) fn new(maze: GridPuzzle, distances: Distances, may_overreach: bool) -> Self {
        Self {
            tour: (!maze.inventory().is_empty()).then(Tour::default),
            maze,
            distances,
            may_overreach,
        }
    }

    pub fn maze(&self) -> &GridPuzzle {
        &self.maze
    }

    pub fn steps(&self) -> Option<u32> {
        self.tour.as_ref().map_or_else(|| self.distance_to(self.exit()?), Tour::steps)
    }

    /// The chosen exit, or else the worst one. There is no worst exit while a cell is unreachable.
    pub fn exit(&self) -> Option<Cell> {
        self.maze.exit.or(self.worst_cell().filter(|_| self.unreachable() == 0))
    }

    /// In a maze that asks for its worst exit, the worst of the cells that can be reached.
    pub fn worst_cell(&self) -> Option<Cell> {
        self.maze.seeks_worst_exit().then(|| self.farthest())
    }

    #[inline]
    pub fn distance(&self, cell: Cell, facing: Side) -> Option<u32> {
        self.distances.get(cell, facing)
    }

    /// The fewest steps into a cell, however the player is turned.
    #[inline]
    pub fn distance_to(&self, cell: Cell) -> Option<u32> {
        // The page asks this of every cell in sight.
        if !self.maze.player.turns() {
            return self.distance(cell, Side::Up);
        }
        let steps = Side::ALL.map(|side| self.distance(cell, side).unwrap_or(u32::MAX));
        steps.into_iter().min().filter(|&steps| steps < u32::MAX)
    }

    /// The only positions whose distances or walls can differ from those in the solver's last
    /// solution, if that is known.
    pub fn mended(&self) -> Option<impl Iterator<Item = Position>> {
        Some(self.distances.mended.as_ref()?.iter().map(|it| it.0))
    }

    /// Whether the [`positions`](Self::positions) of the solver's last solution are known to be
    /// this one's too. Tracing a long route takes far longer than asking.
    pub fn keeps_route(&self, last: &[Position]) -> bool {
        let ends_right = last.last().is_some_and(|end| Some(end.cell()) == self.exit());
        self.tour.is_none() && ends_right && self.distances.keeps_path(&self.maze, last)
    }

    pub(super) fn farthest(&self) -> Cell {
        self.distances.farthest
    }

    /// How many of a jump maze's open cells cannot be reached.
    pub(super) fn unreachable(&self) -> u32 {
        self.maze.grid.open_count().saturating_sub(self.distances.reached)
    }

    /// The open cells that cannot be reached, in reading order.
    pub fn unreachable_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let grid = &self.maze.grid;
        grid.cells().filter(|&cell| grid.is_open(cell) && self.distance_to(cell).is_none())
    }

    pub fn positions(&self) -> Vec<Position> {
        match &self.tour {
            Some(tour) => tour.positions.to_vec(),
            None => self.exit().map(|exit| self.positions_to(exit)).unwrap_or_default(),
        }
    }

    /// A shortest way from the start into a cell, both ends included; empty if there is none, or if
    /// the maze has gates.
    pub fn positions_to(&self, cell: Cell) -> Vec<Position> {
        let facings = self.maze.player.facings().iter();
        match facings.filter_map(|&facing| Some((self.distance(cell, facing)?, facing))).min() {
            Some((steps, facing)) if self.maze.inventory().locks().is_empty() => {
                self.distances.path_to(&self.maze, Position::new(cell, facing), steps)
            }
            _ => Vec::new(),
        }
    }

    pub fn reason(&self) -> Option<String> {
        let (maze, reached) = (&self.maze, self.distances.reached);
        let refuted = match &self.tour {
            Some(tour) => Some(tour.reason()?).filter(|reason| !reason.is_empty()),
            None if self.steps().is_some() => return None,
            None => None,
        };
        Some(match (maze.check(maze.start_position()), maze.exit) {
            (Err(Blocked::Obstacle(wall)), _) => {
                format!("At the start, an obstacle rests on the wall at {}.", Cell::of_site(wall))
            }
            (Err(_), _) => format!("The start {} is on a wall.", maze.start),
            (_, Some(exit)) if maze.grid.is_wall(exit) => format!("The exit {exit} is on a wall."),
            _ if refuted.is_some() => return refuted,
            (_, Some(exit)) if maze.player.turns() => {
                format!(
                    "The player can reach {}, but not the exit {exit}.",
                    counted(reached, "position")
                )
            }
            (_, Some(exit)) if reached == 1 => {
                format!("No move leads away from the start, so the exit {exit} cannot be reached.")
            }
            (_, Some(exit)) => format!(
                "The exit {exit} is not among the {} that the moves can reach.",
                counted(reached, "cell")
            ),
            (_, None) if self.unreachable_cells().any(|cell| maze.grid.is_ice(cell)) => format!(
                "The jumper never comes to rest on {}, where an exit could go. Ice that is only \
                 slid over is among them.",
                counted(self.unreachable(), "open cell")
            ),
            (_, None) => format!(
                "{} cannot be reached, so an exit could go where the player never gets.",
                counted(self.unreachable(), "open cell")
            ),
        })
    }
}

impl Reach for GridSolution {
    fn steps_at(&self, position: Position) -> Option<u32> {
        self.distance(position.cell(), position.facing())
    }

    fn steps_to(&self, site: Site) -> Option<u32> {
        self.distance_to(Cell::of_site(site))
    }

    fn way_to(&self, site: Site) -> Vec<Position> {
        self.positions_to(Cell::of_site(site))
    }

    fn reached(&self) -> u32 {
        self.distances.reached
    }

    fn is_reach_exact(&self) -> bool {
        !self.may_overreach
    }

    fn greatest_distance(&self) -> u32 {
        self.distances.greatest
    }

    fn worst_exit(&self) -> Option<Site> {
        self.worst_cell().map(Cell::site)
    }
}
