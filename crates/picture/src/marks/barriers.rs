//! What the editor and the design tools mark on a maze's barriers: pins, changes and the pen.

use mazewright_core::Barrier;
use mazewright_core::rules::EdgeId;

use super::tones::PATTERN_SCALE;
use crate::changes::changes;
use crate::geometry::Maze;
use crate::plane::{Curve, Rect, point};
use crate::scene::{Floor, Scene};
use crate::signs::glyphs::Tile;
use crate::surface::{Color, Path, Pen, Segment, Surface};
use crate::tone;

pub fn draw_pins(scene: &Scene, maze: &dyn Maze, floor: &dyn Floor, surface: &mut dyn Surface) {
    if scene.marks.choices.is_some() || scene.marks.handout {
        return;
    }
    if scene.camera.scale < PATTERN_SCALE {
        return floor.tint_pins(scene.theme.object.faded(0.45), surface);
    }
    let (mut heads, mut needles) = (Path::default(), Path::default());
    for site in
        maze.sites_within(scene.camera.visible()).into_iter().filter(|&it| maze.is_pinned(it))
    {
        let Tile { at, size, .. } = scene.tile(maze, site);
        let head = at + point(0.33, -0.33) * size;
        heads.circle(head, 0.1 * size);
        needles.line(&[head, head + point(-0.18, 0.18) * size]);
    }
    // One gold for both themes, since it must show on walls and on open cells.
    let gold = Color::rgb(0xc4_8414);
    surface.stroke(&needles, Pen::solid(gold, scene.camera.scale * 0.045));
    surface.fill(&heads, gold);
}

/// Rings the walls, fences and things that a proposal changes.
pub fn draw_changes(scene: &Scene, maze: &dyn Maze, surface: &mut dyn Surface) {
    const MOST_RINGS: usize = 2000;
    let Some(before) = scene.marks.before else { return };
    let (scale, mut rings) = (scene.camera.scale, Path::default());
    let visible = scene.camera.visible().grown(1.0);
    let in_sight = changes(before, scene.puzzle).filter(|it| visible.contains(maze.centre(it.1)));
    let mut ringed: Vec<_> = in_sight.map(|(change, _)| change).take(MOST_RINGS).collect();
    ringed.sort_unstable();
    ringed.dedup();
    for change in ringed {
        match change {
            Barrier::Wall(site) => {
                let Tile { at, size, .. } = scene.tile(maze, site);
                let half = (size * 0.44).max(5.0);
                rings.rounded(Rect::square(at, half), half * 0.3);
            }
            Barrier::Fence(edge) => {
                if let Some(side) = maze.edge_curve(edge) {
                    add_bar(scene, side, (scale * 0.12).max(3.0) + 1.0, true, &mut rings);
                }
            }
        }
    }
    surface.fill(&rings, scene.theme.accent.faded(0.25));
    surface.stroke(&rings, Pen::dashed(scene.theme.accent, (scale * 0.0528).clamp(1.5, 3.0)));
}

/// A bar along the middle of a cell's side, `half` pixels from its middle to its edge.
fn add_bar(scene: &Scene, side: Curve, half: f64, is_rounded: bool, path: &mut Path) {
    let middle =
        side.mapped(|at| scene.camera.to_screen(at)).up_to(0.9).reversed().up_to(8.0 / 9.0);
    path.0.push(Segment::Move(middle.beside(half).0[0]));
    for curve in [middle, middle.reversed()] {
        let (Curve([_, rest @ ..]), ahead) = (curve.beside(half), curve.heading_at(1.0) * half);
        let (near, far) = (rest[2], curve.0[3] - ahead.to_right());
        path.0.push(Segment::Curve(rest));
        if is_rounded {
            let pull = ahead * (4.0 / 3.0);
            path.0.push(Segment::Curve([near + pull, far + pull, far]));
        } else {
            path.0.extend([near + ahead, far + ahead, far].map(Segment::Line));
        }
    }
    path.0.push(Segment::Close);
}

/// The fences that the shading marks, and the fence pen.
pub fn draw_fence_marks(scene: &Scene, maze: &dyn Maze, surface: &mut dyn Surface) {
    let (theme, size) = (scene.theme, scene.camera.scale);
    let marked = scene.marks.shading.filter(|_| size >= 3.0).map_or(&[][..], |it| &it.fences);
    let effects = [
        (tone::LONGER, theme.object),
        (tone::SHORTER, theme.accent),
        (tone::BREAKS, theme.warning),
        (tone::BARRIER, theme.warning),
    ];
    for (effect, color) in effects.into_iter().filter(|_| !marked.is_empty()) {
        let (mut bars, mut badges, mut signs) = (Path::default(), Path::default(), Path::default());
        let edges = marked.iter().filter(|it| it.1 == effect).map(|it| EdgeId(it.0));
        for side in edges.filter_map(|edge| maze.edge_curve(edge)) {
            let (at, arm) = (scene.camera.to_screen(side.at(0.5)), size * 0.09);
            add_bar(scene, side, size * 0.07, false, &mut bars);
            if size >= 18.0 {
                badges.circle(at, size * 0.17);
                match effect {
                    tone::BREAKS => signs.cross(at, arm * 0.75),
                    tone::BARRIER => signs.rect(Rect::square(at, arm * 0.75)),
                    _ => signs.line(&[at - point(arm, 0.0), at + point(arm, 0.0)]),
                }
                if effect == tone::LONGER {
                    signs.line(&[at - point(0.0, arm), at + point(0.0, arm)]);
                }
            }
        }
        surface.fill(&bars, color.faded(if scene.marks.stale { 0.2 } else { 0.6 }));
        surface.fill(&badges, color);
        surface.stroke(&signs, Pen::solid(theme.floor, size * 0.055));
    }
    if let Some((site, side)) = scene.marks.fence_cursor {
        let half = (size * 0.12).max(3.5);
        let frame = Path::of(|path| add_bar(scene, maze.side(site, side), half, true, path));
        surface.fill(&frame, theme.accent.faded(0.25));
        surface.stroke(&frame, Pen::solid(theme.floor, 4.0));
        surface.stroke(&frame, Pen::solid(theme.accent, 2.0));
    }
}
