//! The puzzles of the benchmark, their targets, and the tables that it prints.

use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, Kind, Move, Puzzle};

use crate::contest::{Contest, Host, race};
use crate::grids::{centre, jump, moves_within, open, perfect, scattered, serpentine, sliding};

const CRATE_TARGET: f64 = 6.0;
const JS_TARGET: f64 = 30.0;
/// Never slower than the textbook search by more than a fifth.
const SHAPE_TARGET: f64 = 1.0 / 1.2;
const SCALING_LIMIT: f64 = 2.0;

type Maker = fn(u32, &mut Random) -> Puzzle;

fn from_centre(grid: Grid, moves: &[Move]) -> Puzzle {
    let start = centre(&grid);
    jump(grid, start, moves)
}

fn from_corner(grid: Grid, moves: &[Move]) -> Puzzle {
    jump(grid, Cell::new(0, 0), moves)
}

fn random_moves(side: u32, count: usize, reach: u32, random: &mut Random) -> Puzzle {
    from_centre(scattered(side, side, 25, random), &moves_within(count, reach, random))
}

/// A name, the times faster than the textbook search to be, and a maker for a given side.
const HEADLINES: [(&str, f64, Maker); 8] = [
    ("open, walk", 2.5, |n, _| from_centre(open(n, n), &Move::WALK)),
    ("25% walls, walk", 2.5, |n, r| from_centre(scattered(n, n, 25, r), &Move::WALK)),
    ("perfect maze, walk", 1.8, |n, r| from_centre(perfect(n, n, r), &Move::WALK)),
    ("25% walls, knight", 6.0, |n, r| from_centre(scattered(n, n, 25, r), &Move::KNIGHT)),
    ("25% walls, 50 moves within 50", 25.0, |n, r| random_moves(n, 50, 50, r)),
    ("sliding, 5% walls, k = 1", 3.0, |n, r| sliding(scattered(n, n, 5, r), 1)),
    ("sliding, 5% walls, k = 2", 3.0, |n, r| sliding(scattered(n, n, 5, r), 2)),
    ("sliding, 5% walls, k = 3", 3.0, |n, r| sliding(scattered(n, n, 5, r), 3)),
];

/// Shapes that suit the textbook search, or that could trip a tuned one: a name, a size, a maker.
const SHAPES: [(&str, u32, Maker); 18] = [
    ("one corridor, walk", 1024, |n, _| from_corner(serpentine(n, n), &Move::WALK)),
    ("one corridor, king", 1024, |n, _| from_corner(serpentine(n, n), &Move::KING)),
    ("perfect maze, king", 1024, |n, r| from_centre(perfect(n, n, r), &Move::KING)),
    ("40% walls, walk", 1024, |n, r| from_centre(scattered(n, n, 40, r), &Move::WALK)),
    ("open, two far moves", 1024, |n, _| {
        from_corner(open(n, n), &[Move::new(0, 1), Move::new(1, 1 - n as i32)])
    }),
    ("256 moves within 8", 1024, |n, r| random_moves(n, 256, 8, r)),
    ("256 moves within 1,000", 1024, |n, r| random_moves(n, 256, 1000, r)),
    ("6 moves within 300", 1024, |n, r| random_moves(n, 6, 300, r)),
    ("a single row", 4096, |n, _| from_corner(open(1, n), &Move::WALK)),
    ("a single column", 4096, |n, _| from_corner(open(n, 1), &Move::WALK)),
    ("a single row, sliding", 4096, |n, _| sliding(open(1, n), 2)),
    ("50 x 50, open, walk", 50, |n, _| from_centre(open(n, n), &Move::WALK)),
    ("50 x 50, 25% walls, walk", 50, |n, r| from_centre(scattered(n, n, 25, r), &Move::WALK)),
    ("50 x 50, perfect maze", 50, |n, r| from_centre(perfect(n, n, r), &Move::WALK)),
    ("50 x 50, one corridor", 50, |n, _| from_corner(serpentine(n, n), &Move::WALK)),
    ("50 x 50, 50 moves within 50", 50, |n, r| random_moves(n, 50, 50, r)),
    ("50 x 50, 256 moves within 50", 50, |n, r| random_moves(n, 256, 50, r)),
    ("50 x 50, sliding", 50, |n, r| sliding(scattered(n, n, 5, r), 2)),
];

/// Runs the benchmark and prints its tables, in Markdown.
pub struct Report<'a> {
    host: &'a dyn Host,
    /// Only the rows with this in their section's title or their name are run.
    only: &'a str,
    title: &'static str,
    /// The column names, until the section's first row prints them.
    header: Option<&'static str>,
    misses: u32,
}

impl<'a> Report<'a> {
    /// Returns how many targets were missed.
    ///
    /// # Errors
    /// If a search disagrees with ours, or a file holds no grid puzzle.
    pub fn run(host: &'a dyn Host, only: &'a str) -> Result<u32, String> {
        let mut report = Self { host, only, title: "", header: None, misses: 0 };
        report.headlines()?;
        report.shapes()?;
        report.scaling()?;
        host.print(&format!("\nTargets are in brackets. Missed: {}.", report.misses));
        Ok(report.misses)
    }

    fn headlines(&mut self) -> Result<(), String> {
        self.section(
            "Speed at 1,024 x 1,024",
            "Grid, moves | Ours, ms | Textbook, ms | x textbook | x crate | x PathFinding.js",
        );
        for (name, target, make) in HEADLINES {
            let Some(contest) = self.contest(name, 1024, make)? else { continue };
            self.against_all(name, &contest, Some(target));
        }
        Ok(())
    }

    fn against_all(&mut self, name: &str, contest: &Contest, target: Option<f64>) {
        let (ours, textbook) = (|| contest.ours(), || contest.textbook());
        let library = || contest.pathfinding_crate();
        let js = contest.pathfinding_js(self.host);
        let mut jobs: Vec<&dyn Fn()> = vec![&ours, &textbook, &library];
        jobs.extend(js.as_ref().map(|search| search as &dyn Fn()));
        let ms = race(self.host, &jobs);
        let cells = [
            format!("{:.2} | {:.2}", ms[0], ms[1]),
            self.at_least(ms[1] / ms[0], target),
            self.at_least(ms[2] / ms[0], target.and(Some(CRATE_TARGET))),
            ms.get(3)
                .map_or(String::new(), |js| self.at_least(js / ms[0], target.and(Some(JS_TARGET)))),
        ];
        self.row(name, &cells);
    }

    fn shapes(&mut self) -> Result<(), String> {
        self.section("Other shapes", "Shape | Reached | Ours, ms | Textbook, ms | x textbook");
        for (name, size, make) in SHAPES {
            let Some(contest) = self.contest(name, size, make)? else { continue };
            let ms = race(self.host, &[&|| contest.ours(), &|| contest.textbook()]);
            let ratio = self.at_least(ms[1] / ms[0], Some(SHAPE_TARGET));
            self.row(name, &[format!("{} | {:.4} | {:.4}", contest.reached, ms[0], ms[1]), ratio]);
        }
        Ok(())
    }

    fn scaling(&mut self) -> Result<(), String> {
        self.section(
            "Scaling and memory",
            "Grid, moves | 4,096, ms | Time a cell, 4,096 over 1,024 | Bytes a cell, 1,024 | At 4,096",
        );
        for (name, _, make) in HEADLINES {
            let Some(small) = self.contest(name, 1024, make)? else { continue };
            let Some(large) = self.contest(name, 4096, make)? else { continue };
            let ms = race(self.host, &[&|| small.ours(), &|| large.ours()]);
            let growth = (ms[1] / large.cells()) / (ms[0] / small.cells());
            let bytes = if small.puzzle.kind() == Kind::Jump { 6.0 } else { 20.0 };
            let cells = [
                format!("{:.0}", ms[1]),
                self.at_most(growth, SCALING_LIMIT),
                self.at_most(small.memory, bytes),
                self.at_most(large.memory, bytes),
            ];
            self.row(name, &cells);
        }
        Ok(())
    }

    fn wants(&self, name: &str) -> bool {
        format!("{}: {name}", self.title).contains(self.only)
    }

    fn contest(&self, name: &str, size: u32, make: Maker) -> Result<Option<Contest>, String> {
        let contest = self.wants(name).then(|| Contest::new(make(size, &mut Random::new(1))));
        contest.transpose().map_err(|cause| format!("{name}: {cause}"))
    }

    fn section(&mut self, title: &'static str, header: &'static str) {
        (self.title, self.header) = (title, Some(header));
    }

    fn row(&mut self, name: &str, cells: &[String]) {
        if let Some(header) = self.header.take() {
            let rule = "| --- ".repeat(header.split('|').count());
            self.host.print(&format!("\n### {}\n\n| {header} |\n{rule}|", self.title));
        }
        self.host.print(&format!("| {name} | {} |", cells.join(" | ")));
    }

    fn at_least(&mut self, figure: f64, target: Option<f64>) -> String {
        target.map_or(format!("{figure:.2}"), |target| self.judge(figure, target, figure >= target))
    }

    fn at_most(&mut self, figure: f64, limit: f64) -> String {
        self.judge(figure, limit, figure <= limit)
    }

    fn judge(&mut self, figure: f64, target: f64, met: bool) -> String {
        self.misses += u32::from(!met);
        let target = (target * 100.0).round() / 100.0;
        format!("{figure:.2} ({target}){}", if met { "" } else { " MISSED" })
    }
}
