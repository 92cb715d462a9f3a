//! Solving a picture: its puzzle, and where that lies on it. Points are in the picture's pixels.

use mazewright_core::rules::Position;
use mazewright_core::{Cell, Grid, GridPuzzle, JumpMaze, Move, Puzzle, Side};
use mazewright_formats::pack::{pack, unpack};
use mazewright_scan::{
    Doubt, EndsFrom, Format, Method, Picture, Placement, Point, Preview, Reading, Settings,
    WallTone,
};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The longest side of the copy that is shown and saved.
const SHOWN_SIDE: u32 = 2560;
/// How many cells of the picture are shown around the grid, so that its outer wall is whole.
const MARGIN: f32 = 0.5;
/// How many cells a tap may be from the open cell that it is taken for.
const TAP_REACH: u32 = 24;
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
    keeps_blocks: bool,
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
    has_start: bool,
    summary: String,
    doubts: Vec<String>,
    /// The middles of the walls that are in doubt, on the grid.
    #[tsify(type = "[number, number][]")]
    unclear: Vec<Point>,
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
    unclear: Vec<Point>,
    #[tsify(type = "[number, number]")]
    start: Point,
    #[tsify(type = "[number, number] | undefined")]
    exit: Option<Point>,
    cell_width: f32,
}

/// Whether a file that begins like this is a picture, and not a grid that Mazewright saved as one.
#[wasm_bindgen(js_name = isPicture)]
pub fn is_picture(start: &[u8]) -> bool {
    let comment = mazewright_formats::PIXEL_A_CELL.as_bytes();
    Format::of(start).is_some() && !start.windows(comment.len()).any(|it| it == comment)
}

#[derive(Serialize, Tsify)]
pub struct DarkPart(Vec<bool>);

/// The shape in a picture, for a maze of this size to fill.
#[wasm_bindgen(js_name = darkPart)]
pub fn dark_part(file: &[u8], rows: u32, cols: u32) -> Result<Ts<DarkPart>, JsError> {
    let dark = Picture::decode(file)?.dark_mask(rows, cols);
    let no_shape = || JsError::new("The picture has no dark part that fits a grid of that size.");
    Ok(DarkPart(dark.ok_or_else(no_shape)?).into_ts()?)
}

#[wasm_bindgen]
pub struct Scan {
    picture: Picture,
    shown: Preview,
    is_png: bool,
}

#[wasm_bindgen]
impl Scan {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8]) -> Result<Self, JsError> {
        let picture = Picture::decode(file)?;
        let is_png = Format::of(file) == Some(Format::Png);
        Ok(Self { shown: picture.preview(SHOWN_SIDE), picture, is_png })
    }

    pub fn size(&self) -> Vec<u32> {
        self.picture.size().into()
    }

    pub fn shown(&self) -> Result<Ts<Pixels>, JsError> {
        let Preview { width, height, rgba } = self.shown.clone();
        Ok(Pixels { width, height, rgba }.into_ts()?)
    }

    pub fn read(&self, settings: Ts<ScanSettings>) -> Result<ScannedMaze, JsError> {
        let ScanSettings { corners, faintness, light_walls, keeps_blocks } = settings.to_rust()?;
        let wall_tone = light_walls.map(|it| if it { WallTone::Light } else { WallTone::Dark });
        let settings =
            Settings { corners, faintness, wall_tone, thin: !keeps_blocks, keeps_margin: false };
        Ok(ScannedMaze(self.picture.read(&settings)?))
    }

    /// Such a file is a bitmap of a grid even if it looks like no maze.
    #[wasm_bindgen(js_name = isTwoColourPng)]
    pub fn is_two_colour_png(&self) -> bool {
        if !self.is_png {
            return false;
        }
        let whole = self.picture.preview(u32::MAX);
        let mut colours = whole.rgba.chunks(4);
        let first = colours.next();
        let second = colours.find(|&it| Some(it) != first);
        colours.all(|it| Some(it) == first || Some(it) == second)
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
    /// Whether the picture is a PNG of plain blocks, which opens like any other puzzle file.
    #[wasm_bindgen(js_name = isBitmap)]
    pub fn is_bitmap(&self, scan: &Scan) -> bool {
        match (self.0.method, self.0.ends_from) {
            (Method::Blocks, None | Some(EndsFrom::Openings)) => scan.is_png,
            (Method::Traced, None) => scan.is_two_colour_png(),
            _ => false,
        }
    }

    pub fn puzzle(&self, title: &str) -> Result<Vec<u8>, JsError> {
        Ok(pack(&self.between(self.ends())?.with_title(title)))
    }

    /// The puzzle to put in place of `packed`, which was edited from `earlier`. It keeps the title,
    /// and an end that the user has moved stays where it is in the picture.
    pub fn replacing(&self, earlier: &ScannedMaze, packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let puzzle = unpack(packed)?;
        let mut ends = self.ends();
        if let Ok(edited) = earlier.lying_under(&puzzle) {
            let (now, as_read) = ([Some(edited.start), edited.exit], earlier.ends());
            for index in (0..2).filter(|&index| now[index] != as_read[index]) {
                let point = now[index].map(|cell| earlier.0.placement.to_picture(middle(cell)));
                let moved =
                    point.and_then(|it| open_cell_near(&self.0.grid, &self.0.placement, it));
                ends[index] = moved.or(ends[index]);
            }
        }
        Ok(pack(&puzzle.holding(self.between(ends)?)))
    }

    pub fn report(&self) -> Result<Ts<ScanReport>, JsError> {
        let Reading { grid, method, doubts, placement, start, wall_tone, .. } = &self.0;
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
            has_start: start.is_some(),
            summary,
            doubts: doubts.iter().map(Doubt::to_string).collect(),
            unclear: self.unclear().collect(),
        };
        Ok(report.into_ts()?)
    }

    /// The picture, bent so that it lies square under the grid and its margin.
    pub fn straightened(&self, scan: &Scan) -> Result<Ts<Pixels>, JsError> {
        let cells = [self.0.grid.cols(), self.0.grid.rows()].map(|it| it as f32 + 2.0 * MARGIN);
        let longer = cells[0].max(cells[1]);
        let scale = (3.0 * longer).clamp(1200.0, SHOWN_SIDE as f32) / longer;
        let [width, height] = cells.map(|it| (it * scale).ceil() as u32);
        let mut rgba = Vec::with_capacity(4 * (width * height) as usize);
        for y in 0..height {
            let down = (y as f32 + 0.5) * cells[1] / height as f32 - MARGIN;
            for x in 0..width {
                let across = (x as f32 + 0.5) * cells[0] / width as f32 - MARGIN;
                rgba.extend(scan.colour_at(self.0.placement.to_picture([across, down])));
            }
        }
        Ok(Pixels { width, height, rgba }.into_ts()?)
    }

    /// The open cell of the puzzle that a tap on the picture means.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, packed: &[u8], x: f32, y: f32) -> Result<Vec<u32>, JsError> {
        let puzzle = unpack(packed)?;
        let cell = open_cell_near(&self.lying_under(&puzzle)?.grid, &self.0.placement, [x, y]);
        let cell = cell.ok_or_else(|| JsError::new("There is no passage of the maze there."))?;
        Ok(vec![cell.row, cell.col])
    }

    /// The puzzle as it is now, and a route through it, on the picture.
    pub fn overlay(&self, packed: &[u8], route: &[u32]) -> Result<Ts<Overlay>, JsError> {
        let (puzzle, placement) = (unpack(packed)?, &self.0.placement);
        let GridPuzzle { grid, start, exit, .. } = self.lying_under(&puzzle)?;
        let place = |cell| placement.to_picture(middle(cell));
        let is_outlined = grid.rows().max(grid.cols()) <= MOST_CELLS_OUTLINED;
        let walls = if is_outlined { walls_of(grid) } else { Vec::new() };
        let [left, right, ..] = placement.corners();
        let overlay = Overlay {
            walls: walls.into_iter().map(|point| placement.to_picture(point)).collect(),
            route: route.iter().map(|&it| place(Position(it).cell())).collect(),
            unclear: self.unclear().map(|point| placement.to_picture(point)).collect(),
            start: place(*start),
            exit: exit.map(place),
            cell_width: (right[0] - left[0]).hypot(right[1] - left[1]) / grid.cols() as f32,
        };
        Ok(overlay.into_ts()?)
    }
}

impl ScannedMaze {
    /// A puzzle must have a start, so the first open cell stands in until the user gives one.
    fn ends(&self) -> [Option<Cell>; 2] {
        let Reading { grid, start, exit, .. } = &self.0;
        [start.or_else(|| grid.cells().find(|&cell| grid.is_open(cell))), *exit]
    }

    fn between(&self, [start, exit]: [Option<Cell>; 2]) -> Result<Puzzle, JsError> {
        let start = start.ok_or(mazewright_scan::ScanError::NoMaze)?;
        Ok(JumpMaze::new(self.0.grid.clone(), start, Move::WALK)?.with_exit(exit)?.into())
    }

    fn lying_under<'a>(&self, puzzle: &'a Puzzle) -> Result<&'a GridPuzzle, JsError> {
        let size = |grid: &Grid| (grid.rows(), grid.cols());
        let maze = puzzle.as_grid().filter(|maze| size(&maze.grid) == size(&self.0.grid));
        maze.ok_or_else(|| JsError::new("The puzzle no longer has the size of its picture."))
    }

    fn unclear(&self) -> impl Iterator<Item = Point> {
        self.0.doubts.iter().flat_map(Doubt::places)
    }
}

fn middle(cell: Cell) -> Point {
    [cell.col as f32 + 0.5, cell.row as f32 + 0.5]
}

fn middle_of_side(cell: Cell, side: Side) -> Point {
    let ([x, y], step) = (middle(cell), side.step());
    [x + step.cols as f32 / 2.0, y + step.rows as f32 / 2.0]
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

/// A tap may land on a wall, or on an arrow just outside the maze.
fn open_cell_near(grid: &Grid, placement: &Placement, pixel: Point) -> Option<Cell> {
    let [x, y] = placement.to_grid(pixel);
    let around = |at: f32, side: u32| {
        let nearest = (at as u32).min(side - 1);
        nearest.saturating_sub(TAP_REACH)..(nearest + TAP_REACH).min(side)
    };
    let cells = around(y, grid.rows())
        .flat_map(|row| around(x, grid.cols()).map(move |col| Cell::new(row, col)));
    let distance = |&cell: &Cell| (middle(cell)[0] - x).hypot(middle(cell)[1] - y);
    cells.filter(|&cell| grid.is_open(cell)).min_by(|a, b| distance(a).total_cmp(&distance(b)))
}
