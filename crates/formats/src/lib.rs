//! Reads the mazes that people have, writes them back, and packs them into links.
//!
//! [`read`] tells the form from the content. It says what it assumed in [`Note`]s, and where the
//! input could go either way it fails with the [`Choice`]s that settle it.
//!
//! ```
//! use mazewright_formats::{Format, ReadOptions, link, read, write};
//!
//! let file = br#"{"grid": ["..", "X."], "start": [0, 0], "exit": [1, 1]}"#;
//! let puzzle = &read(file, &ReadOptions::default())?.entries[0].puzzle;
//! assert_eq!(write(puzzle, Format::Text)?.bytes, b"S.\n#E\n");
//!
//! let shared = link::encode(puzzle, link::Mode::Play);
//! assert_eq!(link::decode(&shared)?, (puzzle.clone(), link::Mode::Play));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! What these docs show is stable. Items hidden from them serve Mazewright's other crates, and may
//! change in any release.
#![deny(missing_docs)]

mod bitmap;
mod code;
mod commands;
mod encoding;
mod gaps;
mod grid_draft;
mod json;
pub mod link;
mod map_draft;
mod message;
mod moving_ai;
mod options;
mod quotes;
mod read;
mod reader;
mod report;
mod scenario;
mod text;
mod topcoder;
mod write;
mod xml;

#[doc(hidden)]
pub mod pack;

pub use commands::commands;
pub use message::{Choice, Level, Location, Note, ReadError};
pub use options::ReadOptions;
pub use read::{Entry, Form, Reading, read};
pub use report::{Report, ReportId, ReportStop};
pub use write::{Format, WriteError, Written, write};

#[doc(hidden)]
pub use {
    encoding::decode_text,
    gaps::lone_gap,
    message::{is_unprintable, printable},
    options::{parse_cell, parse_moves},
    scenario::scenario_for,
};

/// The most bytes of a file, or of a link once it is unpacked.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

/// The most levels of brackets or elements inside each other.
pub const MAX_NESTING: usize = 64;
