//! Counted work, and the pauses that make it resumable.
//!
//! The searches are `async` only so that the compiler turns their loops into state machines: there
//! is no runtime and nothing to wait for. A search pauses whenever it has used up a turn of fixed
//! length, so what it does never depends on how many turns the caller takes at once.

use std::future::poll_fn;
use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll, Waker};

/// A tick is about a nanosecond of native work.
pub const TICKS_PER_EFFORT: u64 = 1_000_000;
const TICKS_PER_TURN: u64 = 100_000;

pub type Task<'a> = Pin<Box<dyn Future<Output = ()> + Send + Sync + 'a>>;

/// Counts ticks. One thread uses it at a time; it is atomic only to keep a `Solver` `Send`.
#[derive(Debug, Default)]
pub struct Meter {
    spent: AtomicU64,
    turn_ends: AtomicU64,
    turns_to_skip: AtomicU64,
}

impl Meter {
    pub fn spent(&self) -> u64 {
        self.spent.load(Relaxed)
    }

    /// Counts work that was done, and pauses if the turn is over.
    #[inline(never)]
    pub fn spend(&self, ticks: usize) -> Pause {
        let spent = self.spent() + ticks as u64;
        self.spent.store(spent, Relaxed);
        Pause(spent >= self.turn_ends.load(Relaxed))
    }

    /// Lets the task that is running sit out some turns after this one.
    pub fn hold_back(&self, turns: u64) {
        self.turns_to_skip.store(turns, Relaxed);
    }

    /// Runs a task for one turn, and says whether it has ended.
    pub fn take_turn(&self, task: &mut Task) -> bool {
        self.turn_ends.store(self.spent() + TICKS_PER_TURN, Relaxed);
        task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready()
    }

    /// Runs tasks in turns until all have ended. The one that has had least goes next.
    pub async fn share(&self, tasks: Vec<Task<'_>>) {
        let mut tasks: Vec<_> = tasks.into_iter().map(|task| (0, task)).collect();
        poll_fn(|context| {
            let Some(next) = (0..tasks.len()).min_by_key(|&task| tasks[task].0) else {
                return Poll::Ready(());
            };
            let (had, task) = &mut tasks[next];
            let before = self.spent();
            let ended = task.as_mut().poll(context).is_ready();
            *had += (self.spent() - before) * (1 + self.turns_to_skip.swap(0, Relaxed));
            if ended {
                drop(tasks.remove(next));
            }
            Poll::Pending
        })
        .await;
    }
}

/// Gives way once, if it holds `true`.
#[must_use]
pub struct Pause(bool);

impl Future for Pause {
    type Output = ();

    fn poll(mut self: Pin<&mut Self>, _: &mut Context) -> Poll<()> {
        if std::mem::take(&mut self.0) { Poll::Pending } else { Poll::Ready(()) }
    }
}
