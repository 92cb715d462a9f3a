//! Where the camera points by itself, until the user zooms or pans.

use mazewright_core::rules::Site;
use mazewright_picture::camera::{Camera, bounds};
use mazewright_picture::changes;
use mazewright_picture::geometry::geometry_of;
use mazewright_picture::plane::{Point, least, point};

use super::ground::Legibility;
use super::state::{Editor, Framing};

impl Editor {
    fn fitted(&self) -> Camera {
        Camera::fitted(self.puzzle(), self.camera.size, self.camera.density)
    }

    /// The scale to use in place of this one, if it is too small.
    pub(super) fn close_up_for(&self, scale: f64) -> Option<f64> {
        let Legibility { least, close_up } = self.ground().legibility(self)?;
        (scale < least).then_some(close_up)
    }

    pub(super) fn shows_whole(&self) -> bool {
        match self.framing {
            Framing::Readable => self.close_up_for(self.fitted().scale).is_none(),
            Framing::Whole => true,
            Framing::Free => false,
        }
    }

    pub(super) fn refit(&mut self) {
        let fitted = self.fitted();
        match (self.framing, self.close_up_for(fitted.scale)) {
            (Framing::Readable, Some(scale)) => {
                let centre = geometry_of(self.puzzle()).centre(self.cursor);
                self.camera = Camera::centred(fitted.size, fitted.density, scale, centre);
                self.camera.fill_screen(self.drafts.puzzle());
            }
            (Framing::Readable | Framing::Whole, _) => self.camera = fitted,
            // Panning by nothing brings a puzzle back into sight after it or the screen has shrunk.
            (Framing::Free, _) => self.camera.pan(self.drafts.puzzle(), Point::default()),
        }
    }

    /// Zooms in on the cursor, if what is there cannot be read.
    pub(super) fn make_readable(&mut self) {
        if self.close_up_for(self.camera.scale).is_some() {
            self.framing = Framing::Readable;
        }
        self.refit();
    }

    pub(super) fn reveal(&mut self, site: Site) {
        if self.camera.reveal(geometry_of(self.puzzle()).centre(site)) && self.shows_whole() {
            self.refit();
        }
    }

    /// Shows what lies around a player, and not only the player at the screen's edge.
    pub(super) fn reveal_around(&mut self, site: Site) {
        if self.shows_whole() {
            return;
        }
        let (centre, board) = (geometry_of(self.puzzle()).centre(site), bounds(self.puzzle()));
        let reach = self.camera.size.x.min(self.camera.size.y) / 4.0 / self.camera.scale;
        for by in [-reach, reach] {
            self.camera.reveal(board.nearest(centre + point(by, by)));
        }
    }

    /// A preview whose changes are all out of sight would look like no repair at all.
    pub(super) fn reveal_repair(&mut self) {
        let Some(before) = self.before_repair() else { return };
        let (geometry, visible) = (geometry_of(self.puzzle()), self.camera.visible());
        let sites = changes(before, self.puzzle()).map(|(_, site)| site);
        let nearest = least(sites, |&site| {
            let at = geometry.centre(site);
            (visible.nearest(at) - at).length()
        });
        if let Some(site) = nearest.filter(|&site| !visible.contains(geometry.centre(site))) {
            self.reveal_around(site);
        }
    }

    pub(super) fn pan(&mut self, by: Point) {
        self.camera.pan(self.drafts.puzzle(), by);
        self.framing = Framing::Free;
    }
}
