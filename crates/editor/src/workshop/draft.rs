//! The puzzle being edited, and its past.

use mazewright_core::{Body, Kind, Puzzle};
use mazewright_formats::pack::{pack, unpack};

use crate::edit::{self, Refusal};
use crate::history::{Document, History};

/// The puzzle on the board runs ahead of the history during a stroke or a proposal, until it is
/// committed as one step or reverted.
pub struct Draft {
    puzzle: Puzzle,
    history: History,
    last_document: Document,
    /// The last puzzle of each kind that was switched away from.
    shelf: Vec<Puzzle>,
    retitled_at: Option<u32>,
    /// Counts the changes that call for a new solution.
    pub problem: u32,
    /// Counts the changes of the committed puzzle.
    pub revision: u32,
}

impl Draft {
    pub fn new(puzzle: Puzzle) -> Self {
        let history = History::new(pack(&puzzle));
        Self {
            puzzle,
            history,
            last_document: 0,
            shelf: Vec::new(),
            retitled_at: None,
            problem: 0,
            revision: 0,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn change(&mut self) -> &mut Puzzle {
        self.problem += 1;
        &mut self.puzzle
    }

    /// For changes that the solver cannot tell apart, so that a long search goes on.
    pub fn restyle(&mut self) -> &mut Puzzle {
        &mut self.puzzle
    }

    pub fn commit(&mut self) {
        let changed = self.history.record(&pack(&self.puzzle), self.history.document());
        self.revision += u32::from(changed);
    }

    /// The letters of a title, typed one after another, are one undo step.
    pub fn commit_title(&mut self) {
        if self.retitled_at == Some(self.revision) {
            self.history.undo();
            self.revision += 1;
        }
        let before = self.revision;
        self.commit();
        self.retitled_at = (self.revision != before).then_some(self.revision);
    }

    /// Commits as a new piece of work, which gets a draft of its own.
    pub fn commit_as_new(&mut self) {
        self.last_document += 1;
        self.history.record(&pack(&self.puzzle), self.last_document);
        self.revision += 1;
    }

    pub fn revert(&mut self) {
        // The history holds only what `pack` wrote.
        if let Ok(puzzle) = unpack(self.history.present()) {
            *self.change() = puzzle;
        }
    }

    pub fn travel(&mut self, step: fn(&mut History) -> bool) -> bool {
        let moved = step(&mut self.history);
        if moved {
            self.revision += 1;
            self.revert();
        }
        moved
    }

    /// Between the two grid puzzles the walls stay. A grid and a map have nothing in common, so
    /// each remains a draft of its own.
    pub fn switch_to(&mut self, kind: Kind) -> Result<(), Refusal> {
        if kind == self.puzzle.kind() {
            return Ok(());
        }
        let shelved = self.shelf.iter().position(|puzzle| puzzle.kind() == kind);
        let mut next =
            shelved.map_or_else(|| edit::blank(kind), |index| Ok(self.shelf[index].clone()))?;
        let keeps_walls = self.puzzle.grid().is_some() && next.grid().is_some();
        if keeps_walls {
            let body: Body = edit::with_rules_of(self.puzzle.body(), next.body())?;
            next = Puzzle::from(body).with_title(self.puzzle.title());
        }
        let left = std::mem::replace(self.change(), next);
        self.shelf.retain(|puzzle| puzzle.kind() != left.kind());
        self.shelf.push(left);
        if keeps_walls {
            self.commit();
        } else {
            self.commit_as_new();
        }
        Ok(())
    }
}
