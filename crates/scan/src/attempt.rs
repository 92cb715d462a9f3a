//! One attempt at a picture, once it is settled what counts as ink. It tries the likely figures as
//! blocks, as a lattice and as a tracing, and says how much each reading is to be distrusted.

use crate::blocks::Blocks;
use crate::ends::Layout;
use crate::figure::{Figure, Widths, likely_walls};
use crate::frame::Frame;
use crate::ink::Ink;
use crate::paint::{Hue, Paint};
use crate::patches::{Patch, Patches};
use crate::picture::Colour;
use crate::plane::{Bounds, Plane, Point, distance, middle_of};
use crate::{Doubt, Method, Reading, WallTone, lattice, trace};

/// A tracing is preferred only to a lattice that fits worse than this.
const COST_OF_TRACING: f32 = 0.6;

pub(crate) struct Attempt<'a> {
    pub pixels: &'a Plane<Colour>,
    /// How many of those, along a side, make a pixel of the ink.
    pub step: usize,
    /// Clockwise, in the ink's pixels.
    pub corners: Option<[Point; 4]>,
    pub has_hard_edges: bool,
    pub keeps_blocks: bool,
}

pub(crate) struct Found {
    pub reading: Reading,
    /// The lower, the likelier it is right.
    pub cost: f32,
    /// Whether other guesses are not worth trying.
    pub is_final: bool,
    /// How wide the passages are, in the ink's pixels.
    pub passage: f32,
}

impl Found {
    /// The first, unless the second costs less.
    pub fn better(first: Option<Self>, second: Option<Self>) -> Option<Self> {
        first.into_iter().chain(second).min_by(|a, b| a.cost.total_cmp(&b.cost))
    }

    pub fn is_sure_lattice(&self) -> bool {
        self.is_final && self.reading.method == Method::Lattice
    }

    fn judge(layout: Layout, spots: &[(Hue, Patch)], widths: Widths, wall_tone: WallTone) -> Self {
        let (start, exit, ends_from) = layout.ends(spots);
        let is_blocks = layout.method == Method::Blocks;
        let is_cut = !is_blocks && start.zip(exit).is_some_and(|(a, b)| !layout.joins(a, b));
        let Layout { grid, method, placement, openings, mut doubts, misfit, .. } = layout;
        doubts.extend((openings.len() > 2).then_some(Doubt::ManyOpenings(openings.len())));
        doubts.extend(is_cut.then_some(Doubt::NoRoute));
        // Passages mistaken for walls make a maze too, but with thick walls and no ends.
        let is_thick = !is_blocks && widths.wall > 1.5 * widths.passage;
        let has_no_ends = !is_blocks && start.and(exit).is_none();
        let costs = [
            (method == Method::Traced, COST_OF_TRACING),
            (openings.len() > 2, 0.1),
            (is_cut, 0.2),
            (is_thick, 0.2),
            (has_no_ends, 0.08),
        ];
        Self {
            cost: misfit + costs.iter().filter(|it| it.0).map(|it| it.1).sum::<f32>(),
            is_final: doubts.is_empty() && !is_thick && !has_no_ends && misfit < 0.02,
            passage: widths.passage,
            reading: Reading { grid, method, start, exit, ends_from, doubts, placement, wall_tone },
        }
    }
}

/// How far `point` is to the right of the line from `from` to `to`, as seen on the screen.
pub(crate) fn to_the_right(from: Point, to: Point, point: Point) -> f32 {
    let area = (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0]);
    area / distance(from, to)
}

impl Attempt<'_> {
    pub fn read(&self, mut ink: Ink, wall_tone: WallTone) -> Option<Found> {
        if let Some(corners) = self.corners {
            wipe_beyond(corners, &mut ink.darkness);
        }
        let walls = ink.walls();
        let patches = Patches::of_walls(&walls);
        let maze = patches.all[*likely_walls(&patches, &ink).first()?].bounds;
        let paint = Paint::find(self.pixels, self.step, &ink, maze);
        let is_painted = |at| paint.0[at].is_some() && walls[at];
        let painted = walls.places().filter(|&at| is_painted(at)).count();
        if painted == 0 {
            return self.read_figures(&ink, &patches, &paint, wall_tone);
        }
        let mut unpainted = ink.clone();
        paint.wipe_from(&mut unpainted);
        let rest = Patches::of_walls(&unpainted.walls());
        let found = self.read_figures(&unpainted, &rest, &paint, wall_tone);
        let is_little = painted * 30 < patches.all.iter().map(|it| it.area).sum();
        if is_little || found.as_ref().is_some_and(|it| it.is_final) {
            return found;
        }
        // Perhaps the walls themselves have several colours.
        let mut colourful = self.read_figures(&ink, &patches, &Paint::none(walls.size), wall_tone);
        if let Some(colourful) = &mut colourful {
            colourful.cost += 0.05;
        }
        Found::better(found, colourful)
    }

    fn read_figures(
        &self,
        ink: &Ink,
        patches: &Patches,
        paint: &Paint,
        wall_tone: WallTone,
    ) -> Option<Found> {
        let spots = paint.spots();
        let judge = |layout, widths| Found::judge(layout, &spots, widths, wall_tone);
        let plain = (self.keeps_blocks && wall_tone == WallTone::Dark)
            .then(|| self.plain_blocks(ink, patches));
        let plain = plain.flatten().and_then(|blocks| {
            let widths = Widths { wall: blocks.side, passage: blocks.side };
            Some((judge(blocks.as_they_are()?, widths), blocks.are_cells))
        });
        let mut best = match plain {
            Some((found, true)) => return Some(found),
            // Wide rooms of blocks stay blocks too, unless they turn out to be a lattice.
            Some((found, false)) => {
                Some(Found { cost: COST_OF_TRACING - 0.1, is_final: false, ..found })
            }
            None => None,
        };
        let mut tried: Vec<Bounds> = Vec::new();
        let seeds = likely_walls(patches, ink);
        let least = patches.all[*seeds.first()?].bounds.longer_side() / 5;
        for seed in seeds {
            let core = patches.all[seed].bounds;
            let is_tried = tried
                .iter()
                .any(|&it| it.union(core) == it && it.longer_side() < 2 * core.longer_side());
            if is_tried
                || tried.len() == 3
                || core.longer_side() < least.max(ink.darkness.bounds().longer_side() / 16)
            {
                continue;
            }
            let Some(figure) = Figure::around(ink, patches, seed) else { continue };
            tried.push(figure.bounds);

            let found = self.read_figure(paint, &figure, &|layout| judge(layout, figure.widths));
            let is_found = found
                .as_ref()
                .is_some_and(|it| it.reading.doubts.is_empty() || it.cost < COST_OF_TRACING);
            best = Found::better(best, found);
            if is_found {
                break;
            }
        }
        best
    }

    fn read_figure(
        &self,
        paint: &Paint,
        figure: &Figure,
        judge: &dyn Fn(Layout) -> Found,
    ) -> Option<Found> {
        let blocks =
            self.has_hard_edges.then(|| Blocks::find(&figure.walls, figure.bounds)).flatten();
        let mut best = None;
        let mut is_square = false;
        if let Some(blocks) = blocks.as_ref().filter(|it| it.are_cells) {
            best = blocks.as_lattice().map(judge);
        } else {
            let seen = Frame::of_walls(figure);
            is_square = seen.is_some();
            // Narrow passages are nearly all corners, which hide the way that the walls run.
            let upright =
                (is_square || figure.widths.passage < 8.0).then(|| Frame::upright(figure.bounds));
            for frame in [seen, self.corners.map(Frame::of_corners), upright].into_iter().flatten()
            {
                best = Found::better(best, lattice::read(paint, figure, &frame).map(judge));
                if best.as_ref().is_some_and(|it| it.reading.doubts.is_empty()) {
                    break;
                }
            }
        }
        if best.as_ref().is_some_and(|it| it.cost < COST_OF_TRACING) {
            return best;
        }
        // Noise has winding passages too, but they are doubtful in several ways and lead nowhere.
        let is_maze = |it: &Found| {
            it.reading.doubts.len() < 2 || it.reading.start.and(it.reading.exit).is_some()
        };
        let traced = trace::read(figure, blocks).map(judge).filter(is_maze);
        Found::better(best, traced.map(|it| Found { is_final: it.is_final && !is_square, ..it }))
    }

    /// The whole picture as blocks, less the blank margin round a walled maze.
    fn plain_blocks(&self, ink: &Ink, patches: &Patches) -> Option<Blocks> {
        let drawn = patches.all.iter().map(|it| it.bounds).reduce(Bounds::union)?;
        let walls = self.has_hard_edges.then(|| ink.walls())?;
        Blocks::find(&walls, drawn)
            .filter(Blocks::is_walled)
            .or_else(|| Blocks::find(&walls, walls.bounds()))
    }
}

/// Leaves some room, since the corners are put on the outer wall, and by hand.
fn wipe_beyond(corners: [Point; 4], darkness: &mut Plane<u8>) {
    let room = 2.0 + 0.025 * distance(corners[0], corners[2]);
    for y in 0..darkness.size[1] {
        let is_beyond = |x: &usize| {
            (0..4).any(|it| {
                to_the_right(corners[it], corners[(it + 1) % 4], middle_of([*x, y])) < -room
            })
        };
        let width = darkness.size[0];
        let from = (0..width).find(|x| !is_beyond(x)).unwrap_or(width);
        let to = (from..width).rfind(|x| !is_beyond(x)).map_or(width, |it| it + 1);
        darkness.row_mut(y)[..from].fill(0);
        darkness.row_mut(y)[to..].fill(0);
    }
}
