mod large;
pub mod maps;
mod order;
mod properties;
mod reasons;

use super::{Errand, Methods};
use crate::effort::unpaused;
use crate::job::Job;
use crate::keys::Ways;
use crate::solution::Tour;
use crate::{RoomMap, RoomSolution};

/// The route solver with some of its searches switched off.
struct RouteSearch(RoomMap, Job<Tour>);

impl RouteSearch {
    fn new(map: &RoomMap) -> Self {
        Self::with_methods(map, Methods::ALL)
    }

    fn with_methods(map: &RoomMap, methods: Methods) -> Self {
        let errand = errand(map);
        let job = Job::new(async move |shared| {
            let publish = |best: &Tour| shared.update(|tour: &mut Tour| tour.clone_from(best));
            super::solve(&errand, methods, &shared.meter, publish).await;
        });
        Self(map.clone(), job)
    }

    fn step(&mut self, effort: u32) -> bool {
        self.1.step(effort).done
    }

    fn best(&self) -> RoomSolution {
        RoomSolution::new(&self.0, self.1.result().clone(), None)
    }
}

pub fn errand(map: &RoomMap) -> Errand {
    let puzzle = crate::Puzzle::from(map.clone());
    let ways = unpaused(async |meter| Ways::new(map, meter).await).unwrap();
    Errand::new(&puzzle, &ways, &puzzle.rules().start())
}

fn solve_with(map: &RoomMap, methods: Methods) -> RoomSolution {
    let mut search = RouteSearch::with_methods(map, methods);
    assert!(search.step(20_000), "the search does not end");
    search.best()
}

fn solve(map: &RoomMap) -> RoomSolution {
    solve_with(map, Methods::ALL)
}
