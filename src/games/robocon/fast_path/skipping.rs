//! Skips the decisions that are sure to come out as the last one did.
//!
//! Most decisions only repeat a wait, or go on along a route. So a robot keeps to its latest
//! decision until something happens that the decision read, and its repeated waits are one long one.

use super::changes::{Changes, VisibleTask};
use super::{FastPath, audit};
use crate::base::{Millis, Side};
use crate::games::robocon::action::{Action, PAUSE};
use crate::games::robocon::event::Event;
use crate::games::robocon::state::State;
use crate::games::robocon::team::Task;
use crate::games::robocon::{Robocon, Setup};
use crate::play::{Mind, Program, Recorder, Turn, View};

/// Runs on to the next decision that cannot be skipped.
#[inline(always)]
pub fn advance(
    setup: &Setup,
    state: &mut State,
    programs: &[Program<Robocon>; 2],
    minds: &mut [Mind<Robocon>; 2],
    recorder: &mut impl Recorder<Robocon>,
) -> Turn {
    let mut skipper = Skipper { setup, state, programs, minds };
    skipper.note_new_task(Side::Red);
    skipper.note_new_task(Side::Blue);
    loop {
        audit::waits_before_next_moment(setup, skipper.state, programs, skipper.minds);
        let [red, blue] = Side::BOTH.map(|side| skipper.state.teams[side].task.ends);
        // With the side known, each arm compiles to fixed addresses.
        let next = if red < blue {
            skipper.finish_alone(Side::Red, recorder)
        } else if blue < red {
            skipper.finish_alone(Side::Blue, recorder)
        } else {
            finish_together(setup, skipper.state, recorder)
        };
        return match next {
            Next::Nobody => continue,
            Next::Red => Turn::Decide([true, false]),
            Next::Blue => Turn::Decide([false, true]),
            Next::Both => Turn::Decide([true, true]),
            Next::Over => Turn::Over(skipper.state.outcome(&setup.rules)),
        };
    }
}

/// Who must decide. Unlike a [`Turn`], it compiles to plain jumps.
enum Next {
    Nobody,
    Red,
    Blue,
    Both,
    Over,
}

impl Next {
    #[inline(always)]
    fn only(side: Side) -> Self {
        match side {
            Side::Red => Self::Red,
            Side::Blue => Self::Blue,
        }
    }

    #[inline(always)]
    fn whoever_is_free(state: &State) -> Self {
        match Side::BOTH.map(|side| state.is_free(side)) {
            [false, false] => Self::Nobody,
            [true, false] => Self::Red,
            [false, true] => Self::Blue,
            [true, true] => Self::Both,
        }
    }
}

/// As [`Skipper::finish_alone`], for two actions that end in one ms. Neither robot skips anything.
#[cold]
#[inline(never)]
fn finish_together(
    setup: &Setup,
    state: &mut State,
    recorder: &mut impl Recorder<Robocon>,
) -> Next {
    state.advance(setup, recorder);
    if state.is_over() { Next::Over } else { Next::whoever_is_free(state) }
}

/// A match in progress, with the strategies that play it.
struct Skipper<'a> {
    setup: &'a Setup,
    state: &'a mut State,
    programs: &'a [Program<Robocon>; 2],
    minds: &'a mut [Mind<Robocon>; 2],
}

impl Skipper<'_> {
    /// Runs to the end of the action of `side`, which comes before its opponent's.
    #[inline(always)]
    fn finish_alone(&mut self, side: Side, recorder: &mut impl Recorder<Robocon>) -> Next {
        let own = &mut self.minds[side].memory;
        let mut listener = Listener { recorder, own, changes: Changes::NONE };
        self.state.finish_action(self.setup, side, &mut listener);
        let (changes, foe) = (listener.changes, side.foe());
        if self.state.is_over() {
            return Next::Over;
        }
        if self.tell(foe, changes, self.state.now) && self.state.is_free(foe) {
            return Next::whoever_is_free(self.state);
        }
        audit::wait_now(self.view(foe), &self.programs[foe], &self.minds[foe].notes);
        if !self.state.is_free(side) || self.keep_going(side) {
            return Next::Nobody;
        }
        Next::only(side)
    }

    /// Begins the next action of `side`, which is free, if it was driving and its decision still
    /// holds. Says whether it did.
    #[inline(always)]
    fn keep_going(&mut self, side: Side) -> bool {
        let (team, FastPath { latest, holds_until, .. }) =
            (&self.state.teams[side], &self.minds[side].memory);
        let (Action::Drive { goal, .. }, Some(run)) = (team.task.action, team.run) else {
            return false;
        };
        if self.state.now >= *holds_until
            || latest.reads.places & (run.from.bit() | team.at.bit()) != 0
        {
            return false;
        }
        if team.at != goal {
            let next = self.setup.routes[side].next(team.at, goal);
            self.begin(side, Action::Drive { next, goal });
            return true;
        }
        let Some(action) = latest.at_goal else { return false };
        self.begin(side, action);
        self.note_new_task(side);
        true
    }

    #[inline(always)]
    fn begin(&mut self, side: Side, action: Action) {
        audit::decision(self.view(side), &self.programs[side], &self.minds[side].notes, action);
        self.state.begin(self.setup, side, action);
    }

    /// If `side` has begun an action in this ms: stretches it if it is a wait, and tells the
    /// opponent, whose conditions see it from the next ms on.
    #[inline(always)]
    fn note_new_task(&mut self, side: Side) {
        let Task { action, began, .. } = self.state.teams[side].task;
        if began != self.state.now {
            return;
        }
        if VisibleTask::of(action).is_some() {
            self.tell(side.foe(), Changes::TASK, began + Millis(1));
        } else {
            self.stretch_wait(side);
        }
    }

    /// Ends the latest decision of `side` by `moment`, if it read any of `changes`. Says whether it had.
    #[inline(always)]
    fn tell(&mut self, side: Side, changes: Changes, moment: Millis) -> bool {
        let FastPath { latest, holds_until, .. } = &mut self.minds[side].memory;
        let was_read = latest.reads.changes.includes_any(changes);
        if was_read {
            *holds_until = moment.min(*holds_until);
            self.stretch_wait(side);
        }
        was_read
    }

    /// Makes a wait of `side` repeat itself for as long as its decision holds.
    #[inline(always)]
    fn stretch_wait(&mut self, side: Side) {
        let task = &mut self.state.teams[side].task;
        if let Some(Millis(period)) = wait_period(task.action) {
            let holds_for = self.minds[side].memory.holds_until - task.began;
            task.ends = task.began + Millis(period * holds_for.0.div_ceil(period).max(1));
        }
    }

    #[inline(always)]
    fn view(&self, side: Side) -> View<'_, Robocon> {
        View { setup: self.setup, state: self.state, side }
    }
}

/// After how long the rules have a robot decide again, if `action` is a wait.
#[inline(always)]
pub(crate) fn wait_period(action: Action) -> Option<Millis> {
    if let Action::Wait { length } = action {
        return Some(length);
    }
    matches!(action, Action::Idle).then_some(PAUSE)
}

/// Passes the events of one action on, and sums up what they change.
struct Listener<'a, R> {
    recorder: &'a mut R,
    /// That of the robot that acts.
    own: &'a mut FastPath,
    /// What has changed for its opponent.
    changes: Changes,
}

impl<R: Recorder<Robocon>> Recorder<Robocon> for Listener<'_, R> {
    #[inline(always)]
    fn event(&mut self, ms: Millis, side: Side, event: Event) {
        self.changes |= Changes::of(event);
        // Its score is the one thing besides its place that a robot changes by driving.
        if matches!(event, Event::EnteredArea2) {
            self.own.holds_until = ms;
        }
        self.recorder.event(ms, side, event);
    }
}
