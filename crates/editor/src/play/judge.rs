//! Judges a solution that someone has written down.

use std::cell::LazyCell;
use std::collections::HashMap;

use mazewright_core::words::{counted, listed};
use mazewright_core::{Action, Body, Cell, JumpSolution, Puzzle, RoomSolution, Solution};

use super::{Attempt, Game, move_noun};
use crate::spot;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judgement {
    /// Every move is legal and the last one wins, be it a shortest solution or not.
    pub wins: bool,
    /// The first illegal move, what is left to do, or how far from shortest it is.
    pub sentence: String,
}

/// Plays `moves`, which are separated by spaces: the cells landed on, the sliding actions, or the
/// ids of the rooms entered. `solve` gives the puzzle's own solution, and is called only if that is needed.
///
/// # Errors
/// With a sentence, if a word is no cell, action or room at all.
pub fn judge(
    puzzle: &Puzzle,
    solve: &dyn Fn() -> Solution,
    moves: &str,
) -> Result<Judgement, String> {
    let best = LazyCell::new(solve);
    let worst_cell = puzzle.as_jump().and_then(|_| best.as_jump()).map(JumpSolution::farthest);
    let (mut game, mut won_after) = (Game::new(puzzle, worst_cell), None);
    for (index, (word, attempt)) in attempts(puzzle, moves)?.into_iter().enumerate() {
        // Printed routes begin with the start, and people copy them.
        let stays = attempt == Attempt::Land(spot::cell(game.here()))
            || attempt == Attempt::Enter(game.here() as usize);
        match game.try_move(attempt) {
            Err(_) if index == 0 && stays => {}
            Err(illegal) => {
                let number = game.moves_made() + 1;
                let sentence = format!("Move {number} ({word}) is illegal. {}", illegal.sentence);
                return Ok(Judgement { wins: false, sentence });
            }
            Ok(()) if puzzle.grid().is_some() && game.is_won() => {
                won_after.get_or_insert(game.moves_made());
            }
            Ok(()) => {}
        }
    }
    if !game.is_won() {
        let passed =
            won_after.map(|moves| format!(" Move {moves} reached it, and the list goes on."));
        return Ok(Judgement {
            wins: false,
            sentence: unfinished(&game) + &passed.unwrap_or_default(),
        });
    }
    let to_worst_cell = best.as_jump().and_then(|jump| jump.distance(jump.farthest()));
    let proved = best.as_rooms().is_none_or(RoomSolution::proved);
    Ok(Judgement { wins: true, sentence: game.score(best.steps().or(to_worst_cell), proved) })
}

fn attempts(puzzle: &Puzzle, moves: &str) -> Result<Vec<(String, Attempt)>, String> {
    let rooms = puzzle.as_rooms().map_or(&[][..], |map| map.rooms());
    let ids: HashMap<&str, usize> = rooms.iter().map(|room| room.id.as_str()).zip(0..).collect();
    let plain = moves.replace("->", " ").replace('→', " ");
    let bare = plain.replace([',', '[', ']', '"', '\''], " ");
    let (text, expected) = match puzzle.body() {
        Body::Jump(_) => (tidy_cells(&plain), "a cell such as 2,3"),
        Body::Sliding(_) => (bare, "up, right, down, left, cw or ccw"),
        // An id may hold any of the signs that a list is written with.
        Body::Rooms(_) => (
            if moves.split_whitespace().all(|word| ids.contains_key(word)) {
                moves.into()
            } else {
                bare
            },
            "the id of a room",
        ),
    };
    let read = |word: &str| match puzzle.body() {
        Body::Jump(_) => {
            let (row, col) = word.split_once(',')?;
            // A negative number is a cell too, only outside the grid.
            let index =
                |text: &str| text.parse::<i64>().ok().map(|n| n.try_into().unwrap_or(u32::MAX));
            Some(Attempt::Land(Cell::new(index(row)?, index(col)?)))
        }
        Body::Sliding(_) => Action::ALL
            .iter()
            .copied()
            .find(|a| a.name().eq_ignore_ascii_case(word))
            .map(Attempt::Act),
        Body::Rooms(_) => ids.get(word).copied().map(Attempt::Enter),
    };
    let words = text.split_whitespace().zip(1..);
    words
        .map(|(word, number)| match read(word) {
            Some(attempt) => Ok((word.to_owned(), attempt)),
            None => Err(format!("move {number} is \"{word}\", which is not {expected}")),
        })
        .collect()
}

/// `[1, 2], (3, 4)` as `1,2 3,4`.
fn tidy_cells(text: &str) -> String {
    let bare = text.replace(['(', '['], " ").replace([')', ']', ';'], "\n").replace("\n,", "\n");
    bare.split(',').map(str::trim).collect::<Vec<_>>().join(",")
}

fn unfinished(game: &Game) -> String {
    let (puzzle, here) = (game.puzzle(), spot::cell(game.here()));
    let missing = game.missing_objects();
    let left = match puzzle.body() {
        Body::Jump(maze) => format!("{here} is not the exit {}", maze.exit().unwrap_or_default()),
        Body::Sliding(maze) => format!("{here} is not the exit {}", maze.exit()),
        Body::Rooms(_) if missing.is_empty() => "the route does not end in the finish room".into(),
        Body::Rooms(_) => format!("it has not collected {}", listed(&missing)),
    };
    format!(
        "No move is illegal, but after {}, {left}.",
        counted(game.moves_made(), move_noun(puzzle))
    )
}
