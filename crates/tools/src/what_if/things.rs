//! What-if on a grid with things or fences: each change is solved, unless its effect is plain.

use std::collections::HashSet;

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::graph::{Lists, Search};
use mazewright_core::job::Shared;
use mazewright_core::rules::{Position, Rules, Step};
use mazewright_core::{GridPuzzle, Move, Player, Puzzle, Side, Solution, Solver};

use super::effects::{Effect, Effects};
use crate::barrier::{Barrier, flipped};

/// How long one change is searched for. One that is not proved by then stays pending.
const PATIENCE: u64 = 1000 * TICKS_PER_EFFORT;

pub(super) async fn work(puzzle: &Puzzle, maze: &GridPuzzle, shared: &Shared<Effects>) {
    let (meter, grid) = (&shared.meter, &maze.grid);
    let mut solver = Solver::new(puzzle);
    let solution = solver.run(|_| false, meter).await.clone();
    let unchanged = effect_of(&solution);
    shared.update(|effects| effects.unchanged = unchanged);
    let mut known = Known::new(maze, &solution, meter).await;

    let mut doubtful = Vec::new();
    for cell in grid.cells().filter(|_| grid.is_fenced()) {
        let both = [Side::Right, Side::Down].map(|side| {
            let fence = Barrier::Fence(cell, side);
            let is_inner = grid.is_open(cell)
                && grid.offset(cell, side.step()).is_some_and(|it| grid.is_open(it));
            let effect = if is_inner { known.settle(fence) } else { Effect::NotFlippable };
            doubtful.extend((effect == Effect::Pending).then_some(fence));
            effect
        });
        shared.update(|effects| effects.fences.push(both));
        meter.spend(300).await;
    }
    for cell in grid.cells() {
        let is_fixed = grid.thing(cell).is_some() || cell == maze.start && !maze.player.turns();
        let effect =
            if is_fixed { Effect::NotFlippable } else { known.settle(Barrier::Wall(cell)) };
        doubtful.extend((effect == Effect::Pending).then_some(Barrier::Wall(cell)));
        shared.update(|effects| effects.flipped.push(effect));
        meter.spend(50).await;
    }

    for (step, _) in maze.player.motions() {
        let effect = without_step(puzzle, step, &mut solver, meter).await;
        shared.update(|effects| effects.dropped.push(effect));
    }
    for (done, &barrier) in doubtful.iter().enumerate() {
        let effect = solve(&flipped(puzzle, &[barrier]), &mut solver, meter).await;
        shared.update(|effects| match barrier {
            Barrier::Wall(cell) => effects.flipped[grid.index_of(cell)] = effect,
            Barrier::Fence(cell, side) => {
                effects.fences[grid.index_of(cell)][usize::from(side == Side::Down)] = effect;
            }
        });
        meter.report(done + 1, doubtful.len());
    }
}

fn effect_of(solution: &Solution) -> Effect {
    if solution.proved() || solution.solvable() == Some(false) {
        Effect::of(solution.steps())
    } else {
        Effect::Pending
    }
}

async fn solve(puzzle: &Puzzle, solver: &mut Solver, meter: &Meter) -> Effect {
    let deadline = meter.spent() + PATIENCE;
    solver.restart(puzzle);
    effect_of(solver.run(|_| meter.spent() > deadline, meter).await)
}

async fn without_step(puzzle: &Puzzle, step: Step, solver: &mut Solver, meter: &Meter) -> Effect {
    let mut has_fewer = false;
    let fewer = puzzle.edited(|maze| {
        if let Player::Jumper(moves) = &mut maze.player {
            moves.remove(step.0);
            has_fewer = true;
        }
    });
    match fewer {
        Ok(fewer) if has_fewer => solve(&fewer, solver, meter).await,
        _ => search_without(puzzle.rules(), step, meter).await,
    }
}

/// No sliding maze lacks an action, so this is searched for state by state.
async fn search_without(rules: &dyn Rules, dropped: Step, meter: &Meter) -> Effect {
    const MOST_STATES: usize = 2_000_000;
    let mut level: Vec<_> =
        rules.check(rules.start_position()).ok().map(|()| rules.start()).into_iter().collect();
    let mut seen: HashSet<_> = level.iter().cloned().collect();
    for steps in 0.. {
        let mut next = Vec::new();
        for state in &level {
            if rules.is_won(state) {
                return Effect::Steps(steps);
            }
            let onward =
                rules.steps(state).filter(|(step, _)| *step != dropped).map(|(_, after)| after);
            next.extend(onward.filter(|after| seen.insert(after.clone())));
            meter.spend(600).await;
        }
        if next.is_empty() || seen.len() > MOST_STATES {
            break;
        }
        level = next;
    }
    if seen.len() > MOST_STATES { Effect::Pending } else { Effect::Impossible }
}

/// What follows from the unchanged puzzle.
struct Known {
    maze: GridPuzzle,
    unchanged: Effect,
    /// The barriers that would block the solution; `None` if a new one may also shorten it, as on
    /// ice, or if every cell counts.
    vital: Option<HashSet<Barrier>>,
    /// The steps from the start, and to the exit, of a jumper that holds nothing and never slides.
    distances: Option<(Search, Search)>,
}

impl Known {
    async fn new(maze: &GridPuzzle, solution: &Solution, meter: &Meter) -> Self {
        let mut known = Self {
            maze: maze.clone(),
            unchanged: effect_of(solution),
            vital: None,
            distances: None,
        };
        let (rules, grid): (&dyn Rules, _) = (maze, &maze.grid);
        if maze.seeks_worst_exit() || grid.things().any(|(_, thing)| thing.carries_on()) {
            return known;
        }
        let (positions, mut vital) = (solution.positions(), HashSet::new());
        for (index, to) in positions.iter().map(|position| position.cell()).enumerate() {
            let from = positions[index.saturating_sub(1)].cell();
            for cell in [Some(to), grid.portal_at(to)].into_iter().flatten() {
                let around = Move::KING
                    .into_iter()
                    .filter(|_| maze.player.turns())
                    .filter_map(|by| grid.offset(cell, by));
                vital.extend(
                    around.chain([cell]).map(Barrier::Wall).chain(Barrier::between(from, cell)),
                );
            }
            meter.spend(200).await;
        }
        known.vital = Some(vital);
        let has_portals = grid.things().any(|(cell, _)| grid.portal_at(cell).is_some());
        if let Some(exit) =
            maze.exit.filter(|_| grid.is_fenced() && rules.inventory().is_empty() && !has_portals)
        {
            let mut edges = Lists::new();
            for node in 0..rules.position_count() as u32 {
                let from = rules.position_of(node);
                let landings = rules.landings(from).filter(|_| rules.check(from).is_ok());
                edges.push(landings.map(|(_, to)| rules.node_of(to)));
                meter.spend(20 * rules.step_count(from)).await;
            }
            let from_start =
                Search::everywhere(&edges, rules.node_of(maze.start.into()), meter).await;
            let to_exit =
                Search::everywhere(&edges.inverted(edges.len()), rules.node_of(exit.into()), meter)
                    .await;
            known.distances = Some((from_start, to_exit));
        }
        known
    }

    /// The effect of a flip, or `Pending` if it takes a search.
    fn settle(&mut self, barrier: Barrier) -> Effect {
        match (barrier, &self.distances, &self.vital) {
            (_, _, Some(vital))
                if !barrier.stands(&self.maze.grid) && !vital.contains(&barrier) =>
            {
                self.unchanged
            }
            (Barrier::Fence(cell, side), Some((from_start, to_exit)), _)
                if barrier.stands(&self.maze.grid) =>
            {
                // A shorter solution crosses where the fence was, once.
                barrier.flip(&mut self.maze.grid);
                let rules: &dyn Rules = &self.maze;
                let sides =
                    [Some(cell), self.maze.grid.offset(cell, side.step())].into_iter().flatten();
                let across = sides.map(Position::from).flat_map(|from| {
                    let before = from_start.distance(rules.node_of(from)).saturating_add(1);
                    rules.landings(from).map(move |(_, to)| {
                        before.saturating_add(to_exit.distance(rules.node_of(to)))
                    })
                });
                let effect = Effect::of(across.chain(self.unchanged.steps()).min());
                barrier.flip(&mut self.maze.grid);
                effect
            }
            _ => Effect::Pending,
        }
    }
}
