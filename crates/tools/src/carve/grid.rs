//! Carves a grid as [`carve`](super::carve) does, many times faster: a cell is a byte, and the
//! fences are written at the end, a word at a time.

use mazewright_core::effort::{BATCH, Meter};
use mazewright_core::random::Random;
use mazewright_core::rules::Position;
use mazewright_core::{Cell, Grid, GridPuzzle, Side};

use super::{OnlyWay, Texture, next_tip_of_a_tree, open_dead_ends};

/// The low four bits of a cell say which way the step that joined it went, as `1 << side`.
const UNCUT_BIT: u8 = 4;
const OPEN_BIT: u8 = 5;

/// One, two, three and four all divide it, so one number below it can choose fairly among any sides.
const CHOICES: usize = 12;

/// For a random number and a set of sides, a bit each, the side that is chosen.
const CHOSEN: [[u8; 16]; CHOICES] = {
    let (mut table, mut entry) = ([[0; 16]; CHOICES], 0);
    while entry < 16 * CHOICES {
        let (choice, mut sides) = (entry / 16, entry % 16);
        let mut to_skip = choice * sides.count_ones() as usize / CHOICES;
        while to_skip > 0 {
            (sides, to_skip) = (sides & (sides - 1), to_skip - 1);
        }
        table[choice][entry % 16] = sides.trailing_zeros() as u8 % 4;
        entry += 1;
    }
    table
};

/// The cells row by row, with a margin of walls so that no step needs a look at the rim.
struct Plot {
    cells: Vec<u8>,
    width: usize,
}

/// Replaces the fences with a maze that reaches every cell which is joined to the start. If that
/// has one way to its exit, it is known from the carving, in a tenth of the time that solving takes.
pub async fn carve_grid(
    maze: &mut GridPuzzle,
    texture: Texture,
    random: &mut Random,
    meter: &Meter,
) -> Option<OnlyWay> {
    let mut plot = Plot::of(&maze.grid, meter).await;
    let start = plot.index_of(maze.start);
    plot.cells[start] = 1 << OPEN_BIT;
    let (mut tips, mut all_tries) = (vec![start as u32], 0);
    while !tips.is_empty() {
        let tries = plot.grow(&mut tips, texture == Texture::Branching, random);
        all_tries += tries;
        meter.spend(8 * tries).await;
    }
    for row in 0..maze.grid.rows() {
        plot.write_fences(row, &mut maze.grid);
        meter.spend(plot.width).await;
    }
    if texture == Texture::Loops {
        open_dead_ends(maze, random, meter).await;
        return None;
    }
    let (route, decisions) = plot.way_to(maze.exit?, maze.start, meter).await?;
    // Each cell but the start takes one try to be joined, and each takes one to be given up.
    Some(OnlyWay { route, decisions, reached: all_tries.div_ceil(2) as u32 })
}

impl Plot {
    async fn of(grid: &Grid, meter: &Meter) -> Self {
        // A row's last word of fences is read in whole.
        let width = 64 * grid.walls().words_per_row() + 1;
        let mut plot = Self { cells: vec![0; width * (grid.rows() as usize + 2)], width };
        for row in 0..grid.rows() {
            let cells = &mut plot.cells[(row as usize + 1) * width..][..grid.cols() as usize];
            for (cells, &walls) in cells.chunks_mut(64).zip(grid.walls().row_words(row)) {
                cells.fill(1 << OPEN_BIT | 1 << UNCUT_BIT);
                if walls != 0 {
                    (0..cells.len())
                        .filter(|bit| walls >> bit & 1 == 1)
                        .for_each(|it| cells[it] = 0);
                }
            }
            meter.spend(width).await;
        }
        plot
    }

    fn index_of(&self, cell: Cell) -> usize {
        (cell.row as usize + 1) * self.width + cell.col as usize
    }

    /// From a cell to the one on each side.
    fn offsets(&self) -> [i32; 4] {
        Side::ALL.map(|side| side.step().rows * self.width as i32 + side.step().cols)
    }

    /// The route and its decisions, unless the tree does not reach the exit.
    async fn way_to(&self, exit: Cell, start: Cell, meter: &Meter) -> Option<(Vec<Position>, u32)> {
        let (mut at, mut route, mut decisions) = (exit, vec![exit.into()], 0);
        let offsets = self.offsets();
        while at != start {
            let side = self.cells[self.index_of(at)].trailing_zeros() as usize;
            let back = Side::ALL.get(side)?.step().reversed();
            at = Cell::new(
                at.row.wrapping_add_signed(back.rows),
                at.col.wrapping_add_signed(back.cols),
            );
            let beside =
                |side: usize| self.index_of(at).wrapping_add_signed(offsets[side] as isize);
            let ways_on: u8 = (0..4).map(|side| self.cells[beside(side)] >> side & 1).sum();
            decisions += u32::from(ways_on > 1);
            route.push(at.into());
            meter.spend(8).await;
        }
        route.reverse();
        Some((route, decisions))
    }

    /// Tries to join a batch of cells, and says how many tries that took.
    fn grow(&mut self, tips: &mut Vec<u32>, is_bushy: bool, random: &mut Random) -> usize {
        let (offsets, cells) = (self.offsets(), &mut self.cells[..]);
        for tries in 0..BATCH {
            let Some(from) = next_tip_of_a_tree(tips, is_bushy, random) else { return tries };
            let beside = |side: usize| from.wrapping_add_signed(offsets[side]);
            let uncut = |side| usize::from(cells[beside(side) as usize] >> UNCUT_BIT & 1) << side;
            let (sides, choice) =
                (uncut(0) | uncut(1) | uncut(2) | uncut(3), random.index(CHOICES));
            if sides == 0 {
                tips.pop();
            } else {
                let side = usize::from(CHOSEN[choice][sides] % 4);
                cells[beside(side) as usize] = 1 << OPEN_BIT | 1 << side;
                tips.push(beside(side));
            }
        }
        BATCH
    }

    /// A fence stands between two open cells unless one was joined from the other.
    fn write_fences(&self, row: u32, grid: &mut Grid) {
        let first = self.index_of(Cell::new(row, 0));
        let eight_from =
            |at: usize| self.cells[at..].first_chunk().copied().map_or(0, u64::from_le_bytes);
        for (side, offset) in [(Side::Right, 1), (Side::Down, self.width)] {
            let eight_fences = |at: usize| {
                let (near, far) = (eight_from(at), eight_from(at + offset));
                let joined = far >> side as u8 | near >> side.turned(2) as u8;
                lowest_bits((near & far) >> OPEN_BIT & !joined)
            };
            grid.edit_fence_row(side == Side::Down, row, |words| {
                for (word, at) in words.iter_mut().zip((first..).step_by(64)) {
                    *word = (0..64)
                        .step_by(8)
                        .fold(0, |word, bit| word | eight_fences(at + bit) << bit);
                }
            });
        }
    }
}

/// The lowest bit of each byte. The product shifts each of them to its own place in the top byte.
fn lowest_bits(bytes: u64) -> u64 {
    (bytes & 0x0101_0101_0101_0101).wrapping_mul(0x0102_0408_1020_4080) >> 56
}

#[cfg(test)]
mod tests {
    use mazewright_core::effort::unpaused;
    use mazewright_core::{Move, Player, Puzzle};
    use proptest::prelude::*;

    use super::*;
    use crate::carve::carve;
    use crate::climber::{Climber, Scored};
    use crate::figures::Aim;
    use crate::maze::Maze;

    proptest! {
        #[test]
        fn carves_as_on_any_other_board_and_knows_the_solution(
            (rows, cols) in (1..12_u32, prop_oneof![1..12_u32, 62..67_u32, 127..130_u32]),
            walls in prop_oneof![Just(0.0), 0.0..0.4],
            texture in prop::sample::select(&[Texture::Winding, Texture::Branching, Texture::Loops][..]),
            seed: u64,
        ) {
            let (mut grid, mut random) = (Grid::new(rows, cols).unwrap(), Random::new(seed));
            grid.cells().for_each(|cell| grid.set_wall(cell, random.chance(walls)));
            let start = grid.cell_at(random.index(grid.area() as usize));
            grid.set_wall(start, false);
            grid.set_fenced(true);
            let exit = grid.cell_at(random.index(grid.area() as usize));
            let mut fast = GridPuzzle::new(grid, start, Some(exit), Player::Jumper(Move::WALK.into()));
            let mut plain = fast.clone();
            unpaused(async |meter| {
                let way = carve_grid(&mut fast, texture, &mut random.clone(), meter).await;
                carve(&mut plain, texture, &mut random, meter).await;
                assert_eq!(fast.grid, plain.grid);

                let maze = Maze::new(&Puzzle::from_grid(plain).unwrap(), "test").unwrap();
                let climber = Climber { aim: Aim::Tricky, random, meter };
                let solved = climber.assess(maze.clone()).await.filter(|_| texture != Texture::Loops);
                let facts = |it: Scored| (it.route, it.figures, it.reached);
                assert_eq!(way.map(|way| facts(Scored::along(maze, way))), solved.map(facts));
            });
        }
    }
}
