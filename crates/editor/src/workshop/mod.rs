//! The middle layer between the page and the puzzles: it turns commands into edits and moves.

mod command;
mod drafts;
mod findings;
mod following;
mod game_view;
mod grid_input;
mod play_input;
mod pointer;
mod room_input;
mod view;

use mazewright_core::Puzzle;
use mazewright_core::rules::Position;

pub use command::{Command, Reply, Stride, Tool};
pub use drafts::DraftKey;
use drafts::Drafts;
use findings::Findings;
use following::usual_tool;
use play_input::Play;
use pointer::Gesture;
pub use view::{Look, Rows, View};

use crate::camera::Camera;
use crate::edit::{Edit, Refusal, RoomEdit};
use crate::on_board;
use crate::picture::theme::{DARK, LIGHT, Theme};
use crate::picture::{Marks, Moment, Scene, Surface};
use crate::plane::point;
use crate::solving::Layer;

pub struct Workshop {
    draft: Drafts,
    proposal: Option<Proposal>,
    findings: Findings,
    /// Answers to problems before this one are for a puzzle of another shape.
    shaped_at: u32,
    play: Option<Play>,
    camera: Camera,
    /// The camera follows the puzzle's size until the user zooms or pans.
    keeps_fitted: bool,
    theme: &'static Theme,
    layer: Layer,
    tool: Tool,
    gesture: Option<Gesture>,
    /// The keyboard's cell, or the selected room.
    cursor: Position,
    shows_cursor: bool,
    /// A door of the selected room that is selected in its place.
    door: Option<usize>,
    hover: Option<Position>,
    moment: Moment,
}

/// A design tool's result that the tool may still improve on.
enum Proposal {
    /// A preview, which is not in the history yet, and is shown against the puzzle before it.
    Repair { before: Box<Puzzle> },
    /// It keeps little of what the user drew, so it is a draft of its own from the first result on.
    NewWork,
}

/// What a puzzle that comes from outside the workshop is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum Arrival {
    /// A new draft.
    Opened,
    /// An edit of the draft on the board, such as its text or a scenario.
    Rewritten,
    /// Proposals: a repair to preview, a harder version, or a generated puzzle.
    Repaired,
    Hardened,
    Generated,
}

impl Workshop {
    /// Every room of the puzzle must have a place, here and in [`receive`](Self::receive).
    pub fn new(puzzle: Puzzle) -> Self {
        Self {
            camera: Camera::fitted(&puzzle, point(800.0, 600.0), 1.0),
            cursor: puzzle.rules().start_position(),
            tool: usual_tool(&puzzle),
            draft: Drafts::new(puzzle),
            proposal: None,
            findings: Findings::default(),
            shaped_at: 0,
            play: None,
            keeps_fitted: true,
            theme: &LIGHT,
            layer: Layer::Distances,
            gesture: None,
            shows_cursor: false,
            door: None,
            hover: None,
            moment: Moment::Whole,
        }
    }

    /// The puzzle on the board, with any stroke or proposal under way.
    pub fn puzzle(&self) -> &Puzzle {
        self.draft.puzzle()
    }

    /// The puzzle as of the last undo step, packed.
    pub fn committed(&self) -> &[u8] {
        self.draft.committed()
    }

    pub fn receive(&mut self, puzzle: Puzzle, arrival: Arrival) {
        self.cancel_gesture();
        let (shape, problem) = (self.shape(), self.draft.problem);
        // A tool works on a copy, which lacks any title that has been typed since it began.
        let title = self.puzzle().title().to_owned();
        match arrival {
            Arrival::Opened => {
                self.settle_proposal(false);
                self.draft.begin(puzzle);
                self.begin_afresh();
            }
            Arrival::Rewritten => {
                self.settle_proposal(false);
                *self.draft.change() = puzzle;
                self.draft.commit();
            }
            Arrival::Repaired => {
                let before = std::mem::replace(self.draft.change(), puzzle.with_title(title));
                self.proposal.get_or_insert(Proposal::Repair { before: Box::new(before) });
            }
            Arrival::Hardened | Arrival::Generated if self.is_making_draft() => {
                *self.draft.change() = puzzle.with_title(title);
                self.draft.commit_as_first();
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
        if key != self.draft.key() && self.holds_draft(key) {
            self.cancel_gesture();
            self.settle_proposal(false);
            self.draft.resume(key);
            self.begin_afresh();
        }
        key == self.draft.key()
    }

    pub fn holds_draft(&self, key: DraftKey) -> bool {
        self.draft.holds(key)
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
                self.camera.zoom(self.draft.puzzle(), at, factor);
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
            Command::Resume(trail) => {
                self.set_play(Some(Play::resuming(trail)));
                Reply::Done
            }
            _ if self.play.is_some() => self.send_to_game(&command),
            _ => {
                let (shape, problem) = (self.shape(), self.draft.problem);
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
            play.marks(self, cursor.filter(|_| self.game_uses_cursor()))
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
            Command::Arrow { side, stride } if self.puzzle().grid().is_some() => {
                return Ok(self.move_cursor(side, stride));
            }
            Command::Arrow { side, stride } => return self.go_to_next_room(side, stride),
            Command::Activate if self.puzzle().grid().is_some() => {
                return self.use_tool_at_cursor(self.tool);
            }
            Command::Activate => return self.use_tool_on_room(self.tool),
            Command::Delete => return self.delete_at_cursor(),
            Command::Select(room) => {
                self.put_cursor(Position::in_room(room));
                return Ok(self.describe_cursor());
            }
            Command::Edit(title @ Edit::Title(_)) if self.is_making_draft() => {
                *self.draft.restyle() = title.apply(self.puzzle())?;
                self.draft.commit_as_first();
            }
            Command::Edit(title @ Edit::Title(_)) => {
                self.apply(title)?;
                self.draft.commit_title();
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

    fn edit(&mut self, edit: impl Into<Edit>) -> Result<(), Refusal> {
        self.apply(edit.into())?;
        self.draft.commit();
        Ok(())
    }

    fn apply(&mut self, edit: Edit) -> Result<(), Refusal> {
        self.prepare_for_edit();
        let is_style = matches!(edit, Edit::Title(_) | Edit::Rooms(RoomEdit::Move { .. }));
        let next = edit.apply(self.puzzle())?;
        *if is_style { self.draft.restyle() } else { self.draft.change() } = next;
        Ok(())
    }

    /// An edit applies to what the user sees, so it accepts a proposal that is on the board.
    fn prepare_for_edit(&mut self) {
        self.cancel_gesture();
        self.settle_proposal(true);
    }

    fn before_repair(&self) -> Option<&Puzzle> {
        if let Some(Proposal::Repair { before }) = &self.proposal { Some(before) } else { None }
    }

    fn is_making_draft(&self) -> bool {
        matches!(self.proposal, Some(Proposal::NewWork))
    }

    fn begin_new_work(&mut self, puzzle: Puzzle) {
        self.settle_proposal(false);
        self.draft.begin(puzzle);
        self.proposal = Some(Proposal::NewWork);
        self.forget_findings();
    }

    fn settle_proposal(&mut self, accept: bool) {
        match self.proposal.take() {
            Some(Proposal::Repair { .. }) if accept => self.draft.commit(),
            Some(Proposal::Repair { .. }) => self.draft.revert(),
            Some(Proposal::NewWork) | None => {}
        }
    }

    fn travel(&mut self, step: fn(&mut Drafts) -> bool, done: &str, refused: &str) -> Reply {
        self.prepare_for_edit();
        Reply::Said(if self.changing_draft(step) { done } else { refused }.into())
    }

    /// Runs a change that may put another draft on the board.
    fn changing_draft<T>(&mut self, change: impl FnOnce(&mut Drafts) -> T) -> T {
        let key = self.draft.key();
        let result = change(&mut self.draft);
        if key != self.draft.key() {
            self.begin_afresh();
        }
        result
    }

    fn describe_cursor(&self) -> Reply {
        Reply::Said(match self.puzzle().as_rooms() {
            Some(map) => room_input::describe(
                map,
                self.play.as_ref().and_then(Play::here).unwrap_or(self.cursor).room(),
            ),
            None => self.describe_cell(),
        })
    }
}
