//! Walks from one event to the next. An event is a pickup, a payment at a lock, or the win; between
//! two of them what is held does not change, so the walk is a plain shortest path.

use super::prover::Prover;
use super::ways::Ways;
use crate::effort::Meter;
use crate::graph::{Graph, Search};
use crate::rules::{LockId, Position, Rules, State};

/// Arriving at a node, perhaps by paying for a lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub node: u32,
    pub pays: Option<LockId>,
}

impl Event {
    pub fn after(self, rules: &dyn Rules, before: &State) -> State {
        let (position, mut held) = (rules.position_of(self.node), before.held.clone());
        self.pays.inspect(|&lock| rules.inventory().pay(&mut held, lock));
        rules.inventory().pick_up(&mut held, position.site(), |_| true);
        State { position, held }
    }
}

pub struct Roamer<'a> {
    rules: &'a dyn Rules,
    ways: &'a Ways,
    /// Whether an object or the goal is on each node.
    is_notable: Vec<bool>,
    pub search: Search,
}

/// The steps that can be taken with what one state holds, as a graph in which events are dead ends.
/// After the rules' own nodes it has one for each guarded edge, which stands for paying to cross
/// it.
struct OpenWays<'a> {
    rules: &'a dyn Rules,
    ways: &'a Ways,
    is_notable: &'a [bool],
    state: &'a State,
    wants_nothing: bool,
}

impl OpenWays<'_> {
    fn event_at(&self, node: u32) -> Option<Event> {
        let (inventory, held) = (self.rules.inventory(), &self.state.held);
        if let Some(edge) = (node as usize).checked_sub(self.ways.free.len()) {
            let edge = self.ways.guarded[edge];
            return Some(Event { node: edge.to, pays: edge.guard.due(inventory, held) });
        }
        let site = self.is_notable[node as usize].then(|| self.rules.position_of(node).site())?;
        let wins = self.wants_nothing && self.rules.goal() == Some(site);
        (wins || inventory.lying_on(held, site).next().is_some())
            .then_some(Event { node, pays: None })
    }
}

impl Graph for OpenWays<'_> {
    fn visit(&self, node: u32, mut found: impl FnMut(u32)) {
        if self.event_at(node).is_some() {
            return;
        }
        self.ways.free.visit(node, &mut found);
        let (inventory, held) = (self.rules.inventory(), &self.state.held);
        for index in self.ways.guarded_from(node) {
            let edge = self.ways.guarded[index];
            if edge.guard.allows(inventory, held) {
                let pays = edge.guard.due(inventory, held).is_some();
                found(if pays { (self.ways.free.len() + index) as u32 } else { edge.to });
            }
        }
    }

    fn visit_cost(&self) -> usize {
        5 + self.ways.free.visit_cost()
    }
}

impl<'a> Roamer<'a> {
    pub async fn new(rules: &'a dyn Rules, ways: &'a Ways, meter: &Meter) -> Self {
        let mut is_notable = meter.filled(false, ways.free.len()).await;
        let sites =
            rules.inventory().objects().iter().flat_map(|object| object.sites.iter().copied());
        for node in sites.chain(rules.goal()).flat_map(|site| rules.nodes_at(site)) {
            is_notable[node as usize] = true;
        }
        let search = Search::with_paths(ways.free.len() + ways.guarded.len(), meter).await;
        Self { rules, ways, is_notable, search }
    }

    /// A solution of a game that can be won. `None` if the prover runs out of memory.
    pub async fn first_solution(
        &mut self,
        from: &State,
        prover: &mut Prover<'_>,
        meter: &Meter,
    ) -> Option<Vec<Position>> {
        let (rules, mut state, mut positions) = (self.rules, from.clone(), vec![from.position]);
        while !rules.is_won(&state) {
            let mut fatal = Vec::new();
            state = loop {
                let before = positions.len();
                let event = self
                    .walk(&state, |event| !fatal.contains(&event), &mut positions, meter)
                    .await?;
                let after = event.after(rules, &state);
                if prover.can_win(&after, meter).await? {
                    break after;
                }
                fatal.push(event);
                positions.truncate(before);
            };
        }
        Some(positions)
    }

    /// The positions of a game in which these events follow each other.
    pub async fn replay(&mut self, from: &State, events: &[Event], meter: &Meter) -> Vec<Position> {
        let (mut state, mut positions) = (from.clone(), vec![from.position]);
        for &event in events {
            let found = self.walk(&state, |other| other == event, &mut positions, meter).await;
            state = found.expect("the search found a way to each event").after(self.rules, &state);
        }
        positions
    }

    /// Finds the nearest event that `will_do` accepts, and adds the way there to `positions`.
    async fn walk(
        &mut self,
        state: &State,
        will_do: impl Fn(Event) -> bool,
        positions: &mut Vec<Position>,
        meter: &Meter,
    ) -> Option<Event> {
        let Self { rules, ways, .. } = *self;
        let wants_nothing = rules.inventory().missing(&state.held).next().is_none();
        let open = OpenWays { rules, ways, is_notable: &self.is_notable, state, wants_nothing };
        let is_goal = |node| open.event_at(node).is_some_and(&will_do);
        let end = self.search.nearest(&open, rules.node_of(state.position), is_goal, meter).await?;
        let (event, path) = (open.event_at(end)?, self.search.path_to(end));
        let nodes = path[1..path.len() - 1].iter().chain([&event.node]);
        positions.extend(nodes.map(|&node| rules.position_of(node)));
        Some(event)
    }
}
