//! A match's events, and the hash that covers them.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::Value;

use super::{Game, Outcome, Recorder};
use crate::MODEL_VERSION;
use crate::base::json::to_json;
use crate::base::{Millis, Seed, Side};

/// A match's result with everything that changed its state.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    /// How it ended.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The hash of its events.
    pub hash: MatchHash,
    /// Its seed.
    pub seed: Seed,
    /// The version of the model that played it.
    pub model: u32,
    /// Its events in order, each an object with `ms`, `side` and `event`.
    pub events: Vec<Value>,
}

/// 64-bit FNV-1a over the compact JSON of each event, and then of the outcome. Shown as hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct MatchHash(#[cfg_attr(feature = "typescript", tsify(type = "string"))] u64);

impl Default for MatchHash {
    fn default() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }
}

impl MatchHash {
    /// The hash after `json` has been added.
    pub fn then(self, json: &Value) -> Self {
        let step = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        Self(json.to_string().bytes().fold(self.0, step))
    }
}

impl fmt::Display for MatchHash {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Serialize for MatchHash {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Collects the events for a [`Report`].
#[derive(Default)]
pub(crate) struct Reporter {
    events: Vec<Value>,
}

#[derive(Serialize)]
struct Stamped<'a, E> {
    ms: Millis,
    side: Side,
    #[serde(flatten)]
    event: &'a E,
}

impl Reporter {
    pub(crate) fn note(&mut self, ms: Millis, side: Side, event: &impl Serialize) {
        self.events.push(to_json(&Stamped { ms, side, event }));
    }

    pub(crate) fn finish(self, seed: Seed, outcome: Outcome) -> Report {
        let hash =
            self.events.iter().fold(MatchHash::default(), MatchHash::then).then(&to_json(&outcome));
        Report { outcome, hash, seed, model: MODEL_VERSION, events: self.events }
    }
}

impl<G: Game> Recorder<G> for Reporter {
    #[inline]
    fn watches_decisions(&self) -> bool {
        false
    }

    fn event(&mut self, ms: Millis, side: Side, event: G::Event) {
        self.note(ms, side, &event);
    }
}
