//! `mazewright repair`, `harden` and `generate`, which each write a puzzle file.

use std::hash::{BuildHasher, RandomState};

use mazewright_core::analysis::{Repairer, Verdict};
use mazewright_core::design::{Aim, Figures, GenerateOptions, Generator, HardenOptions, Hardener};
use mazewright_core::words::counted;
use mazewright_core::{Kind, Puzzle};
use mazewright_formats::{Format, ReadOptions, parse_cell, parse_moves};

use super::convert::written;
use crate::args::{Generate, Harden, Output, Repair, Work};
use crate::clock::{self, Job, Limit};
use crate::{Failure, Status, console, input};

pub fn repair(args: &Repair) -> Result<Status, Failure> {
    args.output.check()?;
    let repairer = Repairer::new(&args.input.puzzle()?)?;
    let mut job = Repairing { repairer, waits_for_one: args.time.is_none() };
    clock::run(&mut job, Limit::Time(args.time.unwrap_or(clock::DEFAULT_TIME)));
    match job.repairer.verdict() {
        Verdict::Failed(error) => Err(error.into()),
        Verdict::Pending => Ok(stopped()),
        Verdict::Repaired(repair) => {
            console::note(&repair.sentence);
            save(&repair.puzzle, &args.output)
        }
    }
}

pub fn harden(args: &Harden) -> Result<Status, Failure> {
    args.output.check()?;
    let puzzle = args.input.puzzle()?;
    let options =
        HardenOptions { aim: aim(&args.aim), free_ends: args.free_ends, seed: args.work.seed() };
    let mut hardener = Hardener::new(&puzzle, options)?;
    clock::run(&mut hardener, args.work.limit());
    match (hardener.failure(), hardener.figures()) {
        (Some(error), _) => Err(error.into()),
        (None, None) => Ok(stopped()),
        (None, Some(_)) => {
            console::note(&hardener.progress());
            save(hardener.best(), &args.output)
        }
    }
}

pub fn generate(args: &Generate) -> Result<Status, Failure> {
    args.output.check()?;
    let overrides = args.overrides.options()?;
    let options = generate_options(args, &overrides)?;
    let is_classic = options.aim == Aim::Maze;
    let mut generator = Generator::new(options)?;
    let is_done =
        clock::run(&mut generator, if is_classic { Limit::NONE } else { args.work.limit() });
    if let Some(error) = generator.failure() {
        return Err(error.into());
    }
    let is_ready = is_done || !is_classic && generator.may_stop();
    let Some(puzzle) = generator.best().filter(|_| is_ready) else { return Ok(stopped()) };
    if generator.figures().is_some() {
        console::note(&generator.progress());
    }
    // Reading it back sets a house's quest, and warns of the options that do not apply.
    let file = written(puzzle, Format::Json)?;
    let puzzle = input::read(&file, "the new puzzle", &overrides)?.entries.swap_remove(0).puzzle;
    let (start, exit) = mazewright_editor::spot::ends(&puzzle);
    if exit == Some(start) {
        console::warning("The exit is on the start, so the puzzle takes no steps");
    }
    let wanted = puzzle.as_rooms().map_or(&[][..], |map| map.wanted());
    if let Some(missing) = wanted.iter().find(|object| object.rooms.is_empty()) {
        return Err(Failure::new(&format!(
            "The new house holds no \"{}\" to collect",
            missing.name
        )));
    }
    save(&puzzle, &args.output)
}

fn generate_options(args: &Generate, overrides: &ReadOptions) -> Result<GenerateOptions, Failure> {
    let kind = Kind::from_name(&args.new_kind).unwrap_or(Kind::Jump);
    if overrides.kind.as_deref().is_some_and(|other| Kind::from_name(other) != Some(kind)) {
        return Err(Failure::new("The option --kind names another kind than the one to generate"));
    }
    if overrides.facing.is_some() {
        return Err(Failure::new(
            "A new puzzle chooses its own facing, so generate takes no --facing",
        ));
    }
    if args.objects.is_some() && kind != Kind::Rooms {
        console::warning("The objects option does not apply to a grid, and is ignored");
    }
    let (rows, cols) = args.size;
    let mut options = GenerateOptions {
        kind,
        rows,
        cols,
        aim: aim(&args.aim),
        objects: args.objects,
        ..GenerateOptions::default()
    };
    if kind != Kind::Rooms {
        options.start = overrides.start.as_deref().map(parse_cell).transpose()?;
        options.exit = overrides.exit.as_deref().map(parse_cell).transpose()?;
    }
    if let Some(moves) = &overrides.moves {
        options.moves = parse_moves(moves)?;
    }
    options.obstacles = overrides.obstacles()?.unwrap_or(options.obstacles);
    Ok(GenerateOptions { seed: args.work.seed(), ..options })
}

fn aim(name: &str) -> Aim {
    match name {
        "longest" => Aim::Longest,
        "tricky" => Aim::Tricky,
        _ => Aim::Maze,
    }
}

fn save(puzzle: &Puzzle, output: &Output) -> Result<Status, Failure> {
    output.write(&written(puzzle, Format::Json)?).map(|()| Status::Answered)
}

fn stopped() -> Status {
    console::error(&Failure::new("The work stopped before there was a puzzle to write"));
    Status::OutOfTime
}

impl Work {
    fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(|| {
            let seed = RandomState::new().hash_one(()) % 1_000_000;
            console::note(&format!("The seed is {seed}"));
            seed
        })
    }

    fn limit(&self) -> Limit {
        self.effort.map_or(Limit::Time(self.time), Limit::Effort)
    }
}

fn described(figures: Option<Figures>) -> String {
    let Some(Figures { steps, decisions, unique }) = figures else { return "working".into() };
    let solutions = if unique { "one shortest solution" } else { "several shortest solutions" };
    format!("{}, {}, {solutions}", counted(steps, "step"), counted(decisions, "decision"))
}

struct Repairing {
    repairer: Repairer,
    waits_for_one: bool,
}

impl Job for Repairing {
    fn advance(&mut self, effort: u32) -> bool {
        self.repairer.step(effort).done
    }

    fn progress(&self) -> String {
        let found = self.repairer.repair();
        found.map_or("no repair yet".into(), |it| {
            format!("{} so far", counted(it.changes.len(), "change"))
        })
    }

    fn may_stop(&self) -> bool {
        !self.waits_for_one || self.repairer.repair().is_some()
    }
}

impl Job for Hardener {
    fn advance(&mut self, effort: u32) -> bool {
        self.step(effort).done
    }

    fn progress(&self) -> String {
        described(self.figures())
    }

    fn may_stop(&self) -> bool {
        self.figures().is_some()
    }
}

impl Job for Generator {
    fn advance(&mut self, effort: u32) -> bool {
        self.step(effort).done
    }

    fn progress(&self) -> String {
        described(self.figures())
    }

    fn may_stop(&self) -> bool {
        self.figures().is_some()
    }
}
