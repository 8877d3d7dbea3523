//! The meaning of each block: when it is doable, where, and what the robot then does.

use serde::Deserialize;

use super::Robocon;
use super::action::{Action, Bottle, Company, Fit, PAUSE};
use super::driver::{Attempt, Driver, Errand, at, require};
use super::field::Waypoint;
use super::refusal::Refusal;
use super::robot::{Function, Robot};
use super::rules::{Rules, StandingWeeds, from_seconds};
use super::team::Team;
use super::weeds::Weeds;
use super::zones::{Zone, ZoneSet};
use crate::base::Millis;
use crate::play::View;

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
    Place(Placing),
    Remove(Removal),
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

/// The arguments of `place`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "ZoneArguments")]
pub struct Placing(pub Fit, pub Order);

/// The arguments of `remove`.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(from = "ZoneArguments")]
pub struct Removal(pub ZoneSet, pub Order);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ZoneArguments {
    from: Zone,
    to: Zone,
    order: Order,
    #[serde(default)]
    zones: Company,
    #[serde(default)]
    per_zone: u8,
}

impl From<ZoneArguments> for Placing {
    fn from(ZoneArguments { from, to, order, zones, per_zone }: ZoneArguments) -> Self {
        Self(Fit { range: ZoneSet::range(from, to), company: zones, per_zone }, order)
    }
}

impl From<ZoneArguments> for Removal {
    fn from(ZoneArguments { from, to, order, .. }: ZoneArguments) -> Self {
        Self(ZoneSet::range(from, to), order)
    }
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

impl Block {
    /// Why this robot can never do the block under these rules, if it cannot.
    #[inline(always)]
    pub fn never_doable(&self, robot: &Robot, rules: &Rules) -> Option<Refusal> {
        let function = match self {
            Self::StandWeed if rules.standing_weeds == StandingWeeds::RetryOnly => {
                return Some(Refusal::OnlyRetryStandsWeeds);
            }
            Self::SetDie { .. } => Function::Die,
            Self::RefillHerbicide { .. } | Self::ThrowHerbicide => Function::Herbicide,
            Self::StandWeed | Self::ShelterWeed | Self::ReturnWeed => Function::Weeds,
            Self::Remove(_) => Function::Removal,
            _ => return None,
        };
        robot.without.contains(function).then_some(Refusal::Lacks(function))
    }

    /// Where the block takes the robot and what it does there, or why it is not doable.
    #[inline(always)]
    pub fn errand(&self, view: View<Robocon>) -> Attempt {
        let driver = Driver::of(view);
        let (robot, rules) = (driver.robot, driver.rules);
        // Asked last, so that a caller who drops the reason asks it only of a block that could be done.
        match self.errand_if_able(&driver) {
            Ok(errand) => self.never_doable(robot, rules).map_or(Ok(errand), Err),
            Err(refusal) => Err(self.never_doable(robot, rules).unwrap_or(refusal)),
        }
    }

    /// What is left of the errand that gave the robot's last action, if that is still doable.
    #[inline(never)]
    pub fn kept_errand(&self, view: View<Robocon>) -> Option<Errand> {
        let goal = match view.state.teams[view.side].task.action {
            Action::Drive { goal, .. } => Some(goal),
            Action::Pick { .. } | Action::LiftWeed { .. } | Action::FetchWeed { .. } => None,
            _ => return None,
        };
        let errand = self.errand_if_able(&Driver { goal, ..Driver::of(view) }).ok()?;
        goal.is_none_or(|goal| goal == errand.place).then_some(errand)
    }

    /// Whether the last action of `team`, which this block gave, was the thing that it stands for.
    #[inline]
    pub fn was_carried_out(&self, team: &Team) -> bool {
        match (*self, team.task.action) {
            (Self::GoTo { place }, _) => team.at == place,
            (_, Action::Drive { .. } | Action::LiftWeed { .. } | Action::FetchWeed { .. }) => false,
            // A foul puts a retry in the action's place. Only a roll of the die has taken effect then.
            (_, Action::Retry) => matches!(self, Self::Retry | Self::SetDie { .. }),
            _ => team.last_called_off != team.task.ends,
        }
    }

    #[inline(always)]
    fn errand_if_able(&self, driver: &Driver) -> Attempt {
        let team = driver.team;
        match *self {
            Self::Declare => {
                require(team.reached.full_bloom, Refusal::NoFullBloom)?;
                at(team.at, Action::Declare)
            }
            Self::SetDie { at_least } => {
                require(team.face < at_least, Refusal::DieShows(team.face))?;
                at(Waypoint::DIE, Action::SetDie { face: at_least })
            }
            Self::RefillSakura { up_to } => driver.refill(Bottle::Sakura, up_to),
            Self::RefillHerbicide { up_to } => driver.refill(Bottle::Herbicide, up_to),
            Self::Place(Placing(fit, order)) => driver.place(fit, order),
            Self::Remove(Removal(range, order)) => driver.remove(range, order),
            Self::ThrowHerbicide => driver.throw(),
            Self::StandWeed => driver.stand_weed(),
            Self::ShelterWeed => driver.shelter_weed(),
            Self::ReturnWeed => driver.return_weed(),
            Self::Retry => {
                require(
                    team.weeds != Weeds::STANDING || team.removed_held > 0,
                    Refusal::NothingToRestore,
                )?;
                at(team.at, Action::Retry)
            }
            Self::WaitAtNextZone => {
                let zone = driver.state.zones.empty().lowest().ok_or(Refusal::NoEmptyZone)?;
                at(Waypoint::of(zone), Action::Wait { length: PAUSE })
            }
            Self::GoTo { place } => {
                require(team.at != place, Refusal::AlreadyThere)?;
                Ok(Errand { place, action: None })
            }
            Self::Wait { seconds } => at(team.at, Action::Wait { length: seconds }),
        }
    }
}
