//! Internal: what the page and its workers call. Puzzles cross between them packed, as bytes.

mod canvas;
mod sharing;
mod study;
mod workshop;

use mazewright_formats::pack::unpack;
