//! Solutions as a person wants to see them: the verdict, a picture, and the steps.

use mazewright_core::analysis::Finding;
use mazewright_core::words::{counted, grouped};
use mazewright_core::{Action, Answer, Body, Cell, JumpMaze, JumpSolution, Move, Puzzle};
use mazewright_core::{RoomMap, RoomSolution, Side, SlidingMaze, SlidingSolution, Solution};
use mazewright_formats::printable;
use unicode_width::UnicodeWidthStr;

use super::solve::standing;
use crate::console::{BOLD, DIM, padded, wrapped};
use crate::drawing::{Drawing, Role};

/// The arrows for [`Move::KING`].
const ARROWS: [char; 8] = ['↑', '↗', '→', '↘', '↓', '↙', '←', '↖'];

/// The lines that say which of `count` puzzles follows, if that needs saying.
pub fn heading(puzzle: &Puzzle, index: usize, count: usize) -> String {
    let (gap, title) = (if index > 0 { "\n" } else { "" }, printable(puzzle.title()));
    match (count, &*title) {
        (1, "") => String::new(),
        (1, title) => format!("{title}\n"),
        (_, "") => format!("{gap}Puzzle {} of {count}\n", index + 1),
        (_, title) => format!("{gap}Puzzle {} of {count}: {title}\n", index + 1),
    }
}

pub fn solution(puzzle: &Puzzle, solution: &Solution) -> String {
    let mut parts = match (puzzle.body(), solution.answer()) {
        (Body::Jump(maze), Answer::Jump(found)) => jump(maze, found),
        (Body::Sliding(maze), Answer::Sliding(found)) => sliding(maze, found),
        (Body::Rooms(map), Answer::Rooms(found)) => rooms(map, found),
        _ => unreachable!("a solution is of its puzzle's kind"),
    };
    if let Some(reason) = solution.reason() {
        parts.insert(0, format!("{BOLD}Impossible.{BOLD:#} {}", printable(&reason)));
    }
    parts.join("\n\n")
}

/// The picture that goes with an explanation of a grid.
pub fn finding(puzzle: &Puzzle, finding: &Finding) -> Option<String> {
    let (start, mut exit) = match puzzle.body() {
        Body::Jump(maze) => (maze.start(), maze.exit()),
        Body::Sliding(maze) => (maze.start(), Some(maze.exit())),
        Body::Rooms(_) => return None,
    };
    let layers = match finding {
        Finding::Impossible(impasse) => vec![
            (&impasse.reached, Role::Route, "*", "can be reached"),
            (&impasse.stranded, Role::Unreached, "!", "cannot be reached"),
            (&impasse.walls, Role::Unreached, "#", "is a wall in the way"),
            (&impasse.corners, Role::Unreached, "%", "is a corner that blocks a turn"),
        ],
        Finding::Solvable(figures) => {
            exit = Some(figures.exit);
            vec![
                (&figures.solution_cells, Role::Route, "*", "is on a shortest solution"),
                (&figures.decision_cells, Role::Route, "?", "is a decision"),
                (&figures.trap_cells, Role::Unreached, "!", "is a trap"),
            ]
        }
        Finding::Rooms(_) => return None,
    };
    let (mut drawing, mut meanings) = (Drawing::new(puzzle.grid()?), Vec::new());
    for (index, &(cells, role, symbol, meaning)) in layers.iter().enumerate() {
        let is_covered = |cell| {
            cell == start
                || Some(cell) == exit
                || layers[index + 1..].iter().any(|(above, ..)| above.contains(cell))
        };
        // A drawing that is scaled down has only the roles' own symbols.
        let shows = drawing.takes_labels() || ["*", "!"].contains(&symbol);
        if shows && !cells.iter().all(is_covered) {
            cells.iter().for_each(|cell| drawing.label(cell, role, || symbol.into()));
            meanings.push(format!("{symbol} {meaning}."));
        }
    }
    Some(with_ends(drawing, start, exit) + &legend(&meanings.join("  "), !meanings.is_empty()))
}

fn arrow(offset: Move) -> Option<char> {
    Move::KING.iter().position(|&step| step == offset).map(|index| ARROWS[index])
}

fn jump(maze: &JumpMaze, found: &JumpSolution) -> Vec<String> {
    let (path, mut drawing) = (found.path(), Drawing::new(maze.grid()));
    let walks = maze.moves().iter().all(|&offset| arrow(offset).is_some());
    for (index, pair) in path.windows(2).enumerate() {
        let arrow = arrow(pair[0].move_to(pair[1])).filter(|_| walks);
        drawing.label(pair[0], Role::Route, || arrow.map_or(index.to_string(), String::from));
    }
    if path.is_empty() {
        found.unreachable_cells().for_each(|cell| drawing.mark(cell, Role::Unreached));
    }
    let picture = with_ends(drawing, maze.start(), found.exit());
    let (Some(steps), Some(exit)) = (found.steps(), found.exit()) else {
        return vec![picture + &legend("! cannot be reached.", found.unreachable() > 0)];
    };
    let steps = counted(steps, if walks { "step" } else { "jump" });
    let worst = if maze.exit().is_none() { "worst " } else { "" };
    let verdict = format!("{BOLD}{steps}{BOLD:#} from {} to the {worst}exit {exit}.", maze.start());
    vec![verdict, picture, step_list("Path:", &path)]
}

fn sliding(maze: &SlidingMaze, found: &SlidingSolution) -> Vec<String> {
    let (grid, actions, mut drawing) = (maze.grid(), found.actions(), Drawing::new(maze.grid()));
    let Some(steps) = found.steps() else {
        let is_reached = |cell| Side::ALL.iter().any(|&side| found.distance(cell, side).is_some());
        for cell in grid.cells().filter(|&cell| grid.is_open(cell) && !is_reached(cell)) {
            drawing.mark(cell, Role::Unreached);
        }
        return vec![
            with_ends(drawing, maze.start(), Some(maze.exit()))
                + &legend("! cannot be reached.", true),
        ];
    };
    let mut turn = None;
    for (position, &action) in found.positions_to(maze.exit()).iter().zip(&actions) {
        match action.side() {
            None => turn = Some(if action == Action::Cw { '↻' } else { '↺' }),
            Some(side) => {
                let symbol = turn.take().or(arrow(side.step()));
                drawing.label(position.cell, Role::Route, || symbol.into_iter().collect());
            }
        }
    }
    let verdict = format!(
        "{BOLD}{}{BOLD:#} from {} to the exit {}, carrying {}.",
        counted(steps, "action"),
        maze.start(),
        maze.exit(),
        counted(maze.obstacles(), "obstacle"),
    );
    vec![
        verdict,
        with_ends(drawing, maze.start(), Some(maze.exit())),
        step_list("Actions:", &actions),
    ]
}

fn with_ends(mut drawing: Drawing, start: Cell, exit: Option<Cell>) -> String {
    if let Some(exit) = exit {
        drawing.mark(exit, Role::Exit);
    }
    drawing.mark(start, Role::Start);
    drawing.finish()
}

fn legend(text: &str, is_needed: bool) -> String {
    if is_needed { format!("\n{DIM}{text}{DIM:#}") } else { String::new() }
}

/// The steps as `check` takes them. Of very many, only the first are worth the screen.
fn step_list(label: &str, steps: &[impl ToString]) -> String {
    const MOST: usize = 400;
    const OF_MANY: usize = 40;
    let shown = if steps.len() > MOST { OF_MANY } else { steps.len() };
    let rest = (shown < steps.len())
        .then(|| format!("and {} more (--json gives all).", grouped(steps.len() - shown)));
    wrapped(
        [label.to_owned()]
            .into_iter()
            .chain(steps[..shown].iter().map(ToString::to_string))
            .chain(rest),
    )
}

fn rooms(map: &RoomMap, found: &RoomSolution) -> Vec<String> {
    let verdict = match (found.solvable(), found.steps()) {
        (None, _) => {
            let advice = "The search stopped before it found a route or ruled one out; --time gives it longer.";
            return vec![format!("{BOLD}Unknown.{BOLD:#} {advice}")];
        }
        (_, None) => return Vec::new(),
        (_, Some(steps)) if found.proved() => {
            format!("{BOLD}{}{BOLD:#}, proved shortest.", counted(steps, "move"))
        }
        _ => format!("{BOLD}Not proved shortest:{BOLD:#} {}.", standing(found)),
    };
    let mut table = vec![["Move", "Door", "ID", "Room", "Object Collected"].map(String::from)];
    let mut here: Option<usize> = None;
    for (index, stop) in found.route().iter().enumerate() {
        let doors = here.replace(stop.room).map_or(&[][..], |from| &map.rooms()[from].doors);
        let door = doors.iter().find(|door| door.to == stop.room).map_or("", |door| door.name());
        let room = &map.rooms()[stop.room];
        let cells =
            [&index.to_string(), door, room.id.as_str(), &room.name, &stop.collected.join(", ")];
        table.push(cells.map(|cell| printable(cell).into_owned()));
    }
    vec![verdict, columns(&table)]
}

fn columns(table: &[[String; 5]]) -> String {
    /// One very long name should not push every line apart.
    const WIDEST: usize = 40;
    let width =
        |column: usize| table.iter().map(|row| row[column].width()).max().unwrap_or(0).min(WIDEST);
    let widths: [usize; 5] = std::array::from_fn(width);
    let line = |(index, row): (usize, &[String; 5])| {
        let cells: Vec<_> =
            row.iter().zip(widths).map(|(cell, width)| padded(cell, width)).collect();
        let line = cells.join("  ").trim_end().to_owned();
        if index == 0 { format!("{DIM}{line}{DIM:#}") } else { line }
    };
    table.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
}
