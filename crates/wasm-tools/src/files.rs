//! Reading and writing.

use mazewright_editor::layout::lay_out;
use mazewright_formats::link::Mode;
use mazewright_formats::pack::{pack, unpack};
use mazewright_formats::{Format, Note, ReadError, ReadOptions, scenario_for};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum ReadResult {
    Read(Import),
    Refused(ReadError),
}

#[derive(Serialize, Tsify)]
pub struct Import {
    entries: Vec<ImportEntry>,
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
    read_with(input, &options.to_rust()?)
}

#[wasm_bindgen(js_name = scenarioText)]
pub fn scenario_text(file: &[u8]) -> Result<String, JsError> {
    let text = mazewright_formats::decode_text(file);
    text.map_err(|error| JsError::new(&format!("The scenario cannot be read. {error}")))
}

/// The map with the file's start and wanted objects, if the file is a scenario for this map.
#[wasm_bindgen(js_name = withScenario)]
pub fn with_scenario(packed: &[u8], file: &[u8]) -> Result<Option<Ts<ReadResult>>, JsError> {
    let puzzle = unpack(packed)?;
    let mut options = ReadOptions::default();
    options.scenario = puzzle.as_rooms().and_then(|map| scenario_for(file, map));
    if options.scenario.is_none() {
        return Ok(None);
    }
    read_with(&mazewright_formats::write(&puzzle, Format::Json)?.bytes, &options).map(Some)
}

fn read_with(input: &[u8], options: &ReadOptions) -> Result<Ts<ReadResult>, JsError> {
    let entry = |entry: mazewright_formats::Entry| ImportEntry {
        puzzle: pack(&lay_out(entry.puzzle)),
        expected: entry.expected.map(|answer| answer as f64),
    };
    let result = match mazewright_formats::read(input, options) {
        Ok(reading) => ReadResult::Read(Import {
            entries: reading.entries.into_iter().map(entry).collect(),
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
