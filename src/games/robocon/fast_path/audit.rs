//! In a debug build, makes every decision that was skipped or looked up, and panics if it differs.

use super::skipping::wait_period;
use crate::base::{Millis, Side};
use crate::games::robocon::action::Action;
use crate::games::robocon::state::State;
use crate::games::robocon::team::Task;
use crate::games::robocon::{Robocon, Setup};
use crate::play::{Mind, Notes, Program, View};

const AUDITING: bool = cfg!(debug_assertions);

/// The action of `program` after `notes`, and its notes then; nothing unless it is auditing.
#[inline(always)]
pub fn foresee(
    view: View<Robocon>,
    program: &Program<Robocon>,
    notes: &Notes,
) -> Option<(Action, Notes)> {
    AUDITING.then(|| {
        let mut mind = Mind { notes: notes.clone(), ..Mind::default() };
        (program.decide(view, &mut mind, &mut ()), mind.notes)
    })
}

/// Checks a decision against what [`foresee`] gave before it.
#[inline(always)]
pub fn as_foreseen(expected: Option<(Action, Notes)>, action: Action, notes: &Notes) {
    if let Some(expected) = expected {
        assert_eq!((action, notes), (expected.0, &expected.1), "the fast path (left) differs");
    }
}

/// Checks that `program` decides on `action` now, and has nothing new to remember but a count.
#[inline(always)]
pub fn decision(view: View<Robocon>, program: &Program<Robocon>, notes: &Notes, action: Action) {
    if let Some((own, after)) = foresee(view, program, notes) {
        assert_eq!(
            (action, program.state(&notes.marks), notes.latest),
            (own, program.state(&after.marks), after.latest),
            "the fast path (left) and the strategy (right) differ for {:?} at {} s. Does \
             fast_path/reads.rs say all that its blocks and quantities read?",
            view.side,
            view.state.now,
        );
    }
}

/// Checks the decision that a stretched wait of the side of `view` skips in this ms, if it skips one.
#[inline(always)]
pub(crate) fn wait_now(view: View<Robocon>, program: &Program<Robocon>, notes: &Notes) {
    let (task, now) = (view.state.teams[view.side].task, view.state.now);
    if AUDITING && skipped(task, now, now + Millis(1)).next().is_some() {
        decision(view, program, notes, task.action);
    }
}

/// Checks the decisions that stretched waits skip after this ms and before the next action ends.
#[inline(always)]
pub(crate) fn waits_before_next_moment(
    setup: &Setup,
    state: &mut State,
    programs: &[Program<Robocon>; 2],
    minds: &[Mind<Robocon>; 2],
) {
    if !AUDITING {
        return;
    }
    let (now, [red, blue]) = (state.now, &state.teams);
    let next = red.task.ends.min(blue.task.ends).min(setup.rules.length);
    for side in Side::BOTH {
        let task = state.teams[side].task;
        for moment in skipped(task, now + Millis(1), next) {
            state.now = moment;
            decision(View { setup, state, side }, &programs[side], &minds[side].notes, task.action);
        }
    }
    state.now = now;
}

/// The moments from `from` and before `until` at which `task` stands for a repeated wait.
fn skipped(task: Task, from: Millis, until: Millis) -> impl Iterator<Item = Millis> {
    let (moments, period) = match wait_period(task.action) {
        Some(Millis(period)) => {
            let first = task.began.0 + period * (from - task.began).0.div_ceil(period).max(1);
            (first..until.min(task.ends).0, period)
        }
        None => (0..0, 1),
    };
    moments.step_by(period as usize).map(Millis)
}
