//! Everything that changes the state of a match.

use serde::Serialize;

use super::action::Bottle;
use super::field::Waypoint;
use super::weeds::Weed;
use super::zones::Zone;

/// The effect of an action. Its side is that of the robot that acted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub enum Event {
    Arrived {
        at: Waypoint,
    },
    EnteredArea2,
    DieSet {
        face: u8,
    },
    Picked {
        bottle: Bottle,
        count: u8,
    },
    Placed {
        zone: Zone,
    },
    /// The bottle did not stand.
    Lost {
        zone: Zone,
    },
    CalledOff {
        zone: Zone,
    },
    HalfBloom,
    FullBloom,
    Removed {
        zone: Zone,
    },
    Toppled {
        weed: Weed,
    },
    Missed {
        weed: Weed,
    },
    WeedStood {
        weed: Weed,
    },
    WeedTaken {
        weed: Weed,
    },
    WeedSheltered {
        weed: Weed,
    },
    WeedReturned {
        weed: Weed,
    },
    Foul {
        #[serde(skip)]
        cause: FoulCause,
    },
    /// A retry has ended.
    Restarted,
    Declared,
}

/// What a foul was for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoulCause {
    /// The robot's own `chance.foul`.
    Mishap,
    /// It held more than its die's new face.
    Overloaded,
    /// A placing became unlawful too late to be called off.
    UnlawfulPlacing,
}
