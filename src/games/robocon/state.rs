//! A match at one moment, and how time passes.

use super::action::{Action, Bottle, PAUSE};
use super::field::Waypoint;
use super::rules::Stage;
use super::team::{Run, Task, Team};
use super::timing::SHORTEST;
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
            seed,
        }
    }

    /// Runs to the next ms in which an action ends, and lets each that does take effect.
    #[inline]
    pub(super) fn advance(&mut self, setup: &Setup, recorder: &mut impl Recorder<Robocon>) -> Turn {
        let [red, blue] = Side::BOTH.map(|side| self.teams[side].task.ends);
        self.now = red.min(blue).min(setup.rules.length);
        let first = match red.cmp(&blue) {
            std::cmp::Ordering::Less => Side::Red,
            std::cmp::Ordering::Equal => self.seed.first_at(self.now),
            std::cmp::Ordering::Greater => Side::Blue,
        };
        for side in [first, first.foe()] {
            if self.teams[side].task.ends == self.now {
                self.take_effect(setup, side, recorder);
                if self.ended_by_declaration(setup) {
                    return Turn::Over(self.outcome(&setup.rules));
                }
            }
        }
        if self.now == setup.rules.length {
            return Turn::Over(self.outcome(&setup.rules));
        }
        Turn::Decide(Side::BOTH.map(|side| self.teams[side].task.ends == self.now))
    }

    fn ended_by_declaration(&self, setup: &Setup) -> bool {
        self.first_declared.is_some()
            && (setup.rules.stage == Stage::Final
                || self.teams.iter().all(|team| team.task.action == Action::Rest))
    }

    /// Sets `side` to work on `action`.
    #[inline]
    pub(super) fn begin(&mut self, setup: &Setup, side: Side, action: Action) {
        let team = &mut self.teams[side];
        let run = team.run.take();
        let timing = &team.timing;
        let length = match action {
            Action::Drive { next, .. } => Self::drive(setup, side, team, run, next),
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
        team.task = Task { action, began: self.now, ends: self.now + length };
    }

    /// The time to `next`: what the segment adds to the run that it continues, if it does.
    fn drive(
        setup: &Setup,
        side: Side,
        team: &mut Team,
        run: Option<Run>,
        next: Waypoint,
    ) -> Millis {
        let routes = setup.routes[side];
        let continued = run.filter(|run| routes.continues_run(run.from, team.at, next));
        let (behind, time_behind) =
            continued.map_or((0, Millis::ZERO), |run| (run.millimetres, run.time));
        let millimetres = behind + routes.millimetres(team.at, next);
        let time = team.timing.run(millimetres);
        team.run = Some(Run { from: team.at, millimetres, time });
        (time - time_behind).max(SHORTEST)
    }
}
