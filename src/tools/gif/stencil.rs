//! How much of each pixel one shape covers.
//!
//! tiny-skia reaches for the platform's trigonometry only to stroke or to clip a cubic curve, and
//! that would give different pixels natively and in wasm. So outlines are made of lines and
//! quadratic curves, glyphs are only filled, and a stencil always holds its whole shape.

use std::f32::consts::{FRAC_1_SQRT_2, SQRT_2};
use std::ops::Range;

use tiny_skia::{
    FillRule, LineCap, LineJoin, Mask, Path, PathBuilder, Stroke, StrokeDash, Transform,
};

use super::Font;
use crate::play::scene::{Outline, Pen, Point, Rect, Shape};

/// A shape wider or higher than this many pixels is left out.
const LARGEST_SIDE: u32 = 8000;

/// Takes a scene's units to pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct View {
    pub frame: Rect,
    pub scale: f32,
}

impl View {
    fn pixel(self, point: Point) -> Point {
        Point::new(
            (point.x - self.frame.left) * self.scale,
            (point.y - self.frame.top) * self.scale,
        )
    }
}

/// The coverage of a shape's bounding box, which may reach outside the picture.
pub(super) struct Stencil {
    pub columns: Range<i32>,
    pub rows: Range<i32>,
    mask: Mask,
}

impl Stencil {
    /// `None` if the shape covers nothing.
    pub fn cut(shape: &Shape, view: View, font: &Font) -> Option<Self> {
        let path = match shape {
            Shape::Fill(outline, _) => trace(outline, view, 0.0)?,
            Shape::Stroke(outline, pen) => {
                widen(trace(outline, view, pen.width * view.scale / 2.0)?, pen, view.scale)?
            }
            Shape::Label(label) => font.outline(label, view.pixel(label.at), view.scale)?,
        };
        let bounds = path.bounds().outset(1.0, 1.0)?.round_out()?;
        if bounds.width().max(bounds.height()) > LARGEST_SIDE {
            return None;
        }
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_corner = Transform::from_translate(-bounds.left() as f32, -bounds.top() as f32);
        mask.fill_path(&path, FillRule::Winding, true, to_corner);
        Some(Self {
            columns: bounds.left()..bounds.right(),
            rows: bounds.top()..bounds.bottom(),
            mask,
        })
    }

    /// The coverage, from 0 to 255, of these pixels of its box.
    pub fn coverage(&self, row: i32, columns: &Range<i32>) -> &[u8] {
        let start = (row - self.rows.start) as usize * self.columns.len()
            + (columns.start - self.columns.start) as usize;
        &self.mask.data()[start..start + columns.len()]
    }
}

/// `reach` is how many pixels the ink will spread beyond the outline.
fn trace(outline: &Outline, view: View, reach: f32) -> Option<Path> {
    let mut path = PathBuilder::new();
    match outline {
        Outline::Rect(rect, radius) => {
            let top_left = view.pixel(Point::new(rect.left, rect.top));
            let bottom_right = view.pixel(Point::new(rect.right, rect.bottom));
            let rect = snapped(Rect::between(top_left, bottom_right).grown(reach), *radius > 0.0)
                .grown(-reach);
            let fits = rect.width().min(rect.height()) / 2.0;
            trace_rounded(&mut path, rect, (radius * view.scale).min(fits));
        }
        Outline::Circle(centre, radius) => {
            let centre = view.pixel(*centre);
            path.push_circle(centre.x, centre.y, radius * view.scale);
        }
        Outline::Polyline(points) | Outline::Polygon(points) => {
            let mut pixels = points.iter().map(|point| view.pixel(*point));
            let first = pixels.next()?;
            path.move_to(first.x, first.y);
            pixels.for_each(|pixel| path.line_to(pixel.x, pixel.y));
            if matches!(outline, Outline::Polygon(_)) {
                path.close();
            }
        }
    }
    path.finish()
}

/// `rect` on whole pixels, which looks sharper and compresses better. Plain rectangles keep their
/// edges, so that neighbours still meet; rounded ones keep their size as they move.
fn snapped(rect: Rect, is_rounded: bool) -> Rect {
    let (left, top) = (rect.left.round(), rect.top.round());
    let (width, height) = if is_rounded {
        (rect.width().round(), rect.height().round())
    } else {
        (rect.right.round() - left, rect.bottom.round() - top)
    };
    if width < 1.0 || height < 1.0 { rect } else { Rect::new(left, top, width, height) }
}

/// Clockwise from the top edge, as a canvas does, with two quadratic curves to a corner.
fn trace_rounded(path: &mut PathBuilder, rect: Rect, radius: f32) {
    const TAN_EIGHTH: f32 = SQRT_2 - 1.0;
    let inner = rect.grown(-radius);
    path.move_to(inner.left, rect.top);
    let corners = [
        (inner.right, inner.top, (0.0, -1.0)),
        (inner.right, inner.bottom, (1.0, 0.0)),
        (inner.left, inner.bottom, (0.0, 1.0)),
        (inner.left, inner.top, (-1.0, 0.0)),
    ];
    for (x, y, (out_x, out_y)) in corners {
        let at = |out: f32, on: f32| {
            Point::new(
                x + radius * (out * out_x - on * out_y),
                y + radius * (out * out_y + on * out_x),
            )
        };
        let start = at(1.0, 0.0);
        path.line_to(start.x, start.y);
        if radius > 0.0 {
            let first = (at(1.0, TAN_EIGHTH), at(FRAC_1_SQRT_2, FRAC_1_SQRT_2));
            for (control, end) in [first, (at(TAN_EIGHTH, 1.0), at(0.0, 1.0))] {
                path.quad_to(control.x, control.y, end.x, end.y);
            }
        }
    }
    path.close();
}

/// The area that `pen` covers along `path`.
fn widen(path: Path, pen: &Pen, scale: f32) -> Option<Path> {
    let path = match pen.dash {
        Some([dash, gap]) => {
            path.dash(&StrokeDash::new(vec![dash * scale, gap * scale], 0.0)?, 1.0)?
        }
        None => path,
    };
    let stroke = Stroke {
        width: pen.width * scale,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    };
    path.stroke(&stroke, 1.0)
}
