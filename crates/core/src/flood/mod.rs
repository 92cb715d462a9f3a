//! The tuned breadth-first search: the distance from the start to every position of a grid puzzle.
//!
//! Two searches work on one [`Field`]. [`Queue`] takes a position at a time, and wins in corridors.
//! [`Blocks`] takes 128 at a time in one SIMD register, and wins where the frontier is wide. The
//! flood starts with the queue, tries blocks when the frontier grows, and goes back after a level
//! that the queue would have done for less. Both use the same distances and masks, so a change of
//! *gear* costs no more than listing the frontier.
//!
//! A maze whose start is shut in should not take the time to set up the whole grid. So on a large
//! grid the queue first *scouts*: it sets up only the blocks that it lands in, until it has done
//! about as much work as setting up the rest would take.
//!
//! Fences, and things that do not depend on what the player holds, are compiled into a mask for
//! each step, which both searches read. A step that no mask can describe is worked out by the
//! rules.
//!
//! Every stage can pause, and a restart keeps the buffers. The vectors come from the `wide` crate:
//! SIMD128 as WebAssembly, and SSE2 or NEON natively.

mod blocks;
mod budget;
mod buffers;
mod distances;
mod entries;
mod field;
mod front;
mod journal;
mod layout;
mod masks;
mod mend;
mod odd_steps;
mod plan;
mod position_set;
mod pull;
mod queue;
#[cfg(test)]
mod tests;

use blocks::Blocks;
pub(crate) use budget::Budget;
pub(crate) use distances::Distances;
use entries::Compiler;
use field::{Field, Source};
use layout::Layout;
use odd_steps::OddSteps;
use plan::Plan;
use queue::Queue;

use crate::rules::Position;
use crate::{Cell, Grid, GridPuzzle};

/// The thinnest frontier on which blocks are tried.
const WIDE: usize = 48;
/// Scouting ends once it has tried one move for every so many cells of the grid, or twice that many
/// moves if the player turns. By then a textbook search has taken as long as preparing the field.
const CELLS_A_MOVE: u32 = 4;
/// A field of fewer positions is prepared so quickly that scouting would save nothing.
const FEWEST_TO_SCOUT: usize = 1 << 14;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Gear {
    #[default]
    Clearing,
    Scouting,
    Preparing,
    Compiling,
    Queue,
    Blocks,
    Done,
}

#[derive(Debug, Default)]
pub(crate) struct Flood {
    plan: Plan,
    field: Field,
    /// Present only while the masks for things and fences are still to be made.
    compiler: Option<Compiler>,
    queue: Queue,
    blocks: Blocks,
    /// Blocks are set up when first needed, which on many grids is never.
    blocks_are_ready: bool,
    gear: Gear,
    /// How wide the frontier must grow for blocks to be tried.
    wide: usize,
    /// How many positions are found by scouting before the whole field is prepared.
    to_scout: u32,
    reached: u32,
    /// No more positions than this can be reached.
    at_most: u32,
    greatest: u32,
    farthest: Cell,
}

impl Flood {
    /// `open_locks` says for each lock whether it counts as open.
    pub fn restart(&mut self, maze: &GridPuzzle, start: Position, open_locks: Vec<bool>) {
        let (grid, plan) = (&maze.grid, Plan::new(maze, start));
        let layout = Layout::new(grid, &plan);
        self.field.restart(layout);
        self.compiler = plan.has_things.then(|| {
            self.field.odd_steps = OddSteps::new(&plan.moves, open_locks);
            Compiler::new(grid, layout, &plan)
        });
        self.queue.restart(&layout, &plan);
        self.blocks.journal.clear();
        self.plan = plan;
        (self.gear, self.blocks_are_ready, self.wide) = (Gear::Clearing, false, WIDE);
        let moves = (grid.area() / CELLS_A_MOVE) << u32::from(layout.has_turns());
        let scouts =
            layout.has_blocks() && layout.positions >= FEWEST_TO_SCOUT && !self.plan.has_things;
        self.to_scout = if scouts { moves / self.queue.branches() as u32 } else { 0 };
        (self.reached, self.greatest) = (0, 0);
        self.at_most = grid.open_count() * layout.facings;
    }

    /// Takes back the memory of an earlier result.
    pub fn reuse(&mut self, distances: Distances) {
        self.field.values = distances.values;
    }

    /// Goes on searching the maze given to [`restart`](Self::restart), until the budget is spent or
    /// the result is ready. The result is moved out, so only one call can return it.
    pub fn advance(&mut self, maze: &GridPuzzle, budget: &mut Budget) -> Option<Distances> {
        let grid = &maze.grid;
        while self.gear != Gear::Done || !self.blocks.journal.is_empty() {
            if budget.is_spent() {
                return None;
            }
            // The queue and the caller read the distances, so the journal is written out before
            // either runs.
            let journal = &mut self.blocks.journal;
            if journal.is_full() || self.gear != Gear::Blocks && !journal.is_empty() {
                budget.spend(journal.write_some(self.field.borrowed().distances, self.greatest));
                continue;
            }
            match self.gear {
                Gear::Clearing => self.clear(grid, budget),
                Gear::Scouting => self.scout(grid, budget),
                Gear::Preparing => self.prepare(grid, budget),
                Gear::Compiling => self.compile(grid, budget),
                Gear::Queue => self.advance_queue(maze, budget),
                Gear::Blocks => self.advance_blocks(maze, budget),
                Gear::Done => {}
            }
        }
        Some(Distances {
            mended: None,
            layout: self.field.layout,
            values: std::mem::take(&mut self.field.values),
            odd_steps: std::mem::take(&mut self.field.odd_steps).taken,
            reached: self.reached,
            greatest: self.greatest,
            farthest: self.farthest,
        })
    }

    /// The share of the work that is done, if every open cell turns out to be reachable.
    pub fn fraction(&self) -> f32 {
        0.2 * self.field.readiness() + 0.8 * self.reached as f32 / self.at_most.max(1) as f32
    }

    fn clear(&mut self, grid: &Grid, budget: &mut Budget) {
        if !self.field.clear(budget) {
            return;
        }
        let Some(start) = self.plan.start else {
            self.gear = Gear::Done;
            return;
        };
        let layout = self.field.layout;
        let (start, borrowed) = (layout.index(start.cell(), start.facing()), self.field.borrowed());
        self.queue.push(start);
        self.gear = if self.to_scout > 0 { Gear::Scouting } else { Gear::Preparing };
        if self.gear == Gear::Scouting {
            let source = Source { layout: &layout, walls: grid.walls(), plan: &self.plan };
            source.make_block(borrowed.distances, borrowed.may_turn, start);
            borrowed.distances[start as usize] = 0;
        }
    }

    fn scout(&mut self, grid: &Grid, budget: &mut Budget) {
        let layout = self.field.layout;
        let source = Source { layout: &layout, walls: grid.walls(), plan: &self.plan };
        self.reached += self.queue.advance(&mut self.field, Some(source), budget);
        if self.queue.waiting().is_empty() {
            self.finish_queue();
        } else if self.reached + self.queue.waiting().len() as u32 >= self.to_scout {
            self.gear = Gear::Preparing;
        }
    }

    fn prepare(&mut self, grid: &Grid, budget: &mut Budget) {
        if !self.field.prepare(grid.walls(), &self.plan, budget) {
            return;
        }
        self.gear = if self.plan.has_things { Gear::Compiling } else { Gear::Queue };
        if let Some(start) = self.plan.start {
            self.field.values[self.field.layout.index(start.cell(), start.facing()) as usize] = 0;
        }
    }

    fn compile(&mut self, grid: &Grid, budget: &mut Budget) {
        let open = &self.field.open;
        if let Some(cost) = self.compiler.as_mut().and_then(|it| it.advance(grid, &self.plan, open))
        {
            return budget.spend(cost);
        }
        self.field.entries = self.compiler.take().map(|it| it.finish(open)).unwrap_or_default();
        self.gear = Gear::Queue;
    }

    fn advance_queue(&mut self, maze: &GridPuzzle, budget: &mut Budget) {
        self.reached += if self.plan.has_things {
            self.queue.advance_among_things(&mut self.field, maze, budget)
        } else {
            self.queue.advance(&mut self.field, None, budget)
        };
        // Blocks read bytes as little-endian words.
        let has_blocks = self.field.layout.has_blocks() && cfg!(target_endian = "little");
        let width = self.queue.waiting().len();
        if width == 0 {
            self.finish_queue();
        } else if width >= self.wide && has_blocks {
            self.shift_to_blocks(budget);
        } else {
            // The frontier may no longer be too scattered for blocks, so they are slowly given
            // another chance.
            self.wide = WIDE.max(self.wide - self.wide / 64);
        }
    }

    fn finish_queue(&mut self) {
        self.note_last_level();
        self.gear = Gear::Done;
    }

    fn note_last_level(&mut self) {
        let level = self.queue.last_level(&self.field);
        self.greatest = level.first().map_or(0, |&index| self.field.distance(index));
        let layout = self.field.layout;
        self.farthest = level.iter().map(|&index| layout.cell(index)).min().unwrap_or_default();
    }

    /// The queue may stop within a level. The rest of that level counts as reached, and what it had
    /// found of the next is left for the blocks to find again.
    fn shift_to_blocks(&mut self, budget: &mut Budget) {
        let layout = self.field.layout;
        if !std::mem::replace(&mut self.blocks_are_ready, true) {
            self.blocks.restart(&layout, &self.plan);
        }
        self.reached += self.queue.skip_rest_of_level(&mut self.field);
        self.note_last_level();
        let level = self.queue.last_level(&self.field);
        self.blocks.take_over(&self.field, level, self.queue.waiting());
        budget.spend(8 * level.len());
        self.gear = Gear::Blocks;
    }

    fn advance_blocks(&mut self, maze: &GridPuzzle, budget: &mut Budget) {
        let Some(level) = self.blocks.advance(&mut self.field, maze, budget) else {
            return;
        };
        let (layout, width) = (self.field.layout, level.width as usize);
        if width == 0 {
            self.gear = Gear::Done;
            return;
        }
        self.greatest += 1;
        if width * self.queue.cost(&layout) < level.cost {
            // The queue adds these positions to `reached` as it takes them, so they are not counted
            // here.
            self.queue.clear();
            self.blocks.hand_over(|index| self.queue.push(index));
            budget.spend(4 * width);
            (self.gear, self.wide) = (Gear::Queue, WIDE.max(2 * width));
        } else {
            self.reached += level.width;
            self.farthest = self.blocks.first_cell(&layout);
        }
    }
}
