//! What to generate.

use mazewright_core::{Cell, Kind, Move, Player, Puzzle, Slider};
use serde::Deserialize;

use crate::harden::Aim;

/// What does not apply to the kind is ignored.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase", default)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GenerateOptions {
    pub kind: Kind,
    /// Cells, or rooms.
    pub rows: u32,
    pub cols: u32,
    pub aim: Aim,
    pub seed: u64,
    pub moves: Vec<Move>,
    pub obstacles: u32,
    pub sweep: bool,
    /// How many objects a house gets; by default one for every four rooms, from 1 to 12.
    pub objects: Option<u32>,
    /// By default a sliding maze keeps its usual corners, and a jump maze's ends are chosen to suit
    /// the aim. In a house these are the rows and columns of the start and finish rooms.
    pub start: Option<Cell>,
    pub exit: Option<Cell>,
    /// Leaves a jump maze without an exit, and every open cell in reach.
    pub worst_exit: bool,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self {
            kind: Kind::Jump,
            rows: 15,
            cols: 15,
            aim: Aim::Maze,
            seed: 0,
            moves: Move::WALK.into(),
            obstacles: 1,
            sweep: true,
            objects: None,
            start: None,
            exit: None,
            worst_exit: false,
        }
    }
}

impl GenerateOptions {
    /// The defaults, for a puzzle of this one's kind and moves.
    pub fn with_rules_of(puzzle: &Puzzle) -> Self {
        let options = Self { kind: puzzle.kind(), ..Self::default() };
        match puzzle.as_grid().map(|maze| maze.player.clone()) {
            Some(Player::Jumper(moves)) => Self { moves, ..options },
            Some(Player::Slider(Slider { obstacles, sweep, .. })) => {
                Self { obstacles, sweep, ..options }
            }
            None => options,
        }
    }

    /// Who plays the new puzzle; nobody, in a house.
    pub(super) fn player(&self) -> Option<Player> {
        match self.kind {
            Kind::Rooms => None,
            Kind::Sliding => Some(Player::Slider(Slider {
                sweep: self.sweep,
                ..Slider::carrying(self.obstacles)
            })),
            _ => Some(Player::Jumper(self.moves.clone())),
        }
    }
}
