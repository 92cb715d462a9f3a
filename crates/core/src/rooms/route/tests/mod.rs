mod large;
pub mod maps;
mod order;
mod properties;
mod reasons;

use super::{Methods, RouteSearch};
use crate::{RoomMap, RoomSolution};

fn solve_with(map: &RoomMap, methods: Methods) -> RoomSolution {
    let mut search = RouteSearch::with_methods(map, methods);
    assert!(search.step(20_000), "the search does not end");
    search.best()
}

fn solve(map: &RoomMap) -> RoomSolution {
    solve_with(map, Methods::ALL)
}
