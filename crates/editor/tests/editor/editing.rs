use mazewright_core::random::Random;
use mazewright_core::{Cell, Grid, Move, Side};
use mazewright_editor::edit::{Edit, GridEdit, MazeEdit, ObjectEdit, RoomEdit, RuleChoice, paint};
use mazewright_editor::editor::{Arrival, Command, Editor};
use mazewright_editor::solving::SolveSession;
use mazewright_picture::layout::lay_out;
use mazewright_picture::plane::{Point, point};

use crate::{HOUSE, JUMP, SLIDING, puzzle};

/// Widths on and around the edges of words.
fn random_grids() -> impl Iterator<Item = (Grid, Random)> {
    (0..200).map(|seed| {
        let mut random = Random::new(seed);
        let cols = [1, 5, 63, 64, 65, 128, 130][random.index(7)];
        let mut grid = Grid::new(1 + random.below(6), cols).unwrap();
        let density = [0.02, 0.3, 0.7, 0.98][random.index(4)];
        grid.cells().for_each(|cell| grid.set_wall(cell, random.chance(density)));
        (grid, random)
    })
}

#[test]
fn fill_flips_exactly_the_joined_cells() {
    for (mut grid, mut random) in random_grids() {
        let from = grid.cell_at(random.index(grid.area() as usize));
        let (mut expected, mut waiting) = (grid.clone(), vec![from]);
        while let Some(cell) = waiting.pop() {
            if expected.is_wall(cell) == grid.is_wall(from) {
                expected.set_wall(cell, !grid.is_wall(from));
                waiting.extend(Move::WALK.iter().filter_map(|&step| grid.offset(cell, step)));
            }
        }
        paint::fill(&mut grid, from);
        assert_eq!(grid, expected);
    }
}

#[test]
fn a_shifted_copy_moves_every_wall() {
    for (grid, mut random) in random_grids() {
        let shift = Move::new(random.below(5) as i32 - 2, random.below(141) as i32 - 70);
        let mut copy = Grid::new(5, 1 + random.below(200)).unwrap();
        paint::copy_shifted(&grid, &mut copy, shift);
        for cell in copy.cells() {
            let source = grid.offset(cell, shift.reversed());
            assert_eq!(copy.is_wall(cell), source.is_some_and(|source| grid.is_wall(source)));
        }
    }
}

#[test]
fn a_line_has_no_gaps() {
    for to in (0..9).flat_map(|row| (0..9).map(move |col| Cell::new(row, col))) {
        let cells: Vec<Cell> = paint::line((4, 3), (to.row.into(), to.col.into())).collect();
        assert_eq!((cells[0], cells[cells.len() - 1]), (Cell::new(4, 3), to));
        assert!(cells.windows(2).all(|pair| Move::WALK.contains(&pair[0].move_to(pair[1]))));
    }
}

#[test]
fn a_sliding_maze_keeps_its_ends_in_the_corners_as_it_grows() {
    let grown =
        Edit::Grid(GridEdit::Extend { side: Side::Up, by: 2 }).apply(&puzzle(SLIDING)).unwrap();
    let maze = grown.as_sliding().unwrap();
    assert_eq!((maze.start(), maze.exit()), (Cell::new(4, 0), Cell::new(0, 2)));
    assert!(maze.grid().is_wall(Cell::new(2, 0)));
}

#[test]
fn deleting_a_room_takes_its_doors_and_its_wanted_objects_along() {
    let edits = [
        Edit::Objects(ObjectEdit::Want { name: "Knife".into(), wanted: true }),
        Edit::Rooms(RoomEdit::Delete(2)),
    ];
    let left =
        edits.into_iter().fold(lay_out(puzzle(HOUSE)), |map, edit| edit.apply(&map).unwrap());
    assert_eq!(left.as_rooms().unwrap().successors(1).collect::<Vec<_>>(), [2, 0]);
    assert_eq!(left.solve().steps(), Some(1));
}

#[test]
fn an_object_typed_in_another_case_is_a_copy_of_the_known_one() {
    let edit = Edit::Rooms(RoomEdit::AddObject { room: 0, name: "knife".into() });
    let map = edit.apply(&lay_out(puzzle(HOUSE))).unwrap();
    assert_eq!(map.as_rooms().unwrap().rooms()[0].objects, ["Knife"]);
}

#[test]
fn a_title_is_one_undo_step_and_never_swallows_another() {
    let mut editor = Editor::new(puzzle(JUMP));
    editor.send(Command::Edit(GridEdit::Clear.into()));
    let cleared = editor.puzzle().clone();
    for title in ["a", "", "b", "bc"] {
        editor.send(Command::Edit(Edit::Title(title.into())));
    }
    editor.send(Command::Undo);
    assert_eq!(*editor.puzzle(), cleared);
}

#[test]
fn accepting_a_generated_puzzle_keeps_its_answer() {
    let mut editor = Editor::new(puzzle(JUMP));
    editor.receive(puzzle("S..E"), Arrival::Generated);
    let mut study = SolveSession::new(editor.puzzle().clone(), &[]);
    while !study.solve(10).done {}
    editor.show_outcome(editor.sight().problem, study.outcome().unwrap(), study.route().into());
    editor.send(Command::AcceptProposal);
    assert_eq!(editor.steps(0, 10).total, 4);
}

#[test]
fn a_withdrawn_answer_is_gone_and_does_not_come_back_late() {
    let mut editor = Editor::new(puzzle("S..E"));
    let mut study = SolveSession::new(editor.puzzle().clone(), &[]);
    while !study.solve(10).done {}
    let problem = editor.sight().problem;
    assert!(editor.show_outcome(problem, study.outcome().unwrap(), study.route().into()));
    editor.send(Command::Withdraw { hides_start: false });
    assert!(!editor.show_outcome(problem, study.outcome().unwrap(), study.route().into()));
    assert!(editor.route().is_empty());
    assert!(editor.show_outcome(
        editor.sight().problem,
        study.outcome().unwrap(),
        study.route().into()
    ));
}

#[test]
fn a_change_of_kind_by_way_of_rooms_returns_to_the_same_walls_and_draft() {
    let mut editor = Editor::new(puzzle(JUMP));
    for choice in [RuleChoice::Rooms, RuleChoice::Obstacles, RuleChoice::Rooms, RuleChoice::Walking]
    {
        editor.send(Command::Rules(choice));
    }
    assert_eq!((editor.puzzle(), editor.view().draft), (&puzzle(JUMP), 0));
}

#[test]
fn a_lent_exit_is_given_back_unless_it_was_moved() {
    let exitless = Edit::Maze(MazeEdit::Exit(None)).apply(&puzzle("S..\n...\n..E")).unwrap();
    for exit in [None, Some(Cell::new(1, 1))] {
        let mut editor = Editor::new(exitless.clone());
        editor.send(Command::Rules(RuleChoice::Obstacles));
        if exit.is_some() {
            editor.send(Command::Edit(MazeEdit::Exit(exit.map(Cell::site)).into()));
        }
        editor.send(Command::Rules(RuleChoice::Walking));
        assert_eq!(editor.puzzle().as_jump().unwrap().exit(), exit);
    }
}

#[test]
fn a_game_is_of_the_committed_puzzle_and_commits_nothing() {
    let mut editor = Editor::new(puzzle("S#E"));
    let committed = editor.committed().to_vec();
    editor.receive(puzzle("S.E"), Arrival::Repaired);
    assert_eq!(editor.committed(), committed);
    editor.send(Command::Play(true));
    assert_eq!((editor.committed(), editor.as_played()), (&committed[..], puzzle("S#E")));
}

#[test]
fn a_repair_that_is_out_of_sight_is_brought_into_it() {
    let corridor = |near, far| puzzle(&format!("S{near}{}{far}E", ".".repeat(200)));
    let shows_far_end = |repaired| {
        let mut editor = Editor::new(corridor('#', '#'));
        editor.send(Command::Zoom { at: None, factor: 10.0 });
        editor.send(Command::Pan(point(1e6, 0.0)));
        editor.receive(repaired, Arrival::Repaired);
        editor.sight().window.unwrap().rect().contains(Point::centre_of(Cell::new(0, 202)))
    };
    assert!(shows_far_end(corridor('#', '.')));
    assert!(!shows_far_end(corridor('.', '.')), "one change was in sight already");
}

#[test]
fn each_draft_has_its_own_history() {
    let mut editor = Editor::new(puzzle(JUMP));
    editor.send(Command::Edit(GridEdit::Clear.into()));
    editor.receive(puzzle(SLIDING), Arrival::Opened);
    editor.send(Command::Edit(GridEdit::Invert.into()));
    for (key, first) in [(1, SLIDING), (0, JUMP)] {
        assert!(editor.resume_draft(key));
        for _ in 0..4 {
            editor.send(Command::Undo);
        }
        assert_eq!((editor.puzzle(), editor.view().draft), (&puzzle(first), key));
    }
}

#[test]
fn openings_are_undone_and_redone_in_their_place_among_the_edits() {
    let mut editor = Editor::new(puzzle(JUMP));
    let mut states = vec![editor.puzzle().clone()];
    editor.send(Command::Edit(GridEdit::Clear.into()));
    for text in [SLIDING, "S..E"] {
        states.push(editor.puzzle().clone());
        editor.receive(puzzle(text), Arrival::Opened);
    }
    states.push(editor.puzzle().clone());
    for (command, order) in [(Command::Undo, [2, 1, 0]), (Command::Redo, [1, 2, 3])] {
        for index in order {
            editor.send(command.clone());
            assert_eq!(editor.puzzle(), &states[index]);
        }
    }
}

#[test]
fn a_title_typed_while_a_tool_works_is_kept() {
    let mut editor = Editor::new(puzzle(JUMP));
    editor.receive(puzzle("S.#\n#..\n#.E"), Arrival::Hardened);
    editor.send(Command::Edit(Edit::Title("Mine".into())));
    editor.receive(puzzle("S.#\n#.#\n#.E"), Arrival::Hardened);
    assert_eq!((editor.puzzle().title(), editor.view().draft), ("Mine", 1));
}

#[test]
fn many_improvements_are_one_undo_step() {
    let mut editor = Editor::new(puzzle(JUMP));
    for harder in ["S.#\n#..\n#.E", "S.#\n#.#\n#.E"] {
        editor.receive(puzzle(harder), Arrival::Hardened);
    }
    editor.send(Command::AcceptProposal);
    editor.send(Command::Undo);
    assert_eq!((editor.puzzle(), editor.view().can_undo), (&puzzle(JUMP), false));
}
