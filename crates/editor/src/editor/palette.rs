//! What the palette has in hand. Its keys follow a change of name, and the undoing of one.

use super::state::Editor;
use crate::edit::{self, Stamp};

impl Editor {
    pub(super) fn take_up(&mut self, stamp: Stamp) {
        match &stamp {
            Stamp::Key(name) | Stamp::Spends(name) => self.palette_keys[0].clone_from(name),
            Stamp::Needs(names) if !names.is_empty() => self.palette_keys.clone_from(names),
            _ => {}
        }
        self.stamp = stamp;
    }

    pub(super) fn rename_in_palette(&mut self, from: &str, to: &str) {
        let in_hand = match &mut self.stamp {
            Stamp::Key(name) | Stamp::Spends(name) => std::slice::from_mut(name),
            Stamp::Needs(names) => &mut names[..],
            _ => &mut [],
        };
        for name in in_hand.iter_mut().chain(&mut self.palette_keys).filter(|name| *name == from) {
            to.clone_into(name);
        }
    }

    /// Runs a change that does not say what it renames: one name going as another comes is that.
    pub(super) fn following_names<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (draft, before) = (self.drafts.key(), edit::names_in(self.puzzle()));
        let result = change(self);
        let after = edit::names_in(self.puzzle());
        let [gone, new] = [(&before, &after), (&after, &before)]
            .map(|(one, other)| one.difference(other).take(2).collect::<Vec<_>>());
        if let ([from], [to], true) = (&gone[..], &new[..], draft == self.drafts.key()) {
            self.rename_in_palette(from, to);
        }
        result
    }
}
