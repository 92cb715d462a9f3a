//! Completes a parsed grid with the options and the defaults, and builds its maze.

use mazewright_core::{Cell, JumpMaze, Kind, Move, Puzzle, SlidingMaze, limits};

use crate::import::gaps::{lone_gap, two_gaps};
use crate::import::parsed::ParsedGrid;
use crate::import::reader::{Found, Reader};
use crate::{ReadError, parse_cell, parse_moves};

impl From<&JumpMaze> for ParsedGrid {
    fn from(maze: &JumpMaze) -> Self {
        Self {
            kind: Some(Kind::Jump),
            start: Some(Found::given(maze.start())),
            exit: maze.exit().map(Found::given),
            moves: Some(Found::given(maze.moves().to_vec())),
            ..maze.grid().clone().into()
        }
    }
}

impl From<&SlidingMaze> for ParsedGrid {
    fn from(maze: &SlidingMaze) -> Self {
        Self {
            kind: Some(Kind::Sliding),
            start: Some(Found::given(maze.start())),
            exit: Some(Found::given(maze.exit())),
            obstacles: Some(Found::given(maze.obstacles())),
            facing: maze.facing(),
            sweep: maze.sweep(),
            ..maze.grid().clone().into()
        }
    }
}

impl ParsedGrid {
    /// Applies the options, fills in what is still missing, and checks the result.
    pub(super) fn settle(mut self, reader: &mut Reader) -> Result<Puzzle, ReadError> {
        let options = reader.options;
        let of_rooms = [
            ("collect", options.collect.is_some()),
            ("finish", options.finish.is_some()),
            ("scenario", options.scenario.is_some()),
        ];
        reader.warn_of_unused("grid", &of_rooms);
        if let Some(start) = &options.start {
            self.start = Some(Found::given(parse_cell(start)?));
        }
        let drops_exit = options.exit.as_ref().is_some_and(|e| e.eq_ignore_ascii_case("none"));
        if let Some(exit) = &options.exit {
            self.exit = if drops_exit { None } else { Some(Found::given(parse_cell(exit)?)) };
        }
        if let Some(obstacles) = options.obstacles()? {
            self.obstacles = Some(Found::given(obstacles));
        }
        let implied = if self.obstacles.is_some() { Kind::Sliding } else { Kind::Jump };
        match options.kind()?.or(self.kind).unwrap_or(implied) {
            Kind::Jump => self.into_jump(reader, drops_exit),
            Kind::Sliding => self.into_sliding(reader),
            _ => Err(ReadError::new("This is a grid, and cannot be read as a map of rooms.")),
        }
    }

    fn into_jump(mut self, reader: &mut Reader, drops_exit: bool) -> Result<Puzzle, ReadError> {
        let options = reader.options;
        let of_sliding =
            [("obstacles", options.obstacles.is_some()), ("facing", options.facing.is_some())];
        reader.warn_of_unused("jump maze", &of_sliding);
        let start = match self.start {
            Some(start) => start,
            None => Found::given(self.assume_start(reader, drops_exit)?),
        };
        let moves = match (&options.moves, self.moves) {
            (Some(typed), _) => Found::given(parse_moves(typed)?),
            (None, Some(moves)) => moves,
            (None, None) => {
                reader.note("No moves are given, so the player walks: up, right, down and left.");
                Found::given(Move::WALK.to_vec())
            }
        };
        let at = if self.grid.is_open(start.value) { moves.at } else { start.at };
        let maze = JumpMaze::new(self.grid, start.value, moves.value)
            .map_err(|error| reader.blame(at, error))?
            .with_exit(self.exit.map(|exit| exit.value))
            .map_err(|error| reader.blame(self.exit.and_then(|exit| exit.at), error))?;
        // A form that states its kind has left the exit out on purpose.
        if self.kind.is_none()
            && !drops_exit
            && let Some(gap) = lone_gap(&maze)
        {
            reader.note(&format!("No exit is given, so it goes wherever is worst. The gap in the border can be the exit instead (--exit {gap})."));
        }
        Ok(maze.into())
    }

    /// Takes a gap in the border, and the other gap as the exit, or else the first open cell.
    fn assume_start(&mut self, reader: &mut Reader, drops_exit: bool) -> Result<Cell, ReadError> {
        let exit = self.exit.map(|exit| exit.value);
        let (start, which) = match two_gaps(&self.grid) {
            Some([start, exit]) if self.exit.is_none() && !drops_exit => {
                self.exit = Some(Found::given(exit));
                (start, format!("two gaps in the border are the start {start} and the exit {exit}"))
            }
            Some([first, second]) => {
                let start = if exit == Some(first) { second } else { first };
                (start, format!("gap in the border at {start} is the start"))
            }
            None => {
                let start = self.grid.cells().find(|&cell| self.grid.is_open(cell));
                let start = start.ok_or_else(|| ReadError::new("Every cell is a wall."))?;
                (start, format!("first open cell, {start}, is the start"))
            }
        };
        reader.note(&format!("No start is given, so the {which}."));
        Ok(start)
    }

    fn into_sliding(self, reader: &mut Reader) -> Result<Puzzle, ReadError> {
        reader.warn_of_unused("sliding maze", &[("moves", reader.options.moves.is_some())]);
        let Some(obstacles) = self.obstacles else {
            let doubt = "The maze does not say how many obstacles the player carries.";
            let choices = reader.obstacle_choices(1..=limits::OBSTACLES.into());
            return Err(ReadError::new(doubt).offering(choices));
        };
        let mut maze = SlidingMaze::new(self.grid, obstacles.value)
            .map_err(|error| reader.blame(obstacles.at, error))?;
        if let Some(start) = self.start {
            maze = maze.with_start(start.value).map_err(|error| reader.blame(start.at, error))?;
        }
        if let Some(exit) = self.exit {
            maze = maze.with_exit(exit.value).map_err(|error| reader.blame(exit.at, error))?;
        }
        let facing = reader.options.facing()?.unwrap_or(self.facing);
        Ok(maze.with_facing(facing).with_sweep(self.sweep).into())
    }
}
