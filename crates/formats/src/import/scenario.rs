//! Tells a scenario file from a broken puzzle file.

use mazewright_core::RoomMap;

use super::decode::decode_text;
use super::parsed_map::ParsedMap;
use super::reader::Reader;
use crate::ReadOptions;

/// Internal: the text of a file, if it is a scenario for this map: its first line names a room,
/// and at least half of the others name objects on the map, which leaves room for a misspelt one.
pub fn scenario_for(file: &[u8], map: &RoomMap) -> Option<String> {
    let options = ReadOptions { scenario: Some(decode_text(file).ok()?), ..Default::default() };
    let puzzle = ParsedMap::from(map).settle(&mut Reader::new("", &options)).ok()?;
    let wanted = puzzle.as_rooms()?.wanted();
    let found = wanted.iter().filter(|object| !object.sites.is_empty()).count();
    options.scenario.filter(|_| found * 2 >= wanted.len())
}
