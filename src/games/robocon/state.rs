//! A match at one moment, and how time passes.

use std::cmp::Ordering;

use super::action::{Action, Bottle, PAUSE};
use super::rules::Stage;
use super::team::{Task, Team};
use super::zones::Zones;
use super::{Robocon, Setup};
use crate::games::{Recorder, Turn};
use crate::{Millis, Seed, Side};

/// A match at one moment.
#[derive(Clone, Debug)]
pub struct State {
    pub(super) now: Millis,
    pub(super) teams: [Team; 2],
    pub(super) zones: Zones,
    pub(super) first_declared: Option<Side>,
    pub(super) first_placed: Option<Side>,
    pub(super) first_scored: Option<Side>,
    /// When the match ends, as far as is known.
    last_ms: Millis,
    seed: Seed,
}

impl State {
    pub(super) fn new(setup: &Setup, seed: Seed) -> Self {
        Self {
            now: Millis::ZERO,
            teams: Side::BOTH.map(|side| Team::new(&setup.robots[side], &setup.rules, seed, side)),
            zones: Zones::default(),
            first_declared: None,
            first_placed: None,
            first_scored: None,
            last_ms: setup.rules.length,
            seed,
        }
    }

    /// Runs to the next ms in which an action ends, and lets each that does take effect. Runs on
    /// while the robots keep to their plans.
    #[inline(always)]
    pub(super) fn advance(&mut self, setup: &Setup, recorder: &mut impl Recorder<Robocon>) -> Turn {
        loop {
            let [red, blue] = Side::BOTH.map(|side| self.teams[side].task.ends);
            let turn = match red.cmp(&blue) {
                Ordering::Less => self.end_action(setup, Side::Red, recorder),
                Ordering::Greater => self.end_action(setup, Side::Blue, recorder),
                Ordering::Equal => self.end_both_actions(setup, recorder),
            };
            match turn {
                None => return Turn::Over(self.outcome(&setup.rules)),
                Some([false, false]) if !recorder.watches_decisions() => {}
                Some(deciding) => return Turn::Decide(deciding),
            }
        }
    }

    /// Runs to the end of the action of `side`. Says who must then decide, unless the match is over.
    #[inline(always)]
    fn end_action(
        &mut self,
        setup: &Setup,
        side: Side,
        recorder: &mut impl Recorder<Robocon>,
    ) -> Option<[bool; 2]> {
        self.now = self.teams[side].task.ends;
        if self.now > self.last_ms {
            self.now = self.last_ms;
            return None;
        }
        self.take_effect(setup, side, recorder);
        let mut deciding = [false; 2];
        if self.teams[side.foe()].task.ends == self.now {
            deciding[side.foe()] = self.end_second_action(setup, side.foe(), recorder);
        }
        if self.now == self.last_ms {
            return None;
        }
        deciding[side] = self.teams[side].task.ends == self.now && !self.keep_to_plan(setup, side);
        Some(deciding)
    }

    #[cold]
    #[inline(never)]
    fn end_both_actions(
        &mut self,
        setup: &Setup,
        recorder: &mut impl Recorder<Robocon>,
    ) -> Option<[bool; 2]> {
        self.end_action(setup, self.seed.first_at(self.teams[Side::Red].task.ends), recorder)
    }

    /// Ends the later of two actions in one ms, and says whether its robot is then free.
    #[cold]
    #[inline(never)]
    fn end_second_action(
        &mut self,
        setup: &Setup,
        side: Side,
        recorder: &mut impl Recorder<Robocon>,
    ) -> bool {
        if self.first_declared.is_none() || setup.rules.stage == Stage::League {
            self.take_effect(setup, side, recorder);
        }
        self.teams[side].task.ends == self.now
    }

    /// The effect of a declaration.
    pub(super) fn declare(&mut self, setup: &Setup, side: Side) {
        if self.first_declared.is_some() || setup.rules.stage == Stage::Final {
            self.last_ms = self.now;
        }
        self.first_declared.get_or_insert(side);
        self.begin(setup, side, Action::Rest);
    }

    /// Sets `side` to work on `action`.
    #[inline(always)]
    pub(super) fn begin(&mut self, setup: &Setup, side: Side, action: Action) {
        let team = &mut self.teams[side];
        let timing = &team.timing;
        let length = match action {
            Action::Drive { next, goal } => {
                return team.drive(setup.routes[side], self.now, next, goal);
            }
            Action::SetDie { .. } => timing.die,
            Action::Pick { bottle: Bottle::Sakura, .. } => timing.pick_sakura,
            Action::Pick { bottle: Bottle::Herbicide, .. } => timing.pick_herbicide,
            Action::Place { .. } => timing.place,
            Action::Remove { .. } => timing.remove,
            Action::Throw { .. } => timing.throw,
            Action::StandWeed { .. }
            | Action::LiftWeed { .. }
            | Action::ShelterWeed { .. }
            | Action::FetchWeed { .. }
            | Action::ReturnWeed { .. } => timing.weed,
            Action::Retry => timing.retry,
            Action::Declare => timing.declare,
            Action::Wait { length } => length,
            Action::Idle => PAUSE,
            Action::Rest => Millis::NEVER - self.now,
        };
        team.run = None;
        team.task = Task { action, began: self.now, ends: self.now + length };
        self.announce_task(side);
    }
}
