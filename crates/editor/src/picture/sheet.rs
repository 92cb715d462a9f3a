//! A whole puzzle on a sheet of its own, for a picture file or a printer.

use mazewright_core::{Puzzle, Solution};

use super::theme::PAPER;
use super::{Font, Marks, Scene, Surface, lettering};
use crate::camera::{Camera, Window, bounds};
use crate::plane::{Point, point};
use crate::solving::{Outcome, Shading};

const MARGIN: f64 = 16.0;
const TITLE_HEIGHT: f64 = 40.0;
/// In an SVG every run of one colour is a shape, so only grids up to this area are shaded.
const LARGEST_SHADED: u32 = 128 * 128;

pub struct Sheet<'a> {
    puzzle: &'a Puzzle,
    solution: Option<&'a Solution>,
    camera: Camera,
}

impl<'a> Sheet<'a> {
    /// No side of the sheet is longer than `longest_side` pixels.
    pub fn new(puzzle: &'a Puzzle, solution: Option<&'a Solution>, longest_side: f64) -> Self {
        let bounds = bounds(puzzle);
        let extent = bounds.size().x.max(bounds.size().y);
        let title = if puzzle.title().is_empty() { 0.0 } else { TITLE_HEIGHT };
        let natural = if puzzle.grid().is_some() {
            (1600.0 / extent).floor().clamp(1.0, 48.0)
        } else {
            150.0
        };
        let scale = natural.min((longest_side - 2.0 * MARGIN - title) / extent);
        let size = bounds.size() * scale + point(2.0 * MARGIN, 2.0 * MARGIN + title);
        let size = point(size.x.max(title * 8.0).floor(), size.y.floor());
        let centre = bounds.centre() - point(0.0, title / 2.0 / scale);
        Self { puzzle, solution, camera: Camera::centred(size, 1.0, scale, centre) }
    }

    pub fn size(&self) -> Point {
        self.camera.size
    }

    pub fn draw(&self, surface: &mut dyn Surface) {
        let Self { puzzle, solution, camera } = *self;
        let route = solution.map(Solution::positions).unwrap_or_default();
        let outcome = solution.map(|solution| Outcome::of(puzzle, solution));
        let found = solution.and_then(Solution::as_grid);
        let small = found.filter(|found| found.maze().grid.area() <= LARGEST_SHADED);
        let shading = small.map(|found| {
            Shading::distances(found, Window::whole(&found.maze().grid), camera.scale)
        });
        let marks = Marks {
            shading: shading.as_ref(),
            route: &route,
            handout: true,
            worst_exit: outcome.and_then(|outcome| outcome.worst_exit()),
            ..Marks::default()
        };
        Scene { puzzle, camera, theme: &PAPER, marks }.draw(surface);
        if !puzzle.title().is_empty() {
            let font = Font::bold(PAPER.ink, 20.0);
            let title =
                lettering::shortened(puzzle.title(), font.size * 1.06, camera.size.x - MARGIN);
            surface.text(&title, point(camera.size.x / 2.0, MARGIN + TITLE_HEIGHT * 0.4), font);
        }
    }
}
