//! A worker's repairing, hardening and generating.

use mazewright_editor::study::{self, Task};
use mazewright_formats::pack::pack;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::study::{Slice, slice};
use super::{refused, unpack};

#[derive(Serialize, Tsify)]
pub struct News {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    puzzle: Vec<u8>,
    sentence: String,
}

#[wasm_bindgen]
pub struct Maker(study::Maker);

#[wasm_bindgen]
impl Maker {
    #[wasm_bindgen(constructor)]
    pub fn new(packed: &[u8], task: Ts<Task>) -> Result<Self, JsError> {
        Ok(Self(study::Maker::new(&unpack(packed)?, task.to_rust()?).map_err(refused)?))
    }

    pub fn step(&mut self, effort: u32) -> Result<Ts<Slice>, JsError> {
        slice(self.0.step(effort).map_err(refused)?)
    }

    pub fn news(&mut self) -> Result<Option<Ts<News>>, JsError> {
        let news = self.0.news().map(|(puzzle, sentence)| News { puzzle: pack(&puzzle), sentence });
        Ok(news.map(|news| news.into_ts()).transpose()?)
    }
}
