//! Drives resumable work in slices until it is done, its time is up, or Ctrl-C is pressed.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{LazyLock, Once};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use mazewright_core::Progress;

/// The units of effort between two looks at the clock.
const SLICE: u32 = 10;
const REDRAW: Duration = Duration::from_millis(200);

pub const DEFAULT_TIME: Duration = Duration::from_secs(10);

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);
static IS_WORKING: AtomicBool = AtomicBool::new(false);
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Times count from here, so that reading the input is part of them.
pub fn start() {
    LazyLock::force(&STARTED);
}

pub fn from_now(time: Duration) -> Duration {
    STARTED.elapsed() + time
}

/// When the next of several jobs must end, for each to get a like share of the time that is left.
pub fn share_of(time: Duration, jobs_left: usize) -> Duration {
    let now = STARTED.elapsed();
    now.saturating_add(time.saturating_sub(now) / jobs_left.max(1) as u32)
}

#[derive(Clone, Copy)]
pub enum Limit {
    /// The user's own limit, which is kept to.
    Time(Duration),
    /// A default, which gives way until there is a result.
    UsualTime(Duration),
}

impl Limit {
    pub const NONE: Self = Self::Time(Duration::MAX);

    /// The limit of the next of several jobs.
    pub fn share(self, jobs_left: usize) -> Self {
        match self {
            Self::Time(time) => Self::Time(share_of(time, jobs_left)),
            Self::UsualTime(time) => Self::UsualTime(share_of(time, jobs_left)),
        }
    }
}

/// Work that can be done a slice at a time.
pub trait Sliced {
    /// Does a slice, and says whether the work is done.
    fn advance(&mut self, effort: u32) -> bool;

    /// A few words on how far it has come.
    fn progress(&self) -> String;

    /// Whether there is anything to show for it yet.
    fn has_result(&self) -> bool {
        true
    }
}

/// Says whether the job is done. At least one slice is worked, however low the limit.
pub fn run(job: &mut dyn Sliced, limit: Limit) -> bool {
    let style = ProgressStyle::with_template("{wide_msg}").expect("a valid template");
    let line = ProgressBar::new_spinner().with_style(style);
    let mut redraw_at = STARTED.elapsed() + REDRAW;
    let done = loop {
        if job.advance(SLICE) {
            break true;
        }
        catch_interrupt();
        let elapsed = STARTED.elapsed();
        let is_up = match limit {
            Limit::Time(time) => elapsed >= time,
            Limit::UsualTime(time) => elapsed >= time && job.has_result(),
        };
        if is_up || IS_INTERRUPTED.load(Relaxed) {
            break false;
        }
        if elapsed >= redraw_at && !line.is_hidden() {
            line.set_message(format!(
                "{:.1} s: {} (Ctrl-C stops)",
                elapsed.as_secs_f32(),
                job.progress()
            ));
            redraw_at = elapsed + REDRAW;
        }
    };
    line.finish_and_clear();
    IS_WORKING.store(false, Relaxed);
    done
}

/// While a job runs, the first Ctrl-C only asks it to stop. Any other ends the program.
fn catch_interrupt() {
    const INTERRUPTED: i32 = 130;
    static HANDLER: Once = Once::new();
    IS_WORKING.store(true, Relaxed);
    HANDLER.call_once(|| {
        // Without the handler Ctrl-C still ends the program, which is the best that is left.
        _ = ctrlc::set_handler(|| {
            if IS_INTERRUPTED.swap(true, Relaxed) || !IS_WORKING.load(Relaxed) {
                std::process::exit(INTERRUPTED);
            }
        });
    });
}

/// Runs work that can say only how far it has come, and says whether it is done.
pub fn run_steps(step: &mut dyn FnMut(u32) -> Progress, limit: Limit) -> bool {
    struct Steps<'a>(&'a mut dyn FnMut(u32) -> Progress, Option<f32>);

    impl Sliced for Steps<'_> {
        fn advance(&mut self, effort: u32) -> bool {
            let progress = self.0(effort);
            self.1 = progress.fraction;
            progress.done
        }

        fn progress(&self) -> String {
            self.1.map_or("working".into(), |share| format!("{:.0}% done", share * 100.0))
        }
    }

    run(&mut Steps(step, None), limit)
}
