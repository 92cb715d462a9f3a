//! Work that could improve a puzzle for ever. It ends after a counted effort and not by the clock,
//! so that a seed gives the same puzzle on a fast machine and a slow one.

use mazewright_core::Progress;
use mazewright_core::job::Job;

use crate::figures::Best;

/// The units of work that hardening and generating do unless told otherwise.
pub const USUAL_EFFORT: u64 = 3000;

pub(crate) struct Improving {
    pub job: Job<Best>,
    /// It goes on past this only until it has a first result.
    pub allowed: u64,
    pub spent: u64,
}

impl Improving {
    pub fn new(job: Job<Best>) -> Self {
        Self { job, allowed: USUAL_EFFORT, spent: 0 }
    }

    pub fn best(&self) -> &Best {
        self.job.result()
    }

    /// Works a unit at a time, so that where it ends does not depend on how the caller slices it.
    pub fn step(&mut self, effort: u32) -> Progress {
        let mut progress = self.job.step(0);
        for _ in 0..effort {
            if progress.done || self.has_had_enough() {
                break;
            }
            progress = self.job.step(1);
            self.spent += 1;
        }
        if !progress.done && self.best().figures.is_some() {
            progress.done = self.has_had_enough();
            progress.fraction = Some((self.spent as f32 / self.allowed as f32).min(1.0));
        }
        progress
    }

    fn has_had_enough(&self) -> bool {
        self.spent >= self.allowed && self.best().figures.is_some()
    }
}
