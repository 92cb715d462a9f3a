//! A route as a player would type it into a text adventure.

use mazewright_core::{Puzzle, Solution};

use crate::{WriteError, printable};

/// The route through a room map, as in `n. e. take knife`. Passages go by their own names.
///
/// # Errors
/// If the puzzle is no room map, or the solution holds no route through it.
pub fn commands(puzzle: &Puzzle, solution: &Solution) -> Result<String, WriteError> {
    let (Some(map), Some(found)) = (puzzle.as_rooms(), solution.as_rooms()) else {
        return Err(WriteError::new(
            "Commands are for routes through room maps, and this is a grid.",
        ));
    };
    if found.route().is_empty() {
        let reason = found.reason().unwrap_or_else(|| "None was found in time.".into());
        return Err(WriteError::new(&format!("There is no route to write. {reason}")));
    }
    let mut commands = Vec::new();
    let mut here: Option<usize> = None;
    for stop in found.route() {
        if let Some(from) = here.replace(stop.room) {
            let door = map
                .rooms()
                .get(from)
                .and_then(|room| room.doors.iter().find(|door| door.to == stop.room));
            let door = door.ok_or_else(|| WriteError::new("The route is not one of this map."))?;
            commands.push(door.direction().map_or(door.name(), |it| it.abbreviation()).to_owned());
        }
        commands.extend(stop.collected.iter().map(|name| format!("take {}", name.to_lowercase())));
    }
    Ok(printable(&commands.join(". ")).into_owned())
}
