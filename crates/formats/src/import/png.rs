//! PNG pictures, where dark is wall, and a cell is one pixel or one square block of them.
//!
//! Rows are decoded one at a time and kept at a bit a pixel. The block is the largest that every
//! edge between dark and light agrees with.

use std::io::Cursor;
use std::ops::Range;

use mazewright_core::words::grouped;
use mazewright_core::{Grid, limits};
use num_integer::gcd;
use png::{BitDepth, ColorType, DecodingError, Info, InterlaceInfo, Transformations};

use super::parsed::ParsedGrid;
use super::reader::Reader;
use crate::ReadError;
use crate::export::png::PIXEL_A_CELL;

/// The most pixels a side: the largest grid, at four pixels a cell.
const MOST_PIXELS: u32 = 4 * limits::GRID_SIDE;

struct Pixels {
    width: usize,
    height: usize,
    /// Whether each pixel is dark, in rows of whole bytes with the leftmost pixel in the top bit.
    dark: Vec<u8>,
    /// Which degrees of brightness occur.
    tones: [bool; 256],
    is_pixel_a_cell: bool,
    /// Whether its colours have 16 bits and use only the low 8, which would look all black.
    is_all_in_low_bytes: bool,
}

/// Which half of a 16-bit sample is read.
#[derive(Clone, Copy)]
enum Half {
    High,
    Low,
}

/// What decides whether to try the picture with thin walls too.
pub(super) struct Look {
    pub pixels: usize,
    /// Whether it has more than two shades, or lines with wide spaces between them.
    pub may_be_drawing: bool,
}

/// Whether it was written by us, at a pixel a cell.
pub(super) fn is_our_bitmap(png: &[u8]) -> bool {
    png::Decoder::new(Cursor::new(png)).read_info().is_ok_and(|it| says_pixel_a_cell(it.info()))
}

fn says_pixel_a_cell(info: &Info) -> bool {
    info.uncompressed_latin1_text.iter().any(|it| it.text == PIXEL_A_CELL)
}

/// A picture that can be decoded has a look, even if it is too large a grid.
pub(super) fn parse(
    reader: &mut Reader,
    png: &[u8],
) -> Result<(Result<ParsedGrid, ReadError>, Look), ReadError> {
    const MIDDLE: usize = 128;
    let mut half = Half::High;
    let mut picture = Pixels::decode(png, half, MIDDLE)?;
    if picture.is_all_in_low_bytes {
        half = Half::Low;
        picture = Pixels::decode(png, half, MIDDLE)?;
        reader.note("The picture has 16 bits but no value above 255, so 255 is read as white.");
    }
    let tones: Vec<usize> = (0..256).filter(|&tone| picture.tones[tone]).collect();
    if let [darkest, .., lightest] = tones[..]
        && (darkest < MIDDLE) == (lightest < MIDDLE)
        && (tones.len() == 2 || lightest - darkest > 32)
    {
        picture = Pixels::decode(png, half, (darkest + lightest).div_ceil(2))?;
        reader.note("The picture has little contrast, so its darker half is read as walls.");
    } else if tones.len() > 2 {
        reader.note("The picture has more than two shades. All the dark ones are read as walls, red or blue marks too.");
    }
    let (mut rows, mut cols, mut block) = (0..picture.height, 0..picture.width, 1);
    if !picture.is_pixel_a_cell {
        let (row_edges, col_edges) = picture.edges();
        if reader.options.keeps_margins()? != Some(true)
            && let Some(inside) = picture.inside_margin(&row_edges, &col_edges)
        {
            (rows, cols) = inside;
            reader.note("The blank margin around the maze is left out.");
        }
        block = block_size(reader, [(&rows, &row_edges), (&cols, &col_edges)]);
    }
    reader.warn_of_unused("picture", &[("wall", reader.options.wall.is_some())]);
    let look = Look {
        pixels: picture.width * picture.height,
        may_be_drawing: !picture.is_pixel_a_cell
            && (tones.len() > 2 || picture.has_thin_lines(block)),
    };
    Ok((picture.grid(rows, &cols, block).map(Into::into), look))
}

fn block_size(reader: &mut Reader, axes: [(&Range<usize>, &[usize]); 2]) -> usize {
    let (mut block, mut thinnest) = (0, usize::MAX);
    for (range, edges) in axes {
        let mut last = range.start;
        for &edge in
            edges.iter().filter(|&&edge| range.start < edge && edge < range.end).chain([&range.end])
        {
            (block, thinnest, last) = (gcd(block, edge - last), thinnest.min(edge - last), edge);
        }
    }
    if axes.iter().all(|(_, edges)| edges.is_empty()) {
        return 1;
    }
    if block > 1 {
        reader.note(&format!("Each block of {block} x {block} pixels is read as one cell."));
    } else if thinnest > 2 && axes.iter().all(|(_, edges)| edges.len() > 3) {
        reader.warn(
            None,
            "The walls do not come in square blocks of one size, so each pixel is read as a cell.",
        );
    }
    block
}

impl Pixels {
    /// Pixels less bright than `threshold` are dark. What is transparent lies on white.
    fn decode(png: &[u8], half: Half, threshold: usize) -> Result<Self, ReadError> {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_ignore_iccp_chunk(true);
        let header = decoder.read_header_info().map_err(damaged)?;
        let ((width, height), is_one_bit) = (header.size(), header.bit_depth == BitDepth::One);
        if !is_one_bit {
            decoder.set_transformations(Transformations::EXPAND);
        }
        if width.max(height) > MOST_PIXELS {
            let [width, height, most, side] =
                [width, height, MOST_PIXELS, limits::GRID_SIDE].map(grouped);
            return Err(ReadError::new(&format!(
                "The picture is {width} x {height} pixels. The limit is {side} x {side} cells, in at most {most} pixels a side."
            )));
        }
        let mut decoder = decoder.read_info().map_err(damaged)?;
        let (colour, depth) = decoder.output_color_type();
        let (channels, is_deep) = (colour.samples(), depth == BitDepth::Sixteen);
        let is_pixel_a_cell = says_pixel_a_cell(decoder.info());
        let (width, height) = (width as usize, height as usize);
        let stride = width.div_ceil(8);
        let (mut dark, mut tones) = (vec![0; stride * height], [false; 256]);
        let (mut bits, mut halves, mut next_row) = (Vec::new(), Vec::new(), 0);
        // The bits that any 16-bit colour sample has set.
        let mut used = 0;
        let one_bit_tones = is_one_bit.then(|| one_bit_tones(decoder.info()));
        while let Some(row) = decoder.next_interlaced_row().map_err(damaged)? {
            bits.clear();
            if let Some(pair) = one_bit_tones {
                // These rows are bits already, as those of most large mazes are.
                let [zero, one] = pair.map(|tone| if tone < threshold { 0xff } else { 0 });
                bits.extend(row.data().iter().map(|byte| byte & one | !byte & zero));
            } else {
                let mut samples = row.data();
                if is_deep {
                    let pairs = samples.as_chunks::<2>().0;
                    let colours = pairs
                        .chunks(channels)
                        .flat_map(|it| &it[..if channels < 3 { 1 } else { 3 }]);
                    used = colours.fold(used, |used, &pair| used | u16::from_be_bytes(pair));
                    halves.clear();
                    halves.extend(pairs.iter().map(|pair| pair[half as usize]));
                    samples = &halves;
                }
                bits.extend(samples.chunks(8 * channels).map(|eight| {
                    eight.chunks_exact(channels).enumerate().fold(0, |byte, (index, pixel)| {
                        let tone = brightness(pixel);
                        tones[tone] = true;
                        byte | u8::from(tone < threshold) << (7 - index)
                    })
                }));
            }
            if let InterlaceInfo::Adam7(pass) = row.interlace() {
                png::expand_interlaced_row(&mut dark, stride, &bits, pass, 1);
            } else if let Some(row) = dark.get_mut(next_row..next_row + bits.len()) {
                row.copy_from_slice(&bits);
                // The bits that pad a row may hold anything.
                row[stride - 1] &= 0xff << (stride * 8 - width);
                next_row += stride;
            }
        }
        for tone in one_bit_tones.into_iter().flatten() {
            tones[tone] = true;
        }
        let is_all_in_low_bytes =
            (1..=255).contains(&used) && tones.iter().filter(|&&it| it).count() == 1;
        Ok(Self { width, height, dark, tones, is_pixel_a_cell, is_all_in_low_bytes })
    }

    fn row(&self, y: usize) -> &[u8] {
        &self.dark[y * self.width.div_ceil(8)..][..self.width.div_ceil(8)]
    }

    fn is_dark(&self, y: usize, x: usize) -> bool {
        self.row(y)[x / 8] >> (7 - x % 8) & 1 == 1
    }

    fn grid(
        &self,
        rows: Range<usize>,
        cols: &Range<usize>,
        block: usize,
    ) -> Result<Grid, ReadError> {
        Grid::check_size((rows.len() / block) as u64, (cols.len() / block) as u64)?;
        let mut grid = Grid::new((rows.len() / block) as u32, (cols.len() / block) as u32)?;
        for (row, y) in (0..).zip(rows.step_by(block)) {
            grid.edit_wall_row(row, |words| self.sample(y, cols.clone(), block, words));
        }
        Ok(grid)
    }

    /// Whether, along a few rows, the edges go on downwards and are seldom a block apart on both
    /// sides. In a grid of cells they stop short, or else they crowd.
    fn has_thin_lines(&self, block: usize) -> bool {
        let (mut edges, mut going_on, mut crowded) = (0, 0, 0);
        for y in (0..self.height.saturating_sub(block)).step_by((self.height / 16) | 1) {
            let is_edge = |y, x| self.is_dark(y, x) != self.is_dark(y, x - 1);
            let xs: Vec<usize> = (1..self.width).filter(|&x| is_edge(y, x)).collect();
            let goes_on =
                |&&x: &&usize| (x.max(2) - 1..self.width.min(x + 2)).any(|x| is_edge(y + block, x));
            edges += xs.len();
            going_on += xs.iter().filter(goes_on).count();
            crowded += xs.windows(3).filter(|it| it[2] - it[0] == 2 * block).count();
        }
        going_on * 4 > edges * 3 && crowded * 20 < edges
    }

    /// Sets a bit for every `block`th pixel of a row that is dark.
    fn sample(&self, y: usize, cols: Range<usize>, block: usize, words: &mut [u64]) {
        if (cols.start, block) == (0, 1) {
            for (word, pixels) in words.iter_mut().zip(self.row(y).chunks(8)) {
                let mut bytes = [0; 8];
                bytes[..pixels.len()].copy_from_slice(pixels);
                *word = u64::from_be_bytes(bytes).reverse_bits();
            }
        } else {
            for (col, x) in cols.step_by(block).enumerate() {
                words[col / 64] |= u64::from(self.is_dark(y, x)) << (col % 64);
            }
        }
    }

    /// The rows that differ from the row above, and the columns that differ from the one before.
    fn edges(&self) -> (Vec<usize>, Vec<usize>) {
        let mut changes = vec![0; self.width.div_ceil(8)];
        for y in 0..self.height {
            let mut before = 0;
            for (changes, &byte) in changes.iter_mut().zip(self.row(y)) {
                *changes |= byte ^ (byte >> 1 | before << 7);
                before = byte;
            }
        }
        let rows = (1..self.height).filter(|&y| self.row(y) != self.row(y - 1));
        (
            rows.collect(),
            (1..self.width).filter(|x| changes[x / 8] >> (7 - x % 8) & 1 == 1).collect(),
        )
    }

    /// The rows and columns of a walled maze that lies on a blank page, round which one could
    /// otherwise walk. A solid shape is an obstacle in the open, and no maze.
    fn inside_margin(
        &self,
        rows: &[usize],
        cols: &[usize],
    ) -> Option<(Range<usize>, Range<usize>)> {
        let (&[top, _, _, .., bottom], &[left, _, _, .., right]) = (rows, cols) else {
            return None;
        };
        let dark_round = |rows: Range<usize>, cols: Range<usize>| {
            let along = cols.clone().flat_map(|x| [(rows.start, x), (rows.end - 1, x)]);
            let beside = rows.clone().flat_map(|y| [(y, cols.start), (y, cols.end - 1)]);
            along.chain(beside).filter(|&(y, x)| self.is_dark(y, x)).count()
        };
        let is_walled =
            dark_round(top..bottom, left..right) * 5 >= 8 * (bottom - top + right - left);
        (is_walled && dark_round(0..self.height, 0..self.width) == 0)
            .then_some((top..bottom, left..right))
    }
}

/// The brightness of a 0 and of a 1, in a picture of one bit a pixel.
fn one_bit_tones(info: &Info) -> [usize; 2] {
    let transparency = info.trns.as_deref().unwrap_or_default();
    [0, 1].map(|bit| {
        match info.palette.as_deref().filter(|_| info.color_type == ColorType::Indexed) {
            Some(palette) => {
                let [r, g, b] = palette.as_chunks().0.get(bit).copied().unwrap_or_default();
                brightness(&[r, g, b, transparency.get(bit).copied().unwrap_or(255)])
            }
            None if transparency.last() == Some(&(bit as u8)) => 255,
            None => 255 * bit,
        }
    })
}

fn brightness(pixel: &[u8]) -> usize {
    let luma = |r: u8, g: u8, b: u8| {
        (77 * usize::from(r) + 150 * usize::from(g) + 29 * usize::from(b)) >> 8
    };
    let (tone, alpha) = match *pixel {
        [grey] => return grey.into(),
        [r, g, b] => return luma(r, g, b),
        [grey, alpha] => (grey.into(), alpha),
        [r, g, b, alpha] => (luma(r, g, b), alpha),
        _ => (0, 0),
    };
    255 - (255 - tone) * usize::from(alpha) / 255
}

#[allow(clippy::needless_pass_by_value, reason = "it is passed to map_err")]
fn damaged(error: DecodingError) -> ReadError {
    match error {
        DecodingError::LimitsExceeded => ReadError::too_large("Unpacked, the picture"),
        _ => ReadError::new("The PNG picture is damaged or cut short."),
    }
}
