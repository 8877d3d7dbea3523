//! Plays a GIF as a viewer does, with a decoder that shares no code with our encoder.

use sakusen::tools::gif::{Footage, GifOptions, Palette, Raster, frame_scene};

/// What is on the screen from `from_ms` for `shown_ms`.
pub struct Shown<'a> {
    pub from_ms: u32,
    pub shown_ms: u32,
    pub indices: &'a [u8],
}

pub struct Viewer<'a>(pub &'a [u8]);

impl Viewer<'_> {
    fn decoder(&self) -> gif::Decoder<&[u8]> {
        let mut options = gif::DecodeOptions::new();
        options.check_frame_consistency(true);
        options.skip_frame_decoding(true);
        options.read_info(self.0).unwrap()
    }

    pub fn size(&self) -> (u16, u16) {
        (self.decoder().width(), self.decoder().height())
    }

    pub fn palette(&self) -> Palette {
        Palette::new(self.decoder().global_palette().unwrap().as_chunks().0.to_vec())
    }

    pub fn play(&self, mut watch: impl FnMut(Shown)) {
        let mut decoder = self.decoder();
        let width = usize::from(decoder.width());
        let mut screen = vec![0; width * usize::from(decoder.height())];
        let mut from_ms = 0;
        while let Some(frame) = decoder.read_next_frame().unwrap() {
            assert_eq!(frame.dispose, gif::DisposalMethod::Keep);
            // Unlike `gif`'s own reading, this refuses too many pixels and a missing end code.
            let mut lzw = weezl::decode::Decoder::new(weezl::BitOrder::Lsb, frame.buffer[0]);
            let indices = lzw.decode(&frame.buffer[1..]).unwrap();
            assert!(lzw.has_ended());
            assert_eq!(indices.len(), usize::from(frame.width) * usize::from(frame.height));
            for (row, line) in indices.chunks(frame.width.into()).enumerate() {
                let start = (usize::from(frame.top) + row) * width + usize::from(frame.left);
                for (pixel, &index) in screen[start..].iter_mut().zip(line) {
                    if Some(index) != frame.transparent {
                        *pixel = index;
                    }
                }
            }
            let shown_ms = u32::from(frame.delay) * 10;
            watch(Shown { from_ms, shown_ms, indices: &screen });
            from_ms += shown_ms;
        }
    }

    pub fn delays(&self) -> Vec<u32> {
        let mut delays = Vec::new();
        self.play(|shown| delays.push(shown.shown_ms));
        delays
    }

    /// Holds every `stride`th frame equal to `footage` drawn afresh at the moment that the options
    /// give for it, in the GIF's palette. Returns the worst frame's mean error in levels of 255.
    pub fn check_against(
        &self,
        footage: &impl Footage,
        options: &GifOptions,
        stride: usize,
    ) -> f64 {
        let (font, mut palette) = (crate::render::font(), self.palette());
        let end = (options.from_ms + options.length_ms.unwrap_or(f64::INFINITY))
            .min(footage.length_ms().into());
        let total_ms: u32 = self.delays().iter().sum();
        let (mut count, mut worst) = (0, 0.0f64);
        self.play(|shown| {
            count += 1;
            let is_last = shown.from_ms + shown.shown_ms == total_ms;
            if (count - 1) % stride != 0 && !is_last {
                return;
            }
            let ms = if is_last {
                end
            } else {
                options.from_ms + f64::from(shown.from_ms) * options.speed
            };
            let scene = frame_scene(footage, ms.round() as u32, options.look);
            let mut fresh = Raster::new(options.size as u16, scene.aspect());
            fresh.show(scene, &font);
            assert_eq!(fresh.pixels().len(), shown.indices.len());
            let mut error = 0;
            for (&rgb, &index) in fresh.pixels().iter().zip(shown.indices) {
                assert_eq!(index, palette.index_of(rgb), "at {ms} ms");
                let seen = palette.colours()[usize::from(index)];
                error += (0..3).map(|i| u32::from(seen[i].abs_diff(rgb[i]))).sum::<u32>();
            }
            worst = worst.max(f64::from(error) / (3 * shown.indices.len()) as f64);
        });
        assert!(count > 0);
        worst
    }
}
