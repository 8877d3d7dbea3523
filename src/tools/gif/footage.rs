//! A replay as what a GIF is made from.

use super::{Caption, Footage};
use crate::base::{Lang, Millis};
use crate::play::replay::Replay;
use crate::play::scene::{Look, Scene};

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
