//! A set: its words, and a field that holds each puzzle's own pack after its length.

use super::bytes::{Input, Output, damaged};
use super::{Fields, newer, pack, pack_words, tag};
use crate::native::VERSION;
use crate::set::check_count;
use crate::{Heading, ReadError, Set};

const KIND: u8 = 3;

pub(crate) fn pack_set(Set { heading, puzzles }: &Set) -> Vec<u8> {
    let mut out = Output::default();
    out.bytes(&[VERSION, KIND]);
    out.field(tag::PUZZLES, &mut |out| {
        for packed in puzzles.iter().map(pack) {
            out.number(packed.len() as u64);
            out.bytes(&packed);
        }
    });
    pack_words(&mut out, [&heading.title, &heading.author, &heading.note]);
    out.into_bytes()
}

/// The puzzles are left packed, so that the caller can count what each takes before the next.
pub(crate) fn unpack_set(bytes: &[u8]) -> Result<(Heading, Vec<&[u8]>), ReadError> {
    let mut input = Input::new(bytes);
    match input.array()? {
        [version, _] if version > VERSION => return Err(newer()),
        [2..=VERSION, KIND] => {}
        _ => return Err(damaged()),
    }
    let fields = Fields::read(input)?;
    let mut rest = fields.need(tag::PUZZLES)?;
    let mut packs = Vec::new();
    while !rest.is_empty() {
        packs.push(rest.section()?.into_bytes());
        check_count(packs.len())?;
    }
    check_count(packs.len())?;
    let [title, author, note] = fields.words()?.map(String::from);
    Ok((Heading { title, author, note }, packs))
}
