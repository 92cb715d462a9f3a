//! Internal to Mazewright: a puzzle as a drawing. Nothing here is a stable API.
//!
//! A [`Scene`] draws a puzzle and its [`Marks`] on any [`Surface`]: a canvas, an SVG, a PNG or a
//! PDF. The last two and their font need the feature `files`, so that the page's first module does
//! not carry them.

mod bridge;
pub mod camera;
mod cells;
mod changes;
mod drawing;
#[cfg(feature = "files")]
mod files;
pub mod geometry;
mod grid;
pub mod lettering;
mod marks;
#[cfg(feature = "files")]
mod over_picture;
mod paper;
mod pixels;
mod placed;
pub mod plane;
mod roads;
mod rooms;
mod rounding;
mod samples;
mod scene;
mod shading;
mod signs;
mod strokes;
mod style;
mod surface;
mod svg;
pub mod theme;
pub mod tone;
mod ways;

pub use changes::changes;
#[cfg(feature = "files")]
pub use files::{
    bitmap::png,
    book_file::book,
    picture::{PictureFormat, archive, file_number, picture},
    printed::Printed,
};
pub use marks::turns::turn_arrow;
#[cfg(feature = "files")]
pub use over_picture::OverPicture;
pub use paper::format::size_for_reader;
pub use paper::options::{BookOptions, PerPage};
pub use paper::paging::{Sheets, sheets, sheets_without_fonts};
pub use paper::sheet::{Sheet, SheetOptions};
pub use paper::size::Paper;
pub use rooms::floor_plan::NAME_SCALE;
pub use rooms::{corridor, floor_plan, layout, plan, pointing, signposts};
pub use samples::{Samples, Window};
pub use scene::{Culprits, Marks, Moment, Scene};
pub use shading::{Layer, Shading};
pub use surface::{Anchor, Color, FONT_FAMILY, Font, Path, Pen, Raster, Segment, Surface};
#[cfg(feature = "files")]
pub use svg::emoji_icon;
pub use svg::{icon, svg};
