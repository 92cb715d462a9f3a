//! One attempt at a picture, once it is settled what counts as ink. It tries the likely figures as
//! blocks, as a lattice and as a tracing.

use crate::blocks::Blocks;
use crate::corners::wipe_beyond;
use crate::ends::Layout;
use crate::figure::{Figure, Widths, is_ring, likely_walls};
use crate::found::{COST_OF_TRACING, Found};
use crate::frame::Frame;
use crate::ink::Ink;
use crate::paint::Paint;
use crate::patches::Patches;
use crate::picture::Colour;
use crate::plane::{Bounds, Plane, Point};
use crate::statistics::median;
use crate::{Method, WallTone, hollow, lattice, trace};

pub(crate) struct Attempt<'a> {
    pub pixels: &'a Plane<Colour>,
    /// How many of those, along a side, make a pixel of the ink.
    pub step: usize,
    /// Clockwise, in the ink's pixels.
    pub corners: Option<[Point; 4]>,
    pub has_hard_edges: bool,
    pub keeps_blocks: bool,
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
        let mut unpainted = ink.clone();
        paint.wipe_from(&mut unpainted);
        let solid = hollow::filled(&unpainted, &paint, maze).and_then(|(ink, paint)| {
            self.read_figures(&ink, &Patches::of_walls(&ink.walls()), &paint, wall_tone)
        });
        if solid.as_ref().is_some_and(|it| it.is_final) {
            return solid;
        }
        let rest = (painted > 0).then(|| Patches::of_walls(&unpainted.walls()));
        let found =
            self.read_figures(&unpainted, rest.as_ref().unwrap_or(&patches), &paint, wall_tone);
        let found = Found::better(solid, found);
        let is_little = painted * 30 < patches.all.iter().map(|it| it.area).sum();
        if is_little || found.as_ref().is_some_and(|it| it.is_final) {
            return found;
        }
        // Perhaps the walls themselves have several colours.
        let colourful = self.read_figures(&ink, &patches, &Paint::none(walls.size), wall_tone);
        Found::better(found, colourful.map(|it| it.dearer(0.05)))
    }

    /// For walls of separate pieces, such as dashes, bushes or `#` signs, which are thickened until
    /// they join. Writing would join up too, so only a lattice with both its ends counts.
    pub fn read_pieces(&self, ink: &Ink, wall_tone: WallTone) -> Option<Found> {
        const FEWEST_PIECES: usize = 30;
        let pieces = Patches::of_walls(&ink.walls()).all;
        let length = median(pieces.iter().map(|it| it.bounds.longer_side() as f32))?;
        let reaches = [0.15, 0.3].map(|share| (share * length) as usize);
        let worth_trying =
            |reach: &usize| pieces.len() >= FEWEST_PIECES && (1..=20).contains(reach);
        let found = reaches.into_iter().filter(worth_trying).filter_map(|reach| {
            self.read(Ink { darkness: ink.darkness.spread(reach, u8::max), ..*ink }, wall_tone)
        });
        found
            .filter(|Found { reading, .. }| {
                reading.method == Method::Lattice && reading.start.and(reading.exit).is_some()
            })
            .min_by(|a, b| a.cost.total_cmp(&b.cost))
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
            let found = self.read_figure(paint, &figure, &|layout| judge(layout, figure.widths));
            // A bare ring is more often a frame round the page than a maze's outer wall, so what
            // lies within it is tried too.
            if is_ring(&patches.all[seed]) {
                best = Found::better(
                    best,
                    found.map(|it| Found { is_final: false, ..it.dearer(0.3) }),
                );
                continue;
            }
            tried.push(figure.bounds);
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
            // Narrow passages are nearly all corners, which hide the way that the walls run. It is not
            // tried otherwise, as a six-sided maze passes for an upright lattice.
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
