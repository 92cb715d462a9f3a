//! Sliding-maze text: `#` is a wall, `o` or a space is open, `x` is the player, `@` an obstacle.
//!
//! ```text
//! #oo    Obstacles over the edge are not drawn, so this player may carry one obstacle, or two
//! @oo    beginning on its left, or three beginning below it.
//! xoo
//! ```

use mazewright_core::words::counted;
use mazewright_core::{Cell, Grid, Kind, Side, SlidingMaze, limits};

use super::characters::{self, Alphabet, BLOCKS};
use super::margins;
use super::rows::draw;
use super::sheet::Sheet;
use super::surroundings::Surroundings;
use crate::ReadError;
use crate::grid_draft::{Found, GridDraft, ask_for_obstacles};
use crate::options::Setting;
use crate::reader::Reader;

const ALPHABET: Alphabet = Alphabet { walls: BLOCKS, open: "oO. @", starts: "xX", exits: "EG" };

pub(super) fn draft<'a>(
    reader: &mut Reader<'a>,
    sheet: &Sheet<'a>,
    symbols: &[char],
    around: &Surroundings,
) -> Result<GridDraft, ReadError> {
    let rows = margins::of_sliding(reader, sheet, symbols, around)?;
    let mut draft = characters::draft_in(reader, &rows, &rows.symbols(), &ALPHABET)?;
    draft.kind = Some(Kind::Sliding);
    if reader.options.kind()? == Some(Kind::Jump) {
        return Ok(draft);
    }
    draft.obstacles = reader.options.obstacles()?.map(Found::given).or(around.obstacles(reader)?);
    let player = draft.start.map_or(Cell::new(draft.grid.rows() - 1, 0), |start| start.value);
    let mut marks = rows.find(reader, &['@']);
    marks.retain(|mark| draft.grid.is_open(mark.value));
    let sides = obstacle_cells(&draft.grid, player, 4, Side::Up);
    if let Some(stray) = marks.iter().find(|mark| !sides.contains(&mark.value)) {
        let error = ReadError::new("This obstacle @ is not beside the player x.");
        return Err(reader.blame(stray.at, error));
    }
    if let Some(first) = marks.first() {
        let picture =
            Picture { grid: &draft.grid, player, marks: marks.iter().map(|it| it.value).collect() };
        let obstacles = match draft.obstacles {
            Some(given) => given,
            None => Found::given(picture.count_obstacles(reader, first.at)?),
        };
        if reader.options.facing.is_none()
            && (1..=limits::OBSTACLES.into()).contains(&obstacles.value)
        {
            draft.facing = picture.find_facing(reader, obstacles.value, first.at)?;
        }
        draft.obstacles = Some(obstacles);
    }
    Ok(draft)
}

/// The cells inside the grid that obstacles rest on.
fn obstacle_cells(grid: &Grid, player: Cell, obstacles: u32, facing: Side) -> Vec<Cell> {
    (0..obstacles as i32).filter_map(|nth| grid.offset(player, facing.turned(nth).step())).collect()
}

/// The player, and the `@` marks beside it.
struct Picture<'a> {
    grid: &'a Grid,
    player: Cell,
    marks: Vec<Cell>,
}

impl Picture<'_> {
    /// The facings in which this many obstacles are drawn as exactly these marks.
    fn facings(&self, obstacles: u32) -> Vec<Side> {
        self.facings_where(obstacles, &|cells| {
            cells.len() == self.marks.len() && self.marks.iter().all(|it| cells.contains(it))
        })
    }

    fn facings_where(&self, obstacles: u32, holds: &dyn Fn(&[Cell]) -> bool) -> Vec<Side> {
        let fits =
            |&facing: &Side| holds(&obstacle_cells(self.grid, self.player, obstacles, facing));
        Side::ALL.into_iter().filter(fits).collect()
    }

    fn count_obstacles(&self, reader: &mut Reader, at: Option<usize>) -> Result<u32, ReadError> {
        let all = 1..=u32::from(limits::OBSTACLES);
        let counts: Vec<u32> =
            all.clone().filter(|&count| !self.facings(count).is_empty()).collect();
        let (doubt, counts) = match counts[..] {
            [only] => {
                reader.note(&format!("The @ marks show {}.", counted(only, "obstacle")));
                return Ok(only);
            }
            [] => ("The @ marks are not 1 to 3 obstacles on neighbouring sides.", all.collect()),
            _ => (
                "The @ marks do not show how many obstacles there are: some may hang over the edge.",
                counts,
            ),
        };
        Err(ask_for_obstacles(reader, reader.blame(at, ReadError::new(doubt)), &counts))
    }

    /// The puzzle's own statement has the first obstacle on top, so that wins where it fits.
    fn find_facing(
        &self,
        reader: &mut Reader,
        obstacles: u32,
        at: Option<usize>,
    ) -> Result<Side, ReadError> {
        let mut facings = self.facings(obstacles);
        let count = counted(obstacles, "obstacle");
        if facings.is_empty() {
            reader.warn(
                at,
                &format!("The @ marks do not show {count}. The number counts, not the marks."),
            );
            facings = self.facings_where(obstacles, &|cells| {
                self.marks.iter().all(|it| cells.contains(it))
                    || !cells.is_empty() && cells.iter().all(|it| self.marks.contains(it))
            });
        }
        match facings[..] {
            [] | [Side::Up, ..] => Ok(Side::Up),
            [only] => {
                reader.note(&format!("By the @ marks, the first obstacle faces {}.", only.name()));
                Ok(only)
            }
            _ => {
                let choice = |side: &Side| {
                    reader.options.choice(
                        &format!("The first faces {}", side.name()),
                        Setting::Facing,
                        side.name(),
                    )
                };
                let doubt =
                    ReadError::new(&format!("The @ marks do not show which way {count} face."));
                Err(reader.blame(at, doubt).offering(facings.iter().map(choice).collect()))
            }
        }
    }
}

pub(crate) fn write(maze: &SlidingMaze, losses: &mut Vec<String>) -> String {
    let (grid, player, obstacles) = (maze.grid(), maze.start(), maze.obstacles());
    let mut marks = Vec::new();
    if grid.is_open(player) {
        marks.push((player, "x"));
        let mut cells = obstacle_cells(grid, player, obstacles, maze.facing());
        cells.retain(|&cell| grid.is_open(cell));
        let picture = Picture { grid, player, marks: cells };
        if matches!(picture.facings(obstacles)[..], [Side::Up, ..] | [_])
            && picture.facings(obstacles)[0] == maze.facing()
        {
            marks.extend(picture.marks.iter().map(|&cell| (cell, "@")));
        }
    } else if player != Cell::new(grid.rows() - 1, 0) {
        losses.push("The start is left out: text cannot mark it on a wall.".into());
    }
    if marks.len() < 2 && maze.facing() != Side::Up {
        losses.push(
            "The facing is left out: the obstacles that would show it cannot be drawn.".into(),
        );
    }
    if maze.exit() != Cell::new(0, grid.cols() - 1) {
        if grid.is_open(maze.exit()) && marks.iter().all(|&(cell, _)| cell != maze.exit()) {
            marks.push((maze.exit(), "E"));
        } else {
            losses.push(
                "The exit is left out: text cannot mark it on a wall or under the player.".into(),
            );
        }
    }
    if !maze.sweep() {
        losses.push("That turns do not sweep the corners is left out.".into());
    }
    format!(
        "maze = \"\"\"\n{}\"\"\"\nsliding_maze(maze, {obstacles})\n",
        draw(grid, *b"o#", &marks)
    )
}
