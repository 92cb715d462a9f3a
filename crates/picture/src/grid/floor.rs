//! A grid's floor and walls, as rasters and straight lines.

use mazewright_core::{Cell, GridPuzzle, Style};

use super::coverage::draw_coverage;
use super::fences;
use super::outline::Outline;
use crate::geometry::Maze;
use crate::marks::tones::PATTERN_SCALE;
use crate::plane::{Curve, Point, Rect, point};
use crate::samples::{Samples, Window};
use crate::scene::{Floor, Scene};
use crate::surface::{Color, Path, Raster, Surface};
use crate::{roads, style};

pub struct GridFloor<'a> {
    scene: &'a Scene<'a>,
    maze: &'a GridPuzzle,
    window: Window,
    /// Only a fenced maze has one.
    outline: Option<Outline>,
    style: Style,
}

impl<'a> GridFloor<'a> {
    pub fn new(scene: &'a Scene, maze: &'a GridPuzzle) -> Self {
        let start = (!scene.marks.hides_start).then_some(maze.start);
        let exit = maze.exit.or(scene.worst_exit().map(Cell::of_site));
        let outline = maze.grid.is_fenced().then(|| Outline::of(maze, [start, exit]));
        let window = scene.camera.window(maze);
        let most = if scene.marks.handout {
            fences::MOST_CELLS_JOINED
        } else {
            fences::MOST_CELLS_AS_SHAPES
        };
        let is_detailed = window.stride == 1 && window.sample_count() <= most;
        let style = if is_detailed { style::shown(scene, maze) } else { Style::Line };
        Self { scene, maze, window, outline, style }
    }
}

impl Floor for GridFloor<'_> {
    fn draw_floor(&self, surface: &mut dyn Surface) {
        let (camera, theme) = (&self.scene.camera, self.scene.theme);
        let board = camera.rect_to_screen(Window::whole(&self.maze.grid).rect());
        let board = Rect { min: camera.snapped(board.min), max: camera.snapped(board.max) };
        let clipped = |rect: Rect| {
            let screen = camera.screen().grown(2.0);
            Path::of(|path| {
                path.rect(Rect { min: screen.nearest(rect.min), max: screen.nearest(rect.max) });
            })
        };
        if self.outline.is_none() {
            let frame = board.grown(if camera.scale < 4.0 { 1.0 } else { 2.0 });
            surface.fill(&clipped(frame), theme.edge);
        }
        if !self.scene.marks.over_photo {
            let ground = if self.style == Style::Paths { roads::lawn(theme) } else { theme.floor };
            surface.fill(&clipped(board), ground);
        }
    }

    fn fill_cells(
        &self,
        samples: &Samples,
        tones: &[u8],
        palette: &[Color; 256],
        surface: &mut dyn Surface,
    ) {
        if let Samples::Raster(window) = samples {
            let raster = Raster { cols: window.cols, tones, palette };
            raster.draw_or_repeat(self.scene.camera.rect_to_screen(window.rect()), surface);
        }
    }

    fn draw_walls(&self, surface: &mut dyn Surface) {
        let (scene, window, outline) = (self.scene, self.window, self.outline.as_ref());
        let walls = outline.map_or(self.maze.grid.walls(), |outline| &outline.blocks);
        // Only while editing, or where a leap could land on them, must holes differ from the outside.
        let is_played = scene.marks.handout || scene.marks.choices.is_some();
        let are_holes = outline.is_some() && is_played && !self.maze.must_count_cells();
        let color = if are_holes { scene.theme.desk } else { scene.theme.wall };
        draw_coverage(scene, window, &[walls], color, surface);
        // In a fenced maze, lines between cells could be taken for fences. So they are faint, and on
        // paper they are there only if cells must be counted.
        let opacity = match (scene.marks.handout, outline) {
            (true, _) if self.maze.must_count_cells() => 0.4,
            (_, None) => 0.24,
            (true, Some(_)) => 0.0,
            (false, Some(_)) => 0.12,
        };
        if scene.camera.scale >= PATTERN_SCALE && opacity > 0.0 {
            draw_lines(scene, window, opacity, surface);
        }
        outline
            .inspect(|it| draw_coverage(scene, window, &[&it.outside], scene.theme.desk, surface));
        if self.style == Style::Paths {
            roads::draw(scene, self.maze, self.openings(), surface);
        }
    }

    fn draw_fences(&self, surface: &mut dyn Surface) {
        if let Some(outline) = self.outline.as_ref().filter(|_| self.style != Style::Paths) {
            fences::draw(self.scene, &self.maze.grid, outline, self.window, self.style, surface);
        }
    }

    fn tint_pins(&self, color: Color, surface: &mut dyn Surface) {
        draw_coverage(self.scene, self.window, &[self.maze.grid.pinned()], color, surface);
    }

    fn openings(&self) -> [Option<Curve>; 2] {
        let openings = self.outline.as_ref().map_or([None; 2], |outline| outline.openings);
        openings
            .map(|opening| opening.map(|(cell, side)| self.maze.side(cell.site(), side as usize)))
    }
}

fn draw_lines(scene: &Scene, window: Window, opacity: f64, surface: &mut dyn Surface) {
    let (camera, Rect { min, max }) = (&scene.camera, window.rect());
    let pixel =
        if scene.marks.handout { (0.75 * camera.density).ceil() } else { 1.0 } / camera.density;
    let mut lines = Path::default();
    let mut add = |from: Point, to: Point, thickness: Point| {
        let [min, max] = [from, to].map(|end| camera.snapped(camera.to_screen(end)));
        lines.rect(Rect { min, max: max + thickness });
    };
    for y in (1..window.rows).map(|row| min.y + f64::from(row)) {
        add(point(min.x, y), point(max.x, y), point(0.0, pixel));
    }
    for x in (1..window.cols).map(|col| min.x + f64::from(col)) {
        add(point(x, min.y), point(x, max.y), point(pixel, 0.0));
    }
    surface.fill(&lines, scene.theme.soft_ink.faded(opacity));
}
