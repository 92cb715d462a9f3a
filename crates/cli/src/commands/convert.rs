//! `mazewright convert`.

use std::io::{self, IsTerminal};

use mazewright_core::Puzzle;
use mazewright_core::words::grouped;
use mazewright_editor::picture::{Sheet, SheetOptions};
use mazewright_formats::link::{self, Mode};
use mazewright_formats::{Entry, Format, Heading, Set, commands_with_warning, write, write_set};
use mazewright_print::{BookOptions, Printed, book, png};

use super::solve::{solve, status_of, warn_if_unproved};
use crate::args::{Book, Convert, Target};
use crate::{Failure, Status, console};

pub fn run(args: &Convert) -> Result<Status, Failure> {
    check_usage(args)?;
    args.output.check()?;
    // These formats can hold one puzzle after another.
    let (entries, heading) = match args.to {
        Target::Json | Target::Link | Target::Topcoder => {
            args.input.entries_for(args.output.path())?
        }
        Target::Pdf => return write_book(args),
        _ => (vec![args.input.puzzle(args.output.path())?.into()], None),
    };
    if let Some(heading) = heading {
        if args.to != Target::Topcoder {
            let puzzles = entries.into_iter().map(|entry| entry.puzzle).collect();
            let set = Set { heading, puzzles };
            let text = if args.to == Target::Json {
                write_set(&set)?
            } else {
                address(&link::encode_set(&set, mode(args)), args)
            };
            return args.output.write(text.as_bytes()).map(|()| Status::Answered);
        }
        if heading != Heading::default() {
            console::warning("The set's title, author and note are left out");
        }
    }
    let (mut parts, mut status) = (Vec::new(), Status::Answered);
    for Entry { puzzle, expected, .. } in &entries {
        parts.push(match args.to {
            Target::Json => written(puzzle, Format::Json)?,
            Target::Text => written(puzzle, Format::Text)?,
            Target::Bitmap => written(puzzle, Format::Bitmap)?,
            Target::Topcoder => example(puzzle, *expected, args.solved)?,
            Target::Link => address(&link::encode(puzzle, mode(args)), args).into(),
            Target::Svg | Target::Png => {
                let solution = args.solved.then(|| solve(puzzle, args.search.time));
                solution.iter().for_each(warn_if_unproved);
                status = solution.as_ref().map_or(status, status_of);
                let options = SheetOptions { size: args.size, plain: args.plain };
                let sheet = Sheet::with_options(puzzle, solution.as_ref(), options);
                if args.to == Target::Svg { sheet.svg().into() } else { printed(png(&sheet)) }
            }
            Target::Pdf => unreachable!("a book is written whole"),
            Target::Commands => {
                let solution = solve(puzzle, args.search.time);
                warn_if_unproved(&solution);
                match commands_with_warning(puzzle, &solution) {
                    Ok((commands, warning)) => {
                        warning.inspect(|warning| console::warning(warning));
                        (commands + "\n").into()
                    }
                    Err(error) if solution.solvable().is_none() => {
                        console::error(&error.into());
                        return Ok(Status::OutOfTime);
                    }
                    Err(error) => return Err(error.into()),
                }
            }
        });
    }
    args.output.write(&parts.concat())?;
    Ok(status)
}

fn write_book(args: &Convert) -> Result<Status, Failure> {
    let (entries, heading) = args.input.entries_for(args.output.path())?;
    let Heading { title, author, note } = heading.unwrap_or_default();
    let puzzles: Vec<_> = entries.into_iter().map(|entry| entry.puzzle).collect();
    let options = BookOptions {
        title: args.book.title.clone().unwrap_or(title),
        author: args.book.author.clone().unwrap_or(author),
        note,
        paper: args.book.paper.unwrap_or_default(),
        per_page: args.book.per_page.unwrap_or_default(),
        solved: args.solved,
        par: args.book.par,
        name_line: args.book.name_line,
        cover: args.book.cover,
        plain: args.plain,
    };
    let mut status = Status::Answered;
    let pdf = book(&puzzles, &options, |puzzle| {
        let solution = solve(puzzle, args.search.time);
        if solution.solvable().is_none() {
            status = Status::OutOfTime;
        }
        solution
    });
    args.output.write(&printed(pdf))?;
    Ok(status)
}

fn printed(Printed { bytes, warnings }: Printed) -> Vec<u8> {
    for warning in &warnings {
        console::warning(warning);
    }
    bytes
}

fn check_usage(args: &Convert) -> Result<(), Failure> {
    let is_picture = matches!(args.to, Target::Svg | Target::Png);
    let is_drawn = is_picture || args.to == Target::Pdf;
    let fault = if args.solved && !is_drawn && args.to != Target::Topcoder {
        "Only --to svg, png, pdf and topcoder take --solved"
    } else if args.plain && !is_drawn {
        "Only --to svg, png and pdf take --plain"
    } else if args.size.is_some() && !is_picture {
        "Only --to svg and png take --size"
    } else if args.book != Book::default() && args.to != Target::Pdf {
        "Only --to pdf takes --paper, --per-page, --title, --author, --par, --name-line and --cover"
    } else if (args.play || args.base.is_some()) && args.to != Target::Link {
        "Only --to link takes --play and --base"
    } else if matches!(args.to, Target::Bitmap | Target::Png | Target::Pdf)
        && args.output.path().is_none()
        && io::stdout().is_terminal()
    {
        "A PNG or a PDF would garble the terminal. Give --output FILE"
    } else {
        return Ok(());
    };
    Err(Failure::new(fault))
}

/// The puzzle in a format, with a warning for what that cannot hold.
pub fn written(puzzle: &Puzzle, format: Format) -> Result<Vec<u8>, Failure> {
    let written = write(puzzle, format)?;
    written.losses.iter().for_each(|loss| console::warning(loss));
    Ok(written.bytes)
}

/// The puzzles as a set, or without a heading one file after another.
pub fn puzzle_file(puzzles: Vec<Puzzle>, heading: Option<Heading>) -> Result<Vec<u8>, Failure> {
    if let Some(heading) = heading {
        return Ok(write_set(&Set { heading, puzzles })?.into());
    }
    let files = puzzles.iter().map(|puzzle| written(puzzle, Format::Json));
    Ok(files.collect::<Result<Vec<_>, _>>()?.concat())
}

/// A TopCoder example, with its answer if `solved`, and otherwise any that it came with.
fn example(puzzle: &Puzzle, stated: Option<i64>, solved: bool) -> Result<Vec<u8>, Failure> {
    let example = written(puzzle, Format::TopCoder)?;
    let answer = if solved {
        // The example has no exit, so its answer is that of the worst one.
        Some(puzzle.edited(|maze| maze.exit = None)?.solve().steps().map_or(-1, i64::from))
    } else {
        stated
    };
    let returns = answer.map(|answer| format!("Returns: {answer}\n\n")).unwrap_or_default();
    Ok([example, returns.into()].concat())
}

fn mode(args: &Convert) -> Mode {
    if args.play { Mode::Play } else { Mode::Edit }
}

fn address(fragment: &str, args: &Convert) -> String {
    const CHAT_MESSAGE: usize = 2000;
    let base = args.base.as_deref().and_then(|base| base.split('#').next()).unwrap_or_default();
    let link = base.to_owned() + fragment;
    if link.len() > CHAT_MESSAGE {
        let length = grouped(link.len());
        console::note(&format!(
            "The link has {length} characters, so chat programs may cut it. A file is safer"
        ));
    }
    link + "\n"
}
