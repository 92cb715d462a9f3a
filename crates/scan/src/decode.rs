//! Turns a file's bytes into upright, opaque pixels. The size is checked from the header, before
//! any memory is taken for them.

use std::io::Cursor;

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, RgbImage};

use crate::ScanError;
use crate::picture::{Colour, brightness};
use crate::plane::{At, Plane};

/// The widest and the tallest picture.
pub const MOST_PIXELS_A_SIDE: u32 = 16_384;
/// The largest picture that is not a PNG.
pub const MOST_PIXELS: u64 = 100_000_000;
/// Larger pictures are kept at a half or a third of their size.
const MOST_PIXELS_KEPT: usize = 52_000_000;
const MOST_BYTES: u64 = 1 << 30;

/// The kinds of picture file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Format {
    Png,
    Jpeg,
    Gif,
    Bmp,
    WebP,
}

impl Format {
    /// The format that these bytes begin like. This alone links no decoder.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            [0x89, b'P', b'N', b'G', b'\r', b'\n', 0x1a, b'\n', ..] => Some(Self::Png),
            [0xff, 0xd8, 0xff, ..] => Some(Self::Jpeg),
            // A title may be "GIF89a", but only a picture has zeros.
            [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] if bytes.contains(&0) => {
                Some(Self::Gif)
            }
            // Text may begin with "BM" too, but has no zeros where the header's length goes.
            [b'B', b'M', ..] if bytes.get(15..18) == Some(&[0; 3]) => Some(Self::Bmp),
            [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some(Self::WebP),
            _ => None,
        }
    }

    /// As people write it.
    pub fn name(self) -> &'static str {
        ["PNG", "JPEG", "GIF", "BMP", "WebP"][self as usize]
    }

    fn for_decoder(self) -> ImageFormat {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
        [Png, Jpeg, Gif, Bmp, WebP][self as usize]
    }
}

/// The pixels to keep, and the upright picture's full size.
pub(crate) fn decode(bytes: &[u8]) -> Result<(Plane<Colour>, At), ScanError> {
    let format = Format::of(bytes).ok_or(ScanError::NoPicture)?;
    let explain = |error| match error {
        ImageError::Limits(_) => ScanError::TooLarge,
        ImageError::Unsupported(_) => ScanError::Unsupported(format),
        _ => ScanError::Damaged(format),
    };
    let mut limits = Limits::default();
    limits.max_image_width = Some(MOST_PIXELS_A_SIDE);
    limits.max_image_height = Some(MOST_PIXELS_A_SIDE);
    limits.max_alloc = Some(MOST_BYTES);
    let mut reader = ImageReader::with_format(Cursor::new(bytes), format.for_decoder());
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    if pixels > MOST_PIXELS && format != Format::Png || decoder.total_bytes() > MOST_BYTES {
        return Err(ScanError::TooLarge);
    }
    if pixels == 0 || format == Format::Jpeg && is_cut_short(bytes) {
        return Err(ScanError::Damaged(format));
    }
    let turn = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let kind = decoder.color_type();
    let mut samples = vec![0; decoder.total_bytes() as usize];
    decoder.read_image(&mut samples).map_err(explain)?;
    if kind.bytes_per_pixel() > kind.channel_count() {
        keep_one_byte_of_two(&mut samples, kind.channel_count().into());
    }
    let size = [width as usize, height as usize];
    let kept = upright(opaque(&samples, size, kind.channel_count().into()), turn);
    let is_on_its_side = matches!(
        turn,
        Orientation::Rotate90
            | Orientation::Rotate270
            | Orientation::Rotate90FlipH
            | Orientation::Rotate270FlipH
    );
    Ok((kept, if is_on_its_side { [size[1], size[0]] } else { size }))
}

/// The decoder fills what is missing of a JPEG with grey, which would pass for a smaller maze.
fn is_cut_short(jpeg: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    // The segments before the pixels are skipped by their lengths, as a thumbnail has its own end.
    let mut rest = &jpeg[2..];
    while let &[0xff, marker, high, low, ..] = rest
        && ![START_OF_SCAN, 0xff].contains(&marker)
    {
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    !rest.windows(2).any(|it| it == END_OF_IMAGE)
}

/// Programs that save an array as it is may give 16-bit colours no value above 255, which is then white.
fn keep_one_byte_of_two(samples: &mut Vec<u8>, channels: usize) {
    let count = samples.len() / 2;
    let sample =
        |all: &[u8], index: usize| u16::from_ne_bytes([all[2 * index], all[2 * index + 1]]);
    let is_alpha = |index: usize| channels.is_multiple_of(2) && index % channels == channels - 1;
    let is_low = (0..count).all(|index| is_alpha(index) || sample(samples, index) <= 255);
    for index in 0..count {
        samples[index] =
            (sample(samples, index) >> if is_low && !is_alpha(index) { 0 } else { 8 }) as u8;
    }
    samples.truncate(count);
}

fn colour_and_alpha(pixel: &[u8]) -> (Colour, u8) {
    match *pixel {
        [r, g, b] => ([r, g, b], 255),
        [r, g, b, alpha] => ([r, g, b], alpha),
        [grey, alpha] => ([grey; 3], alpha),
        _ => ([pixel[0]; 3], 255),
    }
}

/// White, unless the picture is light lines on nothing, which white would hide.
fn backdrop(samples: &[u8], channels: usize) -> u32 {
    let (mut clear, mut dark, mut light) = (0, 0, 0);
    let step = (samples.len() / 1_000_000) | 1;
    for (colour, alpha) in samples.chunks_exact(channels).step_by(step).map(colour_and_alpha) {
        match (alpha, brightness(colour)) {
            (..64, _) => clear += 1,
            (_, ..200) => dark += 1,
            _ => light += 1,
        }
    }
    if clear * 2 > light && dark * 8 < light { 0 } else { 255 }
}

fn opaque(samples: &[u8], size: At, channels: usize) -> Plane<Colour> {
    let mut steps = (1..=4).filter(|step| size[0] * size[1] / (step * step) <= MOST_PIXELS_KEPT);
    // The blocks of a large bitmap must stay whole.
    let keeps_blocks = |&step: &usize| {
        let mut rows = samples.chunks(size[0] * channels).step_by((size[1] / 64) | 1);
        let is_flat = |part: &[u8]| part[channels..] == part[..part.len() - channels];
        step == 1 || rows.all(|row| row.chunks(step * channels).all(is_flat))
    };
    let step = steps.clone().find(keeps_blocks).or(steps.next()).unwrap_or(4);
    if (step, channels) == (1, 1) {
        return Plane { size, values: samples.iter().map(|&grey| [grey; 3]).collect() };
    }
    if (step, channels) == (1, 3) {
        return Plane { size, values: samples.as_chunks().0.to_vec() };
    }
    let backdrop = backdrop(samples, channels);
    Plane::from_fn(size.map(|it| it / step), |[x, y]| {
        let mut sum = [0; 3];
        for row in y * step..(y + 1) * step {
            let part = &samples[(row * size[0] + x * step) * channels..][..step * channels];
            for (colour, alpha) in part.chunks_exact(channels).map(colour_and_alpha) {
                let alpha = u32::from(alpha);
                for (sum, value) in sum.iter_mut().zip(colour) {
                    *sum += u32::from(value) * alpha + backdrop * (255 - alpha);
                }
            }
        }
        sum.map(|it| (it / (255 * (step * step) as u32)) as u8)
    })
}

fn upright(pixels: Plane<Colour>, turn: Orientation) -> Plane<Colour> {
    if turn == Orientation::NoTransforms {
        return pixels;
    }
    let [width, height] = pixels.size.map(|it| it as u32);
    let image = RgbImage::from_raw(width, height, pixels.values.into_flattened());
    let mut image = DynamicImage::from(image.expect("a plane has a value for every place"));
    image.apply_orientation(turn);
    let size = [image.width() as usize, image.height() as usize];
    Plane { size, values: image.as_bytes().as_chunks().0.to_vec() }
}
