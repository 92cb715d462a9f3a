//! The page's thread: editing, playing and drawing.

use mazewright_core::play::rules_text;
use mazewright_core::{Feature, Kind, Move, Puzzle, moves};
use mazewright_editor::edit::{Stamp, blank};
use mazewright_editor::editor::{self, Arrival, Command, Reply, Rows, Sight, View};
use mazewright_editor::play::HintStage;
use mazewright_editor::solving::{Outcome, flips_between};
use mazewright_formats::pack::{pack, unpack};
use mazewright_picture::Shading;
use mazewright_picture::plane::{Point, Rect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::canvas::Canvas;
use super::positions::{numbers, positions};

#[wasm_bindgen(js_name = blankPuzzle)]
pub fn blank_puzzle(kind: Ts<Kind>) -> Result<Vec<u8>, JsError> {
    Ok(pack(&blank(kind.to_rust()?)?))
}

#[derive(Serialize, Tsify)]
pub struct Presets(Vec<(String, Vec<Move>)>);

#[wasm_bindgen(js_name = presetMoves)]
pub fn preset_moves() -> Result<Ts<Presets>, JsError> {
    let named = moves::preset_names().filter_map(|name| Some((name.into(), moves::preset(name)?)));
    Ok(Presets(named.collect()).into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Features(Vec<Feature>);

/// What a kind of puzzle may hold.
#[wasm_bindgen(js_name = featuresOf)]
pub fn features_of(kind: Ts<Kind>) -> Result<Ts<Features>, JsError> {
    Ok(Features(kind.to_rust()?.features().into()).into_ts()?)
}

#[derive(Serialize, Tsify)]
pub struct Points(Vec<Point>);

#[wasm_bindgen]
pub struct Editor {
    inner: editor::Editor,
    canvas: Option<Canvas>,
    /// What the board showed when flips were last asked for.
    asked: Option<Puzzle>,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(packed: &[u8]) -> Result<Self, JsError> {
        Ok(Self { inner: editor::Editor::new(unpack(packed)?), canvas: None, asked: None })
    }

    pub fn receive(&mut self, packed: &[u8], arrival: Ts<Arrival>) -> Result<(), JsError> {
        self.inner.receive(unpack(packed)?, arrival.to_rust()?);
        Ok(())
    }

    #[wasm_bindgen(js_name = resumeDraft)]
    pub fn resume_draft(&mut self, key: u32) -> bool {
        self.inner.resume_draft(key)
    }

    #[wasm_bindgen(js_name = holdsDraft)]
    pub fn holds_draft(&self, key: u32) -> bool {
        self.inner.holds_draft(key)
    }

    pub fn send(&mut self, command: Ts<Command>) -> Result<Ts<Reply>, JsError> {
        Ok(self.inner.send(command.to_rust()?).into_ts()?)
    }

    pub fn attach(&mut self, context: CanvasRenderingContext2d) -> Result<(), JsValue> {
        self.canvas = Some(Canvas::new(context)?);
        Ok(())
    }

    pub fn draw(&mut self, density: f64) {
        if let Some(canvas) = &mut self.canvas {
            canvas.begin(density);
            self.inner.draw(canvas);
        }
    }

    #[wasm_bindgen(js_name = drawOverPhoto)]
    pub fn draw_over_photo(&mut self, density: f64) {
        if let Some(canvas) = &mut self.canvas {
            canvas.begin(density);
            self.inner.draw_over_photo(canvas);
        }
    }

    #[wasm_bindgen(js_name = puzzleOnScreen)]
    pub fn puzzle_on_screen(&self) -> Result<Ts<Rect>, JsError> {
        Ok(self.inner.puzzle_on_screen().into_ts()?)
    }

    #[wasm_bindgen(js_name = trailOnScreen)]
    pub fn trail_on_screen(&self) -> Result<Ts<Points>, JsError> {
        Ok(Points(self.inner.trail_on_screen()).into_ts()?)
    }

    pub fn route(&self) -> Vec<u32> {
        numbers(self.inner.route())
    }

    /// What the board shows, with any stroke or previewed repair. Only for solving and drawing it.
    pub fn shown(&self) -> Vec<u8> {
        pack(self.inner.puzzle())
    }

    /// The walls and fences that have been flipped on the board since the last call, if that is all.
    #[wasm_bindgen(js_name = takeFlips)]
    pub fn take_flips(&mut self) -> Option<Vec<u32>> {
        let shown = self.inner.puzzle();
        flips_between(&self.asked.replace(shown.clone())?, shown)
    }

    /// The puzzle: what is played, saved, shared, printed and stored.
    pub fn committed(&self) -> Vec<u8> {
        self.inner.committed().to_vec()
    }

    /// The puzzle with a flag on its worst cell, if it asks for that.
    #[wasm_bindgen(js_name = asPlayed)]
    pub fn as_played(&self) -> Vec<u8> {
        pack(&self.inner.as_played())
    }

    #[wasm_bindgen(js_name = stepsPlayed)]
    pub fn steps_played(&self) -> Vec<usize> {
        self.inner.steps_played().iter().map(|step| step.0).collect()
    }

    pub fn rules(&self) -> String {
        rules_text(self.inner.puzzle())
    }

    pub fn icon(&self, stamp: Ts<Stamp>) -> Result<Option<String>, JsError> {
        Ok(self.inner.icon(&stamp.to_rust()?))
    }

    pub fn view(&self) -> Result<Ts<View>, JsError> {
        Ok(self.inner.view().into_ts()?)
    }

    pub fn sight(&self) -> Result<Ts<Sight>, JsError> {
        Ok(self.inner.sight().into_ts()?)
    }

    #[wasm_bindgen(js_name = selectedBox)]
    pub fn selected_box(&self) -> Result<Ts<Rect>, JsError> {
        Ok(self.inner.selected_box().unwrap_or_default().into_ts()?)
    }

    pub fn steps(&self, first: usize, most: usize) -> Result<Ts<Rows>, JsError> {
        Ok(self.inner.steps(first, most).into_ts()?)
    }

    pub fn objects(&self, query: &str, most: usize) -> Result<Ts<Rows>, JsError> {
        Ok(self.inner.objects(query, most).into_ts()?)
    }

    #[wasm_bindgen(js_name = findRooms)]
    pub fn find_rooms(&self, query: &str, most: usize) -> Result<Ts<Rows>, JsError> {
        Ok(self.inner.find_rooms(query, most).into_ts()?)
    }

    #[wasm_bindgen(js_name = otherRooms)]
    pub fn other_rooms(&self, query: &str, most: usize) -> Result<Ts<Rows>, JsError> {
        Ok(self.inner.other_rooms(query, most).into_ts()?)
    }

    #[wasm_bindgen(js_name = showOutcome)]
    pub fn show_outcome(
        &mut self,
        problem: u32,
        outcome: Ts<Outcome>,
        route: Vec<u32>,
    ) -> Result<bool, JsError> {
        Ok(self.inner.show_outcome(problem, outcome.to_rust()?, positions(route)))
    }

    #[wasm_bindgen(js_name = showDistances)]
    pub fn show_distances(&mut self, problem: u32, shading: Ts<Shading>) -> Result<(), JsError> {
        self.inner.show_distances(problem, shading.to_rust()?);
        Ok(())
    }

    #[wasm_bindgen(js_name = showAnalysis)]
    pub fn show_analysis(
        &mut self,
        problem: u32,
        shading: Option<Ts<Shading>>,
    ) -> Result<(), JsError> {
        self.inner.show_analysis(problem, shading.map(|shading| shading.to_rust()).transpose()?);
        Ok(())
    }

    #[wasm_bindgen(js_name = showAside)]
    pub fn show_aside(&mut self, problem: u32, route: Vec<u32>) {
        self.inner.show_aside(problem, positions(route));
    }

    #[wasm_bindgen(js_name = showHint)]
    pub fn show_hint(
        &mut self,
        turn: u32,
        stage: Ts<HintStage>,
        outcome: Ts<Outcome>,
        route: Vec<u32>,
    ) -> Result<(), JsError> {
        self.inner.show_hint(turn, stage.to_rust()?, &outcome.to_rust()?, positions(route));
        Ok(())
    }
}
