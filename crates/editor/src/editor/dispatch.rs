//! Turns what the page sends into edits, moves and changes of draft.

use super::command::{Arrival, Command, Reply};
use super::drafts::{DraftKey, Drafts};
use super::game_state::Play;
use super::gesture::Gesture;
use super::room_input;
use super::state::{Editor, Proposal};
use crate::camera::Camera;
use crate::edit::{Edit, Refusal, RoomEdit};
use crate::on_board;
use crate::picture::theme::{DARK, LIGHT};
use crate::picture::{Marks, Moment, Scene, Surface};
use mazewright_core::rules::{Position, Step};
use mazewright_core::{AnyPuzzle, Puzzle};

impl Editor {
    pub fn receive(&mut self, puzzle: Puzzle, arrival: Arrival) {
        self.cancel_gesture();
        let (shape, problem) = (self.shape(), self.drafts.problem);
        // A tool works on a copy, which lacks any title that has been typed since it began.
        let title = self.puzzle().title().to_owned();
        match arrival {
            Arrival::Opened => {
                self.settle_proposal(false);
                self.drafts.begin(puzzle);
                self.begin_afresh();
            }
            Arrival::Rewritten => {
                self.settle_proposal(false);
                *self.drafts.change() = puzzle;
                self.drafts.commit();
            }
            Arrival::Repaired => {
                let before = std::mem::replace(self.drafts.change(), puzzle.with_title(title));
                self.proposal.get_or_insert(Proposal::Repair { before: Box::new(before) });
            }
            Arrival::Hardened | Arrival::Generated if self.is_making_draft() => {
                *self.drafts.change() = puzzle.with_title(title);
                self.drafts.commit_as_first();
            }
            Arrival::Hardened => self.begin_new_work(puzzle.with_title(title)),
            Arrival::Generated => {
                self.begin_new_work(puzzle);
                self.keeps_fitted = true;
            }
        }
        self.follow_change(shape, problem);
    }

    /// Puts an earlier draft back on the board, with its history. Says whether it was still held.
    pub fn resume_draft(&mut self, key: DraftKey) -> bool {
        if key != self.drafts.key() && self.holds_draft(key) {
            self.cancel_gesture();
            self.settle_proposal(false);
            self.drafts.resume(key);
            self.begin_afresh();
        }
        key == self.drafts.key()
    }

    pub fn holds_draft(&self, key: DraftKey) -> bool {
        self.drafts.holds(key)
    }

    pub fn send(&mut self, command: Command) -> Reply {
        match command {
            Command::Screen { size, density } => {
                let centre = self.camera.visible().centre();
                self.camera = Camera::centred(size, density, self.camera.scale, centre);
                self.refit();
                Reply::Done
            }
            Command::Dark(dark) => {
                self.theme = if dark { &DARK } else { &LIGHT };
                Reply::Done
            }
            Command::Layer(layer) => {
                self.layer = layer;
                Reply::Done
            }
            Command::Zoom { at, factor } => {
                let at = at.unwrap_or(self.camera.size * 0.5);
                self.camera.zoom(self.drafts.puzzle(), at, factor);
                self.keeps_fitted = false;
                Reply::Done
            }
            Command::Pan(by) => {
                self.pan(by);
                Reply::Done
            }
            Command::Fit => {
                self.keeps_fitted = true;
                self.refit();
                Reply::Done
            }
            Command::Moment(moment) => {
                self.show_moment(moment);
                Reply::Done
            }
            Command::Fade => {
                self.findings.faded = !self.is_solved();
                Reply::Done
            }
            Command::Hover(at) => {
                self.hover = at
                    .and_then(|at| on_board::position_at(self.puzzle(), self.camera.to_board(at)));
                self.findings.keep_aside_if_it_ends_at(self.hover);
                Reply::Done
            }
            Command::ShowCursor(shows) => {
                self.shows_cursor = shows;
                if shows { self.describe_cursor() } else { Reply::Done }
            }
            Command::Play(playing) => {
                self.set_play(playing.then(Play::default));
                Reply::Done
            }
            Command::Resume(steps) => {
                self.set_play(Some(Play::resuming(steps.into_iter().map(Step).collect())));
                Reply::Done
            }
            _ if self.play.is_some() => self.send_to_game(&command),
            _ => {
                let (shape, problem) = (self.shape(), self.drafts.problem);
                let reply = self.send_to_editor(command);
                self.follow_change(shape, problem);
                reply.unwrap_or_else(Reply::from)
            }
        }
    }

    pub fn draw(&self, surface: &mut dyn Surface) {
        let is_map = self.puzzle().as_rooms().is_some();
        let cursor = (self.shows_cursor || is_map).then_some(self.cursor);
        let (puzzle, marks) = if let Some(play) = &self.play {
            play.marks(
                self.puzzle(),
                self.moment,
                self.hover,
                cursor.filter(|_| self.game_uses_cursor()),
            )
        } else {
            let marks = Marks {
                moment: self.moment,
                cursor: cursor.filter(|_| self.moment == Moment::Whole && self.door.is_none()),
                door: self.door.map(|door| (self.cursor.room(), door)),
                hover: self.hover,
                new_door: self.gesture.as_ref().and_then(Gesture::new_door),
                before: self.before_repair(),
                ..self.findings.marks(self.layer)
            };
            (self.puzzle(), marks)
        };
        Scene { puzzle, camera: self.camera, theme: self.theme, marks }.draw(surface);
    }

    fn send_to_editor(&mut self, command: Command) -> Result<Reply, Refusal> {
        match command {
            Command::Press(at) => return self.press(at),
            Command::Drag(points) => points.into_iter().for_each(|at| self.drag(at)),
            Command::Release => return self.release(),
            Command::DoubleClick(at) => return self.double_click(at),
            Command::Arrow { side, stride } => match self.puzzle().any() {
                AnyPuzzle::Grid(_) => return Ok(self.move_cursor(side, stride)),
                AnyPuzzle::Rooms(_) => return self.go_to_next_room(side, stride),
            },
            Command::Activate => match self.puzzle().any() {
                AnyPuzzle::Grid(_) => return self.use_tool_at_cursor(self.tool),
                AnyPuzzle::Rooms(_) => return self.use_tool_on_room(self.tool),
            },
            Command::Delete => match self.puzzle().any() {
                AnyPuzzle::Grid(_) => return self.delete_at_cursor(),
                AnyPuzzle::Rooms(_) => return self.delete_selection(),
            },
            Command::Select(room) => {
                self.put_cursor(Position::in_room(room));
                return Ok(self.describe_cursor());
            }
            Command::Edit(title @ Edit::Title(_)) if self.is_making_draft() => {
                *self.drafts.restyle() = title.apply(self.puzzle())?;
                self.drafts.commit_as_first();
            }
            Command::Edit(title @ Edit::Title(_)) => {
                self.apply(title)?;
                self.drafts.commit_title();
            }
            Command::Edit(edit) => self.edit(edit)?,
            Command::Undo | Command::Cancel if self.gesture.is_some() => self.cancel_gesture(),
            Command::Undo | Command::Cancel if self.before_repair().is_some() => {
                self.settle_proposal(false);
            }
            Command::Redo if self.before_repair().is_some() => {}
            Command::DiscardProposal => self.settle_proposal(false),
            Command::Cancel => self.door = None,
            Command::Undo => return Ok(self.travel(Drafts::undo, "Undone.", "Nothing to undo.")),
            Command::Redo => return Ok(self.travel(Drafts::redo, "Redone.", "Nothing to redo.")),
            Command::AcceptProposal => self.settle_proposal(true),
            Command::Kind(kind) => {
                self.cancel_gesture();
                self.settle_proposal(false);
                self.changing_draft(|drafts| drafts.switch_to(kind))?;
            }
            Command::Tool(tool) => {
                self.cancel_gesture();
                self.tool = tool;
            }
            _ => {}
        }
        Ok(Reply::Done)
    }

    pub(super) fn edit(&mut self, edit: impl Into<Edit>) -> Result<(), Refusal> {
        self.apply(edit.into())?;
        self.drafts.commit();
        Ok(())
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.prepare_for_edit();
        let is_style = matches!(edit, Edit::Title(_) | Edit::Rooms(RoomEdit::Move { .. }));
        let next = edit.apply(self.puzzle())?;
        *if is_style { self.drafts.restyle() } else { self.drafts.change() } = next;
        Ok(())
    }

    /// An edit is made to the puzzle that the user sees, so a previewed repair is applied first.
    pub(super) fn prepare_for_edit(&mut self) {
        self.cancel_gesture();
        self.settle_proposal(true);
    }

    pub(super) fn before_repair(&self) -> Option<&Puzzle> {
        if let Some(Proposal::Repair { before }) = &self.proposal { Some(before) } else { None }
    }

    fn is_making_draft(&self) -> bool {
        matches!(self.proposal, Some(Proposal::NewWork))
    }

    fn begin_new_work(&mut self, puzzle: Puzzle) {
        self.settle_proposal(false);
        self.drafts.begin(puzzle);
        self.proposal = Some(Proposal::NewWork);
        self.forget_findings();
    }

    pub(super) fn settle_proposal(&mut self, accept: bool) {
        match self.proposal.take() {
            Some(Proposal::Repair { .. }) if accept => self.drafts.commit(),
            Some(Proposal::Repair { .. }) => self.drafts.revert(),
            Some(Proposal::NewWork) | None => {}
        }
    }

    fn travel(&mut self, step: fn(&mut Drafts) -> bool, done: &str, refused: &str) -> Reply {
        self.prepare_for_edit();
        Reply::Said(if self.changing_draft(step) { done } else { refused }.into())
    }

    /// Runs a change that may put another draft on the board.
    fn changing_draft<T>(&mut self, change: impl FnOnce(&mut Drafts) -> T) -> T {
        let key = self.drafts.key();
        let result = change(&mut self.drafts);
        if key != self.drafts.key() {
            self.begin_afresh();
        }
        result
    }

    pub(super) fn describe_cursor(&self) -> Reply {
        Reply::Said(match self.puzzle().any() {
            AnyPuzzle::Rooms(map) => room_input::describe(
                map,
                self.play.as_ref().and_then(Play::here).unwrap_or(self.cursor).room(),
            ),
            AnyPuzzle::Grid(_) => self.describe_cell(),
        })
    }
}
