//! The editor's tests, as one program so that they link once.

mod cell_mazes;
mod edit_order;
mod editing;
mod furnishing;
mod judging;
mod looks;
mod mending;
mod random_use;
mod setting_aside;
mod tracing;

use mazewright_core::rules::Position;
use mazewright_core::{Cell, Puzzle};
use mazewright_editor::editor::{Command, Editor, Reply};
use mazewright_formats::{ReadOptions, read};

fn puzzle(text: &str) -> Puzzle {
    read(text.as_bytes(), &ReadOptions::default()).unwrap().entries.remove(0).puzzle
}

/// Takes up a tool and uses it on each cell, from the keyboard. Gives the last reply.
fn use_on(editor: &mut Editor, tool: Command, cells: &[(u32, u32)]) -> Reply {
    let taken = editor.send(tool);
    cells.iter().fold(taken, |_, &(row, col)| {
        editor.send(Command::Select(Position::from(Cell::new(row, col)).site()));
        editor.send(Command::Activate)
    })
}

const HOUSE: &str = r#"{"start": 2, "rooms": [
    {"id": 1, "name": "Hallway", "north": 2},
    {"id": 2, "name": "Dining Room", "south": 1, "west": 3, "east": 4},
    {"id": 3, "name": "Kitchen", "east": 2, "objects": ["Knife"]},
    {"id": 4, "name": "Sun Room", "west": 2, "objects": ["Potted Plant"]}]}"#;
const SLIDING: &str = r##"{"kind": "sliding", "grid": ["#..", "...", "..."], "obstacles": 1}"##;
const JUMP: &str = "S.#\n...\n#.E";
