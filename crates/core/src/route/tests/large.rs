//! Maps of real size. Effort is counted, so these limits hold on every machine.

use super::RouteSearch;
use super::maps::{House, assert_route_is_legal, build};
use crate::{Quest, RoomMap, RoomSolution, Solver, limits};

fn after(map: &RoomMap, effort: u32) -> RoomSolution {
    let mut search = RouteSearch::new(map);
    search.step(effort);
    search.best()
}

fn route_after(map: &RoomMap, effort: u32) -> RoomSolution {
    let solution = after(map, effort);
    assert_route_is_legal(map, &solution);
    solution
}

#[test]
fn a_hundred_objects_are_proved_with_and_without_one_way_doors() {
    for (loops, one_way) in [(0.3, 0.0), (0.5, 0.6)] {
        let map = House { side: 30, objects: 100, loops, one_way, copies: 1 }.map(0);
        assert!(route_after(&map, 2000).proved());
    }
}

#[test]
fn twenty_objects_in_three_copies_are_proved() {
    let map = House { side: 15, objects: 20, loops: 0.3, one_way: 0.3, copies: 3 }.map(1);
    assert!(route_after(&map, 2000).proved());
}

#[test]
fn a_thousand_objects_soon_get_a_route_within_three_per_cent_of_the_bound() {
    let map = House { side: 100, objects: 1000, loops: 0.3, one_way: 0.0, copies: 1 }.map(0);
    let solution = route_after(&map, 700);
    assert!(100 * solution.lower_bound() >= 97 * solution.steps().unwrap());
}

#[test]
fn the_largest_map_gets_a_route_at_once() {
    let map = House { side: 316, objects: 2000, loops: 0.3, one_way: 0.3, copies: 1 }.map(0);
    assert!(!route_after(&map, 100).proved());
}

#[test]
fn the_largest_tree_is_proved_at_once_with_or_without_a_finish() {
    // A corridor from the start, with a side room at each step; every 25th of those holds an object.
    let half = limits::ROOMS / 2;
    let doors =
        (1..half).map(|room| (room - 1, room)).chain((0..half).map(|room| (room, half + room)));
    let doors: Vec<_> = doors.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    let objects = || (24..half).step_by(25).map(|room| (half + room, room.to_string()));
    let (corridor, side_rooms) = (half as u32 - 1, 2 * 2000);
    for (finish, moves) in [
        (None, corridor + side_rooms - 1),
        (Some(0), 2 * corridor + side_rooms),
        (Some(30_000), 2 * corridor + side_rooms - 30_000),
    ] {
        let map = build(limits::ROOMS, &doors, objects(), Quest { finish, ..Quest::default() });
        let solution = route_after(&map, 50);
        assert_eq!((solution.steps(), solution.proved()), (Some(moves), true));
    }
}

#[test]
fn the_result_does_not_depend_on_how_the_effort_is_sliced() {
    for (objects, copies) in [(60, 1), (14, 3), (200, 1)] {
        let map = House { side: 25, objects, loops: 0.5, one_way: 0.6, copies }.map(3);
        let mut sliced = RouteSearch::new(&map);
        for effort in (0..=20).rev() {
            sliced.step(effort);
        }
        assert_eq!(sliced.best(), after(&map, 210));
    }
}

/// Floors joined by chutes. A route enters one room on each, and each room holds one object.
fn pigeonholes(floors: usize, objects: usize) -> RoomMap {
    let room = |floor: usize, object: usize| 1 + floor * objects + object;
    let mut doors: Vec<_> = (0..objects).map(|object| (0, room(0, object))).collect();
    for floor in 1..floors {
        doors.extend(
            (0..objects * objects)
                .map(|pair| (room(floor - 1, pair / objects), room(floor, pair % objects))),
        );
    }
    let copies = (0..floors * objects).map(|copy| (1 + copy, format!("O{}", copy % objects)));
    build(room(floors, 0), &doors, copies, Quest::default())
}

#[test]
fn a_search_that_cannot_tell_yet_says_unknown() {
    assert_eq!(after(&pigeonholes(15, 16), 20).solvable(), None);
    assert_eq!(after(&pigeonholes(5, 6), 20).solvable(), Some(false));
    assert_eq!(route_after(&pigeonholes(16, 16), 20).steps(), Some(16));
}

#[test]
fn a_route_too_long_to_write_out_ends_as_unknown() {
    // Each of 100 rooms leads only back to the start of a one-way corridor of 50,000.
    let (corridor, pits) = (50_000, 100);
    let mut doors: Vec<_> = (1..corridor).map(|room| (room - 1, room)).collect();
    doors.extend((corridor..corridor + pits).flat_map(|pit| [(corridor - 1, pit), (pit, 0)]));
    let objects = (corridor..corridor + pits).map(|pit| (pit, pit.to_string()));
    let mut search = RouteSearch::new(&build(corridor + pits, &doors, objects, Quest::default()));
    assert!(search.step(2000));
    assert_eq!(search.best().solvable(), None);
}

#[test]
fn a_solver_can_go_to_another_thread() {
    let map = House { side: 5, objects: 3, loops: 0.3, one_way: 0.0, copies: 1 }.map(0);
    let mut solver = Solver::new(&map.into());
    assert!(std::thread::spawn(move || solver.step(100)).join().unwrap().done);
}

#[test]
fn rooms_that_are_all_equally_far_apart_are_proved_without_a_search() {
    let doors = (2..502).flat_map(|room| [(0, room), (room, 0), (1, room), (room, 1)]);
    let objects = (2..502).map(|room| (room, room.to_string()));
    let map = build(502, &doors.collect::<Vec<_>>(), objects, Quest::default());
    let solution = route_after(&map, 20);
    assert_eq!((solution.steps(), solution.proved()), (Some(999), true));
}
