//! Turns what the page sends into edits, moves and changes of draft.

use mazewright_core::rules::Step;
use mazewright_core::{Barriers, Puzzle};
use mazewright_picture::camera::Camera;
use mazewright_picture::geometry::maze_of;
use mazewright_picture::theme::{DARK, LIGHT};
use mazewright_picture::{Marks, Moment, Scene, Surface};

use super::command::{Arrival, Command, Reply, Tool};
use super::drafts::{DraftKey, Drafts};
use super::game_state::Play;
use super::gesture::Gesture;
use super::ground::Extent;
use super::state::{Editor, Framing, Proposal};
use crate::edit::{self, Edit, GridEdit, ObjectEdit, Refusal};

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
                self.following_names(|editor| *editor.drafts.change() = puzzle);
                self.drafts.commit();
            }
            Arrival::Repaired => {
                let before = std::mem::replace(self.drafts.change(), puzzle.with_title(title));
                self.proposal.get_or_insert(Proposal::Repair { before: Box::new(before) });
                self.reveal_repair();
            }
            Arrival::Hardened | Arrival::Generated if self.is_making_draft() => {
                *self.drafts.change() = puzzle.with_title(title);
                self.drafts.commit_as_first();
            }
            Arrival::Hardened => self.begin_new_work(puzzle.with_title(title)),
            Arrival::Generated => {
                self.begin_new_work(puzzle);
                self.framing = Framing::Readable;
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
            Command::Finger(has_finger) => {
                self.has_finger = has_finger;
                self.refit();
                Reply::Done
            }
            Command::Language(language) => {
                self.language = language;
                Reply::Done
            }
            Command::Layer(layer) => {
                self.layer = layer;
                Reply::Done
            }
            Command::Zoom { at, factor } => {
                let at = at.unwrap_or(self.camera.size * 0.5);
                self.camera.zoom(self.drafts.puzzle(), at, factor);
                self.framing = Framing::Free;
                Reply::Done
            }
            Command::Pan(by) => {
                self.pan(by);
                Reply::Done
            }
            Command::Fit => {
                self.framing = Framing::Whole;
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
            Command::Withdraw { hides_start } => {
                self.drafts.problem += 1;
                self.forget_findings();
                (self.findings.hides_start, self.moment) = (hides_start, Moment::Whole);
                Reply::Done
            }
            Command::Hover(at) => {
                self.hover_at(at);
                Reply::Done
            }
            Command::ShowCursor(shows) => {
                self.shows_cursor = shows;
                if shows { self.describe_cursor() } else { Reply::Done }
            }
            Command::ConfineUndo => {
                self.drafts.confine_undo();
                Reply::Done
            }
            Command::Play(playing) => {
                self.set_play(playing.then(Play::default));
                Reply::Done
            }
            Command::Resume(steps) => {
                self.set_play(Some(Play::resuming(steps.into_iter().map(Step).collect())));
                Reply::Done
            }
            Command::Abandon if self.play.is_none() => {
                self.abandon_press();
                Reply::Done
            }
            Command::Abandon => self.send_to_game(&Command::Cancel),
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
        self.scene().draw(surface);
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let cursor = (self.shows_cursor || self.selects_rooms()).then_some(self.cursor);
        let (puzzle, marks) = if let Some(play) = &self.play {
            play.marks(
                self.puzzle(),
                self.moment,
                self.hover,
                cursor.filter(|_| self.game_uses_cursor()),
            )
        } else {
            let has_pen = self.tool == Tool::Fence;
            // A replay hides a map's selection, but never the place that the keys act on.
            let marks_cursor = self.shows_cursor || self.moment == Moment::Whole;
            let at_cursor = maze_of(self.puzzle())
                .zip(cursor)
                .map(|(maze, site)| (site, self.pen_side_in(maze)));
            let pen = self.hover_edge.or(at_cursor);
            let marks = Marks {
                moment: self.moment,
                cursor: cursor.filter(|_| marks_cursor && self.door.is_none()),
                door: self.door.map(|door| (self.cursor, door)),
                hover: self.hover.filter(|_| !has_pen),
                fence_cursor: pen.filter(|_| has_pen),
                pending_portal: self.pending_portal,
                new_door: self.gesture.as_ref().and_then(Gesture::new_door),
                before: self.before_repair(),
                ..self.findings.marks(self.layer)
            };
            (self.puzzle(), marks)
        };
        Scene { puzzle, camera: self.camera, theme: self.theme, marks }
    }

    fn send_to_editor(&mut self, command: Command) -> Result<Reply, Refusal> {
        match command {
            Command::Press(at) => return self.press(at),
            Command::Drag(points) => points.into_iter().for_each(|at| self.drag(at)),
            Command::Release => return self.release(),
            Command::DoubleClick(at) => {
                return self.on_ground(|it, editor| it.double_click(editor, at));
            }
            Command::Arrow { side, stride } => {
                return self.on_ground(|it, editor| it.arrow(editor, side, stride));
            }
            Command::NextSide => return Ok(self.turn_pen()),
            Command::CrossSide => return Ok(self.cross_pen_side()),
            Command::Activate => return self.on_ground(|it, editor| it.activate(editor)),
            Command::Delete => return self.on_ground(|it, editor| it.delete(editor)),
            Command::Select(site) => {
                self.put_cursor(site);
                self.make_readable();
                self.shows_cursor |= !self.selects_rooms();
                return Ok(self.describe_cursor());
            }
            Command::Edit(title @ Edit::Title(_)) if self.is_making_draft() => {
                *self.drafts.change_keeping_answer() = title.apply(self.puzzle())?;
                self.drafts.commit_as_first();
            }
            Command::Edit(title @ Edit::Title(_)) => {
                self.apply(title)?;
                self.drafts.commit_title();
            }
            Command::Edit(edit) => return self.edit_and_tell(edit),
            Command::Undo | Command::Cancel if self.gesture.is_some() => self.cancel_gesture(),
            Command::Undo | Command::Cancel if self.before_repair().is_some() => {
                self.settle_proposal(false);
            }
            Command::Redo if self.before_repair().is_some() => {}
            Command::DiscardProposal => self.settle_proposal(false),
            Command::Cancel => (self.door, self.pending_portal) = (None, None),
            Command::Undo => return Ok(self.travel(Drafts::undo, "Undone.", "Nothing to undo.")),
            Command::Redo => return Ok(self.travel(Drafts::redo, "Redone.", "Nothing to redo.")),
            Command::AcceptProposal => self.settle_proposal(true),
            Command::Rules(choice) => {
                self.cancel_gesture();
                // On one grid it is an edit, which applies a previewed repair like any other.
                self.settle_proposal(self.puzzle().as_grid().is_some() && choice.is_on_a_grid());
                self.changing_draft(|drafts| drafts.switch_to(choice))?;
                let said = self.drafts.aside().view(self.puzzle()).by_rules;
                return Ok(said.map_or(Reply::Done, Reply::Said));
            }
            Command::Tiling(tiling) => {
                self.cancel_gesture();
                self.settle_proposal(false);
                self.changing_draft(|drafts| drafts.switch_tiling(tiling))?;
            }
            Command::Tool(tool) => {
                self.cancel_gesture();
                (self.tool, self.pending_portal) = (tool, None);
            }
            Command::Label(label) => {
                self.cancel_gesture();
                (self.tool, self.pending_portal, self.label) = (Tool::Label, None, label);
            }
            Command::Stamp(stamp) => {
                self.cancel_gesture();
                (self.tool, self.pending_portal) = (Tool::Thing, None);
                self.take_up(stamp);
            }
            _ => {}
        }
        Ok(Reply::Done)
    }

    /// Makes an edit from a panel, and says what it has cost or set aside.
    fn edit_and_tell(&mut self, edit: Edit) -> Result<Reply, Refusal> {
        let before = edit.may_drop().then(|| self.puzzle().clone());
        let had_aside = self.drafts.aside().has_cells_of(self.puzzle());
        self.edit(edit.clone())?;
        match edit {
            Edit::Objects(ObjectEdit::Rename { from, to }) => {
                self.rename_in_palette(&from, to.trim());
            }
            Edit::Grid(GridEdit::Resize { .. } | GridEdit::Extend { .. }) => {
                let said = self.drafts.aside().view(self.puzzle()).by_size;
                return Ok(said.map_or(Reply::Done, Reply::Said));
            }
            Edit::Grid(GridEdit::Clear | GridEdit::Convert) if had_aside => {
                let note = "That removed what was set aside too. Undo takes it back.";
                return Ok(Reply::Noted(note.into()));
            }
            _ => {}
        }
        let dropped = before.and_then(|before| edit::dropped(&before, self.puzzle()));
        Ok(dropped.map_or(Reply::Done, Reply::Noted))
    }

    pub(super) fn edit(&mut self, edit: impl Into<Edit>) -> Result<(), Refusal> {
        self.apply(edit.into())?;
        self.drafts.commit();
        Ok(())
    }

    pub(super) fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.prepare_for_edit();
        if edit.keeps_answer() {
            *self.drafts.change_keeping_answer() = edit.apply(self.puzzle())?;
        } else {
            self.drafts.put(self.drafts.aside().apply(edit, self.puzzle())?);
        }
        Ok(())
    }

    /// Changes a maze's barriers, things or pins, as a part of a gesture.
    pub(super) fn change_maze(
        &mut self,
        change: impl FnOnce(&mut dyn Barriers),
    ) -> Result<(), Refusal> {
        let next = edit::relisted(self.puzzle(), self.puzzle().changed(change)?)?;
        if next != *self.puzzle() {
            *self.drafts.change() = next;
        }
        Ok(())
    }

    /// The same, as an undo step of its own.
    pub(super) fn edit_maze(
        &mut self,
        change: impl FnOnce(&mut dyn Barriers),
    ) -> Result<(), Refusal> {
        self.prepare_for_edit();
        self.change_maze(change)?;
        self.drafts.commit();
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
        let moved = self.following_names(|editor| editor.changing_draft(step));
        Reply::Said(if moved { done } else { refused }.into())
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
        Reply::Said(self.ground().describe(self))
    }

    /// A map always has a room selected, where a maze has a cursor only for the keyboard.
    pub(super) fn selects_rooms(&self) -> bool {
        matches!(self.ground().extent(), Extent::Rooms(_))
    }
}
