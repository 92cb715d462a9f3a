//! Objects by name, and how a name that someone typed is matched with them.

use std::cell::OnceCell;
use std::collections::HashMap;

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
    pub fn gather(copies: &[(Site, &str)]) -> Vec<Self> {
        let catalogue = Catalogue::new(copies);
        catalogue.names.iter().map(|name| catalogue.object(name)).collect()
    }
}

/// Every copy of every object, by name.
pub struct Catalogue<'a> {
    /// In order of first appearance.
    pub names: Vec<&'a str>,
    copies: HashMap<&'a str, Vec<Site>>,
    /// `None` where several names are loosely the same.
    by_loose_name: OnceCell<HashMap<String, Option<&'a str>>>,
}

impl<'a> Catalogue<'a> {
    pub fn new(all: &[(Site, &'a str)]) -> Self {
        let (mut names, mut copies) = (Vec::new(), HashMap::<_, Vec<_>>::new());
        for &(site, name) in all {
            let sites = copies.entry(name).or_default();
            names.extend(sites.is_empty().then_some(name));
            sites.push(site);
        }
        Self { names, copies, by_loose_name: OnceCell::new() }
    }

    /// The name that is meant: the very one, or else the only one that is loosely the same.
    pub fn resolve(&self, name: &'a str) -> &'a str {
        if self.copies.contains_key(name) {
            return name;
        }
        let by_loose_name = self.by_loose_name.get_or_init(|| {
            let mut found = HashMap::new();
            for &name in &self.names {
                found.entry(loose(name)).and_modify(|only| *only = None).or_insert(Some(name));
            }
            found
        });
        by_loose_name.get(&loose(name)).copied().flatten().unwrap_or(name)
    }

    /// Each copy's site. Two in one room are listed twice.
    pub fn copies(&self, name: &str) -> &[Site] {
        self.copies.get(name).map_or(&[], |sites| sites)
    }

    pub fn object(&self, name: &str) -> Object {
        let mut sites = self.copies(name).to_vec();
        sites.dedup();
        Object { name: name.into(), sites }
    }
}
