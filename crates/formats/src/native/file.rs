//! Writes the puzzle file in a layout for people to edit: one row or one room a line.

use std::fmt::Write;

use mazewright_core::{
    AnyPuzzle, Cell, CellSet, Grid, GridPuzzle, Player, Puzzle, Room, RoomId, RoomMap,
};

use crate::is_unprintable;

pub(crate) const VERSION: i64 = 1;

pub(crate) fn write(puzzle: &Puzzle) -> String {
    let mut file = File(format!("{{\n  \"version\": {VERSION}"));
    file.field("kind", &string(puzzle.kind().name()));
    if !puzzle.title().is_empty() {
        file.field("title", &string(puzzle.title()));
    }
    match puzzle.any() {
        AnyPuzzle::Grid(maze) => file.grid(maze),
        AnyPuzzle::Rooms(map) => file.rooms(map),
    }
    file.0 + "\n}\n"
}

struct File(String);

impl File {
    fn field(&mut self, key: &str, value: &str) {
        _ = write!(self.0, ",\n  \"{key}\": {value}");
    }

    fn lines(&mut self, key: &str, lines: &mut dyn Iterator<Item = String>) {
        self.field(key, "[");
        for (index, line) in lines.enumerate() {
            self.0.push_str(if index == 0 { "\n    " } else { ",\n    " });
            self.0.push_str(&line);
        }
        self.0.push_str("\n  ]");
    }

    /// Short items, on the key's line if they are few and otherwise eight to a line.
    fn list(&mut self, key: &str, items: &[String]) {
        const PER_LINE: usize = 8;
        if items.len() <= PER_LINE {
            self.field(key, &format!("[{}]", items.join(", ")));
        } else {
            self.lines(key, &mut items.chunks(PER_LINE).map(|line| line.join(", ")));
        }
    }

    fn grid(&mut self, maze: &GridPuzzle) {
        self.cells("grid", maze.grid.walls());
        if let Player::Slider(slider) = maze.player {
            self.field("obstacles", &slider.obstacles.to_string());
        }
        self.field("start", &cell(maze.start));
        if let Some(exit) = maze.exit {
            self.field("exit", &cell(exit));
        }
        match &maze.player {
            Player::Jumper(moves) => {
                let moves =
                    moves.iter().map(|offset| format!("[{}, {}]", offset.rows, offset.cols));
                self.list("moves", &moves.collect::<Vec<_>>());
            }
            Player::Slider(slider) => {
                self.field("facing", &string(slider.facing.name()));
                self.field("sweep", if slider.sweep { "true" } else { "false" });
            }
        }
        self.pinned(&maze.grid);
    }

    fn cells(&mut self, key: &str, set: &CellSet) {
        self.lines(
            key,
            &mut (0..set.rows()).map(|row| format!("\"{}\"", row_text(set, row, *b".#"))),
        );
    }

    fn pinned(&mut self, grid: &Grid) {
        // Listed one by one, the cells of a large grid would pass the limit on a file's size.
        const MOST_LISTED: u32 = 100_000;
        match grid.pinned().len() {
            0 => {}
            1..=MOST_LISTED => {
                self.list("locked", &grid.pinned().iter().map(cell).collect::<Vec<_>>());
            }
            _ => self.cells("locked", grid.pinned()),
        }
    }

    fn rooms(&mut self, map: &RoomMap) {
        let (rooms, quest) = (map.rooms(), map.quest());
        self.field("start", &id(&rooms[quest.start].id));
        if let Some(collect) = &quest.collect {
            self.list("collect", &collect.iter().map(|name| string(name)).collect::<Vec<_>>());
        }
        if let Some(finish) = quest.finish {
            self.field("finish", &id(&rooms[finish].id));
        }
        self.lines("rooms", &mut rooms.iter().map(|each| room(each, rooms)));
    }
}

fn room(room: &Room, rooms: &[Room]) -> String {
    let mut line = format!("{{\"id\": {}, \"name\": {}", id(&room.id), string(&room.name));
    let mut passages = Vec::new();
    let mut last_direction = None;
    for door in &room.doors {
        let (name, to) = (string(door.name()), id(&rooms[door.to].id));
        // Doors are sorted, so a second one in a direction comes right after the first.
        if door.direction().is_some() && door.direction() != last_direction {
            _ = write!(line, ", {name}: {to}");
        } else {
            passages.push(format!("{{\"name\": {name}, \"to\": {to}}}"));
        }
        last_direction = door.direction();
    }
    if !passages.is_empty() {
        _ = write!(line, ", \"doors\": [{}]", passages.join(", "));
    }
    let objects = room.objects.iter().map(|name| format!("{{\"name\": {}}}", string(name)));
    _ = write!(line, ", \"objects\": [{}]", objects.collect::<Vec<_>>().join(", "));
    if let Some(place) = room.place {
        _ = write!(line, ", \"x\": {}, \"y\": {}", place.x, place.y);
    }
    line + "}"
}

fn cell(cell: Cell) -> String {
    format!("[{}, {}]", cell.row, cell.col)
}

fn id(id: &RoomId) -> String {
    if id.as_number().is_some() { id.to_string() } else { string(id.as_str()) }
}

fn string(text: &str) -> String {
    let mut json = String::from('"');
    for symbol in text.chars() {
        match symbol {
            '"' | '\\' => json.extend(['\\', symbol]),
            _ if is_unprintable(symbol) => _ = write!(json, "\\u{:04x}", u32::from(symbol)),
            _ => json.push(symbol),
        }
    }
    json + "\""
}

/// A row of a set as text, with one character for the cells outside it and one for its members.
pub(crate) fn row_text(set: &CellSet, row: u32, symbols: [u8; 2]) -> String {
    let words = set.row_words(row);
    let symbol =
        |col: usize| char::from(symbols[(words[col / 64] >> (col % 64) & 1) as usize] & 0x7f);
    (0..set.cols() as usize).map(symbol).collect()
}
