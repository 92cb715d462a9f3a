//! The tables and targets of generating, repairing and explaining.

use mazewright_core::{Puzzle, Tiling};
use mazewright_tools::Extra;

use super::Report;
use crate::contest::race;
use crate::designing::{
    block_maze, cell_maze, cut_in_two, explain, fenced_maze, irrgarten, repair, sets_of_thirty,
};

/// Times faster than the fastest crate that was found to carve a maze of winding passages.
const CARVING_TARGET: f64 = 3.0;
/// The time to generate a set with keys, over that of one without.
const KEYS_LIMIT: f64 = 3.0;
/// The time to generate a cell maze, with the geometry of its cells, over that crate's for as many.
const TILING_LIMIT: f64 = 20.0;
const ORGANIC_LIMIT: f64 = 80.0;
/// The time for ten times the cells.
const GROWTH_LIMIT: f64 = 13.0;

/// Makes a square maze of about so many cells, from a seed.
type Maker = fn(usize, u64) -> Puzzle;

const GROWING: [(&str, Maker); 3] = [
    ("fences", fenced_maze),
    ("blocks", block_maze),
    ("hexagons", |cells, seed| cell_maze(Tiling::Hexagons, (cells * 4 / 5).isqrt() as u32, seed)),
];

impl Report<'_> {
    pub(super) fn generating(&mut self) {
        const SEEDS: u32 = 5;
        self.section("Generating", "What | Ours, ms | Peer, ms | Ratio");
        let name = "fenced, 1,000 x 1,000, x irrgarten";
        if self.wants(name) {
            let ms = race(self.host, &[&|| drop(fenced_maze(1_000_000, 0)), &|| irrgarten(1000)]);
            let ratio = self.at_least(ms[1] / ms[0], Some(CARVING_TARGET));
            self.row(name, &[format!("{:.1} | {:.1}", ms[0], ms[1]), ratio]);
        }
        for (name, is_fenced) in [("fences", true), ("blocks", false)] {
            let name = &format!("thirty of 20 x 20, {name}, with keys over without");
            if self.wants(name) {
                let set = |with| move || sets_of_thirty(SEEDS, is_fenced, with);
                let ms = race(self.host, &[&set(&[Extra::Keys]), &set(&[])]);
                let [with, without] = [0, 1].map(|it| ms[it] / f64::from(SEEDS));
                let ratio = self.at_most(with / without, KEYS_LIMIT);
                self.row(name, &[format!("{with:.1} | {without:.1}"), ratio]);
            }
        }
    }

    pub(super) fn tilings(&mut self) {
        const SIDE: u32 = 300;
        self.section("Generating cell mazes", "Tiling | Cells | Ours, ms | irrgarten, ms | Ratio");
        for &tiling in Tiling::ALL {
            if self.wants(tiling.name()) {
                let cells = cell_maze(tiling, SIDE, 0).rules().position_count();
                let ms = race(
                    self.host,
                    &[&|| drop(cell_maze(tiling, SIDE, 0)), &|| irrgarten(cells.isqrt())],
                );
                let limit = if tiling == Tiling::Organic { ORGANIC_LIMIT } else { TILING_LIMIT };
                let ratio = self.at_most(ms[0] / ms[1], limit);
                self.row(tiling.name(), &[format!("{cells} | {:.1} | {:.1}", ms[0], ms[1]), ratio]);
            }
        }
    }

    pub(super) fn growth(&mut self) {
        // How much of a maze lies before its cut depends on the seed, so one would be no measure.
        const LARGE_MAZES: u32 = 4;
        self.section("Ten times the cells", "Work | Smaller, ms | Larger, ms | Ratio");
        for (maze, make) in GROWING {
            for work in ["generate", "repair", "explain"] {
                let name = &format!("{work}, {maze}");
                if self.wants(name) {
                    let [small, large] = (0..LARGE_MAZES)
                        .map(|nth| self.small_and_large(work, make, 11 * u64::from(nth)))
                        .fold([0.0; 2], |sum, ms| [sum[0] + ms[0], sum[1] + ms[1]])
                        .map(|ms| ms / f64::from(LARGE_MAZES));
                    let ratio = self.at_most(large / small, GROWTH_LIMIT);
                    self.row(name, &[format!("{small:.1} | {large:.1}"), ratio]);
                }
            }
        }
    }

    /// The milliseconds for 100,000 cells and for a million, from eleven seeds in a row.
    ///
    /// Ten small mazes take about as long as the large one, so a busy machine delays both alike.
    /// They differ, or the processor would learn its way through the one.
    fn small_and_large(&self, work: &str, make: Maker, first_seed: u64) -> [f64; 2] {
        const CELLS: [usize; 2] = [100_000, 1_000_000];
        let make = |nth: usize| make(CELLS[usize::from(nth == 0)], first_seed + nth as u64);
        let whole: Vec<_> = (0..=10).map(make).collect();
        let broken: Vec<_> = whole.iter().map(cut_in_two).collect();
        let run = |nth: usize| match work {
            "generate" => drop(make(nth)),
            "repair" => repair(&broken[nth]),
            _ => explain(&whole[nth]),
        };
        let ms = race(self.host, &[&|| (1..=10).for_each(run), &|| run(0)]);
        let [few, many] = [1, 0].map(|it| whole[it].rules().position_count() as f64);
        [ms[0] / 10.0 * CELLS[0] as f64 / few, ms[1] * CELLS[1] as f64 / many]
    }
}
