//! Points and outlines in a scene's own units: x runs right and y runs down.

use std::f32::consts::TAU;

/// A place in a scene.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    /// Distance to the right.
    pub x: f32,
    /// Distance down.
    pub y: f32,
}

impl Point {
    /// The point at (`x`, `y`).
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// This point moved right by `dx` and down by `dy`.
    pub fn moved(self, dx: f32, dy: f32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The point `share` of the way from here to `goal`.
    pub fn towards(self, goal: Self, share: f32) -> Self {
        self.moved((goal.x - self.x) * share, (goal.y - self.y) * share)
    }

    /// The point `radius` away, `turns` of a full circle clockwise from straight up.
    pub fn around(self, radius: f32, turns: f32) -> Self {
        let (sin, cos) = libm::sincosf(turns * TAU);
        self.moved(radius * sin, -radius * cos)
    }
}

/// An upright rectangle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    /// The least x.
    pub left: f32,
    /// The least y.
    pub top: f32,
    /// The greatest x.
    pub right: f32,
    /// The greatest y.
    pub bottom: f32,
}

impl Rect {
    /// The rectangle of this size whose top left corner is (`left`, `top`).
    pub const fn new(left: f32, top: f32, width: f32, height: f32) -> Self {
        Self { left, top, right: left + width, bottom: top + height }
    }

    /// The rectangle of this size around `centre`.
    pub fn centred(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    /// The rectangle with these opposite corners, in either order.
    pub fn between(a: Point, b: Point) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    /// Its extent along x.
    pub fn width(self) -> f32 {
        self.right - self.left
    }

    /// Its extent along y.
    pub fn height(self) -> f32 {
        self.bottom - self.top
    }

    /// Its middle.
    pub fn centre(self) -> Point {
        Point::new((self.left + self.right) / 2.0, (self.top + self.bottom) / 2.0)
    }

    /// This rectangle with each edge moved out by `margin`, or in if that is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self {
            left: self.left - margin,
            top: self.top - margin,
            right: self.right + margin,
            bottom: self.bottom + margin,
        }
    }

    /// This rectangle moved just far enough to lie inside `bounds`.
    pub(crate) fn kept_inside(self, bounds: Self) -> Self {
        let left = self.left.min(bounds.right - self.width()).max(bounds.left);
        let top = self.top.min(bounds.bottom - self.height()).max(bounds.top);
        Self::new(left, top, self.width(), self.height())
    }

    /// Its outline with corners of this radius, or as round as fits.
    pub fn rounded(self, radius: f32) -> Outline {
        Outline::Rect(self, radius.min(self.width() / 2.0).min(self.height() / 2.0).max(0.0))
    }
}

/// Something to fill or to trace.
#[derive(Clone, Debug, PartialEq)]
pub enum Outline {
    /// A rectangle and the radius of its corners. [`Rect::rounded`] makes one.
    Rect(Rect, f32),
    /// A centre and a radius.
    Circle(Point, f32),
    /// An open line through these points.
    Polyline(Vec<Point>),
    /// A closed line through these points.
    Polygon(Vec<Point>),
}

impl From<Rect> for Outline {
    fn from(rect: Rect) -> Self {
        Self::Rect(rect, 0.0)
    }
}
