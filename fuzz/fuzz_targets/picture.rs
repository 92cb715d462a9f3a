//! PNG pictures. The input is the header's fields and the raw rows, and is wrapped here, since
//! random changes would otherwise end at the checksums and the compression.
#![no_main]

use mazewright_formats::ReadOptions;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let &[width, height, depth, colour, interlace, ref rows @ ..] = input else { return };
    let (depth, colour) = (1 << (depth % 5), colour % 7);
    let header = [0, 0, 0, width % 64, 0, 0, 0, height % 64, depth, colour, 0, 0, interlace % 2];
    let pixels = miniz_oxide::deflate::compress_to_vec_zlib(rows, 0);
    let palette = &rows[..rows.len().min(48) / 3 * 3];
    let chunks: [(_, &[u8]); 4] =
        [(b"IHDR", &header), (b"PLTE", palette), (b"IDAT", &pixels), (b"IEND", &[])];
    let mut png = b"\x89PNG\r\n\x1a\n".to_vec();
    for (name, data) in chunks.into_iter().filter(|(name, _)| *name != b"PLTE" || colour == 3) {
        let chunk = [name, data].concat();
        png.extend((data.len() as u32).to_be_bytes());
        png.extend(&chunk);
        png.extend(crc32fast::hash(&chunk).to_be_bytes());
    }
    mazewright_fuzz::check(&png, &ReadOptions::default());
});
