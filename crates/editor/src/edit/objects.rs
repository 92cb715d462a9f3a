//! Edits of objects by their names, which are the same on a grid and in rooms.

use std::collections::HashSet;

use mazewright_core::names::loose;
use mazewright_core::{AnyPuzzle, Lock, Puzzle, RoomMap, Thing};
use serde::Deserialize;

use super::Refusal;

#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum ObjectEdit {
    Want {
        name: String,
        wanted: bool,
    },
    WantAll(bool),
    WantOnly(Vec<String>),
    /// Every copy, and every lock that asks for it.
    Rename {
        from: String,
        to: String,
    },
}

impl ObjectEdit {
    pub(super) fn apply(self, puzzle: &Puzzle) -> Result<Puzzle, Refusal> {
        let names = match self {
            Self::Want { name, wanted } => {
                let others = wanted_names(puzzle).into_iter().filter(|other| *other != name);
                Some(others.chain(wanted.then(|| name.clone())).collect())
            }
            Self::WantAll(true) if puzzle.rules().inventory().locks().is_empty() => None,
            Self::WantAll(true) => Some(present_names(puzzle).collect()),
            Self::WantAll(false) => Some(Vec::new()),
            Self::WantOnly(names) => Some(names),
            Self::Rename { from, to } => return rename(puzzle, &from, to.trim()),
        };
        Ok(puzzle.collecting(names)?)
    }
}

fn wanted_names(puzzle: &Puzzle) -> Vec<String> {
    puzzle.rules().inventory().wanted().iter().map(|object| object.name.clone()).collect()
}

fn present_names(puzzle: &Puzzle) -> impl Iterator<Item = String> {
    puzzle.rules().objects().into_iter().map(|object| object.name)
}

fn lists_what_is_wanted(puzzle: &Puzzle) -> bool {
    match puzzle.any() {
        AnyPuzzle::Grid(maze) => maze.collect.is_some(),
        AnyPuzzle::Rooms(map) => map.quest().collect.is_some(),
    }
}

/// Keeps a list of wanted objects in step with an edit. The last copy of an object takes its line
/// with it, and a new object gets one unless a lock asks for it.
pub(crate) fn relisted(before: &Puzzle, after: Puzzle) -> Result<Puzzle, Refusal> {
    if !lists_what_is_wanted(&after) {
        return Ok(after);
    }
    let [old, new] = [before, &after].map(|it| present_names(it).collect::<HashSet<_>>());
    if old == new {
        return Ok(after);
    }
    let (mut names, inventory) = (wanted_names(before), after.rules().inventory());
    names.retain(|name| new.contains(name) || !old.contains(name));
    let is_known = |name: &String| inventory.objects().iter().any(|object| object.name == *name);
    names.extend(present_names(&after).filter(|name| !old.contains(name) && !is_known(name)));
    Ok(after.collecting(Some(names))?)
}

fn rename(puzzle: &Puzzle, from: &str, to: &str) -> Result<Puzzle, Refusal> {
    let present: HashSet<_> = present_names(puzzle).collect();
    if to.is_empty() {
        return Err("An object needs a name.".into());
    }
    if from != to && present.contains(from) && present.contains(to) {
        return Err(Refusal(format!("Another object is called \"{to}\" already.")));
    }
    // A lock or the list may spell it in another letter case.
    let loosely = loose(from);
    let change = |name: &mut String| {
        if name == from || !present.contains(name) && loose(name) == loosely {
            to.clone_into(name);
        }
    };
    let change_lock =
        |lock: &mut Lock| lock.needs.iter_mut().chain(&mut lock.spends).for_each(change);
    match puzzle.any() {
        AnyPuzzle::Grid(old) => Ok(puzzle.edited(|maze| {
            maze.collect.iter_mut().flatten().for_each(change);
            for (cell, thing) in old.grid.things() {
                let mut thing = thing.clone();
                match &mut thing {
                    Thing::Object(name) => change(name),
                    Thing::Gate(lock) => change_lock(lock),
                    Thing::Arrow(_) | Thing::Number(_) | Thing::Ice | Thing::Portal(_) => continue,
                }
                maze.grid.set_thing(cell, Some(&thing));
            }
        })?),
        AnyPuzzle::Rooms(map) => {
            let (mut rooms, mut quest) = map.clone().into_parts();
            quest.collect.iter_mut().flatten().for_each(change);
            for room in &mut rooms {
                room.objects.iter_mut().for_each(change);
                for door in &mut room.doors {
                    let mut lock = door.lock().cloned();
                    lock.iter_mut().for_each(change_lock);
                    *door = door.clone().with_lock(lock);
                }
            }
            Ok(puzzle.holding(RoomMap::new(rooms, quest)?))
        }
    }
}
