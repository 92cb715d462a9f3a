//! Turns the bytes of a text file into a string whose lines end in `\n`, however it was saved.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use super::reader::Reader;
use crate::message::quoted;
use crate::{ReadError, ReadOptions};

/// Files that people may try, by how they begin.
const FOREIGN: [(&[u8], &str); 7] = [
    (b"RIFF", "a sound or a video"),
    (b"%PDF-", "a PDF document. Copy the maze out of it as text"),
    (b"PK\x03\x04", "a ZIP archive or an office document. Unpack it, or save it as CSV or text"),
    (b"\x1f\x8b", "compressed with gzip. Unpack it first"),
    (b"{\\rtf", "a rich-text document. Save it as plain text"),
    (b"\xff\xfe\0\0", "text in UTF-32. Save it as UTF-8"),
    (b"\0\0\xfe\xff", "text in UTF-32. Save it as UTF-8"),
];

pub(crate) struct Decoded<'a> {
    pub text: Cow<'a, str>,
    /// The name of the encoding, if the text is not UTF-8 and has no byte-order mark.
    guessed: Option<&'static str>,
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
    // A byte-order mark overrides the encoding that is given here.
    let as_utf8 = UTF_8.decode(bytes);
    let guessed = (as_utf8.2 && Encoding::for_bom(bytes).is_none()).then(|| guess_encoding(bytes));
    let (mut text, encoding, is_damaged) = guessed.map_or(as_utf8, |it| it.decode(bytes));
    if memchr::memchr(b'\r', text.as_bytes()).is_some() {
        text = with_plain_line_ends(&text).into();
    }
    // DOS ends a file with Ctrl-Z, and some editors pad it with zeros.
    let bare = text.trim_start_matches('\u{feff}').trim_end_matches(['\u{1a}', '\0']);
    if memchr::memchr(0, bare.as_bytes()).is_some() {
        return Err(ReadError::new(
            "This file is neither text nor a PNG, JPEG, GIF, BMP or WebP picture, or it is damaged. If it is text in UTF-16 or UTF-32, save it as UTF-8.",
        ));
    }
    if is_damaged {
        let name = encoding.name();
        let at = bare.find(char::REPLACEMENT_CHARACTER).unwrap_or(0);
        let message =
            format!("This character is not valid {name}. Mend it, and save the text as UTF-8.");
        return Err(ReadError::new(&message).at(bare, at));
    }
    if bare.len() < text.len() {
        text = bare.to_owned().into();
    }
    Ok(Decoded { text, guessed: guessed.map(Encoding::name) })
}

fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    /// The detector is slow, and has seen enough after this many bytes beyond the first that is not UTF-8.
    const SAMPLE: usize = 1 << 16;
    let end = bytes.len().min(Encoding::utf8_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

impl Decoded<'_> {
    /// A wrong guess only misspells names, so a note is enough. It is a question if the options ask
    /// for a name that the text then lacks, since the puzzle would seem impossible.
    pub fn report_guess(&self, reader: &mut Reader) -> Result<(), ReadError> {
        let Some(encoding) = self.guessed else { return Ok(()) };
        let ReadOptions { collect, scenario, wall, .. } = reader.options;
        let names = collect.iter().flatten().chain(scenario).chain(wall).flat_map(|it| it.lines());
        let mut accented = names.map(str::trim).filter(|name| !name.is_ascii()).peekable();
        let text = accented.peek().map(|_| self.text.to_lowercase()).unwrap_or_default();
        if let Some(name) = accented.find(|name| !text.contains(&name.to_lowercase())) {
            let name = quoted(name);
            let doubt = format!("The text has no {name}.");
            return reader.ask(None, &doubt, &format!("It is not UTF-8 but {encoding}"));
        }
        reader.note(&format!("The text is not UTF-8, so it is read as {encoding}. If letters look wrong, save it as UTF-8."));
        Ok(())
    }

    /// Adds the guess to an error, as it may be the cause: the walls that DOS programs draw come
    /// out as unknown letters.
    pub fn with_encoding(&self, mut error: ReadError) -> ReadError {
        if let Some(encoding) = self.guessed {
            error.message = format!(
                "{} The text is not UTF-8, and was read as {encoding}. If it is in another encoding, such as code page 437 of DOS, save it as UTF-8.",
                error.message
            );
        }
        error
    }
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
