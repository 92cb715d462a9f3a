//! What makes a solvable grid puzzle hard.

use mazewright_core::effort::Meter;
use mazewright_core::graph::UNREACHED;
use mazewright_core::words::{counted, grouped};
use mazewright_core::{Cell, CellSet};

use crate::move_table::{MoveTable, TableSearch, Trail, Way};

/// The count of shortest solutions stops here, where a JSON number is still exact.
pub const MOST_SOLUTIONS: u64 = 1_000_000_000_000_000;

/// A jump maze without an exit is judged as if its worst exit had been chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub steps: u32,
    pub exit: Cell,
    /// At most [`MOST_SOLUTIONS`].
    pub shortest_solutions: u64,
    /// Whether there are more than `shortest_solutions` says.
    pub capped: bool,
    /// The cells where the player stands in some shortest solution.
    pub solution_cells: CellSet,
    /// The positions on one shortest solution with more than one legal step other than going back.
    pub decisions: u32,
    pub decision_cells: CellSet,
    /// The positions that can be reached, and from which the exit cannot.
    pub traps: u32,
    pub trap_cells: CellSet,
    /// The open cells that no shortest solution needs, for the player or for an obstacle.
    pub unused: u32,
    pub unused_cells: CellSet,
}

impl Difficulty {
    /// `search` has spread everywhere from the start, and `end` is where a solution ends.
    pub(super) async fn measure(
        table: &MoveTable,
        search: TableSearch,
        end: u32,
        meter: &Meter,
    ) -> Self {
        let mut found = Self {
            steps: search.distance(end),
            exit: table.cell_of(end),
            shortest_solutions: 0,
            capped: false,
            solution_cells: table.no_cells(),
            decisions: 0,
            decision_cells: table.no_cells(),
            traps: 0,
            trap_cells: table.no_cells(),
            unused: 0,
            unused_cells: table.no_cells(),
        };
        let mut trail = Trail::default();
        search.follow_back(table, end, false, &mut trail, meter).await;
        found.decisions = trail.decisions.len() as u32;
        for node in trail.decisions {
            found.decision_cells.set(table.cell_of(node), true);
            meter.spend(10).await;
        }
        meter.report(1, 3);
        let ends = search.nearest_in(table, table.spot_of(end)).collect();
        let distances = search.0.into_distances();
        found.find_traps(table, &distances, meter).await;
        meter.report(2, 3);
        found.count_solutions(table, distances, ends, meter).await;
        found
    }

    /// Also begins `unused_cells` with every open cell.
    async fn find_traps(&mut self, table: &MoveTable, distances: &[u32], meter: &Meter) {
        let mut winning = TableSearch::new(table, meter).await;
        winning.run_back(table, table.spot_at(self.exit), meter).await;
        for row in 0..table.rows {
            for (cell, spot) in table.row(row) {
                let is_trap = |&at: &u32| distances[at as usize] != UNREACHED && !winning.has(at);
                let traps = table.nodes_in(spot).filter(is_trap).count() as u32;
                self.traps += traps;
                self.trap_cells.set(cell, traps > 0);
                self.unused_cells.set(cell, table.is_open(spot));
            }
            meter.spend(15 * table.cols as usize).await;
        }
    }

    /// Goes back from the exit a level at a time. A node that has been met gives up its distance
    /// for its place in the level, so the counts take no memory for each node.
    async fn count_solutions(
        &mut self,
        table: &MoveTable,
        mut distances: Vec<u32>,
        ends: Vec<u32>,
        meter: &Meter,
    ) {
        const MET: u32 = 1 << 31;
        let mut level: Vec<(u32, u64)> = ends.into_iter().map(|end| (end, 1)).collect();
        for distance in (0..self.steps).rev() {
            let mut nearer: Vec<(u32, u64)> = Vec::new();
            for &(node, ways) in &level {
                for before in table.neighbours(node, Way::Backward) {
                    let known = &mut distances[before as usize];
                    if *known == distance {
                        *known = MET | nearer.len() as u32;
                        nearer.push((before, 0));
                    }
                    let place = nearer.get_mut((*known ^ MET) as usize);
                    if let Some((_, total)) = place.filter(|(met, _)| *met == before) {
                        *total = (*total + ways).min(MOST_SOLUTIONS + 1);
                        if !table.is_upright() {
                            self.mark_used(table, node, table.needs_between(before, node));
                        }
                    }
                }
                self.mark_used(table, node, table.stand(node));
                meter.spend(table.visit_cost() * if table.is_upright() { 3 } else { 6 }).await;
            }
            level = nearer;
        }
        self.mark_used(table, table.start, table.stand(table.start));
        self.shortest_solutions = level[0].1.min(MOST_SOLUTIONS);
        self.capped = level[0].1 > MOST_SOLUTIONS;
        self.unused = self.unused_cells.len();
    }

    fn mark_used(&mut self, table: &MoveTable, node: u32, needs: u16) {
        self.solution_cells.set(table.cell_of(node), true);
        for spot in table.needed(node, needs).filter(|&spot| table.is_inside(spot)) {
            self.unused_cells.set(table.cell_at(spot), false);
        }
    }

    pub(super) fn sentences(&self, table: &MoveTable) -> Vec<String> {
        let steps = counted(self.steps, "step");
        let mut sentences = Vec::new();
        if table.exit.is_none() {
            sentences.push(format!("The worst exit is {}.", self.exit));
        }
        sentences.push(match self.shortest_solutions {
            1 => format!("There is exactly one shortest solution, of {steps}."),
            _ if self.capped => format!("There are more than 10^15 shortest solutions of {steps}."),
            count => format!("There are {} shortest solutions of {steps}.", grouped(count)),
        });
        let which = if self.shortest_solutions == 1 { "It" } else { "One of them" };
        sentences.push(format!("{which} passes {}.", counted(self.decisions, "decision")));
        sentences.push(match self.traps {
            0 => "There are no traps: every mistake can be made good.".into(),
            traps => format!("There is no winning from {}.", counted(traps, "trap")),
        });
        sentences.push(match self.unused {
            0 => "Every open cell is used by a shortest solution.".into(),
            unused => format!("No shortest solution uses {}.", counted(unused, "open cell")),
        });
        sentences
    }
}
