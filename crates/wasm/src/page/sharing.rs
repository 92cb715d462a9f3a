//! A worker's links and pictures.

use mazewright_core::{Puzzle, Solution};
use mazewright_editor::layout::lay_out;
use mazewright_editor::picture::Sheet;
use mazewright_formats::link::{self, Mode};
use mazewright_formats::pack::pack;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

use super::canvas::{Canvas, context_of};
use super::unpack;

#[derive(Serialize, Tsify)]
pub struct Linked {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    puzzle: Vec<u8>,
    mode: Mode,
}

/// Rooms without places are laid out.
#[wasm_bindgen(js_name = readLink)]
pub fn read_link(link: &str) -> Result<Ts<Linked>, JsError> {
    let (puzzle, mode) = link::decode(link)?;
    Ok(Linked { puzzle: pack(&lay_out(puzzle)), mode }.into_ts()?)
}

/// From the `#` on, unless it would be longer than `max_chars`.
#[wasm_bindgen]
pub fn link(packed: &[u8], mode: Ts<Mode>, max_chars: usize) -> Result<Option<String>, JsError> {
    Ok(link::encode_within(&unpack(packed)?, mode.to_rust()?, max_chars))
}

#[wasm_bindgen]
pub fn svg(packed: &[u8]) -> Result<String, JsError> {
    Ok(mazewright_editor::svg(&unpack(packed)?, None))
}

#[wasm_bindgen]
pub fn picture(packed: &[u8], longest_side: f64, titled: bool) -> Result<OffscreenCanvas, JsValue> {
    let puzzle = unpack(packed).map_err(JsError::from)?;
    draw_sheet(&if titled { puzzle } else { puzzle.with_title("") }, None, longest_side)
}

/// At double density where that fits.
pub fn draw_sheet(
    puzzle: &Puzzle,
    solution: Option<&Solution>,
    longest_side: f64,
) -> Result<OffscreenCanvas, JsValue> {
    let sheet = Sheet::new(puzzle, solution, longest_side);
    let size = sheet.size();
    let density = if size.x.max(size.y) * 2.0 <= longest_side { 2.0 } else { 1.0 };
    let target = OffscreenCanvas::new((size.x * density) as u32, (size.y * density) as u32)?;
    let mut canvas = Canvas::new(context_of(&target)?)?;
    canvas.begin(density);
    sheet.draw(&mut canvas);
    Ok(target)
}
