//! A replay as pictures: for the canvas, and for a GIF.

use super::Replay;
use crate::render::gif::{Caption, Footage};
use crate::render::{LegendEntry, Look, Scene};
use crate::{Lang, Millis};

impl Replay {
    /// The picture at `ms`, or at the end if that is earlier.
    pub fn scene(&self, ms: Millis, look: Look) -> Scene {
        self.film.scene(self.frame_at(ms), ms.min(self.duration()), look)
    }

    /// The marks in its pictures, and what they mean.
    pub fn legend(&self, look: Look) -> Vec<LegendEntry> {
        self.film.legend(look)
    }
}

impl Footage for Replay {
    fn length_ms(&self) -> u32 {
        self.duration().0
    }

    fn picture(&self, ms: u32, look: Look) -> Scene {
        self.scene(Millis(ms), look)
    }

    fn caption(&self, ms: u32, lang: Lang) -> Caption {
        let (ms, report) = (Millis(ms), self.report());
        Caption {
            names: self.names.each_ref().map(|name| name.get(lang).to_owned()),
            score: self.score(ms),
            clock: self.clock(ms),
            seed: report.seed.get(),
            result: (ms >= self.duration())
                .then(|| (report.outcome.winner, self.result().get(lang).to_owned())),
        }
    }
}
