//! Room maps in XML: the route puzzle's own form, and the files of the Trizbort mapper.

mod elements;
mod rooms;
mod trizbort;

use super::parsed::ParsedInput;
use super::reader::Reader;
use super::reading::Form;
use crate::ReadError;

/// Where the XML begins, if the text holds some. A title or a code fence may come first.
pub(crate) fn find(text: &str) -> Option<usize> {
    let at = memchr::memchr(b'<', text.as_bytes())?;
    let (before, tag) = (&text[..at], &text[at + 1..]);
    let name = tag.split(|symbol: char| !symbol.is_alphabetic()).next()?.to_ascii_lowercase();
    let is_known = tag.starts_with("?xml")
        || tag.starts_with("!--")
        || tag.starts_with("!DOCTYPE")
        || ["map", "trizbort"].contains(&&*name);
    (is_known || before.trim().is_empty() && name.len() > 2 && !name.starts_with("http"))
        .then_some(at)
}

pub(crate) fn parse(reader: &mut Reader, at: usize) -> Result<ParsedInput, ReadError> {
    let (mut plain, mut mapped) = (rooms::Map::default(), trizbort::Map::default());
    let mut is_trizbort = false;
    elements::visit(reader, at, &mut |reader, element, parents| {
        is_trizbort = parents.first().unwrap_or(element).name == "trizbort";
        if is_trizbort {
            mapped.add(reader, element, parents)
        } else {
            plain.add(reader, element, parents)
        }
    })?;
    Ok(if is_trizbort {
        ParsedInput::one(Form::Trizbort, mapped.finish(reader))
    } else {
        ParsedInput::one(Form::RoomXml, plain.finish(reader, at)?)
    })
}
