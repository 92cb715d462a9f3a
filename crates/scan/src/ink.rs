//! Tells walls from paper. Light is uneven in a photo, so each pixel is compared with the paper
//! near it: what would be left there if everything narrow and dark were wiped away.

use crate::WallTone;
use crate::patches::{Patches, Touching};
use crate::plane::Plane;
use crate::statistics::{median, quantile, typical_high};

/// Less than this, out of 255, is the grain of the paper.
const FAINTEST_STROKE: f32 = 14.0;

#[derive(Clone)]
pub(crate) struct Ink {
    /// From 0 for paper to 255 for black, or for white if the walls are light.
    pub darkness: Plane<u8>,
    /// What is darker than this is wall.
    pub threshold: f32,
    /// How much of the usual darkness makes a wall: 1 unless the user has adjusted it.
    pub strictness: f32,
}

impl Ink {
    /// `None` if the picture is blank.
    pub fn find(tones: &Plane<u8>, wall_tone: WallTone) -> Option<Self> {
        let mut darkness = tones.map(|it| if wall_tone == WallTone::Dark { it } else { 255 - it });
        let side = (tones.bounds().longer_side() / 160).max(3);
        let (paper, usual) = paper(&extremes(&darkness, side));
        // Deep shadow is not brightened in full, which would turn its noise into lines.
        let scales = paper.map(|it| (it, (255 << 16) / u32::from(it.max(usual / 2 + 1)) + 1));
        for y in 0..darkness.size[1] {
            for (part, &(paper, scale)) in
                darkness.row_mut(y).chunks_mut(side).zip(scales.row(y / side))
            {
                for tone in part {
                    *tone = ((u32::from(paper.saturating_sub(*tone)) * scale) >> 16) as u8;
                }
            }
        }
        let contrasts = extremes(&darkness, 2 * side + 1).map(|(low, high)| high - low);
        let stroke = typical_high(&contrasts.values);
        (stroke >= FAINTEST_STROKE).then_some(Self {
            darkness,
            threshold: 0.45 * stroke,
            strictness: 1.0,
        })
    }

    pub fn walls(&self) -> Plane<bool> {
        let threshold = self.threshold as u8;
        self.darkness.map(|it| it > threshold)
    }
}

/// Walls are mostly thinner than passages, so they are the tone that there is less of nearby.
pub(crate) fn likely_wall_tone(tones: &Plane<u8>) -> WallTone {
    let side = (tones.bounds().longer_side() / 24).max(8);
    let sums = tones.tiles(side, (0, 0), |(sum, count), it| (sum + u32::from(it), count + 1));
    let (mut lean, mut contrast) = (0.0, 0.0);
    for (&(low, high), &(sum, count)) in extremes(tones, side).values.iter().zip(&sums.values) {
        let (low, high) = (f64::from(low), f64::from(high));
        lean += (low + high - 2.0 * f64::from(sum) / f64::from(count)) * (high - low);
        contrast += (high - low).powi(2);
    }
    if lean > 0.15 * contrast { WallTone::Light } else { WallTone::Dark }
}

fn extremes(tones: &Plane<u8>, side: usize) -> Plane<(u8, u8)> {
    tones.tiles(side, (255, 0), |(low, high), it| (low.min(it), high.max(it)))
}

/// The paper's tone in each tile, from the darkest and lightest tone there, and its usual tone.
fn paper(tiles: &Plane<(u8, u8)>) -> (Plane<u8>, u8) {
    const REACH: usize = 6;
    let lightest = tiles.map(|(_, high)| high).spread(REACH, u8::max);
    // Going back one tile further keeps the dark side of a shadow's edge from looking like a line.
    let mut paper = lightest.spread(REACH + 1, u8::min);
    let contrast = |at| tiles[at].1 - tiles[at].0;
    let stroke = typical_high(&Plane::from_fn(tiles.size, contrast).values);
    let drawn_on = || tiles.places().filter(|&at| f32::from(contrast(at)) >= stroke / 2.0);
    let lights = || drawn_on().map(|at| f32::from(lightest[at]));
    let usual = median(lights()).unwrap_or(255.0);
    let darkest = quantile(drawn_on().map(|at| tiles[at].0.into()), 0.05).unwrap_or(0.0);
    let is_even = quantile(lights(), 0.05).is_none_or(|dim| dim + 3.0 >= usual);
    // A wide dark area is a solid wall if the light is even. In a photo it may be a shadow, unless
    // it is as dark as ink, or the table, if it runs out of view.
    let dimmest = if is_even { usual } else { darkest + 0.2 * (usual - darkest) };
    let dark =
        Patches::find(&paper, Touching::SidesOrCorners, |it| u8::from(f32::from(it) < dimmest));
    dark.fill(&mut paper, |index| {
        (is_even || !dark.all[index].bounds.reaches_edge_of(tiles.size)).then_some(usual as u8)
    });
    (paper, usual as u8)
}
