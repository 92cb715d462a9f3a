//! Internal: what the page and its workers call. Puzzles cross between them packed, as bytes.

mod canvas;
mod files;
mod maker;
mod study;
mod workshop;

use mazewright_core::Puzzle;
use mazewright_editor::edit::Refusal;
use wasm_bindgen::JsError;

fn unpack(packed: &[u8]) -> Result<Puzzle, JsError> {
    mazewright_formats::pack::unpack(packed).map_err(|error| JsError::new(&error.message))
}

fn refused(Refusal(sentence): Refusal) -> JsError {
    JsError::new(&sentence)
}
