//! Walks through an XML document without building a tree, within the limits on nesting and size.
//!
//! Entities of an inline DTD are replaced. Nothing outside the document is ever fetched.
//!
//! This stands on a tokenizer, since a conforming parser such as `roxmltree` refuses files that the
//! first release opened: `<Room></room>`, an undefined entity or prefix, words after the last tag.

use std::collections::HashMap;

use xmlparser::EntityDefinition::EntityValue;
use xmlparser::{ElementEnd, Token, Tokenizer};

use crate::import::fallbacks::xml_reference;
use crate::import::reader::Reader;
use crate::import::spelling::plain_key;
use crate::{MAX_INPUT_BYTES, MAX_NESTING, ReadError};

#[derive(Default)]
pub(super) struct Element {
    /// As a [`plain_key`].
    pub name: String,
    pub at: usize,
    pub attributes: Vec<Attribute>,
    pub text: String,
}

pub(super) struct Attribute {
    pub name: String,
    pub value: String,
    pub at: usize,
}

impl Element {
    /// The value of the attribute whose name is this [`plain_key`].
    pub fn get(&self, key: &str) -> Option<&str> {
        self.attributes.iter().find(|it| plain_key(&it.name) == key).map(|it| it.value.as_str())
    }
}

pub(super) type Visitor<'a> =
    dyn FnMut(&mut Reader, &Element, &[Element]) -> Result<(), ReadError> + 'a;

/// Shows each element to the visitor as it closes, with the ones around it from the root inwards.
pub(super) fn visit(
    reader: &mut Reader,
    start: usize,
    visitor: &mut Visitor,
) -> Result<(), ReadError> {
    const MOST_ATTRIBUTES: usize = 200;
    let source = &reader.text[start..];
    let mut entities = Entities { known: HashMap::new(), allowance: MAX_INPUT_BYTES };
    let mut open: Vec<Element> = Vec::new();
    // An attribute with another prefix than its element's, such as `xsi:`, is no part of the map.
    let mut own_prefix = "";
    for token in Tokenizer::from(source) {
        let token = token.map_err(|error| broken(reader, start, error))?;
        let at = start + token.span().start();
        match (token, open.last_mut()) {
            (Token::EntityDeclaration { name, definition: EntityValue(value), .. }, _) => {
                if value.contains('<') {
                    let message = "An entity that holds elements cannot be read. Write them out.";
                    return Err(reader.error(at, message));
                }
                let value = entities.replaced(reader, &value, at)?;
                entities.known.entry(name.as_str()).or_insert(value);
            }
            (Token::ElementStart { prefix, local, .. }, _) => {
                if open.len() == MAX_NESTING {
                    return Err(ReadError::too_deep().at(reader.text, at));
                }
                own_prefix = prefix.as_str();
                open.push(Element { name: plain_key(&local), at, ..Element::default() });
            }
            (Token::Attribute { prefix, local, value, .. }, Some(element))
                if ["", own_prefix].contains(&&*prefix) && local != "xmlns" =>
            {
                if element.attributes.len() == MOST_ATTRIBUTES {
                    return Err(reader
                        .error(at, "This element has too many attributes to be part of a map."));
                }
                let value = entities.replaced(reader, &value.replace(['\n', '\t'], " "), at)?;
                element.attributes.push(Attribute { name: local.to_string(), value, at });
            }
            (Token::Text { text }, Some(element)) => {
                element.text += &entities.replaced(reader, &text, at)?;
            }
            (Token::Cdata { text, .. }, Some(element)) => element.text += &text,
            (Token::ElementEnd { end: ElementEnd::Close(_, name), .. }, Some(element))
                if plain_key(&name) != element.name =>
            {
                return Err(reader.error(at, &format!("The XML needs </{}> here.", element.name)));
            }
            (Token::ElementEnd { end: ElementEnd::Close(..) | ElementEnd::Empty, span }, _) => {
                let Some(element) = open.pop() else { break };
                visitor(reader, &element, &open)?;
                if open.is_empty() {
                    return check_end(reader, start + span.end());
                }
            }
            _ => {}
        }
    }
    let unclosed = open.last().map_or("its first element".into(), |it| format!("</{}>", it.name));
    let message = format!("The XML is cut short: it ends before {unclosed}.");
    Err(reader.error(reader.text.trim_end().len(), &message))
}

fn check_end(reader: &Reader, end: usize) -> Result<(), ReadError> {
    let mut rest = reader.text[end..].trim_start();
    while let Some((_, after)) = rest.strip_prefix("<!--").and_then(|it| it.split_once("-->")) {
        rest = after.trim_start();
    }
    if rest.starts_with('<') && !rest.starts_with("<?") {
        let message = "The XML has ended before this. All rooms belong inside one <map>.";
        return Err(reader.error(reader.text.len() - rest.len(), message));
    }
    Ok(())
}

fn broken(reader: &Reader, start: usize, error: xmlparser::Error) -> ReadError {
    use xmlparser::Error;
    let fault = match error {
        Error::InvalidAttribute(..) => {
            "An attribute of this element is not of the form name=\"value\", or its > is missing."
        }
        Error::InvalidComment(..) => "This comment is not closed, or holds \"--\".",
        Error::InvalidDoctype(..) | Error::InvalidEntity(..) => {
            "This declaration is not well-formed XML."
        }
        _ => "The XML is not well-formed here.",
    };
    let (source, place) = (&reader.text[start..], error.pos());
    let line_start: usize =
        source.split_inclusive('\n').take(place.row as usize - 1).map(str::len).sum();
    let before: usize =
        source[line_start..].chars().take(place.col as usize - 1).map(char::len_utf8).sum();
    reader.error(start + line_start + before, fault)
}

struct Entities<'a> {
    known: HashMap<&'a str, String>,
    /// How many more bytes the declared entities may stand for.
    allowance: usize,
}

impl Entities<'_> {
    /// The text with its references written out. What is no known reference stays as it is.
    fn replaced(&mut self, reader: &mut Reader, raw: &str, at: usize) -> Result<String, ReadError> {
        const WRITTEN_OUT: &str = "With its entities written out, the XML";
        let mut pieces = raw.split('&');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let reference = xml_reference(piece);
            let (name, rest) = reference.unwrap_or(("", piece));
            if let Some(symbol) = character(name) {
                text.push(symbol);
            } else if let Some(value) = self.known.get(name) {
                let too_large = || reader.blame(at, ReadError::too_large(WRITTEN_OUT));
                self.allowance = self.allowance.checked_sub(value.len()).ok_or_else(too_large)?;
                text.push_str(value);
            } else {
                if reference.is_some() {
                    let message =
                        "An entity here is not defined in the file, and is kept as written.";
                    reader.warn(at, message);
                }
                text.push('&');
                text.push_str(piece);
                continue;
            }
            text.push_str(rest);
        }
        Ok(text)
    }
}

fn character(name: &str) -> Option<char> {
    Some(match name {
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        _ => {
            let number = name.strip_prefix('#')?;
            let (digits, radix) =
                number.strip_prefix(['x', 'X']).map_or((number, 10), |hex| (hex, 16));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    })
}
