use serde::{Deserialize, Serialize};

use crate::{Grid, JumpMaze, RoomMap, SlidingMaze, Solution, Solver};

/// The kinds of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub enum Kind {
    /// A [`JumpMaze`].
    Jump,
    /// A [`SlidingMaze`].
    Sliding,
    /// A [`RoomMap`].
    Rooms,
}

impl Kind {
    /// Every kind.
    pub const ALL: &'static [Self] = &[Self::Jump, Self::Sliding, Self::Rooms];

    /// The kind with this name, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(name))
    }

    /// `jump`, `sliding` or `rooms`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Jump => "jump",
            Self::Sliding => "sliding",
            Self::Rooms => "rooms",
        }
    }
}

/// Internal: exhaustive on purpose, so that the compiler finds every place a new kind must go.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs, reason = "internal")]
pub enum Body {
    Jump(JumpMaze),
    Sliding(SlidingMaze),
    Rooms(RoomMap),
}

/// A puzzle of any kind, with its title. Make one with `from`.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    title: String,
    body: Body,
}

impl Puzzle {
    /// The same puzzle under this title.
    #[must_use]
    pub fn with_title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// The title; empty if it has none.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Which kind of puzzle this is.
    pub fn kind(&self) -> Kind {
        match self.body {
            Body::Jump(_) => Kind::Jump,
            Body::Sliding(_) => Kind::Sliding,
            Body::Rooms(_) => Kind::Rooms,
        }
    }

    /// The jump maze, if that is what this is.
    pub fn as_jump(&self) -> Option<&JumpMaze> {
        if let Body::Jump(maze) = &self.body { Some(maze) } else { None }
    }

    /// The sliding maze, if that is what this is.
    pub fn as_sliding(&self) -> Option<&SlidingMaze> {
        if let Body::Sliding(maze) = &self.body { Some(maze) } else { None }
    }

    /// The room map, if that is what this is.
    pub fn as_rooms(&self) -> Option<&RoomMap> {
        if let Body::Rooms(map) = &self.body { Some(map) } else { None }
    }

    /// Solves it to the end. Proving a route through hundreds of objects shortest can take longer
    /// than anyone waits; a [`Solver`] can be stopped.
    pub fn solve(&self) -> Solution {
        let mut solver = Solver::new(self);
        loop {
            if solver.step(1000).done
                && let Some(solution) = solver.take_solution()
            {
                return solution;
            }
        }
    }
}

#[doc(hidden)]
impl Puzzle {
    pub fn body(&self) -> &Body {
        &self.body
    }

    pub fn body_mut(&mut self) -> &mut Body {
        &mut self.body
    }

    /// Changes walls and locks in place, if the puzzle has a grid. The size must stay as it is.
    pub fn edit_grid(&mut self, edit: impl FnOnce(&mut Grid)) {
        match &mut self.body {
            Body::Jump(maze) => maze.edit_grid(edit),
            Body::Sliding(maze) => maze.edit_grid(edit),
            Body::Rooms(_) => {}
        }
    }

    pub fn grid(&self) -> Option<&Grid> {
        match &self.body {
            Body::Jump(maze) => Some(maze.grid()),
            Body::Sliding(maze) => Some(maze.grid()),
            Body::Rooms(_) => None,
        }
    }
}

impl From<Body> for Puzzle {
    fn from(body: Body) -> Self {
        Self { title: String::new(), body }
    }
}

impl From<JumpMaze> for Puzzle {
    fn from(maze: JumpMaze) -> Self {
        Body::Jump(maze).into()
    }
}

impl From<SlidingMaze> for Puzzle {
    fn from(maze: SlidingMaze) -> Self {
        Body::Sliding(maze).into()
    }
}

impl From<RoomMap> for Puzzle {
    fn from(map: RoomMap) -> Self {
        Body::Rooms(map).into()
    }
}
