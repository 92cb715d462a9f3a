//! Playing a puzzle. The page's game and `mazewright check` both move through [`Game::try_move`].

pub(crate) mod aim;
mod attempt;
mod game;
mod hint;
mod judge;
mod words;

pub use attempt::{Attempt, Illegal};
pub use game::{Game, LegalMove};
pub use hint::{HintStage, hint};
pub use judge::{Judgement, judge};
pub use words::{
    describe_motion, describe_move, describe_step_of, move_noun, rules_text, shortest_is,
};
