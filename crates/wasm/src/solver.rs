//! The functions of the npm package.

use js_sys::{Array, Date, JSON, Object, Reflect, Uint8Array};
use mazewright_core::{Puzzle, Solver};
use mazewright_formats::{Format, ReadOptions, Report, link, read, write};
use serde::Serialize;
use wasm_bindgen::prelude::*;

const DEFAULT_SECONDS: f64 = 10.0;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = "
/** A puzzle file as an object, or any text, link or file that Mazewright reads. */
export type Input = string | Uint8Array | object;

export interface Options extends Omit<ReadOptions, 'legend'> {
    /** What a grid's characters stand for: `keys`, `numbers`, `arrows`, or entries such as `#=wall`. */
    legend?: string | string[];
    /** The seconds to search for a route that collects objects, before settling for the best so far. Default: 10. */
    time?: number;
    /** Hears what had to be assumed about the input. Default: nothing does. */
    onNote?: (note: Note) => void;
}
";

/// Solves a puzzle, and returns what `mazewright solve --json` prints.
/// Throws an `Error` that names the cause if the input is not exactly one puzzle.
#[wasm_bindgen(unchecked_return_type = "Report")]
pub fn solve(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Result<JsValue, JsValue> {
    let puzzle = read_one(&input, &options)?;
    let seconds = option(&options, "time").as_f64().unwrap_or(DEFAULT_SECONDS);
    let (deadline, mut solver) = (Date::now() + seconds * 1000.0, Solver::new(&puzzle));
    loop {
        let stop = solver.step(10).done || Date::now() >= deadline;
        if let Some(solution) = solver.solution().filter(|_| stop) {
            return to_json_value(&Report::new(&puzzle, solution));
        }
    }
}

/// The text of the puzzle's file. Throws as `solve` does.
#[wasm_bindgen(js_name = toPuzzleFile)]
pub fn to_puzzle_file(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
) -> Result<String, JsValue> {
    let written = write(&read_one(&input, &options)?, Format::Json).map_err(JsError::from)?;
    Ok(String::from_utf8_lossy(&written.bytes).into_owned())
}

/// The puzzle's link from its `#` on, to put after the page's address. Throws as `solve` does.
#[wasm_bindgen(js_name = toLink)]
pub fn to_link(
    #[wasm_bindgen(unchecked_param_type = "Input")] input: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "Options & { play?: boolean }")]
    options: JsValue,
) -> Result<String, JsValue> {
    let mode =
        if option(&options, "play").is_truthy() { link::Mode::Play } else { link::Mode::Edit };
    Ok(link::encode(&read_one(&input, &options)?, mode))
}

fn option(options: &JsValue, name: &str) -> JsValue {
    Reflect::get(options, &name.into()).unwrap_or_default()
}

/// A list of legends is like the command line's option given several times.
fn read_options(options: &JsValue) -> Result<ReadOptions, JsValue> {
    let copy = Object::assign(&Object::new(), options.unchecked_ref());
    if let Some(legends) = option(options, "legend").dyn_ref::<Array>() {
        Reflect::set(&copy, &"legend".into(), &legends.join("\n"))?;
    }
    Reflect::set(&copy, &"thin".into(), &option(options, "thin").is_truthy().into())?;
    Ok(serde_wasm_bindgen::from_value(copy.into())?)
}

fn read_one(input: &JsValue, options: &JsValue) -> Result<Puzzle, JsValue> {
    let bytes = if let Some(bytes) = input.dyn_ref::<Uint8Array>() {
        bytes.to_vec()
    } else {
        let text = if input.is_string() { input.clone() } else { JSON::stringify(input)?.into() };
        text.as_string().unwrap_or_default().into_bytes()
    };
    let mut reading = read(&bytes, &read_options(options)?).map_err(JsError::from)?;
    if let Some(listener) = option(options, "onNote").dyn_ref::<js_sys::Function>() {
        for note in &reading.notes {
            listener.call1(&JsValue::UNDEFINED, &to_json_value(note)?)?;
        }
    }
    match reading.entries.len() {
        1 => Ok(reading.entries.remove(0).puzzle),
        count => {
            Err(JsError::new(&format!("The input holds {count} puzzles. Pass one at a time."))
                .into())
        }
    }
}

/// With `null`, as in JSON, where the page's own messages have `undefined`.
fn to_json_value(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
