//! Seeds, and the streams of chance that come from them.

use std::fmt;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::Side;

/// A whole number below 2^53, which JavaScript holds exactly, that fixes all of a match's luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(try_from = "u64")]
pub struct Seed(u64);

/// The error of a seed of 2^53 or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedTooLarge;

/// What a stream of chance is used for. Each has its own, so that using one never shifts another.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    /// How a robot differs from its numbers.
    Variation,
    /// Whether throws hit.
    Hits,
    /// Whether a mechanism fails.
    Failures,
    /// Whether an action ends in a foul.
    Fouls,
    /// The face that a die lands on.
    Rolls,
    /// A strategy's own dice.
    Strategy,
}

/// A stream of chance. Every draw has a fixed width, so wasm32 draws what a native build does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice(Pcg32);

impl Seed {
    /// The largest seed.
    pub const MAX: Self = Self((1 << 53) - 1);

    /// The seed as a number.
    pub fn get(self) -> u64 {
        self.0
    }

    /// The stream that `side` uses for `purpose`.
    pub fn dice(self, side: Side, purpose: Purpose) -> Dice {
        Dice::new(self.0, purpose as u64 * 2 + side as u64)
    }

    /// The side whose action takes effect first when both end at `ms`.
    pub fn first_at(self, ms: super::Millis) -> Side {
        if scramble(scramble(self.0) ^ u64::from(ms.0)) & 1 == 0 { Side::Red } else { Side::Blue }
    }
}

impl From<u32> for Seed {
    fn from(seed: u32) -> Self {
        Self(seed.into())
    }
}

impl TryFrom<u64> for Seed {
    type Error = SeedTooLarge;

    fn try_from(seed: u64) -> Result<Self, SeedTooLarge> {
        if seed <= Self::MAX.0 { Ok(Self(seed)) } else { Err(SeedTooLarge) }
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl fmt::Display for SeedTooLarge {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "a seed is a whole number from 0 to {}", Seed::MAX)
    }
}

impl std::error::Error for SeedTooLarge {}

impl Dice {
    /// Stream number `stream` of `seed`.
    pub fn new(seed: u64, stream: u64) -> Self {
        // PCG streams that share a state are correlated, so the stream goes into the state too.
        Self(Pcg32::from_state(scramble(scramble(seed) ^ stream), stream))
    }

    /// 32 random bits.
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A whole number from 0 up to but not including `bound`, biased by at most `bound` in 2^32.
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(bound)) >> 32) as u32
    }

    /// A number from 0 up to but not including 1.
    pub fn fraction(&mut self) -> f64 {
        f64::from(self.bits()) / 4_294_967_296.0
    }

    /// True with probability `chance`.
    pub fn chance(&mut self, chance: f64) -> bool {
        self.fraction() < chance
    }

    /// One of `items`, which must not be empty.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u32) as usize]
    }
}

/// SplitMix64's step: neighbouring numbers come out unrelated.
pub(crate) fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ (value >> 31)
}
