//! The result of a flood: every position's distance, and the shortest paths that follow from them.

use super::field::UNMADE;
use super::layout::Layout;
use super::plan::Plan;
use crate::graph::trace;
use crate::rules::{Position, Rules};
use crate::{Cell, GridPuzzle, Side};

/// What may be other than it was, after a mend: positions, each with a distance that it has had.
pub type Mended = Vec<(Position, Option<u32>)>;

/// The fewest steps from the start to every position of a grid puzzle.
#[derive(Clone, Debug)]
pub(crate) struct Distances {
    pub(super) layout: Layout,
    pub(super) values: Vec<u32>,
    /// See [`OddSteps::taken`](super::odd_steps::OddSteps::taken).
    pub(super) odd_steps: Vec<[Position; 2]>,
    /// How many positions can be reached.
    pub reached: u32,
    /// The most steps that any of them takes.
    pub greatest: u32,
    /// In a jump maze, the first cell in reading order that takes that many.
    pub farthest: Cell,
    /// If they were mended from those of another maze.
    pub mended: Option<Mended>,
}

impl Distances {
    /// Builds the table from another search's positions and distances, nearest first. That search's
    /// steps are not recorded, so [`path_to`](Self::path_to) cannot be used on it.
    pub fn of(maze: &GridPuzzle, nearest: impl Iterator<Item = (Position, u32)>) -> Self {
        let layout = Layout::new(&maze.grid, &Plan::new(maze, maze.start_position()));
        let mut values = vec![UNMADE; layout.positions];
        let (mut reached, mut greatest, mut farthest) = (0, 0, Cell::default());
        for (position, distance) in nearest {
            let value = &mut values[layout.index(position.cell(), position.facing()) as usize];
            if *value == UNMADE {
                if reached == 0 || distance > greatest || position.cell() < farthest {
                    (greatest, farthest) = (distance, position.cell());
                }
                (*value, reached) = (distance, reached + 1);
            }
        }
        Self { layout, values, odd_steps: Vec::new(), reached, greatest, farthest, mended: None }
    }

    #[inline]
    pub fn get(&self, cell: Cell, facing: Side) -> Option<u32> {
        if cell.row >= self.layout.rows || cell.col >= self.layout.cols {
            return None;
        }
        let value = self.values[self.layout.index(cell, facing) as usize];
        (value < UNMADE).then_some(value)
    }

    /// A shortest way to `end`, whose distance is `steps`, in a maze without gates.
    pub fn path_to(&self, maze: &GridPuzzle, end: Position, mut steps: u32) -> Vec<Position> {
        // Without things or fences, any move between two reached positions is legal, so the rules
        // need not be asked.
        let sure: Vec<_> = maze.player.shifts().filter(|_| maze.grid.is_plain()).collect();
        let distance = |at: Position| self.get(at.cell(), at.facing());
        let mut odd_steps = &self.odd_steps[..];
        trace(end, |at| {
            steps = steps.checked_sub(1)?;
            let (Cell { row, col }, facing) = (at.cell(), at.facing());
            let mut cells = sure.iter().map(|by| {
                Cell::new(row.wrapping_sub(by.rows as u32), col.wrapping_sub(by.cols as u32))
            });
            if let Some(before) = cells.find(|&it| self.get(it, facing) == Some(steps)) {
                return Some(Position::new(before, facing));
            }
            let masked = maze.player.motions().find_map(|(step, motion)| {
                let is_the_way = |&before: &Position| {
                    distance(before) == Some(steps) && maze.land(before, step) == Ok(at.into())
                };
                let before = maze.before(at, motion)?;
                Some(before)
                    .filter(is_the_way)
                    .or_else(|| maze.before(before, motion).filter(is_the_way))
            });
            masked.or_else(|| {
                let nearer = odd_steps.partition_point(|&[_, from]| distance(from) <= Some(steps));
                odd_steps = &odd_steps[..nearer];
                odd_steps.iter().rfind(|[to, _]| *to == at).map(|&[_, from]| from)
            })
        })
    }
}
