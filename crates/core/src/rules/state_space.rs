//! Every state that a game can reach, as a graph. It asks the rules about each step and knows no
//! shortcuts, so it is what faster searches are tested against.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Held, Position, Rules, State};
use crate::effort::Meter;
use crate::graph::Lists;

/// Node 0 is the first state. Play goes on past a win here.
pub struct StateSpace {
    /// Each state's position, and an index into `helds`.
    states: IndexSet<(Position, u32), FxBuildHasher>,
    helds: IndexSet<Held, FxBuildHasher>,
    /// The distinct states that one step leads to.
    pub edges: Lists,
}

impl StateSpace {
    /// `None` if it would take more memory than that, a search on it included.
    pub async fn explore(
        rules: &dyn Rules,
        from: &State,
        most_bytes: usize,
        meter: &Meter,
    ) -> Option<Self> {
        let mut space =
            Self { states: IndexSet::default(), helds: IndexSet::default(), edges: Lists::new() };
        space.node_of(from.clone());
        let mut next = Vec::new();
        while space.edges.len() < space.states.len() {
            let state = space.state(space.edges.len() as u32);
            if rules.check(state.position).is_ok() {
                for (_, after) in rules.steps(&state) {
                    let node = space.node_of(after);
                    next.extend(Some(node).filter(|node| !next.contains(node)));
                }
            }
            space.edges.push(next.drain(..));
            // Tables double as they grow, and are copied as they do.
            let held_bytes = space.helds.len() * (state.held.bytes() + 80);
            if 90 * space.states.len() + 12 * space.edges.size() + held_bytes > most_bytes {
                return None;
            }
            meter.spend(80 * rules.step_count(state.position)).await;
        }
        Some(space)
    }

    pub fn position(&self, node: u32) -> Position {
        self.states[node as usize].0
    }

    pub fn state(&self, node: u32) -> State {
        let (position, held) = self.states[node as usize];
        State { position, held: self.helds[held as usize].clone() }
    }

    fn node_of(&mut self, State { position, held }: State) -> u32 {
        let held = self.helds.insert_full(held).0 as u32;
        self.states.insert_full((position, held)).0 as u32
    }
}
