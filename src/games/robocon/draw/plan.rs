//! Where the field's millimetres fall in the scene. The start side is at the bottom, red at the left.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::base::Side;
use crate::games::robocon::field::Rectangle;
use crate::play::scene::{Point, Rect};

/// One unit of the scene is one pixel of a GIF at its usual size.
pub(crate) const SCENE_WIDTH: f32 = 570.0;
pub(crate) const SCENE_HEIGHT: f32 = 616.0;
pub const UNITS_PER_MM: f32 = 0.08;
/// The field with its fence, 7 m a side.
pub const FIELD: Rect = Rect::new(5.0, 5.0, 560.0, 560.0);

/// Millimetres from the field's centre, as on red's half. Blue's are mirrored when drawn.
pub type Spot = [f32; 2];

/// The shelter's outline is not published; this one lies around its waypoint.
pub const SHELTER: Rectangle = [-1862, -1190, 0, 800];

/// What drawing needs of `field.json`.
pub(crate) static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../field.json")).expect("a well-formed field")
});

#[derive(Deserialize)]
pub struct Layout {
    pub inner_edge: i32,
    pub timbers: Vec<Rectangle>,
    pub centre_timbers: Vec<Rectangle>,
    pub white_line: Rectangle,
    pub areas: Areas,
    common_zones: Vec<Rectangle>,
    weeds: [WeedPlace; 3],
}

#[derive(Deserialize)]
pub struct Areas {
    pub start: Rectangle,
    pub die: Rectangle,
    pub sakura: Rectangle,
    pub herbicide: Rectangle,
    pub weeds: Rectangle,
    pub area1: Rectangle,
}

#[derive(Deserialize)]
struct WeedPlace {
    at: Spot,
}

/// Where `spot` on `side`'s half is drawn.
pub fn point(side: Side, [x, y]: Spot) -> Point {
    FIELD.centre().moved(x * inwards(side) * UNITS_PER_MM, -y * UNITS_PER_MM)
}

/// Where `area` on `side`'s half is drawn.
pub fn rect(side: Side, area: Rectangle) -> Rect {
    let [x0, x1, y0, y1] = area.map(|mm| mm as f32);
    Rect::between(point(side, [x0, y0]), point(side, [x1, y1]))
}

/// The direction along x from `side`'s half to the common zones.
pub(crate) fn inwards(side: Side) -> f32 {
    match side {
        Side::Red => 1.0,
        Side::Blue => -1.0,
    }
}

/// The common zone with this index.
pub fn zone(index: usize) -> Rect {
    rect(Side::Red, LAYOUT.common_zones[index])
}

/// The place of `side`'s weed with this index.
pub fn weed(side: Side, index: usize) -> Point {
    point(side, LAYOUT.weeds[index].at)
}
