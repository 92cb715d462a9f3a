//! Picks the size of the blocks: the largest that closes no passage.
//!
//! Closing a passage either cuts a region in two or joins two walls, so each size is checked for
//! both against a much finer tracing.

use mazewright_core::limits::GRID_SIDE;

use crate::blocks::Blocks;
use crate::figure::Figure;
use crate::patches::Patches;
use crate::plane::Plane;

pub(super) fn largest_blocks(figure: &Figure) -> Blocks {
    let passage = figure.widths.passage;
    let ink = figure.walls.cropped(figure.bounds);
    let trace = |side: usize| ink.tiles(side, false, |a, b| a || b);
    // Not single pixels, if it can be helped: a crack in a scanned wall is no passage.
    let least = figure.bounds.longer_side().div_ceil(GRID_SIDE as usize);
    let finest = ((passage / 9.0) as usize).max(least);
    let fine = trace(finest);
    let mut sides = [4.0, 5.0, 7.0].map(|parts| (passage / parts) as usize).to_vec();
    sides.retain(|&side| side > finest);
    sides.dedup();
    let coarse = sides.into_iter().map(|side| (trace(side), side)).find(|(coarse, side)| {
        let (fine, coarse) = ((&fine, finest), (coarse, *side));
        stay_apart(coarse, fine, passage, Patches::of_passages)
            && stay_apart(fine, coarse, passage, Patches::of_walls)
    });
    let (walls, side) = coarse.unwrap_or((fine, finest));
    Blocks { walls, origin: figure.bounds.corners()[0], side: side as f32 }
}

/// Whether no two patches of one tracing, crumbs aside, lie in one patch of the other. Each comes
/// with the side of its blocks.
fn stay_apart(
    (from, from_side): (&Plane<bool>, usize),
    (to, to_side): (&Plane<bool>, usize),
    passage: f32,
    find: fn(&Plane<bool>) -> Patches,
) -> bool {
    let (parts, wholes) = (find(from), find(to));
    let mut owners = vec![None; wholes.all.len()];
    let is_crumb = |patch: u32| {
        ((parts.all[patch as usize].bounds.longer_side() * from_side) as f32) < 0.5 * passage
    };
    parts.runs.iter().filter(|run| !is_crumb(run.patch) && run.xs().len() > 2).all(|run| {
        let middle = [run.xs().start.midpoint(run.xs().end), run.y()];
        let whole = wholes.at(middle.map(|it| (it * from_side + from_side / 2) / to_side));
        whole.is_none_or(|it| *owners[it].get_or_insert(run.patch) == run.patch)
    })
}
