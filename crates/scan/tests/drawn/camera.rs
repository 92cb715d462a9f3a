//! Scans or photographs a page: turned, slanted, curled, unevenly lit, blurred and noisy.

use image::{RgbImage, RgbaImage};
use mazewright_scan::Point;

use super::Dice;

pub struct Camera {
    size: [u32; 2],
    page_middle: Point,
    /// Pixels of the page for each of the picture, times the cosine and sine of the turn.
    turn: Point,
    slant: Point,
    curl: f32,
    blur: f32,
    noise: f32,
    is_phone: bool,
}

impl Camera {
    pub fn scanner(page: &RgbaImage, dice: &mut Dice) -> Self {
        let angle = dice.about(5.0).to_radians();
        let spare = (page.width().max(page.height()) as f32 * angle.abs()) as u32;
        Self {
            size: [page.width() + spare, page.height() + spare],
            page_middle: [page.width() as f32 / 2.0, page.height() as f32 / 2.0],
            turn: [angle.cos(), angle.sin()],
            slant: [0.0; 2],
            curl: 0.0,
            blur: dice.between(0.4, 0.9),
            noise: dice.between(2.0, 14.0),
            is_phone: false,
        }
    }

    pub fn phone(page: &RgbaImage, size: Option<[u32; 2]>, dice: &mut Dice) -> Self {
        let (angle, room) = (dice.about(14.0).to_radians(), dice.between(1.05, 1.35));
        let [width, height] = [page.width() as f32, page.height() as f32];
        let seen = [width + height * angle.abs(), height + width * angle.abs()].map(|it| it * room);
        let size = size.unwrap_or(seen.map(|it| it as u32));
        let zoom = (seen[0] / size[0] as f32).max(seen[1] / size[1] as f32);
        let longest = size[0].max(size[1]) as f32;
        Self {
            size,
            page_middle: [width / 2.0, height / 2.0],
            turn: [zoom * angle.cos(), zoom * angle.sin()],
            slant: [dice.about(0.3) / longest, dice.about(0.3) / longest],
            curl: dice.about(0.06) / longest,
            blur: dice.between(0.5, 1.3) / zoom,
            noise: dice.between(3.0, 12.0),
            is_phone: true,
        }
    }

    fn on_page(&self, pixel: Point) -> Point {
        let [x, y] = [0, 1].map(|axis| pixel[axis] - self.size[axis] as f32 / 2.0);
        let depth = 1.0 + self.slant[0] * x + self.slant[1] * y;
        let [x, y] = [x / depth, (y + self.curl * x * x) / depth];
        let [cos, sin] = self.turn;
        [self.page_middle[0] + x * cos - y * sin, self.page_middle[1] + x * sin + y * cos]
    }

    pub fn sees_at(&self, point: Point) -> Point {
        let [cos, sin] =
            self.turn.map(|it| 0.7 * it / (self.turn[0].powi(2) + self.turn[1].powi(2)));
        (0..30).fold(self.size.map(|it| it as f32 / 2.0), |guess, _| {
            let seen = self.on_page(guess);
            let [x, y] = [point[0] - seen[0], point[1] - seen[1]];
            [guess[0] + x * cos + y * sin, guess[1] - x * sin + y * cos]
        })
    }

    pub fn shoot(&self, page: &RgbaImage, dice: &mut Dice) -> RgbImage {
        let tables = [
            [120.0, 80.0, 45.0],
            [35.0, 35.0, 40.0],
            [190.0, 160.0, 120.0],
            [225.0; 3],
            [70.0, 90.0, 130.0],
        ];
        let table = if self.is_phone { dice.pick(&tables) } else { [255.0; 3] };
        let tint = dice.pick(&[[1.0, 0.94, 0.82], [0.92, 0.96, 1.0], [1.0; 3]]);
        let (ink, strength) = (dice.between(0.03, 0.25), if self.is_phone { 1.0 } else { 0.1 });
        let fall = [dice.about(0.3), dice.about(0.3)];
        let (shadow, shadow_from) =
            (dice.pick(&[0.0, 0.25, 0.45]), [dice.about(1.0), dice.about(0.3)]);
        let sharp = RgbImage::from_fn(self.size[0], self.size[1], |x, y| {
            let [u, v] =
                [x as f32 / self.size[0] as f32 - 0.5, y as f32 / self.size[1] as f32 - 0.5];
            let shade =
                1.0 - shadow * ((u + shadow_from[0] * v - shadow_from[1]) * 25.0).clamp(0.0, 1.0);
            let light = 1.0
                - strength
                    * (1.0 - shade * (0.78 + fall[0] * u + fall[1] * v - 0.25 * (u * u + v * v)));
            let [across, down] = self.on_page([x as f32 + 0.5, y as f32 + 0.5]);
            let colour = blended(page, [across - 0.5, down - 0.5]).map_or_else(
                || {
                    let grain = if self.is_phone {
                        0.85 + 0.15 * (down * 0.3 + 4.0 * (across * 0.02).sin()).sin()
                    } else {
                        1.0
                    };
                    table.map(|it| it * grain)
                },
                |colour| colour.map(|it| 255.0 * ink + it * (1.0 - ink)),
            );
            [0, 1, 2]
                .map(|channel| {
                    (colour[channel] * light * (1.0 - strength * (1.0 - tint[channel]))) as u8
                })
                .into()
        });
        let mut picture = image::imageops::blur(&sharp, self.blur);
        for pixel in picture.pixels_mut() {
            let noise = dice.about(self.noise) + dice.about(self.noise);
            pixel.0 = pixel.0.map(|it| (f32::from(it) + noise) as u8);
        }
        picture
    }
}

#[allow(clippy::many_single_char_names, reason = "corners and coordinates have no better ones")]
fn blended(page: &RgbaImage, [x, y]: Point) -> Option<[f32; 3]> {
    let is_on_page =
        x >= 0.0 && y >= 0.0 && x < (page.width() - 1) as f32 && y < (page.height() - 1) as f32;
    is_on_page.then(|| {
        let (left, top) = (x as u32, y as u32);
        let (across, down) = (x - left as f32, y - top as f32);
        let [a, b, c, d] = [(0, 0), (1, 0), (0, 1), (1, 1)]
            .map(|it| page[(left + it.0, top + it.1)].0.map(f32::from));
        [0, 1, 2].map(|it| {
            (a[it] + (b[it] - a[it]) * across) * (1.0 - down)
                + (c[it] + (d[it] - c[it]) * across) * down
        })
    })
}
