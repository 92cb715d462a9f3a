//! Puts a chain of keys into a maze: a gate before the exit, another before the key to that, and so on.
//!
//! Places are chosen by plain searches with every gate shut. The chain leaves a player only one thing
//! to do at a time, so where nothing else has a say, those searches are also its solution.

use mazewright_core::effort::Meter;
use mazewright_core::graph::{Lists, Search};
use mazewright_core::keys::Ways;
use mazewright_core::random::Random;
use mazewright_core::rules::{Site, SiteSet};
use mazewright_core::{Lock, Thing};

use super::placing::{TRIES, is_place, with};
use crate::climber::{Climber, Scored};
use crate::maze::Maze;

pub(super) const KEYS: [&str; 4] = ["Red key", "Blue key", "Green key", "Yellow key"];
/// So many chains are tried of each length.
const CHAIN_TRIES: usize = 3;
/// A gate is tried for each of these, until its key can lie so many steps out of the way.
const LEAST_DETOURS: [u32; 3] = [12, 6, 1];
/// The most gates that one key may take, where there are ways round the first.
const MOST_GATES: usize = 4;

/// Each key lies off the way. There are fewer if the maze has no room for so many.
pub(super) async fn keys(climber: &mut Climber<'_>, now: &Scored, count: usize) -> Option<Scored> {
    let (end, meter) = (now.route.last()?.site(), climber.meter);
    let bare = Shut::new(now.maze.clone(), meter).await?;
    for count in (1..=count).rev().flat_map(|count| [count; CHAIN_TRIES]) {
        let Some((maze, nodes)) =
            chain(&bare, end, &KEYS[..count], &mut climber.random, meter).await
        else {
            continue;
        };
        if is_sure(&now.maze) {
            let route = nodes.into_iter().map(|node| maze.position_of(node)).collect();
            return Some(Scored::by_steps(maze, route, now.reached));
        }
        if let Some(locked) = climber.assess(maze).await.filter(|it| it.score > now.score) {
            return Some(locked);
        }
    }
    None
}

/// Whether a chain is all there is to the maze. Every key is then needed, and makes the way longer.
pub(super) fn is_sure(maze: &Maze) -> bool {
    maze.facing_count() == 1 && maze.never_strands()
}

/// The maze with a key of each name, and the nodes of the way that fetches them in turn.
async fn chain(
    bare: &Shut,
    mut prize: Site,
    names: &[&str],
    random: &mut Random,
    meter: &Meter,
) -> Option<(Maze, Vec<u32>)> {
    let (mut last, mut from_the_end) = (None, Vec::new());
    for name in names {
        let open = last.as_ref().unwrap_or(bare);
        let (to_prize, mut link) = (open.steps_to(prize, meter).await, None);
        for least in LEAST_DETOURS {
            let shut = open.shut_off(prize, name, random, meter).await;
            link = shut.and_then(|shut| Some((shut.far_place(&to_prize, least, random)?, shut)));
            if link.is_some() {
                break;
            }
        }
        let (key, shut) = link?;
        // Each stretch ends where the one before began.
        from_the_end.pop();
        from_the_end.extend(to_prize.path_to(key));
        prize = shut.maze.position_of(key).site();
        last =
            Some(Shut { maze: with(&shut.maze, prize, &Thing::Object((*name).into()))?, ..shut });
    }
    let last = last?;
    let mut nodes = last.from_start.path_to(from_the_end.pop()?);
    nodes.extend(from_the_end.into_iter().rev());
    Some((last.maze, nodes))
}

/// A maze as it is for a player without keys.
struct Shut {
    maze: Maze,
    steps: Lists,
    from_start: Search,
}

impl Shut {
    /// `None` if it is too large.
    async fn new(maze: Maze, meter: &Meter) -> Option<Self> {
        let (ways, nothing) = (Ways::new(maze.rules(), meter).await?, maze.inventory().nothing());
        let mut steps = Lists::new();
        for node in 0..ways.free.len() as u32 {
            ways.visit(node, maze.inventory(), &nothing, |to| steps.add(to));
            steps.close();
            meter.spend(10).await;
        }
        Some(Self::searched(maze, steps, meter).await)
    }

    async fn searched(maze: Maze, steps: Lists, meter: &Meter) -> Self {
        let start = maze.node_of(maze.start_position());
        Self { from_start: Search::everywhere(&steps, start, meter).await, maze, steps }
    }

    async fn with_gate(&self, site: Site, key: &str, meter: &Meter) -> Option<Self> {
        let maze = with(&self.maze, site, &Thing::Gate(Lock::needing([key])))?;
        if !is_sure(&maze) {
            return Self::new(maze, meter).await;
        }
        let (gate, mut steps) = (maze.rules().nodes_at(site).start, Lists::new());
        for next in self.steps.iter() {
            steps.push(next.iter().copied().filter(|&it| it != gate));
            meter.spend(10).await;
        }
        Some(Self::searched(maze, steps, meter).await)
    }

    /// `None` if the site cannot be reached.
    fn nearest_node(&self, site: Site) -> Option<u32> {
        let reached = self.maze.rules().nodes_at(site).filter(|&it| self.from_start.has(it));
        reached.min_by_key(|&it| self.from_start.distance(it))
    }

    fn way_to(&self, site: Site) -> Option<Vec<Site>> {
        let nodes = self.from_start.path_to(self.nearest_node(site)?);
        Some(nodes.into_iter().map(|it| self.maze.position_of(it).site()).collect())
    }

    async fn steps_to(&self, site: Site, meter: &Meter) -> Search {
        let mut search = Search::with_paths(self.steps.len(), meter).await;
        self.maze.rules().nodes_at(site).for_each(|node| search.seed(node));
        search.spread(&self.steps.inverted(self.steps.len()), |_| false, meter).await;
        search
    }

    /// Puts gates from the middle on along the way to a site, each near the one before, until there is
    /// no way round them.
    async fn shut_off(
        &self,
        prize: Site,
        key: &str,
        random: &mut Random,
        meter: &Meter,
    ) -> Option<Self> {
        let (mut way, mut gated) = (self.way_to(prize)?, None);
        // A gate right before its prize would guard no part of the maze.
        let near = way[way.len() / 2 + random.index(way.len() * 3 / 8)];
        for _ in 0..MOST_GATES {
            let (open, on_the_way) = (gated.as_ref().unwrap_or(self), SiteSet::from_iter(way));
            let is_wanted = |site| on_the_way.contains(site) && is_place(&open.maze, site);
            let site = open.maze.nearest(near, is_wanted, meter).await?;
            let shut = open.with_gate(site, key, meter).await?;
            let Some(way_round) = shut.way_to(prize) else { return Some(shut) };
            (gated, way) = (Some(shut), way_round);
        }
        None
    }

    /// Of some random places, the node of the one that makes the longest detour on the way to the prize.
    fn far_place(&self, to_prize: &Search, least: u32, random: &mut Random) -> Option<u32> {
        let direct = to_prize.distance(self.from_start.order[0]);
        let reached = &self.from_start.order;
        let nodes = (0..TRIES).map(|_| reached[random.index(reached.len())]);
        let site_of = |node| self.maze.position_of(node).site();
        let places = nodes.filter(|&it| to_prize.has(it) && is_place(&self.maze, site_of(it)));
        let length_by = |node| (self.from_start.distance(node) + to_prize.distance(node), node);
        places.map(length_by).max().filter(|it| it.0 >= direct + least).map(|it| it.1)
    }
}

#[cfg(test)]
mod tests {
    use mazewright_core::effort::unpaused;
    use mazewright_core::{Kind, Move, Tiling};
    use proptest::prelude::*;

    use super::*;
    use crate::generate::extras::{Extra, matter};
    use crate::{Aim, GenerateOptions, Generator, Texture};

    proptest! {
        #[test]
        fn a_sure_chain_is_what_the_solver_finds(kind in 0..6, count in 1..=4_usize, seed: u64) {
            let options = GenerateOptions { rows: 14, cols: 14, seed, ..GenerateOptions::default() };
            let options = match kind {
                0 => options,
                1 => GenerateOptions { moves: Move::KNIGHT.into(), ..options },
                2 => GenerateOptions { thin: true, ..options },
                3 => GenerateOptions { thin: true, texture: Texture::Loops, ..options },
                4 => GenerateOptions { kind: Kind::Cells, tiling: Tiling::Weave, ..options },
                _ => GenerateOptions { kind: Kind::Cells, texture: Texture::Loops, ..options },
            };
            unpaused(async |meter| {
                let bare = Generator::new(options).unwrap().finish(u64::MAX, meter).await.unwrap();
                let mut climber = Climber { aim: Aim::Longest, random: Random::new(seed), meter };
                let bare = climber.assess(Maze::new(&bare, "test").unwrap()).await.unwrap();
                let found = keys(&mut climber, &bare, count).await;
                assert!(found.is_some() || kind != 2, "a maze of fences has room for a key");
                let Some(locked) = found else { return };
                assert!(is_sure(&locked.maze));
                let (rules, solved) = (locked.maze.rules(), locked.maze.puzzle().solve());
                assert_eq!(solved.steps(), Some(locked.figures.steps));
                assert_eq!(solved.reach().unwrap().reached(), locked.reached);
                assert_eq!(rules.follow(&rules.start(), &locked.route[1..]).len(), locked.route.len() - 1);
                assert!(matter(&climber, &locked, &[Extra::Keys]).await);
            });
        }
    }
}
