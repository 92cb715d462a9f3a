//! Solving a picture: its puzzle, and where that lies on it. Points are in the picture's pixels.

use mazewright_core::rules::Position;
use mazewright_core::{Grid, GridPuzzle, JumpMaze, Move, Puzzle, Side};
use mazewright_formats::pack::{pack, unpack};
use mazewright_scan::{Method, Picture, Point, Preview, Reading, Settings, WallTone};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::carrying::{Carried, carry_over, open_cell_near};
use crate::questions::{
    Confirmed, OpenQuestions, WallPlace, ends_as_read, middle, middle_of_side, open_questions,
};

/// The longest side of the copy that is shown and saved.
const SHOWN_SIDE: u32 = 2560;
/// How many cells of the picture are shown around the grid, so that its outer wall is whole.
const MARGIN: f32 = 0.5;
/// The side of a close-up, in pixels.
const CLOSE_UP_SIDE: u32 = 600;
/// Walls are not drawn over a picture with more cells than this a side, which they would hide.
const MOST_CELLS_OUTLINED: u32 = 400;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScanSettings {
    #[tsify(optional, type = "[number, number][]")]
    corners: Option<[Point; 4]>,
    faintness: f32,
    #[tsify(optional)]
    light_walls: Option<bool>,
    thin: bool,
}

#[derive(Serialize, Tsify)]
pub struct Pixels {
    width: u32,
    height: u32,
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array<ArrayBuffer>")]
    rgba: Vec<u8>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ScanReport {
    rows: u32,
    cols: u32,
    /// Of cells, around the grid in [`ScannedMaze::straightened`].
    margin: f32,
    #[tsify(type = "[number, number][]")]
    corners: [Point; 4],
    light_walls: bool,
    is_blocks: bool,
    /// Whether there is nothing to ask about, whatever becomes of the puzzle.
    is_certain: bool,
    summary: String,
}

/// What to draw over the picture.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Overlay {
    /// Each two points are a wall.
    #[tsify(type = "[number, number][]")]
    walls: Vec<Point>,
    #[tsify(type = "[number, number][]")]
    route: Vec<Point>,
    #[tsify(type = "[number, number][]")]
    places: Vec<Point>,
    #[tsify(type = "[number, number]")]
    start: Point,
    #[tsify(type = "[number, number] | undefined")]
    exit: Option<Point>,
    cell_width: f32,
}

#[derive(Serialize, Tsify)]
pub struct DarkPart(Vec<bool>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Replacement {
    #[serde(with = "serde_bytes")]
    #[tsify(type = "Uint8Array")]
    puzzle: Vec<u8>,
    confirmed: Confirmed,
    /// How many of the user's changes have no place on the new reading.
    left_out: usize,
}

#[wasm_bindgen(js_name = isForBrowser)]
pub fn is_for_browser(file: &[u8]) -> bool {
    mazewright_scan::is_better_decoded_elsewhere(file)
}

#[wasm_bindgen(js_name = sampleSide)]
pub fn sample_side() -> usize {
    mazewright_scan::SAMPLE_SIDE
}

/// By how much a photo is shrunk. Nothing, for a drawing.
#[wasm_bindgen(js_name = photoReduction)]
pub fn photo_reduction(width: u32, height: u32, sample: &[u8]) -> Option<u32> {
    mazewright_scan::photo_reduction([width, height], sample)
}

#[wasm_bindgen]
pub struct Scan {
    picture: Picture,
    shown: Preview,
}

#[wasm_bindgen]
impl Scan {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self, JsError> {
        Ok(Self::of(Picture::decode(file)?))
    }

    /// From the browser's pixels, of a picture of this size that it has shrunk by `reduction`.
    #[wasm_bindgen(js_name = fromPixels)]
    pub fn from_pixels(
        rgba: Vec<u8>,
        width: u32,
        height: u32,
        reduction: u32,
    ) -> Result<Self, JsError> {
        let picture = Picture::from_rgba(&rgba, [width, height], reduction)?;
        // Wasm memory never shrinks, so the preview should take the place of these.
        drop(rgba);
        Ok(Self::of(picture))
    }

    fn of(picture: Picture) -> Self {
        Self { shown: picture.preview(SHOWN_SIDE), picture }
    }

    /// The shape in the picture, for a maze of this size to fill.
    #[wasm_bindgen(js_name = darkPart)]
    pub fn dark_part(&self, rows: u32, cols: u32) -> Result<Ts<DarkPart>, JsError> {
        let no_shape =
            || JsError::new("The picture has no dark part that fits a grid of that size.");
        Ok(DarkPart(self.picture.dark_mask(rows, cols).ok_or_else(no_shape)?).into_ts()?)
    }

    pub fn size(&self) -> Vec<u32> {
        self.picture.size().into()
    }

    pub fn shown(&self) -> Result<Ts<Pixels>, JsError> {
        let Preview { width, height, rgba } = self.shown.clone();
        Ok(Pixels { width, height, rgba }.into_ts()?)
    }

    pub fn read(&self, settings: Ts<ScanSettings>) -> Result<ScannedMaze, JsError> {
        let ScanSettings { corners, faintness, light_walls, thin } = settings.to_rust()?;
        let wall_tone = light_walls.map(|it| if it { WallTone::Light } else { WallTone::Dark });
        let settings = Settings { corners, faintness, wall_tone, thin, ..Settings::default() };
        Ok(ScannedMaze(self.picture.read(&settings)?))
    }

    /// Blends the four pixels around the point. Beyond the picture it is clear.
    fn colour_at(&self, point: Point) -> [u8; 4] {
        let (size, shown) = (self.picture.size(), [self.shown.width, self.shown.height]);
        if (0..2).any(|axis| !(0.0..size[axis] as f32).contains(&point[axis])) {
            return [0; 4];
        }
        let [(left, right, across), (top, bottom, down)] = [0, 1].map(|axis| {
            let at = (point[axis] * shown[axis] as f32 / size[axis] as f32 - 0.5).max(0.0);
            let last = shown[axis] as usize - 1;
            let first = (at as usize).min(last);
            (first, (first + 1).min(last), at - first as f32)
        });
        let mut colour = [255; 4];
        for (channel, value) in colour[..3].iter_mut().enumerate() {
            let at = |x, y| f32::from(self.shown.rgba[4 * (y * shown[0] as usize + x) + channel]);
            let in_row = |y| at(left, y) * (1.0 - across) + at(right, y) * across;
            *value = (in_row(top) * (1.0 - down) + in_row(bottom) * down) as u8;
        }
        colour
    }
}

#[wasm_bindgen]
pub struct ScannedMaze(Reading);

#[wasm_bindgen]
impl ScannedMaze {
    pub fn puzzle(&self, title: &str) -> Result<Vec<u8>, JsError> {
        Ok(pack(&self.as_read()?.with_title(title)))
    }

    /// What to put in place of `packed`, which was edited from `earlier`, and of its answers.
    pub fn replacing(
        &self,
        earlier: &ScannedMaze,
        packed: &[u8],
        confirmed: Ts<Confirmed>,
    ) -> Result<Ts<Replacement>, JsError> {
        let puzzle = unpack(packed)?;
        let (maze, confirmed, left_out) = match earlier.lying_under(&puzzle) {
            Ok(edited) => {
                let Carried { maze, confirmed, left_out } =
                    carry_over(&earlier.0, edited, &confirmed.to_rust()?, &self.0)?;
                (Puzzle::from_grid(maze)?, confirmed, left_out)
            }
            Err(_) => (self.as_read()?, Confirmed::default(), 0),
        };
        Ok(Replacement { puzzle: pack(&puzzle.holding(maze)), confirmed, left_out }.into_ts()?)
    }

    pub fn report(&self) -> Result<Ts<ScanReport>, JsError> {
        let Reading { grid, method, doubts, placement, start, exit, wall_tone, is_exact, .. } =
            &self.0;
        let (rows, cols) = (grid.rows(), grid.cols());
        let summary = match method {
            Method::Lattice => format!("Read as {rows} × {cols} cells with thin walls."),
            Method::Blocks => format!("Read as {rows} × {cols} blocks."),
            Method::Traced => format!("Traced in {rows} × {cols} small blocks, a step each."),
        };
        let report = ScanReport {
            rows,
            cols,
            margin: MARGIN,
            corners: placement.corners(),
            light_walls: *wall_tone == WallTone::Light,
            is_blocks: *method == Method::Blocks,
            is_certain: *is_exact && doubts.is_empty() && start.is_some() && exit.is_some(),
            summary,
        };
        Ok(report.into_ts()?)
    }

    /// The picture, bent so that it lies square under the grid and its margin.
    pub fn straightened(&self, scan: &Scan) -> Result<Ts<Pixels>, JsError> {
        let cells = [self.0.grid.cols(), self.0.grid.rows()].map(|it| it as f32 + 2.0 * MARGIN);
        let longer = cells[0].max(cells[1]);
        let scale = (3.0 * longer).clamp(1200.0, SHOWN_SIDE as f32) / longer;
        let size = cells.map(|it| (it * scale).ceil() as u32);
        Ok(self.part_of(scan, [-MARGIN; 2], cells, size).into_ts()?)
    }

    /// A straightened square of the picture, so many `cells` across, with the wall in its middle.
    #[wasm_bindgen(js_name = closeUp)]
    pub fn close_up(
        &self,
        scan: &Scan,
        wall: Ts<WallPlace>,
        cells: f32,
    ) -> Result<Ts<Pixels>, JsError> {
        let corner = wall.to_rust()?.middle().map(|it| it - cells / 2.0);
        Ok(self.part_of(scan, corner, [cells; 2], [CLOSE_UP_SIDE; 2]).into_ts()?)
    }

    pub fn questions(
        &self,
        packed: &[u8],
        confirmed: Ts<Confirmed>,
    ) -> Result<Ts<OpenQuestions>, JsError> {
        let puzzle = unpack(packed)?;
        Ok(open_questions(&self.0, self.lying_under(&puzzle)?, &confirmed.to_rust()?).into_ts()?)
    }

    /// The open cell of the puzzle that a tap on the picture means.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, packed: &[u8], x: f32, y: f32) -> Result<Vec<u32>, JsError> {
        let puzzle = unpack(packed)?;
        let cell =
            open_cell_near(&self.lying_under(&puzzle)?.grid, self.0.placement.to_grid([x, y]));
        let cell = cell.ok_or_else(|| JsError::new("There is no passage of the maze there."))?;
        Ok(vec![cell.row, cell.col])
    }

    /// The puzzle as it is now, a route through it and some places on its grid, on the picture.
    /// Each two numbers of `places` are a point.
    pub fn overlay(
        &self,
        packed: &[u8],
        route: &[u32],
        places: &[f32],
    ) -> Result<Ts<Overlay>, JsError> {
        let (puzzle, placement) = (unpack(packed)?, &self.0.placement);
        let GridPuzzle { grid, start, exit, .. } = self.lying_under(&puzzle)?;
        let place = |cell| placement.to_picture(middle(cell));
        let is_outlined = grid.rows().max(grid.cols()) <= MOST_CELLS_OUTLINED;
        let walls = if is_outlined { walls_of(grid) } else { Vec::new() };
        let [left, right, ..] = placement.corners();
        let overlay = Overlay {
            walls: walls.into_iter().map(|point| placement.to_picture(point)).collect(),
            route: route.iter().map(|&it| place(Position(it).cell())).collect(),
            places: places.chunks_exact(2).map(|it| placement.to_picture([it[0], it[1]])).collect(),
            start: place(*start),
            exit: exit.map(place),
            cell_width: (right[0] - left[0]).hypot(right[1] - left[1]) / grid.cols() as f32,
        };
        Ok(overlay.into_ts()?)
    }
}

#[wasm_bindgen(js_name = withWall)]
pub fn with_wall(packed: &[u8], wall: Ts<WallPlace>, is_built: bool) -> Result<Vec<u8>, JsError> {
    let wall = wall.to_rust()?;
    Ok(pack(&unpack(packed)?.edited(|maze| wall.set_in(&mut maze.grid, is_built))?))
}

impl ScannedMaze {
    /// The picture under a rectangle of the grid, which begins at `corner` and is `cells` large.
    fn part_of(
        &self,
        scan: &Scan,
        corner: Point,
        cells: Point,
        [width, height]: [u32; 2],
    ) -> Pixels {
        let mut rgba = Vec::with_capacity(4 * (width * height) as usize);
        for y in 0..height {
            let down = corner[1] + (y as f32 + 0.5) * cells[1] / height as f32;
            for x in 0..width {
                let across = corner[0] + (x as f32 + 0.5) * cells[0] / width as f32;
                rgba.extend(scan.colour_at(self.0.placement.to_picture([across, down])));
            }
        }
        Pixels { width, height, rgba }
    }

    fn as_read(&self) -> Result<Puzzle, JsError> {
        let [start, exit] = ends_as_read(&self.0);
        let start = start.ok_or(mazewright_scan::ScanError::NoMaze)?;
        Ok(JumpMaze::new(self.0.grid.clone(), start, Move::WALK)?.with_exit(exit)?.into())
    }

    fn lying_under<'a>(&self, puzzle: &'a Puzzle) -> Result<&'a GridPuzzle, JsError> {
        let size = |grid: &Grid| (grid.rows(), grid.cols());
        let maze = puzzle.as_grid().filter(|maze| size(&maze.grid) == size(&self.0.grid));
        maze.ok_or_else(|| JsError::new("The puzzle no longer has the size of its picture."))
    }
}

/// The two ends of every fence and of every edge between a block and an open cell.
fn walls_of(grid: &Grid) -> Vec<Point> {
    let mut ends = Vec::new();
    for cell in grid.cells() {
        for (side, [dx, dy]) in [(Side::Right, [0.0, 0.5]), (Side::Down, [0.5, 0.0])] {
            let Some(next) = grid.offset(cell, side.step()) else { continue };
            if grid.has_fence(cell, side) || grid.is_wall(cell) != grid.is_wall(next) {
                let [x, y] = middle_of_side(cell, side);
                ends.extend([[x - dx, y - dy], [x + dx, y + dy]]);
            }
        }
    }
    ends
}
