//! The language and colours that a scene is drawn in.

use serde::Deserialize;

use super::{Colour, Outline, Point, Rect};
use crate::base::{Lang, Side};

/// Whether a scene stands on a light page or a dark one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    /// Dark marks on a light ground.
    #[default]
    Light,
    /// Light marks on a dark ground.
    Dark,
}

/// How the viewer wants a scene drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    /// The language of its text.
    pub lang: Lang,
    /// Its colours.
    pub theme: Theme,
}

impl Look {
    /// The wording in the viewer's language.
    pub fn say<T>(self, ja: T, en: T) -> T {
        match self.lang {
            Lang::Ja => ja,
            Lang::En => en,
        }
    }

    /// The value for the viewer's theme.
    pub(crate) fn by_theme<T>(self, light: T, dark: T) -> T {
        match self.theme {
            Theme::Light => light,
            Theme::Dark => dark,
        }
    }

    /// The colour `0xRRGGBB` for the viewer's theme.
    pub fn colour(self, light: u32, dark: u32) -> Colour {
        Colour::hex(self.by_theme(light, dark))
    }

    /// The colours that all games share.
    pub fn inks(self) -> Inks {
        Inks {
            paper: self.colour(0xffffff, 0x211e2b),
            text: self.colour(0x23262e, 0xeceef2),
            quiet: self.colour(0x5c6270, 0xaab1bf),
            rule: self.colour(0xd9dce3, 0x3a404d),
            solid: [self.colour(0xd03a28, 0xd4402e), self.colour(0x1f66d1, 0x2f72dc)],
            line: [self.colour(0xc2341f, 0xff8d78), self.colour(0x1a5fc8, 0x82b4ff)],
        }
    }
}

/// The colours that all games share, in one theme.
#[derive(Clone, Copy, Debug)]
pub struct Inks {
    /// The ground of a scene.
    pub paper: Colour,
    /// Text that matters.
    pub text: Colour,
    /// Text that explains.
    pub quiet: Colour,
    /// Thin dividing lines.
    pub rule: Colour,
    solid: [Colour; 2],
    line: [Colour; 2],
}

impl Inks {
    /// A side's colour for filled shapes. White text reads on it.
    pub fn solid(&self, side: Side) -> Colour {
        self.solid[side]
    }

    /// A side's colour for text and lines on the paper.
    pub fn line(&self, side: Side) -> Colour {
        self.line[side]
    }
}

/// The shape that tells the sides apart without colour: red is round and blue is square.
pub(crate) fn side_mark(side: Side, centre: Point, width: f32) -> Outline {
    match side {
        Side::Red => Outline::Circle(centre, width / 2.0),
        Side::Blue => Rect::centred(centre, width * 0.92, width * 0.92).rounded(width * 0.14),
    }
}
