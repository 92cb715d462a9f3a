//! The *odd* steps, which no mask can describe: from a number, through a portal or a gate, or along
//! a longer slide. The rules work them out one by one.

use super::entries::Entries;
use super::layout::Layout;
use super::position_set::PositionSet;
use crate::rules::Position;
use crate::{GridPuzzle, Move, Side};

/// Roughly the nanoseconds that the rules take for a move.
const MOVE_COST: usize = 12;

#[derive(Debug, Default)]
pub struct OddSteps {
    /// Each move, with the ice that its slides have crossed. A later slide that gets there would
    /// end where the first did, so it is dropped; following each to its end could take cubic time.
    moves: Vec<(Move, PositionSet)>,
    /// Whether each lock counts as open.
    open_locks: Vec<bool>,
    /// `[to, from]` for each odd step that found a new position, nearest first. An odd step cannot
    /// be worked out backwards, so tracing a path looks it up here.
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

    /// Tries the odd moves from a position. `arrive` is called with each landing, and says whether
    /// it is new. Returns roughly the nanoseconds that it took.
    #[inline(never)]
    pub fn take(
        &mut self,
        maze: &GridPuzzle,
        layout: &Layout,
        entries: &Entries,
        node: u32,
        arrive: &mut impl FnMut(u32) -> bool,
    ) -> usize {
        let (from, mut tried) = (layout.position(node), self.moves.len());
        let index = |at: Position| layout.index(at.cell(), at.facing());
        let thing = maze.grid.thing(from.cell());
        for nth_move in
            (0..self.moves.len()).filter(|&it| thing.is_some() || entries.is_odd(it, node))
        {
            let by = self.moves[nth_move].0;
            let Ok(by) = thing.map_or(Ok(by), |it| it.departure(by)) else { continue };
            let Some(aim) = maze.grid.offset(from.cell(), by) else { continue };
            let aim = Position::new(aim, from.facing());
            let may_be_fenced = maze.grid.is_fenced() && Side::of_step(by).is_some();
            // The masks know where most jumps from a number end, without a look at the thing there.
            let to = if may_be_fenced || entries.passing.contains(index(aim)) {
                self.by_the_rules(maze, layout, from, nth_move, &mut tried)
            } else {
                entries.resting.contains(index(aim)).then_some(aim)
            };
            if let Some(to) = to.filter(|&to| arrive(index(to))) {
                self.taken.push([to, from]);
            }
        }
        tried * MOVE_COST
    }

    /// Where a move ends. Each cell of ice on its way is added to `tried`.
    #[inline(never)]
    fn by_the_rules(
        &mut self,
        maze: &GridPuzzle,
        layout: &Layout,
        from: Position,
        nth_move: usize,
        tried: &mut usize,
    ) -> Option<Position> {
        let (by, slid) = &mut self.moves[nth_move];
        // Only one slide enters a run of ice from outside, so only those that begin on ice need
        // recording.
        let begins_on_ice = maze.grid.is_ice(from.cell());
        let landing = maze.shift(from, *by, |ice| {
            *tried += 1;
            !begins_on_ice || {
                let ice = layout.index(ice.cell(), ice.facing());
                slid.0.resize(layout.positions / 8, 0);
                let is_first = !slid.contains(ice);
                slid.insert(ice);
                is_first
            }
        });
        let landing = landing.ok()??;
        let is_open = landing.lock.is_none_or(|lock| self.open_locks[lock.0]);
        if is_open { Some(landing.to) } else { landing.if_shut }
    }
}
