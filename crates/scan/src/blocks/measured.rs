//! Equal blocks in a scan, a photo or a picture that was scaled. Their edges all fall on lines that
//! are one block apart, so the block is the spacing with which the edges best keep in step.

use std::f32::consts::TAU;

use crate::ends::{Layout, cell_at};
use crate::figure::Figure;
use crate::frame::Frame;
use crate::paint::Paint;
use crate::plane::{At, Bounds, Plane, Point, on_axis};
use crate::statistics::{quantile, share};
use crate::{Doubt, Method, Placement};

/// The lines between the blocks along one axis, in the frame's units.
#[derive(Clone, Copy)]
struct Ruling {
    first: f32,
    pitch: f32,
    blocks: usize,
}

pub(crate) fn read(paint: &Paint, figure: &Figure, frame: &Frame, thin: bool) -> Option<Layout> {
    let extent = frame.extent(figure)?;
    let mut rulings = [ruling(figure, frame, extent, 0)?, ruling(figure, frame, extent, 1)?];
    let fills_picture = fill_picture(&mut rulings, frame, figure.walls.bounds());
    let place = |point: Point| {
        frame.to_picture([0, 1].map(|axis| rulings[axis].first + point[axis] * rulings[axis].pitch))
    };
    let is_ink = |point: Point| figure.walls.under(place(point)) == Some(true);
    // The corners, where a mark or a symbol in the middle of a block does not reach.
    let inked_corners = Plane::from_fn(rulings.map(|it| it.blocks), |[x, y]| {
        let inset = (1.2 / rulings[0].pitch.min(rulings[1].pitch)).clamp(0.11, 0.4);
        let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]];
        let corners = corners.map(|it| it.map(|it: f32| inset + it * (1.0 - 2.0 * inset)));
        let points = corners.map(|[right, down]| [x as f32 + right, y as f32 + down]);
        let is_painted = paint.covers(place([x as f32 + 0.5, y as f32 + 0.5]));
        let has_middle = !is_painted && is_ink([x as f32 + 0.5, y as f32 + 0.5]);
        if has_middle { points.into_iter().filter(|&it| is_ink(it)).count() } else { 0 }
    });
    let walls = inked_corners.map(|it| it >= 3);
    let bounds = if fills_picture { walls.bounds() } else { without_margin(&walls, &is_ink)? };
    let (walls, inked_corners) = (walls.cropped(bounds), inked_corners.cropped(bounds));
    let unclear = walls.places().filter(|&at| inked_corners[at] == 2);
    let unclear: Vec<_> = unclear.map(|at| (cell_at(at), None)).collect();
    let unclear_share = share(unclear.len(), walls.values.len());
    // Ink that is no part of a block, as with lines that merely happen to keep in step.
    let inked = figure.bounds.places().step_by(7).filter(|&at| figure.walls[at]).count() * 7;
    let block_area = rulings[0].pitch * rulings[1].pitch;
    let explained = walls.values.iter().filter(|&&it| it).count() as f32 * block_area;
    if bounds.size().iter().any(|&it| it < 4) || unclear_share > 0.05 || explained < 0.7 * inked as f32 {
        return None;
    }
    let mesh = Plane::from_fn(bounds.size().map(|it| it + 1), |at| {
        place([0, 1].map(|axis| (bounds.min[axis] + at[axis]) as f32))
    });
    let mut layout = super::layout(&walls, Placement::new(mesh, bounds.size()), thin)?;
    layout.misfit += 5.0 * unclear_share;
    if !unclear.is_empty() {
        if layout.method != Method::Blocks {
            return None;
        }
        layout.doubts.push(Doubt::UnclearWalls(unclear));
    }
    Some(layout)
}

fn ruling(figure: &Figure, frame: &Frame, extent: [Point; 2], axis: usize) -> Option<Ruling> {
    let lines = frame.stretches(figure, extent, axis);
    // The first and the last stretch of a line may be a thin frame round the blocks.
    let inner = lines.iter().flat_map(|line| line.iter().skip(1).rev().skip(1));
    let wall = quantile(inner.map(|it| it.end - it.start), 0.15);
    let gaps = lines.iter().flat_map(|it| it.windows(2)).map(|it| it[1].start - it[0].end);
    let gap = quantile(gaps, 0.15)?;
    let wall = wall.unwrap_or(gap);
    // Passages are often longer than a block, and walls thinner than one are lines.
    let usual = if gap > 1.6 * wall { wall } else { wall.min(gap).max(wall.midpoint(gap) / 1.2) };
    if usual < 2.5 || gap > 3.4 * wall {
        return None;
    }
    let edges: Vec<f32> = lines.iter().flatten().flat_map(|it| [it.start, it.end]).collect();
    let edges: Vec<f32> = edges.iter().copied().step_by((edges.len() / 1500) | 1).collect();
    let [from, to] = extent.map(|it| it[axis]);
    // How well the edges keep in step, from 0 to 1, and where the lines then lie.
    let keeping = |pitch: f32| {
        let turns = edges.iter().map(|it| (TAU * (it - from) / pitch).sin_cos());
        let (sin, cos) = turns.fold((0.0, 0.0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
        (f32::hypot(sin, cos) / edges.len() as f32, from + sin.atan2(cos) / TAU * pitch, pitch)
    };
    let blocks = (to - from) / usual;
    let tried = (0..(8.0 * blocks) as usize + 8).map(|it| 0.75 * blocks + it as f32 / 16.0);
    let best = tried.map(|blocks| keeping((to - from) / blocks)).max_by(|a, b| a.0.total_cmp(&b.0));
    let (_, first, pitch) = best.filter(|it| it.0 > 0.72)?;
    // In a drawing with thick lines the edges may keep in step too, but no passage is that narrow.
    let narrow = lines.iter().flat_map(|it| it.windows(2)).map(|it| it[1].start - it[0].end);
    let narrow = quantile(narrow, 0.09)? < 1.5 * pitch;
    narrow.then(|| Ruling { first, pitch, blocks: ((to - first) / pitch).round() as usize })
}

/// Extends the rulings to the edges of the picture if those are lines of theirs too, since blocks
/// with no outer wall may have open ones all along a side.
fn fill_picture(rulings: &mut [Ruling; 2], frame: &Frame, picture: Bounds) -> bool {
    let [from, _, to, _] = picture.corners().map(|it| frame.to_view(it));
    let lines = [0, 1].map(|axis| {
        [from, to].map(|it| (it[axis] - rulings[axis].first) / rulings[axis].pitch)
    });
    let touches = (0..2).any(|axis| {
        lines[axis][0].round() == 0.0 || lines[axis][1].round() as usize == rulings[axis].blocks
    });
    let fills = touches && lines.as_flattened().iter().all(|it| (it - it.round()).abs() < 0.2);
    for (ruling, [from, to]) in rulings.iter_mut().zip(lines).filter(|_| fills) {
        ruling.first += from.round() * ruling.pitch;
        ruling.blocks = (to.round() - from.round()) as usize;
    }
    fills
}

/// Leaves out the outer rows and columns that are there only because of a title or an arrow. They
/// have no wall in them, and no frame along them.
fn without_margin(walls: &Plane<bool>, is_ink: &dyn Fn(Point) -> bool) -> Option<Bounds> {
    let mut bounds = walls.places().filter(|&at| walls[at]).map(Bounds::of).reduce(Bounds::union)?;
    let solid = bounds;
    for axis in 0..2 {
        let is_framed = |&line: &usize| {
            let is_line = |&along: &usize| {
                let point = |aside: i8| on_axis(axis, line as f32 + f32::from(aside) / 100.0, along as f32 + 0.5);
                (-20..=20).any(|aside| is_ink(point(aside)))
            };
            let along = solid.range(1 - axis);
            share(along.clone().filter(is_line).count(), along.len()) > 0.7
        };
        let size: At = walls.size;
        bounds.min[axis] = (0..solid.min[axis]).rfind(is_framed).unwrap_or(solid.min[axis]);
        bounds.max[axis] = (solid.max[axis] + 1..=size[axis]).find(is_framed).unwrap_or(solid.max[axis]);
    }
    Some(bounds)
}
