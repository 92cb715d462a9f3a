//! Why a jump maze's moves cannot reach a cell even on an empty grid.

use mazewright_core::{Cell, GridPuzzle, Move};

/// A measure of how far a move goes: so much for each row and so much for each column.
#[derive(Clone, Copy)]
struct Measure(i32, i32);

impl Measure {
    fn of(self, offset: Move) -> i32 {
        self.0 * offset.rows + self.1 * offset.cols
    }
}

const DIRECTIONS: [(Measure, &str); 8] = [
    (Measure(-1, 0), "up"),
    (Measure(1, 0), "down"),
    (Measure(0, -1), "left"),
    (Measure(0, 1), "right"),
    (Measure(-1, -1), "nearer the top left"),
    (Measure(-1, 1), "nearer the top right"),
    (Measure(1, -1), "nearer the bottom left"),
    (Measure(1, 1), "nearer the bottom right"),
];

const QUANTITIES: [(Measure, &str); 4] = [
    (Measure(1, 0), "the row"),
    (Measure(0, 1), "the column"),
    (Measure(1, 1), "row plus column"),
    (Measure(1, -1), "row minus column"),
];

/// The plainest true reason, given that `target` is out of reach.
pub(super) fn move_cause(maze: &GridPuzzle, target: Cell) -> String {
    let moves: Vec<Move> = maze.player.shifts().filter(|&m| maze.grid.fits(m)).collect();
    let way = maze.start.move_to(target);
    if moves.is_empty() {
        return "There is no move short enough to land in the grid.".into();
    }
    for (measure, direction) in DIRECTIONS {
        if measure.of(way) > 0 && moves.iter().all(|&offset| measure.of(offset) <= 0) {
            return format!("No move goes {direction}, as the way to {target} must.");
        }
    }
    for (measure, quantity) in QUANTITIES {
        let divisor = moves.iter().fold(0, |all, &offset| gcd(all, measure.of(offset).into()));
        if divisor > 1 && i64::from(measure.of(way)) % divisor != 0 {
            let amount = if divisor == 2 {
                "an even number".into()
            } else {
                format!("a multiple of {divisor}")
            };
            return format!(
                "Every move changes {quantity} by {amount}, but the way to {target} changes it by {}.",
                measure.of(way).abs()
            );
        }
    }
    // The lattice that the moves span has one cell in every `sparseness`, which is the greatest
    // common divisor of the areas that pairs of moves span. A way off the lattice refines it.
    let areas_with = |all: i64, first: Move| {
        let across = Measure(first.cols, -first.rows);
        moves.iter().fold(all, |all, &second| gcd(all, across.of(second).into()))
    };
    let sparseness = moves.iter().fold(0, |all, &first| areas_with(all, first));
    match (sparseness, areas_with(sparseness, way)) {
        (before, after) if before == after => {
            format!(
                "Even without walls, no series of these moves gets to {target} inside the grid."
            )
        }
        (0, _) => format!("Every move keeps to one straight line, and {target} is not on it."),
        _ => format!(
            "The moves keep to a lattice of one cell in {sparseness}, which misses {target}."
        ),
    }
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a.abs() } else { gcd(b, a % b) }
}
