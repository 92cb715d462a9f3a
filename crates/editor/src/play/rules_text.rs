//! A puzzle's rules in two sentences, for someone who has just been sent it.

use mazewright_core::words::{counted, listed};
use mazewright_core::{Body, Puzzle, moves};

pub fn rules_text(puzzle: &Puzzle) -> String {
    match puzzle.body() {
        Body::Jump(maze) => {
            let how = match moves::preset_name(maze.moves()) {
                Some("walk") => "Step up, down, left or right, onto open cells.".into(),
                Some("king") => "Step to any open cell around you, diagonals included.".into(),
                Some("knight") => {
                    "Jump like a chess knight, over anything, onto open cells.".into()
                }
                _ if maze.moves().len() <= 8 => {
                    let moves: Vec<String> =
                        maze.moves().iter().map(|m| format!("({m})")).collect();
                    let moves = if moves.is_empty() { "nothing".into() } else { listed(&moves) };
                    format!(
                        "Jump over anything onto open cells, by these rows down and columns right: {moves}."
                    )
                }
                _ => format!(
                    "Jump over anything onto open cells, by one of this maze's {}.",
                    counted(maze.moves().len(), "move")
                ),
            };
            let goal = if maze.exit().is_some() { "the flag" } else { "the farthest cell" };
            format!("Get from the start to {goal} in as few jumps as you can. {how}")
        }
        Body::Sliding(maze) => format!(
            "Reach the flag in as few steps and quarter turns as you can, carrying {}. \
             An obstacle may hang over the edge, but may not rest on a wall{}.",
            counted(maze.obstacles(), "obstacle"),
            if maze.sweep() { " or swing through one" } else { "" }
        ),
        Body::Rooms(map) => {
            let objects = match map.wanted() {
                few @ ([_] | [_, _] | [_, _, _]) => {
                    listed(&few.iter().map(|object| &object.name).collect::<Vec<_>>())
                }
                many => format!("the {}", counted(many.len(), "marked object")),
            };
            let finish = map.quest().finish.map(|room| map.rooms()[room].label());
            let goal = match finish {
                Some(room) if map.wanted().is_empty() => format!("Get to {room}"),
                Some(room) => format!("Collect {objects} and end in {room},"),
                None => format!("Collect {objects}"),
            };
            format!(
                "{goal} in as few moves as you can. Entering a room collects what is there, \
                 and a door with an arrowhead leads one way only."
            )
        }
    }
}
