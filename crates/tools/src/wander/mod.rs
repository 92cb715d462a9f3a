//! Measures difficulty as the mean moves of a player who explores at random, remembers where it has
//! been, and backs out of dead ends.

mod games;
mod tree;

use mazewright_core::effort::{Meter, TICKS_PER_EFFORT};
use mazewright_core::job::Job;
use mazewright_core::{Progress, Puzzle, Reach, Solver};
use serde::Deserialize;

use crate::maze::with_worst_exit;
use tree::Walked;

/// The shares of a whole search at which a puzzle turns medium, and hard.
const GRADES: [f64; 2] = [0.42, 0.78];

/// How hard a puzzle is for its size. A set that is asked for by one of these words is called by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub const fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }
}

/// How a puzzle went for that player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wandering {
    /// The mean moves.
    pub moves: f64,
    /// The steps of a solution.
    pub(crate) steps: u32,
    /// The mean moves, over those that it takes to search all of a puzzle of this size.
    share: f64,
}

impl Wandering {
    /// `None` for a puzzle that is unsolvable or too large. It is the same on every run, since the
    /// player's choices come from a fixed seed.
    pub(crate) async fn of(puzzle: &Puzzle, meter: &Meter) -> Option<Self> {
        let Walked { moves, steps, size } = match tree::walk(puzzle, meter).await {
            Some(walked) => walked,
            None => solved_and_played(puzzle, meter).await?,
        };
        // Each object begins the search anew, and takes less of it the more there are to find.
        let searches =
            (0..=puzzle.rules().inventory().objects().len()).map(|it| 1.0 / (it + 1) as f64);
        Some(Self { moves, steps, share: moves / (f64::from(size) * searches.sum::<f64>()) })
    }

    pub fn grade(self) -> Grade {
        [Grade::Easy, Grade::Medium, Grade::Hard][GRADES.partition_point(|&it| it <= self.share)]
    }

    /// From 1 to 5, whatever the puzzle's size: each mark more is over twice the moves.
    pub fn marks(self) -> u8 {
        1 + [60.0, 150.0, 330.0, 700.0].partition_point(|&it| it <= self.moves) as u8
    }

    /// In hundredths, how far it is from the heart of a grade; 0 within that.
    pub(crate) fn distance_from(self, grade: Grade) -> i32 {
        let (least, most) = [(0.22, 0.37), (0.5, 0.7), (0.88, f64::INFINITY)][grade as usize];
        (100.0 * (self.share - self.share.clamp(least, most)).abs()).ceil() as i32
    }
}

async fn solved_and_played(puzzle: &Puzzle, meter: &Meter) -> Option<Walked> {
    let mut solver = Solver::for_the_route(puzzle);
    // The first solution of a maze with objects may be far from its shortest.
    let deadline = meter.spent() + 20 * TICKS_PER_EFFORT;
    let solution =
        solver.run(|it| it.solvable().is_some() && meter.spent() > deadline, meter).await;
    let (steps, reach) = (solution.steps()?, solution.reach());
    let worst_exit = reach.and_then(Reach::worst_exit);
    let size = reach.map_or(puzzle.rules().position_count() as u32, Reach::reached);
    drop(solver);
    let played = with_worst_exit(puzzle, worst_exit);
    if worst_exit.is_some()
        && let Some(walked) = tree::walk(&played, meter).await
    {
        return Some(walked);
    }
    Some(Walked { moves: games::mean_moves(played.rules(), meter).await?, steps, size })
}

/// A puzzle's [marks](Wandering::marks), for a caller that can wait for them.
pub fn marks_of(puzzle: &Puzzle) -> Option<u8> {
    let mut wanderer = Wanderer::new(puzzle);
    while !wanderer.step(100).done {}
    wanderer.wandering().map(Wandering::marks)
}

pub struct Wanderer(Job<Option<Wandering>>);

impl Wanderer {
    pub fn new(puzzle: &Puzzle) -> Self {
        let puzzle = puzzle.clone();
        Self(Job::new(async move |shared| {
            let found = Wandering::of(&puzzle, &shared.meter).await;
            shared.update(|result| *result = found);
        }))
    }

    pub fn step(&mut self, effort: u32) -> Progress {
        self.0.step(effort)
    }

    /// Once the work is done; `None` for a puzzle that is unsolvable or too large.
    pub fn wandering(&self) -> Option<Wandering> {
        *self.0.result()
    }
}
