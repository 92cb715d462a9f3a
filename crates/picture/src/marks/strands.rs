//! The parts of a route that are drawn alike: its legs between pickups, behind and ahead.

use std::ops::Range;

use mazewright_core::rules::Position;

use super::hops;
use super::stock::Stock;
use crate::geometry::Maze;
use crate::plane::Rect;
use crate::scene::{Moment, Scene};
use crate::surface::{Color, Path, Pen, Surface};
use crate::theme::Theme;

/// With more pickups than this, only keys end a leg: a new colour at every coin would be noise.
const MOST_TREASURE_LEGS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stitch {
    Solid,
    Long,
    Short,
    /// For a second route.
    Dotted,
}

#[derive(Clone, Copy)]
pub struct Strand<'a> {
    pub positions: &'a [Position],
    /// How many moves of the route come before it.
    pub first_step: usize,
    /// How many legs do.
    pub leg: usize,
    pub color: Color,
    pub stitch: Stitch,
    /// How much of the last move to draw.
    pub last_share: f64,
}

/// Bottom first. With `by_legs`, each leg has the colour of what it fetches and its own stitch.
pub fn strands<'a>(scene: &Scene<'a>, stock: &Stock, by_legs: bool) -> Vec<Strand<'a>> {
    let (marks, mut strands) = (&scene.marks, Vec::new());
    let is_game = marks.choices.is_some();
    let ends = if by_legs && !is_game { leg_ends(scene, stock) } else { Vec::new() };
    let last_color = if ends.is_empty() { scene.route_color() } else { scene.theme.goal };
    let last =
        marks.route.len().checked_sub(1).filter(|_| !matches!(marks.moment, Moment::Wave(_)));
    let last = last.filter(|&last| ends.last().is_none_or(|end| end.0 < last));
    let mut first = 0;
    let legs = ends.iter().copied().chain(last.map(|last| (last, last_color)));
    for (leg, (end, color)) in legs.enumerate() {
        let stitch = [Stitch::Solid, Stitch::Long, Stitch::Short][leg % 3];
        let part = |from: usize, to: usize| Strand {
            first_step: from,
            leg,
            stitch,
            ..Strand::solid(marks.route.get(from..=to).unwrap_or_default(), color)
        };
        match scene.progress() {
            Some((step, share)) if step < end => {
                let ahead = Strand { color: color.faded(0.25), ..part(first.max(step), end) };
                strands.splice(..0, (!is_game).then_some(ahead));
                let behind = part(first, step + usize::from(share > 0.0));
                strands
                    .push(Strand { last_share: if share > 0.0 { share } else { 1.0 }, ..behind });
            }
            _ => strands.push(part(first, end)),
        }
        first = end;
    }
    strands
        .push(Strand { stitch: Stitch::Dotted, ..Strand::solid(marks.aside, scene.theme.accent) });
    strands.retain(|strand| strand.positions.len() > 1);
    strands
}

/// The move that ends each leg but the last, and the colour of what it picks up.
fn leg_ends(scene: &Scene, stock: &Stock) -> Vec<(usize, Color)> {
    let objects = scene.puzzle.rules().inventory().objects();
    let is_shown = !matches!(scene.marks.moment, Moment::Wave(_));
    let pickups = stock.pickups.iter().filter(|pickup| is_shown && pickup.step > 0);
    pickups
        .map(|pickup| (pickup.step, stock.emblem(&objects[pickup.object].name)))
        .filter(|(_, emblem)| emblem.is_key || stock.pickups.len() <= MOST_TREASURE_LEGS)
        .map(|(step, emblem)| (step, scene.theme.hue_line(emblem.hue)))
        .collect()
}

impl<'a> Strand<'a> {
    pub fn solid(positions: &'a [Position], color: Color) -> Self {
        Self { positions, first_step: 0, leg: 0, color, stitch: Stitch::Solid, last_share: 1.0 }
    }

    /// Each move, and how much of it to draw.
    pub fn moves(&self) -> impl Iterator<Item = (Position, Position, f64)> {
        (0..self.positions.len().saturating_sub(1)).map(|index| self.move_at(index))
    }

    pub fn move_at(&self, index: usize) -> (Position, Position, f64) {
        let share = if index + 2 == self.positions.len() { self.last_share } else { 1.0 };
        (self.positions[index], self.positions[index + 1], share)
    }

    /// The indexes of the moves that may pass through an area. A route can have a million, so they
    /// are ruled out a run at a time.
    pub fn moves_near(&self, area: Rect, maze: &impl Maze) -> impl Iterator<Item = usize> {
        const RUN: usize = 256;
        let (count, has_portals) =
            (self.positions.len().saturating_sub(1), !maze.first_portals().is_empty());
        let runs = (0..count).step_by(RUN).map(move |first| first..count.min(first + RUN));
        let is_near = move |run: &Range<usize>| {
            has_portals || area.meets(maze.span_of(&self.positions[run.start..=run.end]))
        };
        runs.filter(is_near).flatten().filter(move |&index| {
            area.meets(hops::reach(maze, self.positions[index], self.positions[index + 1]))
        })
    }

    /// A casing in the floor's colour keeps the line apart from whatever it crosses.
    pub fn paint(
        &self,
        theme: &Theme,
        line: &Path,
        heads: &Path,
        width: f64,
        surface: &mut dyn Surface,
    ) {
        if self.color.0[3] == 255 && width >= 2.0 {
            surface.stroke(line, Pen::solid(theme.floor.faded(0.85), width * 1.4 + 1.0));
        }
        let solid = Pen::solid(self.color, width);
        let pen = match self.stitch {
            Stitch::Solid => solid,
            Stitch::Long => Pen { dashes: Some([width * 3.2, width * 1.9]), ..solid },
            Stitch::Short => Pen { dashes: Some([width * 0.7, width * 1.7]), ..solid },
            Stitch::Dotted => Pen::dotted(self.color, width),
        };
        surface.stroke(line, pen);
        surface.fill(heads, self.color);
    }
}
