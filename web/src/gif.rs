//! Making a GIF, a frame at a time.

use std::rc::Rc;

use sakusen::base::Lang;
use sakusen::play::scene::{Look, Theme};
use sakusen::tools::gif::{self, Font, GifError, GifOptions};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

use crate::boundary::{Fallible, from_js};
use crate::replay::Replay;

#[wasm_bindgen(typescript_custom_section)]
const OPTIONS: &str = "export type GifRequest = { from_ms: number; length_ms?: number; speed: number; size: number; lang: Lang };";

#[derive(Deserialize)]
struct GifRequest {
    from_ms: f64,
    length_ms: Option<f64>,
    speed: f64,
    size: u32,
    lang: Lang,
}

/// A GIF being made. It takes about a second, so run it in a worker.
#[wasm_bindgen]
pub struct GifJob(gif::GifJob<Rc<sakusen::play::replay::Replay>>);

#[wasm_bindgen]
impl GifJob {
    /// Checks the options. `font` is the bytes of `assets/gif-font.otf`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        replay: &Replay,
        #[wasm_bindgen(unchecked_param_type = "GifRequest")] options: &JsValue,
        font: Vec<u8>,
    ) -> Fallible<Self> {
        let GifRequest { from_ms, length_ms, speed, size, lang } = from_js(options)?;
        let options = GifOptions {
            from_ms,
            length_ms,
            speed,
            size,
            look: Look { lang, theme: Theme::Light },
        };
        let font = Font::new(font).map_err(GifError::Font)?;
        Ok(Self(gif::GifJob::new(Rc::clone(&replay.0), &options, font)?))
    }

    /// Draws one more frame, and returns the progress: exactly 1 once nothing is left.
    pub fn step(&mut self) -> f64 {
        self.0.step()
    }

    /// Draws whatever is left, returns the file's bytes, and frees the job.
    pub fn finish(self) -> Vec<u8> {
        self.0.finish()
    }
}
