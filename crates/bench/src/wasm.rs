//! What `bench/run.mjs` and `bench/engine.test.mjs` call.

use mazewright_core::Cell;
use mazewright_formats::{Format, ReadOptions, read, write};
use wasm_bindgen::prelude::*;

use crate::designing::{block_maze, fenced_maze};
use crate::peers::Peers;
use crate::{Host, Report};

#[wasm_bindgen(typescript_custom_section)]
const PAGE: &str = "
export interface Page {
  now(): number;
  print(line: string): void;
  file(index: number): Uint8Array;
  load(walls: Uint8Array, cols: number): boolean;
  walk(fromRow: number, fromCol: number, toRow: number, toCol: number): number | undefined;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Page")]
    pub type Page;

    #[wasm_bindgen(method, js_name = now)]
    fn clock(this: &Page) -> f64;

    #[wasm_bindgen(method, js_name = print)]
    fn show(this: &Page, line: &str);

    #[wasm_bindgen(method)]
    fn file(this: &Page, index: u32) -> Vec<u8>;

    #[wasm_bindgen(method)]
    fn load(this: &Page, walls: &[u8], cols: u32) -> bool;

    #[wasm_bindgen(method)]
    fn walk(this: &Page, from_row: u32, from_col: u32, to_row: u32, to_col: u32) -> Option<u32>;
}

impl Host for Page {
    fn now(&self) -> f64 {
        self.clock()
    }

    fn print(&self, line: &str) {
        self.show(line);
    }

    fn load_pathfinding_js(&self, walls: &[u8], cols: u32) -> bool {
        self.load(walls, cols)
    }

    fn run_pathfinding_js(&self, from: Cell, to: Cell) -> Option<u32> {
        self.walk(from.row, from.col, to.row, to.col)
    }
}

#[wasm_bindgen]
pub fn report(page: &Page, only: &str, names: Vec<String>) -> Result<u32, String> {
    let files: Vec<_> =
        names.into_iter().zip(0..).map(|(name, index)| (name, page.file(index))).collect();
    Report::run(page, only, &files)
}

/// The file of a generated maze, for the page's benchmark to open.
#[wasm_bindgen(js_name = perfectMaze)]
pub fn perfect_maze(side: usize, is_fenced: bool) -> Result<String, JsError> {
    let puzzle = if is_fenced { fenced_maze(side * side, 0) } else { block_maze(side * side, 0) };
    Ok(String::from_utf8(write(&puzzle, Format::Json)?.bytes)?)
}

/// The textbook search of one grid file, for the page's benchmark to time.
#[wasm_bindgen]
pub struct Textbook(Peers);

#[wasm_bindgen]
impl Textbook {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &str) -> Result<Self, JsError> {
        let reading = read(file.as_bytes(), &ReadOptions::default())?;
        Ok(Self(Peers::new(&reading.entries[0].puzzle).ok_or_else(|| JsError::new("not a grid"))?))
    }

    pub fn search(&self) {
        std::hint::black_box(self.0.textbook());
    }
}
