//! Turns the bytes of a text file into a string whose lines end in `\n`, however it was saved.

use std::borrow::Cow;

use super::reader::Reader;
use crate::ReadError;
use crate::message::quoted;

/// Bytes 0x80 to 0x9F of Windows-1252. The rest of it is the first 256 characters of Unicode.
const WINDOWS_1252: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
/// Bytes 0xB0 to 0xDF of code page 437, with which DOS programs draw mazes.
const DOS_DRAWING: &str = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";

/// Files that people may try, by how they begin.
const FOREIGN: [(&[u8], &str); 7] = [
    (b"\xff\xd8\xff", "a JPEG picture. Save it as a PNG"),
    (b"GIF8", "a GIF picture. Save it as a PNG"),
    (b"RIFF", "a WebP picture or a media file. Save the maze as a PNG"),
    (b"%PDF", "a PDF document. Copy the maze out of it as text"),
    (b"PK\x03\x04", "a ZIP archive or an office document. Unpack it, or save it as CSV or text"),
    (b"\x1f\x8b", "compressed with gzip. Unpack it first"),
    (b"{\\rtf", "a rich-text document. Save it as plain text"),
];

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The name of the encoding, if the bytes did not tell it.
    pub guessed: Option<&'static str>,
}

/// Internal: the text of a file in any encoding that [`read`](crate::read) takes.
///
/// # Errors
/// If the bytes are not text.
pub fn decode_text(bytes: &[u8]) -> Result<String, ReadError> {
    Ok(decode(bytes)?.text.into_owned())
}

pub(crate) fn decode(bytes: &[u8]) -> Result<Decoded<'_>, ReadError> {
    if let Some((_, what)) = FOREIGN.iter().find(|(magic, _)| bytes.starts_with(magic)) {
        return Err(ReadError::new(&format!("This file is {what}.")));
    }
    let mut guessed = None;
    let mut text = match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => wide(bytes, 4, false)?.into(),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => wide(bytes, 4, true)?.into(),
        _ => match (utf16_is_big_endian(bytes), simdutf8::basic::from_utf8(bytes)) {
            (Some(big_endian), _) => wide(bytes, 2, big_endian)?.into(),
            (None, Ok(text)) => Cow::Borrowed(text),
            (None, Err(_)) => {
                let (text, name) =
                    single_byte(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes));
                guessed = Some(name);
                text.into()
            }
        },
    };
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = with_plain_line_ends(&text).into();
    }
    // DOS ends a file with Ctrl-Z, and some editors pad it with zeros.
    let bare = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if memchr::memchr(0, bare.as_bytes()).is_some() {
        return Err(not_text());
    }
    if bare.len() < text.len() {
        text = bare.to_owned().into();
    }
    Ok(Decoded { text, guessed })
}

impl Decoded<'_> {
    pub fn report_guess(&self, reader: &mut Reader) {
        let Some(encoding) = self.guessed else { return };
        if let Some((declared, at)) = declared_otherwise(&self.text) {
            let name = quoted(declared);
            reader.warn(at, &format!("The encoding {name} is not known here, so some letters may be wrong. Save the file as UTF-8."));
        }
        reader.note(&format!("The text is not UTF-8, so it is read as {encoding}."));
    }
}

/// The encoding that an XML file names, and where, unless it is one that the guess serves.
fn declared_otherwise(text: &str) -> Option<(&str, usize)> {
    let (declaration, _) = text.strip_prefix("<?xml")?.split_once("?>")?;
    let (before, after) = declaration.split_once("encoding")?;
    let name = after.split(['"', '\'']).nth(1)?;
    let is_served = ["windows-1252", "cp1252", "iso-8859-1", "latin1", "utf-8"]
        .iter()
        .any(|it| it.eq_ignore_ascii_case(name));
    (!is_served).then_some((name, "<?xml".len() + before.len()))
}

fn not_text() -> ReadError {
    ReadError::new("This file is neither text nor a PNG picture, or it is damaged.")
}

/// Without a byte-order mark, UTF-16 shows by the zeros that fill its ASCII characters.
fn utf16_is_big_endian(bytes: &[u8]) -> Option<bool> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).take(4096).filter(|&&b| b == 0).count();
    match (bytes, zeros(0), zeros(1)) {
        ([0xff, 0xfe, ..], ..) | (_, 0, 2..) => Some(false),
        ([0xfe, 0xff, ..], ..) | (_, 2.., 0) => Some(true),
        _ => None,
    }
}

/// UTF-16 or UTF-32.
fn wide(bytes: &[u8], width: usize, big_endian: bool) -> Result<String, ReadError> {
    let push = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
    let units = bytes.chunks_exact(width).map(|unit| {
        if big_endian { unit.iter().fold(0, push) } else { unit.iter().rfold(0, push) }
    });
    let text: Option<String> = if width == 2 {
        char::decode_utf16(units.map(|unit| unit as u16)).map(Result::ok).collect()
    } else {
        units.map(char::from_u32).collect()
    };
    text.ok_or_else(not_text)
}

fn single_byte(bytes: &[u8]) -> (String, &'static str) {
    let drawing = bytes.iter().filter(|byte| (0xb0..0xe0).contains(*byte)).count();
    let is_dos = drawing * 8 > bytes.len();
    let (first, table, name) = if is_dos {
        (0xb0, DOS_DRAWING, "code page 437")
    } else {
        (0x80, WINDOWS_1252, "Windows-1252")
    };
    let table: Vec<char> = table.chars().collect();
    let symbol = |&byte: &u8| {
        table.get(usize::from(byte.wrapping_sub(first))).map_or(byte.into(), |&symbol| symbol)
    };
    (bytes.iter().map(symbol).collect(), name)
}

/// `\r\r\n` is one line end too: it comes from converting a Windows file to Windows once more.
fn with_plain_line_ends(mut text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    while let Some((line, rest)) = text.split_once('\r') {
        plain.push_str(line);
        plain.push('\n');
        text = rest.strip_prefix('\n').or_else(|| rest.strip_prefix("\r\n")).unwrap_or(rest);
    }
    plain + text
}
