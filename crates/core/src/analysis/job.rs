//! A tool's work, and its result so far. Debt is carried from one slice to the next, so the result
//! depends on the total effort and not on how it is cut.

use std::cell::RefCell;
use std::pin::Pin;
use std::rc::Rc;

use crate::Progress;
use crate::effort::{Meter, TICKS_PER_EFFORT};

/// What running work holds: its meter, and the result so far.
pub(crate) struct Desk<T> {
    pub meter: Meter,
    result: RefCell<T>,
}

impl<T> Desk<T> {
    pub fn update<R>(&self, change: impl FnOnce(&mut T) -> R) -> R {
        change(&mut self.result.borrow_mut())
    }
}

pub(crate) struct Job<T> {
    work: Option<Pin<Box<dyn Future<Output = ()>>>>,
    desk: Rc<Desk<T>>,
    granted: u64,
    /// Lies on the desk during a slice and here between slices, where callers can borrow it.
    result: T,
}

impl<T: Default> Job<T> {
    pub fn new<F: Future<Output = ()> + 'static>(work: impl FnOnce(Rc<Desk<T>>) -> F) -> Self {
        let desk = Rc::new(Desk { meter: Meter::default(), result: RefCell::default() });
        Self {
            work: Some(Box::pin(work(Rc::clone(&desk)))),
            desk,
            granted: 0,
            result: T::default(),
        }
    }

    pub fn step(&mut self, effort: u32) -> Progress {
        let Some(work) = &mut self.work else { return Progress::DONE };
        let meter = &self.desk.meter;
        self.granted = self.granted.saturating_add(u64::from(effort) * TICKS_PER_EFFORT);
        self.desk.update(|result| std::mem::swap(result, &mut self.result));
        let ended = meter.run_until(self.granted, work.as_mut());
        self.desk.update(|result| std::mem::swap(result, &mut self.result));
        if ended {
            self.work = None;
            return Progress::DONE;
        }
        Progress { fraction: meter.fraction(), ..Progress::UNDER_WAY }
    }

    pub fn result(&self) -> &T {
        &self.result
    }
}
