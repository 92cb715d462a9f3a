use mazewright_core::rules::Position;
use mazewright_editor::judge;
use mazewright_editor::play::{Game, HintStage, hint};
use mazewright_editor::solving::Outcome;

use crate::{HOUSE, JUMP, SLIDING, puzzle};

fn judged(text: &str, moves: &str) -> (bool, String) {
    let puzzle = puzzle(text);
    let judgement = judge(&puzzle, &|| puzzle.solve(), moves).unwrap();
    (judgement.wins, judgement.sentence)
}

#[test]
fn a_longer_win_is_told_how_far_from_shortest_it_is() {
    let sentence = "Won in 5 actions, 1 more than the best possible, 4.";
    assert_eq!(judged(SLIDING, "right right ccw up up"), (true, sentence.into()));
}

#[test]
fn the_first_illegal_move_is_named() {
    let sentence = "Move 2 (0,2) is illegal. There is a wall at 0,2.";
    assert_eq!(judged(JUMP, "0,1 0,2 9,9"), (false, sentence.into()));
    assert!(judged(HOUSE, "4 3").1.starts_with("Move 2 (3) is illegal. No door leads"));
}

#[test]
fn a_copied_path_may_have_brackets_and_its_start() {
    assert!(judged(JUMP, "[[0, 0], [0, 1], [1, 1], [2, 1], [2, 2]]").1.starts_with("Won in 4"));
    assert!(judged(HOUSE, "2, 4, 2, 3").1.starts_with("Won in 3"));
    assert!(judged(HOUSE, "[4,2,3]").0);
    assert!(judged(JUMP, "0,0 -> 0,1 -> 1,1 -> 2,1 -> 2,2").0);
    assert!(judged(SLIDING, r#"["right","right","ccw","up","up"]"#).0);
}

#[test]
fn going_on_past_the_exit_is_pointed_out() {
    let (wins, sentence) = judged(SLIDING, "right right ccw up up down");
    assert!(!wins && sentence.ends_with("Move 5 reached it, and the list goes on."), "{sentence}");
}

#[test]
fn an_illegal_route_needs_no_search() {
    assert!(!judge(&puzzle(HOUSE), &|| unreachable!(), "4 3").unwrap().wins);
}

#[test]
fn legal_moves_that_do_not_finish_do_not_win() {
    let (wins, sentence) = judged(HOUSE, "4");
    assert!(!wins && sentence.ends_with("it has not collected Knife."), "{sentence}");
}

#[test]
fn a_hint_claims_no_more_than_is_proved() {
    let game = Game::new(&puzzle(HOUSE), None);
    let unproved = Outcome { steps: Some(84), lower_bound: 81, ..Outcome::default() };
    let said = |stage, outcome| hint(&game, stage, outcome, &[1, 3].map(Position::in_room));
    assert_eq!(
        said(HintStage::MovesLeft, &unproved),
        "It can be done in 84 moves, and not in fewer than 81."
    );
    assert_eq!(said(HintStage::NextMove, &unproved), "Next, a good move is: east to Sun Room.");
    assert!(said(HintStage::CanWin, &Outcome::default()).contains("unknown"));
}
