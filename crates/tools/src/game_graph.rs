//! Every state of a grid puzzle with things or fences, as a [`Course`].

use mazewright_core::effort::Meter;
use mazewright_core::graph::{Graph, Lists, Search};
use mazewright_core::rules::{Rules, StateSpace};
use mazewright_core::{Cell, GridPuzzle, Move, limits};

use crate::course::{Course, Way};

pub struct GameGraph<'a> {
    maze: &'a GridPuzzle,
    space: StateSpace,
    entrances: Lists,
    wins: Vec<u32>,
}

impl<'a> GameGraph<'a> {
    /// The maze must have an exit or want something. `None` if its keys make too many states.
    pub async fn new(maze: &'a GridPuzzle, meter: &Meter) -> Option<Self> {
        let rules: &dyn Rules = maze;
        let most_bytes = (200 * rules.position_count()).clamp(64 << 20, limits::SEARCH_BYTES);
        let space = StateSpace::explore(rules, &rules.start(), most_bytes, meter).await?;
        let count = space.edges.len();
        let at_goal =
            |&node: &u32| rules.goal().is_none_or(|goal| space.position(node).site() == goal);
        let wins = (0..count as u32)
            .filter(at_goal)
            .filter(|&node| rules.is_won(&space.state(node)))
            .collect();
        let entrances = space.edges.inverted(count);
        meter.spend(5 * entrances.size()).await;
        Some(Self { maze, space, entrances, wins })
    }

    /// The distances from the start, and the nearest win.
    pub async fn solve(&self, meter: &Meter) -> (Search, Option<u32>) {
        let mut search = Search::new(self.node_count(), meter).await;
        search.nearest(&self.space.edges, 0, |_| false, meter).await;
        (search, self.wins.first().copied())
    }
}

impl Course for GameGraph<'_> {
    fn node_count(&self) -> usize {
        self.space.edges.len()
    }

    fn neighbours(&self, node: u32, way: Way) -> impl Iterator<Item = u32> {
        let edges = if way == Way::Forward { &self.space.edges } else { &self.entrances };
        edges.of(node).iter().copied().filter(move |&other| other != node)
    }

    fn visit_cost(&self) -> usize {
        self.entrances.visit_cost()
    }

    fn cell_of(&self, node: u32) -> Cell {
        self.space.position(node).cell()
    }

    fn ends_like(&self, _: u32) -> impl Iterator<Item = u32> {
        self.wins.iter().copied()
    }

    fn cells_used(&self, from: u32, to: u32, mut used: impl FnMut(Cell)) {
        let (maze, rules): (_, &dyn Rules) = (self.maze, self.maze);
        let [from, to] = [from, to].map(|node| self.space.position(node));
        let step = rules.step_between(from, to);
        let motion = step
            .map_or(mazewright_core::Motion::Shift(Move::new(0, 0)), |it| maze.player.motion(it));
        let (.., needs) = maze.player.footprint(from.facing(), motion);
        let around = Move::KING.into_iter().filter(|offset| needs & offset.block_bit() != 0);
        for cell in step.map_or(vec![to.cell()], |step| maze.cells_landed_on(from, step, to)) {
            used(cell);
            around.clone().filter_map(|offset| maze.grid.offset(cell, offset)).for_each(&mut used);
        }
    }
}

/// The maze with its worst exit chosen, if it asks for that.
pub fn with_worst_exit(found: &mazewright_core::GridSolution) -> GridPuzzle {
    let mut maze = found.maze().clone();
    maze.exit = maze.exit.or(found.worst_cell());
    maze
}
