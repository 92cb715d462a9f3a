//! Drawing and playing a maze of each tiling.

use std::collections::BTreeSet;
use std::sync::Arc;

use mazewright_core::rules::{EdgeId, Site};
use mazewright_core::{Barrier, Barriers, CellMaze, Puzzle, Side, Tiling};
use mazewright_editor::edit::{Edit, GridEdit, ObjectEdit, RuleChoice, Stamp, blank_cells};
use mazewright_editor::editor::{Command, Editor, Reply, Stride, Tool};
use mazewright_editor::solving::SolveSession;
use mazewright_picture::camera::Camera;
use mazewright_picture::plane::{Point, point};

use crate::{JUMP, puzzle};

fn cleared(tiling: Tiling) -> Editor {
    let mut editor = Editor::new(blank_cells(tiling, None).unwrap());
    editor.send(Command::Edit(GridEdit::Clear.into()));
    editor
}

fn cells(editor: &Editor) -> CellMaze {
    editor.puzzle().as_cells().unwrap().clone()
}

fn fenced(editor: &Editor) -> BTreeSet<EdgeId> {
    let maze = cells(editor);
    (0..maze.edge_count() as u32)
        .map(EdgeId)
        .filter(|&it| maze.stands(Barrier::Fence(it)))
        .collect()
}

fn on_screen(puzzle: &Puzzle, [x, y]: [f64; 2]) -> Point {
    Camera::fitted(puzzle, point(800.0, 600.0), 1.0).to_screen(point(x, y))
}

/// The cells whose every side can take a fence.
fn free_cells(maze: &CellMaze) -> impl Iterator<Item = Site> {
    let mosaic = maze.mosaic();
    (0..mosaic.cell_count())
        .filter(|&cell| mosaic.neighbours(cell).chain([cell]).all(|it| !maze.is_crossing(it)))
}

fn edges_of(maze: &CellMaze, cell: Site) -> BTreeSet<EdgeId> {
    maze.mosaic().sides(cell).iter().map(|side| EdgeId(side[0])).collect()
}

fn use_at(editor: &mut Editor, tool: Command, cell: Site) -> Reply {
    editor.send(tool);
    editor.send(Command::Select(cell));
    editor.send(Command::Activate)
}

#[test]
fn a_blank_of_each_tiling_has_a_wall_and_a_way_round_it() {
    for &tiling in Tiling::ALL {
        let editor = Editor::new(blank_cells(tiling, None).unwrap());
        assert!(!fenced(&editor).is_empty(), "{tiling:?}");
        assert!(editor.puzzle().solve().steps() > Some(0), "{tiling:?}");
    }
}

#[test]
fn the_keys_reach_every_side_of_every_cell() {
    for &tiling in Tiling::ALL {
        let mut editor = cleared(tiling);
        let maze = cells(&editor);
        for cell in free_cells(&maze) {
            editor.send(Command::Select(cell));
            for _ in 0..maze.side_count(cell) {
                editor.send(Command::NextSide);
                editor.send(Command::Activate);
            }
            assert_eq!(fenced(&editor), edges_of(&maze, cell), "{tiling:?}, cell {cell}");
            editor.send(Command::Edit(GridEdit::Clear.into()));
        }
    }
}

#[test]
fn a_tap_flips_the_edge_under_it_and_undo_keeps_the_mosaic() {
    for &tiling in Tiling::ALL {
        let mut editor = cleared(tiling);
        editor.send(Command::Undo);
        editor.send(Command::Redo);
        let maze = cells(&editor);
        for edge in free_cells(&maze).step_by(3).flat_map(|cell| edges_of(&maze, cell)) {
            editor.send(Command::Press(on_screen(
                editor.puzzle(),
                maze.mosaic().edge_line(edge).middle(),
            )));
            editor.send(Command::Release);
            assert_eq!(fenced(&editor), [edge].into(), "{tiling:?}");
            editor.send(Command::Undo);
            assert!(Arc::ptr_eq(cells(&editor).mosaic(), maze.mosaic()));
        }
    }
}

#[test]
fn a_drag_across_the_board_leaves_no_gap_and_a_second_rubs_it_out() {
    for &tiling in Tiling::ALL {
        let mut editor = cleared(tiling);
        // Between the ends, clear of the bridges, and through to the rim on both sides.
        let line: Vec<_> = (0..=140)
            .map(|at| on_screen(editor.puzzle(), [f64::from(at) / 10.0 - 1.0, 3.05]))
            .collect();
        let maze = cells(&editor);
        let first = (0..=140)
            .position(|at| maze.mosaic().cell_at([f64::from(at) / 10.0 - 1.0, 3.05]).is_some());
        let line = &line[first.unwrap() - 1..];
        for is_built in [true, false] {
            editor.send(Command::Press(line[0]));
            editor.send(Command::Drag(line.to_vec()));
            editor.send(Command::Release);
            assert_eq!(editor.puzzle().solve().steps().is_none(), is_built, "{tiling:?}");
        }
        assert_eq!(fenced(&editor), [].into(), "{tiling:?}");
    }
}

#[test]
fn nothing_is_put_on_a_bridge() {
    let mut editor = cleared(Tiling::Weave);
    let (before, maze) = (editor.puzzle().clone(), cells(&editor));
    let upper = (0..maze.mosaic().cell_count()).find(|&cell| maze.is_crossing(cell)).unwrap();
    for cell in [upper, maze.mosaic().crossing(upper).unwrap()] {
        let tools = [Tool::Start, Tool::Exit, Tool::Pin, Tool::Fence].map(Command::Tool);
        for tool in tools.into_iter().chain([Stamp::Coin, Stamp::Portal].map(Command::Stamp)) {
            assert!(
                matches!(use_at(&mut editor, tool, cell), Reply::Refused(why) if why.contains("bridge"))
            );
        }
    }
    assert_eq!(editor.puzzle(), &before);
}

#[test]
fn renaming_a_key_renames_its_gate() {
    let mut editor = cleared(Tiling::Hexagons);
    use_at(&mut editor, Command::Stamp(Stamp::Key("Red key".into())), 3);
    use_at(&mut editor, Command::Stamp(Stamp::Needs(vec!["Red key".into()])), 5);
    let rename = ObjectEdit::Rename { from: "Red key".into(), to: "Ruby".into() };
    editor.send(Command::Edit(Edit::Objects(rename)));
    let keys: Vec<_> =
        editor.view().keys.into_iter().map(|key| (key.name, key.is_placed)).collect();
    assert_eq!(keys, [("Ruby".into(), true)]);
}

#[test]
fn every_kind_and_tiling_comes_back_as_it_was_left() {
    let mut editor = Editor::new(puzzle(JUMP));
    let switches = [
        Command::Rules(RuleChoice::Cells),
        Command::Rules(RuleChoice::Rooms),
        Command::Rules(RuleChoice::Walking),
    ];
    let switches = switches
        .into_iter()
        .chain([Tiling::Weave, Tiling::Organic, Tiling::Round].map(Command::Tiling));
    let mut left = Vec::new();
    for (index, switch) in switches.enumerate() {
        editor.send(switch.clone());
        editor.send(Command::Edit(Edit::Note(format!("{}{index}", editor.puzzle().note()))));
        left.push((switch, editor.puzzle().clone()));
    }
    assert_eq!(editor.puzzle().note(), "05");
    for (switch, puzzle) in left.into_iter().skip(1) {
        editor.send(switch);
        assert_eq!(editor.puzzle(), &puzzle);
    }
}

#[test]
fn squares_lead_back_to_the_cell_maze_or_the_grid_that_was_left() {
    for first in [puzzle(JUMP), blank_cells(Tiling::Squares, None).unwrap()] {
        let mut editor = Editor::new(first.clone());
        editor.send(Command::Tiling(Tiling::Round));
        assert_ne!(editor.puzzle(), &first);
        editor.send(Command::Tiling(Tiling::Squares));
        assert_eq!(editor.puzzle(), &first);
    }
}

#[test]
fn an_arrow_takes_the_nearest_opening_and_the_ways_out_are_said() {
    let mosaic = cells(&cleared(Tiling::Hexagons)).mosaic().clone();
    let here = mosaic.cell_at([6.2, 6.0]).unwrap();
    let [x, y] = mosaic.centre(here);
    let open = mosaic.cell_at([x + 0.5, y - 0.87]).unwrap();
    let fences = mosaic.neighbours(here).filter(|&it| it != open).map(|it| [here, it]);
    let maze = CellMaze::new(mosaic.clone(), here).unwrap().with_exit(Some(open)).unwrap();
    let mut editor = Editor::new(maze.with_fences(fences).unwrap().into());
    let mut session = SolveSession::new(editor.puzzle().clone(), &[]);
    while !session.solve(10).done {}
    editor.show_outcome(editor.sight().problem, session.outcome().unwrap(), session.route().into());
    editor.send(Command::Play(true));
    for (side, wins) in [(Side::Up, true), (Side::Right, true), (Side::Down, false)] {
        let said = editor.send(Command::Restart);
        assert!(matches!(said, Reply::Said(it) if it.contains("one way out, towards 1 o'clock")));
        editor.send(Command::Arrow { side, stride: Stride::Plain });
        assert_eq!(editor.view().game.unwrap().score.is_some(), wins, "{side:?}");
    }
}
