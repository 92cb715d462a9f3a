//! Makes a new puzzle: a maze or a house, perhaps with things, and for the other aims hardened.

mod blocks;
mod cells;
mod contest;
mod extras;
mod fields;
mod grading;
mod house;
mod keys;
mod labels;
mod mixing;
mod options;
mod placing;
mod random;
mod reveal;
mod set;
mod set_options;
mod shape;
mod single;

pub use contest::with_idle_moves;
pub use extras::Extra;
pub use options::GenerateOptions;
pub use set::SetGenerator;
pub use set_options::{SetOptions, Variety};
pub use shape::Shape;
pub use single::Generator;
