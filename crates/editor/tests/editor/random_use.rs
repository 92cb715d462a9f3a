//! Seeded random commands, with the worker's answers arriving late, as they do in the page.

use std::collections::HashMap;

use mazewright_core::random::Random;
use mazewright_core::{Action, Side, Tiling, samples};
use mazewright_editor::edit::{GridEdit, RoomEdit, RuleChoice, Stamp};
use mazewright_editor::editor::{Arrival, Command, Editor, Stride, Tool};
use mazewright_editor::solving::{SolveSession, parts_for, shade_layer};
use mazewright_formats::pack::unpack;
use mazewright_picture::layout::lay_out;
use mazewright_picture::plane::{Point, Rect, point};
use mazewright_picture::{Color, Font, Layer, Moment, Path, Pen, Raster, Surface};
use mazewright_tools::Analysis;

use crate::{HOUSE, JUMP, SLIDING, puzzle};

struct Checked;

impl Surface for Checked {
    fn fill(&mut self, _: &Path, _: Color) {}

    fn stroke(&mut self, _: &Path, pen: Pen) {
        assert!(pen.width > 0.0);
    }

    fn text(&mut self, _: &str, centre: Point, font: Font) {
        assert!(centre.length().is_finite() && font.size > 0.0);
    }

    fn raster(&mut self, raster: &Raster, _: Rect) {
        assert!(raster.tones.len().is_multiple_of(raster.cols as usize));
    }
}

const LAYERS: [Layer; 6] =
    [Layer::Stages, Layer::Stuck, Layer::Distances, Layer::Why, Layer::Traps, Layer::WhatIf];

fn pick<T: Copy>(random: &mut Random, items: &[T]) -> T {
    items[random.index(items.len())]
}

fn random_command(random: &mut Random) -> Command {
    use Tool::{Brush, Door, Exit, Fill, Line, OneWayDoor, Pin, Rectangle, Room, Select, Start};
    let at = point(random.fraction() * 900.0 - 50.0, random.fraction() * 700.0 - 50.0);
    let (side, room, index) = (pick(random, &Side::ALL), random.index(6), random.index(3));
    let tools = [Brush, Line, Rectangle, Fill, Start, Exit, Pin, Select, Room, Door, OneWayDoor];
    match random.below(56) {
        55 => Command::Tiling(pick(random, Tiling::ALL)),
        54 => Command::NextSide,
        53 => Command::CrossSide,
        52 => Command::Abandon,
        44 => Command::Tool(Tool::Fence),
        45..=48 => {
            let key = || index.to_string();
            let stamps = [
                Stamp::Key(key()),
                Stamp::Needs(vec![key()]),
                Stamp::Spends(key()),
                Stamp::Coin,
                Stamp::Arrow(side),
                Stamp::Number(2),
                Stamp::Ice,
                Stamp::Portal,
                Stamp::Eraser,
            ];
            Command::Stamp(stamps[random.index(stamps.len())].clone())
        }
        49 => Command::Edit(GridEdit::Convert.into()),
        50 => {
            let (needs, spends) = (Vec::new(), Some(index.to_string()));
            Command::Edit(
                RoomEdit::SetLock { room, door: 0, needs, spends, both_ways: true }.into(),
            )
        }
        51 => Command::Edit([GridEdit::Invert, GridEdit::Clear][index / 2].clone().into()),
        0..=4 => Command::Press(at),
        5..=8 => Command::Drag(vec![at]),
        9..=12 => Command::Release,
        13..=16 => Command::Arrow {
            side,
            stride: pick(random, &[Stride::Plain, Stride::Build, Stride::Shove]),
        },
        17..=19 => Command::Tool(pick(random, &tools)),
        20 | 21 => Command::Undo,
        22 => Command::Redo,
        23 => Command::Rules(pick(
            random,
            &[
                RuleChoice::Walking,
                RuleChoice::Leaps,
                RuleChoice::Obstacles,
                RuleChoice::Rooms,
                RuleChoice::Cells,
            ],
        )),
        24 => Command::Activate,
        25 => Command::Delete,
        26 => Command::Hover(Some(at)),
        27 => Command::DoubleClick(at),
        28 => Command::Zoom { at: Some(at), factor: random.fraction() * 2.0 + 0.01 },
        29 => Command::Fit,
        30 => Command::Play(random.chance(0.3)),
        31 => Command::Choose(index),
        32 => Command::Act(pick(random, Action::ALL)),
        33 => Command::Moment(Moment::Step(random.fraction() * 9.0)),
        34 => Command::Moment(Moment::Wave(random.below(9))),
        35 => Command::Layer(pick(random, &LAYERS)),
        36 => Command::Edit(GridEdit::Extend { side, by: random.below(5) as i32 - 2 }.into()),
        37 => Command::Edit(RoomEdit::AddObject { room, name: index.to_string() }.into()),
        38 => Command::Edit(RoomEdit::RemoveDoor { room, door: index }.into()),
        39 => Command::Edit(
            RoomEdit::SetTwoWay { room, door: index, two_way: random.chance(0.5) }.into(),
        ),
        40 => Command::Edit(RoomEdit::Connect { from: room, to: index, two_way: true }.into()),
        41 => Command::Select(room),
        42 => Command::DiscardProposal,
        _ => Command::Cancel,
    }
}

/// Works out the answer now, and returns the delivery of it.
fn answer(editor: &Editor, layer: Layer) -> impl FnOnce(&mut Editor) + use<> {
    let sight = editor.sight();
    let (mut study, mut analysis) =
        (SolveSession::new(editor.puzzle().clone(), &[]), Analysis::new(editor.puzzle()));
    let parts = parts_for(&analysis, layer, false);
    while !study.solve(10).done || !analysis.work_on(&parts, 10).done {}
    move |editor| {
        editor.show_outcome(sight.problem, study.outcome().unwrap(), study.route().into());
        if let Some(window) = sight.window {
            editor.show_distances(sight.problem, study.shading(window, sight.scale).unwrap());
        }
        editor
            .show_analysis(sight.problem, shade_layer(&analysis, layer, sight.window, sight.scale));
    }
}

#[test]
fn no_run_of_commands_panics_or_changes_a_draft_that_is_off_the_board() {
    let [jump, sliding, house] = [JUMP, SLIDING, HOUSE].map(|text| lay_out(puzzle(text)));
    for seed in 0..96 {
        let puzzles = [jump.clone(), sliding.clone(), house.clone(), samples::cells(seed / 4)];
        let (mut random, first) = (Random::new(seed), &puzzles[seed as usize % 4]);
        let mut editor = Editor::new(first.clone());
        let mut late = None;
        let mut last_seen = HashMap::from([(0, editor.committed().to_vec())]);
        for _ in 0..400 {
            let before = editor.view();
            match random.below(60) {
                0 => {
                    let arrivals = [
                        Arrival::Opened,
                        Arrival::Rewritten,
                        Arrival::Repaired,
                        Arrival::Generated,
                    ];
                    editor.receive(puzzles[random.index(4)].clone(), pick(&mut random, &arrivals));
                }
                21 => drop(editor.resume_draft(random.below(4))),
                1..=6 => late = Some(answer(&editor, pick(&mut random, &LAYERS))),
                7..=20 => late.take().into_iter().for_each(|deliver| deliver(&mut editor)),
                _ => drop(editor.send(random_command(&mut random))),
            }
            editor.draw(&mut Checked);
            let view = editor.view();
            let seen = last_seen.insert(view.draft, editor.committed().to_vec());
            // A switch of kind edits the grid it leads to.
            if let Some(seen) = seen.filter(|_| view.draft != before.draft) {
                let is_converted = RuleChoice::of(&unpack(&seen).unwrap()) != view.rules;
                assert!(is_converted || seen == editor.committed(), "seed {seed}");
            }
            assert!(editor.steps(0, 50).rows.len() <= 50);
        }
        editor.send(Command::Play(false));
        editor.send(Command::DiscardProposal);
        assert_eq!(&unpack(editor.committed()).unwrap(), editor.puzzle(), "seed {seed}");
        assert!(editor.resume_draft(0));
        while editor.view().can_undo {
            editor.send(Command::Undo);
            editor.resume_draft(0);
        }
        assert_eq!(editor.puzzle(), first, "seed {seed}");
    }
}
