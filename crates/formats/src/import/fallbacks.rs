//! Readings of the first release that no library offers. They stay because files that opened once
//! must go on opening. Add nothing here: where a reader would need another guess, it asks.

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

type Utf32Unit = fn([u8; 4]) -> u32;

/// How to read four bytes, if the text begins with a byte-order mark or a Latin letter in UTF-32.
pub(super) fn utf32_unit(bytes: &[u8]) -> Option<Utf32Unit> {
    match bytes {
        [0xff, 0xfe, 0, 0, ..] | [1..=255, 0, 0, 0, ..] => Some(u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] | [0, 0, 0, 1..=255, ..] => Some(u32::from_be_bytes),
        _ => None,
    }
}

pub(super) fn utf32(bytes: &[u8], unit: Utf32Unit) -> Option<String> {
    bytes.as_chunks().0.iter().map(|&four| char::from_u32(unit(four))).collect()
}

/// Without a byte-order mark, UTF-16 shows by the zeros that fill its ASCII characters.
pub(super) fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let zeros = |first| bytes.iter().skip(first).step_by(2).take(4096).filter(|&&b| b == 0).count();
    match (zeros(0), zeros(1)) {
        (0, 2..) => Some(UTF_16LE),
        (2.., 0) => Some(UTF_16BE),
        _ => None,
    }
}

/// Text that is not Unicode, and its encoding's name: code page 437 if it is full of the characters
/// with which DOS programs draw mazes, and otherwise Windows-1252.
pub(super) fn single_byte(bytes: &[u8]) -> (String, &'static str) {
    const FROM_0XB0: &str = "░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀";
    const UNASSIGNED: [char; 5] = ['\u{81}', '\u{8d}', '\u{8f}', '\u{90}', '\u{9d}'];
    let table: Vec<char> = FROM_0XB0.chars().collect();
    let drawn = |byte: u8| table.get(usize::from(byte.wrapping_sub(0xb0))).copied();
    if bytes.iter().filter_map(|&byte| drawn(byte)).count() * 8 > bytes.len() {
        (bytes.iter().map(|&byte| drawn(byte).unwrap_or(byte.into())).collect(), "code page 437")
    } else {
        (WINDOWS_1252.decode_without_bom_handling(bytes).0.replace(UNASSIGNED, "?"), "Windows-1252")
    }
}

/// The name of the XML reference that follows an `&`, and the text after it. `None` if the `&` is
/// bare, as in `Salt & Pepper`, which XML forbids and people write.
pub(super) fn xml_reference(after_ampersand: &str) -> Option<(&str, &str)> {
    after_ampersand.split_once(';').filter(|(name, _)| !name.contains(' '))
}
