//! Why a grid puzzle is impossible.

use super::board::{Board, Way};
use super::move_cause::move_cause;
use super::wave::Wave;
use crate::effort::Meter;
use crate::rules::{Blocked, GridRules};
use crate::words::counted;
use crate::{CellSet, Puzzle, SlidingMaze};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impasse {
    /// The cells that the player can get to.
    pub reached: CellSet,
    /// Where it has to get and cannot: the exit, or without one every open cell not reached.
    pub stranded: CellSet,
    /// The walls between the two. A wall with nothing stranded behind it is not among them.
    pub walls: CellSet,
    /// Walls that block a turn towards what is stranded only because an obstacle sweeps past them.
    pub corners: CellSet,
    /// What is wrong with the moves, if it would be impossible even without walls.
    pub move_cause: Option<String>,
}

impl Impasse {
    /// `wave` has spread everywhere from the start.
    pub(super) async fn find(
        puzzle: &Puzzle,
        board: &Board,
        mut wave: Wave,
        meter: &Meter,
    ) -> (Self, Vec<String>) {
        let mut found = Self {
            reached: board.no_cells(),
            stranded: board.no_cells(),
            walls: board.no_cells(),
            corners: board.no_cells(),
            move_cause: None,
        };
        let empty = board.emptied(meter).await;
        found.find_fence(board, &empty, &wave, meter).await;
        meter.report(2, 3);
        let mut sentences = vec![found.verdict(puzzle, board)];
        if let Some(maze) = puzzle.as_jump() {
            wave.search(&empty, board.exit, meter).await;
            for cell in found.stranded.iter() {
                if !wave.has(board.spot_at(cell)) {
                    found.move_cause = Some(move_cause(maze, cell));
                    break;
                }
                meter.spend(10).await;
            }
        }
        sentences.extend(found.move_cause.clone());
        if board.fits(board.start) {
            sentences.extend(found.fence_sentences());
            if let Some(maze) = puzzle.as_sliding() {
                sentences.extend(sliding_cause(maze, board, &mut wave, meter).await);
            }
        }
        (found, sentences)
    }

    /// Spreads back from what is stranded as if there were no walls, but never into what has been
    /// reached. Each step from the one region into the other is blocked by a wall of the fence.
    async fn find_fence(&mut self, board: &Board, empty: &Board, wave: &Wave, meter: &Meter) {
        let mut beyond = Wave::new(board, meter).await;
        for row in 0..board.rows {
            for (cell, spot) in board.row(row) {
                let wanted = board.exit.map_or(board.is_open(spot), |exit| exit == spot);
                for state in board.states_in(spot) {
                    if wave.has(state) {
                        self.reached.set(cell, true);
                        beyond.bar(state);
                    } else if wanted {
                        self.stranded.set(cell, true);
                        beyond.seed(state);
                    }
                }
            }
            meter.spend(20 * board.cols as usize).await;
        }
        beyond.spread(empty, Way::Backward, None, meter).await;
        self.blame(board, board.start, board.stand(board.start));
        for &state in &beyond.order {
            for from in empty.neighbours(state, Way::Backward).filter(|&from| wave.has(from)) {
                let stand = board.stand(state);
                let needs = if board.is_jump() { stand } else { board.needs_between(from, state) };
                self.blame(board, state, needs);
            }
            meter.spend(2 * board.visit_cost()).await;
        }
    }

    fn blame(&mut self, board: &Board, state: u32, needs: u16) {
        let (cells, needs) = if board.fits(state) {
            (&mut self.corners, needs)
        } else {
            (&mut self.walls, board.stand(state))
        };
        for wall in board.needed(state, board.unmet(state, needs)) {
            cells.set(board.cell_at(wall), true);
        }
    }

    fn verdict(&self, puzzle: &Puzzle, board: &Board) -> String {
        let reached = counted(self.reached.len(), "cell");
        let start = board.position_of(board.start);
        match (puzzle.as_sliding().map(|maze| maze.check(start)), board.exit) {
            (Some(Err(Blocked::Obstacle(wall))), _) => {
                format!("The player does not fit at the start: an obstacle is on the wall {wall}.")
            }
            (Some(Err(_)), _) => format!("The start {} is on a wall.", start.cell),
            (_, Some(exit)) if board.is_wall(exit) => {
                format!("The exit {} is on a wall.", board.cell_at(exit))
            }
            (_, Some(exit)) => {
                format!("The player can reach {reached}, but not the exit {}.", board.cell_at(exit))
            }
            (_, None) => format!(
                "The player can reach {reached}, but not {}, where an exit could go.",
                named(&self.stranded, "open cell")
            ),
        }
    }

    fn fence_sentences(&self) -> Vec<String> {
        let mut sentences = Vec::new();
        if !self.walls.is_empty() {
            sentences.push(format!("It is held in by {}.", named(&self.walls, "wall")));
        }
        if !self.corners.is_empty() {
            let corners = named(&self.corners, "corner");
            sentences.push(format!("It cannot turn where an obstacle would sweep {corners}."));
        }
        sentences
    }
}

async fn sliding_cause(
    maze: &SlidingMaze,
    board: &Board,
    wave: &mut Wave,
    meter: &Meter,
) -> Option<String> {
    let exit = board.exit.filter(|&exit| board.is_open(exit))?;
    if !board.states_in(exit).any(|state| board.fits(state)) {
        return Some("The obstacles do not fit at the exit, however they are turned.".into());
    }
    let lenient = maze.sweep().then(|| maze.clone().with_sweep(false).into())?;
    let board = Board::of(&lenient, meter).await.ok()?;
    let steps = counted(wave.answer(&board, 0, meter).await?, "step");
    Some(format!("If turns did not sweep the corners, it could be solved in {steps}."))
}

fn named(cells: &CellSet, noun: &str) -> String {
    super::repair::named(cells.len() as usize, cells.iter(), noun)
}
