//! Brings the distances up to date after a few walls or fences have changed, in time that goes by
//! the distances that change (G. Ramalingam and T. Reps, 1996).
//!
//! First every position that has lost its last shortest way is forgotten, nearest first. Then
//! distances spread again from the rim of what was forgotten, and from whatever has opened.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::distances::{Distances, Mended};
use super::field::UNMADE;
use crate::rules::{Position, Rules};
use crate::{Barrier, Cell, GridPuzzle, Move};

/// Mending a position costs about twenty times as much as flooding it. Giving up after this share of
/// them, and flooding after all, wastes well under a fifth of a flood.
const POSITIONS_A_MEND: u32 = 200;
/// On a small grid, so many are mended whatever their share.
const ALWAYS_MENDED: u32 = 64;

/// What has to be looked at, nearest first.
type Waiting = BinaryHeap<Reverse<(u32, Position)>>;

struct Mending<'a> {
    maze: &'a GridPuzzle,
    distances: &'a mut Distances,
    /// How many more distances may be written before it gives up.
    allowance: u32,
    /// Every position whose distance has been written, and what that was before.
    written: Mended,
}

impl Distances {
    /// Turns the distances of one maze into those of another, and says how many it wrote. `None` if a
    /// flood is the better way, and they are then no use but as memory.
    pub fn mend(&mut self, before: &GridPuzzle, after: &GridPuzzle) -> Option<usize> {
        let allowance = ALWAYS_MENDED.max(self.reached / POSITIONS_A_MEND);
        self.mend_within(allowance, before, after)
    }

    pub(super) fn mend_within(
        &mut self,
        allowance: u32,
        before: &GridPuzzle,
        after: &GridPuzzle,
    ) -> Option<usize> {
        let start = after.start_position();
        if self.get(start.cell(), start.facing()) != Some(0) || after.check(start).is_err() {
            return None;
        }
        let touched = touched(before, after, allowance as usize)?;
        let mut mending = Mending { maze: after, distances: self, allowance, written: Vec::new() };
        mending.forget(&touched)?;
        mending.spread(&touched)?;
        let mut written = mending.written;
        self.odd_steps.clear();
        self.find_farthest(after, &written);
        let count = written.len();
        written.extend(touched.into_iter().map(|it| (it, self.get(it.cell(), it.facing()))));
        self.mended = Some(written);
        Some(count)
    }

    /// Whether a path that was traced before the mend would be traced just so again: nothing that was
    /// mended lies on it, or a step before it.
    pub fn keeps_path(&self, maze: &GridPuzzle, path: &[Position]) -> bool {
        let is_passed = |cell, steps: Option<u32>| {
            steps.and_then(|it| path.get(it as usize)).is_some_and(|it| it.cell() == cell)
        };
        let is_beside = |&(at, before): &(Position, Option<u32>)| {
            let nexts = maze.player.motions().filter_map(|it| maze.before(at, it.1.reversed()));
            let mut cells = nexts.chain([at]).map(Position::cell);
            let facings = || maze.player.facings().iter();
            is_passed(at.cell(), before)
                || cells.any(|cell| facings().any(|&side| is_passed(cell, self.get(cell, side))))
        };
        self.mended.as_ref().is_some_and(|mended| !mended.iter().any(is_beside))
    }

    fn find_farthest(&mut self, maze: &GridPuzzle, written: &Mended) {
        let still_there = |&side| self.get(self.farthest, side) == Some(self.greatest);
        let (greatest, Reverse(farthest)) = if maze.player.facings().iter().any(still_there) {
            let rivals = written.iter().filter_map(|(it, _)| {
                Some((self.get(it.cell(), it.facing())?, Reverse(it.cell())))
            });
            rivals.fold((self.greatest, Reverse(self.farthest)), Ord::max)
        } else {
            // The processor takes the greatest of many at once, so each is looked at singly only in
            // a chunk that may hold the answer.
            let known = |value: u32| if value < UNMADE { value } else { 0 };
            let mut best = (0, Reverse(maze.start));
            for (chunk, first) in self.values.chunks(256).zip((0..).step_by(256)) {
                let most = chunk.iter().fold(0, |most, &it| known(it).max(most));
                if most >= best.0.max(1) {
                    let places = (first..).zip(chunk).filter(|it| *it.1 == most);
                    best = places
                        .map(|it| (most, Reverse(self.layout.cell(it.0))))
                        .fold(best, Ord::max);
                }
            }
            best
        };
        (self.greatest, self.farthest) = (greatest, farthest);
    }
}

impl Mending<'_> {
    fn get(&self, at: Position) -> Option<u32> {
        self.distances.get(at.cell(), at.facing())
    }

    fn set(&mut self, at: Position, distance: Option<u32>) -> Option<()> {
        self.allowance = self.allowance.checked_sub(1)?;
        let before = self.get(at);
        let Distances { layout, values, reached, .. } = self.distances;
        *reached = *reached + u32::from(distance.is_some()) - u32::from(before.is_some());
        values[layout.index(at.cell(), at.facing()) as usize] = distance.unwrap_or(UNMADE);
        self.written.push((at, before));
        Some(())
    }

    /// The distances that a position would have by each step into it.
    fn offers(&self, at: Position) -> impl Iterator<Item = u32> {
        self.maze.player.motions().filter_map(move |(step, motion)| {
            let from = self.maze.before(at, motion)?;
            let distance = self.get(from)?;
            self.maze.land(from, step).is_ok().then_some(distance + 1)
        })
    }

    fn forget(&mut self, touched: &[Position]) -> Option<()> {
        let maze = self.maze;
        let mut waiting: Waiting =
            touched.iter().filter_map(|&it| Some(Reverse((self.get(it)?, it)))).collect();
        while let Some(Reverse((distance, at))) = waiting.pop() {
            if distance == 0 || self.get(at).is_none() || self.offers(at).any(|it| it == distance) {
                continue;
            }
            self.set(at, None)?;
            // The steps that used to lead on from here may no longer be legal, so none is tried.
            let nexts = maze.player.motions().filter_map(|it| maze.before(at, it.1.reversed()));
            let behind = nexts.filter(|&it| self.get(it) == Some(distance + 1));
            waiting.extend(behind.map(|it| Reverse((distance + 1, it))));
        }
        Some(())
    }

    fn spread(&mut self, touched: &[Position]) -> Option<()> {
        let (maze, rim) = (self.maze, touched.iter().chain(self.written.iter().map(|it| &it.0)));
        let mut waiting: Waiting =
            rim.filter_map(|&it| Some(Reverse((self.offers(it).min()?, it)))).collect();
        while let Some(Reverse((distance, at))) = waiting.pop() {
            let is_gain = |this: &Self, at, distance| this.get(at).is_none_or(|it| distance < it);
            if is_gain(self, at, distance) {
                self.set(at, Some(distance))?;
                let nexts = maze.player.motions().filter_map(|it| maze.land(at, it.0).ok());
                let gaining = nexts.filter(|it| is_gain(self, it.to, distance + 1));
                waiting.extend(gaining.map(|it| Reverse((distance + 1, it.to))));
            }
        }
        Some(())
    }
}

/// The positions that may have gained or lost a step into them. `None` if more than walls and fences
/// differ, if either maze has things, or if over `most` of them do.
fn touched(before: &GridPuzzle, after: &GridPuzzle, most: usize) -> Option<Vec<Position>> {
    let (old, new) = (&before.grid, &after.grid);
    let has_things = old.thing_count() + new.thing_count() > 0;
    if before.start != after.start || before.player != after.player || has_things {
        return None;
    }
    let cell_of = |barrier| match barrier {
        Barrier::Wall(site) => Cell::of_site(site),
        Barrier::Fence(edge) => new.edge_place(edge).0,
    };
    let flipped: Vec<Cell> = old.flips_to(new)?.take(most + 1).map(cell_of).collect();
    // A fence has a cell on either side, and a wall can stop the obstacles of a player beside it.
    let around =
        |cell| (0..9).filter_map(move |it| new.offset(cell, Move::new(it / 3 - 1, it % 3 - 1)));
    let positions = |cell| after.player.facings().iter().map(move |&it| Position::new(cell, it));
    (flipped.len() <= most)
        .then(|| flipped.into_iter().flat_map(around).flat_map(positions).collect())
}
