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
    /// For each state, a bit for each weed that is in it.
    by_state: [u8; 4],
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

    fn bit(self) -> u8 {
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
    pub const STANDING: Self = Self { by_state: [0b111, 0, 0, 0] };

    pub fn is(&self, weed: Weed, state: WeedState) -> bool {
        self.by_state[state as usize] & weed.bit() != 0
    }

    pub fn any(&self, state: WeedState) -> bool {
        self.by_state[state as usize] != 0
    }

    pub fn count(&self, state: WeedState) -> u8 {
        const BITS_SET: [u8; 8] = [0, 1, 1, 2, 1, 2, 2, 3];
        BITS_SET[usize::from(self.by_state[state as usize] & 0b111)]
    }

    pub fn set(&mut self, weed: Weed, state: WeedState) {
        self.by_state = self.by_state.map(|weeds| weeds & !weed.bit());
        self.by_state[state as usize] |= weed.bit();
    }

    /// The weed in the robot's hold, which never has two.
    pub fn held(&self) -> Option<Weed> {
        self.in_state(WeedState::Held).next()
    }

    /// The weed in `state` whose station is nearest; of two as near, the lower.
    pub fn nearest(&self, state: WeedState, from: Waypoint, routes: &Routes) -> Option<Weed> {
        self.in_state(state).min_by_key(|weed| routes.millimetres(from, weed.station()))
    }

    /// Whether they let the team place.
    pub fn all_upright(&self, rules: &Rules) -> bool {
        *self == Self::STANDING
            || rules.shelter_allows_placing
                && !self.any(WeedState::Down)
                && !self.any(WeedState::Held)
    }

    fn in_state(&self, state: WeedState) -> impl Iterator<Item = Weed> {
        Weed::ALL.into_iter().filter(move |&weed| self.is(weed, state))
    }
}
