//! Text as outlines, from a font that is handed to the core.

use std::borrow::Cow;
use std::fmt;

use tiny_skia::{Path, PathBuilder};
use ttf_parser::{Face, OutlineBuilder, TableRecord};

use crate::play::scene::{Align, Label, Point};

/// The font has one weight, so bold letters are struck twice, this share of their size apart.
const BOLD_OFFSET: f32 = 0.035;

/// An OpenType font that is known to be readable.
#[derive(Clone, Debug)]
pub struct Font(Cow<'static, [u8]>);

/// The bytes handed over as a font are not a whole font.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FontError;

impl fmt::Display for FontError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("the font is damaged or incomplete")
    }
}

impl std::error::Error for FontError {}

impl Font {
    /// Checks the bytes of an OpenType file, such as `assets/gif-font.otf`.
    pub fn new(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, FontError> {
        let font = Self(bytes.into());
        let tables = font.face().ok_or(FontError)?.raw_face().table_records;
        // A download that was cut short still parses, but has lost its last tables.
        let end = |table: TableRecord| u64::from(table.offset) + u64::from(table.length);
        if tables.into_iter().any(|table| end(table) > font.0.len() as u64) {
            return Err(FontError);
        }
        Ok(font)
    }

    /// Whether it can draw `character`. One that it lacks is drawn as a box.
    pub fn has(&self, character: char) -> bool {
        self.face().is_some_and(|face| face.glyph_index(character).is_some())
    }

    fn face(&self) -> Option<Face<'_>> {
        Face::parse(&self.0, 0).ok()
    }

    /// The outline of `label` in pixels, standing at the pixel position `at`.
    pub(super) fn outline(&self, label: &Label, at: Point, scale: f32) -> Option<Path> {
        let face = self.face()?;
        let ems = |text: &str| visible(text).map(|c| advance(&face, c)).sum::<f32>();
        let (text, size) = label.fitted(|text| ems(text) * label.size);
        let size = size * scale;
        let left = match label.align {
            Align::Left => at.x,
            Align::Centre => at.x - ems(&text) * size / 2.0,
            Align::Right => at.x - ems(&text) * size,
        };
        // Whole pixels keep small text sharp, and keep it from shimmering as it moves.
        let start = Point::new(left.round(), (at.y + Label::BASELINE * size).round());
        let unit = size / f32::from(face.units_per_em());
        let mut tracer = Tracer { path: PathBuilder::new(), origin: start, unit };
        let strikes: &[f32] = if label.bold { &[0.0, BOLD_OFFSET] } else { &[0.0] };
        for offset in strikes {
            tracer.origin = start.moved(offset * size, 0.0);
            for character in visible(&text) {
                match face.glyph_index(character) {
                    Some(glyph) => _ = face.outline_glyph(glyph, &mut tracer),
                    None => tracer.missing_box(f32::from(face.units_per_em())),
                }
                tracer.origin.x += advance(&face, character) * size;
            }
        }
        tracer.path.finish()
    }
}

/// Leaves out joiners, direction marks and variation selectors, which have no shape.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|c| {
        !matches!(u32::from(*c), 0x200b..=0x200f | 0xfe00..=0xfe0f | 0xfeff | 0xe0100..=0xe01ef)
    })
}

/// The room that a character takes, in ems.
fn advance(face: &Face, character: char) -> f32 {
    face.glyph_index(character)
        .and_then(|glyph| face.glyph_hor_advance(glyph))
        .map_or(1.0, |units| f32::from(units) / f32::from(face.units_per_em()))
}

/// Takes a glyph from the font's units, where y runs up, to pixels.
struct Tracer {
    path: PathBuilder,
    origin: Point,
    unit: f32,
}

impl Tracer {
    fn pixel(&self, x: f32, y: f32) -> Point {
        self.origin.moved(x * self.unit, -y * self.unit)
    }

    fn missing_box(&mut self, em: f32) {
        // The inner edge runs the other way round, which leaves the middle empty.
        let outer = [(0.12, -0.04), (0.88, -0.04), (0.88, 0.78), (0.12, 0.78)];
        let inner = [(0.21, 0.05), (0.21, 0.69), (0.79, 0.69), (0.79, 0.05)];
        for [(x, y), rest @ ..] in [outer, inner] {
            self.move_to(x * em, y * em);
            for (x, y) in rest {
                self.line_to(x * em, y * em);
            }
            self.close();
        }
    }
}

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.pixel(x, y);
        self.path.move_to(to.x, to.y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.pixel(x, y);
        self.path.line_to(to.x, to.y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.pixel(x1, y1), self.pixel(x, y));
        self.path.quad_to(control.x, control.y, to.x, to.y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.pixel(x1, y1), self.pixel(x2, y2), self.pixel(x, y));
        self.path.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
