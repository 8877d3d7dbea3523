//! The numbers that a condition can read.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

use super::Robocon;
use super::action::Action;
use super::field::Waypoint;
use super::weeds::WeedState;
use super::zones::Zone;
use crate::play::{Thousandths, View};

/// A number about the match, or about one team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantity {
    pub reading: Reading,
    /// Whether it is read of the opponent.
    pub of_foe: bool,
}

/// A quantity's name without `me.` or `foe.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reading {
    Elapsed,
    Remaining,
    NextZone,
    Lead,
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
        let (owner, name) = name.split_once('.').unwrap_or(("me", name));
        let reading = Reading::deserialize(StrDeserializer::<Error>::new(name)).ok()?;
        Some(Self { reading, of_foe: owner == "foe" })
    }

    #[inline(always)]
    pub fn measure(self, view: View<Robocon>) -> Thousandths {
        self.reading
            .measure(View { side: if self.of_foe { view.side.foe() } else { view.side }, ..view })
    }
}

impl Reading {
    #[inline(always)]
    fn measure(self, View { setup, state, side }: View<Robocon>) -> Thousandths {
        let team = &state.teams[side];
        let doing = || team.seen_doing(state.now);
        Thousandths::whole(match self {
            Self::Elapsed => return Thousandths(state.now.0 as i32),
            Self::Remaining => return Thousandths((setup.rules.length - state.now).0 as i32),
            Self::NextZone => {
                state.zones.empty().lowest().map_or(Zone::LAST.number() + 1, Zone::number)
            }
            Self::Lead => {
                return Thousandths::whole(
                    state.score(&setup.rules, side) - state.score(&setup.rules, side.foe()),
                );
            }
            Self::Score => return Thousandths::whole(state.score(&setup.rules, side)),
            Self::MetresToNextZone => {
                let zone = state.zones.empty().lowest().unwrap_or(Zone::LAST);
                return Thousandths(
                    setup.routes[side].millimetres(team.at, Waypoint::of(zone)) as i32
                );
            }
            Self::Zones => state.zones.count_held_by(side),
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
            Self::FullBloom => team.reached.full_bloom.into(),
            Self::AtSakura => (team.at == Waypoint::SAKURA).into(),
            Self::AtHerbicide => (team.at == Waypoint::HERBICIDE).into(),
            Self::Placing => matches!(doing(), Some(Action::Place { .. })).into(),
            Self::Removing => matches!(doing(), Some(Action::Remove { .. })).into(),
            Self::Throwing => matches!(doing(), Some(Action::Throw { .. })).into(),
            Self::Stopped => matches!(doing(), Some(Action::Retry)).into(),
        })
    }
}
