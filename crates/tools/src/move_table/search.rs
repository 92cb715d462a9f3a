//! The questions that the tools ask of a search on a [`MoveTable`].

use std::ops::{Deref, DerefMut};

use mazewright_core::effort::Meter;
use mazewright_core::graph::trace;
use mazewright_core::graph::{Graph, Search, UNREACHED};

use super::table::{MoveTable, Way};

/// A table's steps in one direction, as a graph.
pub struct Going<'a>(&'a MoveTable, Way);

impl MoveTable {
    pub fn going(&self, way: Way) -> Going<'_> {
        Going(self, way)
    }
}

impl Graph for Going<'_> {
    #[inline]
    fn visit(&self, node: u32, found: impl FnMut(u32)) {
        self.0.neighbours(node, self.1).for_each(found);
    }

    fn visit_cost(&self) -> usize {
        self.0.visit_cost()
    }
}

pub struct TableSearch(pub Search);

impl Deref for TableSearch {
    type Target = Search;

    fn deref(&self) -> &Search {
        &self.0
    }
}

impl DerefMut for TableSearch {
    fn deref_mut(&mut self) -> &mut Search {
        &mut self.0
    }
}

/// One shortest solution, and what lies along it.
#[derive(Default)]
pub struct Trail {
    /// From the start to the end.
    pub nodes: Vec<u32>,
    /// The nodes with more than one legal step other than going back.
    pub decisions: Vec<u32>,
    /// The last nodes of other shortest solutions before they join this one; none if it is unique.
    pub ties: Vec<u32>,
}

impl Trail {
    /// The spots that must be free of walls for the step to the node with this index.
    pub fn cells_needed<'a>(
        &self,
        table: &'a MoveTable,
        index: usize,
    ) -> impl Iterator<Item = u32> + use<'a> {
        let node = self.nodes[index];
        let from = self.nodes[index.saturating_sub(1)];
        table.needed(node, table.needs_between(from, node)).filter(|&spot| table.is_inside(spot))
    }
}

impl TableSearch {
    pub async fn new(table: &MoveTable, meter: &Meter) -> Self {
        Self(Search::new(table.node_count(), meter).await)
    }

    /// Spreads on from what has been reached, as far as the spot `until` or else everywhere.
    pub async fn extend(
        &mut self,
        table: &MoveTable,
        way: Way,
        until: Option<u32>,
        meter: &Meter,
    ) -> Option<u32> {
        let until = until.unwrap_or(UNREACHED);
        self.spread(&table.going(way), |node| table.spot_of(node) == until, meter).await
    }

    /// Searches afresh from the start, as far as the spot `until` or else everywhere.
    pub async fn run(
        &mut self,
        table: &MoveTable,
        until: Option<u32>,
        meter: &Meter,
    ) -> Option<u32> {
        self.rewind(0, meter).await;
        if table.fits(table.start) {
            self.seed(table.start);
        }
        self.extend(table, Way::Forward, until, meter).await
    }

    /// Finds afresh the steps from every node to a spot.
    pub async fn run_back(&mut self, table: &MoveTable, spot: u32, meter: &Meter) {
        self.rewind(0, meter).await;
        table.nodes_in(spot).filter(|&node| table.fits(node)).for_each(|node| self.seed(node));
        self.extend(table, Way::Backward, None, meter).await;
    }

    /// The puzzle's answer, given the number of open cells, which counts if there is no exit.
    pub async fn answer(&mut self, table: &MoveTable, open: usize, meter: &Meter) -> Option<u32> {
        let found = self.run(table, table.exit, meter).await;
        let everywhere = table.exit.is_none() && self.order.len() == open;
        let end = if everywhere { self.order.last().copied() } else { found };
        end.map(|end| self.distance(end))
    }

    /// Where a solution ends: at the exit, or else in the first of the farthest cells.
    pub fn end(&self, table: &MoveTable) -> Option<u32> {
        match table.exit {
            Some(exit) => self.nearest_in(table, exit).next(),
            None => self.farthest().iter().copied().min(),
        }
    }

    /// The nodes of a spot that are reached in the fewest steps.
    pub fn nearest_in(&self, table: &MoveTable, spot: u32) -> impl Iterator<Item = u32> {
        let least = table.nodes_in(spot).map(|node| self.distance(node)).min();
        table.nodes_in(spot).filter(move |&at| self.has(at) && Some(self.distance(at)) == least)
    }

    /// The nodes just before `node` on the shortest ways to it.
    #[inline]
    pub fn before(&self, table: &MoveTable, node: u32) -> impl Iterator<Item = u32> {
        let distance = self.distance(node).checked_sub(1);
        table.neighbours(node, Way::Backward).filter(move |&at| Some(self.distance(at)) == distance)
    }

    /// Follows a shortest way back from `end`, by the first step that will do or else by the last.
    pub async fn follow_back(
        &self,
        table: &MoveTable,
        end: u32,
        last: bool,
        trail: &mut Trail,
        meter: &Meter,
    ) {
        let Trail { nodes, decisions, ties } = trail;
        decisions.clear();
        ties.clear();
        ties.extend(self.nearest_in(table, table.spot_of(end)).filter(|&other| other != end));
        *nodes = trace(end, |node| {
            let mut chosen = None;
            for before in self.before(table, node) {
                ties.extend(if last || chosen.is_none() {
                    chosen.replace(before)
                } else {
                    Some(before)
                });
            }
            let onward = table.neighbours(node, Way::Forward).filter(|&to| Some(to) != chosen);
            if node != end && onward.count() > 1 {
                decisions.push(node);
            }
            chosen
        });
        meter.spend(2 * table.visit_cost() * (nodes.len() - 1)).await;
    }
}
