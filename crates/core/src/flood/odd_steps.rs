//! The steps that no mask holds, such as those through a portal. They are put to the rules.

use super::entries::Entries;
use super::layout::Layout;
use super::position_set::PositionSet;
use crate::rules::Position;
use crate::{GridPuzzle, Move, Thing};

/// Roughly the nanoseconds that the rules take for a move.
const MOVE_COST: usize = 12;

#[derive(Debug, Default)]
pub struct OddSteps {
    /// Each move, and the ice that it has slid onto from ice. A later slide that comes there would
    /// end where the first did, and following it all the way could take cubic time.
    moves: Vec<(Move, PositionSet)>,
    /// Whether each lock counts as open.
    open_locks: Vec<bool>,
    /// Each position that such a step was first to reach and the one before it, nearest first.
    pub taken: Vec<[Position; 2]>,
}

impl OddSteps {
    pub fn new(moves: &[Move], open_locks: Vec<bool>) -> Self {
        let moves = moves.iter().map(|&by| (by, PositionSet::default())).collect();
        Self { moves, open_locks, taken: Vec::new() }
    }

    pub fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Tries the odd moves from a position. `arrive` hears of each landing, and says whether it is
    /// new. Returns roughly the nanoseconds that it took.
    #[inline(never)]
    pub fn take(
        &mut self,
        maze: &GridPuzzle,
        layout: &Layout,
        entries: &Entries,
        node: u32,
        arrive: &mut dyn FnMut(u32) -> bool,
    ) -> usize {
        let (from, mut tried) = (layout.position(node), self.moves.len());
        let index = |at: Position| layout.index(at.cell(), at.facing());
        let thing = maze.grid.thing(from.cell());
        // A slide that begins off the ice is the only one to enter its run from there.
        let begins_on_ice = thing == Some(&Thing::Ice);
        let is_odd = |nth_move| thing.is_some() || entries.is_odd(nth_move, node);
        for (_, (by, slid)) in self.moves.iter_mut().enumerate().filter(|it| is_odd(it.0)) {
            let landing = maze.shift(from, *by, |ice| {
                tried += 1;
                !begins_on_ice || {
                    slid.0.resize(layout.positions / 8, 0);
                    let is_first = !slid.contains(index(ice));
                    slid.insert(index(ice));
                    is_first
                }
            });
            let Ok(Some(landing)) = landing else { continue };
            let is_open = landing.lock.is_none_or(|lock| self.open_locks[lock.0]);
            if let Some(to) = if is_open { Some(landing.to) } else { landing.if_shut }
                && arrive(index(to))
            {
                self.taken.push([to, from]);
            }
        }
        tried * MOVE_COST
    }
}
