//! The timed things that a robot can do.

use serde::{Deserialize, Serialize};

use super::field::Waypoint;
use super::weeds::Weed;
use super::zones::{Zone, ZoneSet};
use crate::base::Millis;

/// How long a robot waits before it decides again, when it has nothing to do.
pub(crate) const PAUSE: Millis = Millis(500);

/// One timed thing, whose effect comes at its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Drives the segment to `next`, on the way to `goal`.
    Drive {
        next: Waypoint,
        goal: Waypoint,
    },
    SetDie {
        face: u8,
    },
    Pick {
        bottle: Bottle,
        count: u8,
    },
    /// Places in `zone`, and in the following zones that `fit` if the robot places several at once.
    Place {
        zone: Zone,
        fit: Fit,
    },
    Remove {
        zone: Zone,
    },
    Throw {
        weed: Weed,
    },
    StandWeed {
        weed: Weed,
    },
    /// Takes a weed from the weed zone.
    LiftWeed {
        weed: Weed,
    },
    /// Puts the held weed down in the shelter.
    ShelterWeed {
        weed: Weed,
    },
    /// Takes a weed from the shelter.
    FetchWeed {
        weed: Weed,
    },
    /// Stands the held weed in its place.
    ReturnWeed {
        weed: Weed,
    },
    Retry,
    Declare,
    Wait {
        length: Millis,
    },
    /// Pauses, because no block is doable.
    Idle,
    /// Stands still for good, after declaring in a league match.
    Rest,
}

/// A kind of bottle that a robot picks from a supply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Bottle {
    Sakura,
    Herbicide,
}

/// The zones that a `place` block is willing to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fit {
    pub range: ZoneSet,
    pub company: Company,
    pub per_zone: u8,
}

/// Whose bottles a `place` block lets be in the zone already.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Company {
    #[default]
    Empty,
    NoFoe,
    Any,
}

impl Bottle {
    /// Where its supply is.
    pub fn supply(self) -> Waypoint {
        match self {
            Self::Sakura => Waypoint::SAKURA,
            Self::Herbicide => Waypoint::HERBICIDE,
        }
    }
}
