//! Improves a maze by small changes, solving it after each.
//!
//! It is far slower than the search on a plain grid's table, and in return knows every rule.

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::random::Random;
use mazewright_core::rules::{Position, Site};
use mazewright_core::{Barrier, Puzzle, Solution, Solver};

use crate::carve::OnlyWay;
use crate::course::Trail;
use crate::figures::{Aim, Figures};
use crate::frontier::frontier;
use crate::game_graph::GameGraph;
use crate::maze::{Maze, reach_of, with_worst_exit};

/// How long a change may take to solve. One that is not proved by then is not made.
const PATIENCE: u64 = 1000 * TICKS_PER_EFFORT;

/// A solvable maze, and how well it meets the aim.
#[derive(Clone)]
pub struct Scored {
    pub maze: Maze,
    pub route: Vec<Position>,
    pub score: i64,
    /// Where counting takes work, only a tricky puzzle's are counted as it goes.
    pub figures: Figures,
    /// How many positions can be reached.
    pub reached: u32,
    worst_exit: Option<Site>,
}

impl Scored {
    /// The route must be a shortest one.
    pub fn by_steps(maze: Maze, route: Vec<Position>, reached: u32) -> Self {
        let figures = Figures::uncounted(route.len() as u32 - 1);
        Self { maze, route, score: figures.steps.into(), figures, reached, worst_exit: None }
    }

    pub fn along(maze: Maze, OnlyWay { route, decisions, reached }: OnlyWay) -> Self {
        let scored = Self::by_steps(maze, route, reached);
        Self {
            figures: Figures { decisions, unique: true, counted: true, ..scored.figures },
            ..scored
        }
    }
}

pub struct Climber<'a> {
    pub aim: Aim,
    pub random: Random,
    pub meter: &'a Meter,
}

impl Climber<'_> {
    pub async fn solve(&self, puzzle: &Puzzle) -> Solution {
        let deadline = self.meter.spent() + PATIENCE;
        let mut solver = Solver::for_the_route(puzzle);
        // Making and dropping a solver is most of the work on a small maze.
        self.meter.spend(4000).await;
        solver.run(|_| self.meter.spent() > deadline, self.meter).await;
        solver.finish_soon()
    }

    pub async fn steps(&self, maze: &Maze) -> Option<u32> {
        self.solve(maze.puzzle()).await.steps()
    }

    /// `None` unless it is proved solvable.
    pub async fn assess(&self, maze: Maze) -> Option<Scored> {
        let solution = self.solve(maze.puzzle()).await;
        let reach = reach_of(&solution);
        solution.steps().filter(|_| solution.proved())?;
        let scored = Scored::by_steps(maze, solution.positions(), reach.reached());
        let mut scored = Scored { worst_exit: reach.worst_exit(), ..scored };
        if self.aim == Aim::Tricky
            && let Some(trail) = self.trail(&scored).await
        {
            (scored.score, scored.figures) = (self.aim.score(&trail, 1), Figures::of(&trail));
        }
        Some(scored)
    }

    /// The figures in full, where the keys allow.
    pub async fn count(&self, scored: &Scored) -> Figures {
        if scored.figures.counted {
            return scored.figures;
        }
        self.trail(scored).await.map_or(scored.figures, |trail| Figures::of(&trail))
    }

    async fn trail(&self, scored: &Scored) -> Option<Trail> {
        let played = with_worst_exit(scored.maze.puzzle(), scored.worst_exit);
        let graph = GameGraph::new(played.barriers()?, self.meter).await?;
        let ((search, end), mut trail) = (graph.solve(self.meter).await, Trail::default());
        trail.follow(&graph, &search, end?, false, self.meter).await;
        Some(trail)
    }

    /// Goes on from `changed` if it is nearly as good: each point lost has the chance `leniency`.
    pub async fn consider(&mut self, now: &mut Scored, changed: Maze, leniency: f64) -> bool {
        let Some(next) = self.assess(changed).await else { return false };
        let is_taken = (next.score..now.score).all(|_| self.random.chance(leniency));
        if is_taken {
            *now = next;
        }
        is_taken
    }

    /// The maze with a barrier built across its route and another removed, or one or two flipped.
    pub async fn rebuilt(&mut self, now: &Scored) -> Option<Maze> {
        let (maze, random) = (&now.maze, &mut self.random);
        self.meter.spend(200).await;
        if random.chance(0.4) {
            let flips: Vec<_> =
                (0..=random.below(2)).filter_map(|_| maze.any_movable(random)).collect();
            return flips.first().map(|_| maze.flipped(&flips));
        }
        let barrier = self.across_route(now)?;
        let blocked = maze.flipped(&[barrier]);
        let solution = self.solve(blocked.puzzle()).await;
        if solution.steps().is_some() {
            return Some(blocked);
        }
        let mut ways_out = frontier(&*blocked, reach_of(&solution), true, self.meter).await;
        ways_out.retain(|&other| other != barrier && blocked.is_movable(other));
        ways_out.get(self.random.index(ways_out.len())).map(|&other| blocked.flipped(&[other]))
    }

    /// A barrier that would block a random step of the route.
    pub fn across_route(&mut self, Scored { maze, route, .. }: &Scored) -> Option<Barrier> {
        let index = self.random.index(route.len() - 1);
        let (from, &to, mut barriers) = (route[index], route.get(index + 1)?, Vec::new());
        maze.in_the_way(from, maze.rules().step_between(from, to)?, to, |it| barriers.push(it));
        barriers.retain(|&barrier| maze.is_movable(barrier));
        barriers.get(self.random.index(barriers.len())).copied()
    }
}
