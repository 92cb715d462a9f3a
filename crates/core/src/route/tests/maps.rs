//! Seeded maps, and a brute force that shares nothing with the solver.

use std::collections::{HashSet, VecDeque};

use crate::random::Random;
use crate::{Door, Quest, Room, RoomMap, RoomSolution};

/// Rooms named `R0`, `R1` and so on, with doors such as `0-1` (both ways) and `1>2` (one way).
pub fn drawn(doors: &str, objects: &[(usize, &str)], finish: Option<usize>) -> RoomMap {
    let mut pairs = Vec::new();
    for door in doors.split_whitespace() {
        let (from, to) = door.split_once(['-', '>']).unwrap();
        let (from, to) = (from.parse().unwrap(), to.parse().unwrap());
        pairs.push((from, to));
        pairs.extend(door.contains('-').then_some((to, from)));
    }
    let count = pairs.iter().map(|&(from, to)| usize::max(from, to) + 1).max().unwrap_or(1);
    let objects = objects.iter().map(|&(room, name)| (room, name.to_owned()));
    build(count, &pairs, objects, Quest { finish, ..Quest::default() })
}

pub fn build(
    count: usize,
    doors: &[(usize, usize)],
    objects: impl IntoIterator<Item = (usize, String)>,
    quest: Quest,
) -> RoomMap {
    let mut rooms: Vec<_> = (0..count).map(|id| Room::new(id as i64, format!("R{id}"))).collect();
    for &(from, to) in doors {
        rooms[from].doors.push(Door::named("door", to));
    }
    for (room, name) in objects {
        rooms[room].objects.push(name);
    }
    RoomMap::new(rooms, quest).unwrap()
}

/// A square of rooms joined by a random tree, and by `loops` of the other doors, of which
/// `one_way` lead one way only.
#[derive(Clone, Copy, Debug)]
pub struct House {
    pub side: usize,
    pub objects: usize,
    pub loops: f64,
    pub one_way: f64,
    pub copies: usize,
}

impl House {
    fn doors(self, random: &mut Random) -> Vec<(usize, usize)> {
        let (side, count) = (self.side, self.side * self.side);
        let east = (0..count).filter(|room| (room + 1) % side != 0).map(|room| (room, room + 1));
        let mut walls: Vec<_> = east.chain((side..count).map(|room| (room - side, room))).collect();
        random.shuffle(&mut walls);
        let mut leader: Vec<usize> = (0..count).collect();
        let mut doors = Vec::new();
        for (a, b) in walls {
            let [first, second] = [a, b].map(|mut room| {
                while leader[room] != room {
                    leader[room] = leader[leader[room]];
                    room = leader[room];
                }
                room
            });
            leader[first] = second;
            if first == second && !random.chance(self.loops) {
                continue;
            }
            if first == second && random.chance(self.one_way) {
                doors.push(if random.chance(0.5) { (a, b) } else { (b, a) });
            } else {
                doors.extend([(a, b), (b, a)]);
            }
        }
        doors
    }

    pub fn map(self, seed: u64) -> RoomMap {
        let (mut random, count) = (Random::new(seed), self.side * self.side);
        let doors = self.doors(&mut random);
        let mut places: Vec<usize> = (0..count).collect();
        random.shuffle(&mut places);
        let names = (0..self.objects * self.copies).map(|copy| format!("O{}", copy % self.objects));
        let quest = Quest { start: random.index(count), ..Quest::default() };
        build(count, &doors, places.into_iter().zip(names), quest)
    }
}

/// A small map of any kind: with lost doors, hatches, shared rooms, copies and perhaps a finish.
pub fn small(seed: u64) -> RoomMap {
    let mut random = Random::new(seed);
    let (side, loops, one_way) = (2 + random.index(5), random.fraction(), random.fraction());
    let count = side * side;
    let mut doors = House { side, objects: 0, loops, one_way, copies: 0 }.doors(&mut random);
    let lost = [0.0, 0.0, 0.1, 0.25][random.index(4)];
    doors.retain(|_| !random.chance(lost));
    for _ in 0..[0, 0, 3, 8][random.index(4)] {
        doors.push((random.index(count), random.index(count)));
    }
    let (mut objects, most_copies) = (Vec::new(), 1 + random.index(3));
    for object in 0..random.index(10) {
        for _ in 0..=random.index(most_copies) {
            objects.push((random.index(count), format!("O{object}")));
        }
    }
    let finish = random.chance(0.3).then(|| random.index(count));
    build(count, &doors, objects, Quest { start: random.index(count), collect: None, finish })
}

/// Rooms joined mostly by chutes, where it is often a close thing whether any route exists.
pub fn chutes(seed: u64) -> RoomMap {
    let mut random = Random::new(seed);
    let count = 4 + random.index(14);
    let mut doors: Vec<_> = (1..count).map(|room| (random.index(room), room)).collect();
    for _ in 0..random.index(2 * count) {
        let (a, b) = (random.index(count), random.index(count));
        doors.push(if random.chance(0.1) { (a, b) } else { (a.min(b), a.max(b)) });
    }
    let kinds = 2 + random.index(6);
    let objects = (0..kinds * (1 + random.index(4)))
        .map(|copy| (1 + random.index(count - 1), format!("O{}", copy % kinds)))
        .collect::<Vec<_>>();
    let finish = random.chance(0.2).then_some(count - 1);
    build(count, &doors, objects, Quest { finish, ..Quest::default() })
}

/// The fewest moves, by a breadth-first search over a room and the objects in hand.
pub fn fewest_moves(map: &RoomMap) -> Option<u32> {
    let mut holds = vec![0_u32; map.rooms().len()];
    for (bit, object) in map.wanted().iter().enumerate() {
        object.sites.iter().for_each(|&room| holds[room] |= 1 << bit);
    }
    let Quest { start, finish, .. } = *map.quest();
    let (mut queue, mut seen) = (VecDeque::from([(start, holds[start], 0)]), HashSet::new());
    while let Some((room, held, moves)) = queue.pop_front() {
        if held.count_ones() as usize == map.wanted().len() && finish.is_none_or(|f| f == room) {
            return Some(moves);
        }
        for next in map.successors(room) {
            if seen.insert((next, held | holds[next])) {
                queue.push_back((next, held | holds[next], moves + 1));
            }
        }
    }
    None
}

#[track_caller]
pub fn assert_route_is_legal(map: &RoomMap, solution: &RoomSolution) {
    let route = solution.route();
    assert_eq!(route[0].room, map.quest().start);
    for pair in route.windows(2) {
        assert!(map.successors(pair[0].room).any(|next| next == pair[1].room), "no such door");
    }
    let mut missing: HashSet<_> = map.wanted().iter().map(|object| &object.name).collect();
    for stop in route {
        let here = &map.rooms()[stop.room].objects;
        assert!(stop.collected.iter().all(|name| here.contains(name) && missing.remove(name)));
        assert!(here.iter().all(|name| !missing.contains(name)), "an object was left lying");
    }
    assert!(missing.is_empty());
    let last = &route[route.len() - 1];
    match map.quest().finish {
        Some(finish) => assert_eq!(last.room, finish),
        None => assert!(route.len() == 1 || !last.collected.is_empty(), "it goes on too long"),
    }
}
