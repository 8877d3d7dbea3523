//! Picks where a block takes the robot: which supply, zone or weed.

use super::Robocon;
use super::action::{Action, Bottle, Fit};
use super::blocks::Order;
use super::field::Waypoint;
use super::refusal::Refusal;
use super::robot::Robot;
use super::routes::Routes;
use super::rules::{Rules, StandingWeeds};
use super::state::State;
use super::team::Team;
use super::weeds::{Weed, WeedState};
use super::zones::{Zone, ZoneSet};
use crate::base::Side;
use crate::play::View;

/// Where a block takes the robot, and what it does there, if anything.
#[derive(Clone, Copy)]
pub struct Errand {
    pub place: Waypoint,
    pub action: Option<Action>,
}

/// A block's errand, or why it is not doable.
pub type Attempt = Result<Errand, Refusal>;

impl Errand {
    /// A segment towards its place, or its action once the robot is there.
    #[inline(always)]
    pub(crate) fn next_action(self, View { setup, state, side }: View<Robocon>) -> Action {
        let (at, goal) = (state.teams[side].at, self.place);
        match self.action {
            Some(action) if at == goal => action,
            _ => Action::Drive { next: setup.routes[side].next(at, goal), goal },
        }
    }
}

#[inline(always)]
pub fn at(place: Waypoint, action: Action) -> Attempt {
    Ok(Errand { place, action: Some(action) })
}

pub(crate) fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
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
    /// The place that it sticks with, if it does.
    pub goal: Option<Waypoint>,
}

impl<'a> Driver<'a> {
    #[inline(always)]
    pub fn of(View { setup, state, side }: View<'a, Robocon>) -> Self {
        let (team, robot, routes) = (&state.teams[side], &setup.robots[side], setup.routes[side]);
        Self { state, side, team, robot, rules: &setup.rules, routes, goal: None }
    }

    #[inline(always)]
    fn room(&self) -> Result<u8, Refusal> {
        let room = self.team.room(self.robot);
        require(room > 0, Refusal::NoRoom).map(|()| room)
    }

    #[inline(always)]
    pub fn refill(&self, bottle: Bottle, up_to: u8) -> Attempt {
        let stock = self.team.stock(bottle);
        require(stock.held < up_to, Refusal::HoldsEnough(bottle, stock.held))?;
        require(stock.supply > 0, Refusal::SupplyEmpty(bottle))?;
        let count = self.room()?.min(self.robot.grab).min(stock.supply).min(up_to - stock.held);
        at(bottle.supply(), Action::Pick { bottle, count })
    }

    #[inline(always)]
    pub fn place(&self, fit: Fit, order: Order) -> Attempt {
        require(self.team.sakura.held > 0, Refusal::HoldsNone(Bottle::Sakura))?;
        let considered = Fit { range: self.considered(fit.range, order)?, ..fit };
        let zones = self.state.fitting_zones(self.rules, self.side, considered);
        let Some(zone) = self.choose(zones, order) else {
            return Err(self.state.placing_ban(self.rules, self.side, considered));
        };
        at(Waypoint::of(zone), Action::Place { zone, fit })
    }

    #[inline(always)]
    pub fn remove(&self, range: ZoneSet, order: Order) -> Attempt {
        let zones = self.considered(range, order)? & self.state.zones.held_by(self.side.foe());
        let zone = self.choose(zones, order).ok_or(Refusal::NothingToRemove)?;
        self.room()?;
        at(Waypoint::of(zone), Action::Remove { zone })
    }

    /// The part of `range` that `order` looks at.
    #[inline(always)]
    fn considered(&self, range: ZoneSet, order: Order) -> Result<ZoneSet, Refusal> {
        if let Some(zone) = self.goal.and_then(Waypoint::zone) {
            return Ok(range & ZoneSet::only(zone));
        }
        if order != Order::Here {
            return Ok(range);
        }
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
        self.state.teams[owner].weeds.nearest(state, self.goal.unwrap_or(from), self.routes)
    }

    #[inline(always)]
    pub fn throw(&self) -> Attempt {
        require(self.team.herbicide.held > 0, Refusal::HoldsNone(Bottle::Herbicide))?;
        let weed = self
            .nearest_weed(
                self.side.foe(),
                WeedState::Standing,
                self.robot.throw_from.unwrap_or(self.team.at),
            )
            .ok_or(Refusal::NoTarget)?;
        at(self.robot.throw_from.unwrap_or_else(|| weed.station()), Action::Throw { weed })
    }

    #[inline(always)]
    pub fn stand_weed(&self) -> Attempt {
        let weed = self
            .nearest_weed(self.side, WeedState::Down, self.team.at)
            .ok_or(Refusal::NoWeedDown)?;
        if self.rules.standing_weeds == StandingWeeds::NeedsRoom {
            self.room()?;
        }
        at(weed.station(), Action::StandWeed { weed })
    }

    #[inline(always)]
    pub fn shelter_weed(&self) -> Attempt {
        if let Some(weed) = self.team.weeds.held() {
            return at(Waypoint::SHELTER, Action::ShelterWeed { weed });
        }
        let weed = self
            .nearest_weed(self.side, WeedState::Standing, self.team.at)
            .ok_or(Refusal::NoWeedStanding)?;
        self.room()?;
        at(weed.station(), Action::LiftWeed { weed })
    }

    #[inline(always)]
    pub fn return_weed(&self) -> Attempt {
        if let Some(weed) = self.team.weeds.held() {
            return at(weed.station(), Action::ReturnWeed { weed });
        }
        let weed = self
            .nearest_weed(self.side, WeedState::Sheltered, Waypoint::SHELTER)
            .ok_or(Refusal::NoWeedSheltered)?;
        self.room()?;
        at(Waypoint::SHELTER, Action::FetchWeed { weed })
    }
}
