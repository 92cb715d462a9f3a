//! Grows side passages in a jump maze that give no cell a shorter way, nor a second shortest one.
//! From a lone start that makes a classic maze for any moves, and from a route its false trails.

use super::lattice::next_tip;
use super::workbench::Workbench;
use crate::analysis::board::Way;

/// Grows from the solution that was last measured until there is no more room.
pub(super) async fn branch_out(bench: &mut Workbench<'_>) {
    bench.wave.search(&bench.board, None, bench.meter).await;
    // Each cell of the route gets its turning before any branch can take up the room.
    let mut tips = Vec::new();
    for index in 0..bench.trail.states.len() {
        let spot = bench.trail.states[index];
        tips.push(spot);
        tips.extend(sprout(bench, spot).await);
    }
    while let Some(from) = next_tip(&mut tips, &mut bench.random) {
        match sprout(bench, from).await {
            Some(tip) => tips.push(tip),
            None => tips.truncate(tips.len() - 1),
        }
    }
}

/// Opens a random one of the walls that can become a dead end off `from`.
async fn sprout(bench: &mut Workbench<'_>, from: u32) -> Option<u32> {
    let Workbench { board, wave, random, meter, .. } = bench;
    let (mut chosen, mut count, mut looks) = (None, 0, 1);
    for link in board.links(from, Way::Forward) {
        let to = link.follow(from);
        if !board.is_wall(to) || !board.is_free(to) {
            continue;
        }
        looks += 1;
        if board.neighbours(to, Way::Backward).all(|before| before == from)
            && board
                .neighbours(to, Way::Forward)
                .all(|next| wave.distance(next) <= wave.distance(from))
        {
            count += 1;
            chosen = if random.below(count) == 0 { Some(to) } else { chosen };
        }
    }
    meter.spend(2 * looks * board.visit_cost().min(40)).await;
    let to = chosen?;
    board.flip(to);
    wave.reach(to, wave.distance(from) + 1);
    Some(to)
}
