//! Where a grid's cells lie: each is the unit square at its column and row.

use mazewright_core::rules::{Position, Site, Step};
use mazewright_core::{Barriers, Cell, GridPuzzle, Motion, Move, Side};

use crate::geometry::{Geometry, Maze};
use crate::plane::{Curve, Point, Rect, point};
use crate::samples::{Samples, Window};
use crate::surface::Path;

impl Geometry for GridPuzzle {
    fn bounds(&self) -> Rect {
        let overhang_of_obstacles = if self.player.turns() { 0.85 } else { 0.0 };
        Window::whole(&self.grid).rect().grown(overhang_of_obstacles)
    }

    #[inline]
    fn centre(&self, site: Site) -> Point {
        Point::centre_of(Cell::of_site(site))
    }

    /// The processor compares several whole numbers at once.
    fn span_of(&self, positions: &[Position]) -> Rect {
        fn corner(positions: &[Position], pick: impl Fn(u32, u32) -> u32) -> Point {
            let cells = positions.iter().map(|it| it.cell());
            let both = |a: Cell, b: Cell| Cell::new(pick(a.row, b.row), pick(a.col, b.col));
            Point::centre_of(cells.fold(positions[0].cell(), both))
        }
        Rect { min: corner(positions, u32::min), max: corner(positions, u32::max) }
    }

    fn sites_within(&self, area: Rect) -> Vec<Site> {
        let window = Window::over(area, Window::whole(&self.grid).rect(), 1);
        window.cells().map(Cell::site).collect()
    }

    fn sites_at(&self, at: Point) -> Vec<Site> {
        let cell = Cell::new(at.y as u32, at.x as u32);
        Vec::from_iter(
            (at.x >= 0.0 && at.y >= 0.0 && self.grid.contains(cell)).then(|| cell.site()),
        )
    }

    fn site_towards(&self, from: Site, heading: Point) -> Option<Site> {
        self.across(from, self.side_towards(from, heading)).map(|(_, behind)| behind)
    }

    fn step_towards(&self, from: Position, heading: Point) -> Option<Step> {
        let shift = Motion::Shift(Side::ALL[self.side_towards(from.site(), heading)].step());
        self.player.motions().find(|&(_, motion)| motion == shift).map(|(step, _)| step)
    }

    fn samples(&self, window: Window) -> Samples {
        Samples::Raster(window)
    }
}

impl Maze for GridPuzzle {
    #[inline]
    fn has(&self, site: Site) -> bool {
        self.grid.contains(Cell::of_site(site))
    }

    fn sign_size(&self, _: Site) -> f64 {
        1.0
    }

    fn side(&self, site: Site, index: usize) -> Curve {
        const CORNERS: [Point; 4] =
            [point(-0.5, -0.5), point(0.5, -0.5), point(0.5, 0.5), point(-0.5, 0.5)];
        let centre = self.centre(site);
        Curve::straight(centre + CORNERS[index], centre + CORNERS[(index + 1) % 4])
    }

    fn outline(&self, site: Site) -> Path {
        Path::of(|path| path.rect(Rect::square(self.centre(site), 0.5)))
    }

    #[inline]
    fn arc(&self, from: Site, to: Site) -> Option<Curve> {
        let Move { rows, cols } = Cell::of_site(from).move_to(Cell::of_site(to));
        (rows.abs().max(cols.abs()) > 1).then(|| Curve::bowed(self.centre(from), self.centre(to)))
    }

    fn leaps(&self) -> bool {
        self.player.shifts().any(|offset| !Move::WALK.contains(&offset))
    }

    fn only_walks(&self) -> bool {
        self.player.only_walks()
    }

    fn obstacles(&self) -> u32 {
        self.player.load().obstacles
    }

    #[inline]
    fn has_things(&self) -> bool {
        self.grid.thing_count() > 0
    }

    fn first_portals(&self) -> Vec<Site> {
        self.grid.portal_pairs().into_iter().map(|(first, _)| first.site()).collect()
    }

    #[inline]
    fn is_wall(&self, site: Site) -> bool {
        self.grid.is_wall(Cell::of_site(site))
    }
}
