//! A match: two strategies at a setup, ready to be played with any seed.

use super::replay::Replay;
use super::{Account, AnySetup, Forks, Outcome, Pairing, Record, Report, Takeover, Transcript};
use crate::base::{Problems, Seed, Side, Text};
use crate::language::Block;

/// Two strategies, compiled and set up. Playing it again with a seed gives the same result.
pub struct Match {
    pairing: Box<dyn Pairing>,
    names: [Text; 2],
    blocks: [Vec<Block>; 2],
}

impl Match {
    /// Red's and blue's blocks at `setup`.
    ///
    /// # Panics
    /// If the blocks were not checked against the catalogue of the setup's game.
    pub fn at(setup: &dyn AnySetup, names: [Text; 2], blocks: [&[Block]; 2]) -> Self {
        Self { pairing: setup.seat(blocks), names, blocks: blocks.map(<[_]>::to_vec) }
    }

    /// Plays it as fast as possible.
    pub fn play(&mut self, seed: Seed) -> Outcome {
        self.pairing.play(seed)
    }

    /// Plays it, and adds to `counts` how many decisions of `side` chose each of its blocks.
    ///
    /// `counts` is made one longer than [`crate::language::actions`]; its last entry is for
    /// the decisions at which nothing was doable.
    pub fn play_counting(&mut self, seed: Seed, side: Side, counts: &mut Vec<u64>) -> Outcome {
        self.pairing.play_counting(seed, side, counts)
    }

    /// Plays it, and lists its events.
    pub fn report(&mut self, seed: Seed) -> Report {
        self.pairing.report(seed)
    }

    /// Plays it, and keeps every decision with its reasons.
    pub fn record(&mut self, seed: Seed) -> Record {
        self.pairing.record(seed)
    }

    /// Plays it with a person's orders, as far as they go. Refused if one of them is not doable.
    ///
    /// A call that only adds orders to the last one goes on from where that waited.
    pub fn take_over(&mut self, seed: Seed, takeover: &Takeover) -> Result<Record, Problems> {
        self.pairing.take_over(seed, takeover)
    }

    /// Makes the moves of `transcript` in place of the strategies'. Refused if they are no whole game.
    pub fn follow(&self, seed: Seed, transcript: &Transcript) -> Result<Record, Problems> {
        self.pairing.follow(seed, transcript)
    }

    /// Plays it, and tells it as `side` would.
    pub fn account(&mut self, seed: Seed, side: Side) -> Account {
        self.pairing.account(seed, side)
    }

    /// About `most` moments of a record of this match, from which `side` can play on. None if the
    /// record stops before the game's own end.
    pub fn forks(
        &self,
        record: &Record,
        side: Side,
        most: usize,
    ) -> Result<Option<Box<dyn Forks>>, Problems> {
        self.pairing.forks([&self.blocks[0], &self.blocks[1]], record, side, most)
    }

    /// Plays it, to be watched.
    pub fn replay(&mut self, seed: Seed) -> Replay {
        let record = self.record(seed);
        self.replay_of(record).expect("a match follows its own record")
    }

    /// The replay of a record of this match, which takes no thinking.
    pub fn replay_of(&self, record: Record) -> Result<Replay, Problems> {
        let film = self.pairing.film(&record)?;
        Ok(Replay::new(film, record, self.names.clone(), self.blocks.clone()))
    }
}
