//! The objects of a puzzle, which of them are wanted, and which a player holds.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::position::Site;
use crate::names::loose;

/// An object's name, and where its copies lie.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    /// The name in the puzzle, or the name asked for if nothing matches it.
    pub name: String,
    /// Ascending; empty if it is nowhere.
    pub sites: Vec<Site>,
}

impl Object {
    /// Gathers the copies of each name, in order of first appearance. The sites must ascend.
    pub fn gather<'a>(copies: impl Iterator<Item = (Site, &'a str)>) -> Vec<Self> {
        let (mut objects, mut by_name) = (Vec::new(), HashMap::new());
        for (site, name) in copies {
            let object = *by_name.entry(name).or_insert_with(|| {
                objects.push(Self { name: name.into(), sites: Vec::new() });
                objects.len() - 1
            });
            if objects[object].sites.last() != Some(&site) {
                objects[object].sites.push(site);
            }
        }
        objects
    }
}

/// What a player has picked up, a bit each. States share it until it changes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Held(Arc<[u64]>);

impl Held {
    fn has(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 == 1
    }

    fn add(&mut self, bit: usize) {
        Arc::make_mut(&mut self.0)[bit / 64] |= 1 << (bit % 64);
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Inventory {
    wanted: Vec<Object>,
    /// Each copy of a wanted object and the object's index, by site.
    copies: Vec<(Site, usize)>,
}

impl Inventory {
    /// `collect` names the objects that are wanted; `None` is all of them.
    pub fn new(objects: Vec<Object>, collect: Option<&[String]>) -> Self {
        let wanted = match collect {
            Some(names) => named(&objects, names),
            None => objects,
        };
        let mut copies = Vec::new();
        for (index, object) in wanted.iter().enumerate() {
            copies.extend(object.sites.iter().map(|&site| (site, index)));
        }
        copies.sort_unstable();
        Self { wanted, copies }
    }

    /// The distinct objects to collect.
    pub fn wanted(&self) -> &[Object] {
        &self.wanted
    }

    /// How many cells or rooms hold a wanted object.
    pub fn wanted_site_count(&self) -> usize {
        self.copies.chunk_by(|a, b| a.0 == b.0).count()
    }

    pub fn nothing(&self) -> Held {
        Held(vec![0; self.wanted.len().div_ceil(64)].into())
    }

    /// The wanted objects that have not been picked up.
    pub fn missing(&self, held: &Held) -> impl Iterator<Item = &Object> {
        self.wanted.iter().enumerate().filter(|&(bit, _)| !held.has(bit)).map(|(_, object)| object)
    }

    /// Picks up what lies on a site, and calls `picked` with each name that is new.
    pub fn pick_up(&self, held: &mut Held, site: Site, mut picked: impl FnMut(&str)) {
        let from_here = &self.copies[self.copies.partition_point(|copy| copy.0 < site)..];
        for &(_, object) in from_here.iter().take_while(|copy| copy.0 == site) {
            if !held.has(object) {
                held.add(object);
                picked(&self.wanted[object].name);
            }
        }
    }
}

/// The distinct objects with these names: exactly, or else loosely if that leaves one candidate.
fn named(objects: &[Object], names: &[String]) -> Vec<Object> {
    let exact: HashMap<&str, &Object> =
        objects.iter().map(|object| (object.name.as_str(), object)).collect();
    let mut by_loose_name: HashMap<String, Option<&Object>> = HashMap::new();
    if names.iter().any(|name| !exact.contains_key(name.as_str())) {
        for object in objects {
            by_loose_name
                .entry(loose(&object.name))
                .and_modify(|o| *o = None)
                .or_insert(Some(object));
        }
    }
    let mut seen = HashSet::new();
    let mut wanted = Vec::new();
    for name in names {
        let found =
            exact.get(name.as_str()).copied().or_else(|| *by_loose_name.get(&loose(name))?);
        if seen.insert(found.map_or(name, |object| &object.name)) {
            let missing = || Object { name: name.clone(), sites: Vec::new() };
            wanted.push(found.cloned().unwrap_or_else(missing));
        }
    }
    wanted
}
