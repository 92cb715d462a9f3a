//! Undo and redo over packed puzzles. A step keeps only the bytes that it changed, and what was
//! set aside before it.

use std::collections::VecDeque;
use std::rc::Rc;

use crate::edit::SetAside;

/// The oldest steps are dropped past this many bytes.
pub const BUDGET: usize = 48 << 20;
const CHUNK: usize = 64;

/// `bytes` go in the place of `replaces` bytes at `at`.
struct Splice {
    at: usize,
    replaces: usize,
    bytes: Vec<u8>,
}

/// Applying a step leaves it holding the bytes that it replaced, so applying it again undoes it.
struct Step {
    splices: Vec<Splice>,
    aside: Rc<SetAside>,
    size: usize,
}

impl Step {
    fn between(old: &[u8], new: &[u8], aside: Rc<SetAside>) -> Self {
        let splices: Vec<Splice> = if old.len() == new.len() {
            let chunks = old.chunks(CHUNK).zip(new.chunks(CHUNK)).enumerate();
            chunks
                .filter(|(_, (old, new))| old != new)
                .map(|(index, (_, new))| Splice {
                    at: index * CHUNK,
                    replaces: new.len(),
                    bytes: new.to_vec(),
                })
                .collect()
        } else {
            let at = old.iter().zip(new).take_while(|(a, b)| a == b).count();
            let (old, new) = (&old[at..], &new[at..]);
            let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
            vec![Splice { at, replaces: old.len() - tail, bytes: new[..new.len() - tail].to_vec() }]
        };
        let size = |splice: &Splice| splice.replaces.max(splice.bytes.len()) + size_of::<Splice>();
        Self { size: size_of::<Self>() + splices.iter().map(size).sum::<usize>(), splices, aside }
    }

    fn apply(&mut self, present: &mut Vec<u8>, aside: &mut Rc<SetAside>) {
        std::mem::swap(&mut self.aside, aside);
        for splice in &mut self.splices {
            let inserted = std::mem::take(&mut splice.bytes);
            let range = splice.at..splice.at + splice.replaces;
            splice.replaces = inserted.len();
            splice.bytes = present.splice(range, inserted).collect();
        }
    }
}

pub struct History {
    present: Vec<u8>,
    aside: Rc<SetAside>,
    past: VecDeque<Step>,
    future: Vec<Step>,
    past_size: usize,
}

impl History {
    pub fn new(present: Vec<u8>) -> Self {
        Self {
            present,
            aside: Rc::default(),
            past: VecDeque::new(),
            future: Vec::new(),
            past_size: 0,
        }
    }

    pub fn present(&self) -> &[u8] {
        &self.present
    }

    pub fn aside(&self) -> &Rc<SetAside> {
        &self.aside
    }

    /// How many steps can be undone.
    pub fn depth(&self) -> usize {
        self.past.len()
    }

    /// About how many bytes it holds.
    pub fn size(&self) -> usize {
        self.present.len() + self.past_size + self.future.iter().map(|it| it.size).sum::<usize>()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    /// Makes `next` the present, and says whether that was a change.
    pub fn record(&mut self, next: &[u8], aside: &Rc<SetAside>) -> bool {
        let keeps_aside = Rc::ptr_eq(aside, &self.aside);
        if next == self.present && keeps_aside {
            return false;
        }
        self.future.clear();
        let mut step = Step::between(&self.present, next, Rc::clone(aside));
        step.size += if keeps_aside { 0 } else { aside.size() };
        self.future.push(step);
        self.redo();
        while self.past_size > BUDGET && self.past.len() > 1 {
            self.past_size -= self.past.pop_front().map_or(0, |step| step.size);
        }
        true
    }

    pub fn undo(&mut self) -> bool {
        let Some(mut step) = self.past.pop_back() else { return false };
        step.apply(&mut self.present, &mut self.aside);
        self.past_size -= step.size;
        self.future.push(step);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(mut step) = self.future.pop() else { return false };
        step.apply(&mut self.present, &mut self.aside);
        self.past_size += step.size;
        self.past.push_back(step);
        true
    }
}

#[cfg(test)]
mod tests {
    use mazewright_core::random::Random;

    use super::*;

    #[test]
    fn undo_and_redo_pass_through_every_state() {
        let mut random = Random::new(1);
        let mut states = vec![vec![0; 300]];
        let mut history = History::new(states[0].clone());
        for _ in 1..200 {
            let mut next = states[states.len() - 1].clone();
            let at = random.index(next.len());
            match random.below(3) {
                0 => next[at] ^= 1,
                1 => next.insert(at, random.below(3) as u8),
                _ => drop(next.remove(at)),
            }
            assert!(history.record(&next, &Rc::clone(history.aside())));
            states.push(next);
        }
        for (depth, state) in states.iter().enumerate().rev() {
            assert_eq!((history.present(), history.depth()), (&state[..], depth));
            assert_eq!(history.undo(), depth > 0);
        }
        for state in &states[1..] {
            assert!(history.redo());
            assert_eq!(history.present(), state);
        }
    }

    #[test]
    fn memory_stays_bounded_when_every_step_changes_the_largest_grid() {
        let mut history = History::new(vec![0; 2 << 20]);
        for fill in 1..40 {
            history.record(&vec![fill; 2 << 20], &Rc::clone(history.aside()));
        }
        let held = history.past.iter().flat_map(|step| &step.splices).map(|s| s.bytes.capacity());
        assert!(held.sum::<usize>() <= BUDGET);
        assert!(history.past.len() >= 10);
    }
}
