use super::maps::{self, drawn, fewest_moves};
use crate::{Puzzle, RoomMap, Solution};

fn solve(map: &RoomMap) -> Solution {
    Puzzle::from(map.clone()).solve()
}

fn collecting(map: &RoomMap, names: &[impl ToString]) -> RoomMap {
    let (rooms, mut quest) = map.clone().into_parts();
    quest.collect = Some(names.iter().map(ToString::to_string).collect());
    RoomMap::new(rooms, quest).unwrap()
}

#[track_caller]
fn assert_blames(map: &RoomMap, reason: &str, rooms: &[usize], doors: &[(usize, usize)]) {
    let solution = solve(map);
    assert_eq!(solution.reason().as_deref(), Some(reason));
    let blame = solution.blame().unwrap();
    assert_eq!((&blame.sites[..], &blame.doors[..]), (rooms, doors));
}

#[test]
fn a_misspelt_object_gets_the_nearest_name() {
    let map = drawn("0-1", &[(0, "Paint"), (1, "Knife"), (1, "Potted Plant")], None);
    let reason = r#"No room holds "Knfie". The nearest name on the map is "Knife"."#;
    assert_blames(&collecting(&map, &["Knfie", "Paint"]), reason, &[], &[]);
    let reason = r#"No room holds "plant". The nearest name on the map is "Potted Plant"."#;
    assert_blames(&collecting(&map, &["plant"]), reason, &[], &[]);
    assert_blames(
        &collecting(&drawn("", &[], None), &["Key"]),
        r#"No room holds "Key"."#,
        &[],
        &[],
    );
}

#[test]
fn an_unreachable_object_is_named_with_the_door_that_faces_the_wrong_way() {
    let map = drawn("0-1 2>1 2-3", &[(1, "Key"), (3, "Lamp")], None);
    let reason = "A route can collect 1 of the 2 objects, but collecting all is impossible. \
        \"Lamp\" cannot be reached from R0. The door from R2 to R1 is one-way.";
    assert_blames(&map, reason, &[3], &[(2, 1)]);
}

#[test]
fn an_unreachable_finish_is_named() {
    let map = drawn("0-1 2-3", &[(1, "Key")], Some(3));
    assert_blames(&map, "The finish, R3, cannot be reached from R0.", &[3], &[]);
}

#[test]
fn an_object_past_the_last_way_to_the_finish_is_named_with_its_door() {
    let map = drawn("0>1 1-4 1>2 2>3", &[(3, "Key")], Some(4));
    let reason = r#"No way leads from "Key" to the finish, R4. The door from R1 to R2 is one-way."#;
    assert_blames(&map, reason, &[3, 4], &[(1, 2)]);
}

#[test]
fn objects_down_two_chutes_are_named_without_the_innocent() {
    let map = drawn("0>1 1>2 2-4 1>3", &[(1, "Key"), (3, "Opal"), (4, "Ruby")], None);
    let reason = "A route can collect 2 of the 3 objects, but collecting all is impossible. \
        No route collects both \"Opal\" and \"Ruby\". \
        The doors from R1 to R3 and from R1 to R2 are one-way.";
    assert_blames(&map, reason, &[3, 4], &[(1, 3), (1, 2)]);
}

#[test]
fn the_blamed_objects_are_impossible_together_and_the_blamed_doors_have_no_way_back() {
    let mut conflicts = 0;
    for seed in 0..2000 {
        let map = maps::chutes(seed);
        let solution = solve(&map);
        let Some(blame) = solution.blame() else { continue };
        assert_eq!(fewest_moves(&collecting(&map, &blame.objects)), None, "seed {seed}");
        assert!(!blame.doors.is_empty(), "seed {seed}");
        if !blame.collectable.is_empty() {
            assert!(fewest_moves(&collecting(&map, &blame.collectable)).is_some(), "seed {seed}");
        }
        for &(from, to) in &blame.doors {
            assert!(map.successors(from).any(|next| next == to), "seed {seed}");
            assert!(map.successors(to).all(|next| next != from), "seed {seed}");
        }
        if solution.reason().unwrap().contains("No route collects") {
            conflicts += 1;
            for spared in 0..blame.objects.len() {
                let mut rest = blame.objects.clone();
                rest.remove(spared);
                assert!(fewest_moves(&collecting(&map, &rest)).is_some(), "seed {seed}");
            }
        }
    }
    assert!(conflicts > 200, "only {conflicts} maps put the rule to the test");
}
