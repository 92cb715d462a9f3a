//! PNG pictures of every depth and colour type.

mod common;

use common::{assert_noted, refusal, sketch};
use png::{BitDepth, ColorType};

const MAZE: [&str; 5] = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"];
const READ: &str = "#S#####/#...#.#/###.#.#/#.....#/#####E#";

/// The maze in blocks of pixels, inside a margin, with these bytes for a wall's and an open pixel.
fn picture(
    colour: ColorType,
    depth: BitDepth,
    pixels: [&[u8]; 2],
    block: usize,
    margin: usize,
) -> Vec<u8> {
    let (width, height) = (7 * block + 2 * margin, 5 * block + 2 * margin);
    let is_wall = |y: usize, x: usize| {
        let cell = |at: usize| Some(at.checked_sub(margin)? / block);
        cell(y).zip(cell(x)).and_then(|(row, col)| MAZE.get(row)?.chars().nth(col)) == Some('#')
    };
    let pixel = |index| pixels[usize::from(!is_wall(index / width, index % width))];
    let data: Vec<u8> = (0..width * height).flat_map(pixel).copied().collect();
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, height as u32);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[250, 250, 210, 0, 0, 90][..]);
    }
    encoder.write_header().unwrap().write_image_data(&data).unwrap();
    png
}

fn grey(tones: [u8; 2], block: usize, margin: usize) -> Vec<u8> {
    picture(ColorType::Grayscale, BitDepth::Eight, [&tones[..1], &tones[1..]], block, margin)
}

#[test]
fn dark_is_wall_in_any_colour_type() {
    for png in [
        grey([0, 255], 1, 0),
        grey([0, 1], 1, 0),
        grey([160, 255], 1, 0),
        picture(ColorType::Grayscale, BitDepth::Sixteen, [&[16, 255], &[240, 0]], 1, 0),
        picture(ColorType::Grayscale, BitDepth::Sixteen, [&[0, 0], &[0, 255]], 1, 0),
        picture(ColorType::Grayscale, BitDepth::Sixteen, [&[0, 0], &[0, 1]], 2, 0),
        picture(
            ColorType::GrayscaleAlpha,
            BitDepth::Sixteen,
            [&[0, 0, 255, 255], &[0, 255, 255, 255]],
            1,
            0,
        ),
        picture(ColorType::Rgb, BitDepth::Sixteen, [&[0; 6], &[0, 255, 0, 255, 0, 255]], 1, 0),
        picture(ColorType::Indexed, BitDepth::Eight, [&[1], &[0]], 2, 0),
        picture(ColorType::Rgb, BitDepth::Eight, [&[90, 0, 0], &[255, 255, 0]], 3, 0),
        picture(ColorType::Rgba, BitDepth::Eight, [&[0, 0, 0, 255], &[0, 0, 0, 0]], 9, 0),
    ] {
        assert_eq!(sketch(png, ""), READ);
    }
}

#[test]
fn one_bit_a_pixel_follows_the_palette_and_ignores_the_padding() {
    let black_on_clear: (&[u8], &[u8]) = (&[0; 6], &[0, 255]);
    for (palette, opacity) in [(&[250, 250, 210, 0, 0, 90][..], &[255][..]), black_on_clear] {
        let row = |y: usize| {
            let walls =
                MAZE[y / 2].bytes().fold(0, |bits, cell| bits << 2 | (3 * u16::from(cell == b'#')));
            (walls << 2 | (y as u16 % 4)).to_be_bytes()
        };
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, 14, 10);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::One);
        encoder.set_palette(palette);
        encoder.set_trns(opacity);
        let data: Vec<u8> = (0..10).flat_map(row).collect();
        encoder.write_header().unwrap().write_image_data(&data).unwrap();
        assert_eq!(sketch(png, ""), READ);
    }
}

#[test]
fn a_block_is_a_cell_and_a_margin_is_no_way_round() {
    assert_eq!(sketch(grey([0, 255], 4, 3), ""), READ);
    assert_noted(grey([0, 255], 4, 3), "", "4 x 4 pixels");
    let kept = "S......../.#.#####./.#...#.#./.###.#.#./.#.....#./.#####.#./.........";
    assert_eq!(sketch(grey([0, 255], 2, 2), "margins=keep"), kept);
}

#[test]
fn interlacing_changes_nothing() {
    // Each pass of Adam7 by its first column and row, and its steps across and down.
    let passes = [
        [0, 0, 8, 8],
        [4, 0, 8, 8],
        [0, 4, 4, 8],
        [2, 0, 4, 4],
        [0, 2, 2, 4],
        [1, 0, 2, 2],
        [0, 1, 1, 2],
    ];
    let mut pixels = Vec::new();
    for [left, top, across, down] in passes {
        for row in MAZE.iter().skip(top).step_by(down) {
            pixels.push(0);
            pixels.extend(
                row.bytes()
                    .skip(left)
                    .step_by(across)
                    .map(|cell| if cell == b'#' { 0 } else { 255 }),
            );
        }
    }
    let mut info = png::Info::with_size(7, 5);
    info.interlaced = true;
    let mut png = Vec::new();
    let mut writer = png::Encoder::with_info(&mut png, info).unwrap().write_header().unwrap();
    writer
        .write_chunk(png::chunk::IDAT, &miniz_oxide::deflate::compress_to_vec_zlib(&pixels, 1))
        .unwrap();
    drop(writer);
    assert_eq!(sketch(png, ""), READ);
}

#[test]
fn a_picture_cut_short_is_called_damaged() {
    let png = grey([0, 255], 1, 0);
    assert!(refusal(&png[..png.len() - 30], "").message.contains("damaged"));
}
