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

/// Makes a square maze of about so many cells.
type Maker = fn(usize) -> Puzzle;

const GROWING: [(&str, Maker); 3] = [
    ("fences", fenced_maze),
    ("blocks", block_maze),
    ("hexagons", |cells| cell_maze(Tiling::Hexagons, (cells * 4 / 5).isqrt() as u32)),
];

impl Report<'_> {
    pub(super) fn generating(&mut self) {
        const SEEDS: u32 = 5;
        self.section("Generating", "What | Ours, ms | Peer, ms | Ratio");
        let name = "fenced, 1,000 x 1,000, x irrgarten";
        if self.wants(name) {
            let ms = race(self.host, &[&|| drop(fenced_maze(1_000_000)), &|| irrgarten(1000)]);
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
                let cells = cell_maze(tiling, SIDE).rules().position_count();
                let ms = race(
                    self.host,
                    &[&|| drop(cell_maze(tiling, SIDE)), &|| irrgarten(cells.isqrt())],
                );
                let limit = if tiling == Tiling::Organic { ORGANIC_LIMIT } else { TILING_LIMIT };
                let ratio = self.at_most(ms[0] / ms[1], limit);
                self.row(tiling.name(), &[format!("{cells} | {:.1} | {:.1}", ms[0], ms[1]), ratio]);
            }
        }
    }

    pub(super) fn growth(&mut self) {
        const CELLS: [usize; 2] = [100_000, 1_000_000];
        self.section("Ten times the cells", "Work | Cells | Smaller, ms | Larger, ms | Ratio");
        for (maze, make) in GROWING {
            for work in ["generate", "repair", "explain"] {
                let name = &format!("{work}, {maze}");
                if !self.wants(name) {
                    continue;
                }
                let whole = CELLS.map(make);
                let broken = whole.each_ref().map(cut_in_two);
                let run = |size: usize| match work {
                    "generate" => drop(make(CELLS[size])),
                    "repair" => repair(&broken[size]),
                    _ => explain(&whole[size]),
                };
                // The small maze is done ten times, so that a busy machine delays both jobs alike.
                let ms = race(self.host, &[&|| (0..10).for_each(|_| run(0)), &|| run(1)]);
                let [few, many] = whole.map(|it| it.rules().position_count() as f64);
                let ratio = self.at_most(100.0 * (ms[1] / many) / (ms[0] / few), GROWTH_LIMIT);
                self.row(name, &[format!("{many} | {:.1} | {:.1}", ms[0] / 10.0, ms[1]), ratio]);
            }
        }
    }
}
