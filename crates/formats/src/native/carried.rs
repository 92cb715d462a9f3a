//! Internal: the puzzle that a PNG or an SVG of ours carries, so that it reads back exactly.
//!
//! The file holds a _stamp_: a checksum, a space and the puzzle's link. The checksum covers the
//! drawing, because drawing programs keep the stamp when they change the picture. It covers what is
//! seen and not how that is stored, so a PNG may be recompressed and an SVG given other line ends.

use std::io::Cursor;

use crc32fast::Hasher;
use mazewright_core::Puzzle;
use png::text_metadata::{EncodableTextChunk, TEXtChunk};
use png::{BitDepth, ColorType, Transformations};

use crate::{MAX_INPUT_BYTES, link};

const PNG_KEYWORD: &str = "Mazewright";
const SVG_OPENING: &str = r#"<metadata class="mazewright">"#;
const SVG_CLOSING: &str = "</metadata>";
/// We write no larger picture, so a larger one has been changed and need not be decoded.
const LONGEST_SIDE: u32 = 8192;

/// Adds the puzzle to a PNG that was just written.
///
/// # Panics
/// If the bytes are no PNG, or one of more than 8,192 pixels a side.
pub fn add_to_png(mut file: Vec<u8>, puzzle: &Puzzle) -> Vec<u8> {
    const END_CHUNK_BYTES: usize = 12;
    let drawing = hash_pixels(&file).expect("our own PNG can be decoded");
    let end = file.split_off(file.len() - END_CHUNK_BYTES);
    let chunk = TEXtChunk::new(PNG_KEYWORD, stamp_for(drawing, puzzle));
    chunk.encode(&mut file).expect("a stamp is ASCII, and memory takes any write");
    file.extend(end);
    file
}

/// Adds the puzzle to an SVG that was just written.
pub fn add_to_svg(mut file: String, puzzle: &Puzzle) -> String {
    let end = file.rfind("</svg>").unwrap_or(file.len());
    let stamp = stamp_for(hash_lines([&file[..end], &file[end..]]), puzzle);
    file.insert_str(end, &format!("{SVG_OPENING}{stamp}{SVG_CLOSING}\n"));
    file
}

/// Pins are the maker's own notes. No picture shows them, so none carries them.
fn stamp_for(drawing: Hasher, puzzle: &Puzzle) -> String {
    let unpinned = puzzle.changed(|maze| {
        for pin in maze.pins().collect::<Vec<_>>() {
            maze.set_pinned(pin, false);
        }
    });
    let link = link::encode(unpinned.as_ref().unwrap_or(puzzle), link::Mode::Edit);
    format!("{} {link}", checksum(drawing, &link))
}

fn checksum(mut drawing: Hasher, link: &str) -> String {
    drawing.update(link.as_bytes());
    format!("{:08x}", drawing.finalize())
}

/// A stamp that was found in a file.
pub(crate) struct Stamp {
    pub link: String,
    /// Whether the drawing and the link are both as they were written.
    pub is_intact: bool,
}

impl Stamp {
    pub fn of_png(file: &[u8]) -> Option<Self> {
        let mut decoder = png::Decoder::new(Cursor::new(file));
        decoder.set_ignore_iccp_chunk(true);
        let mut reader = decoder.read_info().ok()?;
        // The text may follow the pixels, and a program that saves the file again may compress it.
        reader.finish().ok()?;
        let info = reader.info();
        let plain = info.uncompressed_latin1_text.iter().find(|it| it.keyword == PNG_KEYWORD);
        let text = plain.map(|chunk| chunk.text.clone()).or_else(|| {
            let chunks = &info.compressed_latin1_text;
            let mut chunk = chunks.iter().find(|it| it.keyword == PNG_KEYWORD)?.clone();
            chunk.decompress_text_with_limit(MAX_INPUT_BYTES).ok()?;
            chunk.get_text().ok()
        })?;
        Self::checked(&text, hash_pixels(file))
    }

    pub fn of_svg(file: &str) -> Option<Self> {
        let (before, rest) = file.split_once(SVG_OPENING)?;
        let (text, after) = rest.split_once(SVG_CLOSING)?;
        Self::checked(text, Some(hash_lines([before, after])))
    }

    fn checked(text: &str, drawing: Option<Hasher>) -> Option<Self> {
        let (stated, link) = text.trim().split_once(' ')?;
        let is_intact = drawing.is_some_and(|drawing| checksum(drawing, link) == stated);
        Some(Self { link: link.into(), is_intact })
    }
}

/// The size, and every pixel as 8-bit RGBA, whatever colour type and depth the file has.
fn hash_pixels(file: &[u8]) -> Option<Hasher> {
    let mut decoder = png::Decoder::new(Cursor::new(file));
    decoder.set_ignore_text_chunk(true);
    let header = decoder.read_header_info().ok()?;
    // Our own bitmaps are most of the large files, and the library widens them a pixel at a time.
    let is_bitmap = (header.color_type, header.bit_depth) == (ColorType::Grayscale, BitDepth::One);
    if !is_bitmap {
        decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    }
    let mut reader = decoder.read_info().ok()?;
    let (width, height) = reader.info().size();
    if width.max(height) > LONGEST_SIDE || is_bitmap && reader.info().trns.is_some() {
        return None;
    }
    let mut hasher = Hasher::new();
    hasher.update([width, height].map(u32::to_be_bytes).as_flattened());
    let is_grey = reader.output_color_type().0 == ColorType::GrayscaleAlpha;
    let black_or_white = |bit: usize| if bit & 1 == 1 { [255; 4] } else { [0, 0, 0, 255] };
    let eights: Vec<[[u8; 4]; 8]> =
        (0..256).map(|byte| std::array::from_fn(|at| black_or_white(byte >> (7 - at)))).collect();
    let mut widened = Vec::new();
    let mut add_row = |row: &[u8]| {
        widened.clear();
        if is_bitmap {
            for &byte in row {
                widened.extend_from_slice(&eights[usize::from(byte)]);
            }
            widened.truncate(width as usize);
        } else if is_grey {
            widened.extend(row.as_chunks().0.iter().map(|&[grey, a]| [grey, grey, grey, a]));
        }
        hasher.update(if is_bitmap || is_grey { widened.as_flattened() } else { row });
    };
    if reader.info().interlaced {
        // Its rows come in pieces, so the whole picture must be held.
        let mut pixels = vec![0; reader.output_buffer_size()?];
        let frame = reader.next_frame(&mut pixels).ok()?;
        pixels.chunks(frame.line_size).for_each(add_row);
    } else {
        while let Some(row) = reader.next_row().ok()? {
            add_row(row.data());
        }
    }
    Some(hasher)
}

/// The lines before and after the stamp, without indentation and blank lines.
fn hash_lines(parts: [&str; 2]) -> Hasher {
    let mut hasher = Hasher::new();
    let lines = parts.into_iter().flat_map(str::lines).map(str::trim);
    for line in lines.filter(|line| !line.is_empty()) {
        hasher.update(line.as_bytes());
        hasher.update(b"\n");
    }
    hasher
}
