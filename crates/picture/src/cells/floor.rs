//! A cell maze's floor, colours and walls, each in as much detail as a frame has time for.

use std::hash::Hash;

use mazewright_core::rules::Site;
use mazewright_core::{Barrier, Barriers, CellMaze, Style};

use super::mosaic::{cells_near, pieces};
use super::rim::{Gap, rim};
use super::walls::Walls;
use crate::bridge::Bridge;
use crate::geometry::{Geometry, Maze};
use crate::marks::tones::PATTERN_SCALE;
use crate::pixels::Pixels;
use crate::plane::{Curve, Point};
use crate::samples::Samples;
use crate::scene::{Floor, Scene};
use crate::strokes::{Direction, joined};
use crate::surface::{Color, Path, Pen, Surface};
use crate::{roads, style};

/// With more cells in sight than these, a canvas draws the colours, or the walls, faster as a raster.
const MOST_CELLS_FILLED: usize = 500;
const MOST_CELLS_STROKED: usize = 2000;
/// With more than this, the colours are sampled about once a cell, and not filled by outline.
const MOST_CELLS_OUTLINED: usize = 20_000;
/// With more in sight than this, or with fewer device pixels to each, the walls only shade the maze.
const MOST_CELLS_DRAWN: usize = 36_000;
const LEAST_SCALE_DRAWN: f64 = 1.5;

pub struct CellFloor<'a> {
    scene: &'a Scene<'a>,
    maze: &'a CellMaze,
    walls: Walls<'a>,
    /// At the start and at the exit.
    gaps: [Option<Gap>; 2],
    /// Around the whole maze and its holes, on the screen.
    outline: Path,
    /// How many cells are in sight, counted no further than matters. For a handout it is 0.
    load: usize,
}

impl<'a> CellFloor<'a> {
    pub fn new(scene: &'a Scene, maze: &'a CellMaze) -> Self {
        let start = (!scene.marks.hides_start).then_some(maze.start());
        let ends = [start, maze.exit().or(scene.worst_exit())];
        let gaps = ends.map(|end| Gap::of(maze.mosaic(), end.filter(|&it| maze.has(it))?));
        let outline = joined(&rim(maze.mosaic(), &[]), Direction::Kept);
        let outline = outline.mapped(|at| scene.camera.to_screen(at));
        let most = if scene.marks.handout { 0 } else { MOST_CELLS_DRAWN + 1 };
        let load = cells_near(maze, scene.camera.visible()).take(most).count();
        let style = if load > MOST_CELLS_STROKED { Style::Line } else { style::shown(scene, maze) };
        Self { scene, maze, walls: Walls { scene, maze, style }, gaps, outline, load }
    }

    fn is_blur(&self) -> bool {
        let camera = &self.scene.camera;
        self.load > MOST_CELLS_DRAWN || camera.scale * camera.density < LEAST_SCALE_DRAWN
    }

    /// `content` is all that `tone` depends on.
    fn fill(
        &self,
        content: impl Hash,
        tone: impl Fn(Site) -> u8,
        palette: &[Color; 256],
        surface: &mut dyn Surface,
    ) {
        let (camera, mosaic) = (&self.scene.camera, self.maze.mosaic());
        let shown =
            |cell| Some((cell, tone(cell))).filter(|it| palette[usize::from(it.1)].0[3] > 0);
        if self.is_blur() || self.load > MOST_CELLS_FILLED {
            let (view, content) = ((camera, self.maze.bounds()), (mosaic.serial(), content));
            return Pixels::draw(view, content, palette, surface, |pixels| {
                if self.is_blur() || self.load > MOST_CELLS_OUTLINED {
                    let stride = ((camera.scale * 0.7) as usize).max(3);
                    pixels.sample(stride, |at| mosaic.cell_about(at.into()).map_or(0, &tone));
                } else {
                    let sides = |cell| mosaic.pieces(cell).map(|ends| ends.map(Point::from));
                    let cells = cells_near(self.maze, camera.visible()).filter_map(shown);
                    pixels.fill(cells.map(|(cell, tone)| (sides(cell), tone)));
                }
            });
        }
        let mut paths = vec![Path::default(); palette.len()];
        for (cell, tone) in self.maze.sites_within(camera.visible()).into_iter().filter_map(shown) {
            paths[usize::from(tone)].0.extend(self.maze.outline(cell).0);
        }
        for (path, &color) in paths.iter().zip(palette).filter(|it| !it.0.0.is_empty()) {
            let path = path.mapped(|at| camera.to_screen(at));
            surface.fill(&path, color);
            // Where two colours each cover half of a pixel, the floor would show as a seam.
            if color.0[3] == 255 {
                surface.stroke(&path, Pen::solid(color, (camera.scale * 0.06).min(1.0)));
            }
        }
    }
}

impl Floor for CellFloor<'_> {
    fn draw_floor(&self, surface: &mut dyn Surface) {
        let theme = self.scene.theme;
        if self.walls.style == Style::Paths {
            surface.fill(&self.outline, roads::lawn(theme));
        } else if theme.floor != theme.desk && !self.scene.marks.over_photo {
            surface.fill(&self.outline, theme.floor);
        }
    }

    fn fill_cells(
        &self,
        samples: &Samples,
        tones: &[u8],
        palette: &[Color; 256],
        surface: &mut dyn Surface,
    ) {
        let tone = |cell| samples.index_of(cell).and_then(|it| tones.get(it)).copied().unwrap_or(0);
        self.fill((samples, tones), tone, palette, surface);
    }

    /// Faint lines show where a wall could go.
    fn draw_walls(&self, surface: &mut dyn Surface) {
        let (scene, maze) = (self.scene, self.maze);
        if self.is_blur() {
            surface.fill(&self.outline, scene.theme.fence.faded(0.35));
        } else if scene.camera.scale >= PATTERN_SCALE
            && self.load <= MOST_CELLS_STROKED
            && !scene.marks.handout
        {
            let could_stand = |fence| maze.has_room_for(fence) && !maze.stands(fence);
            let open = self.walls.edges().filter(|&edge| could_stand(Barrier::Fence(edge)));
            let lines: Vec<_> = open.flat_map(|it| pieces(maze.mosaic().edge_line(it))).collect();
            let pen = Pen::solid(scene.theme.soft_ink.faded(0.14), 1.0 / scene.camera.density);
            self.walls.stroke(&joined(&lines, Direction::Free), pen, surface);
        }
        if self.walls.style == Style::Paths {
            roads::draw(scene, maze, self.openings(), surface);
        }
    }

    fn draw_fences(&self, surface: &mut dyn Surface) {
        if self.walls.style == Style::Paths {
            return;
        }
        let rim = rim(self.maze.mosaic(), &self.gaps);
        surface.begin_group("walls");
        if self.is_blur() {
            self.walls.draw_rim(&rim, surface);
        } else if self.is_raster() {
            self.walls.draw_raster(&rim, surface);
        } else {
            self.walls.draw_strokes(&rim, surface);
        }
        surface.end_group();
    }

    fn is_raster(&self) -> bool {
        self.load > MOST_CELLS_STROKED
    }

    /// The deck is drawn again, thin enough for the player to be found under it.
    fn draw_over_player(&self, surface: &mut dyn Surface) {
        let Some((from, to, share)) = self.scene.player() else { return };
        let (camera, theme) = (&self.scene.camera, self.scene.theme);
        let sites = std::iter::once(from.site()).chain((share > 0.0).then_some(to.site()));
        let under = sites.filter(|&site| self.maze.is_under(site));
        for bridge in under.filter_map(|site| Bridge::at(self.maze.mosaic(), site)) {
            let deck = camera.rect_to_screen(bridge.deck());
            surface.fill(&Path::of(|path| path.rect(deck)), theme.floor.faded(0.62));
            let rails = Path::of(|path| bridge.rails(-0.025).iter().for_each(|it| path.line(it)));
            self.walls.stroke(&rails, Pen::solid(theme.fence, camera.scale * 0.05), surface);
        }
    }

    fn tint_pins(&self, color: Color, surface: &mut dyn Surface) {
        if self.maze.pins().next().is_some() {
            let palette =
                std::array::from_fn(|tone| if tone == 1 { color } else { Color::default() });
            let pins: Vec<_> = self.maze.pins().collect();
            self.fill(pins, |cell| self.maze.is_pinned(cell).into(), &palette, surface);
        }
    }

    fn openings(&self) -> [Option<Curve>; 2] {
        self.gaps.each_ref().map(|gap| gap.as_ref().map(Gap::curve))
    }
}
