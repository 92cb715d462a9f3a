//! Pictures. A PNG is read a cell a block, as `png` does, unless thin walls are asked for. All else
//! goes to the reader of drawings, scans and photos, and what that finds is put into words here.

use mazewright_core::{Cell, Grid, Kind};
use mazewright_scan::{EndsFrom, Format, Method, Picture, Reading, ScanError, Settings};

use super::parsed::{ParsedGrid, ParsedInput};
use super::png;
use super::reader::{Found, Reader, Setting};
use super::reading::Form;
use crate::{Choice, ReadError, ReadOptions, parse_cell};

/// Suggesting `--thin` means reading the picture twice, which is worth about a second at most.
const MOST_PIXELS_TRIED: usize = 25_000_000;

pub(super) fn parse(
    reader: &mut Reader,
    file: &[u8],
    format: Format,
) -> Result<ParsedInput, ReadError> {
    let is_png = format == Format::Png;
    let parsed = if is_png && (!reader.options.thin || png::is_our_bitmap(file)) {
        as_blocks(reader, file)?
    } else {
        scanned(reader, file, is_png)?
    };
    Ok(ParsedInput::one(if is_png { Form::Png } else { Form::Picture }, parsed))
}

/// Points to `--thin` where it would give what the picture seems to mean.
fn as_blocks(reader: &mut Reader, file: &[u8]) -> Result<ParsedGrid, ReadError> {
    let (parsed, look) = png::parse(reader, file)?;
    let is_worth_trying = look.may_be_drawing && look.pixels <= MOST_PIXELS_TRIED;
    let thin = is_worth_trying.then(|| Picture::decode(file)?.read(&Settings::default()));
    let hint = thin.and_then(Result::ok).map(|reading| match reading {
        Reading { ends_from: Some(EndsFrom::Marks), .. } => {
            "The picture has two coloured marks. With --thin they are the start and the exit.".into()
        }
        Reading { method: Method::Lattice, grid, .. } => {
            format!("The picture looks like a maze of {}. With --thin it is read so.", cells(&grid))
        }
        _ => "The picture looks like a drawn maze. With --thin it is traced, and the outside is no way round.".into(),
    });
    match (parsed, hint) {
        (parsed, None) => parsed,
        (Ok(parsed), Some(hint)) => {
            reader.note(&hint);
            Ok(parsed)
        }
        (Err(error), Some(hint)) => {
            Err(ReadError::new(&format!("{} {hint}", error.message))
                .offering([reader.thin_choice()]))
        }
    }
}

fn scanned(reader: &mut Reader, file: &[u8], is_png: bool) -> Result<ParsedGrid, ReadError> {
    let refusal = |error: ScanError| ReadError::new(&error.to_string());
    let options = reader.options;
    let picture = Picture::decode(file).map_err(refusal)?;
    let read =
        |keeps_blocks: bool| picture.read(&Settings { thin: !keeps_blocks, ..Settings::default() });
    let reading = read(!options.thin).map_err(|error| {
        let may_be_blocks = options.thin && (is_png || read(true).is_ok());
        refusal(error).offering(may_be_blocks.then(|| Choice {
            label: "Every dark pixel or block is a wall".into(),
            options: ReadOptions { thin: false, ..options.clone() },
            flag: "(leave out --thin)".into(),
        }))
    })?;
    let size = cells(&reading.grid);
    reader.note(&match reading.method {
        Method::Lattice => format!("The picture is read as {size} with thin walls."),
        Method::Blocks => format!("The picture is read as {size}, one for each block."),
        Method::Traced => format!("The picture has no square lattice, so it is traced as {size}."),
    });
    for doubt in &reading.doubts {
        reader.warn(None, &doubt.to_string());
    }
    let unused = [("wall", options.wall.is_some()), ("margins", options.margins.is_some())];
    reader.warn_of_unused("picture", &unused);
    let [start, exit] = ends(reader, &reading)?.map(|end| end.map(Found::given));
    Ok(ParsedGrid { start, exit, ..reading.grid.into() })
}

/// The ends that the picture shows. Asks for any that neither it nor the options give.
fn ends(reader: &mut Reader, reading: &Reading) -> Result<[Option<Cell>; 2], ReadError> {
    let options = reader.options;
    let [mut start, mut exit] = [reading.start, reading.exit];
    let is_at = |typed: &Option<String>, end: Option<Cell>| {
        end.is_some() && typed.as_deref().and_then(|it| parse_cell(it).ok()) == end
    };
    if is_at(&options.start, exit) || is_at(&options.exit, start) {
        (start, exit) = (exit, start);
    }
    let shown = [("start", start, &options.start), ("exit", exit, &options.exit)];
    let taken = shown.iter().filter(|it| it.2.is_none());
    let taken: Vec<_> =
        taken.filter_map(|(name, end, _)| Some(format!("the {name} at {}", (*end)?))).collect();
    if let Some(from) = reading.ends_from.filter(|_| !taken.is_empty()) {
        let signs = match from {
            EndsFrom::Marks => "The coloured marks put",
            EndsFrom::Openings => "The gaps in the outer wall put",
            EndsFrom::OneMark => "The one coloured mark puts",
        };
        reader.note(&format!("{signs} {}.", taken.join(" and ")));
    }
    // Plain blocks and sliding mazes have the defaults of any other grid.
    let slides = options.obstacles.is_some() || options.kind()? == Some(Kind::Sliding);
    let missing = shown.iter().find(|(_, end, typed)| end.is_none() && typed.is_none());
    match missing {
        Some((name, ..)) if reading.method != Method::Blocks && !slides => {
            Err(question(reader, reading, name))
        }
        _ => Ok([start, exit]),
    }
}

fn question(reader: &Reader, reading: &Reading, end: &str) -> ReadError {
    let grid = &reading.grid;
    let mut open = grid.cells().filter(|&cell| grid.is_open(cell));
    let choice = |label, setting, cell: Cell| {
        reader.choice(label, setting, &format!("{},{}", cell.row, cell.col))
    };
    let choices = if end == "start" {
        Vec::from_iter(
            open.next().map(|cell| choice("Start at the top left", Setting::Start, cell)),
        )
    } else {
        let last = open.last().map(|cell| choice("Exit at the bottom right", Setting::Exit, cell));
        last.into_iter()
            .chain([reader.choice("Exit wherever is worst", Setting::Exit, "none")])
            .collect()
    };
    let doubts = reading.doubts.iter().map(ToString::to_string);
    let question = format!(
        "The picture is a maze of {}, but has neither two coloured marks nor two openings. Where is the {end} (--{end} ROW,COL)?",
        cells(grid)
    );
    ReadError::new(&doubts.chain([question]).collect::<Vec<_>>().join(" ")).offering(choices)
}

fn cells(grid: &Grid) -> String {
    format!("{} x {} cells", grid.rows(), grid.cols())
}
