//! Turns the bytes of a text file into a string whose lines end in `\n`, however it was saved.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};

use super::fallbacks;
use super::reader::Reader;
use crate::message::quoted;
use crate::{ReadError, ReadOptions};

/// Files that people may try, by how they begin.
const FOREIGN: [(&[u8], &str); 5] = [
    (b"RIFF", "a sound or a video"),
    (b"%PDF-", "a PDF document. Copy the maze out of it as text"),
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
    // A title may begin with the same letters as a file of another kind, but text holds no zeros.
    let is_foreign = |signature: &[u8]| {
        bytes.starts_with(signature)
            && (!signature.iter().all(u8::is_ascii_alphanumeric) || bytes.contains(&0))
    };
    if let Some((_, what)) = FOREIGN.iter().find(|(signature, _)| is_foreign(signature)) {
        return Err(ReadError::new(&format!("This file is {what}.")));
    }
    let Decoded { mut text, guessed } = characters(bytes).ok_or_else(not_text)?;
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

fn characters(bytes: &[u8]) -> Option<Decoded<'_>> {
    let certain = |text| Decoded { text, guessed: None };
    if let Some(unit) = fallbacks::utf32_unit(bytes) {
        return fallbacks::utf32(bytes, unit).map(Cow::Owned).map(certain);
    }
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding).filter(|&it| it != UTF_8);
    if let Some(utf16) = marked.or_else(|| fallbacks::unmarked_utf16(bytes)) {
        let whole_units = &bytes[..bytes.len() / 2 * 2];
        return utf16.decode_without_bom_handling_and_without_replacement(whole_units).map(certain);
    }
    if let Ok(text) = simdutf8::basic::from_utf8(bytes) {
        return Some(certain(text.into()));
    }
    let (text, name) = fallbacks::single_byte(bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes));
    Some(Decoded { text: text.into(), guessed: Some(name) })
}

impl Decoded<'_> {
    /// A wrong guess only misspells names, unless the options ask for one that it has misspelt.
    pub fn report_guess(&self, reader: &mut Reader) -> Result<(), ReadError> {
        let Some(encoding) = self.guessed else { return Ok(()) };
        let ReadOptions { collect, scenario, wall, .. } = reader.options;
        let names = collect.iter().flatten().chain(scenario).chain(wall).flat_map(|it| it.lines());
        let mut accented = names.map(str::trim).filter(|name| !name.is_ascii()).peekable();
        let text = accented.peek().map(|_| self.text.to_lowercase()).unwrap_or_default();
        if let Some(name) = accented.find(|name| !text.contains(&name.to_lowercase())) {
            let name = quoted(name);
            let doubt = format!(
                "The text is not UTF-8, and read as {encoding} it has no {name}. Save it as UTF-8."
            );
            return reader.ask(None, &doubt, &format!("It is {encoding}"));
        }
        reader.note(&format!("The text is not UTF-8, so it is read as {encoding}. If letters look wrong, save it as UTF-8."));
        Ok(())
    }
}

fn not_text() -> ReadError {
    ReadError::new(
        "This file is neither text nor a PNG, JPEG, GIF, BMP or WebP picture, or it is damaged.",
    )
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
