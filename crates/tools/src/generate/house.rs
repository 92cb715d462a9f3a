//! A house: rooms in rows and columns, joined by a random tree of doors and some more for loops.

use mazewright_core::effort::Meter;
use mazewright_core::random::Random;
use mazewright_core::{Cell, Direction, Door, Grid, Place, Quest, Room, RoomMap};

use super::options::GenerateOptions;
use crate::ToolError;
use crate::chambers::Tree;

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

/// `plan` has one cell for each room.
pub(super) async fn house(
    plan: &Grid,
    options: &GenerateOptions,
    meter: &Meter,
) -> Result<RoomMap, ToolError> {
    let random = &mut Random::new(options.seed);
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

    let mut tree = Tree::new(plan.rows(), plan.cols());
    while let Some((from, to)) = tree.grow(random, meter).await {
        join(&mut rooms, plan.index_of(from), plan.index_of(to), plan.cols());
    }
    let mut walls = Vec::new();
    for cell in plan.cells() {
        let near = [Cell::new(cell.row, cell.col + 1), Cell::new(cell.row + 1, cell.col)];
        let (from, near) = (plan.index_of(cell), near.into_iter().filter(|&to| plan.contains(to)));
        let unjoined = |&to: &usize| rooms[from].doors.iter().all(|door| door.to != to);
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
    let mut names = self::names(OBJECTS, OBJECT_KINDS, random);
    let objects = options.objects.unwrap_or((plan.area() / 4).clamp(1, 12));
    for &room in places.iter().cycle().take(objects as usize) {
        rooms[room].objects.push(names());
    }
    meter.spend(200 * rooms.len()).await;
    Ok(RoomMap::new(rooms, quest)?)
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
