//! A team's three weeds.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::field::{Field, Waypoint};
use super::routes::Routes;
use super::rules::Rules;

/// One of the weeds. It is written as its number, 1 to 3 from the start side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Weed(u8);

/// Where a weed is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WeedState {
    /// Upright in the weed zone.
    Standing,
    /// Toppled by herbicide.
    Down,
    /// In the robot's hold.
    Held,
    /// In the shelter.
    Sheltered,
}

/// The states of a team's weeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weeds {
    /// Four bits for each state, with one set for each weed that is in it.
    bits: u16,
}

impl Weed {
    pub const ALL: [Self; 3] = [Self(1), Self(2), Self(3)];

    /// From 0.
    pub fn index(self) -> usize {
        usize::from(self.0 - 1)
    }

    /// Where a robot stands to reach it.
    pub fn station(self) -> Waypoint {
        Field::get().stations[self.index()]
    }

    fn bit(self) -> u16 {
        1 << self.index()
    }
}

impl TryFrom<u8> for Weed {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        Self::ALL.into_iter().find(|weed| weed.0 == number).ok_or("no such weed")
    }
}

impl fmt::Display for Weed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl Weeds {
    pub(crate) const STANDING: Self = Self { bits: 0b111 };

    /// A different number for each way that they can be.
    pub fn bits(&self) -> u16 {
        self.bits
    }

    fn bits_in(&self, state: WeedState) -> u16 {
        self.bits >> (4 * state as u16) & 0b111
    }

    pub fn is(&self, weed: Weed, state: WeedState) -> bool {
        self.bits_in(state) & weed.bit() != 0
    }

    pub fn any(&self, state: WeedState) -> bool {
        self.bits_in(state) != 0
    }

    pub fn count(&self, state: WeedState) -> u8 {
        const BITS_SET: [u8; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
        BITS_SET[usize::from(self.bits_in(state))]
    }

    pub fn set(&mut self, weed: Weed, state: WeedState) {
        self.bits = self.bits & !(0x1111 * weed.bit()) | weed.bit() << (4 * state as u16);
    }

    /// The weed in the robot's hold, which never has two.
    pub fn held(&self) -> Option<Weed> {
        self.in_state(WeedState::Held).next()
    }

    /// The weed in `state` whose station is nearest; of two as near, the lower.
    #[inline(always)]
    pub fn nearest(&self, state: WeedState, from: Waypoint, routes: &Routes) -> Option<Weed> {
        if !self.any(state) {
            return None;
        }
        routes.weeds_by_distance(from).into_iter().find(|&weed| self.is(weed, state))
    }

    /// Whether they let the team place.
    #[inline(always)]
    pub(crate) fn all_upright(&self, rules: &Rules) -> bool {
        *self == Self::STANDING
            || rules.shelter_allows_placing
                && !self.any(WeedState::Down)
                && !self.any(WeedState::Held)
    }

    fn in_state(&self, state: WeedState) -> impl Iterator<Item = Weed> {
        Weed::ALL.into_iter().filter(move |&weed| self.is(weed, state))
    }
}
