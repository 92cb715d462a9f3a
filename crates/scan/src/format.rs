//! Tells the kinds of picture file apart by how they begin.

use image::ImageFormat;

/// The kinds of picture file. The last three are only named, as we have no decoder for them.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it")]
pub enum Format {
    Png,
    Jpeg,
    Gif,
    Bmp,
    WebP,
    Heic,
    Avif,
    Tiff,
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
            [b'I', b'I', b'*' | b'+', 0, ..] | [b'M', b'M', 0, b'*' | b'+', ..] => Some(Self::Tiff),
            [0, 0, 0, length, b'f', b't', b'y', b'p', rest @ ..] => {
                let length = usize::from(*length).saturating_sub(8).min(rest.len());
                Self::with_brands(rest[..length].as_chunks().0)
            }
            _ => None,
        }
    }

    /// HEIC and AVIF share their container with videos, and its first box lists what is in it.
    fn with_brands(brands: &[[u8; 4]]) -> Option<Self> {
        let has = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
        if has(&[b"avif", b"avis"]) {
            return Some(Self::Avif);
        }
        has(&[b"heic", b"heix", b"mif1", b"msf1"]).then_some(Self::Heic)
    }

    /// As people write it.
    pub fn name(self) -> &'static str {
        ["PNG", "JPEG", "GIF", "BMP", "WebP", "HEIC", "AVIF", "TIFF"][self as usize]
    }

    pub(crate) fn for_decoder(self) -> Option<ImageFormat> {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, WebP};
        [Png, Jpeg, Gif, Bmp, WebP].get(self as usize).copied()
    }
}
