//! What the page's panels show. Lists that can be long are asked for a part at a time.

use mazewright_core::rules::Position;
use mazewright_core::{AnyPuzzle, Cell, Move, Player, Puzzle, RoomMap, Side, moves};
use serde::Serialize;

use super::command::Tool;
use super::game_view::GameView;
use super::state::Editor;
use crate::camera::Window;
use crate::floor_plan::{room_box, way_back};
use crate::plane::Rect;
use crate::play::describe_move;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(clippy::struct_excessive_bools, reason = "each one enables a control of its own")]
pub struct View {
    /// Changes with every undo step.
    pub revision: u32,
    /// Which draft is on the board.
    pub draft: u32,
    pub puzzle: PuzzleView,
    pub title: String,
    pub tool: Tool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub proposing: bool,
    pub playing: bool,
    /// The colours of the distances, near to far.
    pub ramp: Vec<String>,
    pub grid: Option<GridView>,
    pub game: Option<GameView>,
}

/// What only one kind of puzzle has.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub enum PuzzleView {
    Jump(JumpView),
    Sliding(SlidingView),
    Rooms(RoomsView),
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct GridView {
    pub rows: u32,
    pub cols: u32,
    pub pinned: u32,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct JumpView {
    pub moves: Vec<Move>,
    pub preset: Option<String>,
    pub presets: Vec<String>,
    pub exit: Option<Cell>,
    /// The one gap in the border of a maze without an exit.
    pub gap: Option<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SlidingView {
    pub obstacles: u32,
    pub facing: Side,
    pub sweep: bool,
}

/// The map's size, and its selected room.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RoomsView {
    pub count: usize,
    pub wanted: usize,
    pub selected: usize,
    pub id: String,
    pub name: String,
    pub is_start: bool,
    pub is_finish: bool,
    /// Long lists are cut short, and the counts are of all that the room has.
    pub objects: Vec<String>,
    pub object_count: usize,
    /// In the order of the rooms that they lead to, so that a door stays in place when renamed.
    pub doors: Vec<DoorView>,
    pub door_count: usize,
    pub selected_door: Option<usize>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct DoorView {
    /// Among the room's doors, as edits count them.
    pub index: usize,
    pub name: String,
    pub to: String,
    pub two_way: bool,
}

/// What the worker is asked about: which problem, and which part of it is in sight.
#[derive(Clone, Copy, Serialize, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Look {
    pub problem: u32,
    #[cfg_attr(feature = "typescript", tsify(type = "GridWindow | undefined"))]
    pub window: Option<Window>,
    pub scale: f64,
    #[cfg_attr(feature = "typescript", tsify(type = "number | undefined"))]
    pub pointed: Option<Position>,
}

/// A part of a long list.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Rows {
    pub total: usize,
    pub rows: Vec<Row>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Row {
    /// A step's number, or a room's index; none for an object that is in no room.
    pub index: Option<usize>,
    pub columns: Vec<String>,
    pub checked: bool,
}

impl Rows {
    fn matching<T>(items: impl Iterator<Item = T>, most: usize, row: impl Fn(T) -> Row) -> Self {
        let mut items = items.fuse();
        let rows: Vec<Row> = items.by_ref().take(most).map(row).collect();
        Self { total: rows.len() + items.count(), rows }
    }
}

impl Editor {
    pub fn view(&self) -> View {
        let puzzle = self.puzzle();
        View {
            revision: self.drafts.revision,
            draft: self.drafts.key(),
            puzzle: self.puzzle_view(puzzle),
            title: puzzle.title().into(),
            tool: self.tool,
            can_undo: self.drafts.can_undo() || self.proposal.is_some(),
            can_redo: self.drafts.can_redo() && self.before_repair().is_none(),
            proposing: self.proposal.is_some(),
            playing: self.play.is_some(),
            ramp: self.theme.ramp_stops().map(crate::picture::Color::css).into(),
            grid: puzzle.grid().map(|grid| GridView {
                rows: grid.rows(),
                cols: grid.cols(),
                pinned: grid.pinned().len(),
            }),
            game: self.game_view(),
        }
    }

    fn puzzle_view(&self, puzzle: &Puzzle) -> PuzzleView {
        let maze = match puzzle.any() {
            AnyPuzzle::Grid(maze) => maze,
            AnyPuzzle::Rooms(map) => {
                return PuzzleView::Rooms(rooms_view(map, self.cursor.room(), self.door));
            }
        };
        match &maze.player {
            Player::Jumper(moves) => PuzzleView::Jump(JumpView {
                moves: moves.clone(),
                preset: moves::preset_name(moves).map(Into::into),
                presets: moves::preset_names().map(Into::into).collect(),
                exit: maze.exit,
                gap: puzzle.as_grid().and_then(mazewright_formats::lone_gap),
            }),
            Player::Slider(slider) => PuzzleView::Sliding(SlidingView {
                obstacles: slider.obstacles,
                facing: slider.facing,
                sweep: slider.sweep,
            }),
        }
    }

    pub fn look(&self) -> Look {
        let window = self
            .puzzle()
            .grid()
            .filter(|_| self.play.is_none())
            .map(|grid| self.camera.window(grid));
        Look {
            problem: self.drafts.problem,
            window,
            scale: self.camera.scale,
            pointed: self.pointed(),
        }
    }

    /// Where the selected room is on the screen.
    pub fn selected_box(&self) -> Option<Rect> {
        Some(self.camera.rect_to_screen(room_box(self.puzzle().as_rooms()?, self.cursor.room())))
    }

    /// The solution's steps: a move and its cell, or a room's id, name and objects.
    pub fn steps(&self, first: usize, most: usize) -> Rows {
        let (puzzle, route) = (self.puzzle(), &self.findings.route);
        let row = |index: usize| {
            let columns = if let Some((map, stop)) =
                puzzle.as_rooms().zip(self.findings.stops.get(index))
            {
                let room = &map.rooms()[stop.room];
                let objects = if stop.collected.is_empty() {
                    "None".into()
                } else {
                    stop.collected.join(", ")
                };
                vec![room.id.to_string(), room.name.clone(), objects]
            } else {
                let before = index.checked_sub(1).map(|before| route[before]);
                let action = before
                    .map_or("start".into(), |before| describe_move(puzzle, before, route[index]));
                vec![action, route[index].cell().to_string()]
            };
            Row { index: Some(index), columns, checked: false }
        };
        Rows { total: route.len(), rows: (first..route.len()).take(most).map(row).collect() }
    }

    /// The objects whose names hold the query, with where they lie and whether they are wanted.
    pub fn objects(&self, query: &str, most: usize) -> Rows {
        let Some(map) = self.puzzle().as_rooms() else {
            return Rows { total: 0, rows: Vec::new() };
        };
        let wanted: std::collections::HashSet<&str> =
            map.wanted().iter().map(|object| object.name.as_str()).collect();
        let missing = map.wanted().iter().filter(|object| object.sites.is_empty()).cloned();
        let matches = matcher(query);
        Rows::matching(
            missing.chain(map.objects()).filter(|object| matches(&object.name)),
            most,
            |object| {
                let place = match object.sites[..] {
                    [] => "in no room".into(),
                    [room] => map.rooms()[room].label().into(),
                    _ => format!("{} rooms", object.sites.len()),
                };
                let checked = wanted.contains(object.name.as_str());
                Row {
                    index: object.sites.first().copied(),
                    columns: vec![object.name, place],
                    checked,
                }
            },
        )
    }

    /// The rooms, other than the selected one, whose names hold the query or whose id it is.
    pub fn other_rooms(&self, query: &str, most: usize) -> Rows {
        let (rooms, matches) =
            (self.puzzle().as_rooms().map_or(&[][..], RoomMap::rooms), matcher(query));
        let found = rooms.iter().enumerate().filter(|&(index, room)| {
            index != self.cursor.room() && (room.id.as_str() == query.trim() || matches(&room.name))
        });
        Rows::matching(found, most, |(index, room)| Row {
            index: Some(index),
            columns: vec![room.label().into(), room.id.to_string()],
            checked: false,
        })
    }
}

fn matcher(query: &str) -> impl Fn(&str) -> bool {
    let query = query.trim().to_lowercase();
    move |name| query.is_empty() || name.to_lowercase().contains(&query)
}

fn rooms_view(map: &RoomMap, selected: usize, selected_door: Option<usize>) -> RoomsView {
    const MOST_LISTED: usize = 200;
    let room = &map.rooms()[selected];
    let door_view = |(index, door): (usize, &mazewright_core::Door)| DoorView {
        index,
        name: door.name().into(),
        to: map.rooms()[door.to].label().into(),
        two_way: way_back(map, selected, index).is_some(),
    };
    let mut doors: Vec<_> = room.doors.iter().enumerate().collect();
    doors.sort_by_key(|(_, door)| door.to);
    RoomsView {
        count: map.rooms().len(),
        wanted: map.wanted().len(),
        selected,
        selected_door,
        id: room.id.to_string(),
        name: room.name.clone(),
        is_start: map.quest().start == selected,
        is_finish: map.quest().finish == Some(selected),
        objects: room.objects.iter().take(MOST_LISTED).cloned().collect(),
        object_count: room.objects.len(),
        doors: doors.into_iter().take(MOST_LISTED).map(door_view).collect(),
        door_count: room.doors.len(),
    }
}
