//! Many opponents that stay compiled, for a quick look at one strategy after another.

use std::sync::{Arc, OnceLock};

use crate::base::{Problems, Seed, Side};
use crate::files::{Settings, Strategy};
use crate::play::Compiled;

/// Opponents under one set of rules. No two share a seed, so each is a sample of its own.
pub struct Panel {
    opponents: Arc<[Strategy]>,
    settings: Settings,
    /// Each is compiled when it is first met.
    compiled: Vec<OnceLock<Box<dyn Compiled>>>,
}

impl Panel {
    /// `opponents`, who have blue's robot under `settings`.
    pub fn new(opponents: Arc<[Strategy]>, settings: Settings) -> Self {
        Self { compiled: opponents.iter().map(|_| OnceLock::new()).collect(), opponents, settings }
    }

    /// Who they are.
    pub(crate) fn opponents(&self) -> &[Strategy] {
        &self.opponents
    }

    /// The one at this `place`, to be met by a strategy of its game.
    pub(crate) fn compiled(&self, place: usize) -> Result<&dyn Compiled, Problems> {
        let (opponent, kept) = (&self.opponents[place], &self.compiled[place]);
        if let Some(compiled) = kept.get() {
            return Ok(&**compiled);
        }
        let compiled = self.settings.compile(opponent.game(), Side::Blue, opponent)?;
        Ok(&**kept.get_or_init(|| compiled))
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
        let game = self.opponents.first().unwrap_or(strategy).game();
        let own = settings.compile(game, Side::Red, strategy)?;
        let against = |place: u32| {
            let mut pairing = own.against(self.compiled(place as usize)?);
            let seeds = (place * matches..(place + 1) * matches).map(Seed::from);
            Ok(seeds.map(|seed| pairing.play(seed).points(Side::Red)).collect())
        };
        (part..self.opponents.len() as u32).step_by(parts as usize).map(against).collect()
    }
}
