//! A reading with a cost, so that the readings from different guesses can be compared.

use crate::ends::Layout;
use crate::figure::Widths;
use crate::paint::Hue;
use crate::patches::Patch;
use crate::{Doubt, Method, Reading, WallTone};

/// A tracing is preferred only to a lattice that fits worse than this.
pub(crate) const COST_OF_TRACING: f32 = 0.6;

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

    pub fn dearer(self, by: f32) -> Self {
        Self { cost: self.cost + by, ..self }
    }

    pub fn is_sure_lattice(&self) -> bool {
        self.is_final && self.reading.method == Method::Lattice
    }

    pub fn judge(
        layout: Layout,
        spots: &[(Hue, Patch)],
        widths: Widths,
        wall_tone: WallTone,
    ) -> Self {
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
            reading: Reading {
                grid,
                method,
                start,
                exit,
                ends_from,
                doubts,
                is_exact: is_blocks,
                placement,
                wall_tone,
            },
        }
    }
}
