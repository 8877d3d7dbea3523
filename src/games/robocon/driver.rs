//! Picks where a block takes the robot: which supply, zone or weed.

use super::action::{Action, Bottle, Fit};
use super::blocks::Order;
use super::field::Waypoint;
use super::foresight::Foresight;
use super::plan::News;
use super::refusal::Refusal;
use super::robot::Robot;
use super::routes::Routes;
use super::rules::{Rules, StandingWeeds};
use super::state::State;
use super::team::Team;
use super::weeds::{Weed, WeedState};
use super::zones::{Zone, ZoneSet};
use crate::Side;

/// A block's place, or why it is not doable.
pub type Attempt = Result<Waypoint, Refusal>;

pub fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// One side, about to decide.
pub struct Driver<'a> {
    pub state: &'a State,
    pub side: Side,
    pub team: &'a Team,
    pub robot: &'a Robot,
    pub rules: &'a Rules,
    pub routes: &'a Routes,
    pub foresight: &'a mut Foresight,
}

impl Driver<'_> {
    #[inline(always)]
    pub fn at(&mut self, place: Waypoint, action: Action) -> Attempt {
        self.foresight.at_goal = Some(action);
        Ok(place)
    }

    #[inline(always)]
    fn room(&self) -> Result<u8, Refusal> {
        let room = self.team.room(self.robot);
        require(room > 0, Refusal::NoRoom).map(|()| room)
    }

    #[inline(always)]
    pub fn refill(&mut self, bottle: Bottle, up_to: u8) -> Attempt {
        let stock = self.team.stock(bottle);
        require(stock.held < up_to, Refusal::HoldsEnough(bottle, stock.held))?;
        require(stock.supply > 0, Refusal::SupplyEmpty(bottle))?;
        let count = self.room()?.min(self.robot.grab).min(stock.supply).min(up_to - stock.held);
        self.at(bottle.supply(), Action::Pick { bottle, count })
    }

    #[inline(always)]
    pub fn place(&mut self, fit: Fit, order: Order) -> Attempt {
        require(self.team.sakura.held > 0, Refusal::HoldsNone(Bottle::Sakura))?;
        self.foresight.grounds.heed(News::PLACING);
        let considered = Fit { range: self.considered(fit.range, order)?, ..fit };
        let zones = self.state.fitting_zones(self.rules, self.side, considered);
        let Some(zone) = self.choose(zones, order) else {
            return Err(self.state.placing_ban(self.rules, self.side, considered));
        };
        self.at(Waypoint::of(zone), Action::Place { zone, fit })
    }

    #[inline(always)]
    pub fn remove(&mut self, range: ZoneSet, order: Order) -> Attempt {
        self.foresight.grounds.heed(News::PLACING);
        let zones = self.considered(range, order)? & self.state.zones.held_by(self.side.foe());
        let zone = self.choose(zones, order).ok_or(Refusal::NothingToRemove)?;
        self.room()?;
        self.at(Waypoint::of(zone), Action::Remove { zone })
    }

    /// The part of `range` that `order` looks at.
    #[inline(always)]
    fn considered(&mut self, range: ZoneSet, order: Order) -> Result<ZoneSet, Refusal> {
        if order != Order::Here {
            return Ok(range);
        }
        self.foresight.grounds.stop_at_zones();
        self.team
            .at
            .zone()
            .filter(|&zone| range.contains(zone))
            .map(ZoneSet::only)
            .ok_or(Refusal::NotAtZone)
    }

    #[inline(always)]
    fn choose(&self, zones: ZoneSet, order: Order) -> Option<Zone> {
        match order {
            Order::Nearest => self.routes.nearest_zone(self.team.at, zones),
            Order::Lowest | Order::Here => zones.lowest(),
            Order::Highest => zones.highest(),
        }
    }

    #[inline(always)]
    fn nearest_weed(&self, owner: Side, state: WeedState, from: Waypoint) -> Option<Weed> {
        self.state.teams[owner].weeds.nearest(state, from, self.routes)
    }

    #[inline(always)]
    pub fn throw(&mut self) -> Attempt {
        require(self.team.herbicide.held > 0, Refusal::HoldsNone(Bottle::Herbicide))?;
        let weed = self
            .nearest_weed(
                self.side.foe(),
                WeedState::Standing,
                self.robot.throw_from.unwrap_or(self.team.at),
            )
            .ok_or(Refusal::NoTarget)?;
        self.at(self.robot.throw_from.unwrap_or_else(|| weed.station()), Action::Throw { weed })
    }

    #[inline(always)]
    pub fn stand_weed(&mut self) -> Attempt {
        let weed = self
            .nearest_weed(self.side, WeedState::Down, self.team.at)
            .ok_or(Refusal::NoWeedDown)?;
        if self.rules.standing_weeds == StandingWeeds::NeedsRoom {
            self.room()?;
        }
        self.at(weed.station(), Action::StandWeed { weed })
    }

    #[inline(always)]
    pub fn shelter_weed(&mut self) -> Attempt {
        if let Some(weed) = self.team.weeds.held() {
            return self.at(Waypoint::SHELTER, Action::ShelterWeed { weed });
        }
        let weed = self
            .nearest_weed(self.side, WeedState::Standing, self.team.at)
            .ok_or(Refusal::NoWeedStanding)?;
        self.room()?;
        self.at(weed.station(), Action::LiftWeed { weed })
    }

    #[inline(always)]
    pub fn return_weed(&mut self) -> Attempt {
        if let Some(weed) = self.team.weeds.held() {
            return self.at(weed.station(), Action::ReturnWeed { weed });
        }
        let weed = self
            .nearest_weed(self.side, WeedState::Sheltered, Waypoint::SHELTER)
            .ok_or(Refusal::NoWeedSheltered)?;
        self.room()?;
        self.at(Waypoint::SHELTER, Action::FetchWeed { weed })
    }
}
