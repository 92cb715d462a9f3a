//! Why a puzzle is impossible, or else what makes it hard.

use super::board::{Board, grid_of};
use super::job::Job;
use super::wave::Wave;
use super::{Difficulty, Impasse, ToolError, rooms};
use crate::effort::Meter;
use crate::words::counted;
use crate::{Progress, Puzzle, RoomSolution};

#[derive(Clone, Debug)]
pub struct Explanation {
    /// Whole sentences, the main one first.
    pub sentences: Vec<String>,
    pub finding: Finding,
}

#[derive(Clone, Debug)]
pub enum Finding {
    Impossible(Impasse),
    Solvable(Difficulty),
    Rooms(RoomFinding),
}

#[derive(Clone, Debug)]
pub struct RoomFinding {
    /// The rooms that can be reached from the start, as ascending indexes.
    pub reachable: Vec<usize>,
    /// Searched just until it was known whether there is a route. See its `reason` and `blame`.
    pub solution: RoomSolution,
}

impl Explanation {
    /// Why the puzzle is impossible, if it is: all the sentences as one paragraph.
    pub fn reason(&self) -> Option<String> {
        let solvable = match &self.finding {
            Finding::Impossible(_) => false,
            Finding::Solvable(_) => true,
            Finding::Rooms(found) => found.solution.steps().is_some(),
        };
        (!solvable).then(|| self.sentences.join(" "))
    }
}

/// Explains a puzzle of any kind.
pub struct Explainer(Job<Option<Explanation>>);

impl Explainer {
    pub fn new(puzzle: &Puzzle) -> Result<Self, ToolError> {
        let board = puzzle.grid().map(|_| Board::plan(puzzle, "explain")).transpose()?;
        let puzzle = puzzle.clone();
        Ok(Self(Job::new(async move |desk| {
            let explanation = match board {
                Some(board) => explain_grid(&puzzle, board, &desk.meter).await,
                None => explain_rooms(&puzzle, &desk.meter).await,
            };
            desk.update(|result| *result = Some(explanation));
        })))
    }

    pub fn step(&mut self, effort: u32) -> Progress {
        self.0.step(effort)
    }

    /// The explanation, once the work is done.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.0.result().as_ref()
    }
}

async fn explain_grid(puzzle: &Puzzle, mut board: Board, meter: &Meter) -> Explanation {
    board.load(puzzle, meter).await;
    let mut wave = Wave::new(&board, meter).await;
    wave.search(&board, None, meter).await;
    let everywhere = wave.order.len() == grid_of(puzzle).open_count() as usize;
    if let Some(end) = wave.end(&board).filter(|_| everywhere || board.exit.is_some()) {
        let difficulty = Difficulty::measure(&board, wave, end, meter).await;
        let sentences = difficulty.sentences(&board);
        Explanation { sentences, finding: Finding::Solvable(difficulty) }
    } else {
        let (impasse, sentences) = Impasse::find(puzzle, &board, wave, meter).await;
        Explanation { sentences, finding: Finding::Impossible(impasse) }
    }
}

async fn explain_rooms(puzzle: &Puzzle, meter: &Meter) -> Explanation {
    let map = puzzle.as_rooms().expect("a puzzle without a grid is a map");
    let solution = rooms::decide(puzzle, meter).await;
    let reached = rooms::Doors::of(map, meter).await.reach(map.quest().start, meter).await;
    let reachable: Vec<usize> = (0..reached.len()).filter(|&room| reached[room]).collect();
    let mut sentences =
        vec![solution.reason().unwrap_or_else(|| "A route collects every wanted object.".into())];
    if reachable.len() < reached.len() {
        let (some, all) = (counted(reachable.len(), "room"), crate::words::grouped(reached.len()));
        sentences.push(format!("The doors lead to {some} of the {all}, counting the start."));
    }
    Explanation { sentences, finding: Finding::Rooms(RoomFinding { reachable, solution }) }
}
