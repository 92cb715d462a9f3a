//! The wanderer's exact mean, in a maze without loops where there is only ever one thing to do next.
//!
//! Each side branch is tried half of the time, there and back, so the mean is one move for each
//! position that can be reached before that thing.

use std::cell::Cell;

use mazewright_core::Puzzle;
use mazewright_core::effort::Meter;
use mazewright_core::graph::{Graph, Search};
use mazewright_core::keys::Ways;
use mazewright_core::rules::{Held, Inventory, State};

pub struct Walked {
    pub moves: f64,
    /// Those of a solution.
    pub steps: u32,
    /// How many positions can be reached.
    pub size: u32,
}

/// `None` for any other puzzle.
pub async fn walk(puzzle: &Puzzle, meter: &Meter) -> Option<Walked> {
    let maze = puzzle.barriers().filter(|it| it.never_strands() && it.takes_single_steps())?;
    (maze.facing_count() == 1 && !maze.seeks_worst_exit()).then_some(())?;
    let (rules, inventory) = (maze.rules(), maze.inventory());
    let (ways, mut state) = (&Ways::new(rules, meter).await?, rules.start());
    let (mut search, mut moves, mut steps) = (Search::new(ways.free.len(), meter).await, 0, 0);
    while !rules.is_won(&state) {
        let State { position, mut held } = state;
        let sites = inventory.objects().iter().flat_map(|it| it.sites.iter().copied());
        let lying = sites.filter(|&site| inventory.lying_on(&held, site).next().is_some());
        let goal = rules.goal().filter(|_| inventory.missing(&held).next().is_none());
        let mut events: Vec<_> = lying.chain(goal).flat_map(|site| rules.nodes_at(site)).collect();
        events.sort_unstable();
        let stretch =
            Stretch { ways, inventory, held: &held, events: &events, taken: Cell::new(0) };
        search.nearest(&stretch, rules.node_of(position), |_| false, meter).await;
        let open_steps = stretch.taken.get();
        events.retain(|&node| search.has(node));
        // In a tree, each passage is taken from both of its ends, but for the one into the event.
        let (&[event], passages) = (&events[..], search.order.len() - 1) else { return None };
        (open_steps + 1 == 2 * passages).then_some(())?;
        (moves, steps) = (moves + passages, steps + search.distance(event));
        inventory.pick_up(&mut held, rules.position_of(event).site(), |_| true);
        state = State { position: rules.position_of(event), held };
    }
    // What lies beyond the end counts towards the size.
    let all = Stretch { ways, inventory, held: &state.held, events: &[], taken: Cell::new(0) };
    search.seed(rules.node_of(state.position));
    all.visit(rules.node_of(state.position), |node| search.seed(node));
    search.spread(&all, |_| false, meter).await;
    Some(Walked { moves: moves as f64, steps, size: search.order.len() as u32 })
}

/// The steps that are open to a player who holds this, up to wherever it picks something up or wins.
struct Stretch<'a> {
    ways: &'a Ways,
    inventory: &'a Inventory,
    held: &'a Held,
    /// Those nodes, in ascending order.
    events: &'a [u32],
    /// How many of the steps have been asked for.
    taken: Cell<usize>,
}

impl Graph for Stretch<'_> {
    fn visit(&self, node: u32, mut found: impl FnMut(u32)) {
        if self.events.binary_search(&node).is_err() {
            self.ways.visit(node, self.inventory, self.held, |to| {
                self.taken.update(|it| it + 1);
                found(to);
            });
        }
    }

    fn visit_cost(&self) -> usize {
        5 + self.ways.free.visit_cost()
    }
}

#[cfg(test)]
mod tests {
    use mazewright_core::effort::unpaused;

    use super::*;
    use crate::wander::games::mean_moves;
    use crate::{Extra, GenerateOptions, Generator};

    #[test]
    fn agrees_with_the_solver_and_with_games_that_are_played() {
        for (seed, with) in (0..12).zip([vec![], vec![Extra::Keys]].into_iter().cycle()) {
            let options = GenerateOptions { rows: 12, cols: 12, seed, with, ..Default::default() };
            let generator = Generator::new(GenerateOptions { thin: seed < 6, ..options }).unwrap();
            unpaused(async |meter| {
                let puzzle = generator.finish(u64::MAX, meter).await.unwrap();
                let (exact, solution) = (walk(&puzzle, meter).await.unwrap(), puzzle.solve());
                assert_eq!(Some(exact.steps), solution.steps());
                assert_eq!(exact.size, solution.reach().unwrap().reached());
                let played = mean_moves(puzzle.rules(), meter).await.unwrap();
                assert!((played / exact.moves - 1.0).abs() < 0.08, "{played}, {}", exact.moves);
            });
        }
    }
}
