//! Playing a puzzle. The page's game and `mazewright check` both move through [`Game::try_move`].

pub(crate) mod aim;
mod attempt;
mod game;
mod hint;
mod illegal;
mod judge;
mod rules_text;
mod words;

pub use attempt::Attempt;
pub use game::{Game, LegalMove};
pub use hint::{HintStage, hint};
pub use illegal::Illegal;
pub use judge::{Judgement, judge};
pub use rules_text::rules_text;
pub use words::{
    describe_lock, describe_motion, describe_move, describe_step_of, describe_thing, describe_way,
    move_noun, only_names_its_room, shortest_is,
};
