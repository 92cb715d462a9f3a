//! Every state that a game can reach, as a graph. It asks the rules about each step and knows no
//! shortcuts, so it is what faster searches are tested against.

use std::collections::HashMap;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::{Held, Position, Rules, State};
use crate::effort::Meter;
use crate::graph::{Lists, NONE};

/// Node 0 is the first state. Play goes on past a win here.
pub struct StateSpace {
    /// Each state's position, and an index into `helds`.
    states: Vec<(Position, u32)>,
    /// Where there is nothing to hold, each position's state. A table that goes by the position
    /// stays in the processor's cache where one that goes by a hash would not.
    at_position: Vec<u32>,
    /// Otherwise, the number of each state.
    numbers: HashMap<(Position, u32), u32, FxBuildHasher>,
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
        let positions = if rules.inventory().is_empty() { rules.position_count() } else { 0 };
        let mut space = Self {
            states: Vec::new(),
            at_position: meter.filled(NONE, positions).await,
            numbers: HashMap::default(),
            helds: [from.held.clone()].into_iter().collect(),
            edges: Lists::new(),
        };
        space.node_of(rules, from.position, 0);
        let mut next = Vec::new();
        while let Some(&(_, held)) = space.states.get(space.edges.len()) {
            let state = space.state(space.edges.len() as u32);
            if rules.check(state.position).is_ok() {
                for (_, after) in rules.steps(&state) {
                    let is_as_before = after.held == state.held;
                    let held = if is_as_before {
                        held
                    } else {
                        space.helds.insert_full(after.held).0 as u32
                    };
                    let node = space.node_of(rules, after.position, held);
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

    fn node_of(&mut self, rules: &dyn Rules, position: Position, held: u32) -> u32 {
        let node = if self.at_position.is_empty() {
            self.numbers.entry((position, held)).or_insert(NONE)
        } else {
            &mut self.at_position[rules.node_of(position) as usize]
        };
        if *node == NONE {
            *node = self.states.len() as u32;
            self.states.push((position, held));
        }
        *node
    }
}
