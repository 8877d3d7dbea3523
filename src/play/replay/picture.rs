//! A replay as pictures.

use super::Replay;
use crate::base::Millis;
use crate::play::scene::{LegendEntry, Look, Scene};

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
