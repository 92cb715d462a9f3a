//! What stands on a grid: the start, the exit, the player, and the marks of a game or a cursor.

use mazewright_core::GridPuzzle;
use mazewright_core::rules::Position;

use super::grid_route::{draw_turns, leg};
use super::theme::Theme;
use super::{Color, Font, Path, Pen, Scene, Strand, Surface};
use crate::on_board::turn;
use crate::plane::{Point, Rect, point};

pub fn draw(scene: &Scene, maze: &GridPuzzle, surface: &mut dyn Surface) {
    let (camera, theme, marks) = (&scene.camera, scene.theme, &scene.marks);
    let centre = |position: Position| camera.cell_centre(position.cell());
    let radius = (camera.scale * 0.36).clamp(7.0, 44.0);
    let start = scene.puzzle.rules().start_position();
    let exit = maze.exit;
    if let Some(cell) = exit.or(marks.worst_exit.filter(|_| !marks.stale)) {
        draw_flag(theme, camera.cell_centre(cell), radius, exit.is_some(), surface);
    }

    let moving = scene.player();
    if moving.is_some() {
        let ring = Path::of(|path| path.circle(centre(start), radius * 0.75));
        surface.fill(&ring, theme.floor);
        surface.stroke(&ring, Pen::solid(theme.soft_ink, (radius * 0.1).max(1.0)));
        surface.text("S", centre(start), Font::bold(theme.soft_ink, radius * 0.85));
    }
    let (from, to, share) = moving.unwrap_or((start, start, 0.0));
    let at = camera.to_screen(leg(from, to).at(share));
    if maze.player.turns() {
        draw_obstacles(
            scene,
            maze,
            at,
            f64::from(from.facing() as u8) + turn(from, to) * share,
            surface,
        );
    }
    draw_player(theme, at, radius, if moving.is_some() { "" } else { "S" }, surface);
    draw_choices(scene, maze, surface);

    marks.blocker.inspect(|&position| draw_blocker(theme, centre(position), radius, surface));
    let half = (camera.scale / 2.0).max(5.0);
    if let Some(position) = marks.hover.filter(|_| camera.scale >= 6.0) {
        let frame = Path::of(|path| path.rect(Rect::square(centre(position), half - 0.75)));
        surface.stroke(&frame, Pen::solid(theme.accent.faded(0.7), 1.5));
    }
    marks
        .cursor
        .inspect(|&position| draw_cursor(theme, Rect::square(centre(position), half), surface));
}

/// A chosen exit is solid; the worst exit, which the solver picks, is an outline.
pub fn draw_flag(theme: &Theme, at: Point, radius: f64, solid: bool, surface: &mut dyn Surface) {
    let tile = Path::of(|path| path.rounded(Rect::square(at, radius), radius * 0.3));
    let (back, front) = if solid { (theme.goal, theme.floor) } else { (theme.floor, theme.goal) };
    surface.fill(&tile, back);
    surface.stroke(&tile, Pen::solid(front, (radius * 0.1).clamp(1.2, 3.0)));
    let placed = |(x, y)| at + point(x, y) * radius;
    let pole = Path::of(|path| path.line(&[(-0.36, 0.6), (-0.36, -0.58)].map(placed)));
    surface.stroke(&pole, Pen::solid(front, radius * 0.14));
    let cloth = [(-0.36, -0.62), (0.6, -0.24), (-0.36, 0.14)].map(placed);
    surface.fill(&Path::of(|path| path.polygon(&cloth)), front);
}

pub fn draw_player(theme: &Theme, at: Point, radius: f64, letter: &str, surface: &mut dyn Surface) {
    let disc = Path::of(|path| path.circle(at, radius));
    surface.fill(&disc, theme.accent);
    surface.stroke(&disc, Pen::solid(theme.floor, (radius * 0.1).clamp(1.2, 3.0)));
    if letter.is_empty() {
        surface.fill(&Path::of(|path| path.circle(at, radius * 0.3)), theme.floor);
    } else {
        surface.text(letter, at, Font::bold(theme.floor, radius * 1.15));
    }
}

pub fn draw_blocker(theme: &Theme, at: Point, radius: f64, surface: &mut dyn Surface) {
    surface.fill(&Path::of(|path| path.circle(at, radius)), theme.warning);
    let cross = Path::of(|path| path.cross(at, radius * 0.38));
    surface.stroke(&cross, Pen::solid(Color::rgb(0xff_ffff), radius * 0.2));
}

pub fn draw_cursor(theme: &Theme, around: Rect, surface: &mut dyn Surface) {
    let frame = Path::of(|path| path.rounded(around, (around.size().y * 0.14).min(12.0)));
    surface.stroke(&frame, Pen::solid(theme.floor, 5.0));
    surface.stroke(&frame, Pen::solid(theme.accent, 2.5));
}

/// A legal move, with the key that makes it if it has one.
pub fn draw_choice(
    theme: &Theme,
    at: Point,
    radius: f64,
    key: Option<usize>,
    surface: &mut dyn Surface,
) {
    let ring = Path::of(|path| path.circle(at, radius));
    surface.fill(&ring, theme.floor.towards(theme.accent, 0.14));
    surface.stroke(&ring, Pen::solid(theme.accent, (radius * 0.14).clamp(1.2, 2.5)));
    if let Some(key) = key.filter(|&key| key <= 9 && radius >= 6.0) {
        surface.text(&key.to_string(), at, Font::bold(theme.accent, radius * 1.2));
    }
}

fn draw_choices(scene: &Scene, maze: &GridPuzzle, surface: &mut dyn Surface) {
    let (Some(choices), Some(&here)) = (scene.marks.choices, scene.marks.route.last()) else {
        return;
    };
    let (size, exit) = (scene.camera.scale, maze.exit);
    let (accent, from) = (scene.theme.accent, scene.camera.cell_centre(here.cell()));
    for (index, choice) in choices.iter().enumerate() {
        let cell = choice.to.cell();
        let at = scene.camera.cell_centre(cell);
        if cell == here.cell() {
            let strand = Strand {
                positions: &[here, choice.to],
                color: scene.theme.goal,
                last_share: 1.0,
                dotted: false,
            };
            draw_turns(scene, &strand, surface);
        } else if Some(cell) == exit {
            let frame = Path::of(|path| path.rounded(Rect::square(at, size * 0.46), size * 0.14));
            surface.stroke(&frame, Pen::dashed(accent, (size * 0.04).clamp(1.2, 2.5)));
        } else if maze.player.turns() {
            let heading = (at - from).unit();
            let arrow =
                Path::of(|path| path.arrowhead(at + heading * (size * 0.18), heading, size * 0.3));
            surface.stroke(&arrow, Pen::solid(scene.theme.floor, 3.0));
            surface.fill(&arrow, scene.theme.goal);
        } else {
            draw_choice(scene.theme, at, (size * 0.25).clamp(4.0, 30.0), Some(index + 1), surface);
        }
    }
}

/// `facing` is in quarter turns from up. Between whole ones, the obstacles cross their corners.
fn draw_obstacles(
    scene: &Scene,
    maze: &GridPuzzle,
    at: Point,
    facing: f64,
    surface: &mut dyn Surface,
) {
    let (size, theme) = (scene.camera.scale, scene.theme);
    let (mut arms, mut blocks) = (Path::default(), Path::default());
    for side in maze.player.obstacle_sides(mazewright_core::Side::Up) {
        let out = Point::heading(facing + f64::from(side as u8));
        let centre = at + out * (size / out.x.abs().max(out.y.abs()).sqrt());
        let (ahead, aside) = (out * (size * 0.27), out.to_right() * (size * 0.27));
        arms.line(&[at, centre]);
        blocks.polygon(&[
            centre + ahead + aside,
            centre + ahead - aside,
            centre - ahead - aside,
            centre - ahead + aside,
        ]);
    }
    surface.stroke(&blocks, Pen::solid(theme.floor, size * 0.1 + 3.0));
    surface.stroke(&arms, Pen::solid(theme.accent, size * 0.1));
    surface.stroke(&blocks, Pen::solid(theme.accent, size * 0.1));
    surface.fill(&blocks, theme.floor.towards(theme.accent, 0.4));
}
