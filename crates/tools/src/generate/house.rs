//! A house: rooms in rows and columns, joined by a random tree of doors and some more for loops.

use mazewright_core::effort::Meter;
use mazewright_core::graph::{Lists, Search};
use mazewright_core::random::Random;
use mazewright_core::{Barriers, Cell, Direction, Door, Grid, Lock, Place, Quest, Room, RoomMap};

use super::keys::KEYS;
use super::options::GenerateOptions;
use crate::ToolError;
use crate::carve::Tree;
use crate::chambers;
use crate::climber::Climber;
use crate::figures::Aim;

const ROOMS: &str = "Kitchen,Library,Study,Parlour,Pantry,Gallery,Ballroom,Conservatory,Nursery,\
    Workshop,Scullery,Chapel,Armoury,Observatory,Music Room,Dining Room,Billiard Room,Map Room,\
    Bedroom,Bathroom,Laundry,Larder,Orangery,Studio,Courtyard,Cloakroom,Sun Room,Archive,Aviary,\
    Boot Room,Lounge,Veranda,Tea Room,Storeroom,Guest Room,Sewing Room";
const ROOM_KINDS: &str = "Old,Little,Great,Blue,Green,Red,Quiet,Dusty,Hidden,Round,Long,Winter";
const OBJECTS: &str = "Key,Lantern,Compass,Teapot,Candle,Mirror,Clock,Bell,Spyglass,Umbrella,Goblet,\
    Flute,Locket,Thimble,Hourglass,Spoon,Whistle,Inkwell,Music Box,Chess Piece,Ring,Mask,Vase,Coin";
const OBJECT_KINDS: &str = "Brass,Silver,Golden,Glass,Wooden,Tiny,Painted,Antique,Copper,Jade";

/// The share of the walls left by the tree that get a door as well.
const LOOPS: f64 = 0.25;
const MOST_TRIES: usize = 60;

/// `plan` has one cell for each room. With keys, houses are built until they lengthen the route.
pub(super) async fn house(
    plan: &Grid,
    options: &GenerateOptions,
    meter: &Meter,
) -> Result<RoomMap, ToolError> {
    let mut climber = Climber { aim: Aim::Longest, random: Random::new(options.seed), meter };
    for _ in 0..MOST_TRIES {
        let map = build(plan, options, &mut climber.random, meter).await?;
        if options.with.is_empty() {
            return Ok(map);
        }
        let (mut rooms, mut quest) = map.clone().into_parts();
        quest.collect = Some(map.wanted().iter().map(|object| object.name.clone()).collect());
        for door in rooms.iter_mut().flat_map(|room| &mut room.doors) {
            *door = door.clone().with_lock(None);
        }
        let unlocked = climber.solve(&RoomMap::new(rooms, quest)?.into()).await;
        if climber.solve(&map.clone().into()).await.steps() > unlocked.steps() {
            return Ok(map);
        }
    }
    Err(ToolError::CannotGenerate(
        "no house of this size was found in which keys matter; try a larger one".into(),
    ))
}

async fn build(
    plan: &Grid,
    options: &GenerateOptions,
    random: &mut Random,
    meter: &Meter,
) -> Result<RoomMap, ToolError> {
    let start = plan.index_of(options.start.unwrap_or(Cell::new(plan.rows() - 1, plan.cols() / 2)));
    let mut quest = Quest::default();
    (quest.start, quest.finish) = (start, options.exit.map(|exit| plan.index_of(exit)));

    let (mut rooms, mut names) = (Vec::new(), names(ROOMS, ROOM_KINDS, random));
    for (index, cell) in plan.cells().enumerate() {
        let name = if index == start { "Entrance Hall".into() } else { names() };
        let mut room = Room::new(index as i64 + 1, name);
        room.place = Some(Place { x: cell.col.into(), y: cell.row.into() });
        rooms.push(room);
        meter.spend(400).await;
    }

    let board = chambers::plan(plan.rows(), plan.cols());
    let mut tree = Tree::new(board.open_sites(), vec![0], false);
    while let Some((from, _, to)) = tree.grow(&board, random, meter).await {
        let [from, to] = [from, to].map(|site| plan.index_of(Cell::of_site(site)));
        join(&mut rooms, from, to, plan.cols());
    }
    let (wings, innermost) = lock_wings(&mut rooms, start, !options.with.is_empty(), meter).await;
    let mut walls = Vec::new();
    for cell in plan.cells() {
        let near = [Cell::new(cell.row, cell.col + 1), Cell::new(cell.row + 1, cell.col)];
        let (from, near) = (plan.index_of(cell), near.into_iter().filter(|&to| plan.contains(to)));
        let unjoined = |&to: &usize| {
            wings[from] == wings[to] && rooms[from].doors.iter().all(|door| door.to != to)
        };
        walls.extend(near.map(|to| plan.index_of(to)).filter(unjoined).map(|to| (from, to)));
        meter.spend(60).await;
    }
    random.shuffle(&mut walls);
    for &(from, to) in &walls[..(walls.len() as f64 * LOOPS).ceil() as usize] {
        join(&mut rooms, from, to, plan.cols());
        meter.spend(100).await;
    }

    let mut places: Vec<usize> = (0..rooms.len()).filter(|&room| room != start).collect();
    random.shuffle(&mut places);
    places.push(start);
    // Something must be worth unlocking the last door for, and no key should come for free.
    places.sort_by_key(|&room| (Some(room) != innermost, !rooms[room].objects.is_empty()));
    let mut names = self::names(OBJECTS, OBJECT_KINDS, random);
    let objects = options.objects.unwrap_or((plan.area() / 4).clamp(1, 12));
    for &room in places.iter().cycle().take(objects as usize) {
        rooms[room].objects.push(names());
    }
    meter.spend(200 * rooms.len()).await;
    Ok(RoomMap::new(rooms, quest)?)
}

/// Locks some doors on the way to the farthest room of a tree, which divides it into wings. Each key
/// lies in the wing before its door, as far off the way as can be, and is never used up, so the
/// player cannot get stuck. Returns each room's wing, and the farthest room if any door was locked.
async fn lock_wings(
    rooms: &mut [Room],
    start: usize,
    with_keys: bool,
    meter: &Meter,
) -> (Vec<usize>, Option<usize>) {
    let mut wings = vec![0; rooms.len()];
    if !with_keys {
        return (wings, None);
    }
    let mut doors = Lists::new();
    for room in &*rooms {
        doors.push(room.doors.iter().map(|door| door.to as u32));
    }
    let search = Search::everywhere(&doors, start as u32, meter).await;
    let way = search.path_to(search.farthest()[0]);
    let count = (rooms.len() / 8).clamp(1, KEYS.len()).min(way.len() - 1);
    let locked: Vec<u32> = (1..=count).map(|key| way[(way.len() - 1) * key / count]).collect();
    let mut off_the_way = vec![0; rooms.len()];
    for &room in &search.order[1..] {
        let is_nearer = |&&other: &&u32| search.distance(other) < search.distance(room);
        let parent = doors.of(room).iter().find(is_nearer).map_or(start, |&it| it as usize);
        let (is_locked, is_on_the_way, room) =
            (locked.contains(&room), way.contains(&room), room as usize);
        wings[room] = wings[parent] + usize::from(is_locked);
        off_the_way[room] = if is_on_the_way { 0 } else { off_the_way[parent] + 1 };
        for (from, to) in [(parent, room), (room, parent)].into_iter().filter(|_| is_locked) {
            for door in rooms[from].doors.iter_mut().filter(|door| door.to == to) {
                *door = door.clone().with_lock(Some(Lock::needing([KEYS[wings[parent]]])));
            }
        }
    }
    for (wing, key) in KEYS[..count].iter().enumerate() {
        let room = (0..rooms.len())
            .filter(|&room| wings[room] == wing)
            .max_by_key(|&room| off_the_way[room]);
        rooms[room.unwrap_or(start)].objects.push((*key).into());
    }
    (wings, way.last().map(|&room| room as usize))
}

fn join(rooms: &mut [Room], a: usize, b: usize, cols: u32) {
    let (first, second) = (a.min(b), a.max(b));
    let way = if second - first == cols as usize { Direction::South } else { Direction::East };
    rooms[first].doors.push(Door::new(way, second));
    rooms[second].doors.push(Door::new(way.opposite(), first));
}

/// Distinct names without end: the nouns, then the nouns of each kind, then those with numbers.
fn names(
    nouns: &'static str,
    kinds: &'static str,
    random: &mut Random,
) -> impl FnMut() -> String + use<> {
    let [nouns, kinds] = [nouns, kinds].map(|list| {
        let mut words: Vec<&str> = list.split(',').collect();
        random.shuffle(&mut words);
        words
    });
    let mut count = 0;
    move || {
        let (round, index) = (count / nouns.len(), count % nouns.len());
        let (noun, kind) = (nouns[index], kinds[(round + index) % kinds.len()]);
        count += 1;
        match round.div_ceil(kinds.len()) {
            0 => noun.into(),
            1 => format!("{kind} {noun}"),
            number => format!("{kind} {noun} {number}"),
        }
    }
}
