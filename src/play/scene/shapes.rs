//! What a game draws: shapes and text, from back to front.

use super::{Colour, Outline, Point, Rect};

/// One picture. It has no resolution: a painter scales `frame` to its pixels.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The part of the plane that is shown.
    pub frame: Rect,
    /// The opaque colour behind everything.
    pub background: Colour,
    /// Later shapes cover earlier ones.
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// An empty picture with (0, 0) at its top left.
    pub fn new(width: f32, height: f32, background: Colour) -> Self {
        Self { frame: Rect::new(0.0, 0.0, width, height), background, shapes: Vec::new() }
    }

    /// Width over height.
    pub fn aspect(&self) -> f32 {
        self.frame.width() / self.frame.height()
    }

    /// Colours the inside of an outline.
    pub fn fill(&mut self, outline: impl Into<Outline>, colour: Colour) {
        self.shapes.push(Shape::Fill(outline.into(), colour));
    }

    /// Traces an outline.
    pub fn stroke(&mut self, outline: impl Into<Outline>, pen: Pen) {
        self.shapes.push(Shape::Stroke(outline.into(), pen));
    }

    /// Writes a line of text.
    pub fn write(&mut self, label: Label) {
        self.shapes.push(Shape::Label(label));
    }
}

/// One thing drawn in one colour.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// The inside of an outline.
    Fill(Outline, Colour),
    /// A line along an outline.
    Stroke(Outline, Pen),
    /// A line of text.
    Label(Label),
}

impl Shape {
    /// The colour it is drawn in.
    pub fn colour(&self) -> Colour {
        match self {
            Self::Fill(_, colour) => *colour,
            Self::Stroke(_, pen) => pen.colour,
            Self::Label(label) => label.colour,
        }
    }
}

/// How a line is drawn. Its ends and corners are round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pen {
    /// The line's colour.
    pub colour: Colour,
    /// The line's thickness.
    pub width: f32,
    /// The lengths of a dash and a gap, counted from the outline's first point.
    pub dash: Option<[f32; 2]>,
}

impl Pen {
    /// An unbroken line.
    pub fn solid(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: None }
    }

    /// Dashes of length `dash`, `gap` apart.
    pub fn dashed(colour: Colour, width: f32, dash: f32, gap: f32) -> Self {
        Self { colour, width, dash: Some([dash, gap]) }
    }

    /// Round dots whose centres are `spacing` apart.
    pub fn dotted(colour: Colour, width: f32, spacing: f32) -> Self {
        // Some browsers leave out a dash of no length.
        let dot = spacing / 100.0;
        Self::dashed(colour, width, dot, spacing - dot)
    }
}

/// Which part of a label stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    /// Its left end.
    Left,
    /// Its middle.
    Centre,
    /// Its right end.
    Right,
}

/// One line of text, centred vertically on its point.
#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// What it says.
    pub text: String,
    /// Where it stands.
    pub at: Point,
    /// The height of a kanji.
    pub size: f32,
    /// The letters' colour.
    pub colour: Colour,
    /// Which part of it stands at `at`.
    pub align: Align,
    /// Whether the letters are heavy.
    pub bold: bool,
    /// The width that it must fit in, if any.
    pub max_width: Option<f32>,
}

impl Label {
    /// How far the baseline lies below `at`, as a share of the size.
    pub const BASELINE: f32 = 0.37;
    /// Text is made smaller to fit, down to this share of its size, before it is cut short.
    const LEAST_SCALE: f32 = 0.8;
    /// No label has room for more characters, so a huge name costs no more than a long one.
    const MOST_CHARACTERS: usize = 200;

    /// Plain text centred on `at`.
    pub fn new(text: impl Into<String>, at: Point, size: f32, colour: Colour) -> Self {
        Self {
            text: text.into(),
            at,
            size,
            colour,
            align: Align::Centre,
            bold: false,
            max_width: None,
        }
    }

    /// This label with another part of it at its point.
    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// This label in heavy letters.
    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// This label, made smaller and then cut short if it is wider than `width`.
    pub fn within(self, width: f32) -> Self {
        Self { max_width: Some(width), ..self }
    }

    /// The text and size to draw, given how wide a painter's font sets a text at full size.
    pub fn fitted(&self, width_of: impl Fn(&str) -> f32) -> (String, f32) {
        let on_one_line = |c: char| if c.is_control() { ' ' } else { c };
        let mut text: String =
            self.text.chars().take(Self::MOST_CHARACTERS).map(on_one_line).collect();
        let Some(room) = self.max_width else {
            return (text, self.size);
        };
        let scale = room / width_of(&text);
        if scale >= Self::LEAST_SCALE {
            return (text, self.size * scale.min(1.0));
        }
        let room_for_text = room / Self::LEAST_SCALE - width_of("…");
        let ends: Vec<usize> = text.char_indices().map(|(end, _)| end).collect();
        let fitting = ends.partition_point(|&end| width_of(&text[..end]) <= room_for_text);
        text.truncate(ends[..fitting].last().copied().unwrap_or(0));
        (text + "…", self.size * Self::LEAST_SCALE)
    }

    /// Roughly how wide `text` is at `size` in any font, for sizing what stands behind it.
    pub(crate) fn likely_width(text: &str, size: f32) -> f32 {
        text.chars().map(|c| if c.is_ascii() { 0.58 * size } else { size }).sum()
    }
}

/// A mark that a game draws, and what it means.
#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    /// The mark alone, in a small scene.
    pub mark: Scene,
    /// What it stands for.
    pub meaning: &'static str,
}
