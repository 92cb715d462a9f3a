//! A game under way: the states that the player has been in.

use mazewright_core::rules::{Held, Position, State, Step};
use mazewright_core::words::counted;
use mazewright_core::{Cell, Move, Puzzle, RoomMap};

use super::attempt::{Attempt, Illegal};
use super::words::{describe_move, move_noun};

#[derive(Clone, Debug)]
pub struct LegalMove {
    pub step: Step,
    pub to: Position,
    pub label: String,
}

pub struct Game {
    puzzle: Puzzle,
    /// The two halves of each state so far. They are apart because pictures want only the first.
    trail: Vec<Position>,
    held: Vec<Held>,
}

impl Game {
    /// A jump maze that asks for its worst exit is played to `worst_cell`.
    pub fn new(puzzle: &Puzzle, worst_cell: Option<Cell>) -> Self {
        let with_exit = puzzle.edited(|maze| maze.exit = maze.exit.or(worst_cell));
        let puzzle = with_exit.unwrap_or_else(|_| puzzle.clone());
        let State { position, held } = puzzle.rules().start();
        Self { puzzle, trail: vec![position], held: vec![held] }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Every position so far, the start included.
    pub fn trail(&self) -> &[Position] {
        &self.trail
    }

    pub fn here(&self) -> Position {
        self.trail[self.trail.len() - 1]
    }

    pub fn state(&self) -> State {
        State { position: self.here(), held: self.held[self.held.len() - 1].clone() }
    }

    pub fn moves_made(&self) -> u32 {
        self.trail.len() as u32 - 1
    }

    /// Goes back to where the player was after that many moves.
    pub fn rewind(&mut self, moves: u32) {
        self.trail.truncate(moves as usize + 1);
        self.held.truncate(moves as usize + 1);
    }

    pub fn try_move(&mut self, attempt: Attempt) -> Result<(), Illegal> {
        let (rules, step) = (self.puzzle.rules(), self.step_of(attempt)?);
        rules.check(self.here()).map_err(|blocked| Illegal {
            sentence: "The player does not fit at the start.".into(),
            ..blocked.into()
        })?;
        let State { position, held } = rules.take(&self.state(), step)?;
        self.trail.push(position);
        self.held.push(held);
        Ok(())
    }

    pub fn step_of(&self, attempt: Attempt) -> Result<Step, Illegal> {
        attempt.step(&self.puzzle, self.here())
    }

    /// A move, or else a straight run of single steps, which saves a tap for each cell of a corridor.
    pub fn try_run(&mut self, attempt: Attempt) -> Result<(), Illegal> {
        let Err(illegal) = self.try_move(attempt) else { return Ok(()) };
        let (Attempt::Land(to), before) = (attempt, self.moves_made()) else { return Err(illegal) };
        let Move { rows, cols } = self.here().cell().move_to(to);
        let is_straight = (rows == 0) != (cols == 0) || rows != 0 && rows.abs() == cols.abs();
        let step = Move::new(rows.signum(), cols.signum());
        while is_straight
            && let Some(next) =
                self.puzzle.grid().and_then(|grid| grid.offset(self.here().cell(), step))
            && self.try_move(Attempt::Land(next)).is_ok()
        {
            if next == to || self.is_won() {
                return Ok(());
            }
        }
        self.rewind(before);
        Err(illegal)
    }

    /// Makes the moves of an earlier game again, for as long as they are legal.
    pub fn retrace(&mut self, trail: &[Position]) {
        for &position in trail.iter().skip(1) {
            let step = self.puzzle.rules().step_between(self.here(), position);
            if step.is_none_or(|step| self.try_move(Attempt::Take(step)).is_err()) {
                break;
            }
        }
    }

    /// One move to each position that can be reached in one.
    pub fn legal_moves(&self) -> Vec<LegalMove> {
        let (rules, state) = (self.puzzle.rules(), self.state());
        let mut moves: Vec<LegalMove> = Vec::new();
        for (step, after) in rules.steps(&state).filter(|_| rules.check(state.position).is_ok()) {
            let to = after.position;
            if moves.iter().all(|known| known.to != to) {
                moves.push(LegalMove {
                    step,
                    to,
                    label: describe_move(&self.puzzle, state.position, to),
                });
            }
        }
        moves
    }

    pub fn is_won(&self) -> bool {
        self.puzzle.rules().is_won(&self.state())
    }

    /// The wanted objects that are not collected yet.
    pub fn missing_objects(&self) -> Vec<String> {
        let held = self.state().held;
        self.puzzle.rules().inventory().missing(&held).map(|object| object.name.clone()).collect()
    }

    /// The puzzle that is left, for a solver to give hints from.
    pub fn remaining(&self) -> Option<Puzzle> {
        let Some(map) = self.puzzle.as_rooms() else {
            let rest = self.puzzle.edited(|maze| {
                maze.start = self.here().cell();
                maze.player.face(self.here().facing());
            });
            return rest.ok();
        };
        let (rooms, mut quest) = map.clone().into_parts();
        (quest.start, quest.collect) = (self.here().room(), Some(self.missing_objects()));
        Some(RoomMap::new(rooms, quest).ok()?.into())
    }

    /// The moves made, against the best that is known.
    pub fn score(&self, best: Option<u32>, proved: bool) -> String {
        let made = counted(self.moves_made(), move_noun(&self.puzzle));
        let standard = if proved { "the best possible" } else { "the best known (not proved)" };
        match best.map(|best| (best, self.moves_made().checked_sub(best))) {
            Some((_, Some(0))) => format!("Won in {made}, which is {standard}."),
            Some((best, Some(more))) => {
                format!("Won in {made}, {more} more than {standard}, {best}.")
            }
            Some((best, None)) => format!("Won in {made}, which beats {standard}, {best}."),
            None => format!("Won in {made}."),
        }
    }
}
