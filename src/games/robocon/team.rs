//! One side's robot and belongings.

use super::action::{Action, Bottle};
use super::field::Waypoint;
use super::robot::Robot;
use super::routes::Routes;
use super::rules::Rules;
use super::timing::{SHORTEST, Timing};
use super::weeds::{WeedState, Weeds};
use crate::base::{Dice, Millis, Purpose, Seed, Side};

const SAKURA_BOTTLES: u8 = 15;
const HERBICIDE_BOTTLES: u8 = 5;

/// One side of a match. The small fields stay together and in order, to be read a word at a time.
#[derive(Clone, Debug)]
#[repr(C)]
pub struct Team {
    /// The waypoint that the robot last reached.
    pub at: Waypoint,
    pub face: u8,
    pub sakura: Stock,
    pub herbicide: Stock,
    pub weeds: Weeds,
    /// The opponent's bottles in its hold.
    pub removed_held: u8,
    pub reached: Milestones,
    /// The opponent's bottles in its removal area.
    pub removed_dropped: u8,
    pub task: Task,
    /// The straight run that its last action was part of, if that was a drive.
    pub run: Option<Run>,
    /// When it last toppled a weed or removed a bottle.
    pub last_strike: Option<Millis>,
    /// When it last called off a placing; never, at first.
    pub last_called_off: Millis,
    pub timing: Timing,
    pub luck: Luck,
}

/// What a team has done at least once.
#[derive(Clone, Copy, Debug, Default)]
pub struct Milestones {
    pub entered_area_2: bool,
    pub changed_die: bool,
    pub half_bloom: bool,
    pub full_bloom: bool,
}

/// What a robot is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Task {
    pub action: Action,
    pub began: Millis,
    /// When its effect comes. From then until it decides, the robot is free.
    pub ends: Millis,
}

/// A straight run up to the end of the robot's latest segment.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    /// Where that segment begins.
    pub from: Waypoint,
    pub millimetres: u32,
    pub time: Millis,
}

/// A team's bottles of one kind, apart from those that were placed or thrown.
#[derive(Clone, Copy, Debug)]
pub struct Stock {
    pub supply: u8,
    pub held: u8,
    /// Sakura that fell over, or herbicide that was thrown.
    pub spent: u8,
}

/// A team's streams of chance during the match.
#[derive(Clone, Debug)]
pub struct Luck {
    pub hits: Dice,
    pub failures: Dice,
    pub fouls: Dice,
    pub rolls: Dice,
}

impl Team {
    pub fn new(robot: &Robot, rules: &Rules, seed: Seed, side: Side) -> Self {
        let dice = |purpose| seed.dice(side, purpose);
        let stock = |supply| Stock { supply, held: 0, spent: 0 };
        Self {
            at: Waypoint::START,
            task: Task { action: Action::Idle, began: Millis::ZERO, ends: Millis::ZERO },
            run: None,
            face: rules.start_face,
            sakura: stock(SAKURA_BOTTLES),
            herbicide: stock(HERBICIDE_BOTTLES),
            removed_held: 0,
            removed_dropped: 0,
            weeds: Weeds::STANDING,
            reached: Milestones::default(),
            last_strike: None,
            last_called_off: Millis::NEVER,
            timing: Timing::draw(robot, dice(Purpose::Variation)),
            luck: Luck {
                hits: dice(Purpose::Hits),
                failures: dice(Purpose::Failures),
                fouls: dice(Purpose::Fouls),
                rolls: dice(Purpose::Rolls),
            },
        }
    }

    pub fn stock(&self, bottle: Bottle) -> &Stock {
        match bottle {
            Bottle::Sakura => &self.sakura,
            Bottle::Herbicide => &self.herbicide,
        }
    }

    pub(crate) fn stock_mut(&mut self, bottle: Bottle) -> &mut Stock {
        match bottle {
            Bottle::Sakura => &mut self.sakura,
            Bottle::Herbicide => &mut self.herbicide,
        }
    }

    /// The bottles in the hold, of all kinds together.
    pub fn load(&self) -> u8 {
        self.sakura.held
            + self.herbicide.held
            + self.removed_held
            + u8::from(self.weeds.any(WeedState::Held))
    }

    /// How many more bottles it may hold.
    pub fn room(&self, robot: &Robot) -> u8 {
        self.face.min(robot.capacity).saturating_sub(self.load())
    }

    /// What it is in the middle of at `now`; nothing if it is free.
    pub fn doing(&self, now: Millis) -> Option<Action> {
        (self.task.ends > now).then_some(self.task.action)
    }

    /// What the opponent sees it in the middle of: not what it has chosen in this very ms.
    pub(crate) fn seen_doing(&self, now: Millis) -> Option<Action> {
        self.doing(now).filter(|&action| self.task.began < now || action == Action::Retry)
    }

    /// Sets off for `next`, which takes what the segment adds to the run that it continues, if it does.
    #[inline(always)]
    pub fn drive(&mut self, routes: &Routes, now: Millis, next: Waypoint, goal: Waypoint) {
        let continued = self.run.filter(|run| routes.continues_run(run.from, self.at, next));
        let (behind, time_behind) =
            continued.map_or((0, Millis::ZERO), |run| (run.millimetres, run.time));
        let millimetres = behind + routes.millimetres(self.at, next);
        let time = self.timing.run(millimetres);
        self.run = Some(Run { from: self.at, millimetres, time });
        let ends = now + (time - time_behind).max(SHORTEST);
        self.task = Task { action: Action::Drive { next, goal }, began: now, ends };
    }

    /// The effect of a retry on its own belongings. The die keeps its face.
    pub fn restart(&mut self) {
        self.at = Waypoint::START;
        for stock in [&mut self.sakura, &mut self.herbicide] {
            stock.supply += std::mem::take(&mut stock.held);
        }
        self.weeds = Weeds::STANDING;
    }
}
