use super::maps::{self, House, assert_route_is_legal, fewest_moves};
use super::{Methods, RouteSearch, solve};
use crate::RoomMap;

/// Holds every claim that a search makes, turn by turn, against the true answer.
fn assert_honest(map: &RoomMap, methods: Methods, truth: Option<u32>, seed: u64) {
    let mut search = RouteSearch::with_methods(map, methods);
    let mut before = search.best();
    for _ in 0..20_000 {
        let done = search.step(1);
        let best = search.best();
        assert!(best.solvable().is_none_or(|claim| claim == truth.is_some()), "seed {seed}");
        assert!(truth.is_none_or(|truth| best.lower_bound() <= truth), "seed {seed}");
        assert!(best.lower_bound() >= before.lower_bound(), "seed {seed}");
        assert!(before.steps().is_none() || best.steps() <= before.steps(), "seed {seed}");
        if best.steps().is_some() {
            assert_route_is_legal(map, &best);
        }
        if done {
            assert_eq!((best.steps(), best.proved()), (truth, truth.is_some()), "seed {seed}");
            assert_eq!(best.reason().is_some(), truth.is_none(), "seed {seed}");
            return;
        }
        before = best;
    }
    panic!("the search does not end for seed {seed}");
}

fn assert_honest_on_small_maps(methods: Methods) {
    for seed in 0..2000 {
        for map in [maps::small(seed), maps::chutes(seed)] {
            assert_honest(&map, methods, fewest_moves(&map), seed);
        }
    }
}

#[test]
fn the_whole_solver_agrees_with_brute_force() {
    assert_honest_on_small_maps(Methods::ALL);
}

#[test]
fn the_subset_search_agrees_with_brute_force_when_its_tables_hold_only_some_needs() {
    assert_honest_on_small_maps(Methods { table_width: 2 });
}

#[test]
fn twenty_objects_in_three_copies_are_proved() {
    let map = House { side: 15, objects: 20, loops: 0.3, one_way: 0.3, copies: 3 }.map(1);
    let solution = solve(&map);
    assert_route_is_legal(&map, &solution);
    assert!(solution.proved());
}
