//! The tools of a grid, under a pointer or at the keyboard's cursor.

use mazewright_core::rules::Position;
use mazewright_core::words::{counted, listed};
use mazewright_core::{Cell, Grid, Side};

use super::command::{Reply, Stride, Tool};
use super::game_state::Play;
use super::gesture::{Gesture, Square, Stroke};
use super::state::Editor;
use crate::edit::{Edit, GridEdit, Refusal, paint};
use crate::plane::Point;
use crate::play::move_noun;
use crate::solving::tone;

fn square_at(at: Point) -> Square {
    // A pointer far off the grid must not make a line of millions of cells.
    let index = |along: f64| along.floor().clamp(-5000.0, 10_000.0) as i64;
    (index(at.y), index(at.x))
}

fn cell_of(grid: &Grid, (row, col): Square) -> Option<Cell> {
    Some(Cell::new(row.try_into().ok()?, col.try_into().ok()?)).filter(|&cell| grid.contains(cell))
}

impl Editor {
    /// With `grabs`, a drawing tool that lands on the start or the exit drags it instead.
    pub(super) fn begin_stroke(
        &mut self,
        tool: Tool,
        at: Point,
        grabs: bool,
    ) -> Result<(), Refusal> {
        let Some(cell) = self.puzzle().grid().and_then(|grid| cell_of(grid, square_at(at))) else {
            self.gesture = Some(Gesture::pan_from(self.camera.to_screen(at)));
            return Ok(());
        };
        self.prepare_for_edit();
        self.cursor = Position::from(cell);
        let (start, exit) = ends(self.puzzle());
        // On tiny cells the markers are drawn larger than their cells.
        let is_at = |end: Cell| {
            end == cell || (Point::centre_of(end) - at).length() * self.camera.scale < 7.0
        };
        let grabs =
            grabs && matches!(tool, Tool::Brush | Tool::Line | Tool::Rectangle | Tool::Fill);
        let Some(grid) = self.puzzle().grid() else { return Ok(()) };
        let is_free = |end: Cell| grabs && is_at(end) && !grid.is_wall(end);
        let grabbed = [(Some(start), Tool::Start), (exit, Tool::Exit)];
        let grabbed =
            grabbed.into_iter().find(|&(end, _)| end.is_some_and(is_free)).map(|(_, tool)| tool);
        let stroke = Stroke {
            tool: grabbed.unwrap_or(tool),
            builds: !if tool == Tool::Pin { grid.is_locked(cell) } else { grid.is_wall(cell) },
            first: square_at(at),
            last: square_at(at),
            before: matches!(tool, Tool::Line | Tool::Rectangle).then(|| grid.clone()),
            removes_exit: tool == Tool::Exit && exit == Some(cell),
        };
        match stroke.tool {
            _ if grabbed.is_some() => {}
            Tool::Start => self.apply(GridEdit::Start(cell).into())?,
            Tool::Exit => self.apply(GridEdit::Exit(Some(cell)).into())?,
            Tool::Fill => self.paint(|grid| paint::fill(grid, cell)),
            _ => self.paint_up_to(&stroke, stroke.first),
        }
        self.gesture = Some(Gesture::Stroke(stroke));
        Ok(())
    }

    pub(super) fn continue_stroke(&mut self, mut stroke: Stroke, at: Point) -> Stroke {
        let square = square_at(at);
        if square == stroke.last {
            return stroke;
        }
        let cell = self.puzzle().grid().and_then(|grid| cell_of(grid, square));
        stroke.removes_exit = stroke.tool == Tool::Exit && cell.is_none();
        // A marker that is dragged over a wall waits on the last open cell.
        match (stroke.tool, cell) {
            (Tool::Start, Some(cell)) => drop(self.apply(GridEdit::Start(cell).into())),
            (Tool::Exit, Some(cell)) => drop(self.apply(GridEdit::Exit(Some(cell)).into())),
            (Tool::Start | Tool::Exit | Tool::Fill, _) => {}
            _ => self.paint_up_to(&stroke, square),
        }
        Stroke { last: square, ..stroke }
    }

    pub(super) fn finish_stroke(&mut self, stroke: &Stroke) {
        // A sliding maze refuses, and keeps its exit.
        if stroke.removes_exit {
            drop(self.apply(GridEdit::Exit(None).into()));
        }
        self.drafts.commit();
    }

    fn paint_up_to(&mut self, stroke: &Stroke, to: Square) {
        self.paint(|grid| {
            stroke.before.iter().for_each(|before| grid.clone_from(before));
            let (bottom, right) = (i64::from(grid.rows()) - 1, i64::from(grid.cols()) - 1);
            let inside = |(row, col): Square| {
                Cell::new(row.clamp(0, bottom) as u32, col.clamp(0, right) as u32)
            };
            let from = if stroke.tool == Tool::Line { stroke.first } else { stroke.last };
            match stroke.tool {
                Tool::Rectangle => {
                    paint::rectangle(grid, inside(stroke.first), inside(to), stroke.builds);
                }
                Tool::Pin => {
                    paint::line(from, to).for_each(|cell| grid.set_locked(cell, stroke.builds));
                }
                _ => paint::line(from, to).for_each(|cell| grid.set_wall(cell, stroke.builds)),
            }
        });
    }

    /// Paint passes around the start and the exit.
    fn paint(&mut self, change: impl FnOnce(&mut Grid)) {
        let (start, exit) = ends(self.puzzle());
        self.drafts.change().edit_grid(|grid| {
            let open = [Some(start), exit].map(|end| end.filter(|&end| grid.is_open(end)));
            change(grid);
            open.into_iter().flatten().for_each(|end| grid.set_wall(end, false));
        });
    }

    pub(super) fn move_cursor(&mut self, side: Side, stride: Stride) -> Reply {
        let from = self.cursor.cell();
        let (step, cells) = (side.step(), if stride == Stride::Shove { 10 } else { 1 });
        let along = |index: u32, step: i32| index.saturating_add_signed(step * cells).min(4095);
        (self.shows_cursor, self.hover) = (true, None);
        self.put_cursor(Position::from(Cell::new(
            along(from.row, step.rows),
            along(from.col, step.cols),
        )));
        let to = self.cursor.cell();
        if self.gesture.is_some() {
            self.drag(self.camera.cell_centre(to));
        } else if stride == Stride::Build {
            // The cell left behind is copied onto the next, so this draws walls and corridors alike.
            self.prepare_for_edit();
            if self.tool == Tool::Pin {
                self.paint(|grid| grid.set_locked(to, grid.is_locked(from)));
            } else {
                self.paint(|grid| grid.set_wall(to, grid.is_wall(from)));
            }
            self.drafts.commit();
        }
        self.describe_cursor()
    }

    /// A line or a rectangle takes two presses: one at each end.
    pub(super) fn use_tool_at_cursor(&mut self, tool: Tool) -> Result<Reply, Refusal> {
        self.shows_cursor = true;
        if self.gesture.is_none() && tool != Tool::Pan {
            self.begin_stroke(tool, Point::centre_of(self.cursor.cell()), false)?;
            if matches!(tool, Tool::Line | Tool::Rectangle) {
                return Ok(Reply::Said(
                    "Move to the other end and press again. Escape cancels.".into(),
                ));
            }
        }
        self.release()?;
        Ok(self.describe_cursor())
    }

    pub(super) fn delete_at_cursor(&mut self) -> Result<Reply, Refusal> {
        let cell = self.cursor.cell();
        if ends(self.puzzle()).1 == Some(cell) {
            self.edit(GridEdit::Exit(None))?;
        } else {
            self.prepare_for_edit();
            self.paint(|grid| grid.set_wall(cell, false));
            self.drafts.commit();
        }
        Ok(self.describe_cursor())
    }

    pub(super) fn describe_cell(&self) -> String {
        let puzzle = self.play.as_ref().and_then(|play| play.puzzle()).unwrap_or(self.puzzle());
        let (cell, (start, exit)) = (self.cursor.cell(), ends(puzzle));
        let Some(grid) = puzzle.grid() else { return String::new() };
        let in_game = self.play.as_ref();
        let player = in_game.and_then(Play::here).filter(|&here| here.cell() == cell);
        let worst_exit = self.outcome().and_then(crate::solving::Outcome::worst_exit);
        let facts = [
            (grid.is_wall(cell), "wall"),
            (!grid.is_wall(cell), "open"),
            (cell == start, "start"),
            (Some(cell) == exit, "exit"),
            (Some(cell) == worst_exit && in_game.is_none(), "worst exit"),
            (grid.is_locked(cell) && in_game.is_none(), "pinned"),
            (player.is_some(), "you are here"),
            (player.is_none() && in_game.is_some_and(|play| play.can_go_to(cell)), "a legal move"),
        ];
        let mut facts: Vec<String> =
            facts.iter().filter(|fact| fact.0).map(|fact| fact.1.into()).collect();
        if let Some((maze, here)) = puzzle.as_grid().filter(|maze| maze.player.turns()).zip(player)
        {
            let sides: Vec<_> = maze.player.obstacle_sides(here.facing()).map(Side::name).collect();
            facts.push(format!("obstacles {}", listed(&sides)));
        }
        let shading =
            self.findings.distances.as_ref().filter(|shading| {
                self.is_solved() && in_game.is_none() && shading.window.stride == 1
            });
        if let Some((shading, index)) = shading.and_then(|s| Some((s, s.window.sample_of(cell)?))) {
            facts.extend((shading.tones[index] == tone::UNREACHABLE).then(|| "unreachable".into()));
            let distance =
                shading.numbers.get(index).copied().flatten().filter(|&distance| distance > 0);
            facts.extend(distance.map(|distance| counted(distance, move_noun(puzzle)) + " away"));
        }
        format!("Row {}, column {}: {}.", cell.row, cell.col, facts.join(", "))
    }
}

impl From<GridEdit> for Edit {
    fn from(edit: GridEdit) -> Self {
        Self::Grid(edit)
    }
}

/// A grid's start, and its chosen exit.
fn ends(puzzle: &mazewright_core::Puzzle) -> (Cell, Option<Cell>) {
    puzzle.as_grid().map(|maze| (maze.start, maze.exit)).unwrap_or_default()
}
