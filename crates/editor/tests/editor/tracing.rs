//! Drawing the player's line with a pointer.

use mazewright_core::play::Game;
use mazewright_core::random::Random;
use mazewright_core::rules::Site;
use mazewright_core::{Cell, Kind, Puzzle, Side, Thing, Tiling};
use mazewright_editor::editor::{Command, Editor, Stride};
use mazewright_editor::solving::SolveSession;
use mazewright_formats::{ReadOptions, read};
use mazewright_picture::geometry::geometry_of;
use mazewright_picture::plane::{Curve, Point, Polyline, point};
use mazewright_tools::{Extra, GenerateOptions, Generator};

use crate::puzzle;

struct Player(Editor);

impl Player {
    fn new(puzzle: &Puzzle) -> Self {
        Self::on_screen(puzzle, point(1400.0, 1400.0))
    }

    fn on_screen(puzzle: &Puzzle, size: Point) -> Self {
        let mut editor = Editor::new(puzzle.clone());
        let mut session = SolveSession::new(puzzle.clone(), &[]);
        while !session.solve(100).done {}
        editor.show_outcome(
            editor.sight().problem,
            session.outcome().unwrap(),
            session.route().into(),
        );
        editor.send(Command::Screen { size, density: 1.0 });
        editor.send(Command::Finger(true));
        editor.send(Command::Play(true));
        Self(editor)
    }

    fn pixel(&self, at: Point) -> Point {
        let corner = geometry_of(self.0.puzzle()).bounds().min;
        self.0.puzzle_on_screen().min + (at - corner) * self.0.sight().scale
    }

    fn hold(&mut self, points: &[Point]) {
        self.0.send(Command::Press(self.pixel(points[0])));
        for &at in &points[1..] {
            self.0.send(Command::Drag(vec![self.pixel(at)]));
        }
    }

    fn stroke(&mut self, points: &[Point]) {
        self.hold(points);
        self.0.send(Command::Release);
    }

    /// Gives the moves made so far, and the player's row and column.
    fn through(&mut self, cells: &[(u32, u32)]) -> (usize, (u32, u32)) {
        self.stroke(&centres(cells));
        self.place()
    }

    fn place(&self) -> (usize, (u32, u32)) {
        let Cell { row, col } = self.game().here().cell();
        (self.0.steps_played().len(), (row, col))
    }

    fn game(&self) -> Game {
        let mut game = Game::new(self.0.puzzle(), None);
        game.retrace(self.0.steps_played());
        game
    }
}

fn centres(cells: &[(u32, u32)]) -> Vec<Point> {
    cells.iter().map(|&(row, col)| Point::centre_of(Cell::new(row, col))).collect()
}

fn walking(rows: &str, more: &str) -> Puzzle {
    let rows: Vec<_> = rows.split('/').collect();
    puzzle(&format!(
        r#"{{"version": 2, "kind": "jump", "moves": "walk", "start": [0, 0], "grid": {rows:?}, {more}}}"#
    ))
}

fn with_keys(text: &str) -> Puzzle {
    let mut options = ReadOptions::default();
    options.legend = Some("keys".into());
    read(text.as_bytes(), &options).unwrap().entries.remove(0).puzzle
}

fn generate(options: GenerateOptions) -> Puzzle {
    let mut generator = Generator::new(options).unwrap();
    while !generator.step(1000).done {}
    generator.best().unwrap().clone()
}

fn every_kind() -> Vec<(String, Puzzle)> {
    let sized = |side| GenerateOptions { rows: side, cols: side, ..GenerateOptions::default() };
    let fenced = |with: &[Extra]| GenerateOptions { thin: true, with: with.into(), ..sized(10) };
    let cells = |tiling| GenerateOptions { kind: Kind::Cells, tiling, ..sized(10) };
    let kinds = [
        ("blocks", sized(15)),
        ("fences", fenced(&[])),
        ("keys", fenced(&[Extra::Keys, Extra::Coins])),
        ("ice", GenerateOptions { with: vec![Extra::Ice], ..sized(11) }),
        ("portals", fenced(&[Extra::Portals])),
        ("arrows", fenced(&[Extra::Arrows])),
        ("rooms", GenerateOptions { kind: Kind::Rooms, with: vec![Extra::Keys], ..sized(4) }),
    ];
    let tilings = Tiling::ALL.iter().map(|&tiling| (format!("{tiling:?}"), cells(tiling)));
    let kinds = kinds.into_iter().map(|(name, options)| (name.to_owned(), options)).chain(tilings);
    let seeded = |(name, options): (String, GenerateOptions)| {
        (1..=4).map(move |seed| {
            (format!("{name} {seed}"), generate(GenerateOptions { seed, ..options.clone() }))
        })
    };
    kinds.flat_map(seeded).collect()
}

/// The solution as a person would draw it, and its moves. The hand lifts at a portal, and comes to
/// rest wherever it turns back, so each of those begins a new line.
fn solution(puzzle: &Puzzle) -> (Vec<Polyline>, usize) {
    let (rules, geometry) = (puzzle.rules(), geometry_of(puzzle));
    let route = puzzle.solve().positions();
    let steps = rules.follow(&rules.start(), &route[1..]);
    let mut lines: Vec<Vec<Site>> = vec![vec![route[0].site()]];
    for (pair, &step) in route.windows(2).zip(&steps) {
        let sites = puzzle.barriers().map(|maze| maze.landed_on(pair[0], step, pair[1]));
        for site in sites.unwrap_or(vec![pair[1].site()]) {
            let line = lines.last_mut().unwrap();
            let last = line[line.len() - 1];
            let is_twin =
                puzzle.barriers().is_some_and(|it| it.thing(last) == Some(&Thing::Portal(site)));
            if is_twin && line.len() > 1 {
                lines.push(vec![site]);
            } else if line.len() > 1 && line[line.len() - 2] == site {
                lines.push(vec![last, site]);
            } else {
                line.push(site);
            }
        }
    }
    let drawn = |line: &Vec<Site>| Polyline(line.iter().map(|&it| geometry.centre(it)).collect());
    (lines.iter().filter(|line| line.len() > 1).map(drawn).collect(), steps.len())
}

/// Traces each solution with an event every `stride` cells, each off by up to `wobble` both ways.
fn wins_every_kind(stride: f64, wobble: f64) {
    let mut random = Random::new(1);
    let mut lost = Vec::new();
    for (name, puzzle) in every_kind() {
        let (mut player, (lines, moves)) = (Player::new(&puzzle), solution(&puzzle));
        for line in lines {
            let mut off = || (random.fraction() * 2.0 - 1.0) * wobble;
            let inner = (1..(line.length() / stride).ceil() as u32)
                .map(|index| line.at(f64::from(index) * stride) + point(off(), off()));
            let points: Vec<_> =
                [line.0[0]].into_iter().chain(inner).chain([line.at(f64::MAX)]).collect();
            player.stroke(&points);
        }
        let made = player.0.steps_played().len();
        if !player.game().is_won() || made != moves {
            lost.push(format!("{name}: {made} moves of {moves}"));
        }
    }
    assert_eq!(lost, [""; 0]);
}

#[test]
fn an_exact_stroke_wins_every_kind_in_the_fewest_moves() {
    wins_every_kind(0.1, 0.0);
}

#[test]
fn so_does_a_wobbling_stroke() {
    wins_every_kind(0.4, 0.35);
}

#[test]
fn so_does_a_fast_stroke_that_cuts_corners() {
    wins_every_kind(1.3, 0.1);
}

#[test]
fn a_straight_stroke_to_the_exit_solves_nothing() {
    for (name, puzzle) in every_kind().iter().filter(|it| !it.0.starts_with("rooms")) {
        let (rules, geometry, mut player) =
            (puzzle.rules(), geometry_of(puzzle), Player::new(puzzle));
        let [from, to] =
            [rules.start_position().site(), rules.goal().unwrap()].map(|it| geometry.centre(it));
        player.stroke(&[from, to]);
        let game = player.game();
        assert!(!game.is_won(), "{name}");
        let off = |site| Curve::straight(from, to).distance_to(geometry.centre(site));
        let is_carried = name.starts_with("ice") || name.starts_with("portals");
        assert!(is_carried || game.trail().iter().all(|it| off(it.site()) < 1.2), "{name}");
    }
}

#[test]
fn a_stroke_through_any_wall_beside_the_solution_gains_nothing() {
    let kinds = ["blocks", "fences", "Hexagons", "Triangles", "Squares"];
    let mut walls = 0;
    for (name, puzzle) in every_kind().iter().filter(|it| kinds.iter().any(|k| it.0.starts_with(k)))
    {
        let (maze, geometry) = (puzzle.barriers().unwrap(), geometry_of(puzzle));
        let (route, mut player) = (puzzle.solve().positions(), Player::new(puzzle));
        for (moves, pair) in route.windows(2).enumerate() {
            let is_open = |site| puzzle.rules().landings(pair[0]).any(|it| it.1.site() == site);
            let here = geometry.centre(pair[0].site());
            for (_, behind) in maze.edges_of(pair[0].site()).filter(|it| !is_open(it.1)) {
                player.stroke(&[here, geometry.centre(behind)]);
                assert_eq!(player.0.steps_played().len(), moves, "{name}");
                walls += 1;
            }
            player.stroke(&[here, geometry.centre(pair[1].site())]);
        }
    }
    assert!(walls > 500, "{walls}");
}

#[test]
fn the_line_waits_at_a_wall_and_takes_up_again_in_reach() {
    let mut player = Player::new(&walking("..#../#.#../#....", r#""exit": [0, 4]"#));
    player.hold(&centres(&[(0, 0), (0, 3), (1, 3)]));
    assert_eq!(player.place(), (1, (0, 1)));
    for at in centres(&[(1, 1), (2, 1), (2, 3)]) {
        player.0.send(Command::Drag(vec![player.pixel(at)]));
    }
    assert_eq!(player.place(), (5, (2, 3)));
}

#[test]
fn going_back_rubs_out_unless_a_key_was_picked_up() {
    let mut player = Player::new(&with_keys("S..aA.E"));
    assert_eq!(player.through(&[(0, 0), (0, 2), (0, 1)]), (1, (0, 1)));
    assert_eq!(player.through(&[(0, 1), (0, 3), (0, 1)]), (5, (0, 1)));
    assert_eq!(player.through(&[(0, 1), (0, 6)]), (6, (0, 6)));
}

#[test]
fn a_stroke_that_ends_just_inside_the_exit_wins() {
    let mut player = Player::new(&walking("...", r#""exit": [0, 2]"#));
    player.stroke(&[point(0.5, 0.5), point(2.1, 0.5)]);
    assert!(player.game().is_won());
}

#[test]
fn a_locked_gate_says_what_it_needs() {
    let mut player = Player::new(&with_keys("aS.A.E"));
    assert_eq!(player.through(&[(0, 1), (0, 5)]), (1, (0, 2)));
    assert!(player.0.view().game.unwrap().illegal.unwrap().contains("locked"));
}

#[test]
fn a_drag_from_the_trail_goes_on_from_there_and_undo_restores_the_rest() {
    let mut player = Player::new(&walking("....../#.####/#.....", r#""exit": [2, 5]"#));
    player.through(&[(0, 0), (0, 5)]);
    assert_eq!(player.through(&[(0, 2), (1, 2)]), (5, (0, 5)), "into a wall, nothing is cut");
    assert_eq!(player.through(&[(0, 1), (2, 1)]), (3, (2, 1)));
    player.0.send(Command::Undo);
    assert_eq!(player.place(), (5, (0, 5)));
    player.0.send(Command::Undo);
    assert_eq!(player.place(), (4, (0, 4)));
}

#[test]
fn the_pointer_may_cross_the_maze_to_the_far_portal() {
    let (_, puzzle) = every_kind().into_iter().find(|it| it.0 == "portals 1").unwrap();
    let (mut player, (lines, moves)) = (Player::new(&puzzle), solution(&puzzle));
    assert!(lines.len() > 1);
    player.stroke(&lines.into_iter().flat_map(|line| line.0).collect::<Vec<_>>());
    assert_eq!((player.game().is_won(), player.0.steps_played().len()), (true, moves));
}

#[test]
fn a_second_finger_takes_back_a_false_start_but_not_a_stroke() {
    let maze = walking("..........", r#""exit": [0, 9]"#);
    for (to, kept) in [(1, 0), (5, 5)] {
        let mut player = Player::on_screen(&maze, point(360.0, 300.0));
        player.hold(&centres(&[(0, 0), (0, to)]));
        assert_eq!(player.place().0, to as usize);
        player.0.send(Command::Abandon);
        assert_eq!(player.place().0, kept);
    }
}

#[test]
fn a_large_maze_is_traced_close_up_and_the_view_goes_along() {
    let options = GenerateOptions { rows: 30, cols: 30, thin: true, ..GenerateOptions::default() };
    let (puzzle, size) = (generate(options), point(360.0, 320.0));
    let (mut player, (lines, moves)) = (Player::on_screen(&puzzle, size), solution(&puzzle));
    assert!(player.0.sight().scale >= 30.0);
    let is_in_sight = |at: Point| at.x > 0.0 && at.y > 0.0 && at.x < size.x && at.y < size.y;
    let (line, mut lifts) = (&lines[0], 0);
    player.hold(&line.0[..1]);
    for tenth in 1..=moves as u32 * 10 {
        let at = line.at(f64::from(tenth) / 10.0);
        if !is_in_sight(player.pixel(at)) {
            player.0.send(Command::Release);
            player.0.send(Command::CatchUp(1.0));
            player.hold(&[line.0[player.place().0]]);
            lifts += 1;
        }
        assert!(is_in_sight(player.pixel(at)));
        // A finger that rests sends events too, and they draw nothing.
        let pixel = player.pixel(at);
        player.0.send(Command::Drag(vec![pixel]));
        let place = player.place();
        player.0.send(Command::Drag(vec![pixel; 5]));
        assert_eq!(player.place(), place);
    }
    assert_eq!((player.game().is_won(), player.place().0), (true, moves));
    assert!(lifts < moves / 20, "{lifts} lifts in {moves} moves");
}

#[test]
fn shift_and_an_arrow_run_round_bends_to_a_junction() {
    let mut player = Player::new(&walking("...##/##.##/.....", r#""exit": [2, 4]"#));
    for (side, place) in
        [(Side::Right, (4, (2, 2))), (Side::Left, (6, (2, 0))), (Side::Right, (8, (2, 2)))]
    {
        player.0.send(Command::Arrow { side, stride: Stride::Build });
        assert_eq!(player.place(), place);
    }
}
