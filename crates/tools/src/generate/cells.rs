//! Lays out the cells of a new cell maze, and chooses its ends.

use std::sync::Arc;

use mazewright_core::effort::Meter;
use mazewright_core::graph::Groups;
use mazewright_core::plane::{Point, distance, rounded};
use mazewright_core::random::Random;
use mazewright_core::rules::{Site, SiteSet};
use mazewright_core::{Blueprint, Bridge, Cell, CellMaze, Mosaic, Puzzle, Tiling};

use super::options::GenerateOptions;
use super::shape::{Shape, crossings, is_inside};
use crate::carve::{OnlyWay, carve};
use crate::error::ToolError;

/// The least distance between the points of an organic maze, at which there is about one to a cell.
const SPACING: f64 = 0.76;
/// How many places are tried for each of those points.
const DARTS: u32 = 7;
/// An end's mark is too small in a cell whose centre is nearer than this to its sides.
const ROOMY_END: f64 = 0.37;
/// The share of a woven maze's squares that are tried for a bridge.
const BRIDGE_SHARE: f64 = 0.3;

/// The blueprint, before any points or bridges.
pub(super) fn blueprint(options: &GenerateOptions) -> Result<Blueprint, ToolError> {
    let &GenerateOptions { tiling, rows, cols, .. } = options;
    let blueprint = match (tiling, &options.shape) {
        // Each ring adds two to the width. An odd size is rounded up, or 5 would leave a single ring.
        (Tiling::Round, None | Some(Shape::Circle)) => {
            Blueprint::new(tiling, rows.next_multiple_of(2), cols.next_multiple_of(2))
        }
        (_, None) => Blueprint::new(tiling, rows, cols),
        (_, Some(shape)) => shape.blueprint(tiling, rows, cols)?,
    };
    blueprint.check_size()?;
    Ok(blueprint)
}

pub(super) async fn cell_maze(
    mut blueprint: Blueprint,
    options: &GenerateOptions,
    random: &mut Random,
    meter: &Meter,
) -> Result<(Puzzle, Option<OnlyWay>), ToolError> {
    match blueprint.tiling {
        Tiling::Organic => blueprint.points = scattered(&blueprint, random, meter).await?,
        Tiling::Weave => blueprint.bridges = bridges(&blueprint, random)?,
        Tiling::Round | Tiling::Hexagons | Tiling::Triangles | Tiling::Squares => {}
    }
    let mosaic = Arc::new(Mosaic::new(blueprint)?);
    meter.spend(300 * mosaic.cell_count()).await;
    let [start, exit] = ends(&mosaic, options);
    let mut maze =
        CellMaze::new(mosaic, start)?.with_exit((!options.worst_exit).then_some(exit))?;
    let way = carve(&mut maze, options.texture, random, meter).await;
    Ok((maze.into(), way))
}

/// Far apart on the outline, the start towards the top left. A round maze ends in its centre.
fn ends(mosaic: &Mosaic, options: &GenerateOptions) -> [Site; 2] {
    let blueprint = mosaic.blueprint();
    let gateway = |cell: Site| {
        let line = mosaic.gateway(cell)?;
        let cramp = (ROOMY_END - mosaic.depth(cell, mosaic.lone_centre(cell))).max(0.0);
        let length: f64 =
            line.points().zip(line.points().skip(1)).map(|(a, b)| distance(a, b)).sum();
        let chord = distance(line.points().next()?, line.points().next_back()?);
        // A gap at a point of a shape would take the point away.
        let is_a_point = blueprint.outline.is_some() && chord < 0.95 * length;
        Some((cell, line.middle(), 20.0 * cramp + if is_a_point { 3.0 } else { 0.0 }))
    };
    // Each comes with a penalty for a cramped cell or a tip of the shape, which is taken off its worth.
    let gateways: Vec<(Site, Point, f64)> = mosaic.rim_cells().filter_map(gateway).collect();
    let best = |worth: &dyn Fn(Point) -> f64, other: Option<Site>| {
        let free = gateways.iter().filter(|it| Some(it.0) != other);
        free.max_by_key(|it| rounded(worth(it.1) - it.2))
            .map_or(usize::from(other == Some(0)), |it| it.0)
    };
    let far_from = |other: Site| {
        // A cell that the mosaic lacks is refused by the maze.
        let centre = mosaic.lone_centre(other.min(mosaic.cell_count() - 1));
        best(&|at| distance(at, centre), Some(other))
    };
    let holds_middle = |&cell: &Site| mosaic.depth(cell, blueprint.middle()) >= 0.0;
    let hub = (blueprint.tiling == Tiling::Round)
        .then(|| (0..mosaic.cell_count()).find(holds_middle))
        .flatten();
    // A name is walked from its first letter to its last.
    let hub = hub.filter(|&cell| mosaic.gateway(cell).is_none() && options.title().is_empty());
    let start = match (options.start_cell, options.exit_cell) {
        (Some(start), _) => start,
        (None, Some(exit)) => far_from(exit),
        (None, None) if hub.is_some() => {
            best(&|[x, y]| 3.0 * distance([x, y], blueprint.middle()) - y - 0.2 * x, hub)
        }
        (None, None) => best(&|[x, y]| -x - y, None),
    };
    [start, options.exit_cell.or(hub.filter(|&it| it != start)).unwrap_or_else(|| far_from(start))]
}

/// Random points inside the shape, no two nearer than [`SPACING`].
async fn scattered(
    blueprint: &Blueprint,
    random: &mut Random,
    meter: &Meter,
) -> Result<Vec<[u32; 2]>, ToolError> {
    const STEPS: u32 = Blueprint::POINT_STEPS;
    // A bucket is half a cell wide, so it has room for one point only.
    const BUCKET: u32 = STEPS / 2;
    let &Blueprint { rows, cols, .. } = blueprint;
    let (width, least) = (2 * cols as usize + 4, (SPACING * f64::from(STEPS)).powi(2) as u32);
    let mut buckets = vec![None::<[u32; 2]>; width * (2 * rows as usize + 4)];
    for _ in 0..DARTS {
        for row in 0..rows {
            for _ in 0..cols {
                let [x, y] = [random.below(cols * STEPS), row * STEPS + random.below(STEPS)];
                let corner = (y / BUCKET) as usize * width + (x / BUCKET) as usize;
                let near = (0..5).flat_map(|row| &buckets[corner + row * width..][..5]).flatten();
                if near
                    .map(|it| it[0].abs_diff(x).pow(2) + it[1].abs_diff(y).pow(2))
                    .all(|it| it >= least)
                {
                    buckets[corner + 2 * width + 2] = Some([x, y]);
                }
            }
            meter.spend(80 * cols as usize).await;
        }
    }
    let mut points: Vec<_> = buckets.into_iter().flatten().collect();
    let Some(outline) = &blueprint.outline else { return Ok(points) };
    let (contours, place) = (outline.flattened(rows, cols)?, |it| f64::from(it) / f64::from(STEPS));
    points.sort_unstable_by_key(|point| point[1]);
    let inside = points.chunk_by(|a, b| a[1] == b[1]).flat_map(|level| {
        let crossings = crossings(&contours, place(level[0][1]));
        level.iter().copied().filter(move |point| is_inside(&crossings, place(point[0])))
    });
    Ok(inside.collect())
}

/// Bridges on random squares. The ways over and under them are always open, so they may close no loop.
fn bridges(blueprint: &Blueprint, random: &mut Random) -> Result<Vec<Bridge>, ToolError> {
    let &Blueprint { rows, cols, .. } = blueprint;
    let mut squares: Vec<Cell> = if blueprint.outline.is_some() {
        let mosaic = Mosaic::new(blueprint.clone())?;
        let is_inner = |&cell: &Site| {
            mosaic.neighbours(cell).filter(|&it| mosaic.square(it).is_some()).count() == 4
        };
        (0..mosaic.cell_count()).filter(is_inner).filter_map(|cell| mosaic.square(cell)).collect()
    } else {
        (1..rows - 1).flat_map(|row| (1..cols - 1).map(move |col| Cell::new(row, col))).collect()
    };
    random.shuffle(&mut squares);
    let area = (rows * cols) as usize;
    let (mut joined, mut taken, mut bridges) =
        (Groups::new(area), SiteSet::with_capacity(area), Vec::new());
    for &square in &squares[..(squares.len() as f64 * BRIDGE_SHARE).ceil() as usize] {
        let here = square.row * cols + square.col;
        let ends = [here - 1, here + 1, here - cols, here + cols];
        let mut leaders = ends.map(|end| joined.leader(end));
        leaders.sort_unstable();
        let are_apart = leaders.windows(2).all(|pair| pair[0] != pair[1]);
        if are_apart && ends.iter().all(|&end| !taken.contains(end as usize)) {
            taken.insert(here as usize);
            joined.join(ends[0], ends[1]);
            joined.join(ends[2], ends[3]);
            bridges.push(Bridge { square, runs_across: random.chance(0.5) });
        }
    }
    Ok(bridges)
}
