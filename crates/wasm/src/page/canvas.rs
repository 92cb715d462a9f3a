//! The picture on a canvas.

use mazewright_picture::plane::{Point, Rect};
use mazewright_picture::{Color, FONT_FAMILY, Font, Path, Pen, Raster, Segment, Surface};
use wasm_bindgen::prelude::*;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, ImageData, OffscreenCanvas};

/// The colours, a route, the walls, the fences, and two more, such as the ice and the pins.
const KEPT_RASTERS: usize = 6;

/// Canvas calls fail only on a lost context or for want of memory, and the next frame draws
/// everything again, so their errors are dropped.
pub struct Canvas {
    context: CanvasRenderingContext2d,
    /// For rasters without a key.
    scratch: Plate,
    /// The one that was drawn longest ago comes first.
    kept: Vec<Plate>,
    next_key: Option<u64>,
    pixels: Vec<[u8; 4]>,
    font: Option<Font>,
}

/// Holds a raster at one pixel to a sample, to be stretched from there.
struct Plate {
    canvas: OffscreenCanvas,
    context: CanvasRenderingContext2d,
    key: Option<u64>,
    into: Rect,
}

impl Plate {
    fn new() -> Result<Self, JsValue> {
        let canvas = OffscreenCanvas::new(1, 1)?;
        Ok(Self { context: context_of(&canvas)?, canvas, key: None, into: Rect::default() })
    }

    fn draw_on(&self, context: &CanvasRenderingContext2d) {
        let (Self { canvas, into: Rect { min, .. }, .. }, size) = (self, self.into.size());
        let _ = context
            .draw_image_with_offscreen_canvas_and_dw_and_dh(canvas, min.x, min.y, size.x, size.y);
    }
}

/// An offscreen context has every method that is used here, under the same names.
pub fn context_of(canvas: &OffscreenCanvas) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or("no 2D canvas")?.unchecked_into())
}

impl Canvas {
    pub fn new(context: CanvasRenderingContext2d) -> Result<Self, JsValue> {
        let kept = (0..KEPT_RASTERS).map(|_| Plate::new()).collect::<Result<_, _>>()?;
        let (scratch, pixels) = (Plate::new()?, Vec::new());
        Ok(Self { context, scratch, kept, next_key: None, pixels, font: None })
    }

    /// Resizing a canvas resets its settings, so each frame makes them anew.
    pub fn begin(&mut self, density: f64) {
        let _ = self.context.set_transform(density, 0.0, 0.0, density, 0.0, 0.0);
        self.context.set_line_cap("round");
        self.context.set_line_join("round");
        self.context.set_image_smoothing_enabled(false);
        self.font = None;
    }

    fn trace(&self, path: &Path) {
        let context = &self.context;
        context.begin_path();
        for segment in &path.0 {
            match *segment {
                Segment::Move(to) => context.move_to(to.x, to.y),
                Segment::Line(to) => context.line_to(to.x, to.y),
                Segment::Curve([a, b, to]) | Segment::Arc([a, b, to]) => {
                    context.bezier_curve_to(a.x, a.y, b.x, b.y, to.x, to.y);
                }
                Segment::Close => context.close_path(),
            }
        }
    }
}

impl Surface for Canvas {
    fn fill(&mut self, path: &Path, color: Color) {
        self.font = None;
        self.trace(path);
        self.context.set_fill_style_str(&color.css());
        self.context.fill();
    }

    fn stroke(&mut self, path: &Path, pen: Pen) {
        let dashes: js_sys::Array = pen.dashes.into_iter().flatten().map(JsValue::from).collect();
        let _ = self.context.set_line_dash(&dashes);
        self.trace(path);
        self.context.set_line_width(pen.width);
        self.context.set_stroke_style_str(&pen.color.css());
        self.context.stroke();
    }

    fn text(&mut self, text: &str, centre: Point, font: Font) {
        if self.font.replace(font) != Some(font) {
            // Half pixels are fine enough, and keep the browser's cache of glyphs small.
            let (weight, size) =
                (if font.bold { 600 } else { 400 }, (font.size * 2.0).floor() / 2.0);
            self.context.set_font(&format!("{weight} {size}px {FONT_FAMILY}"));
            self.context.set_text_align(["left", "center", "right"][font.anchor as usize]);
            self.context.set_fill_style_str(&font.color.css());
        }
        let _ = self.context.fill_text(text, centre.x, font.baseline(centre));
    }

    fn raster(&mut self, raster: &Raster, into: Rect) {
        let key = self.next_key.take();
        if raster.tones.is_empty() {
            return;
        }
        self.pixels.clear();
        self.pixels.extend(raster.tones.iter().map(|&tone| raster.palette[usize::from(tone)].0));
        let bytes = Clamped(self.pixels.as_flattened());
        let Ok(image) = ImageData::new_with_u8_clamped_array(bytes, raster.cols) else { return };
        let plate = if key.is_some() {
            self.kept.rotate_left(1);
            &mut self.kept[KEPT_RASTERS - 1]
        } else {
            &mut self.scratch
        };
        if (plate.canvas.width(), plate.canvas.height()) != (image.width(), image.height()) {
            plate.canvas.set_width(image.width());
            plate.canvas.set_height(image.height());
        }
        let _ = plate.context.put_image_data(&image, 0.0, 0.0);
        (plate.key, plate.into) = (key, into);
        plate.draw_on(&self.context);
    }

    fn repeat_raster(&mut self, key: u64) -> bool {
        let Some(index) = self.kept.iter().position(|plate| plate.key == Some(key)) else {
            self.next_key = Some(key);
            return false;
        };
        self.kept[index].draw_on(&self.context);
        self.kept[index..].rotate_left(1);
        true
    }
}
