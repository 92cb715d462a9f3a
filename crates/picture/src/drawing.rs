//! Draws a puzzle, its solution and a game on any [`Surface`].
//!
//! Cells are rasters, sampled no finer than the screen, and marks are shapes, drawn only where
//! they are in sight and large enough to see. So a picture costs by the screen, not by the puzzle.

use mazewright_core::AnyPuzzle;

use crate::cells::floor::CellFloor;
use crate::geometry::Maze;
use crate::grid::floor::GridFloor;
use crate::marks::stock::Stock;
use crate::marks::{barriers, labels, pieces, route, things, tones};
use crate::plane::Curve;
use crate::rooms::boxes;
use crate::scene::{Floor, Scene};
use crate::surface::{Path, Surface};

impl Scene<'_> {
    pub fn draw(&self, surface: &mut dyn Surface) {
        surface.fill(&Path::of(|path| path.rect(self.camera.screen().grown(1.0))), self.theme.desk);
        self.draw_puzzle(surface);
    }

    pub(crate) fn draw_puzzle(&self, surface: &mut dyn Surface) {
        let stock = &Stock::new(self);
        match self.puzzle.any() {
            AnyPuzzle::Grid(maze) => {
                self.draw_maze(maze, &GridFloor::new(self, maze), stock, surface);
            }
            AnyPuzzle::Rooms(map) => boxes::draw(self, map, stock, surface),
            AnyPuzzle::Cells(maze) => {
                self.draw_maze(maze, &CellFloor::new(self, maze), stock, surface);
            }
        }
    }

    /// Where a maze's outline is open, for the start and for the exit.
    pub(crate) fn openings(&self) -> [Option<Curve>; 2] {
        match self.puzzle.any() {
            AnyPuzzle::Grid(maze) => GridFloor::new(self, maze).openings(),
            AnyPuzzle::Rooms(_) => [None; 2],
            AnyPuzzle::Cells(maze) => CellFloor::new(self, maze).openings(),
        }
    }

    fn draw_maze(
        &self,
        maze: &impl Maze,
        floor: &dyn Floor,
        stock: &Stock,
        surface: &mut dyn Surface,
    ) {
        floor.draw_floor(surface);
        // Distances lie under the walls, so a new wall covers them before the solver has caught up.
        let shading = self.marks.shading;
        let draw_tones = |over_walls: bool, surface: &mut dyn Surface| {
            if let Some(shading) = shading.filter(|it| it.layer.marks_walls() == over_walls) {
                tones::draw(self, floor, shading, surface);
            }
        };
        draw_tones(false, surface);
        things::draw_ground(self, maze, floor, surface);
        floor.draw_walls(surface);
        draw_tones(true, surface);
        shading.inspect(|shading| tones::draw_patterns(self, maze, shading, surface));
        barriers::draw_pins(self, maze, floor, surface);
        let counts_off = self.marks.handout && things::is_among_numbers(maze, self.marks.route);
        if !counts_off {
            route::draw(self, maze, floor, stock, surface);
        }
        floor.draw_fences(surface);
        tones::draw_numbers(self, maze, surface);
        if !counts_off {
            things::draw_stops(self, maze, surface);
        }
        labels::draw(self, maze, surface);
        pieces::draw_ends(self, maze, floor.openings(), surface);
        things::draw(self, maze, stock, surface);
        if counts_off {
            things::draw_landing_order(self, maze, surface);
        }
        barriers::draw_changes(self, maze, surface);
        barriers::draw_fence_marks(self, maze, surface);
        pieces::draw(self, maze, surface);
        floor.draw_over_player(surface);
    }
}
