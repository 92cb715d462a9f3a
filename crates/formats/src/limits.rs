//! How much an input may hold. The limits of one puzzle are the core's.

/// The most bytes of a file, or of a link once it is unpacked.
pub const MAX_INPUT_BYTES: usize = 64 << 20;

/// The most levels of brackets or elements inside each other.
pub const MAX_NESTING: usize = 64;

/// A tiny puzzle takes far more memory than text, so their number has a limit of its own.
pub(crate) const MAX_PUZZLES: usize = 100_000;
