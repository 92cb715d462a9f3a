//! The tables and targets of solving and reading.

use std::hint::black_box;

use mazewright_core::random::Random;
use mazewright_core::{Grid, Kind, Puzzle};
use mazewright_formats::{ReadOptions, read};

use super::Report;
use crate::cases::{self, HEADLINES, Maker, SHAPES};
use crate::contest::{Contest, race, slice_times};
use crate::editing::{EDITED, flip_times};
use crate::things::{self, STATELESS, VAULTS};
use crate::walker::Walker;

const CRATE_TARGET: f64 = 6.0;
const JS_TARGET: f64 = 30.0;
/// Never slower than the textbook search by more than a fifth.
const SHAPE_TARGET: f64 = 1.0 / 1.2;
const SCALING_LIMIT: f64 = 2.0;
/// The time to read a file, over the time that the textbook search takes to walk it.
const READING_LIMIT: f64 = 0.25;
/// With things that hold no state, times faster than a textbook search of the same maze.
const THINGS_TARGET: f64 = 2.0;
const KEYS_TARGET: f64 = 50.0;
const SPEED_COLUMNS: &str =
    "Grid, moves | Ours, ms | Textbook, ms | x textbook | x crate | x PathFinding.js";

fn read_puzzle(name: &str, bytes: &[u8]) -> Result<Puzzle, String> {
    let reading = read(bytes, &ReadOptions::default());
    Ok(reading.map_err(|error| format!("{name}: {error}"))?.entries.swap_remove(0).puzzle)
}

impl Report<'_> {
    pub(super) fn headlines(&mut self) -> Result<(), String> {
        self.section("Speed at 1,024 x 1,024", SPEED_COLUMNS);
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

    pub(super) fn shapes(&mut self) -> Result<(), String> {
        self.section("Other shapes", "Shape | Reached | Ours, ms | Textbook, ms | x textbook");
        for (name, size, make) in SHAPES {
            let Some(contest) = self.contest(name, size, make)? else { continue };
            let ms = race(self.host, &[&|| contest.ours(), &|| contest.textbook()]);
            let ratio = self.at_least(ms[1] / ms[0], Some(SHAPE_TARGET));
            self.row(name, &[format!("{} | {:.4} | {:.4}", contest.reached, ms[0], ms[1]), ratio]);
        }
        Ok(())
    }

    pub(super) fn scaling(&mut self) -> Result<(), String> {
        self.section(
            "Scaling and memory",
            "Grid, moves | 4,096, ms | Time a cell, 4,096 over 1,024 | Bytes a cell, 1,024 | At 4,096",
        );
        for (name, _, make) in HEADLINES {
            let Some(small) = self.contest(name, 1024, make)? else { continue };
            let Some(large) = self.contest(name, 4096, make)? else { continue };
            // The small grid is solved 16 times, so that both jobs cover as many cells and a busy
            // machine delays them alike.
            let ms = race(self.host, &[&|| (0..16).for_each(|_| small.ours()), &|| large.ours()]);
            let bytes = if small.puzzle.kind() == Kind::Jump { 6.0 } else { 20.0 };
            let cells = [
                format!("{:.0}", ms[1]),
                self.at_most(ms[1] / ms[0], SCALING_LIMIT),
                self.at_most(small.memory, bytes),
                self.at_most(large.memory, bytes),
            ];
            self.row(name, &cells);
        }
        Ok(())
    }

    pub(super) fn stateless_things(&mut self) -> Result<(), String> {
        self.section("Things at 1,024 x 1,024", "Things | Ours, ms | Textbook, ms | x textbook");
        for (name, make) in STATELESS.into_iter().filter(|it| self.wants(it.0)).collect::<Vec<_>>()
        {
            let puzzle = make(1024, &mut Random::new(1));
            let solution = puzzle.solve();
            let found = solution.as_grid().ok_or("no grid")?;
            let walker = Walker::new(found.maze());
            let ours =
                found.maze().grid.cells().map(|it| found.distance_to(it).unwrap_or(u32::MAX));
            if !ours.eq(walker.textbook()) {
                return Err(format!("{name}: the textbook search disagrees"));
            }
            let ms = race(
                self.host,
                &[&|| drop(black_box(puzzle.solve())), &|| drop(black_box(walker.textbook()))],
            );
            let ratio = self.at_least(ms[1] / ms[0], Some(THINGS_TARGET));
            self.row(name, &[format!("{:.2} | {:.2}", ms[0], ms[1]), ratio]);
        }
        Ok(())
    }

    pub(super) fn edits(&mut self) -> Result<(), String> {
        self.section(
            "Edits at 4,096 x 4,096",
            "Grid, moves | Median, ms | Afresh, ms | x afresh | Slowest fifth, x afresh",
        );
        for (name, target, make) in EDITED {
            if self.wants(name) {
                let times = flip_times(self.host, &make(4096, &mut Random::new(1)))?;
                let [again, afresh] = times[times.len() / 2];
                // A single solve is too noisy to judge by.
                let slowest = &times[times.len() * 8 / 10..];
                let [slow, usual] = [0, 1].map(|it| slowest.iter().map(|ms| ms[it]).sum::<f64>());
                let cells = [
                    format!("{again:.2} | {afresh:.0}"),
                    self.at_least(afresh / again, Some(target)),
                    self.at_least(usual / slow, Some(SHAPE_TARGET)),
                ];
                self.row(name, &cells);
            }
        }
        Ok(())
    }

    pub(super) fn keys(&mut self) -> Result<(), String> {
        self.section(
            "Keys and coins",
            "Maze | Steps, seed 1 | Proved in, ms | Slowest of 5 seeds, s | x textbook",
        );
        for vault in VAULTS.iter().filter(|vault| self.wants(vault.name)).collect::<Vec<_>>() {
            let (mut found, mut slowest) = (Vec::new(), 0.0_f64);
            for seed in 1..=5 {
                let puzzle = vault.make(&mut Random::new(seed));
                let (began, solution) = (self.host.now(), puzzle.solve());
                slowest = slowest.max((self.host.now() - began) / 1000.0);
                found.push((
                    solution
                        .steps()
                        .filter(|_| solution.proved())
                        .ok_or("a vault was not proved")?,
                    puzzle,
                ));
            }
            let (steps, puzzle) = &found[0];
            let ms = race(self.host, &[&|| drop(black_box(puzzle.solve()))])[0];
            let rest = if let Some(seconds) = vault.seconds {
                [self.at_most(slowest, seconds), String::new()]
            } else {
                let began = self.host.now();
                if puzzle.as_jump().and_then(things::textbook) != Some(*steps) {
                    return Err(format!("{}: the textbook search disagrees", vault.name));
                }
                [
                    format!("{slowest:.2}"),
                    self.at_least((self.host.now() - began) / ms, Some(KEYS_TARGET)),
                ]
            };
            self.row(vault.name, &[format!("{steps} | {ms:.1}"), rest.join(" | ")]);
        }
        Ok(())
    }

    pub(super) fn slices(&mut self) {
        self.section(
            "Slices at 4,096 x 4,096",
            "Grid, moves | `restart`, ms | Mean `step(10)`, ms | Longest, ms",
        );
        for (name, make) in [0, 2, 4, 6]
            .map(|row| (HEADLINES[row].0, HEADLINES[row].2))
            .into_iter()
            .chain([0, 6].map(|row| (SHAPES[row].0, SHAPES[row].2)))
        {
            if self.wants(name) {
                let ms = slice_times(self.host, &make(4096, &mut Random::new(1)));
                let (restart, steps) = (ms[0], &ms[1..]);
                let mean = steps.iter().sum::<f64>() / steps.len() as f64;
                let longest = steps.iter().copied().fold(0.0, f64::max);
                self.row(name, &[format!("{restart:.1} | {mean:.1} | {longest:.1}")]);
            }
        }
    }

    pub(super) fn answers(&mut self) -> Result<(), String> {
        self.section(
            "Using a solution at 1,024 x 1,024",
            "Grid, moves | Every distance, ms | Longest route, ms | Its steps",
        );
        for (name, _, make) in [HEADLINES[1], HEADLINES[2], HEADLINES[6]] {
            let Some(contest) = self.contest(name, 1024, make)? else { continue };
            let solution = contest.puzzle.solve();
            let cells = || contest.puzzle.grid().into_iter().flat_map(Grid::cells);
            let Some(found) = solution.as_grid() else { continue };
            let look_up = || match solution.as_jump() {
                Some(jump) => cells().filter_map(|cell| jump.distance(cell)).max(),
                None => cells().filter_map(|cell| found.distance_to(cell)).max(),
            };
            let end = found.worst_cell().or(found.exit()).unwrap_or_default();
            let trace = || found.positions_to(end).len().saturating_sub(1);
            let ms = race(self.host, &[&|| _ = black_box(look_up()), &|| _ = black_box(trace())]);
            self.row(name, &[format!("{:.1} | {:.2} | {}", ms[0], ms[1], trace())]);
        }
        Ok(())
    }

    pub(super) fn given_files(&mut self, files: &[(String, Vec<u8>)]) -> Result<(), String> {
        self.section("Given files", SPEED_COLUMNS);
        for (name, bytes) in files {
            if self.wants(name) {
                self.against_all(name, &Contest::new(name, read_puzzle(name, bytes)?)?, None);
            }
        }
        Ok(())
    }

    pub(super) fn reading(&mut self, given: &[(String, Vec<u8>)]) -> Result<(), String> {
        self.section("Reading files", "File | Reading, ms | Textbook, ms | Share");
        let puzzle = HEADLINES[1].2(1024, &mut Random::new(1));
        let made = puzzle.grid().map(|grid| cases::files(&puzzle, grid)).unwrap_or_default();
        let made = made.iter().map(|(name, bytes)| (*name, bytes, Some(&puzzle)));
        for (name, bytes, source) in
            made.chain(given.iter().map(|(name, bytes)| (&name[..], bytes, None)))
        {
            if !self.wants(name) {
                continue;
            }
            let found = read_puzzle(name, bytes)?;
            if source.is_some_and(|source| source.grid() != found.grid()) {
                return Err(format!("{name}: the grid is not the one that was written"));
            }
            // Some formats cannot hold the start, so the search is timed on the puzzle that was
            // written.
            let contest = Contest::new(name, source.cloned().unwrap_or(found))?;
            let ms = race(self.host, &[&|| drop(read_puzzle(name, bytes)), &|| contest.textbook()]);
            let share = self.at_most(ms[0] / ms[1], READING_LIMIT);
            self.row(name, &[format!("{:.2} | {:.2}", ms[0], ms[1]), share]);
        }
        Ok(())
    }

    fn contest(&self, name: &str, size: u32, make: Maker) -> Result<Option<Contest>, String> {
        self.wants(name).then(|| Contest::new(name, make(size, &mut Random::new(1)))).transpose()
    }
}
