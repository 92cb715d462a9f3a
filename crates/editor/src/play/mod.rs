//! Playing a puzzle. The page's game and `mazewright check` both move through [`Game::try_move`].

pub(crate) mod aim;
mod hint;
mod judge;
mod rules_text;

use mazewright_core::rules::{Blocked, GridRules};
use mazewright_core::words::counted;
use mazewright_core::{Action, Body, Cell, JumpMaze, Move, Puzzle, RoomMap, Side, SlidingMaze};

pub use hint::{HintStage, hint};
pub use judge::{Judgement, judge};
pub use rules_text::rules_text;

use crate::spot::{self, Spot};

/// What a player tries to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Land(Cell),
    Act(Action),
    Enter(usize),
}

/// Why an attempt failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub sentence: String,
    /// The cell or room to mark.
    pub blocker: Option<Spot>,
}

/// A legal move.
#[derive(Clone, Debug)]
pub struct Choice {
    pub attempt: Attempt,
    pub to: Spot,
    pub label: String,
}

pub struct Game {
    puzzle: Puzzle,
    trail: Vec<Spot>,
}

/// What the moves of this kind of puzzle are called.
pub fn move_noun(puzzle: &Puzzle) -> &'static str {
    match puzzle.body() {
        Body::Jump(_) => "jump",
        Body::Sliding(_) => "action",
        Body::Rooms(_) => "move",
    }
}

/// `right`, or `2 up and 1 right`.
pub(crate) fn describe_offset(offset: Move) -> String {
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

pub(crate) fn describe_action(action: Action) -> String {
    match action {
        Action::Cw => "turn clockwise".into(),
        Action::Ccw => "turn counter-clockwise".into(),
        step => format!("step {}", step.name()),
    }
}

/// What a player does to get from one spot to the next.
pub fn describe_move(puzzle: &Puzzle, from: Spot, to: Spot) -> String {
    match puzzle.body() {
        Body::Jump(_) => describe_offset(spot::cell(from).move_to(spot::cell(to))),
        Body::Sliding(maze) => maze
            .step_between(spot::position(from), spot::position(to))
            .map(describe_action)
            .unwrap_or_default(),
        Body::Rooms(map) => {
            let doors = map.rooms().get(from as usize).map_or(&[][..], |room| &room.doors);
            let door = doors.iter().find(|door| door.to == to as usize);
            door.map(|door| format!("{} to {}", door.name(), map.rooms()[door.to].label()))
                .unwrap_or_default()
        }
    }
}

impl Game {
    /// A jump maze without an exit is played to `worst_cell`.
    pub fn new(puzzle: &Puzzle, worst_cell: Option<Cell>) -> Self {
        let with_exit = puzzle.as_jump().and_then(|maze| {
            let maze = maze.clone().with_exit(maze.exit().or(worst_cell)).ok()?;
            Some(Puzzle::from(maze).with_title(puzzle.title()))
        });
        Self {
            trail: vec![spot::start(puzzle)],
            puzzle: with_exit.unwrap_or_else(|| puzzle.clone()),
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Every spot so far, the start included.
    pub fn trail(&self) -> &[Spot] {
        &self.trail
    }

    pub fn here(&self) -> Spot {
        self.trail[self.trail.len() - 1]
    }

    pub fn moves_made(&self) -> u32 {
        self.trail.len() as u32 - 1
    }

    /// Goes back to where the player was after that many moves.
    pub fn rewind(&mut self, moves: u32) {
        self.trail.truncate(moves as usize + 1);
    }

    pub fn try_move(&mut self, attempt: Attempt) -> Result<(), Illegal> {
        let to = self.result_of(attempt)?;
        self.trail.push(to);
        Ok(())
    }

    /// A move, or else a straight run of single steps, which saves a tap for each cell of a corridor.
    pub fn try_run(&mut self, attempt: Attempt) -> Result<(), Illegal> {
        let Err(illegal) = self.try_move(attempt) else { return Ok(()) };
        let (Attempt::Land(to), before) = (attempt, self.moves_made()) else { return Err(illegal) };
        let Move { rows, cols } = spot::cell(self.here()).move_to(to);
        let is_straight = (rows == 0) != (cols == 0) || rows != 0 && rows.abs() == cols.abs();
        let step = Move::new(rows.signum(), cols.signum());
        while is_straight
            && let Some(next) =
                self.puzzle.grid().and_then(|grid| grid.offset(spot::cell(self.here()), step))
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
    pub fn retrace(&mut self, trail: &[Spot]) {
        let is_legal = |game: &Self, spot| game.choices().iter().any(|choice| choice.to == spot);
        for &spot in trail.iter().skip(1) {
            if !is_legal(self, spot) {
                break;
            }
            self.trail.push(spot);
        }
    }

    pub fn choices(&self) -> Vec<Choice> {
        let here = self.here();
        let attempts: Vec<Attempt> = match self.puzzle.body() {
            Body::Jump(maze) => {
                maze.successors(spot::position(here)).map(|to| Attempt::Land(to.cell)).collect()
            }
            Body::Sliding(maze) => maze.steps().iter().copied().map(Attempt::Act).collect(),
            Body::Rooms(map) => map.successors(here as usize).map(Attempt::Enter).collect(),
        };
        let mut choices: Vec<Choice> = Vec::new();
        for attempt in attempts {
            if let Ok(to) = self.result_of(attempt)
                && choices.iter().all(|choice| choice.to != to)
            {
                choices.push(Choice { attempt, to, label: describe_move(&self.puzzle, here, to) });
            }
        }
        choices
    }

    pub fn is_won(&self) -> bool {
        let here = spot::position(self.here());
        match self.puzzle.body() {
            Body::Jump(maze) => maze.exit() == Some(here.cell),
            Body::Sliding(maze) => maze.exit() == here.cell && maze.check(here).is_ok(),
            Body::Rooms(map) => {
                map.quest().finish.is_none_or(|finish| finish == self.here() as usize)
                    && self.missing_objects().is_empty()
            }
        }
    }

    /// The wanted objects that are not collected yet.
    pub fn missing_objects(&self) -> Vec<String> {
        let Some(map) = self.puzzle.as_rooms() else { return Vec::new() };
        let stops = map.stops_along(&rooms_of(&self.trail));
        let collected: std::collections::HashSet<&str> =
            stops.iter().flat_map(|stop| &stop.collected).map(String::as_str).collect();
        let names = map.wanted().iter().map(|object| &object.name);
        names.filter(|name| !collected.contains(name.as_str())).cloned().collect()
    }

    /// The puzzle that is left, for a solver to give hints from.
    pub fn remaining(&self) -> Option<Puzzle> {
        let here = spot::position(self.here());
        Some(match self.puzzle.body() {
            Body::Jump(maze) => {
                let rest = JumpMaze::new(maze.grid().clone(), here.cell, maze.moves().to_vec());
                rest.ok()?.with_exit(maze.exit()).ok()?.into()
            }
            Body::Sliding(maze) => {
                maze.clone().with_start(here.cell).ok()?.with_facing(here.facing).into()
            }
            Body::Rooms(map) => {
                let mut quest = map.quest().clone();
                quest.start = self.here() as usize;
                quest.collect = Some(self.missing_objects());
                RoomMap::new(map.rooms().to_vec(), quest).ok()?.into()
            }
        })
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

    fn result_of(&self, attempt: Attempt) -> Result<Spot, Illegal> {
        let here = self.here();
        match (self.puzzle.body(), attempt) {
            (Body::Jump(maze), Attempt::Land(cell)) => jump(maze, here, cell),
            (Body::Sliding(maze), Attempt::Act(action)) => slide(maze, here, action),
            (Body::Rooms(map), Attempt::Enter(room)) => enter(map, here as usize, room),
            _ => Err(Illegal { sentence: "This puzzle has no such move.".into(), blocker: None }),
        }
    }
}

pub fn rooms_of(route: &[Spot]) -> Vec<usize> {
    route.iter().map(|&room| room as usize).collect()
}

fn jump(maze: &JumpMaze, here: Spot, to: Cell) -> Result<Spot, Illegal> {
    let from = spot::position(here);
    let offset = from.cell.move_to(to);
    if !maze.grid().contains(to) {
        return Err(Blocked::Edge.into());
    }
    if !maze.moves().contains(&offset) {
        let sentence = format!("No move leads from {} to {to}.", from.cell);
        return Err(Illegal { sentence, blocker: Some(spot::of(to)) });
    }
    Ok(spot::of(maze.take(from, offset)?))
}

fn slide(maze: &SlidingMaze, here: Spot, action: Action) -> Result<Spot, Illegal> {
    let from = spot::position(here);
    maze.check(from).map_err(|blocked| Illegal {
        sentence: "The player does not fit at the start.".into(),
        ..blocked.into()
    })?;
    Ok(spot::of(maze.take(from, action)?))
}

fn enter(map: &RoomMap, from: usize, to: usize) -> Result<Spot, Illegal> {
    if map.successors(from).any(|room| room == to) {
        return Ok(to as Spot);
    }
    let [here, there] = [from, to].map(|room| map.rooms()[room].label());
    let sentence = if map.successors(to).any(|room| room == from) {
        format!("The door between {here} and {there} only leads the other way.")
    } else {
        format!("No door leads from {here} to {there}.")
    };
    Err(Illegal { sentence, blocker: Some(to as Spot) })
}

impl From<Blocked> for Illegal {
    fn from(blocked: Blocked) -> Self {
        let sentence = match blocked {
            Blocked::Edge => "That would leave the grid.".into(),
            Blocked::Wall(cell) => format!("There is a wall at {cell}."),
            Blocked::Obstacle(cell) => format!("An obstacle would hit the wall at {cell}."),
            Blocked::Corner(cell) => format!("The wall on the corner at {cell} blocks the turn."),
        };
        Self { sentence, blocker: blocked.wall().map(spot::of) }
    }
}
