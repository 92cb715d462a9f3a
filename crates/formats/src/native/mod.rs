//! Mazewright's own formats, which hold all of a puzzle and must open in every later release.
//!
//! The puzzle file is only written here. People edit it, so `import::json` reads it, with the same
//! leniency as any other JSON.

pub(crate) mod file;
pub mod link;
#[doc(hidden)]
pub mod pack;
