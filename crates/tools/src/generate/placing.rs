//! Where a thing may go in a new maze.

use mazewright_core::Thing;
use mazewright_core::random::Random;
use mazewright_core::rules::{Position, Site};

use crate::maze::Maze;

/// So many places are tried for each thing.
pub(super) const TRIES: usize = 24;

pub(super) fn with(maze: &Maze, site: Site, thing: &Thing) -> Option<Maze> {
    maze.changed(|maze| maze.set_thing(site, Some(thing)))
}

/// A site for a thing, on the route if one is given. In a field of numbers or ice it takes the place
/// of one of those.
pub(super) fn any_place(
    maze: &Maze,
    route: Option<&[Position]>,
    random: &mut Random,
) -> Option<Site> {
    let mut any = || match route {
        Some(route) => route[random.index(route.len())].site(),
        None => maze.any_site(random),
    };
    (0..20).map(|_| any()).find(|&site| is_place(maze, site))
}

pub(super) fn is_place(maze: &Maze, site: Site) -> bool {
    let is_field =
        maze.thing(site).is_some_and(|thing| matches!(thing, Thing::Number(_) | Thing::Ice));
    maze.is_bare(site) || is_field && !maze.is_an_end(site)
}
