//! A worker's solver.

use mazewright_core::rules::Step;
use mazewright_editor::editor::Sight;
use mazewright_editor::solving::{self, Outcome, Slice};
use mazewright_formats::commands_with_warning;
use mazewright_formats::pack::unpack;
use mazewright_picture::Shading;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::positions::numbers;

#[derive(Serialize, Tsify)]
pub struct Commands {
    text: String,
    warning: Option<String>,
}

#[wasm_bindgen]
pub struct SolveSession(solving::SolveSession);

#[wasm_bindgen]
impl SolveSession {
    /// Solves what is left of a game after these steps.
    #[wasm_bindgen(constructor)]
    pub fn new(packed: &[u8], steps: Option<Vec<usize>>) -> Result<Self, JsError> {
        let steps: Vec<_> = steps.into_iter().flatten().map(Step).collect();
        Ok(Self(solving::SolveSession::new(unpack(packed)?, &steps)))
    }

    pub fn restart(&mut self, packed: &[u8]) -> Result<(), JsError> {
        self.0.restart(unpack(packed)?);
        Ok(())
    }

    pub fn flip(&mut self, flips: &[u32]) -> Result<(), JsError> {
        Ok(self.0.flip(flips)?)
    }

    pub fn solve(&mut self, effort: u32) -> Result<Ts<Slice>, JsError> {
        Ok(self.0.solve(effort).into_ts()?)
    }

    pub fn outcome(&self) -> Result<Option<Ts<Outcome>>, JsError> {
        Ok(self.0.outcome().map(|outcome| outcome.into_ts()).transpose()?)
    }

    pub fn route(&mut self) -> Vec<u32> {
        numbers(self.0.route())
    }

    #[wasm_bindgen(js_name = routeTo)]
    pub fn route_to(&self, site: usize) -> Vec<u32> {
        numbers(&self.0.route_to(site))
    }

    /// `packed` is the puzzle that was solved, with its present names.
    pub fn commands(&self, packed: &[u8]) -> Result<Ts<Commands>, JsError> {
        let solution = self.0.solution().ok_or_else(|| JsError::new("There is no route yet."))?;
        let (text, warning) = commands_with_warning(&unpack(packed)?, solution)?;
        Ok(Commands { text, warning }.into_ts()?)
    }

    pub fn shading(&mut self, sight: Ts<Sight>) -> Result<Option<Ts<Shading>>, JsError> {
        let sight = sight.to_rust()?;
        let shading = sight.window.and_then(|window| self.0.shading(window, sight.scale));
        Ok(shading.map(|shading| shading.into_ts()).transpose()?)
    }
}
