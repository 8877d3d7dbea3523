//! The meaning of each block: when it is doable, where, and what the robot then does.

use serde::Deserialize;

use super::Robocon;
use super::action::{Action, Bottle, Company, Fit, PAUSE};
use super::field::Waypoint;
use super::refusal::Refusal;
use super::robot::{Function, Robot};
use super::routes::Routes;
use super::rules::{Rules, StandingWeeds, from_seconds};
use super::state::State;
use super::team::Team;
use super::weeds::{Weed, WeedState, Weeds};
use super::zones::{Zone, ZoneSet};
use crate::games::View;
use crate::{Millis, Side};

/// An action block with its arguments.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case", deny_unknown_fields)]
pub enum Block {
    Declare,
    SetDie {
        at_least: u8,
    },
    RefillSakura {
        up_to: u8,
    },
    RefillHerbicide {
        up_to: u8,
    },
    Place {
        from: Zone,
        to: Zone,
        zones: Company,
        order: Order,
        per_zone: u8,
    },
    Remove {
        from: Zone,
        to: Zone,
        order: Order,
    },
    ThrowHerbicide,
    StandWeed,
    ShelterWeed,
    ReturnWeed,
    Retry,
    WaitAtNextZone,
    GoTo {
        place: Waypoint,
    },
    Wait {
        #[serde(deserialize_with = "from_seconds")]
        seconds: Millis,
    },
}

/// Which of several zones a block takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Order {
    Nearest,
    Lowest,
    Highest,
    /// Only the one that the robot is at.
    Here,
}

type Attempt = Result<Action, Refusal>;

impl Block {
    /// Why this robot can never do the block under these rules, if it cannot.
    pub fn never_doable(&self, robot: &Robot, rules: &Rules) -> Option<Refusal> {
        let function = match self {
            Self::StandWeed if rules.standing_weeds == StandingWeeds::RetryOnly => {
                return Some(Refusal::OnlyRetryStandsWeeds);
            }
            Self::SetDie { .. } => Function::Die,
            Self::RefillHerbicide { .. } | Self::ThrowHerbicide => Function::Herbicide,
            Self::StandWeed | Self::ShelterWeed | Self::ReturnWeed => Function::Weeds,
            Self::Remove { .. } => Function::Removal,
            _ => return None,
        };
        robot.without.contains(function).then_some(Refusal::Lacks(function))
    }

    /// The next thing to do for this block: a segment towards its place, or else its action.
    #[inline]
    pub fn attempt(&self, View { setup, state, side }: View<Robocon>) -> Attempt {
        let (robot, rules, team) = (&setup.robots[side], &setup.rules, &state.teams[side]);
        self.never_doable(robot, rules).map_or(Ok(()), Err)?;
        let driver = Driver { state, side, team, robot, rules, routes: setup.routes[side] };
        match *self {
            Self::Declare => {
                require(team.full_bloom, Refusal::NoFullBloom).map(|()| Action::Declare)
            }
            Self::SetDie { at_least } => {
                require(team.face < at_least, Refusal::DieShows(team.face))?;
                driver.at(Waypoint::DIE, Action::SetDie { face: at_least })
            }
            Self::RefillSakura { up_to } => driver.refill(Bottle::Sakura, up_to),
            Self::RefillHerbicide { up_to } => driver.refill(Bottle::Herbicide, up_to),
            Self::Place { from, to, zones, order, per_zone } => driver
                .place(Fit { range: ZoneSet::range(from, to), company: zones, per_zone }, order),
            Self::Remove { from, to, order } => driver.remove(ZoneSet::range(from, to), order),
            Self::ThrowHerbicide => driver.throw(),
            Self::StandWeed => driver.stand_weed(),
            Self::ShelterWeed => driver.shelter_weed(),
            Self::ReturnWeed => driver.return_weed(),
            Self::Retry => {
                require(
                    team.weeds != Weeds::STANDING || team.removed_held > 0,
                    Refusal::NothingToRestore,
                )?;
                Ok(Action::Retry)
            }
            Self::WaitAtNextZone => {
                let zone = state.zones.empty().lowest().ok_or(Refusal::NoEmptyZone)?;
                driver.at(Waypoint::of(zone), Action::Wait { length: PAUSE })
            }
            Self::GoTo { place } => {
                require(team.at != place, Refusal::AlreadyThere).map(|()| driver.towards(place))
            }
            Self::Wait { seconds } => Ok(Action::Wait { length: seconds }),
        }
    }
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// One side, about to decide.
struct Driver<'a> {
    state: &'a State,
    side: Side,
    team: &'a Team,
    robot: &'a Robot,
    rules: &'a Rules,
    routes: &'a Routes,
}

impl Driver<'_> {
    fn towards(&self, goal: Waypoint) -> Action {
        Action::Drive { next: self.routes.next(self.team.at, goal), goal }
    }

    fn at(&self, place: Waypoint, action: Action) -> Attempt {
        Ok(if self.team.at == place { action } else { self.towards(place) })
    }

    fn room(&self) -> Result<u8, Refusal> {
        let room = self.team.room(self.robot);
        require(room > 0, Refusal::NoRoom).map(|()| room)
    }

    fn refill(&self, bottle: Bottle, up_to: u8) -> Attempt {
        let stock = self.team.stock(bottle);
        require(stock.held < up_to, Refusal::HoldsEnough(bottle, stock.held))?;
        require(stock.supply > 0, Refusal::SupplyEmpty(bottle))?;
        let count = self.room()?.min(self.robot.grab).min(stock.supply).min(up_to - stock.held);
        self.at(bottle.supply(), Action::Pick { bottle, count })
    }

    fn place(&self, fit: Fit, order: Order) -> Attempt {
        require(self.team.sakura.held > 0, Refusal::HoldsNone(Bottle::Sakura))?;
        let considered = Fit { range: self.considered(fit.range, order)?, ..fit };
        let zones = self.state.fitting_zones(self.rules, self.side, considered);
        let zone = self
            .choose(zones, order)
            .ok_or_else(|| self.state.placing_ban(self.rules, self.side, considered))?;
        self.at(Waypoint::of(zone), Action::Place { zone, fit })
    }

    fn remove(&self, range: ZoneSet, order: Order) -> Attempt {
        let zones = self.considered(range, order)? & self.state.zones.held_by(self.side.foe());
        let zone = self.choose(zones, order).ok_or(Refusal::NothingToRemove)?;
        self.room()?;
        self.at(Waypoint::of(zone), Action::Remove { zone })
    }

    /// The part of `range` that `order` looks at.
    fn considered(&self, range: ZoneSet, order: Order) -> Result<ZoneSet, Refusal> {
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

    fn choose(&self, zones: ZoneSet, order: Order) -> Option<Zone> {
        match order {
            Order::Nearest => self.routes.nearest_zone(self.team.at, zones),
            Order::Lowest | Order::Here => zones.lowest(),
            Order::Highest => zones.highest(),
        }
    }

    fn nearest_weed(&self, owner: Side, state: WeedState) -> Option<Weed> {
        self.state.teams[owner].weeds.nearest(state, self.team.at, self.routes)
    }

    fn throw(&self) -> Attempt {
        require(self.team.herbicide.held > 0, Refusal::HoldsNone(Bottle::Herbicide))?;
        let weed =
            self.nearest_weed(self.side.foe(), WeedState::Standing).ok_or(Refusal::NoTarget)?;
        self.at(self.robot.throw_from.unwrap_or_else(|| weed.station()), Action::Throw { weed })
    }

    fn stand_weed(&self) -> Attempt {
        let weed = self.nearest_weed(self.side, WeedState::Down).ok_or(Refusal::NoWeedDown)?;
        if self.rules.standing_weeds == StandingWeeds::NeedsRoom {
            self.room()?;
        }
        self.at(weed.station(), Action::StandWeed { weed })
    }

    fn shelter_weed(&self) -> Attempt {
        if let Some(weed) = self.team.weeds.held() {
            return self.at(Waypoint::SHELTER, Action::ShelterWeed { weed });
        }
        let weed =
            self.nearest_weed(self.side, WeedState::Standing).ok_or(Refusal::NoWeedStanding)?;
        self.room()?;
        self.at(weed.station(), Action::LiftWeed { weed })
    }

    fn return_weed(&self) -> Attempt {
        if let Some(weed) = self.team.weeds.held() {
            return self.at(weed.station(), Action::ReturnWeed { weed });
        }
        let weed =
            self.nearest_weed(self.side, WeedState::Sheltered).ok_or(Refusal::NoWeedSheltered)?;
        self.room()?;
        self.at(Waypoint::SHELTER, Action::FetchWeed { weed })
    }
}
