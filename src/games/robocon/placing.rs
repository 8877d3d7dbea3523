//! Where a sakura may go, and why not.

use super::action::{Company, Fit};
use super::refusal::Refusal;
use super::rules::Rules;
use super::state::State;
use super::weeds::WeedState;
use super::zones::{HALF_BLOOM_ZONES, Zone, ZoneSet};
use crate::base::Side;

impl State {
    /// The zones in which `side` may place now.
    #[inline(always)]
    pub(super) fn lawful_zones(&self, rules: &Rules, side: Side) -> ZoneSet {
        if !self.teams[side].weeds.all_upright(rules) {
            return ZoneSet::NONE;
        }
        let zones = self.zones.without_gap_below();
        if zones.contains(Zone::LAST) && self.zones.count_held_by(side) < HALF_BLOOM_ZONES {
            return zones & !ZoneSet::only(Zone::LAST);
        }
        zones
    }

    /// The zones that are lawful, have space, and are what the block asks for.
    #[inline(always)]
    pub(super) fn fitting_zones(&self, rules: &Rules, side: Side, fit: Fit) -> ZoneSet {
        self.wanted_zones(side, fit) & self.zones.with_space() & self.lawful_zones(rules, side)
    }

    #[inline(always)]
    fn wanted_zones(&self, side: Side, fit: Fit) -> ZoneSet {
        let with_fewer = || self.zones.with_fewer(side, fit.per_zone);
        fit.range
            & match fit.company {
                Company::Empty => self.zones.empty(),
                Company::NoFoe => !self.zones.held_by(side.foe()) & with_fewer(),
                Company::Any => with_fewer(),
            }
    }

    /// Why no zone fits.
    #[inline(always)]
    pub(super) fn placing_ban(&self, rules: &Rules, side: Side, fit: Fit) -> Refusal {
        let weeds = &self.teams[side].weeds;
        let wanted = self.wanted_zones(side, fit);
        let open = wanted & self.zones.with_space();
        if weeds.any(WeedState::Down) {
            Refusal::WeedDown
        } else if weeds.any(WeedState::Held) {
            Refusal::WeedHeld
        } else if !weeds.all_upright(rules) {
            Refusal::WeedSheltered
        } else if wanted.is_empty() {
            match fit.company {
                Company::Empty => Refusal::NoEmptyZoneInRange,
                _ if (fit.range & self.zones.with_fewer(side, fit.per_zone)).is_empty() => {
                    Refusal::EnoughInEveryZone
                }
                _ => Refusal::FoeInEveryZone,
            }
        } else if open.is_empty() {
            Refusal::ZonesFull
        } else if let Some(gap) =
            self.zones.empty().lowest().filter(|&gap| Some(gap) < open.lowest())
        {
            Refusal::EmptyZoneBelow(gap)
        } else {
            Refusal::NoHalfBloom
        }
    }
}
