//! What is known about the cells in sight. The worker sends only this, and keeps the rest.

use mazewright_core::keys::Stage;
use mazewright_core::rules::{EdgeId, Position, Site, SiteSet};
use mazewright_core::{AnySolution, Barriers, Reach, Side, Solution};
use serde::{Deserialize, Serialize};

use crate::geometry::Maze;
use crate::samples::{Samples, Window};
use crate::tone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Layer {
    #[default]
    Distances,
    Plain,
    Why,
    Solutions,
    Decisions,
    Traps,
    Unused,
    WhatIf,
    /// The order in which the locks open.
    Stages,
    /// A shortest way to get stuck, in the place of the solution.
    Stuck,
}

impl Layer {
    pub fn marks_walls(self) -> bool {
        matches!(self, Self::Why | Self::WhatIf)
    }
}

/// Each list has an item for every sample, or is empty. A map has a sample for every room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Shading {
    pub layer: Layer,
    pub samples: Samples,
    pub greatest_distance: u32,
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array<ArrayBuffer>"))]
    pub tones: Vec<u8>,
    /// A bit for each side that a sliding maze's first obstacle can be on.
    #[serde(with = "serde_bytes")]
    #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array<ArrayBuffer>"))]
    pub facings: Vec<u8>,
    pub numbers: Vec<Option<i32>>,
    /// The number of each marked edge in sight, and its tone.
    pub fences: Vec<(u32, u8)>,
    /// What to show in the place of the solution.
    #[cfg_attr(feature = "typescript", tsify(type = "number[]"))]
    pub route: Vec<Position>,
}

impl Shading {
    /// Cells of at least this many pixels show a number.
    const NUMBER_SCALE: f64 = 22.0;
    pub const CHANGE_SCALE: f64 = 16.0;
    const FENCE_SCALE: f64 = 8.0;
    const FACING_SCALE: f64 = 15.0;

    /// A room map has none.
    pub fn distances(solution: &Solution, window: Window, scale: f64) -> Option<Self> {
        match solution.any() {
            AnySolution::Grid(found) => Some(Self::ramp(found.maze(), found, window, scale)),
            AnySolution::Rooms(_) => None,
            AnySolution::Cells(found) => Some(Self::ramp(found.maze(), found, window, scale)),
        }
    }

    /// Turns the shading of a solver's last solution into that of its new one, a sample at a time.
    /// `None` where all must be shaded again, or where so few are in sight that it makes no odds.
    pub fn mended(mut self, solution: &Solution) -> Option<Self> {
        let (found, &Samples::Raster(window)) = (solution.as_grid()?, &self.samples) else {
            return None;
        };
        let is_only_tones = self.numbers.is_empty() && self.facings.is_empty();
        (is_only_tones && found.greatest_distance() == self.greatest_distance).then_some(())?;
        for first in found.mended()?.map(|it| window.corner_of(it.cell()).site()) {
            if let Some(index) = self.samples.index_of(first) {
                self.tones[index] =
                    self.samples.tone_from(first, |it| tone_of(found.maze(), found, it));
            }
        }
        Some(self)
    }

    /// It is generic, and not given trait objects, since it asks about millions of cells.
    fn ramp(maze: &impl Maze, reach: &impl Reach, window: Window, scale: f64) -> Self {
        let (samples, greatest_distance) = (maze.samples(window), reach.greatest_distance());
        let tones = samples.map(|first| samples.tone_from(first, |it| tone_of(maze, reach, it)));
        // Past gates the distances are not always exact, so they are shown only as colours.
        let scale = if maze.inventory().locks().is_empty() { scale } else { 0.0 };
        let (mut facings, mut numbers, turns) = (Vec::new(), Vec::new(), maze.obstacles() > 0);
        if turns && scale >= Self::FACING_SCALE {
            let bit = |site, side: Side| {
                let position = Position(Position::at(site).0 + side as u32);
                u8::from(reach.steps_at(position).is_some()) << side as u8
            };
            facings = samples.map(|site| Side::ALL.into_iter().map(|side| bit(site, side)).sum());
        }
        // The marks of the facings take the space that a small cell has for a number.
        if scale * if turns { 0.75 } else { 1.0 } >= Self::NUMBER_SCALE {
            numbers = samples.map(|site| reach.steps_to(site).map(|steps| steps as i32));
        }
        Self { samples, greatest_distance, tones, facings, numbers, ..Self::default() }
    }

    /// Later sets cover earlier ones. One member is enough to mark a sample.
    pub fn marked(layer: Layer, samples: Samples, sets: &[(&SiteSet, u8)]) -> Self {
        let tones = samples.map(|first: Site| {
            sets.iter().rfind(|(set, _)| samples.meets(first, set)).map_or(tone::NONE, |it| it.1)
        });
        Self { layer, samples, tones, ..Self::default() }
    }

    /// The edges in sight that have a tone, unless the cells are too small for their marks.
    pub fn fences(
        maze: &dyn Maze,
        window: Window,
        scale: f64,
        tone: impl Fn(EdgeId) -> u8,
    ) -> Vec<(u32, u8)> {
        let is_shown = maze.is_fenced() && scale >= Self::FENCE_SCALE;
        let sites = if is_shown { maze.sites_within(window.rect()) } else { Vec::new() };
        let barriers: &dyn Barriers = maze;
        let edges = sites
            .into_iter()
            .flat_map(|site| barriers.edges_of(site).filter(move |it| it.1 > site));
        edges.map(|(edge, _)| (edge.0, tone(edge))).filter(|it| it.1 != tone::NONE).collect()
    }

    pub fn stages(stages: &[Stage], samples: Samples) -> Self {
        let mut tones = samples.map(|_| tone::NONE);
        for (number, stage) in stages.iter().enumerate().rev() {
            for index in stage.positions.iter().filter_map(|it| samples.index_of(it.site())) {
                tones[index] = tone::of_stage(number);
            }
        }
        Self { layer: Layer::Stages, samples, tones, ..Self::default() }
    }

    /// Whether cells of this many pixels have room for the numbers.
    pub fn shows_numbers_at(&self, scale: f64) -> bool {
        let least =
            if self.layer == Layer::WhatIf { Self::CHANGE_SCALE } else { Self::NUMBER_SCALE };
        scale >= least && !self.numbers.is_empty()
    }
}

#[inline]
fn tone_of(maze: &impl Maze, reach: &impl Reach, site: Site) -> u8 {
    if !maze.has(site) || maze.is_wall(site) {
        return tone::NONE;
    }
    let steps = reach.steps_to(site);
    steps.map_or(tone::UNREACHABLE, |steps| tone::of_distance(steps, reach.greatest_distance()))
}
