//! A grid as a PNG of one black or white pixel a cell.

use mazewright_core::{Grid, Puzzle};
use mazewright_scan::PIXEL_A_CELL;

use crate::native::carried;

pub(super) fn write(puzzle: &Puzzle, grid: &Grid) -> Result<Vec<u8>, png::EncodingError> {
    let mut pixels = Vec::new();
    for row in 0..grid.rows() {
        let bytes = grid.walls().row_words(row).iter().flat_map(|word| word.to_le_bytes());
        pixels.extend(bytes.take(grid.cols().div_ceil(8) as usize).map(|it| !it.reverse_bits()));
    }
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, grid.cols(), grid.rows());
    encoder.set_depth(png::BitDepth::One);
    encoder.set_filter(png::Filter::NoFilter);
    encoder.add_text_chunk("Comment".into(), PIXEL_A_CELL.into())?;
    encoder.write_header()?.write_image_data(&pixels)?;
    Ok(carried::add_to_png(file, &puzzle.clone().with_title("").with_author("").with_note("")))
}
