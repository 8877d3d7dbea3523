//! The rule options: where the readings of the rulebook differ, or are silent.

use serde::{Deserialize, Deserializer};

use crate::base::Millis;

/// One reading of the rules.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    #[serde(rename = "match_seconds", deserialize_with = "from_seconds")]
    pub length: Millis,
    pub stage: Stage,
    pub start_face: u8,
    pub zone_room: u8,
    pub keep_half_bloom: bool,
    pub standing_weeds: StandingWeeds,
    pub shelter_allows_placing: bool,
    pub removed_sakura: RemovedSakura,
    pub tie: Tie,
    /// As in model 1, for the matches that were stored with it.
    #[serde(skip)]
    pub retry_loses_removed: bool,
}

/// Whether the first declaration ends the match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Final,
    League,
}

/// When a robot may stand a toppled weed up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StandingWeeds {
    NeedsRoom,
    Free,
    RetryOnly,
}

/// Where a removed bottle goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RemovedSakura {
    Dropped,
    Held,
}

/// What equal scores lead to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tie {
    Rulebook,
    Draw,
}

/// Reads a time that a file gives in seconds.
pub fn from_seconds<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Millis, D::Error> {
    f64::deserialize(deserializer).map(Millis::from_seconds)
}
