//! Long work written as plain `async` code and run in slices.
//!
//! The work pays for what it does with [`Meter::spend`], which suspends it once the slice is used
//! up. Debt is carried over, so the result depends on the total effort and not on how it is cut.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use crate::Progress;

/// A tick is roughly a nanosecond of native work.
pub(crate) const TICKS_PER_EFFORT: u64 = 1_000_000;

/// How many items a tight loop may handle between two payments.
pub(crate) const BATCH: usize = 1024;

#[derive(Default)]
pub(crate) struct Meter {
    granted: Cell<u64>,
    spent: Cell<u64>,
    fraction: Cell<Option<f32>>,
}

impl Meter {
    pub fn spend(&self, ticks: usize) -> impl Future<Output = ()> {
        self.spent.set(self.spent.get() + ticks as u64);
        poll_fn(|_| if self.spent() < self.granted.get() { Poll::Ready(()) } else { Poll::Pending })
    }

    pub fn spent(&self) -> u64 {
        self.spent.get()
    }

    pub fn report(&self, done: usize, of: usize) {
        self.fraction.set(Some(done as f32 / of.max(1) as f32));
    }

    /// `vec![value; len]`, which for the largest grids takes many slices.
    pub async fn filled<T: Copy>(&self, value: T, len: usize) -> Vec<T> {
        let mut items = Vec::with_capacity(len);
        while items.len() < len {
            let more = (len - items.len()).min(64 * BATCH);
            items.resize(items.len() + more, value);
            self.spend(3 * more).await;
        }
        items
    }
}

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
    /// Lies on the desk during a slice and here between slices, where callers can borrow it.
    result: T,
}

impl<T: Default> Job<T> {
    pub fn new<F: Future<Output = ()> + 'static>(work: impl FnOnce(Rc<Desk<T>>) -> F) -> Self {
        let desk = Rc::new(Desk { meter: Meter::default(), result: RefCell::default() });
        Self { work: Some(Box::pin(work(Rc::clone(&desk)))), desk, result: T::default() }
    }

    pub fn step(&mut self, effort: u32) -> Progress {
        let Some(work) = &mut self.work else { return Progress::DONE };
        let meter = &self.desk.meter;
        meter.granted.set(meter.granted.get().saturating_add(u64::from(effort) * TICKS_PER_EFFORT));
        self.desk.update(|result| std::mem::swap(result, &mut self.result));
        let poll = work.as_mut().poll(&mut Context::from_waker(Waker::noop()));
        self.desk.update(|result| std::mem::swap(result, &mut self.result));
        if poll.is_ready() {
            self.work = None;
            return Progress::DONE;
        }
        Progress { fraction: meter.fraction.get(), ..Progress::UNDER_WAY }
    }

    pub fn result(&self) -> &T {
        &self.result
    }
}
