//! Internal: the page's solver for puzzles with objects or locks. It loads with the first of them.
#![allow(
    clippy::missing_errors_doc,
    clippy::needless_pass_by_value,
    reason = "JavaScript sees exceptions, and wasm-bindgen passes by value"
)]

#[path = "../../wasm/src/page/solving.rs"]
mod solving;

use mazewright_core::Scope;
use mazewright_formats::{commands_with_warning, pack};
use serde::Serialize;
use solving::SolveSession;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const SCOPE: Scope = Scope::FULL;

#[derive(Serialize, Tsify)]
pub struct Commands {
    text: String,
    warning: Option<String>,
}

#[wasm_bindgen]
impl SolveSession {
    /// `packed` is the puzzle that was solved, with its present names.
    pub fn commands(&self, packed: &[u8]) -> Result<Ts<Commands>, JsError> {
        let solution = self.0.solution().ok_or_else(|| JsError::new("There is no route yet."))?;
        let (text, warning) = commands_with_warning(&pack::unpack(packed)?, solution)?;
        Ok(Commands { text, warning }.into_ts()?)
    }
}

#[wasm_bindgen(start, skip_typescript)]
fn start() {
    console_error_panic_hook::set_once();
}
