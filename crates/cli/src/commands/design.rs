//! `mazewright repair`, `harden` and `generate`, which each write a puzzle file.

use std::hash::{BuildHasher, RandomState};

use std::time::Duration;

use mazewright_core::words::counted;
use mazewright_core::{Kind, Puzzle};
use mazewright_formats::{Format, ReadOptions, parse_cell, parse_moves};
use mazewright_tools::{Aim, Figures, GenerateOptions, Generator, HardenOptions, Hardener};
use mazewright_tools::{Repairer, Verdict};

use super::convert::written;
use crate::args::{Generate, Harden, Input, Output, Repair, Work};
use crate::clock::{self, Limit, Sliced};
use crate::{Failure, Status, console, input};

/// A changed puzzle and a note about it; `None` if the time ran out before there was one.
type Reworked = Result<Option<(Puzzle, String)>, Failure>;

pub fn repair(args: &Repair) -> Result<Status, Failure> {
    let limit = args.time.map_or(Limit::UsualTime(clock::DEFAULT_TIME), Limit::Time);
    rework_each(&args.input, &args.output, limit, |puzzle, limit| {
        let mut repairer = Repairer::new(puzzle)?;
        clock::run(&mut repairer, limit);
        match repairer.verdict() {
            Verdict::Failed(error) => Err(error.into()),
            Verdict::Pending => Ok(None),
            Verdict::Repaired(repair) => Ok(Some((repair.puzzle.clone(), repair.sentence.clone()))),
        }
    })
}

pub fn harden(args: &Harden) -> Result<Status, Failure> {
    let seed = std::cell::LazyCell::new(|| args.work.seed());
    rework_each(&args.input, &args.output, args.work.limit(), |puzzle, limit| {
        let options = HardenOptions { aim: aim(&args.aim), free_ends: args.free_ends, seed: *seed };
        let mut hardener = Hardener::new(puzzle, options)?;
        clock::run(&mut hardener, limit);
        hardener.failure().map_or(Ok(()), Err)?;
        Ok(hardener.figures().map(|_| (hardener.best().clone(), hardener.progress())))
    })
}

/// Writes every puzzle of the input reworked, or else nothing.
fn rework_each(
    input: &Input,
    output: &Output,
    limit: Limit,
    rework: impl Fn(&Puzzle, Limit) -> Reworked,
) -> Result<Status, Failure> {
    output.check()?;
    let entries = input.entries_for(output.path())?;
    let mut file = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let which =
            if entries.len() > 1 { format!("Puzzle {}: ", index + 1) } else { String::new() };
        let reworked = rework(&entry.puzzle, limit.share(entries.len() - index));
        let Some((puzzle, note)) = reworked.map_err(|it| Failure(which.clone() + &it.0))? else {
            return Ok(stopped());
        };
        console::note(&(which + &note));
        file.extend(written(&puzzle, Format::Json)?);
    }
    output.write(&file).map(|()| Status::Answered)
}

pub fn generate(args: &Generate) -> Result<Status, Failure> {
    args.output.check()?;
    let overrides = args.overrides.options()?;
    let options = generate_options(args, &overrides)?;
    let is_classic = options.aim == Aim::Maze;
    let mut generator = Generator::new(options)?;
    let limit = if is_classic {
        args.work.time.map_or(Limit::NONE, Limit::Time)
    } else {
        args.work.limit()
    };
    let is_done = clock::run(&mut generator, limit);
    if let Some(error) = generator.failure() {
        return Err(error.into());
    }
    let is_ready = is_done || !is_classic && generator.has_result();
    let Some(puzzle) = generator.best().filter(|_| is_ready) else { return Ok(stopped()) };
    if generator.figures().is_some() {
        console::note(&generator.progress());
    }
    // Reading it back sets a house's quest, and warns of the options that do not apply.
    let file = written(puzzle, Format::Json)?;
    let puzzle = input::read(&file, "the new puzzle", &overrides)?.entries.swap_remove(0).puzzle;
    if puzzle.as_grid().is_some_and(|maze| maze.exit == Some(maze.start)) {
        console::warning("The exit is on the start, so the puzzle takes no steps");
    }
    let wanted = puzzle.rules().inventory().wanted();
    if let Some(missing) = wanted.iter().find(|object| object.sites.is_empty()) {
        return Err(Failure::new(&format!(
            "The new house holds no \"{}\" to collect",
            missing.name
        )));
    }
    args.output.write(&written(&puzzle, Format::Json)?).map(|()| Status::Answered)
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
        options.worst_exit =
            overrides.exit.as_ref().is_some_and(|it| it.trim().eq_ignore_ascii_case("none"));
        let exit = overrides.exit.as_deref().filter(|_| !options.worst_exit);
        options.exit = exit.map(parse_cell).transpose()?;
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

fn stopped() -> Status {
    console::error(&Failure::new(
        "The work stopped before there was a puzzle to write; --time gives it longer",
    ));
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
        let time = self.time.map_or(Limit::UsualTime(Duration::from_secs(5)), Limit::Time);
        self.effort.map_or(time, Limit::Effort)
    }
}

fn described(figures: Option<Figures>) -> String {
    let Some(Figures { steps, decisions, unique }) = figures else { return "working".into() };
    let solutions = if unique { "one shortest solution" } else { "several shortest solutions" };
    format!("{}, {}, {solutions}", counted(steps, "step"), counted(decisions, "decision"))
}

impl Sliced for Repairer {
    fn advance(&mut self, effort: u32) -> bool {
        self.step(effort).done
    }

    fn progress(&self) -> String {
        let found = self.repair();
        found.map_or("no repair yet".into(), |it| {
            format!("{} so far", counted(it.changes.len(), "change"))
        })
    }

    fn has_result(&self) -> bool {
        self.repair().is_some()
    }
}

impl Sliced for Hardener {
    fn advance(&mut self, effort: u32) -> bool {
        self.step(effort).done
    }

    fn progress(&self) -> String {
        described(self.figures())
    }

    fn has_result(&self) -> bool {
        self.figures().is_some()
    }
}

impl Sliced for Generator {
    fn advance(&mut self, effort: u32) -> bool {
        self.step(effort).done
    }

    fn progress(&self) -> String {
        described(self.figures())
    }

    fn has_result(&self) -> bool {
        self.figures().is_some()
    }
}
