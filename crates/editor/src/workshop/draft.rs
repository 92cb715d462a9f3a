//! The puzzle being edited, and its past.

use mazewright_core::{Kind, Puzzle};
use mazewright_formats::pack::{pack, unpack};

use crate::edit::{self, Refusal};
use crate::history::{Document, History};

/// The puzzle on the board runs ahead of the history during a stroke or a proposal, until it is
/// committed as one step or reverted.
pub struct Draft {
    puzzle: Puzzle,
    history: History,
    last_document: Document,
    /// The last puzzle of each kind that was switched away from, oldest first, and its document for
    /// as long as that ends in this puzzle.
    shelf: Vec<(Puzzle, Option<Document>)>,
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
        self.commit_to(self.history.document());
    }

    fn commit_to(&mut self, document: Document) {
        let changed = self.history.record(&pack(&self.puzzle), document);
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
        self.commit_to(self.last_document);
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
            let current = self.history.document();
            for (_, document) in &mut self.shelf {
                document.take_if(|document| *document == current);
            }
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
        let same_kind = self.shelf.iter().find(|(puzzle, _)| puzzle.kind() == kind);
        let rules =
            same_kind.map_or_else(|| edit::blank(kind), |(puzzle, _)| Ok(puzzle.clone()))?;
        let is_alike = |puzzle: &Puzzle| puzzle.grid().is_some() == rules.grid().is_some();
        let current = Some(self.history.document());
        let earlier = self.shelf.iter().map(|(puzzle, document)| (puzzle, *document));
        let source = earlier.chain([(&self.puzzle, current)]).rfind(|(puzzle, _)| is_alike(puzzle));
        let document = source.and_then(|(_, document)| document);
        let next = match source {
            Some((walls, _)) if walls.grid().is_some() => {
                Puzzle::from(edit::with_rules_of(walls.body(), rules.body())?)
                    .with_title(walls.title())
            }
            _ => rules,
        };
        let left = std::mem::replace(self.change(), next);
        self.shelf.retain(|(puzzle, _)| ![left.kind(), kind].contains(&puzzle.kind()));
        for (_, resumed) in &mut self.shelf {
            resumed.take_if(|resumed| Some(*resumed) == document);
        }
        self.shelf.push((left, current.filter(|_| current != document)));
        match document {
            Some(document) => self.commit_to(document),
            None => self.commit_as_new(),
        }
        Ok(())
    }
}
