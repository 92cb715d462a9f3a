//! `mazewright convert`.

use std::io::{self, IsTerminal};

use mazewright_core::Puzzle;
use mazewright_core::words::grouped;
use mazewright_editor::picture::{Sheet, SheetOptions};
use mazewright_formats::link::{self, Mode};
use mazewright_formats::{Entry, Format, commands_with_warning, write};
use mazewright_print::{BookOptions, Printed, book, png};

use super::solve::{solve, status_of, warn_if_unproved};
use crate::args::{Book, Convert, Target};
use crate::{Failure, Status, console};

pub fn run(args: &Convert) -> Result<Status, Failure> {
    check_usage(args)?;
    args.output.check()?;
    // These formats can hold one puzzle after another.
    let entries = match args.to {
        Target::Json | Target::Link | Target::Topcoder => {
            args.input.entries_for(args.output.path())?
        }
        Target::Pdf => return write_book(args),
        _ => vec![args.input.puzzle(args.output.path())?.into()],
    };
    let (mut parts, mut status) = (Vec::new(), Status::Answered);
    for Entry { puzzle, expected, .. } in &entries {
        parts.push(match args.to {
            Target::Json => written(puzzle, Format::Json)?,
            Target::Text => written(puzzle, Format::Text)?,
            Target::Bitmap => written(puzzle, Format::Bitmap)?,
            Target::Topcoder => {
                let returns =
                    expected.map(|answer| format!("Returns: {answer}\n\n")).unwrap_or_default();
                [written(puzzle, Format::TopCoder)?, returns.into()].concat()
            }
            Target::Link => link_to(puzzle, args).into(),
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
    let entries = args.input.entries_for(args.output.path())?;
    let puzzles: Vec<_> = entries.into_iter().map(|entry| entry.puzzle).collect();
    let options = BookOptions {
        title: args.book.title.clone().unwrap_or_default(),
        author: args.book.author.clone().unwrap_or_default(),
        note: String::new(),
        paper: args.book.paper.unwrap_or_default(),
        per_page: args.book.per_page.unwrap_or_default(),
        solved: args.solved,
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
    let fault = if args.solved && !is_drawn {
        "Only --to svg, png and pdf take --solved"
    } else if args.plain && !is_drawn {
        "Only --to svg, png and pdf take --plain"
    } else if args.size.is_some() && !is_picture {
        "Only --to svg and png take --size"
    } else if args.book != Book::default() && args.to != Target::Pdf {
        "Only --to pdf takes --paper, --per-page, --title, --author, --name-line and --cover"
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

fn link_to(puzzle: &Puzzle, args: &Convert) -> String {
    const CHAT_MESSAGE: usize = 2000;
    let base = args.base.as_deref().and_then(|base| base.split('#').next()).unwrap_or_default();
    let link =
        base.to_owned() + &link::encode(puzzle, if args.play { Mode::Play } else { Mode::Edit });
    if link.len() > CHAT_MESSAGE {
        let length = grouped(link.len());
        console::note(&format!(
            "The link has {length} characters, so chat programs may cut it. A file is safer"
        ));
    }
    link + "\n"
}
