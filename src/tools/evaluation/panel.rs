//! Many opponents that stay compiled, for a quick look at one strategy after another.

use std::cell::OnceCell;
use std::sync::Arc;

use super::statistics::WIN;
use crate::base::{Problems, Seed, Side};
use crate::files::{Settings, Strategy};
use crate::play::Compiled;

/// Opponents under one set of rules. No two share a seed, so each is a sample of its own.
pub struct Panel {
    opponents: Arc<[Strategy]>,
    settings: Settings,
    /// Each is compiled when it is first met.
    compiled: Vec<OnceCell<Box<dyn Compiled>>>,
}

impl Panel {
    /// `opponents`, who play blue under `settings`.
    pub fn new(opponents: Arc<[Strategy]>, settings: Settings) -> Self {
        Self { compiled: opponents.iter().map(|_| OnceCell::new()).collect(), opponents, settings }
    }

    /// Red's points in so many `matches` against each opponent of one part in `parts`. Of
    /// `settings`, only red's robot may differ from the panel's.
    pub fn play(
        &self,
        strategy: &Strategy,
        settings: &Settings,
        [part, parts]: [u32; 2],
        matches: u32,
    ) -> Result<Vec<Vec<u8>>, Problems> {
        let game = strategy.game();
        let own = settings.compile(game, Side::Red, strategy)?;
        let against = |(place, (opponent, kept)): (u32, (_, &OnceCell<_>))| {
            let theirs = match kept.get() {
                Some(theirs) => theirs,
                None => {
                    let theirs = self.settings.compile(game, Side::Blue, opponent)?;
                    kept.get_or_init(|| theirs)
                }
            };
            let mut pairing = own.against(&**theirs);
            let points = (place * matches..(place + 1) * matches).map(|seed| {
                let winner = pairing.play(Seed::from(seed)).winner;
                winner.map_or(WIN / 2, |winner| WIN * u8::from(winner == Side::Red))
            });
            Ok(points.collect())
        };
        let all = (0..).zip(self.opponents.iter().zip(&self.compiled));
        all.filter(|(place, _)| place % parts == part).map(against).collect()
    }
}
