//! A puzzle's rules in two sentences, for someone who has just been sent it.

use mazewright_core::moves::Symmetry;
use mazewright_core::words::{counted, listed};
use mazewright_core::{Body, Move, Puzzle, moves};

use super::describe_offset;

pub fn rules_text(puzzle: &Puzzle) -> String {
    match puzzle.body() {
        Body::Jump(maze) => {
            let how = match moves::preset_name(maze.moves()) {
                Some("walk") => "Step up, down, left or right, onto open cells.".into(),
                Some("king") => "Step to any open cell around you, diagonals included.".into(),
                Some("knight") => {
                    "Jump like a chess knight, over anything, onto open cells.".into()
                }
                _ => own_moves(maze.moves()),
            };
            format!("Get from the start to the flag in as few jumps as you can. {how}")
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
            let has_way_back = |from, to| map.successors(to).any(|back| back == from);
            let all_two_way = (0..map.rooms().len())
                .all(|from| map.successors(from).all(|to| has_way_back(from, to)));
            let doors =
                if all_two_way { "" } else { ", and a door with an arrowhead leads one way only" };
            format!(
                "{goal} in as few moves as you can. Entering a room collects what is there{doors}."
            )
        }
    }
}

fn own_moves(moves: &[Move]) -> String {
    const MOST_SPELT_OUT: usize = 8;
    let walks = Move::WALK.iter().all(|step| moves.contains(step));
    let leaps = moves.iter().filter(|offset| !walks || !Move::WALK.contains(offset));
    let is_symmetric =
        |offset: &Move| Symmetry::ALL.images(*offset).iter().all(|image| moves.contains(image));
    let describe = |offset: &Move| match *offset {
        _ if !is_symmetric(offset) => Some(describe_offset(*offset)),
        // One move speaks for all its images.
        Move { rows, cols } if rows < 0 || rows > cols => None,
        Move { rows: 0, cols } => Some(format!("{cols} in a straight line")),
        Move { rows, cols } if rows == cols => Some(format!("{cols} diagonally")),
        Move { rows, cols } => Some(format!("{rows} one way and {cols} the other")),
    };
    let count = leaps.clone().count();
    let leaps: Vec<String> = leaps.filter_map(describe).collect();
    let leaps = match leaps.len() {
        0 => return "This maze has no moves.".into(),
        1..=MOST_SPELT_OUT => format!(": {}", leaps.join("; ")),
        _ => format!(", by one of {}", counted(count, "move")),
    };
    let verb = if walks { "Step up, down, left or right, or jump" } else { "Jump" };
    format!("{verb} over anything onto an open cell{leaps}.")
}
