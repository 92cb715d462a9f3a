//! A maze whose route draws a picture when it is shaded in.
//!
//! As in Okamoto and Uehara's "How to make a picturesque maze" (2009), the picture is made of blocks
//! of 2 x 2 cells, and a walk around a tree of those passes every cell. That walk ends beside its
//! start and hugs itself, so it is then shaken until its ends lie at opposite sides.

use mazewright_core::effort::Meter;
use mazewright_core::random::Random;
use mazewright_core::rules::Site;
use mazewright_core::{Barriers, Cell, Grid, Move, Puzzle, Side};

use super::shape::Shape;
use crate::carve::{Texture, around_route, carve_grid};
use crate::chambers::plan;
use crate::error::ToolError;

const MOST_CELLS: u32 = 40_000;
/// After so many shakes for each cell of the route an end may leave by any side, and after twice as
/// many it is cut back to where it can.
const PATIENCE: usize = 24;
const OFF: usize = usize::MAX;

pub(super) async fn revealing(
    shape: &Shape,
    (rows, cols): (u32, u32),
    random: &mut Random,
    meter: &Meter,
) -> Result<Puzzle, ToolError> {
    if rows.min(cols) < 10 || rows * cols > MOST_CELLS {
        let fault = "a hidden picture needs a maze from 10x10 up to 40,000 cells";
        return Err(ToolError::CannotGenerate(fault.into()));
    }
    let blocks = shape.in_blocks(rows / 2 - 2, cols / 2 - 2, meter).await?;
    let corner = Move::new((rows / 2 - blocks.rows()) as i32, (cols / 2 - blocks.cols()) as i32);
    let mut maze = plan(rows, cols);
    let walk = around_a_tree(blocks, random, meter).await.into_iter();
    let mut route: Vec<Cell> = walk.filter_map(|cell| maze.grid.offset(cell, corner)).collect();
    // The way in and the way out are shaded too, so they take the shorter gap.
    let inwards = if corner.cols <= corner.rows { Side::Right } else { Side::Down };
    for side in [inwards.turned(2), inwards] {
        route.reverse();
        let side = drive_end(&maze.grid, &mut route, side, random, meter).await;
        let next = |&cell: &Cell| maze.grid.offset(cell, side.step());
        let to_the_rim: Vec<_> = std::iter::successors(route.last().and_then(next), next).collect();
        route.extend(to_the_rim);
    }
    (maze.start, maze.exit) = (route[0], route.last().copied());
    maze.grid.set_fenced(true);
    let sites: Vec<Site> = route.into_iter().map(Cell::site).collect();
    around_route(&mut maze, &sites, random, meter).await;
    Ok(Puzzle::from_grid(maze)?)
}

/// Each cell of the open blocks once, along the walls of a random maze of those blocks.
async fn around_a_tree(blocks: Grid, random: &mut Random, meter: &Meter) -> Vec<Cell> {
    let mut tree = plan(blocks.rows(), blocks.cols());
    tree.start = blocks.cells().find(|&it| blocks.is_open(it)).unwrap_or_default();
    tree.grid = blocks;
    tree.grid.set_fenced(true);
    carve_grid(&mut tree, Texture::Branching, random, meter).await;
    let (grid, cells) = (&tree.grid, 4 * tree.open_sites().count_ones(..));
    // Each quarter of a block leaves it by one side if that is open, and otherwise goes on clockwise.
    let next = |&Cell { row, col }: &Cell| {
        let out =
            [[Side::Up, Side::Right], [Side::Left, Side::Down]][row as usize % 2][col as usize % 2];
        let block = Cell::new(row / 2, col / 2);
        let leads_on = grid.offset(block, out.step()).is_some_and(|it| grid.is_open(it));
        let step = if leads_on && !grid.has_fence(block, out) { out } else { out.turned(1) }.step();
        Some(Cell::new(row.checked_add_signed(step.rows)?, col.checked_add_signed(step.cols)?))
    };
    let first = Cell::new(2 * tree.start.row, 2 * tree.start.col);
    std::iter::successors(Some(first), next).take(cells).collect()
}

/// Shakes a route until its last cell has no other of its cells beyond it towards one side. Each shake
/// joins the end to a neighbour, and the cell that followed that neighbour becomes the end. Returns the
/// side by which the end leads out: shaking cannot pass every neck of a picture, so it may be another.
async fn drive_end(
    grid: &Grid,
    route: &mut Vec<Cell>,
    side: Side,
    random: &mut Random,
    meter: &Meter,
) -> Side {
    let mut places = vec![OFF; grid.area() as usize];
    route.iter().enumerate().for_each(|(place, &cell)| places[grid.index_of(cell)] = place);
    let lead = |cell: Cell| side.step().rows * cell.row as i32 + side.step().cols * cell.col as i32;
    let (foremost, last) = (route.iter().map(|&it| lead(it)).max().unwrap_or(0), route.len() - 1);
    // How many cells lie between an end and the rim, if none of them is on the route.
    let way_out = |end: Cell, side: Side, places: &[usize]| {
        let next = |&cell: &Cell| grid.offset(cell, side.step());
        let mut cells = std::iter::successors(next(&end), next);
        cells.try_fold(0, |count, it| (places[grid.index_of(it)] == OFF).then_some(count + 1))
    };
    let shortest_way_out = |end: Cell, places: &[usize]| {
        let ways = Side::ALL.into_iter().filter_map(|it| Some((way_out(end, it, places)?, it)));
        ways.min_by_key(|&(length, _): &(usize, Side)| length)
    };
    for shake in 0..2 * PATIENCE * route.len() {
        // At first it roams, to break up the blocks. The longer it then takes, the less far it must get.
        let round = shake / route.len();
        let (is_roaming, slack) = (round < 2, (round / 8) as i32);
        if !is_roaming
            && lead(route[last]) + 1 + slack >= foremost
            && way_out(route[last], side, &places).is_some()
        {
            return side;
        }
        if let Some(overdue) = round.checked_sub(PATIENCE)
            && let Some((length, other)) = shortest_way_out(route[last], &places)
            && length <= 2 + overdue / 2
        {
            return other;
        }
        let beside = grid.offset(route[last], Move::WALK[random.index(4)]);
        let Some(place) = beside.map(|it| places[grid.index_of(it)]).filter(|&it| it < last - 1)
        else {
            continue;
        };
        if is_roaming || lead(route[place + 1]) >= lead(route[last]) || random.chance(0.5) {
            route[place + 1..].reverse();
            (place + 1..=last).for_each(|place| places[grid.index_of(route[place])] = place);
            meter.spend(50 + 2 * (last - place)).await;
        }
    }
    while let Some(&end) = route.last() {
        if let Some((_, other)) = shortest_way_out(end, &places) {
            return other;
        }
        places[grid.index_of(end)] = OFF;
        route.pop();
    }
    side
}
