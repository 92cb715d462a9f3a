//! Internal: what a player may do, in any kind of puzzle.
//!
//! A kind of puzzle says where each step lands. What is picked up there, what opens a lock and when
//! the game is won is the same for all, and is stated here. Playing, judging, hints and searching ask only [`Rules`].
#![allow(missing_docs, clippy::missing_errors_doc, reason = "internal")]

mod held;
mod inventory;
mod objects;
mod position;
mod state_space;

pub use held::Held;
pub use inventory::{Inventory, LockId, LockSite, ObjectId, Terms};
pub use objects::{Catalogue, Object};
pub use position::{EdgeId, Position, Site, SiteSet};
pub use state_space::StateSpace;

use crate::Side;
use crate::effort::unpaused;
use crate::graph::{Graph, Search, trace};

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
    Wall(Site),
    /// An obstacle would rest on this wall.
    Obstacle(Site),
    /// An obstacle would sweep through this wall as it turns.
    Corner(Site),
    /// The step would cross the fence on this edge.
    Fence(EdgeId),
    /// The player is on an arrow that points this way, and the step does not go that way.
    Arrow(Side),
    /// This lock asks for something that is not in hand.
    Locked(LockId),
}

/// Where a step leads, whatever the player holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub to: Position,
    /// The lock that must open for that.
    pub lock: Option<LockId>,
    /// Where the step ends if it does not: on the ice before a gate. Otherwise it is illegal.
    pub if_shut: Option<Position>,
}

impl From<Position> for Landing {
    fn from(to: Position) -> Self {
        Self { to, lock: None, if_shut: None }
    }
}

/// What a kind of puzzle calls its parts, in reasons.
#[derive(Clone, Copy)]
pub struct Nouns {
    pub site: &'static str,
    pub passage: &'static str,
    pub lock: &'static str,
    pub goal: &'static str,
}

pub trait Rules: Send + Sync {
    fn start_position(&self) -> Position;

    /// The cell or room to end in, if there is one.
    fn goal(&self) -> Option<Site>;

    fn inventory(&self) -> &Inventory;

    /// Every object, even those that are neither wanted nor keys.
    fn objects(&self) -> Vec<Object>;

    /// Whether the player may be in this position at all. Only a sliding maze's start can fail.
    fn check(&self, position: Position) -> Result<(), Blocked>;

    /// How many steps there are to choose from, legal or not.
    fn step_count(&self, from: Position) -> usize;

    /// Where a step leads, from a position that passes [`check`](Self::check).
    fn land(&self, from: Position, step: Step) -> Result<Landing, Blocked>;

    /// A room's name, or a cell's row and column.
    fn name_of(&self, site: Site) -> String;

    fn nouns(&self) -> Nouns;

    /// Positions are numbered from 0 up to this, as the nodes of a graph.
    fn position_count(&self) -> usize;

    /// How many positions a site has. Their nodes follow each other.
    fn facing_count(&self) -> u32;

    fn node_of(&self, position: Position) -> u32;

    fn position_of(&self, node: u32) -> Position;
}

/// So many ways of spending keys are tried for one list of rooms.
const MOST_WAYS: usize = 4096;

impl dyn Rules + '_ {
    /// Starting somewhere picks up what is there.
    pub fn start(&self) -> State {
        self.arrive(self.start_position(), self.inventory().nothing())
    }

    pub fn take(&self, from: &State, step: Step) -> Result<State, Blocked> {
        let (landing, mut held) = (self.land(from.position, step)?, from.held.clone());
        let mut to = landing.to;
        if let Some(lock) = landing.lock {
            if self.inventory().opens(&held, lock) {
                self.inventory().pay(&mut held, lock);
            } else {
                to = landing.if_shut.ok_or(Blocked::Locked(lock))?;
            }
        }
        Ok(self.arrive(to, held))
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

    /// Every step that is legal with the right objects in hand, and each place where it may end.
    pub fn landings(&self, from: Position) -> impl Iterator<Item = (Step, Position)> {
        (0..self.step_count(from)).map(Step).flat_map(move |step| {
            let landing = self.land(from, step).ok();
            let ends = [landing.map(|it| it.to), landing.and_then(|it| it.if_shut)];
            ends.into_iter().flatten().map(move |to| (step, to))
        })
    }

    /// Steps that lead through these positions, for as far as any do. Where several doors lead to
    /// one room it takes whichever lets the walk go on.
    pub fn follow(&self, from: &State, positions: &[Position]) -> Vec<Step> {
        // Each way so far is a state, and its last entry in `taken`: a step and the entry before.
        let mut taken = vec![(Step(0), 0)];
        let mut ways = vec![(from.clone(), 0)];
        for &position in positions {
            let mut next: Vec<(State, usize)> = Vec::new();
            for (state, entry) in &ways {
                let mut steps: Vec<_> =
                    self.steps(state).filter(|it| it.1.position == position).collect();
                // A key that need not be spent now can still be spent later.
                let least = steps.iter().map(|(_, after)| after.held.progress()).min();
                steps.retain(|(_, after)| Some(after.held.progress()) == least);
                for (step, after) in steps {
                    if next.len() < MOST_WAYS && next.iter().all(|(known, _)| *known != after) {
                        next.push((after, taken.len()));
                        taken.push((step, *entry));
                    }
                }
            }
            if next.is_empty() {
                break;
            }
            ways = next;
        }
        let entries = trace(ways[0].1, |entry| (entry > 0).then(|| taken[entry].1));
        entries[1..].iter().map(|&entry| taken[entry].0).collect()
    }

    /// The nodes of a site, one for each way that the player can be turned there.
    pub fn nodes_at(&self, site: Site) -> std::ops::Range<u32> {
        let first = self.node_of(Position::at(site));
        first..first + self.facing_count()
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
        self.inventory().pick_up(&mut held, position.site(), |_| true);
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
