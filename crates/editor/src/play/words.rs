//! What each kind of puzzle calls its moves, and how it tells its rules.

use mazewright_core::moves::Symmetry;
use mazewright_core::rules::{Position, Step};
use mazewright_core::words::{counted, listed};
use mazewright_core::{AnyPuzzle, GridPuzzle, Motion, Move, Player, Puzzle, Side, moves};

pub fn move_noun(puzzle: &Puzzle) -> &'static str {
    match puzzle.any() {
        AnyPuzzle::Grid(GridPuzzle { player: Player::Jumper(_), .. }) => "jump",
        AnyPuzzle::Grid(GridPuzzle { player: Player::Slider(_), .. }) => "action",
        AnyPuzzle::Rooms(_) => "move",
    }
}

/// `right`, or `2 up and 1 right`.
fn describe_offset(offset: Move) -> String {
    if let Some(side) = Side::ALL.into_iter().find(|side| side.step() == offset) {
        return side.name().into();
    }
    let part = |length: i32, less: &str, more: &str| {
        (length != 0)
            .then(|| format!("{} {}", length.unsigned_abs(), if length < 0 { less } else { more }))
    };
    let parts = [part(offset.rows, "up", "down"), part(offset.cols, "left", "right")];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" and ")
}

/// `step right`, or `turn clockwise`.
pub fn describe_motion(motion: Motion) -> String {
    match motion {
        Motion::Shift(offset) => format!("step {}", describe_offset(offset)),
        Motion::Turn(1) => "turn clockwise".into(),
        Motion::Turn(_) => "turn counter-clockwise".into(),
    }
}

pub fn describe_step_of(player: &Player, step: Step) -> String {
    match player {
        Player::Jumper(moves) => describe_offset(moves[step.0]),
        Player::Slider(_) => describe_motion(player.motion(step)),
    }
}

/// What a player does to get from one position to the next; empty if nothing does.
pub fn describe_move(puzzle: &Puzzle, from: Position, to: Position) -> String {
    let Some(step) = puzzle.rules().step_between(from, to) else { return String::new() };
    match puzzle.any() {
        AnyPuzzle::Grid(maze) => describe_step_of(&maze.player, step),
        AnyPuzzle::Rooms(map) => {
            let door = &map.rooms()[from.room()].doors[step.0];
            format!("{} to {}", door.name(), map.rooms()[door.to].label())
        }
    }
}

/// The verdict on a puzzle whose shortest solution has this length.
pub fn shortest_is(puzzle: &Puzzle, steps: u32, length: &str) -> String {
    match puzzle.any() {
        AnyPuzzle::Grid(maze) => match maze.player {
            Player::Jumper(_) if maze.seeks_worst_exit() => {
                format!("The worst exit is {length} away.")
            }
            Player::Jumper(_) => format!("The exit is {length} away."),
            Player::Slider(_) => format!("The shortest crossing takes {length}."),
        },
        AnyPuzzle::Rooms(map) if steps == 0 && map.wanted().is_empty() => {
            "With nothing to collect, the route takes 0 moves. Add an object to a room.".into()
        }
        AnyPuzzle::Rooms(_) => format!("The shortest route takes {length}."),
    }
}

/// A puzzle's rules in two sentences, for someone who has just been sent it.
pub fn rules_text(puzzle: &Puzzle) -> String {
    match puzzle.any() {
        AnyPuzzle::Grid(GridPuzzle { player: Player::Jumper(offsets), .. }) => {
            let how = match moves::preset_name(offsets) {
                Some("walk") => "Step up, down, left or right, onto open cells.".into(),
                Some("king") => "Step to any open cell around you, diagonals included.".into(),
                Some("knight") => {
                    "Jump like a chess knight, over anything, onto open cells.".into()
                }
                _ => own_moves(offsets),
            };
            format!("Get from the start to the flag in as few jumps as you can. {how}")
        }
        AnyPuzzle::Grid(GridPuzzle { player: Player::Slider(slider), .. }) => format!(
            "Reach the flag in as few steps and quarter turns as you can, carrying {}. \
             An obstacle may hang over the edge, but may not rest on a wall{}.",
            counted(slider.obstacles, "obstacle"),
            if slider.sweep { " or swing through one" } else { "" }
        ),
        AnyPuzzle::Rooms(map) if map.wanted().is_empty() && map.quest().finish.is_none() => {
            "There is nothing to collect and nowhere to get to, so this map is won at the start."
                .into()
        }
        AnyPuzzle::Rooms(map) => {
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
