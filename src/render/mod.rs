//! Pictures of a match. A game returns a [`Scene`]; the rasteriser and the GIF writer know no game.

mod colour;
mod font;
mod geometry;
pub mod gif;
mod raster;
mod scene;
mod stencil;
mod theme;

pub use colour::Colour;
pub use font::{Font, FontError};
pub use geometry::{Outline, Point, Rect};
pub use raster::Raster;
pub use scene::{Align, Label, LegendEntry, Pen, Scene, Shape};
pub use theme::{Inks, Look, Theme, side_mark};
