//! What bulk play knows of a strategy, so that it can spare it most decisions.

use super::action::Action;
use super::field::Waypoint;
use super::plan::{Grounds, News, Plan};
use super::precedents::{Precedent, Precedents, Sight, Situation};
use super::quantities::{Quantity, Reading};
use super::state::State;
use super::{Robocon, Setup};
use crate::games::{Memory, Thousandths};
use crate::strategy::{Look, Program};
use crate::{Millis, Side};

/// What is known of a strategy, and of its latest decision.
#[derive(Debug, Default)]
pub struct Foresight {
    /// The grounds of its conditions, whether or not a decision meets them.
    conditions: Grounds,
    /// The moments at which a condition on the time turns, in order.
    turning_points: Vec<Millis>,
    /// How many of them have passed.
    passed: u16,
    /// Whether it compares the time with something other than a number, so that nothing can be foreseen.
    watches_clock: bool,
    sight: Sight,
    precedents: Precedents,
    /// The grounds of the latest decision, to which its blocks add theirs.
    pub grounds: Grounds,
    /// What the robot does at the goal, if the latest decision was to drive.
    pub at_goal: Option<Action>,
}

impl Foresight {
    pub fn of(setup: &Setup, program: &Program<Robocon>) -> Self {
        let mut foresight = Self::default();
        foresight.conditions.heed(News::UPHEAVAL);
        let length = i64::from(setup.rules.length.0);
        for Look { quantity, range } in program.looks() {
            foresight.conditions.read(quantity);
            let range = range.map(|range| range.map(|Thousandths(ms)| i64::from(ms)));
            let turns = match (quantity.reading, range) {
                (Reading::Elapsed, Some([low, high])) => [low, high + 1],
                (Reading::Remaining, Some([low, high])) => [length - high, length - low + 1],
                (reading, _) => {
                    foresight.watches_clock |=
                        matches!(reading, Reading::Elapsed | Reading::Remaining);
                    continue;
                }
            };
            let in_the_match = turns.into_iter().filter(|ms| (1..=length).contains(ms));
            foresight.turning_points.extend(in_the_match.map(|ms| Millis(ms as u32)));
        }
        foresight.turning_points.sort_unstable();
        foresight.sight = Sight::of(foresight.conditions.news);
        foresight
    }

    /// The situation in which `side` decides now.
    #[inline(always)]
    pub fn situation(&mut self, state: &State, side: Side) -> Situation {
        while self.next_turn().is_some_and(|turn| turn <= state.now) {
            self.passed += 1;
        }
        Situation::of(state, side, &self.sight, self.passed)
    }

    /// The action that was decided on in `situation` before. Without one, it is readied for a decision.
    #[inline(always)]
    pub fn recall(&mut self, situation: &Situation) -> Option<Action> {
        let Some(precedent) = self.precedents.find(situation) else {
            self.grounds = self.conditions;
            return None;
        };
        (self.grounds, self.at_goal) = (precedent.grounds, precedent.at_goal);
        Some(precedent.action)
    }

    /// Keeps the decision that was just made.
    pub fn learn(&mut self, situation: Situation, action: Action) {
        if !self.watches_clock {
            self.precedents.keep(
                situation,
                Precedent { action, grounds: self.grounds, at_goal: self.at_goal },
            );
        }
    }

    /// How long the latest decision stands, in a match that lasts until `end`.
    #[inline(always)]
    pub fn plan(&self, end: Millis) -> Option<Plan> {
        let until = self.next_turn().unwrap_or(end);
        (!self.watches_clock).then_some(Plan {
            until,
            grounds: self.grounds,
            at_goal: self.at_goal,
        })
    }

    #[inline(always)]
    fn next_turn(&self) -> Option<Millis> {
        self.turning_points.get(usize::from(self.passed)).copied()
    }
}

impl Memory for Foresight {
    /// Precedents stay: they change no decision.
    fn forget(&mut self) {
        self.passed = 0;
        self.precedents.begin_match();
    }
}

impl Grounds {
    /// Adds what `quantity` depends on, apart from the time.
    fn read(&mut self, Quantity { reading, of_foe }: Quantity) {
        match (reading, of_foe) {
            (Reading::Lead, _) | (Reading::Score | Reading::Sakura | Reading::Room, true) => {
                self.heed(News::PLACING | News::STOCK);
            }
            (Reading::NextZone, _)
            | (Reading::Zones | Reading::Placed | Reading::FullBloom, true) => {
                self.heed(News::PLACING);
            }
            (
                Reading::Herbicide | Reading::Die | Reading::SakuraLeft | Reading::HerbicideLeft,
                true,
            ) => {
                self.heed(News::STOCK);
            }
            (Reading::AtZone | Reading::AtSakura | Reading::AtHerbicide, true) => {
                self.heed(News::ARRIVAL)
            }
            (Reading::MetresToNextZone, true) => self.heed(News::ARRIVAL | News::PLACING),
            (Reading::Placing | Reading::Removing | Reading::Throwing | Reading::Stopped, true) => {
                self.heed(News::TASK)
            }
            (Reading::AtZone, false) => self.stop_at_zones(),
            (Reading::AtSakura, false) => self.stop_at(Waypoint::SAKURA),
            (Reading::AtHerbicide, false) => self.stop_at(Waypoint::HERBICIDE),
            (Reading::MetresToNextZone, false) => {
                self.heed(News::PLACING);
                self.stops = u32::MAX;
            }
            // Only an upheaval changes these, or the robot's own action, after which it decides anyway.
            (
                Reading::RemovedHeld
                | Reading::WeedsStanding
                | Reading::WeedsDown
                | Reading::WeedsSheltered,
                true,
            )
            | (Reading::Elapsed | Reading::Remaining, true)
            | (_, false) => {}
        }
    }
}
