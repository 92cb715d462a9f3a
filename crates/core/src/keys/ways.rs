//! Every step of a puzzle, asked of the rules once, as edges between the rules' nodes.

use fixedbitset::FixedBitSet;

use crate::effort::Meter;
use crate::graph::Lists;
use crate::limits;
use crate::rules::{Held, Inventory, LockId, Rules, Step};

/// What an edge depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Guard {
    Free,
    /// The step passes through this lock, so the lock must open.
    Open(LockId),
    /// The step is a slide on ice that ends in front of this lock, so the lock must stay shut.
    Shut(LockId),
}

impl Guard {
    #[inline]
    pub fn allows(self, inventory: &Inventory, held: &Held) -> bool {
        match self {
            Self::Free => true,
            Self::Open(lock) => inventory.opens(held, lock),
            Self::Shut(lock) => !inventory.opens(held, lock),
        }
    }

    /// The lock that would use up a key if the player passed now.
    #[inline]
    pub fn due(self, inventory: &Inventory, held: &Held) -> Option<LockId> {
        if let Self::Open(lock) = self { inventory.price(held, lock).map(|_| lock) } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub guard: Guard,
}

pub struct Ways {
    /// For each node, the steps that no lock affects, except those that end where they began.
    pub free: Lists,
    /// The steps that depend on a lock, sorted by the node that they leave.
    pub guarded: Vec<Edge>,
    /// The nodes that they leave, which are few.
    before_locks: FixedBitSet,
}

impl Ways {
    /// `None` if they, and the searches on them, would take more memory than the limit.
    pub async fn new(rules: &dyn Rules, meter: &Meter) -> Option<Self> {
        let mut ways =
            Self { free: Lists::new(), guarded: Vec::new(), before_locks: FixedBitSet::new() };
        for from in 0..rules.position_count() as u32 {
            let position = rules.position_of(from);
            let steps = if rules.check(position).is_ok() { rules.step_count(position) } else { 0 };
            for landing in (0..steps).filter_map(|step| rules.land(position, Step(step)).ok()) {
                let to = rules.node_of(landing.to);
                let Some(lock) = landing.lock else {
                    if to != from {
                        ways.free.add(to);
                    }
                    continue;
                };
                ways.before_locks.grow_and_insert(from as usize);
                ways.guarded.push(Edge { from, to, guard: Guard::Open(lock) });
                let short = landing.if_shut.map(|ice| rules.node_of(ice));
                ways.guarded.extend(short.map(|to| Edge { from, to, guard: Guard::Shut(lock) }));
            }
            ways.free.close();
            if ways.bytes() > limits::SEARCH_BYTES {
                return None;
            }
            meter.spend(10 + 12 * steps).await;
        }
        Some(ways)
    }

    /// Roughly the memory that the steps take, together with what finding the zones will need.
    pub fn bytes(&self) -> usize {
        8 * self.free.size() + 20 * self.free.len() + 100 * self.guarded.len()
    }

    /// Calls `found` with each node that a step leads to for a player who holds this.
    #[inline]
    pub fn visit(&self, node: u32, inventory: &Inventory, held: &Held, mut found: impl FnMut(u32)) {
        self.free.of(node).iter().copied().for_each(&mut found);
        let guarded = self.guarded[self.guarded_from(node)].iter();
        guarded.filter(|edge| edge.guard.allows(inventory, held)).for_each(|edge| found(edge.to));
    }

    /// The indexes of the guarded edges that leave a node.
    #[inline]
    pub fn guarded_from(&self, node: u32) -> std::ops::Range<usize> {
        if !self.before_locks.contains(node as usize) {
            return 0..0;
        }
        let first = self.guarded.partition_point(|edge| edge.from < node);
        first..first + self.guarded[first..].iter().take_while(|edge| edge.from == node).count()
    }
}
