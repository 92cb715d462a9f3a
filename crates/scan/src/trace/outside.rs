//! Finds the outside by rolling a ball round the maze. The ball is too wide for the openings, and
//! whatever it can touch is outside.

use std::f32::consts::TAU;

use crate::patches::{Patch, Patches, Touching};
use crate::plane::Plane;

/// Distances are in fifths of a block, so that a diagonal step is very nearly a whole number.
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;

/// `passage` is the usual width of one, in blocks.
pub(super) fn find(walls: &Plane<bool>, passage: f32) -> Plane<bool> {
    let radius = (2.0 * passage).clamp(2.0, 200.0) as usize;
    let margin = radius + 2;
    let pieces = Patches::of_walls(walls);
    let stops_ball = stops_ball(&pieces, passage);
    let mut long = Plane::filled(walls.size.map(|it| it + 2 * margin), false);
    for run in pieces.runs.iter().filter(|run| stops_ball[run.patch as usize]) {
        long.row_mut(run.y() + margin)[margin..][run.xs()].fill(true);
    }
    let reach = radius as u16 * STRAIGHT;
    let room = Patches::find(&distances(&long), Touching::Sides, |it| u8::from(it > reach));
    let mut centres = Plane::filled(long.size, false);
    // The first patch begins in the top left of the margin.
    room.fill(&mut centres, |index| (index == 0).then_some(true));
    let from_centres = distances(&centres);
    Plane::from_fn(walls.size, |at| {
        let at = at.map(|it| it + margin);
        from_centres[at] <= reach + 2 && !long[at]
    })
}

/// For each piece of ink, whether it may be outer wall. An arrow or a letter is too short, and a
/// caption lies beyond a string drawn tight round the large pieces.
fn stops_ball(pieces: &Patches, passage: f32) -> Vec<bool> {
    let breadth = |piece: &Patch| piece.bounds.size()[0].min(piece.bounds.size()[1]);
    let broadest = pieces.all.iter().map(breadth).max().unwrap_or(0);
    let ways: Vec<(f32, f32)> =
        (0..24_u8).map(|it| (TAU * f32::from(it) / 24.0).sin_cos()).collect();
    let mut furthest = vec![f32::MIN; ways.len()];
    for run in
        pieces.runs.iter().filter(|it| 3 * breadth(&pieces.all[it.patch as usize]) >= broadest)
    {
        for (most, &(sin, cos)) in furthest.iter_mut().zip(&ways) {
            let x = if cos > 0.0 { run.xs().end } else { run.xs().start };
            *most = most.max(x as f32 * cos + run.y() as f32 * sin);
        }
    }
    let stops = |piece: &Patch| {
        let [x, y] = piece.middle();
        piece.bounds.longer_side() as f32 >= 2.5 * passage
            && furthest
                .iter()
                .zip(&ways)
                .all(|(most, (sin, cos))| x * cos + y * sin < most + 0.5 * passage)
    };
    pieces.all.iter().map(stops).collect()
}

/// How far each place is from the nearest that is set: one sweep down, and one back up.
fn distances(sources: &Plane<bool>) -> Plane<u16> {
    let mut far = sources.map(|it| if it { 0 } else { u16::MAX - DIAGONAL });
    let width = far.size[0];
    for _ in 0..2 {
        for y in 1..far.size[1] {
            let (above, row) = far.values[(y - 1) * width..][..2 * width].split_at_mut(width);
            for (here, three) in row[1..].iter_mut().zip(above.windows(3)) {
                *here = (three[1] + STRAIGHT).min(three[0].min(three[2]) + DIAGONAL).min(*here);
            }
            for x in 1..width {
                row[x] = row[x].min(row[x - 1] + STRAIGHT);
            }
        }
        far.values.reverse();
    }
    far
}
