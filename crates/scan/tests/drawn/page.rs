//! Draws a maze as web generators and worksheets do.

use image::RgbaImage;
use mazewright_scan::Point;
use tiny_skia::{Color, LineCap, Paint, PathBuilder, Pixmap, Stroke, Transform};

use super::maze::Maze;
use super::{Dice, Style};

type Rgba = [u8; 4];

const BLACK: Rgba = [0, 0, 0, 255];
const WHITE: Rgba = [255; 4];
const RED: Rgba = [225, 30, 35, 255];
const GREEN: Rgba = [20, 165, 50, 255];
const BLUE: Rgba = [30, 70, 220, 255];
/// Walls, and the paper that they are on.
const SCHEMES: [(Rgba, Rgba); 11] = [
    (WHITE, BLACK),
    ([235, 235, 225, 255], [35, 70, 50, 255]),
    ([45, 105, 50, 255], [245, 235, 205, 255]),
    ([200, 30, 30, 255], WHITE),
    ([20, 40, 150, 255], [255, 240, 120, 255]),
    ([250, 190, 40, 255], WHITE),
    ([170, 170, 170, 255], WHITE),
    ([0, 240, 240, 255], [15, 10, 50, 255]),
    ([120, 60, 160, 255], [250, 220, 235, 255]),
    (BLACK, [0; 4]),
    (WHITE, [0; 4]),
];

#[derive(Clone, Copy, PartialEq)]
pub enum Extra {
    Title,
    Frame,
    Watermark,
    Arrows,
    Marks,
    Solution,
    Hollows,
    TileLines,
}

pub struct Page {
    pub pitch: Point,
    pub extras: Vec<Extra>,
    pub is_lossless: bool,
    margin: f32,
    thickness: f32,
    wall: Rgba,
    paper: Rgba,
    is_smooth: bool,
    cap: LineCap,
}

impl Page {
    pub fn choose(style: Style, dice: &mut Dice) -> Self {
        let (least, most) = match style {
            Style::Dense => (4.5, 9.0),
            Style::Magazine => (8.0, 9.0),
            Style::LargePhoto => (50.0, 60.0),
            Style::Plain | Style::Shaped => (9.0, 32.0),
            _ => (17.0, 34.0),
        };
        let side = dice.between(least, most);
        let is_oblong = matches!(style, Style::Plain | Style::Coloured) && dice.chance(0.25);
        let is_thick =
            matches!(style, Style::Plain | Style::Coloured | Style::Photo) && dice.chance(0.3);
        let thickness =
            side * if is_thick { dice.between(0.2, 0.5) } else { dice.between(0.06, 0.2) };
        let (wall, paper) =
            if style == Style::Coloured { dice.pick(&SCHEMES) } else { (BLACK, WHITE) };
        let mut page = Self {
            pitch: [side, side * if is_oblong { dice.between(0.7, 1.5) } else { 1.0 }],
            extras: Vec::new(),
            is_lossless: paper[3] == 0 || style == Style::Marked && dice.chance(0.4),
            margin: thickness / 2.0 + side * dice.between(0.5, 3.0),
            thickness: thickness.max(1.0),
            wall,
            paper,
            is_smooth: dice.chance(0.8),
            cap: dice.pick(&[LineCap::Square, LineCap::Round]),
        };
        match style {
            Style::Pixels => {
                let (wall, passage) = (dice.whole(1, 6), dice.whole(1, 14));
                let passage = if dice.chance(0.4) { wall } else { passage.max(wall) };
                page.pitch = [(wall + passage) as f32; 2];
                (page.thickness, page.cap) = (wall as f32, LineCap::Square);
                page.margin = wall as f32 / 2.0 + dice.pick(&[0.0, 0.0, 1.0, 13.0]);
                (page.is_lossless, page.is_smooth) = (true, true);
            }
            Style::Worksheet
            | Style::Scan
            | Style::Photo
            | Style::LargePhoto
            | Style::Hex
            | Style::RoundPhoto => {
                let often = if style == Style::Worksheet { 0.6 } else { 0.25 };
                let extras = [Extra::Title, Extra::Frame, Extra::Watermark, Extra::Arrows];
                page.extras.extend(extras.into_iter().filter(|_| dice.chance(often)));
                page.margin = side * dice.between(3.4, 4.5);
            }
            Style::Hollow => {
                page.pitch = [side + 14.0; 2];
                (page.thickness, page.margin) = (page.pitch[0] * dice.between(0.25, 0.36), side);
                page.extras.push(Extra::Hollows);
            }
            Style::Tiled => {
                page.pitch = [1.6 * side; 2];
                (page.thickness, page.cap) = (0.8 * side, LineCap::Square);
                page.margin = side * dice.pick(&[0.4, 2.0]);
                page.extras.push(Extra::TileLines);
            }
            Style::Solved => page.extras.push(Extra::Solution),
            _ => {}
        }
        page
    }

    pub fn pixel(&self, point: Point) -> Point {
        [0, 1].map(|axis| self.margin + point[axis] * self.pitch[axis])
    }

    pub fn draw(&self, maze: &Maze, dice: &mut Dice) -> RgbaImage {
        let [width, height] = self.pixel(maze.size).map(|it| (it + self.margin).round() as u32);
        let mut canvas = Pixmap::new(width, height).unwrap();
        let [r, g, b, a] = self.paper;
        canvas.fill(Color::from_rgba8(r, g, b, a));
        let walls: Vec<_> =
            maze.borders.iter().filter(|it| it.is_wall).map(|it| it.line.clone()).collect();
        self.stroke(&mut canvas, &walls, self.thickness, self.wall, self.cap);
        let solids: Vec<_> =
            maze.solids.iter().map(|&[x, y]| vec![[x - 0.5, y], [x + 0.5, y]]).collect();
        self.stroke(&mut canvas, &solids, self.pitch[1], self.wall, LineCap::Butt);
        for &extra in &self.extras {
            self.add(&mut canvas, extra, maze, dice);
        }
        let straight = canvas.pixels().iter().map(tiny_skia::PremultipliedColorU8::demultiply);
        let bytes = straight.flat_map(|it| [it.red(), it.green(), it.blue(), it.alpha()]);
        RgbaImage::from_raw(width, height, bytes.collect()).unwrap()
    }

    fn add(&self, canvas: &mut Pixmap, extra: Extra, maze: &Maze, dice: &mut Dice) {
        let ([right, bottom], side) = (maze.size, self.pitch[0]);
        let mut stroke = |lines: &[Vec<Point>], width: f32, colour| {
            self.stroke(canvas, lines, width, colour, LineCap::Round);
        };
        match extra {
            Extra::Hollows => {
                let walls = maze.borders.iter().filter(|it| it.is_wall).map(|it| it.line.clone());
                let colour = dice.pick(&[WHITE, WHITE, [150, 205, 100, 255], [255, 205, 100, 255]]);
                let width = self.thickness - dice.between(2.5, 4.5);
                self.stroke(canvas, &walls.collect::<Vec<_>>(), width, colour, self.cap);
            }
            Extra::TileLines => {
                let places = |end: f32| (0..2 * end as usize + 2).map(|it| it as f32 / 2.0 - 0.25);
                let down = places(right).map(|x| vec![[x, -0.25], [x, bottom + 0.25]]);
                let across = places(bottom).map(|y| vec![[-0.25, y], [right + 0.25, y]]);
                let colour =
                    dice.pick(&[[128, 128, 128, 255], [190, 190, 230, 255], [50, 50, 50, 255]]);
                stroke(&down.chain(across).collect::<Vec<_>>(), dice.between(1.0, 2.5), colour);
            }
            Extra::Title => {
                let (height, gap) = (dice.between(0.5, 1.3), dice.between(0.5, 1.2));
                let title = writing([0.0, -gap - height], height, right * 0.8, 0.0, dice);
                stroke(&title, side * height * 0.12, dice.pick(&[BLACK, BLACK, BLUE, RED]));
                let mut footer = writing([0.0, bottom + gap], 0.5, 2.0, 0.0, dice);
                footer.push(vec![[2.2, bottom + gap + 0.5], [right * 0.7, bottom + gap + 0.5]]);
                stroke(&footer, side * 0.06, BLACK);
            }
            Extra::Frame => {
                let [near, x, y] = [-2.9, right + 2.9, bottom + 2.9];
                stroke(
                    &[vec![[near, near], [x, near], [x, y], [near, y], [near, near]]],
                    side * dice.between(0.06, 0.3),
                    BLACK,
                );
            }
            Extra::Watermark => {
                let (height, alpha) = (dice.between(1.0, 2.5), dice.whole(40, 110) as u8);
                for row in 0..(bottom + right / 2.0) as usize / 5 {
                    let words =
                        writing([-1.0, 5.0 * row as f32 + 2.0], height, right + 2.0, -0.5, dice);
                    stroke(&words, side * height * 0.13, [128, 128, 128, alpha]);
                }
            }
            Extra::Arrows => {
                let (colours, tip) =
                    (dice.pick(&[[BLACK; 2], [RED; 2], [GREEN, RED]]), dice.between(-0.1, 0.4));
                for (border, colour) in
                    maze.openings.iter().map(|&it| &maze.borders[it]).zip(colours)
                {
                    let (line, inside) = (&border.line, maze.middles[border.cell]);
                    let mouth =
                        [0, 1].map(|axis| line[0][axis].midpoint(line[line.len() - 1][axis]));
                    let [x, y] = [0, 1].map(|axis| 2.0 * (mouth[axis] - inside[axis]));
                    let at = |out: f32, aside: f32| {
                        [
                            mouth[0] + x * (tip + out) + y * aside,
                            mouth[1] + y * (tip + out) - x * aside,
                        ]
                    };
                    stroke(
                        &[
                            vec![at(1.1, 0.0), at(0.0, 0.0)],
                            vec![at(0.35, 0.2), at(0.0, 0.0), at(0.35, -0.2)],
                        ],
                        side * 0.09,
                        colour,
                    );
                }
            }
            Extra::Solution => {
                let line = maze.route.iter().map(|&it| maze.middles[it]).collect();
                let (colour, most) = dice.pick(&[
                    (RED, 0.6),
                    (BLUE, 0.6),
                    (GREEN, 0.6),
                    ([255, 150, 0, 255], 0.6),
                    ([110, 110, 110, 255], 0.12),
                ]);
                stroke(&[line], side * dice.between(0.07, most), colour);
            }
            Extra::Marks => {
                let (colours, width) =
                    (dice.pick(&[[GREEN, RED], [RED, BLUE]]), side * dice.between(0.35, 0.8));
                for (end, colour) in maze.ends().into_iter().zip(colours) {
                    if self.is_lossless {
                        let [x, y] = self.pixel(end).map(|it| it as u32);
                        let index = 4 * (y * canvas.width() + x) as usize;
                        canvas.data_mut()[index..index + 4].copy_from_slice(&colour);
                    } else {
                        self.stroke(
                            canvas,
                            &[vec![end, [end[0] + 0.01, end[1]]]],
                            width,
                            colour,
                            LineCap::Round,
                        );
                    }
                }
            }
        }
    }

    fn stroke(
        &self,
        canvas: &mut Pixmap,
        lines: &[Vec<Point>],
        width: f32,
        [r, g, b, a]: Rgba,
        line_cap: LineCap,
    ) {
        let mut paint = Paint { anti_alias: self.is_smooth, ..Paint::default() };
        paint.set_color_rgba8(r, g, b, a);
        for some in lines.chunks(2000) {
            let mut path = PathBuilder::new();
            for line in some {
                for (index, [x, y]) in line.iter().map(|&it| self.pixel(it)).enumerate() {
                    if index == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
                }
            }
            let outline = path
                .finish()
                .and_then(|it| it.stroke(&Stroke { width, line_cap, ..Stroke::default() }, 1.0));
            canvas.fill_path(
                &outline.unwrap(),
                &paint,
                tiny_skia::FillRule::Winding,
                Transform::identity(),
                None,
            );
        }
    }
}

/// Strokes that pass for a line of capital letters, rising by `slope`.
fn writing(
    [left, top]: Point,
    height: f32,
    length: f32,
    slope: f32,
    dice: &mut Dice,
) -> Vec<Vec<Point>> {
    // Each digit is a point on a keypad of three by three.
    const LETTERS: [&str; 9] =
        ["2068345", "02860", "60482", "0635382", "203586", "02176", "0268", "60253", ""];
    let letters = (0..(length / (0.85 * height)) as usize).map(|index| {
        let point = |digit: u8| {
            let x = height * (0.85 * index as f32 + 0.3 * f32::from(digit % 3));
            let y = height * 0.5 * f32::from(digit / 3);
            [left + x - slope * y, top + y + slope * x]
        };
        dice.pick(&LETTERS).bytes().map(|it| point(it - b'0')).collect::<Vec<_>>()
    });
    letters.filter(|it| !it.is_empty()).collect()
}
