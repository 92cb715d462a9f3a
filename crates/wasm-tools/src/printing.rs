//! Books and pictures to hand out. They are the very files that the command line writes.

use mazewright_core::{Puzzle, Solution, Solver};
use mazewright_editor::picture::{Sheet, SheetOptions};
use mazewright_formats::pack::unpack;
use mazewright_print::{BookOptions, Printed};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Deserialize, Tsify)]
pub struct BookRequest {
    /// Packed.
    #[tsify(type = "Uint8Array[]")]
    puzzles: Vec<ByteBuf>,
    options: BookOptions,
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PictureFormat {
    Svg,
    Png,
}

#[derive(Deserialize, Tsify)]
pub struct PictureRequest {
    format: PictureFormat,
    solved: bool,
    options: SheetOptions,
}

#[derive(Serialize, Tsify)]
pub struct Handout {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    bytes: Vec<u8>,
    warnings: Vec<String>,
}

fn handout(Printed { bytes, warnings }: Printed) -> Result<Ts<Handout>, JsError> {
    Ok(Handout { bytes, warnings }.into_ts()?)
}

/// A route that cannot be proved shortest in a few seconds is good enough for an answer.
fn solve(puzzle: &Puzzle) -> Solution {
    const EFFORT: u32 = 5000;
    let mut solver = Solver::new(puzzle);
    solver.step(EFFORT);
    solver.finish_soon()
}

/// A PDF. It solves the puzzles for their answers, so it belongs in a worker.
#[wasm_bindgen]
pub fn book(request: Ts<BookRequest>) -> Result<Ts<Handout>, JsError> {
    let BookRequest { puzzles, options } = request.to_rust()?;
    let puzzles = puzzles.iter().map(|packed| unpack(packed)).collect::<Result<Vec<_>, _>>()?;
    if puzzles.is_empty() {
        return Err(JsError::new("A book needs at least one puzzle."));
    }
    handout(mazewright_print::book(&puzzles, &options, solve))
}

#[wasm_bindgen(js_name = pictureFile)]
pub fn picture_file(packed: &[u8], request: Ts<PictureRequest>) -> Result<Ts<Handout>, JsError> {
    let (puzzle, request) = (unpack(packed)?, request.to_rust()?);
    let solution = request.solved.then(|| solve(&puzzle));
    let sheet = Sheet::with_options(&puzzle, solution.as_ref(), request.options);
    handout(match request.format {
        PictureFormat::Svg => Printed { bytes: sheet.svg().into(), warnings: Vec::new() },
        PictureFormat::Png => mazewright_print::png(&sheet),
    })
}
