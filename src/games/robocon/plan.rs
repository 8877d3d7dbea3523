//! Skips the decisions that are sure to come out as the last one did.
//!
//! Most decisions only repeat a wait, or go on along a route. When nobody watches them, a robot
//! keeps to its last decision until something happens that its strategy looks at.

use std::ops::BitOr;

use super::Setup;
use super::action::{Action, PAUSE};
use super::field::Waypoint;
use super::state::State;
use super::team::Team;
use crate::{Millis, Side};

/// Kinds of things that the opponent does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct News(u8);

/// What a decision depends on, besides what its own robot does.
#[derive(Clone, Copy, Debug, Default)]
pub struct Grounds {
    /// The news that could change it.
    pub news: News,
    /// A bit for each waypoint that it could change on reaching or leaving.
    pub stops: u32,
}

/// How long a robot keeps to its latest decision. The default is not at all.
#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    /// The first moment at which it must decide again.
    pub until: Millis,
    pub grounds: Grounds,
    /// What it does at its goal, if it drives.
    pub at_goal: Option<Action>,
}

impl News {
    /// A hit, a removal, a moved weed, a retry's end: so rare that every strategy is told.
    pub const UPHEAVAL: Self = Self(1);
    /// A sakura went into a zone, or was lost.
    pub const PLACING: Self = Self(2);
    /// Its die, hold or supplies changed, or it entered area 2.
    pub const STOCK: Self = Self(4);
    /// It reached a waypoint.
    pub const ARRIVAL: Self = Self(8);
    /// It began or ended an action that a condition can see.
    pub const TASK: Self = Self(16);

    pub fn includes_any(self, news: Self) -> bool {
        self.0 & news.0 != 0
    }
}

impl BitOr for News {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Grounds {
    /// Adds that it matters whether the robot is at `place`.
    pub fn stop_at(&mut self, place: Waypoint) {
        self.stops |= place.bit();
    }

    /// Adds that it matters which zone the robot is at.
    pub fn stop_at_zones(&mut self) {
        self.stops |= Waypoint::ZONE_BITS;
    }

    /// Adds that `news` matters.
    pub fn heed(&mut self, news: News) {
        self.news = self.news | news;
    }
}

impl State {
    /// Lets `side` keep to the action that it has just begun for as long as `plan` stands.
    #[inline(always)]
    pub(super) fn adopt(&mut self, side: Side, plan: Plan) {
        let team = &mut self.teams[side];
        team.plan = plan;
        team.stretch_wait();
        // The decision did not see what the opponent began in the same ms.
        if team.plan.grounds.news.includes_any(News::TASK)
            && self.teams[side.foe()].task.began == self.now
        {
            self.announce_task(side.foe());
        }
    }

    /// Tells the opponent of `side` of something that its decisions see from now on.
    #[inline(always)]
    pub(super) fn announce(&mut self, side: Side, news: News) {
        self.teams[side.foe()].hear(news, self.now);
    }

    /// Tells the opponent of the action that `side` has just decided on, which it sees after this ms.
    #[inline(always)]
    pub(super) fn announce_task(&mut self, side: Side) {
        if self.teams[side].task.action.sign() != 0 {
            self.teams[side.foe()].hear(News::TASK, self.now + Millis(1));
        }
    }

    /// Begins the next action of `side`, which is free, if its plan says which. Says whether it did.
    #[inline(always)]
    pub(super) fn keep_to_plan(&mut self, setup: &Setup, side: Side) -> bool {
        let team = &mut self.teams[side];
        let (Action::Drive { goal, .. }, Some(run)) = (team.task.action, team.run) else {
            return false;
        };
        if self.now >= team.plan.until
            || team.plan.grounds.stops & (run.from.bit() | team.at.bit()) != 0
        {
            return false;
        }
        if team.at != goal {
            let routes = setup.routes[side];
            team.drive(routes, self.now, routes.next(team.at, goal), goal);
            return true;
        }
        let Some(action) = team.plan.at_goal else { return false };
        self.begin(setup, side, action);
        self.teams[side].stretch_wait();
        true
    }
}

impl Team {
    /// Ends its plan at `from`, if that rests on `news`.
    #[inline(always)]
    pub(super) fn hear(&mut self, news: News, from: Millis) {
        if self.plan.grounds.news.includes_any(news) && from < self.plan.until {
            self.plan.until = from;
            self.stretch_wait();
        }
    }

    /// Makes a wait repeat itself up to the first decision that its plan does not cover.
    #[inline(always)]
    fn stretch_wait(&mut self) {
        let Millis(period) = match self.task.action {
            Action::Wait { length } => length,
            Action::Idle => PAUSE,
            _ => return,
        };
        let repeats = (self.plan.until - self.task.began).0.div_ceil(period).max(1);
        self.task.ends = self.task.began + Millis(period * repeats);
    }
}
