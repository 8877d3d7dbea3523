//! The numbers that a condition can read.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::Robocon;
use super::action::Action;
use super::field::Waypoint;
use super::weeds::WeedState;
use super::zones::Zone;
use crate::games::{Thousandths, View};

/// A number about the match, or about one team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Elapsed,
    Remaining,
    NextZone,
    Lead,
    Mine(TeamQuantity),
    Foes(TeamQuantity),
}

/// What follows `me.` or `foe.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TeamQuantity {
    Score,
    Zones,
    Placed,
    Sakura,
    Herbicide,
    RemovedHeld,
    Room,
    Die,
    SakuraLeft,
    HerbicideLeft,
    WeedsStanding,
    WeedsDown,
    WeedsSheltered,
    AtZone,
    MetresToNextZone,
    FullBloom,
    AtSakura,
    AtHerbicide,
    Placing,
    Removing,
    Throwing,
    Stopped,
}

impl Quantity {
    pub fn named(name: &str) -> Option<Self> {
        let of_team = |name| TeamQuantity::deserialize(StrDeserializer::<Error>::new(name)).ok();
        match name {
            "elapsed" => Some(Self::Elapsed),
            "remaining" => Some(Self::Remaining),
            "next_zone" => Some(Self::NextZone),
            "lead" => Some(Self::Lead),
            _ => match name.split_once('.')? {
                ("me", name) => of_team(name).map(Self::Mine),
                ("foe", name) => of_team(name).map(Self::Foes),
                _ => None,
            },
        }
    }

    #[inline]
    pub fn measure(self, view: View<Robocon>) -> Thousandths {
        let View { setup, state, side } = view;
        match self {
            Self::Elapsed => Thousandths(state.now.0 as i32),
            Self::Remaining => Thousandths((setup.rules.length - state.now).0 as i32),
            Self::NextZone => Thousandths::whole(
                state.zones.empty().lowest().map_or(Zone::LAST.number() + 1, Zone::number),
            ),
            Self::Lead => Thousandths::whole(
                state.score(&setup.rules, side) - state.score(&setup.rules, side.foe()),
            ),
            Self::Mine(quantity) => quantity.measure(view),
            Self::Foes(quantity) => quantity.measure(View { side: side.foe(), ..view }),
        }
    }
}

impl TeamQuantity {
    #[inline]
    fn measure(self, View { setup, state, side }: View<Robocon>) -> Thousandths {
        let team = &state.teams[side];
        let doing = team.doing(state.now);
        Thousandths::whole(match self {
            Self::Score => return Thousandths::whole(state.score(&setup.rules, side)),
            Self::MetresToNextZone => {
                let zone = state.zones.empty().lowest().unwrap_or(Zone::LAST);
                return Thousandths(
                    setup.routes[side].millimetres(team.at, Waypoint::of(zone)) as i32
                );
            }
            Self::Zones => state.zones.held_by(side).size(),
            Self::Placed => state.zones.placed(side),
            Self::Sakura => team.sakura.held,
            Self::Herbicide => team.herbicide.held,
            Self::RemovedHeld => team.removed_held,
            Self::Room => team.room(&setup.robots[side]),
            Self::Die => team.face,
            Self::SakuraLeft => team.sakura.supply,
            Self::HerbicideLeft => team.herbicide.supply,
            Self::WeedsStanding => team.weeds.count(WeedState::Standing),
            Self::WeedsDown => team.weeds.count(WeedState::Down),
            Self::WeedsSheltered => team.weeds.count(WeedState::Sheltered),
            Self::AtZone => team.at.zone().map_or(0, Zone::number),
            Self::FullBloom => team.full_bloom.into(),
            Self::AtSakura => (team.at == Waypoint::SAKURA).into(),
            Self::AtHerbicide => (team.at == Waypoint::HERBICIDE).into(),
            Self::Placing => matches!(doing, Some(Action::Place { .. })).into(),
            Self::Removing => matches!(doing, Some(Action::Remove { .. })).into(),
            Self::Throwing => matches!(doing, Some(Action::Throw { .. })).into(),
            Self::Stopped => matches!(doing, Some(Action::Retry)).into(),
        })
    }
}
