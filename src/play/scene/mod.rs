//! Pictures of a match. A game returns a [`Scene`]; whatever paints it knows no game.

mod colour;
mod geometry;
mod shapes;
mod theme;

pub use colour::Colour;
pub(crate) use colour::blend;
pub use geometry::{Outline, Point, Rect};
pub(crate) use shapes::LegendEntry;
pub use shapes::{Align, Label, Pen, Scene, Shape};
pub(crate) use theme::side_mark;
pub use theme::{Look, Theme};
