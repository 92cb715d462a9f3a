//! Draws a puzzle, its solution and a game on any [`Surface`].
//!
//! Cells are rasters, sampled no finer than the screen, and marks are shapes, drawn only where
//! they are in sight and large enough to see. So a picture costs by the screen, not by the puzzle.

mod cells;
mod doors;
mod grid_route;
mod lettering;
mod pieces;
mod room_route;
mod rooms;
mod sheet;
mod surface;
mod svg;
pub mod theme;

use mazewright_core::rules::{Held, Position};
use mazewright_core::{AnyPuzzle, Cell, Puzzle, Side};

pub use sheet::Sheet;
pub use surface::{Color, FONT_FAMILY, Font, Path, Pen, Raster, Segment, Surface};
pub use svg::{icon, svg};
use theme::Theme;

use crate::camera::Camera;
use crate::plane::Point;
use crate::play::LegalMove;
use crate::solving::{Culprits, Shading};

/// How much of the answer is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Moment {
    #[default]
    Whole,
    /// The player is this far along the route; fractions are moves under way.
    Step(f64),
    /// The search has reached this distance.
    Wave(u32),
}

/// What to draw over the puzzle itself.
#[derive(Clone, Copy, Default)]
pub struct Marks<'a> {
    pub shading: Option<&'a Shading>,
    pub route: &'a [Position],
    pub moment: Moment,
    /// A second route, dotted: to the cell pointed at, or a hint.
    pub aside: &'a [Position],
    pub worst_exit: Option<Cell>,
    pub culprits: Option<&'a Culprits>,
    /// The answer belongs to an earlier edit.
    pub stale: bool,
    /// In a game: the legal moves.
    pub choices: Option<&'a [LegalMove]>,
    pub blocker: Option<Position>,
    pub cursor: Option<Position>,
    pub hover: Option<Position>,
    /// The selected door, as its room and its index there.
    pub door: Option<(usize, usize)>,
    /// A door that is being dragged out of a room.
    pub new_door: Option<(usize, Point)>,
    /// In a game: what has been picked up and paid for. A replay works it out from the route.
    pub held: Option<&'a Held>,
    /// The edge that the fence pen is over.
    pub fence_cursor: Option<(Cell, Side)>,
    /// A portal that still waits for its twin.
    pub pending_portal: Option<Cell>,
    /// What building or removing a fence would do: the tone `LONGER`, `SHORTER` or `BREAKS`.
    pub fence_effects: &'a [(Cell, Side, u8)],
    /// What differs from this puzzle is outlined.
    pub before: Option<&'a Puzzle>,
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub camera: Camera,
    pub theme: &'a Theme,
    pub marks: Marks<'a>,
}

impl Scene<'_> {
    pub fn draw(&self, surface: &mut dyn Surface) {
        surface.fill(&Path::of(|path| path.rect(self.camera.screen().grown(1.0))), self.theme.desk);
        match self.puzzle.any() {
            AnyPuzzle::Grid(maze) => {
                cells::draw(self, &maze.grid, surface);
                grid_route::draw(self, &maze.grid, surface);
                cells::draw_numbers(self, &maze.grid, surface);
                pieces::draw(self, maze, surface);
            }
            AnyPuzzle::Rooms(map) => rooms::draw(self, map, surface),
        }
    }

    fn route_color(&self) -> Color {
        let opacity = if self.marks.choices.is_some() { 0.55 } else { 1.0 };
        self.theme.route.faded(if self.marks.stale { 0.3 } else { opacity })
    }

    /// The move under way, and how much of it is done.
    fn progress(&self) -> Option<(usize, f64)> {
        let Moment::Step(at) = self.marks.moment else { return None };
        let at = at.clamp(0.0, self.marks.route.len().checked_sub(1)? as f64);
        Some((at as usize, at.fract()))
    }

    /// The positions on either side of the player, and how far it is from the first to the second.
    fn player(&self) -> Option<(Position, Position, f64)> {
        let ((index, share), route) = (self.progress()?, self.marks.route);
        Some((route[index], route[(index + 1).min(route.len() - 1)], share))
    }

    /// The route in the parts that are drawn alike, bottom first.
    fn strands(&self) -> Vec<Strand<'_>> {
        let (route, color) = (self.marks.route, self.route_color());
        let strand = |positions, color| Strand { positions, color, last_share: 1.0, dotted: false };
        let mut strands = match self.progress() {
            _ if matches!(self.marks.moment, Moment::Wave(_)) => vec![],
            None => vec![strand(route, color)],
            Some((index, share)) => {
                let ahead = if self.marks.choices.is_some() { &[] } else { &route[index..] };
                let behind = &route[..=index + usize::from(share > 0.0)];
                let last_share = if share > 0.0 { share } else { 1.0 };
                vec![
                    strand(ahead, color.faded(0.25)),
                    Strand { last_share, ..strand(behind, color) },
                ]
            }
        };
        strands.push(Strand { dotted: true, ..strand(self.marks.aside, self.theme.accent) });
        strands.retain(|strand| strand.positions.len() > 1);
        strands
    }
}

struct Strand<'a> {
    positions: &'a [Position],
    color: Color,
    /// How much of the last move to draw.
    last_share: f64,
    dotted: bool,
}

impl Strand<'_> {
    /// Each move, and how much of it to draw.
    fn legs(&self) -> impl Iterator<Item = (Position, Position, f64)> {
        let share = |index| if index + 2 == self.positions.len() { self.last_share } else { 1.0 };
        self.positions
            .windows(2)
            .enumerate()
            .map(move |(index, pair)| (pair[0], pair[1], share(index)))
    }

    /// A casing in the floor's colour keeps the line apart from whatever it crosses.
    fn paint(
        &self,
        theme: &Theme,
        line: &Path,
        heads: &Path,
        width: f64,
        surface: &mut dyn Surface,
    ) {
        if self.color.0[3] == 255 && width >= 2.0 {
            let casing = theme.floor.faded(0.85);
            surface.stroke(line, Pen::solid(casing, width * 1.4 + 1.0));
        }
        let pen = if self.dotted { Pen::dotted } else { Pen::solid };
        surface.stroke(line, pen(self.color, width));
        surface.fill(heads, self.color);
    }
}
