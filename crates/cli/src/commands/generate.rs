//! `mazewright generate`.

use mazewright_core::Kind;
use mazewright_formats::{Format, ReadOptions, parse_cell, parse_moves};
use mazewright_tools::{Aim, Extra, GenerateOptions, Generator, Shape, Texture};

use super::convert::written;
use super::design::{aim, stopped};
use crate::args::Generate;
use crate::clock::{self, Limit, Sliced};
use crate::{Failure, Status, console, input};

pub fn run(args: &Generate) -> Result<Status, Failure> {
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
        thin: overrides.thin || args.texture.is_some(),
        texture: match args.texture.as_deref() {
            Some("branching") => Texture::Branching,
            Some("loops") => Texture::Loops,
            _ => Texture::Winding,
        },
        shape: args.shape.as_deref().map(shape).transpose()?,
        with: args
            .with
            .iter()
            .filter_map(|name| Some(Extra::NAMES.iter().find(|it| it.0 == name)?.1))
            .collect(),
        random_walls: (args.aim == "random").then_some(args.walls.unwrap_or(0.25)),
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

fn shape(name: &str) -> Result<Shape, Failure> {
    Shape::from_name(name)
        .ok_or_else(|| Failure::new("A shape is circle, heart, star, diamond or text:WORDS"))
}
