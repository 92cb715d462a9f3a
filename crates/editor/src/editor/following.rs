//! Keeps the camera, the cursor and the tool in step with the puzzle.

use mazewright_core::rules::Position;
use mazewright_core::{AnyPuzzle, Cell, Kind};

use super::state::{Editor, usual_tool};
use crate::camera::{Camera, bounds};
use crate::on_board;
use crate::picture::Moment;
use crate::plane::{Point, Rect};

/// A puzzle's kind and size. When they change, the old answer is dropped and the camera refitted.
#[derive(Clone, Copy, PartialEq)]
pub struct Shape {
    kind: Kind,
    rooms: usize,
    grid: Rect,
}

impl Editor {
    pub(super) fn shape(&self) -> Shape {
        let puzzle = self.puzzle();
        match puzzle.any() {
            AnyPuzzle::Rooms(map) => {
                Shape { kind: puzzle.kind(), rooms: map.rooms().len(), grid: Rect::default() }
            }
            AnyPuzzle::Grid(_) => Shape { kind: puzzle.kind(), rooms: 0, grid: bounds(puzzle) },
        }
    }

    pub(super) fn begin_afresh(&mut self) {
        self.forget_findings();
        (self.play, self.keeps_fitted) = (None, true);
        (self.moment, self.door) = (Moment::Whole, None);
        (self.cursor, self.tool) =
            (self.puzzle().rules().start_position(), usual_tool(self.puzzle()));
        self.refit();
    }

    /// Keeps everything else in step with the puzzle.
    pub(super) fn follow_change(&mut self, old_shape: Shape, old_problem: u32) {
        if old_problem == self.drafts.problem {
            return;
        }
        (self.moment, self.door) = (Moment::Whole, None);
        self.findings.keep_aside_if_it_ends_at(None);
        let shape = self.shape();
        if shape == old_shape {
            return;
        }
        self.forget_findings();
        if (shape.rooms == 0) != (old_shape.rooms == 0) {
            self.begin_afresh();
        }
        self.cursor = self.nearest_spot(self.cursor);
        // Rooms are added where the user is looking, and the view should not jump from there.
        if shape.rooms == 0 || shape.rooms.abs_diff(old_shape.rooms) > 1 {
            self.refit();
        }
    }

    pub(super) fn nearest_spot(&self, position: Position) -> Position {
        let Some(grid) = self.puzzle().grid() else {
            return position.min(Position::in_room(self.shape().rooms - 1));
        };
        let cell = position.cell();
        Position::from(Cell::new(cell.row.min(grid.rows() - 1), cell.col.min(grid.cols() - 1)))
    }

    pub(super) fn put_cursor(&mut self, position: Position) {
        (self.cursor, self.door) = (self.nearest_spot(position), None);
        self.reveal(self.cursor);
    }

    pub(super) fn reveal(&mut self, position: Position) {
        if self.camera.reveal(on_board::centre(self.puzzle(), position)) {
            self.refit();
        }
    }

    pub(super) fn refit(&mut self) {
        if self.keeps_fitted {
            self.camera = Camera::fitted(self.puzzle(), self.camera.size, self.camera.density);
        } else {
            // Panning by nothing brings a puzzle back into sight after it or the screen has shrunk.
            self.camera.pan(self.drafts.puzzle(), Point::default());
        }
    }

    pub(super) fn pan(&mut self, by: Point) {
        self.camera.pan(self.drafts.puzzle(), by);
        self.keeps_fitted = false;
    }

    pub(super) fn show_moment(&mut self, moment: Moment) {
        self.moment = moment;
        if let (Moment::Step(at), None) = (moment, &self.play)
            && let Some(&position) = self.findings.route.get(at.round() as usize)
        {
            self.reveal(position);
        }
    }
}
