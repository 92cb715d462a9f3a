//! Where a proposal differs from the maze that it was made from.

use mazewright_core::rules::{EdgeId, Site};
use mazewright_core::{AnyPuzzle, Barrier, Barriers, Puzzle};

use crate::geometry::maze_of;

/// Each wall, fence or thing that differs, and a cell that it lies in or beside. A thing is given
/// as the wall of its cell, and may come twice.
pub fn changes<'a>(before: &'a Puzzle, after: &'a Puzzle) -> impl Iterator<Item = (Barrier, Site)> {
    maze_of(before).zip(maze_of(after)).into_iter().flat_map(move |(old, new)| {
        let sites = old.things().chain(new.things()).map(|(site, _)| site);
        let things = sites.filter(move |&site| new.has(site) && old.thing(site) != new.thing(site));
        flips(before, after).chain(things.map(Barrier::Wall)).filter_map(move |it| match it {
            Barrier::Wall(site) => Some((it, site)),
            Barrier::Fence(edge) => Some((it, new.sites_beside(edge)?[0])),
        })
    })
}

fn flips<'a>(before: &'a Puzzle, after: &'a Puzzle) -> Box<dyn Iterator<Item = Barrier> + 'a> {
    match (before.any(), after.any()) {
        (AnyPuzzle::Grid(old), AnyPuzzle::Grid(new)) => {
            Box::new(old.grid.flips_to(&new.grid).into_iter().flatten())
        }
        (AnyPuzzle::Cells(old), AnyPuzzle::Cells(new)) if old.mosaic() == new.mosaic() => {
            let fences = (0..new.edge_count() as u32).map(|edge| Barrier::Fence(EdgeId(edge)));
            Box::new(fences.filter(move |&it| old.stands(it) != new.stands(it)))
        }
        _ => Box::new(std::iter::empty()),
    }
}
