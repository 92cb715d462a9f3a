//! The seam for whatever draws a puzzle or points at one: where its sites and edges lie.
//!
//! Lengths are in board units, in which a usual cell is 1 wide. A shape of cell gives the methods
//! that have no body here. The rest follow from those, and are replaced only for speed or for
//! what the shape adds.

use mazewright_core::rules::{EdgeId, Position, Site, Step};
use mazewright_core::{AnyPuzzle, Barrier, Barriers, Puzzle, RoomMap, Thing};

pub use crate::plane::least;
use crate::plane::{Curve, Point, Rect};
use crate::samples::{Samples, Window};
use crate::surface::Path;
use crate::ways::Ways;

/// What every puzzle can say, a room map too.
pub trait Geometry {
    /// The part of the board that holds the puzzle.
    fn bounds(&self) -> Rect;

    fn centre(&self, site: Site) -> Point;

    /// The least rectangle that holds the centres of some positions, of which there must be one.
    fn span_of(&self, positions: &[Position]) -> Rect {
        let first = self.centre(positions[0].site());
        let centres = positions.iter().map(|it| self.centre(it.site()));
        centres.fold(Rect::spanning(first, first), Rect::including)
    }

    /// The sites that reach into an area, in ascending order. A few more do no harm.
    fn sites_within(&self, area: Rect) -> Vec<Site>;

    /// The sites under a point, the topmost first. There are two under a bridge.
    fn sites_at(&self, at: Point) -> Vec<Site>;

    /// The site that comes next in a direction, whatever stands between the two.
    fn site_towards(&self, from: Site, heading: Point) -> Option<Site>;

    /// The step that an arrow key or a swipe in this direction means, legal or not.
    fn step_towards(&self, from: Position, heading: Point) -> Option<Step>;

    fn site_at(&self, at: Point) -> Option<Site> {
        self.sites_at(at).first().copied()
    }

    /// The site that a pointer coming from `from` is on, or is on its way to along a corridor.
    fn site_ahead(&self, _from: Site, at: Point) -> Option<Site> {
        self.site_at(at)
    }

    /// The sites to shade while this part of the board is in sight.
    fn samples(&self, window: Window) -> Samples {
        Samples::Sites(self.sites_within(window.rect()))
    }
}

/// A puzzle made of cells that share their sides.
pub trait Maze: Geometry + Barriers {
    /// Whether this number stands for a cell of the maze.
    fn has(&self, site: Site) -> bool;

    /// The width of a square around the centre that a sign may fill.
    fn sign_size(&self, site: Site) -> f64;

    /// A side of a cell, numbered as in [`Barriers::across`]. It runs clockwise around the
    /// cell. The sides come in any order, and need not make up the whole outline. A side with
    /// corners is smoothed between its true ends.
    fn side(&self, site: Site, side: usize) -> Curve;

    /// The part of the board that shows the cell.
    fn outline(&self, site: Site) -> Path;

    /// Whether the cell passes under a bridge, which has the same centre.
    fn is_under(&self, _: Site) -> bool {
        false
    }

    /// The way of a single hop between two centres, if it is not the straight line.
    fn arc(&self, _from: Site, _to: Site) -> Option<Curve> {
        None
    }

    /// For cells in which the straight line between two centres may touch a wall.
    fn ways(&self) -> Option<Ways<'_>> {
        None
    }

    /// Whether the player has a move other than a step across a side.
    fn leaps(&self) -> bool {
        false
    }

    /// Whether the player has every such step and no other move, and carries nothing.
    fn only_walks(&self) -> bool {
        true
    }

    /// How many obstacles the player carries.
    fn obstacles(&self) -> u32 {
        0
    }

    fn has_things(&self) -> bool {
        self.things().next().is_some()
    }

    /// The first site of each pair of portals, in ascending order.
    fn first_portals(&self) -> Vec<Site> {
        let first = |(site, _)| self.twin_of(site).filter(|&twin| site < twin).map(|_| site);
        self.things().filter_map(first).collect()
    }

    fn twin_of(&self, portal: Site) -> Option<Site> {
        if let Some(&Thing::Portal(twin)) = self.thing(portal) { Some(twin) } else { None }
    }

    fn is_wall(&self, site: Site) -> bool {
        self.stands(Barrier::Wall(site))
    }

    /// Whether a thing fills the middle of a cell, so that other marks must make way for it.
    fn has_sign(&self, site: Site) -> bool {
        self.thing(site).is_some_and(|thing| *thing != Thing::Ice)
    }

    fn number_on(&self, site: Site) -> Option<u32> {
        if let Some(&Thing::Number(times)) = self.thing(site) { Some(times) } else { None }
    }

    /// Whether a player has to count cells to see where a move lands.
    fn must_count_cells(&self) -> bool {
        self.leaps() || self.things().any(|(_, thing)| matches!(thing, Thing::Number(_)))
    }

    /// `None` for a number that is not in use.
    fn edge_curve(&self, edge: EdgeId) -> Option<Curve> {
        let [site, _] = self.sites_beside(edge)?;
        let is_it = |&side: &usize| self.across(site, side).is_some_and(|(it, _)| it == edge);
        (0..self.side_count(site)).find(is_it).map(|side| self.side(site, side))
    }

    /// The unit vector that leads straight out through a side.
    fn outwards(&self, site: Site, side: usize) -> Point {
        self.side(site, side).heading_at(0.5).to_right() * -1.0
    }

    /// The side that faces most nearly this way.
    fn side_towards(&self, site: Site, heading: Point) -> usize {
        least(0..self.side_count(site), |&side| -self.outwards(site, side).dot(heading))
            .unwrap_or(0)
    }

    /// The cell under a point, and its side that is nearest to the point.
    fn side_near(&self, at: Point) -> Option<(Site, usize)> {
        let site = self.site_at(at)?;
        Some((
            site,
            least(0..self.side_count(site), |&side| self.side(site, side).distance_to(at))?,
        ))
    }

    /// `None` if the nearest side is on the rim of the board.
    fn edge_near(&self, at: Point) -> Option<EdgeId> {
        let (site, side) = self.side_near(at)?;
        self.across(site, side).map(|(edge, _)| edge)
    }

    /// The sides of the cells in an area, each with its edge unless it is on the rim.
    fn sides_within(&self, area: Rect) -> Vec<(Curve, Option<EdgeId>)> {
        let sides_of = |site| {
            let edge = move |side| self.across(site, side).map(|(edge, _)| edge);
            (0..self.side_count(site)).map(move |side| (self.side(site, side), edge(side)))
        };
        self.sites_within(area).into_iter().flat_map(sides_of).collect()
    }

    /// The cells that a straight stroke passes over, in its order.
    fn sites_along(&self, from: Point, to: Point) -> Vec<Site> {
        const PROBES_A_CELL: f64 = 8.0;
        let [from, to] = [from, to].map(|end| self.bounds().grown(1.0).nearest(end));
        let count = ((to - from).length() * PROBES_A_CELL) as u32 + 1;
        let probes = (0..=count).map(|index| from.towards(to, f64::from(index) / f64::from(count)));
        let mut sites: Vec<_> = probes.filter_map(|at| self.site_at(at)).collect();
        sites.dedup();
        sites
    }
}

/// A puzzle as what it is made of.
#[derive(Clone, Copy)]
pub enum Board<'a> {
    Maze(&'a dyn Maze),
    Map(&'a RoomMap),
}

impl<'a> Board<'a> {
    pub fn of(puzzle: &'a Puzzle) -> Self {
        match puzzle.any() {
            AnyPuzzle::Grid(maze) => Self::Maze(maze),
            AnyPuzzle::Rooms(map) => Self::Map(map),
            AnyPuzzle::Cells(maze) => Self::Maze(maze),
        }
    }
}

pub fn geometry_of(puzzle: &Puzzle) -> &dyn Geometry {
    match Board::of(puzzle) {
        Board::Maze(maze) => maze,
        Board::Map(map) => map,
    }
}

/// Every puzzle but a room map is a maze.
pub fn maze_of(puzzle: &Puzzle) -> Option<&dyn Maze> {
    match Board::of(puzzle) {
        Board::Maze(maze) => Some(maze),
        Board::Map(_) => None,
    }
}
