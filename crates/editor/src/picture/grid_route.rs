//! A route across a grid: steps as lines, jumps as arcs, and turns as curled arrows.

use mazewright_core::Grid;
use mazewright_core::rules::Position;

use super::{Color, Path, Pen, Raster, Scene, Segment, Strand, Surface};
use crate::floor_plan::Curve;
use crate::on_board::turn_arrow;
use crate::plane::{Point, Rect};

/// With more segments in sight than this, a route is drawn as cells: a canvas strokes slowly.
const MOST_SEGMENTS: usize = 5000;

pub fn draw(scene: &Scene, grid: &Grid, surface: &mut dyn Surface) {
    for strand in scene.strands() {
        match outline(scene, &strand) {
            Some((line, heads)) => {
                let width = (scene.camera.scale * 0.085).clamp(2.0, 6.0);
                strand.paint(scene.theme, &line, &heads, width, surface);
                draw_turns(scene, &strand, surface);
            }
            None => draw_as_cells(scene, grid, &strand, surface),
        }
    }
}

/// The way that a move takes on the board. A jump bows, so that it does not look like a walk
/// through walls, and always to the left, so that a jump back takes another way.
pub fn leg(from: Position, to: Position) -> Curve {
    let [from, to] = [from, to].map(|position| Point::centre_of(position.cell()));
    let (span, Curve([a, b, c, d])) = (to - from, Curve::straight(from, to));
    let bow = if is_jump(span) { (span.length() * 0.2).min(1.2) } else { 0.0 };
    let bow = span.unit().to_right() * -bow;
    Curve([a, b + bow, c + bow, d])
}

fn is_jump(span: Point) -> bool {
    span.x.abs().max(span.y.abs()) > 1.5
}

fn outline(scene: &Scene, strand: &Strand) -> Option<(Path, Path)> {
    let camera = &scene.camera;
    let (size, visible) = (camera.scale, camera.visible().grown(1.5));
    let (mut line, mut heads) = (Path::default(), Path::default());
    let mut pen: Option<Point> = None;
    for (from, to, share) in strand.legs() {
        let [a, b] = [from, to].map(|position| Point::centre_of(position.cell()));
        if !visible.meets(Rect::spanning(a, b)) {
            line.0.extend(pen.take().map(|_| Segment::Line(camera.to_screen(a))));
            continue;
        }
        let last = *pen.get_or_insert_with(|| {
            line.0.push(Segment::Move(camera.to_screen(a)));
            a
        });
        // Points that are less than two pixels apart add nothing.
        if (b - last).dot(b - last) * size * size < 4.0 {
            continue;
        }
        pen = Some(b);
        if is_jump(b - a) && size >= 3.0 {
            let arc = leg(from, to).mapped(|at| camera.to_screen(at));
            let Curve([_, rest @ ..]) = arc.up_to(share);
            line.0.push(Segment::Curve(rest));
            if size >= 12.0 && share > 0.6 {
                let length = (size * 0.26).clamp(7.0, 16.0);
                heads.arrowhead(
                    arc.at(0.5) + arc.heading_at(0.5) * (length / 2.0),
                    arc.heading_at(0.5),
                    length,
                );
            }
        } else {
            line.0.push(Segment::Line(camera.to_screen(a.towards(b, share))));
        }
        if line.0.len() > MOST_SEGMENTS {
            return None;
        }
    }
    Some((line, heads))
}

fn draw_as_cells(scene: &Scene, grid: &Grid, strand: &Strand, surface: &mut dyn Surface) {
    let window = scene.camera.window(grid);
    let mut tones = vec![0; window.sample_count()];
    for sample in strand.positions.iter().filter_map(|&position| window.sample_of(position.cell()))
    {
        tones[sample] = 1;
    }
    let mut palette = [Color::default(); 256];
    palette[1] = strand.color;
    let raster = Raster { cols: window.cols, tones: &tones, palette: &palette };
    surface.raster(&raster, scene.camera.rect_to_screen(window.rect()));
}

/// Each turn is an arrow along the quarter circle that the first obstacle swings through.
pub(super) fn draw_turns(scene: &Scene, strand: &Strand, surface: &mut dyn Surface) {
    let size = scene.camera.scale;
    let (mut arcs, mut heads) = (Path::default(), Path::default());
    for (from, to, _) in
        strand.legs().filter(|&(from, to, _)| size >= 12.0 && from.facing() != to.facing())
    {
        let centre = scene.camera.cell_centre(from.cell());
        if !scene.camera.screen().grown(size).contains(centre) {
            continue;
        }
        let at = |share: f64| centre + turn_arrow(from, to, share) * size;
        arcs.line(&[0.1, 0.25, 0.4, 0.55, 0.7].map(at));
        heads.arrowhead(at(0.95), (at(0.95) - at(0.65)).unit(), size * 0.23);
    }
    let width = (size * 0.06).clamp(1.5, 4.0);
    if strand.color.0[3] == 255 {
        surface.stroke(&heads, Pen::solid(scene.theme.floor.faded(0.85), 2.5));
    }
    strand.paint(scene.theme, &arcs, &heads, width, surface);
}
