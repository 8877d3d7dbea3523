//! A match at one moment, and how time passes.

use std::cmp::Ordering;

use super::action::{Action, Bottle, PAUSE};
use super::rules::Stage;
use super::team::{Task, Team};
use super::zones::Zones;
use super::{Robocon, Setup};
use crate::base::{Millis, Seed, Side};
use crate::play::{Recorder, Turn};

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

    pub(super) fn reseed(&mut self, setup: &Setup, seed: Seed) {
        self.seed = seed;
        for side in Side::BOTH {
            let Team { timing, luck, .. } =
                Team::new(&setup.robots[side], &setup.rules, seed, side);
            let team = &mut self.teams[side];
            team.run.iter_mut().for_each(|run| run.time = timing.run(run.millimetres));
            (team.timing, team.luck) = (timing, luck);
        }
    }

    /// Runs to the next ms in which an action ends, and lets each that does take effect.
    pub(super) fn advance(&mut self, setup: &Setup, recorder: &mut impl Recorder<Robocon>) -> Turn {
        let first = self.next_to_finish();
        self.finish_action(setup, first, recorder);
        let is_won = self.first_declared.is_some() && setup.rules.stage == Stage::Final;
        if self.is_free(first.foe()) && !is_won {
            self.finish_action(setup, first.foe(), recorder);
        }
        if self.is_over() {
            Turn::Over(self.outcome(&setup.rules))
        } else {
            Turn::Decide(Side::BOTH.map(|side| self.is_free(side)))
        }
    }

    /// The side whose action ends first. Within one ms, the seed says which.
    fn next_to_finish(&self) -> Side {
        let [red, blue] = Side::BOTH.map(|side| self.teams[side].task.ends);
        match red.cmp(&blue) {
            Ordering::Less => Side::Red,
            Ordering::Greater => Side::Blue,
            Ordering::Equal => self.seed.first_at(red),
        }
    }

    /// Runs to the end of the action of `side`, which takes effect unless the match ends sooner.
    #[inline(always)]
    pub(super) fn finish_action(
        &mut self,
        setup: &Setup,
        side: Side,
        recorder: &mut impl Recorder<Robocon>,
    ) {
        self.now = self.teams[side].task.ends;
        if self.now > self.last_ms {
            self.now = self.last_ms;
        } else {
            self.take_effect(setup, side, recorder);
        }
    }

    /// Whether the action of `side` ends now, and it has begun no other.
    pub(super) fn is_free(&self, side: Side) -> bool {
        self.teams[side].task.ends == self.now
    }

    pub(super) fn is_over(&self) -> bool {
        self.now == self.last_ms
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
    }
}
