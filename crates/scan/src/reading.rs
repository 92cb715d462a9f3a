//! What a caller can adjust, and what it gets back.

use std::fmt;

use mazewright_core::words::counted;
use mazewright_core::{Cell, Grid, Side};

use crate::{Placement, Point};

/// What the user knows better than the reader. The default leaves everything to the reader.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Settings {
    /// The maze's corners, clockwise from its top left. What lies beyond them is ignored. They
    /// need not be exact.
    pub corners: Option<[Point; 4]>,
    /// From -1, where only the darkest lines are walls, to 1, where the faintest are too. At 0
    /// the reader chooses.
    pub faintness: f32,
    /// Whether the walls are darker or lighter than the passages.
    pub wall_tone: Option<WallTone>,
    /// Whether a picture of plain blocks stays a cell a block, even if it could be fences.
    pub keeps_blocks: bool,
}

/// The walls, compared with the passages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum WallTone {
    Dark,
    Light,
}

/// The maze in a picture.
#[derive(Debug, Clone)]
pub struct Reading {
    /// Fenced if the method is [`Method::Lattice`].
    pub grid: Grid,
    /// How pixels became cells.
    pub method: Method,
    /// An open cell, or `None` if the user must be asked.
    pub start: Option<Cell>,
    /// Likewise.
    pub exit: Option<Cell>,
    /// What showed the ends, if either was found.
    pub ends_from: Option<EndsFrom>,
    /// Reasons to compare the reading with the picture.
    pub doubts: Vec<Doubt>,
    /// Where the cells lie in the picture.
    pub placement: Placement,
    /// As given in the settings, or else as found.
    pub wall_tone: WallTone,
}

/// How pixels became cells.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Method {
    /// The walls lie on a square lattice, and are fences between its cells.
    Lattice,
    /// The picture is made of equal square blocks, and each is a cell.
    Blocks,
    /// The walls are traced in small blocks, so steps do not count the maze's own cells.
    Traced,
}

/// What showed where a maze starts and ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EndsFrom {
    /// Two coloured marks.
    Marks,
    /// Gaps in the outer wall. The upper one is the start.
    Openings,
    /// One coloured mark, and perhaps one opening.
    OneMark,
}

/// A reason to think that a reading may be wrong. It displays as a sentence for the user.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Doubt {
    /// These sides of cells are faint or broken, so they may be walls or not.
    UnclearWalls(Vec<(Cell, Side)>),
    /// The outer wall has this many gaps, which is more than two.
    ManyOpenings(usize),
    /// A good part of the passages is cut off from the rest.
    SealedParts,
    /// Nothing joins the start to the exit.
    NoRoute,
    /// Many cells have something drawn in them.
    Clutter,
    /// Some lines that are joined to the walls lie off the lattice.
    StrayLines,
    /// The passages are hardly wider than a pixel, or than a cell of the largest grid.
    TooFine,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnclearWalls(sides) => {
                write!(f, "The picture is unclear at {}", counted(sides.len(), "wall"))?;
                if let Some((Cell { row, col }, _)) = sides.first() {
                    write!(f, ", first beside row {row}, column {col}")?;
                }
                f.write_str(".")
            }
            Self::ManyOpenings(count) => write!(
                f,
                "The outer wall has {count} openings, so some of it may be faint or out of view."
            ),
            Self::SealedParts => f.write_str(
                "Part of the maze is sealed off, so something may have been mistaken for a wall.",
            ),
            Self::NoRoute => f.write_str(
                "No way leads from the start to the exit, so something may have been mistaken for a wall.",
            ),
            Self::Clutter => f.write_str("Many cells have something drawn in them that was left out."),
            Self::StrayLines => f.write_str("Some lines do not follow the rows and columns, and were left out."),
Self::TooFine => {
                f.write_str("The passages are so narrow that some may have been closed.")
            }
        }
    }
}
