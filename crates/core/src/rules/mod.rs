//! Internal: what a player may do, in any kind of puzzle.
//!
//! A kind of puzzle says where each step lands. What is picked up there and when the game is won is
//! the same for all, and is stated here. Playing, judging, hints and searching ask only [`Rules`].
#![allow(missing_docs, clippy::missing_errors_doc, reason = "internal")]

mod inventory;
mod position;

pub use inventory::{Held, Inventory, Object};
pub use position::{Position, Site};

use crate::Cell;
use crate::effort::unpaused;
use crate::graph::{Graph, Search};

/// What the player chooses: an index into the jumper's moves, the sliding actions or a room's doors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step(pub usize);

/// All there is to know about a game under way.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub position: Position,
    pub held: Held,
}

/// What makes a step illegal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocked {
    /// The player would leave the grid.
    Edge,
    /// The player would be on this wall.
    Wall(Cell),
    /// An obstacle would rest on this wall.
    Obstacle(Cell),
    /// An obstacle would sweep through this wall as it turns.
    Corner(Cell),
}

pub trait Rules: Send + Sync {
    fn start_position(&self) -> Position;

    /// The cell or room to end in, if there is one.
    fn goal(&self) -> Option<Site>;

    fn inventory(&self) -> &Inventory;

    /// Whether the player may be in this position at all. Only a sliding maze's start can fail.
    fn check(&self, position: Position) -> Result<(), Blocked>;

    /// How many steps there are to choose from, legal or not.
    fn step_count(&self, from: Position) -> usize;

    /// Where a step leads, from a position that passes [`check`](Self::check).
    fn land(&self, from: Position, step: Step) -> Result<Position, Blocked>;

    /// Positions are numbered from 0 up to this, as the nodes of a graph.
    fn position_count(&self) -> usize;

    fn node_of(&self, position: Position) -> u32;

    fn position_of(&self, node: u32) -> Position;
}

impl dyn Rules + '_ {
    /// Starting somewhere picks up what is there.
    pub fn start(&self) -> State {
        self.arrive(self.start_position(), self.inventory().nothing())
    }

    pub fn take(&self, from: &State, step: Step) -> Result<State, Blocked> {
        Ok(self.arrive(self.land(from.position, step)?, from.held.clone()))
    }

    /// Every legal step, and the state after it.
    pub fn steps(&self, from: &State) -> impl Iterator<Item = (Step, State)> {
        let steps = (0..self.step_count(from.position)).map(Step);
        steps.filter_map(move |step| Some((step, self.take(from, step).ok()?)))
    }

    pub fn is_won(&self, state: &State) -> bool {
        self.goal().is_none_or(|goal| goal == state.position.site())
            && self.inventory().missing(&state.held).next().is_none()
            && self.check(state.position).is_ok()
    }

    /// Every step that lands somewhere, whatever is held, and where.
    pub fn landings(&self, from: Position) -> impl Iterator<Item = (Step, Position)> {
        let steps = (0..self.step_count(from)).map(Step);
        steps.filter_map(move |step| Some((step, self.land(from, step).ok()?)))
    }

    /// The first step that leads from one position to the other.
    pub fn step_between(&self, from: Position, to: Position) -> Option<Step> {
        self.landings(from).find(|&(_, landing)| landing == to).map(|(step, _)| step)
    }

    /// The fewest steps from the start to each node, by the plain search. The tuned engine is
    /// tested against this.
    pub fn plain_distances(&self) -> Vec<u32> {
        unpaused(async |meter| {
            let mut search = Search::new(self.position_count(), meter).await;
            if self.check(self.start_position()).is_ok() {
                search.nearest(self, self.node_of(self.start_position()), |_| false, meter).await;
            }
            search.into_distances()
        })
    }

    fn arrive(&self, position: Position, mut held: Held) -> State {
        self.inventory().pick_up(&mut held, position.site(), |_| {});
        State { position, held }
    }
}

impl Graph for dyn Rules + '_ {
    fn visit(&self, node: u32, mut found: impl FnMut(u32)) {
        self.landings(self.position_of(node)).for_each(|(_, to)| found(self.node_of(to)));
    }

    fn visit_cost(&self) -> usize {
        10 + 12 * self.step_count(self.start_position())
    }
}
