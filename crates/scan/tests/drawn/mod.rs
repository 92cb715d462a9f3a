//! Draws pictures of known mazes from a seed, and checks what the reader makes of them.

mod camera;
mod check;
mod maze;
mod page;

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageFormat, RgbImage};
use mazewright_core::random::Random;
use mazewright_scan::Point;

use self::camera::Camera;
use self::maze::Maze;
use self::page::{Extra, Page};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "the tests leave the slow ones to the example")]
pub enum Style {
    Plain,
    Pixels,
    Coloured,
    Worksheet,
    Marked,
    Solved,
    Shaped,
    Dense,
    Scan,
    Photo,
    Round,
    Hex,
    Freehand,
    RoundPhoto,
    /// Twelve million pixels.
    LargePhoto,
    /// A hundred thousand cells.
    Magazine,
    /// Walls drawn as outlines.
    Hollow,
    /// Blocks with lines between them.
    Tiled,
}

impl Style {
    /// All but the two that are slow to draw.
    pub const QUICK: [Self; 16] = [
        Self::Plain,
        Self::Pixels,
        Self::Coloured,
        Self::Worksheet,
        Self::Marked,
        Self::Solved,
        Self::Shaped,
        Self::Dense,
        Self::Hollow,
        Self::Tiled,
        Self::Scan,
        Self::Photo,
        Self::Round,
        Self::Hex,
        Self::Freehand,
        Self::RoundPhoto,
    ];
}

pub struct Dice(Random);

impl Dice {
    fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.0.fraction() as f32
    }

    fn about(&mut self, most: f32) -> f32 {
        self.between(-most, most)
    }

    fn whole(&mut self, low: usize, high: usize) -> usize {
        low + self.0.index(high - low + 1)
    }

    fn chance(&mut self, probability: f64) -> bool {
        self.0.chance(probability)
    }

    fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.0.index(items.len())]
    }
}

pub struct Drawn {
    pub bytes: Vec<u8>,
    maze: Maze,
    page: Page,
    camera: Option<Camera>,
}

impl Drawn {
    pub fn new(style: Style, seed: u64) -> Self {
        let dice = &mut Dice(Random::new(seed * 100 + style as u64));
        let mut maze = match style {
            Style::Round | Style::RoundPhoto => Maze::round(dice.whole(4, 12)),
            Style::Hex => Maze::hex(dice.whole(6, 22), dice.whole(6, 22)),
            Style::Shaped => Maze::shaped(dice.whole(14, 30), dice.whole(0, 3)),
            Style::Dense => Maze::square(dice.whole(50, 130), dice.whole(50, 130)),
            Style::Magazine => Maze::square(280, 360),
            Style::Freehand => Maze::freehand(dice.whole(6, 14), dice.whole(6, 14), dice),
            _ => Maze::square(dice.whole(5, 30), dice.whole(5, 30)),
        };
        let is_marked = style == Style::Marked
            || matches!(style, Style::Photo | Style::Scan | Style::Round) && dice.chance(0.2);
        maze.carve(dice, is_marked);
        let mut page = Page::choose(style, dice);
        page.extras.extend(is_marked.then_some(Extra::Marks));
        let drawing = page.draw(&maze, dice);
        let camera = match style {
            Style::Scan | Style::Magazine => Some(Camera::scanner(&drawing, dice)),
            Style::Photo | Style::RoundPhoto => Some(Camera::phone(&drawing, None, dice)),
            Style::LargePhoto => Some(Camera::phone(&drawing, Some([4000, 3000]), dice)),
            _ => None,
        };
        let bytes = match &camera {
            Some(camera) => jpeg(&camera.shoot(&drawing, dice), dice.whole(55, 92) as u8),
            None if page.is_lossless || dice.chance(0.6) => {
                encoded(&drawing.into(), ImageFormat::Png)
            }
            None => jpeg(&DynamicImage::from(drawing).to_rgb8(), dice.whole(70, 95) as u8),
        };
        Self { bytes, maze, page, camera }
    }

    /// Where a point of the maze, in cells, is in the picture.
    pub fn pixel(&self, point: Point) -> Point {
        let on_page = self.page.pixel(point);
        self.camera.as_ref().map_or(on_page, |camera| camera.sees_at(on_page))
    }
}

pub fn encoded(image: &DynamicImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn jpeg(image: &RgbImage, quality: u8) -> Vec<u8> {
    // Cameras keep colour at half the size, and this encoder does not.
    let luma =
        |[r, g, b]: [u8; 3]| (77 * i32::from(r) + 150 * i32::from(g) + 29 * i32::from(b)) >> 8;
    let smeared = RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let square = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| {
            image
                [((x & !1 | right).min(image.width() - 1), (y & !1 | down).min(image.height() - 1))]
                .0
        });
        let tint = |channel: usize| {
            square.iter().map(|&it| i32::from(it[channel]) - luma(it)).sum::<i32>() / 4
        };
        [0, 1, 2].map(|channel| (luma(image[(x, y)].0) + tint(channel)).clamp(0, 255) as u8).into()
    });
    let mut bytes = Vec::new();
    JpegEncoder::new_with_quality(&mut bytes, quality).encode_image(&smeared).unwrap();
    bytes
}
