//! The smallest changes to a maze: a few cells flipped, and flipped back.

use mazewright_core::Move;

use super::workbench::Workbench;
use crate::course::Way;

/// Flips a cell at or near the spot, and perhaps some more near that, and adds them to `flipped`.
pub(super) fn flip_near(bench: &mut Workbench<'_>, mut spot: u32, flipped: &mut Vec<u32>) {
    loop {
        spot = nearby(bench, spot);
        if bench.table.is_free(spot) {
            bench.table.flip(spot);
            flipped.push(spot);
        }
        if !bench.random.chance(0.4) {
            return;
        }
    }
}

/// Takes back all but the first `len` flips.
pub(super) fn undo(bench: &mut Workbench<'_>, flipped: &mut Vec<u32>, len: usize) {
    flipped.drain(len..).for_each(|spot| bench.table.flip(spot));
}

/// The spot, or one that bears on it: a move away for a jumper, and otherwise beside it.
pub(super) fn nearby(bench: &mut Workbench<'_>, spot: u32) -> u32 {
    let Workbench { table, random, .. } = bench;
    let delta = if table.is_upright() {
        let links = table.links(0, if random.chance(0.5) { Way::Forward } else { Way::Backward });
        links.get(random.index(links.len() + 1)).map_or(0, |link| link.delta)
    } else {
        Move::KING.get(random.index(9)).map_or(0, |&step| table.delta(step))
    };
    Some(spot.wrapping_add_signed(delta)).filter(|&to| table.is_inside(to)).unwrap_or(spot)
}
