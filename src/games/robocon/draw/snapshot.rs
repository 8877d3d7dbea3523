//! Everything that the picture shows at one moment, in the field's own terms.

use super::motion;
use super::plan::Spot;
use crate::base::{Millis, Side};
use crate::games::robocon::Robocon;
use crate::games::robocon::action::Action;
use crate::games::robocon::event::Event;
use crate::games::robocon::weeds::{Weed, WeedState};
use crate::games::robocon::zones::Zone;
use crate::play::Reel;

/// How long a throw's mark stays: four frames of a GIF at ten times the speed.
const IMPACT_SHOWN: Millis = Millis(2500);

/// The field at one moment.
pub struct Snapshot {
    /// Red, then blue.
    pub teams: [TeamSnapshot; 2],
    /// Red's and blue's bottles in each common zone, from zone 1.
    pub zones: Vec<[u8; 2]>,
}

/// One team at one moment.
pub struct TeamSnapshot {
    /// The robot's centre.
    pub at: Spot,
    /// The robot's width.
    pub width_mm: f32,
    /// The waypoints still ahead of it, ending at its goal.
    pub way: Vec<Spot>,
    /// What it is doing where it stands, and the share of that which is done.
    pub work: Option<(Work, f32)>,
    /// What it holds.
    pub hold: Hold,
    /// Sakura in the supply.
    pub sakura_left: u8,
    /// Herbicide in the supply.
    pub herbicide_left: u8,
    /// Herbicide thrown.
    pub herbicide_used: u8,
    /// Opposing sakura taken out of the zones.
    pub removed: u8,
    /// The die's face.
    pub die: u8,
    /// Its own weeds, from the start side.
    pub weeds: [WeedState; 3],
    /// Whether it has reached full bloom.
    pub full_bloom: bool,
    /// Its latest throw, if that landed a moment ago.
    pub impact: Option<Impact>,
}

/// The bottles in a robot's hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Hold {
    /// Its own sakura.
    pub sakura: u8,
    /// Herbicide.
    pub herbicide: u8,
    /// Its own weeds.
    pub weeds: u8,
    /// Opposing sakura.
    pub removed: u8,
}

/// Work that a robot does standing still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Turning the die.
    Die,
    /// Taking sakura or herbicide from its supply.
    Pick,
    /// Placing in the zone with this index.
    Place(usize),
    /// Removing from the zone with this index.
    Remove(usize),
    /// Throwing herbicide at the opposing weed with this index.
    Throw(usize),
    /// Standing a weed up.
    StandWeed,
    /// Taking a weed or putting it down.
    CarryWeed,
    /// Declaring full bloom.
    Declare,
    /// Waiting because a block says so.
    Wait,
    /// Stopped for a retry of its own choosing.
    Retry,
    /// Stopped for a foul.
    Foul,
}

/// A throw that has landed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Impact {
    /// The opposing weed that it was aimed at.
    pub weed: usize,
    /// Whether it toppled the weed.
    pub hit: bool,
    /// From 0 as it lands to 1 as its mark goes.
    pub age: f32,
}

impl Snapshot {
    pub fn of(reel: &Reel<Robocon>) -> Self {
        let bottles = |zone: Zone| Side::BOTH.map(|side| reel.state().zones.bottles(side, zone));
        Self {
            teams: Side::BOTH.map(|side| TeamSnapshot::of(reel, side)),
            zones: Zone::all().map(bottles).collect(),
        }
    }
}

impl TeamSnapshot {
    fn of(reel: &Reel<Robocon>, side: Side) -> Self {
        let team = &reel.state().teams[side];
        let weed_state = |weed| {
            let elsewhere = [WeedState::Down, WeedState::Held, WeedState::Sheltered];
            elsewhere
                .into_iter()
                .find(|&state| team.weeds.is(weed, state))
                .unwrap_or(WeedState::Standing)
        };
        Self {
            at: motion::position(reel, side),
            width_mm: reel.setup.robots[side].width_mm.into(),
            way: motion::way_ahead(reel, side),
            work: work(reel, side),
            hold: Hold {
                sakura: team.sakura.held,
                herbicide: team.herbicide.held,
                weeds: team.weeds.count(WeedState::Held),
                removed: team.removed_held,
            },
            sakura_left: team.sakura.supply,
            herbicide_left: team.herbicide.supply,
            herbicide_used: team.herbicide.spent,
            removed: team.removed_held + team.removed_dropped,
            die: team.face,
            weeds: Weed::ALL.map(weed_state),
            full_bloom: team.reached.full_bloom,
            impact: impact(reel, side),
        }
    }
}

fn work(reel: &Reel<Robocon>, side: Side) -> Option<(Work, f32)> {
    let team = &reel.state().teams[side];
    let fouled = || {
        reel.events_since(team.task.began, side)
            .any(|(_, event)| matches!(event, Event::Foul { .. }))
    };
    let work = match team.doing(reel.ms)? {
        Action::Rest => return Some((Work::Declare, 1.0)),
        Action::Retry if fouled() => Work::Foul,
        Action::Retry => Work::Retry,
        // Work that the end cut short has no effect, and its bottle would look placed.
        _ if reel.is_at_end() => return None,
        Action::Drive { .. } | Action::Idle => return None,
        // Waits come in short pieces, whose progress would only flicker.
        Action::Wait { .. } => return Some((Work::Wait, 0.0)),
        Action::SetDie { .. } => Work::Die,
        Action::Pick { .. } => Work::Pick,
        Action::Place { zone, .. } => Work::Place(zone.index()),
        Action::Remove { zone } => Work::Remove(zone.index()),
        Action::Throw { weed } => Work::Throw(weed.index()),
        Action::StandWeed { .. } => Work::StandWeed,
        Action::LiftWeed { .. }
        | Action::ShelterWeed { .. }
        | Action::FetchWeed { .. }
        | Action::ReturnWeed { .. } => Work::CarryWeed,
        Action::Declare => Work::Declare,
    };
    Some((work, motion::share_done(&team.task, reel.ms)))
}

fn impact(reel: &Reel<Robocon>, side: Side) -> Option<Impact> {
    reel.events_since(reel.ms - IMPACT_SHOWN, side).find_map(|(ms, event)| match *event {
        Event::Toppled { weed } | Event::Missed { weed } => Some(Impact {
            weed: weed.index(),
            hit: matches!(event, Event::Toppled { .. }),
            age: (reel.ms - ms).0 as f32 / IMPACT_SHOWN.0 as f32,
        }),
        _ => None,
    })
}
