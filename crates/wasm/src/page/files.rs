//! A worker's files and links.

use mazewright_core::{Puzzle, Solution};
use mazewright_editor::layout::lay_out;
use mazewright_editor::picture::Sheet;
use mazewright_formats::link::{self, Mode};
use mazewright_formats::pack::pack;
use mazewright_formats::{Format, Note, ReadError, ReadOptions};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::OffscreenCanvas;

use super::canvas::{Canvas, context_of};
use super::unpack;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ReadResult {
    Read(Import),
    Refused(ReadError),
}

#[derive(Serialize, Tsify)]
pub struct Import {
    entries: Vec<ImportEntry>,
    form: String,
    notes: Vec<Note>,
    mode: Option<Mode>,
}

#[derive(Serialize, Tsify)]
pub struct ImportEntry {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    puzzle: Vec<u8>,
    expected: Option<f64>,
}

#[derive(Serialize, Tsify)]
pub struct Export {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    bytes: Vec<u8>,
    losses: Vec<String>,
}

#[wasm_bindgen(js_name = maxInputBytes)]
pub fn max_input_bytes() -> usize {
    mazewright_formats::MAX_INPUT_BYTES
}

/// Rooms without places are laid out.
#[wasm_bindgen]
pub fn read(input: &[u8], options: Ts<ReadOptions>) -> Result<Ts<ReadResult>, JsError> {
    let entry = |entry: mazewright_formats::Entry| ImportEntry {
        puzzle: pack(&lay_out(entry.puzzle)),
        expected: entry.expected.map(|answer| answer as f64),
    };
    let result = match mazewright_formats::read(input, &options.to_rust()?) {
        Ok(reading) => ReadResult::Read(Import {
            entries: reading.entries.into_iter().map(entry).collect(),
            form: reading.form.name().into(),
            notes: reading.notes,
            mode: reading.mode,
        }),
        Err(error) => ReadResult::Refused(error),
    };
    Ok(result.into_ts()?)
}

#[wasm_bindgen]
pub fn write(packed: &[u8], format: Ts<Format>) -> Result<Ts<Export>, JsError> {
    let written = mazewright_formats::write(&unpack(packed)?, format.to_rust()?)?;
    Ok(Export { bytes: written.bytes, losses: written.losses }.into_ts()?)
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
    let puzzle = unpack(packed)?;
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
