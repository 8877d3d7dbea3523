//! Colours, mixed in whole numbers so that every platform gets the same pixels.

use std::fmt;

/// An sRGB colour with an opacity. It displays as CSS.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour {
    /// Red, green and blue.
    pub rgb: [u8; 3],
    /// From 0 (invisible) to 255 (opaque).
    pub alpha: u8,
}

impl Colour {
    /// Opaque white.
    pub const WHITE: Self = Self::hex(0xffffff);

    /// The opaque colour `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self { rgb: [red, green, blue], alpha: u8::MAX }
    }

    /// This colour with its opacity multiplied by `opacity`, from 0 to 1.
    pub fn faded(self, opacity: f32) -> Self {
        let alpha = (f32::from(self.alpha) * opacity.clamp(0.0, 1.0)).round() as u8;
        Self { alpha, ..self }
    }

    /// The opaque colour seen where this one lies on `ground`.
    pub fn on(self, ground: Self) -> Self {
        Self { rgb: blend(ground.rgb, self.rgb, self.alpha), alpha: u8::MAX }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [red, green, blue] = self.rgb;
        write!(f, "#{red:02x}{green:02x}{blue:02x}{:02x}", self.alpha)
    }
}

/// `over` laid on `under` with an opacity of `alpha` in 255.
pub(crate) fn blend(under: [u8; 3], over: [u8; 3], alpha: u8) -> [u8; 3] {
    let alpha = u32::from(alpha);
    let mix = |i: usize| u32::from(under[i]) * (255 - alpha) + u32::from(over[i]) * alpha;
    [0, 1, 2].map(|i| ((mix(i) + 127) / 255) as u8)
}
