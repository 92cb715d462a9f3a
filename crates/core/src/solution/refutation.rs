//! Why a puzzle with objects has no solution.

use crate::effort::Meter;
use crate::names::Speller;
use crate::rules::{Rules, Site};
use crate::words::{grouped, listed};

/// Internal: what makes a puzzle with objects unsolvable, for drawing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Blame {
    /// The wanted objects that cannot be had, or not together.
    pub objects: Vec<String>,
    /// Where they lie, or the finish.
    pub sites: Vec<Site>,
    /// The one-way doors to blame, from and to.
    pub doors: Vec<(Site, Site)>,
    /// As many of the wanted objects as one route was found to collect.
    pub collectable: Vec<String>,
}

/// Why there is no solution.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Refutation {
    pub reason: String,
    pub blame: Blame,
}

impl Refutation {
    /// Leads the reason with how much can be had. Real game maps rarely let everything be collected.
    pub fn offer(&mut self, collectable: Vec<String>, wanted: usize) {
        if !collectable.is_empty() {
            let (some, all) = (grouped(collectable.len()), grouped(wanted));
            self.reason = format!(
                "A route can collect {some} of the {all} objects, but collecting all is impossible. {}",
                self.reason
            );
            self.blame.collectable = collectable;
        }
    }
}

pub(crate) fn quoted(name: &str) -> String {
    format!("\"{name}\"")
}

/// The refutation, if wanted objects are nowhere.
pub(crate) async fn missing_objects(rules: &dyn Rules, meter: &Meter) -> Option<Refutation> {
    const MOST_SUGGESTIONS: usize = 8;
    let missing = rules.inventory().wanted().iter().filter(|object| object.sites.is_empty());
    let objects: Vec<String> = missing.map(|object| object.name.clone()).collect();
    let names: Vec<_> =
        objects.first().map(|_| objects.iter().map(|name| quoted(name)).collect())?;
    let mut reason = format!("No {} holds {}.", rules.nouns().site, listed(&names));
    let present = rules.objects();
    let speller = Speller::new(present.iter().map(|object| &*object.name).collect(), meter).await;
    let mut suggestions = Vec::new();
    for name in objects.iter().take(MOST_SUGGESTIONS) {
        let candidates = speller.candidates(name, meter).await;
        // "Plant" is nearer to "Potted Plant" than to "Plate", though it takes more edits.
        let nearest = candidates.iter().min_by_key(|it| (it.edits > 1 && !it.is_part, it.edits));
        suggestions
            .extend(nearest.map(|it| quoted(it.name)).filter(|name| !suggestions.contains(name)));
    }
    if !suggestions.is_empty() {
        let are =
            if suggestions.len() == 1 { "name on the map is" } else { "names on the map are" };
        reason = format!("{reason} The nearest {are} {}.", listed(&suggestions));
    }
    Some(Refutation { reason, blame: Blame { objects, ..Blame::default() } })
}
