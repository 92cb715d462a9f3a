//! From a press to its release. A whole gesture is one undo step, or none if it is cancelled.

use mazewright_core::AnyPuzzle;

use super::command::{Reply, Tool};
use super::gesture::{Gesture, TAP_SLOP};
use super::state::Editor;
use crate::edit::Refusal;
use crate::plane::Point;

impl Editor {
    pub(super) fn press(&mut self, at: Point) -> Result<Reply, Refusal> {
        self.cancel_gesture();
        (self.shows_cursor, self.door) = (false, None);
        let on_board = self.camera.to_board(at);
        match self.puzzle().any() {
            _ if self.tool == Tool::Pan => self.gesture = Some(Gesture::pan_from(at)),
            AnyPuzzle::Grid(_) => self.begin_stroke(self.tool, on_board, true)?,
            AnyPuzzle::Rooms(_) => self.press_on_map(at)?,
        }
        Ok(Reply::Done)
    }

    pub(super) fn drag(&mut self, at: Point) {
        let on_board = self.camera.to_board(at);
        self.hover = None;
        self.gesture = match self.gesture.take() {
            Some(Gesture::Pan { last, is_tap: true }) if (at - last).length() < TAP_SLOP => {
                Some(Gesture::pan_from(last))
            }
            Some(Gesture::Pan { last, .. }) => {
                self.pan(at - last);
                Some(Gesture::Pan { last: at, is_tap: false })
            }
            Some(Gesture::Swipe { from, .. }) => Some(Gesture::Swipe { from, to: at }),
            Some(Gesture::Stroke(stroke)) => {
                Some(Gesture::Stroke(self.continue_stroke(stroke, on_board)))
            }
            Some(Gesture::Room(drag)) => Some(Gesture::Room(self.drag_room(drag, on_board))),
            None => None,
        };
    }

    pub(super) fn release(&mut self) -> Result<Reply, Refusal> {
        match self.gesture.take() {
            Some(Gesture::Stroke(stroke)) => self.finish_stroke(&stroke),
            Some(Gesture::Room(drag)) => self.drop_room(&drag)?,
            Some(Gesture::Pan { last, is_tap: true }) if self.tool == Tool::Room => {
                self.add_room(self.camera.to_board(last), None)?;
            }
            Some(Gesture::Pan { last, is_tap: true }) if self.tool != Tool::Pan => {
                return Ok(self.select_door_at(last));
            }
            Some(Gesture::Pan { .. } | Gesture::Swipe { .. }) | None => {}
        }
        Ok(Reply::Done)
    }

    pub(super) fn cancel_gesture(&mut self) {
        match self.gesture.take() {
            Some(Gesture::Stroke(_)) => self.drafts.revert(),
            Some(Gesture::Room(drag)) => self.put_room_back(&drag),
            Some(Gesture::Pan { .. } | Gesture::Swipe { .. }) | None => {}
        }
    }
}
