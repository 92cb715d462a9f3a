//! Character grids: which characters are walls, and where the start and the exit are marked.
//!
//! ```text
//! #####
//! #S.E#
//! #####
//! ```

use mazewright_core::words::listed;
use mazewright_core::{Cell, JumpMaze, Move, moves};

use crate::ReadError;
use crate::grid_draft::{Found, GridDraft};
use crate::message::quoted;
use crate::options::Setting;
use crate::reader::Reader;
use crate::rows::{Rows, row_text};

const WALLS: &str = "#Xx1█▓■⬛";
const OPEN: &str = ". 0·□⬜";
const STARTS: [char; 2] = ['S', 's'];
const EXITS: [char; 4] = ['E', 'G', 'e', 'g'];

pub(crate) fn draft(reader: &mut Reader, rows: &Rows) -> Result<GridDraft, ReadError> {
    let symbols = rows.symbols();
    let walls = walls(reader, rows, &symbols)?;
    let mut draft = GridDraft::from(rows.grid(reader, &|symbol| walls.contains(symbol))?);
    let marks = |letters: &[char]| {
        let is_mark = |letter: &char| symbols.contains(letter) && !walls.contains(*letter);
        rows.find(reader, &letters.iter().copied().filter(is_mark).collect::<Vec<_>>())
    };
    draft.start = only_mark(reader, Setting::Start, &marks(&STARTS))?;
    draft.exit = only_mark(reader, Setting::Exit, &marks(&EXITS))?;
    Ok(draft)
}

/// The characters that are walls. It asks unless all of `symbols` have a well-known meaning.
fn walls(reader: &Reader, rows: &Rows, symbols: &[char]) -> Result<String, ReadError> {
    if let Some(walls) = &reader.options.wall {
        return Ok(walls.clone());
    }
    let among =
        |set: &str| symbols.iter().filter(|&&symbol| set.contains(symbol)).collect::<String>();
    let (walls, open) = (among(WALLS), among(OPEN));
    let is_mark = |symbol: &char| STARTS.contains(symbol) || EXITS.contains(symbol);
    let is_unknown = |it: &char| !walls.contains(*it) && !open.contains(*it) && !is_mark(it);
    let unknown: Vec<char> = symbols.iter().copied().filter(is_unknown).collect();
    if unknown.is_empty() {
        return Ok(walls);
    }
    let all: String = unknown.iter().collect();
    let mut candidates = vec![walls.clone()];
    candidates.extend(unknown.iter().take(4).map(|symbol| format!("{walls}{symbol}")));
    if unknown.len() > 1 && !open.is_empty() {
        candidates.push(format!("{walls}{all}"));
    }
    let choices = candidates.iter().filter(|walls| !walls.is_empty());
    let choice = |walls: &String| {
        reader.options.choice(&format!("Walls are {}", named(walls)), Setting::Wall, walls)
    };
    let verb = if unknown.len() == 1 { "is" } else { "are" };
    let message = format!(
        "{} {verb} not known as wall or open. Say which characters are walls.",
        named(&all)
    );
    let at = rows.find(reader, &unknown).first().and_then(|found| found.at);
    Err(reader.blame(at, ReadError::new(&message)).offering(choices.map(choice).collect()))
}

fn named(symbols: &str) -> String {
    listed(&symbols.chars().map(|symbol| quoted(&symbol.to_string())).collect::<Vec<_>>())
}

/// The one start or exit among the marks. Several are an error, unless an option settles it.
pub(crate) fn only_mark(
    reader: &Reader,
    setting: Setting,
    marks: &[Found<Cell>],
) -> Result<Option<Found<Cell>>, ReadError> {
    let (role, option) = match setting {
        Setting::Start => ("start", &reader.options.start),
        _ => ("exit", &reader.options.exit),
    };
    match marks {
        [_, second, ..] if option.is_none() => {
            let choice = |mark: &Found<Cell>| {
                let cell = mark.value.to_string();
                reader.options.choice(&format!("The {role} is {cell}"), setting, &cell)
            };
            let message = format!("More than one {role} is marked. Keep one, or say which counts.");
            let error = reader.blame(second.at, ReadError::new(&message));
            Err(error.offering(marks.iter().map(choice).collect()))
        }
        _ => Ok(marks.first().copied()),
    }
}

pub(crate) fn write(maze: &JumpMaze, losses: &mut Vec<String>) -> String {
    let grid = maze.grid();
    let exit = maze.exit().filter(|&exit| exit != maze.start() && grid.is_open(exit));
    if exit != maze.exit() {
        losses.push("The exit is left out: text cannot mark it on a wall or on the start.".into());
    }
    let walks =
        maze.moves().len() == 4 && Move::WALK.iter().all(|step| maze.moves().contains(step));
    if !walks {
        let piece = moves::preset_name(maze.moves()).map(|name| format!(" ({name})"));
        losses.push(format!(
            "The moves{} are left out: a character grid walks.",
            piece.unwrap_or_default()
        ));
    }
    let marks = [(Some(maze.start()), "S"), (exit, "E")];
    let marks: Vec<_> = marks.into_iter().filter_map(|(cell, mark)| Some((cell?, mark))).collect();
    draw(grid, *b".#", &marks)
}

/// The grid as lines, with these characters for open cells and walls, and marks on top.
pub(crate) fn draw(
    grid: &mazewright_core::Grid,
    symbols: [u8; 2],
    marks: &[(Cell, &str)],
) -> String {
    let mut text = String::new();
    for row in 0..grid.rows() {
        let mut line = row_text(grid.walls(), row, symbols);
        for (cell, mark) in marks.iter().filter(|(cell, _)| cell.row == row) {
            line.replace_range(cell.col as usize..=cell.col as usize, mark);
        }
        text.push_str(&line);
        text.push('\n');
    }
    text
}
