//! Everything on the field, and what follows from it.

use sakusen::base::{Dice, Seed, Side};
use serde_json::Value;

use super::robot::Robot;
use super::routes::{Place, zone_place};

/// Where a robot stands to handle each weed.
pub const STATIONS: [Place; 3] = ["zone3", "zone7", "zone11"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Weed {
    Standing,
    Down,
    Held,
    Sheltered,
}

/// The one timed thing that a robot is doing. Zones count from 1, and weeds from 0.
#[derive(Clone, Debug)]
pub enum Task {
    Wait,
    Drive(Place),
    Declare,
    SetDie(u32),
    PickSakura { up_to: u32 },
    PickHerbicide { up_to: u32 },
    Place { zone: usize, block: Value },
    Remove(usize),
    Throw(usize),
    MoveWeed { weed: usize, from: Weed, to: Weed },
    Retry,
}

pub struct Team {
    pub robot: Robot,
    pub at: Place,
    /// The length and last heading of the run that it is on.
    pub run: Option<(i64, [i64; 2])>,
    /// What it is doing, and when that ends.
    pub task: Option<(Task, u32)>,
    pub die: u32,
    pub sakura: u32,
    pub herbicide: u32,
    pub removed_held: u32,
    pub sakura_left: u32,
    pub herbicide_left: u32,
    pub weeds: [Weed; 3],
    pub entered_area2: bool,
    pub changed_die: bool,
    pub half_bloom: bool,
    pub full_bloom: bool,
    /// When it last toppled a weed or removed a bottle.
    pub struck_at: Option<u32>,
    pub hits: Dice,
    pub failures: Dice,
    pub fouls: Dice,
    pub rolls: Dice,
}

pub struct Contest {
    pub seed: Seed,
    pub rules: Value,
    pub now: u32,
    pub last_ms: u32,
    pub teams: [Team; 2],
    /// The colour of each bottle in each zone; the list at 0 is unused.
    pub zones: [Vec<Side>; 13],
    /// Who has declared, placed and gained points, each in order.
    pub declared: Vec<Side>,
    pub placed: Vec<Side>,
    pub scored: Vec<Side>,
    pub events: Vec<Value>,
}

impl Team {
    pub fn count(&self, state: Weed) -> u32 {
        self.weeds.iter().filter(|&&weed| weed == state).count() as u32
    }

    pub fn held(&self) -> u32 {
        self.sakura + self.herbicide + self.removed_held + self.count(Weed::Held)
    }

    pub fn room(&self) -> u32 {
        self.die.min(self.robot.count("capacity")).saturating_sub(self.held())
    }

    pub fn distance(&self, to: Place) -> i64 {
        self.robot.routes.distance(self.at, to)
    }

    /// Of the `weeds` in `state`, the one whose station is nearest.
    pub fn nearest(&self, weeds: [Weed; 3], state: Weed) -> Option<usize> {
        (0..3)
            .filter(|&weed| weeds[weed] == state)
            .min_by_key(|&weed| self.distance(STATIONS[weed]))
    }

    pub fn at_zone(&self) -> Option<usize> {
        (1..=12).find(|&zone| zone_place(zone) == self.at)
    }
}

impl Contest {
    pub fn bottles(&self, side: Side, zone: usize) -> usize {
        self.zones[zone].iter().filter(|&&colour| colour == side).count()
    }

    pub fn zones_held(&self, side: Side) -> usize {
        (1..=12).filter(|&zone| self.bottles(side, zone) > 0).count()
    }

    pub fn bottles_placed(&self, side: Side) -> usize {
        (1..=12).map(|zone| self.bottles(side, zone)).sum()
    }

    pub fn lowest_empty(&self) -> Option<usize> {
        (1..=12).find(|&zone| self.zones[zone].is_empty())
    }

    pub fn has_space(&self, zone: usize) -> bool {
        (self.zones[zone].len() as f64) < self.rules["zone_room"].as_f64().unwrap()
    }

    pub fn weeds_upright(&self, side: Side) -> bool {
        let shelter_counts = self.rules["shelter_allows_placing"] == true;
        let upright = |&weed| weed == Weed::Standing || (weed == Weed::Sheltered && shelter_counts);
        self.teams[side].weeds.iter().all(upright)
    }

    pub fn lawful(&self, side: Side, zone: usize) -> bool {
        self.weeds_upright(side)
            && (1..zone).all(|lower| !self.zones[lower].is_empty())
            && (zone < 12 || self.zones_held(side) >= 5)
    }

    pub fn score(&self, side: Side) -> i32 {
        let team = &self.teams[side];
        let kept = team.half_bloom && self.rules["keep_half_bloom"] == true;
        10 * i32::from(team.entered_area2)
            + 20 * i32::from(team.changed_die)
            + 30 * self.bottles_placed(side) as i32
            - 15 * (3 - team.count(Weed::Standing) as i32)
            + 90 * i32::from(kept || self.zones_held(side) >= 5)
            + 180 * i32::from(team.full_bloom)
    }
}
