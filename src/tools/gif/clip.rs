//! Which moments of a match a GIF shows, and for how long.

use std::fmt;
use std::ops::RangeInclusive;

use super::FontError;
use crate::base::{Problems, Text};
use crate::play::scene::Look;

/// The shortest that keeps the busiest whole match under 1 MB.
const FRAME_MS: u32 = 60;
/// Viewers slow down frames that are shorter.
const SHORTEST_FRAME_MS: u32 = 20;
/// How long the last frame stays.
const HOLD_MS: u32 = 3000;
/// The longest that a GIF may play, which is the longest match at its own speed.
const LONGEST_SECONDS: f64 = 600.0;

/// What the user asks of a GIF.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GifOptions {
    /// The moment of the match at which it starts.
    pub from_ms: f64,
    /// How much of the match it shows. `None`, or more than is left, runs to the end.
    pub length_ms: Option<f64>,
    /// Seconds of the match to one second of the GIF.
    pub speed: f64,
    /// Its width in pixels.
    pub size: u32,
    /// Its language and theme.
    pub look: Look,
}

impl GifOptions {
    /// The speeds allowed.
    pub const SPEEDS: RangeInclusive<f64> = 0.1..=100.0;
    /// The widths allowed.
    pub const SIZES: RangeInclusive<u32> = 200..=1600;

    /// The whole match at ten times its speed, 570 pixels wide.
    pub fn whole_match(look: Look) -> Self {
        Self { from_ms: 0.0, length_ms: None, speed: 10.0, size: 570, look }
    }
}

/// Why no GIF can be made.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GifError {
    /// The start lies outside the match.
    Start {
        /// The start that was asked for.
        from_ms: f64,
        /// The end of the match.
        end_ms: u32,
    },
    /// This length in ms is not above zero.
    Length(f64),
    /// This speed is outside [`GifOptions::SPEEDS`].
    Speed(f64),
    /// This width is outside [`GifOptions::SIZES`].
    Size(u32),
    /// The GIF would play for this many seconds, which is too long.
    TooLong(f64),
    /// The font cannot be read.
    Font(FontError),
}

impl GifError {
    /// What is wrong and what to do about it.
    pub fn message(&self) -> Text {
        let (ja, en) = match *self {
            Self::Start { from_ms, end_ms } => {
                let (from, end) = (from_ms / 1000.0, f64::from(end_ms) / 1000.0);
                (
                    format!("開始の {from} 秒は試合の外です。0〜{end} 秒にしてください"),
                    format!("a start at {from} s is outside the match; use 0 to {end}"),
                )
            }
            Self::Length(ms) => {
                let seconds = ms / 1000.0;
                (
                    format!("長さ {seconds} 秒の GIF は作れません。0 秒より長くしてください"),
                    format!("a clip cannot last {seconds} s; use more than 0"),
                )
            }
            Self::Speed(speed) => {
                let (least, most) = GifOptions::SPEEDS.into_inner();
                (
                    format!("速さ {speed} 倍は範囲外です。{least}〜{most} 倍にしてください"),
                    format!("a speed of {speed} is out of range; use {least} to {most}"),
                )
            }
            Self::Size(size) => {
                let (least, most) = GifOptions::SIZES.into_inner();
                (
                    format!("幅 {size} px は範囲外です。{least}〜{most} px にしてください"),
                    format!("a width of {size} px is out of range; use {least} to {most}"),
                )
            }
            Self::TooLong(seconds) => (
                format!(
                    "再生に {seconds} 秒かかる GIF になります（上限は {LONGEST_SECONDS} 秒）。速さを上げるか、短く切り出してください"
                ),
                format!(
                    "the GIF would play for {seconds} s, and the limit is {LONGEST_SECONDS}; raise the speed or take a shorter clip"
                ),
            ),
            Self::Font(_) => (
                "GIF 用のフォントが壊れています。ページを読み込み直してください".to_owned(),
                "the font for GIFs is damaged; reload the page".to_owned(),
            ),
        };
        Text { ja, en }
    }
}

impl fmt::Display for GifError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.message().en)
    }
}

impl std::error::Error for GifError {}

impl From<GifError> for Problems {
    fn from(error: GifError) -> Self {
        error.message().into()
    }
}

/// Checked options: the frames of one GIF.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clip {
    from_ms: u32,
    to_ms: u32,
    /// Match time between two frames.
    step_ms: f64,
    /// How long it plays before the held frame, in the hundredths of a second that a GIF counts in.
    playing_ms: u32,
    width: u16,
}

impl Clip {
    /// The clip that `options` cut from a match that ends at `end_ms`.
    pub fn new(options: &GifOptions, end_ms: u32) -> Result<Self, GifError> {
        let &GifOptions { from_ms, length_ms, speed, size, .. } = options;
        let length_ms = length_ms.unwrap_or(f64::INFINITY);
        if !(0.0..=f64::from(end_ms)).contains(&from_ms.round()) {
            return Err(GifError::Start { from_ms, end_ms });
        } else if length_ms.is_nan() || length_ms <= 0.0 {
            return Err(GifError::Length(length_ms));
        } else if !GifOptions::SPEEDS.contains(&speed) {
            return Err(GifError::Speed(speed));
        } else if !GifOptions::SIZES.contains(&size) {
            return Err(GifError::Size(size));
        }
        let to_ms = ((from_ms + length_ms).round() as u32).min(end_ms);
        let from_ms = from_ms.round() as u32;
        let seconds = f64::from(to_ms - from_ms) / speed / 1000.0;
        if seconds > LONGEST_SECONDS {
            return Err(GifError::TooLong(seconds.ceil()));
        }
        let playing_ms = (seconds * 100.0).round() as u32 * 10;
        Ok(Self {
            from_ms,
            to_ms,
            playing_ms,
            step_ms: f64::from(FRAME_MS) * speed,
            width: size as u16,
        })
    }

    /// Its width in pixels.
    pub fn width(self) -> u16 {
        self.width
    }

    /// How many frames it has, counting the held one.
    pub fn frames(self) -> usize {
        ((self.playing_ms + FRAME_MS - SHORTEST_FRAME_MS) / FRAME_MS) as usize + 1
    }

    /// The moment of the match that `frame` shows. The last shows the clip's very end.
    pub fn match_ms(self, frame: usize) -> u32 {
        if frame + 1 >= self.frames() {
            return self.to_ms;
        }
        let offset = (frame as f64 * self.step_ms).round() as u32;
        self.from_ms + offset
    }

    /// How long `frame` stays on the screen. The one before the held frame takes up the remainder.
    pub fn shown_ms(self, frame: usize) -> u32 {
        match self.frames().saturating_sub(frame + 1) {
            0 => HOLD_MS,
            1 => self.playing_ms - frame as u32 * FRAME_MS,
            _ => FRAME_MS,
        }
    }
}
