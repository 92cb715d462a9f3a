//! `mazewright convert`.

use std::io::{self, IsTerminal};

use mazewright_core::Puzzle;
use mazewright_core::words::grouped;
use mazewright_formats::link::{self, Mode};
use mazewright_formats::{Entry, Format, commands_with_warning, write};

use super::solve::{solve, status_of, warn_if_unproved};
use crate::args::{Convert, Target};
use crate::{Failure, Status, console};

pub fn run(args: &Convert) -> Result<Status, Failure> {
    check_usage(args)?;
    args.output.check()?;
    // These formats can hold one puzzle after another.
    let entries = match args.to {
        Target::Json | Target::Link | Target::Topcoder => {
            args.input.entries_for(args.output.path())?
        }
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
                if args.to == Target::Svg {
                    mazewright_editor::svg(puzzle, solution.as_ref()).into()
                } else {
                    let puzzle = &mazewright_editor::layout::lay_out(puzzle.clone());
                    let printed = mazewright_print::png(&mazewright_editor::picture::Sheet::new(
                        puzzle,
                        solution.as_ref(),
                        8192.0,
                    ));
                    printed.warnings.iter().for_each(|warning| console::warning(warning));
                    printed.bytes
                }
            }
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

fn check_usage(args: &Convert) -> Result<(), Failure> {
    let fault = if args.solved && !matches!(args.to, Target::Svg | Target::Png) {
        "Only --to svg and png take --solved"
    } else if (args.play || args.base.is_some()) && args.to != Target::Link {
        "Only --to link takes --play and --base"
    } else if matches!(args.to, Target::Bitmap | Target::Png)
        && args.output.path().is_none()
        && io::stdout().is_terminal()
    {
        "A PNG would garble the terminal. Give --output FILE"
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
