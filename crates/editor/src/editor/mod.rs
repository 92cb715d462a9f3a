//! The layer between the page and the puzzles: commands go in, and a view and a picture come out.

// The parts, which know nothing of the whole.
mod command;
mod drafts;
mod findings;
mod game_state;
mod gesture;

// The whole.
mod state;

// What it does.
mod answers;
mod dispatch;
mod following;
mod game_view;
mod grid_input;
mod play_input;
mod pointer;
mod room_input;
mod view;

pub use command::{Arrival, Command, Reply, Stride, Tool};
pub use drafts::DraftKey;
pub use state::Editor;
pub use view::{Look, Rows, View};
