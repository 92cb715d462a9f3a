//! Internal to Mazewright: pictures as PNG, and books of puzzles as PDF. Nothing here is a stable API.
//!
//! The editor draws the puzzles. This crate adds two surfaces for it to draw on, and the font that
//! they need, which the page's first module does not load: it uses only [`sheets`].

mod bitmap;
mod book;
mod options;
mod pages;
mod panel;
mod pdf;
mod picture;
mod typeface;

pub use bitmap::png;
pub use book::{Sheets, book, sheets};
pub use options::{BookOptions, Paper, PerPage};
pub use picture::{PictureFormat, archive, file_number, picture};

/// A file, and what its reader should know about it.
pub struct Printed {
    pub bytes: Vec<u8>,
    pub warnings: Vec<String>,
}
