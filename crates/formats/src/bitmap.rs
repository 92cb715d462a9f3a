//! PNG pictures, where dark is wall.

use mazewright_core::Grid;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

/// One black or white pixel a cell. Three chunks are less code than a general encoder would add
/// to the page.
pub(crate) fn write(grid: &Grid) -> Vec<u8> {
    let mut header = [grid.cols().to_be_bytes(), grid.rows().to_be_bytes()].concat();
    header.extend([1, 0, 0, 0, 0]); // One bit of grey, not interlaced.
    let mut pixels = Vec::new();
    for row in 0..grid.rows() {
        pixels.push(0); // No filter.
        let bytes = grid.walls().row_words(row).iter().flat_map(|word| word.to_le_bytes());
        pixels.extend(
            bytes.take(grid.cols().div_ceil(8) as usize).map(|walls| !walls.reverse_bits()),
        );
    }
    let pixels = miniz_oxide::deflate::compress_to_vec_zlib(&pixels, 6);
    let mut png = SIGNATURE.to_vec();
    for (name, data) in [(b"IHDR", header), (b"IDAT", pixels), (b"IEND", Vec::new())] {
        let chunk = [name, &data[..]].concat();
        png.extend((data.len() as u32).to_be_bytes());
        png.extend(&chunk);
        png.extend(crc32fast::hash(&chunk).to_be_bytes());
    }
    png
}
