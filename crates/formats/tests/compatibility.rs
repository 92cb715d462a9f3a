//! Files and links that people have saved must open for ever. Add to `frozen/`, and change nothing
//! in it. Between them, its puzzles have every optional field.

mod common;

use common::{puzzle, reading};
use mazewright_core::{Cell, Direction, Door, Grid, JumpMaze, Move, Place, Puzzle, Quest, Room};
use mazewright_core::{RoomMap, Side, SlidingMaze};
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

#[test]
fn a_later_field_is_skipped_if_its_tag_is_odd_and_refused_if_it_is_even() {
    let original = puzzle("S.E", "");
    let with_field = |tag| [pack(&original), vec![tag, 2, 0xab, 0xcd]].concat();
    assert_eq!(unpack(&with_field(99)).as_ref(), Ok(&original));
    assert!(unpack(&with_field(98)).unwrap_err().message.contains("newer"));
}
