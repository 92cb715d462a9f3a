//! Files and links that people have saved must open for ever. Add to `frozen/`, and change nothing
//! in it. Between them, its puzzles have every optional field.

mod common;

use common::{puzzle, reading};
use mazewright_core::{Cell, Direction, Door, Grid, JumpMaze, Move, Place, Puzzle, Quest, Room};
use mazewright_core::{CellMaze, Lock, Look, RoomMap, Side, SlidingMaze, Style};
use mazewright_formats::link::Mode;
use mazewright_formats::pack::{pack, unpack};

#[track_caller]
fn assert_frozen(file: &str, link: &str, mode: Mode, expected: &Puzzle) {
    assert_eq!(reading(file, "").notes, []);
    assert_eq!(reading(link, "").mode, Some(mode));
    for saved in [file, link] {
        assert_eq!(&puzzle(saved, ""), expected);
    }
}

fn grid(rows: &[&str], locked: [[u32; 2]; 2]) -> Grid {
    let mut grid = Grid::from_rows(rows).unwrap();
    for cell in locked {
        grid.set_locked(cell.into(), true);
    }
    grid
}

#[test]
fn a_jump_maze_of_version_1_opens() {
    let moves = [[1, 2], [0, -1], [-1, 0], [300, i32::MIN]].map(Move::from);
    let maze =
        JumpMaze::new(grid(&["..#..", ".#...", "...#."], [[0, 2], [2, 0]]), Cell::new(0, 1), moves);
    let expected = Puzzle::from(maze.unwrap().with_exit(Some(Cell::new(2, 4))).unwrap())
        .with_title("Hedge \"é\" 🌿");
    assert_frozen(
        include_str!("frozen/jump.json"),
        include_str!("frozen/jump.link"),
        Mode::Edit,
        &expected,
    );
}

/// The moves are not in the pixels, so they come back only if the checksum of those is as it was.
#[test]
fn a_saved_bitmap_still_carries_its_puzzle() {
    let file = puzzle(include_str!("frozen/jump.json"), "");
    let bitmap = puzzle(include_bytes!("frozen/jump.png"), "");
    assert_eq!(bitmap.as_jump().unwrap().moves(), file.as_jump().unwrap().moves());
}

#[test]
fn a_sliding_maze_of_version_1_opens() {
    let maze = SlidingMaze::new(grid(&["#....", ".....", "..#.."], [[0, 0], [2, 4]]), 3).unwrap();
    let maze = maze.with_start(Cell::new(1, 3)).unwrap().with_exit(Cell::new(2, 0)).unwrap();
    let expected =
        Puzzle::from(maze.with_facing(Side::Right).with_sweep(false)).with_title("Corner");
    assert_frozen(
        include_str!("frozen/sliding.json"),
        include_str!("frozen/sliding.link"),
        Mode::Play,
        &expected,
    );
}

#[test]
fn a_room_map_of_version_1_opens() {
    let (mut hall, mut attic, mut yard) =
        (Room::new(1, "Hall"), Room::new("attic", "Attic"), Room::new(-7, "Yard"));
    let to_hall = [
        "north",
        "northeast",
        "east",
        "southeast",
        "southwest",
        "west",
        "northwest",
        "down",
        "in",
        "out",
    ];
    hall.doors = to_hall.map(|name| Door::named(name, 0)).into();
    hall.doors.extend([Door::new(Direction::South, 2), Door::new(Direction::Up, 1)]);
    hall.objects = vec!["Knife".into(), "Dust".into()];
    hall.place = Some(Place { x: -2.5, y: 1.0 });
    attic.doors = vec![Door::named("hatch", 0)];
    attic.place = Some(Place { x: 0.1, y: 0.0 });
    yard.doors = vec![Door::new(Direction::North, 0), Door::new(Direction::North, 1)];
    let mut quest = Quest::default();
    (quest.start, quest.finish, quest.collect) = (1, Some(2), Some(vec!["knife".into()]));
    let expected =
        Puzzle::from(RoomMap::new(vec![hall, attic, yard], quest).unwrap()).with_title("House");
    assert_frozen(
        include_str!("frozen/rooms.json"),
        include_str!("frozen/rooms.link"),
        Mode::Edit,
        &expected,
    );
}

fn needing_and_spending(needs: [&str; 2], spends: &str) -> Lock {
    let mut lock = Lock::needing(needs);
    lock.spends = Some(spends.into());
    lock
}

#[test]
fn a_jump_maze_of_version_2_opens() {
    let (mut grid, at) = (Grid::from_rows(&[".....", ".#...", "....."]).unwrap(), Cell::new);
    grid.put_object(at(0, 0), "Red key");
    grid.put_gate(at(0, 1), Lock::needing(["Red key"]));
    grid.put_ice(at(0, 2));
    grid.put_ice(at(0, 3));
    grid.put_arrow(at(0, 4), Side::Right);
    grid.put_portals(at(1, 0), at(1, 4));
    grid.put_number(at(1, 2), 2);
    grid.put_object(at(2, 0), "Coin");
    grid.put_gate(at(2, 1), Lock::spending("Coin"));
    grid.put_gate(at(2, 2), needing_and_spending(["Red key", "Gem"], "Coin"));
    grid.put_object(at(2, 3), "Gem");
    for (cell, side) in [
        (at(0, 3), Side::Down),
        (at(1, 2), Side::Down),
        (at(1, 2), Side::Right),
        (at(2, 3), Side::Right),
    ] {
        grid.set_fence(cell, side, true);
    }
    let moves = [[-1, 0], [0, -1], [0, 1], [1, 0]].map(Move::from);
    let maze = JumpMaze::new(grid, at(0, 0), moves).unwrap().with_exit(Some(at(2, 4)));
    let expected = Puzzle::from(maze.unwrap()).collecting(Some(vec!["Gem".into()])).unwrap();
    assert_frozen(
        include_str!("frozen/jump-2.json"),
        include_str!("frozen/jump-2.link"),
        Mode::Edit,
        &expected.with_title("Vault").with_author("Class 4").with_note("Mind the ice.\nGood luck!"),
    );
}

#[test]
fn a_sliding_maze_of_version_2_opens() {
    let mut grid = Grid::new(3, 3).unwrap();
    grid.put_object(Cell::new(0, 2), "Gem");
    grid.put_ice(Cell::new(1, 0));
    grid.put_ice(Cell::new(1, 1));
    assert_frozen(
        include_str!("frozen/sliding-2.json"),
        include_str!("frozen/sliding-2.link"),
        Mode::Play,
        &SlidingMaze::new(grid, 1).unwrap().into(),
    );
}

#[test]
fn a_room_map_of_version_2_opens() {
    let (mut hall, mut loft) = (Room::new(1, "Hall"), Room::new(2, "Loft"));
    hall.doors = vec![
        Door::new(Direction::North, 1),
        Door::new(Direction::East, 1).with_lock(Some(Lock::needing(["Key"]))),
    ];
    hall.objects = vec!["Key".into()];
    loft.doors = vec![
        Door::named("hatch", 0).with_lock(Some(needing_and_spending(["Key", "Lamp"], "Coin"))),
    ];
    loft.objects = vec!["Lamp".into(), "Coin".into()];
    assert_frozen(
        include_str!("frozen/rooms-2.json"),
        include_str!("frozen/rooms-2.link"),
        Mode::Edit,
        &Puzzle::from(RoomMap::new(vec![hall, loft], Quest::default()).unwrap()).with_author("A"),
    );
}

/// The name in `frozen/cells`, the steps, and the [`digest`]. Each tiling is there whole, and cut to
/// a shape with a hole.
const CELL_MAZES: [(&str, u32, u32); 12] = [
    ("round", 5, 0xc852_b362),
    ("round-hole", 81, 0x6edb_80b6),
    ("hexagons", 37, 0x2b30_a8a1),
    ("hexagons-hole", 111, 0x6247_37c4),
    ("triangles", 35, 0x6c0b_1a61),
    ("triangles-hole", 111, 0x2513_2ba3),
    ("squares", 22, 0x30b8_a250),
    ("squares-hole", 76, 0x0573_ffa3),
    ("organic", 24, 0xbaf6_9f7f),
    ("organic-hole", 89, 0xb1a6_d677),
    ("weave", 46, 0x4c39_8426),
    ("weave-hole", 177, 0x645f_bc80),
];

/// Files give fences and things by number, so this changes if any cell or edge gets another one.
fn digest(maze: &CellMaze) -> u32 {
    let (mosaic, mut lines) = (maze.mosaic(), Vec::new());
    for cell in 0..mosaic.cell_count() {
        let open: Vec<_> =
            mosaic.neighbours(cell).map(|it| maze.is_open_between(cell, it)).collect();
        lines.push(format!("{:?} {open:?}", mosaic.sides(cell)));
    }
    crc32fast::hash(lines.join("\n").as_bytes())
}

#[test]
fn cell_mazes_of_version_3_open_with_the_same_numbers() {
    let found = CELL_MAZES.map(|(name, ..)| {
        let [file, link] = ["json", "link"].map(|ending| {
            let path = format!("{}/tests/frozen/cells/{name}.{ending}", env!("CARGO_MANIFEST_DIR"));
            std::fs::read_to_string(path).unwrap()
        });
        let opened = puzzle(&file, "");
        assert_frozen(&file, &link, Mode::Edit, &opened);
        (name, opened.solve().steps().unwrap(), digest(opened.as_cells().unwrap()))
    });
    assert_eq!(found, CELL_MAZES);
}

#[test]
fn a_later_field_is_skipped_if_its_tag_is_odd_and_refused_if_it_is_even() {
    let original = puzzle("S.E", "");
    let with_field = |tag| [pack(&original), vec![tag, 2, 0xab, 0xcd]].concat();
    assert_eq!(unpack(&with_field(99)).as_ref(), Ok(&original));
    assert!(unpack(&with_field(98)).unwrap_err().message.contains("newer"));
}

#[test]
fn looks_of_version_3_open() {
    let labels = |sites: [usize; 2]| sites.into_iter().zip(["A".into(), "\"12\"".into()]).collect();
    let look = |style, sites| Look {
        style,
        start: Some("🐭".into()),
        exit: Some("🧀".into()),
        labels: labels(sites),
        shades_route: style == Style::Rounded,
    };
    let grid = (include_str!("frozen/jump-3.json"), include_str!("frozen/jump-3.link"));
    let cells = (include_str!("frozen/cells/look.json"), include_str!("frozen/cells/look.link"));
    for ((file, link), look) in [
        (grid, look(Style::Rounded, [Cell::new(0, 2).site(), Cell::new(1, 1).site()])),
        (cells, look(Style::Paths, [2, 7])),
    ] {
        let opened = puzzle(file, "");
        assert_eq!(opened.look(), &look);
        assert_frozen(file, link, Mode::Edit, &opened);
    }
}
