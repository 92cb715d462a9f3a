//! What makes a solvable maze hard.

use mazewright_core::Barriers;
use mazewright_core::effort::{BATCH, Meter};
use mazewright_core::graph::Search;
use mazewright_core::rules::{Site, SiteSet};
use mazewright_core::words::{counted, grouped};

use crate::course::{Course, Trail, Way};

/// The count of shortest solutions stops here, where a JSON number is still exact.
pub const MOST_SOLUTIONS: u64 = 1_000_000_000_000_000;

/// A jump maze without an exit is judged as if its worst exit had been chosen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficulty {
    pub steps: u32,
    pub exit: Site,
    /// At most [`MOST_SOLUTIONS`].
    pub shortest_solutions: u64,
    /// Whether there are more than `shortest_solutions` says.
    pub capped: bool,
    /// The cells where the player stands in some shortest solution.
    pub solution_cells: SiteSet,
    /// The positions on one shortest solution with more than one legal step other than going back.
    pub decisions: u32,
    pub decision_cells: SiteSet,
    /// The cells where the player can stand, before any win, with no way left to win. A cell counts
    /// once, however many ways of holding keys or of being turned are lost there.
    pub traps: u32,
    pub trap_cells: SiteSet,
    /// The open cells that no shortest solution needs, for the player or for an obstacle.
    pub unused: u32,
    pub unused_cells: SiteSet,
}

impl Difficulty {
    /// `search` has spread everywhere from the start, and `end` is where a solution ends.
    pub(super) async fn measure(
        course: &impl Course,
        maze: &dyn Barriers,
        search: Search,
        end: u32,
        meter: &Meter,
    ) -> Self {
        let open = maze.open_sites();
        let none = || SiteSet::with_capacity(open.len());
        let mut found = Self {
            steps: search.distance(end),
            exit: course.site_of(end),
            shortest_solutions: 0,
            capped: false,
            solution_cells: none(),
            decisions: 0,
            decision_cells: none(),
            traps: 0,
            trap_cells: none(),
            unused: 0,
            unused_cells: open,
        };
        let mut trail = Trail::default();
        trail.follow(course, &search, end, false, meter).await;
        found.decisions = trail.decisions.len() as u32;
        for node in trail.decisions {
            found.decision_cells.insert(course.site_of(node));
            meter.spend(10).await;
        }
        meter.report(1, 3);
        // Where every step can be taken back, nothing is a trap.
        if !maze.is_two_way() || maze.things().next().is_some() {
            found.find_traps(course, &search, end, meter).await;
        }
        meter.report(2, 3);
        let ends = course.nearest_ends(&search, end).collect();
        found.count_solutions(course, search.into_distances(), ends, meter).await;
        found
    }

    async fn find_traps(
        &mut self,
        course: &impl Course,
        reached: &Search,
        end: u32,
        meter: &Meter,
    ) {
        let mut winning = Search::new(course.node_count(), meter).await;
        course.ends_like(end).filter(|&node| reached.has(node)).for_each(|node| winning.seed(node));
        winning.spread(&course.going(Way::Backward), |_| false, meter).await;
        let mut is_any_lost = false;
        for nodes in reached.order.chunks(BATCH) {
            is_any_lost |= nodes.iter().any(|&node| !winning.has(node));
            meter.spend(15 * nodes.len()).await;
        }
        if !is_any_lost {
            return;
        }
        // Play ends at a win, so what can be reached only by passing one is no trap.
        let mut playing = Search::new(course.node_count(), meter).await;
        course.ends_like(end).for_each(|node| playing.bar(node));
        playing.seed(reached.order[0]);
        playing.spread(&course.going(Way::Forward), |_| false, meter).await;
        for nodes in playing.order.chunks(BATCH) {
            for &node in nodes.iter().filter(|&&node| !winning.has(node)) {
                self.trap_cells.insert(course.site_of(node));
            }
            meter.spend(15 * nodes.len()).await;
        }
        self.traps = self.trap_cells.count_ones(..) as u32;
    }

    /// Goes back from the exit a level at a time. A node that has been met gives up its distance
    /// for its place in the level, so the counts take no memory for each node.
    async fn count_solutions(
        &mut self,
        course: &impl Course,
        mut distances: Vec<u32>,
        ends: Vec<u32>,
        meter: &Meter,
    ) {
        const MET: u32 = 1 << 31;
        let mut level: Vec<(u32, u64)> = ends.into_iter().map(|end| (end, 1)).collect();
        for distance in (0..self.steps).rev() {
            let mut nearer: Vec<(u32, u64)> = Vec::new();
            for &(node, ways) in &level {
                for before in course.neighbours(node, Way::Backward) {
                    let known = &mut distances[before as usize];
                    if *known == distance {
                        *known = MET | nearer.len() as u32;
                        nearer.push((before, 0));
                    }
                    let place = nearer.get_mut((*known ^ MET) as usize);
                    if let Some((_, total)) = place.filter(|(met, _)| *met == before) {
                        *total = (*total + ways).min(MOST_SOLUTIONS + 1);
                        course.sites_used(before, node, |site| self.unused_cells.remove(site));
                    }
                }
                self.solution_cells.insert(course.site_of(node));
                meter.spend(5 * course.visit_cost()).await;
            }
            level = nearer;
        }
        let start = level[0].0;
        self.solution_cells.insert(course.site_of(start));
        course.sites_used(start, start, |site| self.unused_cells.remove(site));
        self.shortest_solutions = level[0].1.min(MOST_SOLUTIONS);
        self.capped = level[0].1 > MOST_SOLUTIONS;
        self.unused = self.unused_cells.count_ones(..) as u32;
    }

    pub(super) fn sentences(&self, maze: &dyn Barriers) -> Vec<String> {
        let steps = counted(self.steps, "step");
        let mut sentences = Vec::new();
        if maze.seeks_worst_exit() {
            sentences.push(format!("The worst exit is {}.", maze.name_of(self.exit)));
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
            1 => "There is 1 trap: a cell where the player can be left with no way to win.".into(),
            traps => format!(
                "There are {} traps: cells where the player can be left with no way to win.",
                grouped(traps)
            ),
        });
        sentences.push(match self.unused {
            0 => "Every open cell is used by a shortest solution.".into(),
            unused => format!("No shortest solution uses {}.", counted(unused, "open cell")),
        });
        sentences
    }
}
