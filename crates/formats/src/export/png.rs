//! A grid as a PNG of one black or white pixel a cell.

use std::io::Cursor;

use mazewright_core::{Grid, Puzzle};

use crate::native::carried;

/// A comment in the picture. Once its pixels have been edited, walls that happen to come in blocks
/// would without this be read back as a smaller grid.
pub const PIXEL_A_CELL: &str = "A maze of one pixel per cell";

/// It carries the rules of the puzzle that has this grid, but not its words, which it does not show.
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

/// Whether the file says that it has a pixel a cell. Other programs may move that behind the pixels.
pub(crate) fn is_bitmap(file: &[u8]) -> bool {
    png::Decoder::new(Cursor::new(file)).read_info().is_ok_and(|mut reader| {
        reader.finish().is_ok()
            && reader.info().uncompressed_latin1_text.iter().any(|it| it.text == PIXEL_A_CELL)
    })
}
