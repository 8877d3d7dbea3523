//! What each block and quantity reads, of all that can change while a robot drives or waits.
//!
//! Its own die, hold and supplies need no mention: only its own actions change them, and after
//! those it decides anyway. Nor do the weeds, or a bottle that is removed or given back: see [`Reads::ALWAYS`].

use std::ops::{BitOr, BitOrAssign};

use super::changes::Changes;
use crate::games::robocon::blocks::{Block, Order, Placing, Removal};
use crate::games::robocon::field::Waypoint;
use crate::games::robocon::quantities::{Quantity, Reading};
use crate::games::robocon::team::Team;
use crate::games::robocon::zones::ZONES;

/// What could make a decision come out otherwise, apart from the time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Reads {
    /// These changes by the opponent.
    pub changes: Changes,
    /// The robot's reaching or leaving a waypoint whose bit is set.
    pub places: u32,
}

/// What a quantity follows from.
pub enum Input {
    Field(Reads),
    Elapsed,
    Remaining,
}

impl Reads {
    pub(crate) const NOTHING: Self = Self::foe(Changes::NONE);
    /// What every decision is taken to read.
    pub const ALWAYS: Self = Self::foe(Changes::RARE);
    const ZONE_BOTTLES: Self = Self::foe(Changes::PLACING);
    /// The waypoints in front of the zones have the lowest numbers.
    const OWN_ZONE: Self = Self::own_places((1 << ZONES) - 1);
    const OWN_PLACE: Self = Self::own_places(u32::MAX);

    const fn foe(changes: Changes) -> Self {
        Self { changes, places: 0 }
    }

    const fn own_places(places: u32) -> Self {
        Self { changes: Changes::NONE, places }
    }

    fn whether_at(place: Waypoint) -> Self {
        Self::own_places(place.bit())
    }

    /// What trying `block` reads, for the robot of `team`.
    ///
    /// Choosing the nearest zone or weed reads no place: it stays the nearest on the way to it.
    #[inline(always)]
    pub(crate) fn of_block(block: &Block, team: &Team) -> Self {
        match *block {
            Block::Place(_) if team.sakura.held == 0 => Self::NOTHING,
            Block::Place(Placing(_, order)) | Block::Remove(Removal(_, order)) => match order {
                Order::Nearest | Order::Lowest | Order::Highest => Self::ZONE_BOTTLES,
                Order::Here => Self::ZONE_BOTTLES | Self::OWN_ZONE,
            },
            Block::WaitAtNextZone => Self::ZONE_BOTTLES,
            Block::GoTo { place } => Self::whether_at(place),
            Block::Declare
            | Block::SetDie { .. }
            | Block::RefillSakura { .. }
            | Block::RefillHerbicide { .. }
            | Block::ThrowHerbicide
            | Block::StandWeed
            | Block::ShelterWeed
            | Block::ReturnWeed
            | Block::Retry
            | Block::Wait { .. } => Self::NOTHING,
        }
    }
}

impl Input {
    pub fn of(Quantity { reading, of_foe }: Quantity) -> Self {
        let own_or_foes = |own, foes| if of_foe { Reads::foe(foes) } else { own };
        let foes = |changes| own_or_foes(Reads::NOTHING, changes);
        Self::Field(match reading {
            Reading::Elapsed => return Self::Elapsed,
            Reading::Remaining => return Self::Remaining,
            Reading::NextZone => Reads::ZONE_BOTTLES,
            Reading::Lead => Reads::foe(Changes::PLACING | Changes::STOCK),
            Reading::Score | Reading::Sakura => foes(Changes::PLACING | Changes::STOCK),
            Reading::Room => foes(Changes::PLACING | Changes::STOCK | Changes::ROBOT),
            Reading::Zones | Reading::Placed | Reading::FullBloom => foes(Changes::PLACING),
            Reading::Herbicide | Reading::Die | Reading::SakuraLeft | Reading::HerbicideLeft => {
                foes(Changes::STOCK)
            }
            Reading::RemovedHeld
            | Reading::WeedsStanding
            | Reading::WeedsDown
            | Reading::WeedsSheltered => Reads::ALWAYS,
            Reading::AtZone => own_or_foes(Reads::OWN_ZONE, Changes::ARRIVAL),
            Reading::AtSakura => own_or_foes(Reads::whether_at(Waypoint::SAKURA), Changes::ARRIVAL),
            Reading::AtHerbicide => {
                own_or_foes(Reads::whether_at(Waypoint::HERBICIDE), Changes::ARRIVAL)
            }
            Reading::MetresToNextZone => {
                Reads::ZONE_BOTTLES
                    | own_or_foes(Reads::OWN_PLACE, Changes::ARRIVAL | Changes::ROBOT)
            }
            Reading::Placing | Reading::Removing | Reading::Throwing | Reading::Stopped => {
                foes(Changes::TASK)
            }
        })
    }
}

impl BitOr for Reads {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self { changes: self.changes | other.changes, places: self.places | other.places }
    }
}

impl BitOrAssign for Reads {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}
