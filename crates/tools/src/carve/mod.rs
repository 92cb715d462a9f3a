//! Carves a maze by opening fences, on cells of any shape. Walls are its outside, and stay.

mod grid;

use mazewright_core::effort::Meter;
use mazewright_core::graph::{NONE, trace};
use mazewright_core::random::Random;
use mazewright_core::rules::{EdgeId, Position, Site, SiteSet};
use mazewright_core::{Barrier, Barriers};
use serde::Deserialize;

pub use grid::carve_grid;

/// How a fenced maze feels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Texture {
    /// Long passages, and few but deep dead ends.
    #[default]
    Winding,
    /// Many forks, and short dead ends.
    Branching,
    /// Several ways round, so that following a wall does not help.
    Loops,
}

/// The one way through a maze without loops, for a player who walks.
pub struct OnlyWay {
    pub route: Vec<Position>,
    /// How many of its cells have more than one way on.
    pub decisions: u32,
    /// How many cells can be reached.
    pub reached: u32,
}

/// A detour takes in at most so many sites. Triangles need four, squares two and hexagons one.
const LONGEST_DETOUR: usize = 4;

/// Replaces the fences with a maze that reaches every site which is joined to the start. If that has
/// one way to its exit, it is known from the carving.
pub async fn carve(
    maze: &mut dyn Barriers,
    texture: Texture,
    random: &mut Random,
    meter: &Meter,
) -> Option<OnlyWay> {
    fence_in(maze, meter).await;
    let (uncut, start) = (maze.open_sites(), maze.start_position().site());
    let mut parents = vec![NONE; uncut.len()];
    let mut tree = Tree::new(uncut, vec![start], texture == Texture::Branching);
    let has_crossings = maze.sites().any(|site| maze.is_crossing(site));
    let mut newest = start;
    loop {
        if has_crossings {
            tree.take_open_ways(maze, newest, &mut parents);
        }
        let Some((parent, edge, site)) = tree.grow(maze, random, meter).await else { break };
        maze.set_barrier(Barrier::Fence(edge), false);
        (parents[site], newest) = (parent as u32, site);
    }
    if texture == Texture::Loops {
        open_dead_ends(maze, random, meter).await;
        return None;
    }
    only_way(maze, &parents)
}

/// `parents` has the site that each was carved from.
fn only_way(maze: &dyn Barriers, parents: &[u32]) -> Option<OnlyWay> {
    let start = maze.start_position().site();
    let parent = |site: Site| Some(parents[site]).filter(|&it| it != NONE).map(|it| it as Site);
    let route = Some(trace(maze.goal()?, parent)).filter(|route| route[0] == start)?;
    let has_choice = |&&site: &&Site| {
        maze.edges_of(site).filter(|&(_, behind)| parent(behind) == Some(site)).count() > 1
    };
    Some(OnlyWay {
        decisions: route[..route.len() - 1].iter().filter(has_choice).count() as u32,
        route: route.into_iter().map(Position::at).collect(),
        reached: 1 + parents.iter().filter(|&&it| it != NONE).count() as u32,
    })
}

async fn open_dead_ends(maze: &mut dyn Barriers, random: &mut Random, meter: &Meter) {
    for site in maze.open_sites().ones() {
        let inward = maze.edges_of(site).filter(|&(_, behind)| maze.is_open(behind));
        let (shut, free): (Vec<_>, Vec<_>) =
            inward.map(|(edge, _)| Barrier::Fence(edge)).partition(|&it| maze.stands(it));
        if free.len() == 1 && !shut.is_empty() && random.chance(0.6) {
            maze.set_barrier(shut[random.index(shut.len())], false);
        }
        meter.spend(120).await;
    }
}

/// Replaces the fences with a maze whose route has the ends of this one, and winds through nearly
/// every site.
pub async fn around_winding_route(
    maze: &mut dyn Barriers,
    route: &[Site],
    random: &mut Random,
    meter: &Meter,
) {
    let mut unused = maze.open_sites();
    for &site in route {
        unused.remove(site);
    }
    let steps = route.windows(2).map(|pair| (pair[0], pair[1])).collect();
    let steps = wind(maze, steps, &mut unused, random, meter).await;
    around_steps(maze, &steps, random, meter).await;
}

/// Replaces the fences with a maze that has this route, and wrong turns all along it.
pub async fn around_route(
    maze: &mut dyn Barriers,
    route: &[Site],
    random: &mut Random,
    meter: &Meter,
) {
    let steps: Vec<_> = route.windows(2).map(|pair| (pair[0], pair[1])).collect();
    around_steps(maze, &steps, random, meter).await;
}

async fn around_steps(
    maze: &mut dyn Barriers,
    steps: &[(Site, Site)],
    random: &mut Random,
    meter: &Meter,
) {
    /// A wrong turn grows by so many sites before the next begins, so that the first does not take all the room.
    const FIRST_GROWTH: usize = 14;
    fence_in(maze, meter).await;
    for &(from, to) in steps {
        maze.edge_between(from, to).inspect(|&it| maze.set_barrier(Barrier::Fence(it), false));
    }
    let mut forks: Vec<_> = steps
        .iter()
        .flat_map(|&(from, to)| [from, to])
        .chain([maze.start_position().site()])
        .collect();
    random.shuffle(&mut forks);
    let (mut tree, mut waiting) = (Tree::new(maze.open_sites(), forks.clone(), false), Vec::new());
    for fork in forks {
        tree.tips = vec![fork];
        for _ in 0..FIRST_GROWTH {
            let Some((_, edge, _)) = tree.grow(maze, random, meter).await else { break };
            maze.set_barrier(Barrier::Fence(edge), false);
        }
        waiting.append(&mut tree.tips);
    }
    tree.tips = waiting;
    while let Some((_, edge, _)) = tree.grow(maze, random, meter).await {
        maze.set_barrier(Barrier::Fence(edge), false);
    }
}

/// Builds every fence that there is room for, and removes any other.
async fn fence_in(maze: &mut dyn Barriers, meter: &Meter) {
    for fence in (0..maze.edge_count() as u32).map(|edge| Barrier::Fence(EdgeId(edge))) {
        maze.set_barrier(fence, maze.has_room_for(fence));
        meter.spend(15).await;
    }
}

/// Pushes random steps of a line aside, over a few unused sites each, until there is no more room.
/// Returns the steps, in no order.
pub async fn wind(
    board: &dyn Barriers,
    mut loose: Vec<(Site, Site)>,
    unused: &mut SiteSet,
    random: &mut Random,
    meter: &Meter,
) -> Vec<(Site, Site)> {
    let mut settled = Vec::new();
    while !loose.is_empty() {
        let (from, to) = loose.swap_remove(random.index(loose.len()));
        let (mut way, turn) = (vec![from], random.index(60));
        if (1..=LONGEST_DETOUR).any(|sites| detour(board, &mut way, (sites, to), unused, turn)) {
            way[1..].iter().for_each(|&site| unused.remove(site));
            way.push(to);
            loose.extend(way.windows(2).map(|pair| (pair[0], pair[1])));
        } else {
            settled.push((from, to));
        }
        meter.spend(300).await;
    }
    settled
}

/// Extends `way` by so many unused sites, the last of them beside `to`. `turn` picks the side that
/// is tried first.
fn detour(
    board: &dyn Barriers,
    way: &mut Vec<Site>,
    (sites, to): (usize, Site),
    unused: &SiteSet,
    turn: usize,
) -> bool {
    let here = way[way.len() - 1];
    if sites == 0 {
        return board.edge_between(here, to).is_some();
    }
    let count = board.side_count(here);
    for (_, next) in (0..count).filter_map(|side| board.across(here, (side + turn) % count)) {
        if unused.contains(next) && !way.contains(&next) {
            way.push(next);
            if detour(board, way, (sites - 1, to), unused, turn) {
                return true;
            }
            way.pop();
        }
    }
    false
}

/// A random tree that spans a board.
pub struct Tree {
    /// The sites that are still to be joined.
    uncut: SiteSet,
    tips: Vec<Site>,
    /// Whether it grows from any of its sites, which makes many short branches.
    is_bushy: bool,
    /// The ways on from the present tip. It is kept only for its memory.
    unjoined: Vec<(EdgeId, Site)>,
}

impl Tree {
    /// A tree that grows from the `tips` over the sites that are `uncut`.
    pub fn new(mut uncut: SiteSet, tips: Vec<Site>, is_bushy: bool) -> Self {
        for &tip in &tips {
            uncut.remove(tip);
        }
        Self { uncut, tips, is_bushy, unjoined: Vec::new() }
    }

    /// Joins the sites that lie over and under the bridges at a site, which no fence can shut off.
    fn take_open_ways(&mut self, board: &dyn Barriers, site: Site, parents: &mut [u32]) {
        let mut joined = vec![site];
        while let Some(from) = joined.pop() {
            for (edge, to) in board.edges_of(from) {
                if self.uncut.contains(to) && !board.has_room_for(Barrier::Fence(edge)) {
                    self.uncut.remove(to);
                    self.tips.push(to);
                    joined.push(to);
                    parents[to] = from as u32;
                }
            }
        }
    }

    /// Joins one more site. Returns its parent, the edge between the two, and itself.
    pub async fn grow(
        &mut self,
        board: &dyn Barriers,
        random: &mut Random,
        meter: &Meter,
    ) -> Option<(Site, EdgeId, Site)> {
        loop {
            meter.spend(70).await;
            let from = next_tip_of_a_tree(&mut self.tips, self.is_bushy, random)?;
            self.unjoined.clear();
            self.unjoined.extend(board.edges_of(from).filter(|&(_, to)| self.uncut.contains(to)));
            if let Some(&(edge, to)) = self.unjoined.get(random.index(self.unjoined.len())) {
                self.uncut.remove(to);
                self.tips.push(to);
                return Some((from, edge, to));
            }
            self.tips.pop();
        }
    }
}

/// A bushy tree more often than not grows on from any of its tips.
#[inline]
fn next_tip_of_a_tree<T: Copy>(tips: &mut [T], is_bushy: bool, random: &mut Random) -> Option<T> {
    let last = tips.len().checked_sub(1)?;
    if is_bushy && random.chance(0.6) {
        tips.swap(random.index(tips.len()), last);
    }
    next_tip(tips, random)
}

/// Where a maze grows on, which is left last in `tips`. Mostly that is the newest cell, which makes
/// long passages, and now and then a recent one, which makes real choices.
#[inline]
pub fn next_tip<T: Copy>(tips: &mut [T], random: &mut Random) -> Option<T> {
    let last = tips.len().checked_sub(1)?;
    if random.chance(0.1) {
        tips.swap(last - random.index(last.min(20)), last);
    }
    Some(tips[last])
}

#[cfg(test)]
mod tests {
    use mazewright_core::effort::unpaused;
    use mazewright_core::{Blueprint, Bridge, Cell, CellMaze, Mosaic, Tiling};

    use super::*;
    use crate::climber::{Climber, Scored};
    use crate::figures::Aim;
    use crate::maze::Maze;

    #[test]
    fn the_way_known_from_carving_is_the_solution() {
        let tilings = [Tiling::Round, Tiling::Hexagons, Tiling::Triangles, Tiling::Weave];
        for (seed, tiling) in (0..80).zip(tilings.into_iter().cycle()) {
            let (mut blueprint, mut random) = (Blueprint::new(tiling, 8, 8), Random::new(seed));
            let bridge = |at| Bridge { square: Cell::new(at, at), runs_across: at == 2 };
            blueprint.bridges = [2, 5].map(bridge).into();
            let mosaic = Mosaic::new(blueprint).unwrap();
            let [start, exit] = [0; 2].map(|_| random.index(mosaic.cell_count()));
            let mut maze = CellMaze::new(mosaic, start).unwrap().with_exit(Some(exit)).unwrap();
            let texture = [Texture::Winding, Texture::Branching][random.index(2)];
            unpaused(async |meter| {
                let way = carve(&mut maze, texture, &mut random, meter).await.unwrap();
                let maze = Maze::new(&maze.into(), "test").unwrap();
                let climber = Climber { aim: Aim::Tricky, random, meter };
                let solved = climber.assess(maze.clone()).await.unwrap();
                let facts = |it: Scored| (it.route, it.figures, it.reached);
                assert_eq!(facts(Scored::along(maze, way)), facts(solved), "seed {seed}");
            });
        }
    }
}
