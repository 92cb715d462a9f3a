//! What a picture shows: a puzzle, the part of it in sight, and the marks on it.

use mazewright_core::Puzzle;
use mazewright_core::language::Language;
use mazewright_core::play::LegalMove;
use mazewright_core::rules::{Held, Position, Site};

use crate::camera::Camera;
use crate::geometry::Maze;
use crate::plane::{Curve, Point};
use crate::samples::Samples;
use crate::shading::Shading;
use crate::signs::glyphs::Tile;
use crate::surface::{Color, Surface};
use crate::theme::Theme;

/// The part of a maze's picture that depends on the shape of its cells, from the bottom up.
pub(crate) trait Floor {
    fn draw_floor(&self, surface: &mut dyn Surface);

    /// Fills each sample with the colour of its tone. Tone 0 has none.
    fn fill_cells(
        &self,
        samples: &Samples,
        tones: &[u8],
        palette: &[Color; 256],
        surface: &mut dyn Surface,
    );

    /// The cells that are walls, and any faint lines between cells. They cover the distances.
    fn draw_walls(&self, surface: &mut dyn Surface);

    /// The fences and the maze's outline. They cover the route.
    fn draw_fences(&self, surface: &mut dyn Surface);

    /// Whether its lines are so many that they are drawn as pixels. A long route then is too.
    fn is_raster(&self) -> bool {
        false
    }

    /// A bridge that the player is passing under.
    fn draw_over_player(&self, _: &mut dyn Surface) {}

    /// Tints the pinned cells, when they are too small for a pin each.
    fn tint_pins(&self, color: Color, surface: &mut dyn Surface);

    /// Where the outline is open, clockwise, for the start and for the exit.
    fn openings(&self) -> [Option<Curve>; 2];
}

/// The rooms or cells, and the doors, that make a puzzle with objects impossible.
#[derive(Clone, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Culprits {
    pub sites: Vec<usize>,
    pub doors: Vec<(usize, usize)>,
}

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
#[allow(clippy::struct_excessive_bools, reason = "each is switched on by itself")]
pub struct Marks<'a> {
    pub shading: Option<&'a Shading>,
    pub route: &'a [Position],
    pub moment: Moment,
    /// A second route, dotted: to the cell pointed at, or a hint.
    pub aside: &'a [Position],
    pub worst_exit: Option<Site>,
    pub culprits: Option<&'a Culprits>,
    /// The answer belongs to an earlier edit.
    pub stale: bool,
    /// In a game: the legal moves.
    pub choices: Option<&'a [LegalMove]>,
    pub blocker: Option<Site>,
    pub cursor: Option<Site>,
    pub hover: Option<Site>,
    /// The selected door, as its room and its index there.
    pub door: Option<(usize, usize)>,
    /// A door that is being dragged out of a room.
    pub new_door: Option<(usize, Point)>,
    /// In a game: what has been picked up and paid for. A replay works it out from the route.
    pub held: Option<&'a Held>,
    /// The side of a cell that the fence pen is over.
    pub fence_cursor: Option<(Site, usize)>,
    /// A portal that still waits for its twin.
    pub pending_portal: Option<Site>,
    /// What differs from this puzzle is outlined.
    pub before: Option<&'a Puzzle>,
    /// The picture is for a file or a printer: it has no pins, and leaves out nothing to be quick.
    pub handout: bool,
    /// Of the generator's key names, where rooms spell them out.
    pub language: Language,
    /// The page has drawn a photo first, which the floor must not hide.
    pub over_photo: bool,
    /// The start only stands in for one that the user has yet to give.
    pub hides_start: bool,
}

pub struct Scene<'a> {
    pub puzzle: &'a Puzzle,
    pub camera: Camera,
    pub theme: &'a Theme,
    pub marks: Marks<'a>,
}

impl<'a> Scene<'a> {
    /// Where on the screen a cell's sign goes, and how large it may be.
    pub(crate) fn tile(&self, maze: &dyn Maze, site: Site) -> Tile<'a> {
        let (at, width) = (maze.centre(site), maze.sign_size(site));
        Tile { theme: self.theme, at: self.camera.to_screen(at), size: width * self.camera.scale }
    }

    /// Whether any of a cell whose centre is at this point of the screen could be seen.
    pub(crate) fn is_in_sight(&self, at: Point) -> bool {
        self.camera.screen().grown(self.camera.scale).contains(at)
    }

    pub(crate) fn worst_exit(&self) -> Option<Site> {
        self.marks.worst_exit.filter(|_| !self.marks.stale)
    }

    pub(crate) fn shows_whole_route(&self) -> bool {
        self.marks.moment == Moment::Whole && self.marks.choices.is_none()
    }

    pub(crate) fn route_color(&self) -> Color {
        let opacity = if self.marks.choices.is_some() { 0.55 } else { 1.0 };
        self.theme.route.faded(if self.marks.stale { 0.3 } else { opacity })
    }

    /// The move under way, and how much of it is done.
    pub(crate) fn progress(&self) -> Option<(usize, f64)> {
        let Moment::Step(at) = self.marks.moment else { return None };
        let at = at.clamp(0.0, self.marks.route.len().checked_sub(1)? as f64);
        Some((at as usize, at.fract()))
    }

    /// The positions on either side of the player, and how far it is from the first to the second.
    pub(crate) fn player(&self) -> Option<(Position, Position, f64)> {
        let ((index, share), route) = (self.progress()?, self.marks.route);
        Some((route[index], route[(index + 1).min(route.len() - 1)], share))
    }
}
