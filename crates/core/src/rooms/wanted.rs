//! Matches the names that a quest asks for with the objects on the map.

use std::collections::{HashMap, HashSet};

use unicode_normalization::char::{canonical_combining_class, decompose_canonical};

use super::Room;

/// Internal: one object to collect, and the rooms where a copy lies.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    /// The name on the map, or the name asked for if nothing matches it.
    pub name: String,
    /// Ascending indexes into the map's rooms; empty if no room holds it.
    pub rooms: Vec<usize>,
}

/// The name without its case, its outer spaces, or the way its accents are composed.
pub(crate) fn loose(name: &str) -> String {
    // Going through upper case makes `ß` meet `SS`, and the two lower-case sigmas each other.
    decomposed(&decomposed(name.trim()).to_lowercase().to_uppercase().to_lowercase())
}

/// Unicode's form D. The library's own `nfd` would bring 30 KB of compatibility tables to the page.
fn decomposed(text: &str) -> String {
    // Marks are ordered among their neighbours; the bound keeps a heap of them from taking long.
    const LONGEST_RUN: usize = 30;
    let mut letters: Vec<char> = Vec::with_capacity(text.len());
    for letter in text.chars() {
        decompose_canonical(letter, |part| {
            let class = canonical_combining_class(part);
            let follows = |&&mark: &&char| class != 0 && canonical_combining_class(mark) > class;
            let later = letters.iter().rev().take(LONGEST_RUN).take_while(follows).count();
            letters.insert(letters.len() - later, part);
        });
    }
    letters.into_iter().collect()
}

/// Every object on the map, in order of first appearance.
pub(crate) fn on_map(rooms: &[Room]) -> Vec<Wanted> {
    let mut objects: Vec<Wanted> = Vec::new();
    let mut by_name = HashMap::new();
    for (index, room) in rooms.iter().enumerate() {
        for name in &room.objects {
            let object = *by_name.entry(name.as_str()).or_insert_with(|| {
                objects.push(Wanted { name: name.clone(), rooms: Vec::new() });
                objects.len() - 1
            });
            if objects[object].rooms.last() != Some(&index) {
                objects[object].rooms.push(index);
            }
        }
    }
    objects
}

/// The distinct objects that `collect` names: exactly, or else loosely if that leaves one candidate.
pub(crate) fn resolve(rooms: &[Room], collect: Option<&[String]>) -> Vec<Wanted> {
    let objects = on_map(rooms);
    let Some(collect) = collect else { return objects };
    let exact: HashMap<&str, &Wanted> =
        objects.iter().map(|object| (object.name.as_str(), object)).collect();
    let mut by_loose_name: HashMap<String, Option<&Wanted>> = HashMap::new();
    if collect.iter().any(|name| !exact.contains_key(name.as_str())) {
        for object in &objects {
            by_loose_name
                .entry(loose(&object.name))
                .and_modify(|o| *o = None)
                .or_insert(Some(object));
        }
    }
    let mut seen = HashSet::new();
    let mut wanted = Vec::new();
    for name in collect {
        let found =
            exact.get(name.as_str()).copied().or_else(|| *by_loose_name.get(&loose(name))?);
        if seen.insert(found.map_or(name, |object| &object.name)) {
            let missing = || Wanted { name: name.clone(), rooms: Vec::new() };
            wanted.push(found.cloned().unwrap_or_else(missing));
        }
    }
    wanted
}
