//! Mazewright's grid solver side by side with its peers.
//!
//! The same code runs natively (`cargo bench`) and as WebAssembly (`npm run bench`). A [`Host`]
//! lends it a clock, a place to print and, in a browser, PathFinding.js.

pub mod agreement;
mod brute;
mod cases;
mod contest;
mod designing;
mod editing;
mod grids;
mod peers;
mod report;
mod things;
mod walker;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use contest::Host;
pub use report::Report;
