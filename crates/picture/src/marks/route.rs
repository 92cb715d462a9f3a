//! A route across a maze: steps as lines, jumps as arcs, and turns as curled arrows.

use super::hops::{self, Hop};
use super::lanes::Lanes;
use super::stock::Stock;
use super::strands::{Stitch, Strand, strands};
use super::turns::draw_turns;
use super::winding::{self, Winding};
use crate::geometry::Maze;
use crate::pixels::Pixels;
use crate::plane::{Curve, Point};
use crate::scene::{Floor, Scene};
use crate::surface::{Color, Path, Pen, Segment, Surface};
use crate::ways::Ways;

/// With more segments in sight than this, a route is drawn as cells: a canvas strokes slowly.
const MOST_SEGMENTS: usize = 5000;
/// Where cells share pixels, a longer route has too many segments, and they are not worth counting.
const MOST_STEPS_FROM_AFAR: usize = 100_000;
/// Where the walls leave a frame little time, one with more than this is drawn as pixels.
const MOST_OVER_A_RASTER: usize = 250;
/// On a screen, a route through cells smaller than this many pixels needs no curves. The second
/// is for cells so many that their walls are pixels.
const WINDING_SCALES: [f64; 2] = [12.0, 19.0];

pub fn draw(
    scene: &Scene,
    maze: &impl Maze,
    floor: &dyn Floor,
    stock: &Stock,
    surface: &mut dyn Surface,
) {
    let (strands, lanes) = (strands(scene, stock, true), Lanes::new(scene, maze));
    if scene.puzzle.look().shades_route {
        let (walked, aside): (Vec<_>, Vec<_>) =
            strands.iter().partition(|it| it.stitch != Stitch::Dotted);
        draw_as_cells(scene, maze, floor, &walked, surface);
        if aside.is_empty() {
            return;
        }
    }
    let is_from_afar = !scene.marks.handout && scene.camera.window(maze).stride > 1;
    if is_from_afar && strands.iter().any(|it| it.positions.len() > MOST_STEPS_FROM_AFAR) {
        return draw_as_cells(scene, maze, floor, &strands, surface);
    }
    let size = scene.camera.scale;
    let width = match () {
        // On paper, a route through a plain maze must stand out from the walls at arm's length.
        () if scene.marks.handout
            && !maze.has_things()
            && !maze.must_count_cells()
            && maze.obstacles() == 0 =>
        {
            (size * 0.3).max((size * 0.4).min(2.5))
        }
        () if scene.marks.handout && maze.ways().is_some() => {
            size * 0.12_f64.min(lanes.narrowest * 0.5)
        }
        () => (size * 0.085).clamp(2.0, 6.0).min((lanes.narrowest * size * 0.7).max(1.0)),
    };
    let mut budget = if scene.marks.handout { usize::MAX } else { MOST_SEGMENTS };
    let winds = scene.marks.handout || size >= WINDING_SCALES[usize::from(floor.is_raster())];
    let ways = maze.ways().filter(|_| winds);
    let traces = strands.iter().map(|strand| {
        let trace = Trace::of(scene, maze, ways, strand, &lanes, budget)?;
        budget = budget.saturating_sub(trace.line.0.len());
        Some(trace)
    });
    let Some(traces) = traces.collect::<Option<Vec<_>>>() else {
        return draw_as_cells(scene, maze, floor, &strands, surface);
    };
    let squeeze = traces.iter().map(|trace| trace.squeeze).fold(0.0, f64::max);
    let [width, tight_width] = [squeeze.min(winding::GIVE), squeeze].map(|squeeze| {
        // On a screen, the line stays bold enough to be found, and does not change much in a pan.
        let least = if scene.marks.handout { size * 0.05 } else { (size * 0.05).max(2.0) };
        maze.ways().map_or(width, |_| width.min((size * (winding::WIDTH - squeeze)).max(least)))
    });
    for (strand, trace) in strands.iter().zip(traces) {
        surface.stroke(&trace.unseen, Pen::dotted(strand.color.faded(0.8), width * 0.7));
        if floor.is_raster() && trace.line.0.len() > MOST_OVER_A_RASTER {
            draw_as_pixels(scene, maze, &trace.line, Pen::solid(strand.color, width), surface);
            surface.fill(&trace.heads, strand.color);
        } else {
            strand.paint(scene.theme, &trace.line, &trace.heads, width, surface);
        }
        if !trace.tight.0.is_empty() {
            surface.stroke(&trace.tight, Pen::solid(strand.color, tight_width));
        }
        draw_turns(scene, maze, strand, surface);
    }
}

/// A strand's shapes on the screen.
#[derive(Default)]
struct Trace {
    line: Path,
    heads: Path,
    /// Between portals, and under bridges.
    unseen: Path,
    /// These two are as in a [`Winding`].
    tight: Path,
    squeeze: f64,
    /// The cell centre that the line has reached, if it is unbroken so far.
    reached: Option<Point>,
    /// The straight stretch that leads there and is not yet in `line`: its heading and its offset.
    stretch: Option<(Point, f64)>,
    hops_since_head: usize,
}

impl Trace {
    /// `None` if it has more than `most` segments.
    fn of(
        scene: &Scene,
        maze: &impl Maze,
        ways: Option<Ways>,
        strand: &Strand,
        lanes: &Lanes,
        most: usize,
    ) -> Option<Self> {
        let (mut trace, visible) = (Self::default(), scene.camera.visible().grown(1.5));
        if let Some(ways) = ways {
            let Winding { line, tight, heads, unseen, squeeze } =
                Winding::of(scene, maze, ways, strand, lanes, most)?;
            return Some(Self { line, heads, unseen, tight, squeeze, ..trace });
        }
        let mut next = 0;
        for index in strand.moves_near(visible, maze) {
            if std::mem::replace(&mut next, index + 1) != index {
                trace.lift();
            }
            let step = strand.first_step + index;
            hops::visit(maze, strand.move_at(index), |hop, share| {
                let has_lanes = lanes.apply_to(strand);
                trace.add(scene, maze, hop, share, has_lanes.then(|| lanes.offset(hop, step)));
            });
            if trace.line.0.len() + trace.unseen.0.len() > most {
                return None;
            }
        }
        trace.lift();
        Some(trace)
    }

    /// `lane` is the hop's offset, in a route that may come back on itself.
    fn add(&mut self, scene: &Scene, maze: &impl Maze, hop: Hop, share: f64, lane: Option<f64>) {
        let (camera, size) = (&scene.camera, scene.camera.scale);
        let [from, to] = [hop.from, hop.to].map(|site| camera.to_screen(maze.centre(site)));
        if hop.is_portal {
            self.lift();
        } else if self.reached.is_none() {
            self.line.0.push(Segment::Move(from));
            self.reached = Some(from);
        }
        let last = self.reached.unwrap_or(from);
        let negligible = if scene.marks.handout { 1e-6 } else { 4.0 };
        // On a screen, points that are less than two pixels apart add nothing.
        if (to - last).dot(to - last) < negligible {
            return;
        }
        let Some(arc) = hop.arc(maze).filter(|_| size >= 3.0 || hop.is_portal) else {
            let (heading, offset) = ((to - last).unit(), lane.unwrap_or(0.0) * size);
            self.turn(last, heading, offset, size);
            self.reached = Some(last.towards(to, share));
            self.hops_since_head += 1;
            if lane.is_some() && size >= 14.0 && share > 0.7 && self.hops_since_head % 4 == 2 {
                let (length, middle) = ((size * 0.22).clamp(5.0, 15.0), last.towards(to, 0.5));
                let tip = middle + heading * (length / 2.0) + heading.to_right() * offset;
                self.heads.arrowhead(tip, heading, length);
            }
            return;
        };
        let arc = arc.mapped(|at| camera.to_screen(at));
        if hop.is_portal {
            self.unseen.curve(arc.up_to(share));
        } else {
            self.lift();
            let Curve([_, rest @ ..]) = arc.up_to(share);
            self.line.0.push(Segment::Curve(rest));
            self.reached = Some(to);
        }
        if size >= 12.0 && share > 0.6 {
            let (length, heading) = ((size * 0.26).clamp(7.0, 16.0), arc.heading_at(0.5));
            self.heads.arrowhead(arc.at(0.5) + heading * (length / 2.0), heading, length);
        }
    }

    /// Joins the stretch so far to one that leaves the cell centre `at`.
    fn turn(&mut self, at: Point, heading: Point, offset: f64, size: f64) {
        let beside = |heading: Point, offset: f64| at + heading.to_right() * offset;
        let ease = size * 0.2;
        let mut line_to =
            |points: &[Point]| self.line.0.extend(points.iter().copied().map(Segment::Line));
        match self.stretch.replace((heading, offset)) {
            None if offset == 0.0 => {}
            None => line_to(&[beside(heading, offset) + heading * ease]),
            Some((before, earlier)) => {
                let (across, along) = (before.to_right().dot(heading), before.dot(heading));
                let (end, start) = (beside(before, earlier), beside(heading, offset));
                if across.abs() > 0.5 {
                    // Where the two lanes meet.
                    line_to(&[end + before * ((earlier * along - offset) / across)]);
                } else if along < 0.0 {
                    line_to(&[end, start]);
                } else if (earlier - offset).abs() > 1e-6 {
                    line_to(&[end - before * ease, start + heading * ease]);
                } else if across.abs() > 1e-6 {
                    line_to(&[end]);
                }
            }
        }
    }

    /// Ends the line on the centre that it has reached.
    fn lift(&mut self) {
        if let (Some(at), Some((heading, offset))) = (self.reached.take(), self.stretch.take()) {
            let in_lane = at + (heading.to_right() * offset - heading * offset.abs());
            self.line.0.extend((offset != 0.0).then_some(Segment::Line(in_lane)));
            self.line.0.push(Segment::Line(at));
        }
    }
}

fn draw_as_pixels(
    scene: &Scene,
    maze: &impl Maze,
    line: &Path,
    pen: Pen,
    surface: &mut dyn Surface,
) {
    let mut points = Vec::new();
    for segment in &line.0 {
        match segment {
            Segment::Move(to) | Segment::Line(to) => points.push(to.bits()),
            Segment::Curve(all) | Segment::Arc(all) => points.extend(all.map(Point::bits)),
            Segment::Close => {}
        }
    }
    let (content, palette) =
        ((points.as_flattened(), pen.width.to_bits()), Pixels::shades_of(pen.color));
    Pixels::draw((&scene.camera, maze.bounds()), content, &palette, surface, |pixels| {
        pixels.stroke(line, pen.width);
    });
}

fn draw_as_cells(
    scene: &Scene,
    maze: &impl Maze,
    floor: &dyn Floor,
    strands: &[Strand],
    surface: &mut dyn Surface,
) {
    let samples = maze.samples(scene.camera.window(maze));
    let (mut tones, mut colors) = (samples.map(|_| 0), vec![Color::default()]);
    for strand in strands {
        let tone = colors.iter().position(|&color| color == strand.color).unwrap_or_else(|| {
            colors.push(strand.color);
            colors.len() - 1
        });
        let mut mark = |site| _ = samples.index_of(site).inspect(|&it| tones[it] = tone as u8);
        if maze.has_things() {
            strand.moves().for_each(|it| hops::visit(maze, it, |hop, _| mark(hop.to)));
        } else {
            // Each move is a single hop, and a route may have a million of them.
            strand.positions.iter().skip(1).for_each(|it| mark(it.site()));
        }
    }
    let palette = std::array::from_fn(|tone| colors.get(tone).copied().unwrap_or_default());
    floor.fill_cells(&samples, &tones, &palette, surface);
}
