//! A match as an animated GIF, made a frame at a time.

mod band;
mod clip;
mod font;
mod footage;
mod lzw;
mod palette;
mod raster;
mod stencil;
mod writer;

pub use band::Caption;
pub use clip::{Clip, GifError, GifOptions};
pub use font::Font;
pub(crate) use font::FontError;
pub use palette::Palette;
pub use raster::Raster;

use std::ops::Deref;

use crate::base::Lang;
use crate::play::scene::{Look, Scene};
use palette::Census;
use writer::Writer;

/// The palette is chosen from this many frames, spread over the clip.
const SURVEYED_FRAMES: usize = 24;

/// What a GIF is made from: something that can be drawn at any moment.
pub trait Footage {
    /// Its length in ms.
    fn length_ms(&self) -> u32;
    /// The picture at `ms`. Every scene has the same frame.
    fn picture(&self, ms: u32, look: Look) -> Scene;
    /// What the top band says at `ms`.
    fn caption(&self, ms: u32, lang: Lang) -> Caption;
}

/// What a GIF shows at `ms`: the footage's picture under the top band.
pub fn frame_scene(footage: &impl Footage, ms: u32, look: Look) -> Scene {
    band::above(footage.picture(ms, look), &footage.caption(ms, look.lang), look)
}

enum Stage {
    /// Counting the colours of a few frames.
    Surveying(Census),
    Writing(Box<Writer>),
}

/// A GIF being made. `F` is a reference or a smart pointer to the footage.
pub struct GifJob<F> {
    footage: F,
    font: Font,
    look: Look,
    clip: Clip,
    raster: Raster,
    stage: Stage,
    steps_done: usize,
}

impl<F: Deref<Target: Footage + Sized>> GifJob<F> {
    /// Checks the options against the footage. Nothing is drawn yet.
    pub fn new(footage: F, options: &GifOptions, font: Font) -> Result<Self, GifError> {
        let clip = Clip::new(options, footage.length_ms())?;
        let aspect = frame_scene(&*footage, 0, options.look).aspect();
        Ok(Self {
            footage,
            font,
            look: options.look,
            clip,
            raster: Raster::new(clip.width(), aspect),
            stage: Stage::Surveying(Census::default()),
            steps_done: 0,
        })
    }

    /// Draws one more frame, and returns the progress: exactly 1 once nothing is left.
    pub fn step(&mut self) -> f64 {
        let frames = self.clip.frames();
        let surveyed = frames.min(SURVEYED_FRAMES);
        if self.steps_done == surveyed + frames {
            return 1.0;
        }
        let frame = match self.stage {
            Stage::Surveying(_) => self.steps_done * (frames - 1) / (surveyed - 1).max(1),
            Stage::Writing(_) => self.steps_done - surveyed,
        };
        let scene = frame_scene(&*self.footage, self.clip.match_ms(frame), self.look);
        self.raster.show(scene, &self.font);
        self.steps_done += 1;
        match &mut self.stage {
            Stage::Surveying(census) => {
                census.count(&self.raster);
                if self.steps_done == surveyed {
                    self.stage =
                        Stage::Writing(Box::new(Writer::new(&self.raster, census.palette())));
                }
            }
            Stage::Writing(writer) => writer.add(&self.raster, self.clip.shown_ms(frame)),
        }
        self.steps_done as f64 / (surveyed + frames) as f64
    }

    /// Draws whatever is left, and returns the file's bytes.
    pub fn finish(mut self) -> Vec<u8> {
        while self.step() < 1.0 {}
        match self.stage {
            Stage::Writing(writer) => writer.finish(),
            Stage::Surveying(_) => unreachable!("a clip has a frame, so its survey ends"),
        }
    }
}
