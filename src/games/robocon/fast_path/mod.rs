//! Spares a strategy most of its decisions when nobody watches them, without changing any.
//!
//! `reads.rs` says what a decision depends on. From that, `skipping.rs` passes over the decisions
//! that must come out as the last one did, and `cache.rs` looks up those that an earlier seed made.
//! In a debug build, `audit.rs` makes each of them after all. The rules use nothing from here.

// A new block, quantity, action or event must say here what it reads or changes.
#![deny(clippy::wildcard_enum_match_arm, clippy::match_wildcard_for_single_variants)]

mod audit;
mod cache;
mod changes;
mod reads;
mod skipping;
mod thresholds;

pub(crate) use skipping::advance;

use super::action::Action;
use super::driver::Errand;
use super::{Robocon, Setup};
use crate::base::Millis;
use crate::play::{Memory, Notes, Program, QuantityUse, View};
use cache::{DecisionCache, Situation};
use reads::{Input, Reads};
use thresholds::TimeThresholds;

/// What the fast path knows of one strategy on one side, against any opponent.
#[derive(Debug, Default)]
pub struct FastPath {
    /// What its conditions read, whether or not a decision comes to them.
    conditions: Reads,
    thresholds: TimeThresholds,
    /// Whether its decisions follow from the field and the thresholds. If not, each one is made.
    foreseeable: bool,
    cache: DecisionCache,
    latest: Decision,
    /// The first moment at which `latest` may no longer hold.
    holds_until: Millis,
    /// The [`Program::state`] of its marks, while that is known.
    state: Option<u64>,
}

/// A decision, with what it takes to keep to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Decision {
    action: Action,
    /// What the robot does at the end of its route, if it drives.
    at_goal: Option<Action>,
    /// What the conditions read, and the blocks down to the chosen one.
    reads: Reads,
    /// The number of that block.
    number: u16,
}

impl FastPath {
    pub fn of(setup: &Setup, program: &Program<Robocon>) -> Self {
        let length = i64::from(setup.rules.length.0);
        let (mut conditions, mut moments, mut foreseeable) = (Reads::ALWAYS, Vec::new(), true);
        for QuantityUse { quantity, range } in program.quantity_uses() {
            match (Input::of(quantity), range.map(|range| range.map(|ms| i64::from(ms.0)))) {
                (Input::Field(reads), _) => conditions |= reads,
                (Input::Elapsed, Some([low, high])) => moments.extend([low, high + 1]),
                (Input::Remaining, Some([low, high])) => {
                    moments.extend([length - high, length - low + 1]);
                }
                (Input::Elapsed | Input::Remaining, None) => foreseeable = false,
            }
        }
        Self {
            conditions,
            thresholds: TimeThresholds::within(setup.rules.length, moments),
            foreseeable,
            cache: DecisionCache::new(conditions.changes, program.states()),
            ..Self::default()
        }
    }

    /// The action that `program` gives the side of `view` now.
    #[inline(always)]
    pub fn decide(&mut self, view: View<Robocon>, program: &Program<Robocon>) -> Action {
        let situation = self.begin_decision(view);
        if let Some(known) = self.cache.find(&situation) {
            self.latest = *known;
            audit::decision(view, program, &Notes::default(), known.action);
        } else {
            self.make_decision(view, program, &mut []);
            self.cache.keep(situation, &self.latest);
        }
        self.latest.action
    }

    /// The same for a program that keeps notes.
    #[inline(always)]
    pub fn decide_remembering(
        &mut self,
        view: View<Robocon>,
        program: &Program<Robocon>,
        notes: &mut Notes,
    ) -> Action {
        let (situation, expected) =
            (self.begin_decision(view), audit::foresee(view, program, notes));
        let kept = program.look_back(
            view,
            notes,
            || self.state = None,
            |block| {
                let reads = self.conditions | Reads::of_block(block, &view.state.teams[view.side]);
                Some(Decision::of(view, block.kept_errand(view)?, reads, 0))
            },
        );
        let state = *self.state.get_or_insert_with(|| program.state(&notes.marks));
        if let Some((number, kept)) = kept {
            program.watch(view, notes);
            (self.latest, self.state) = (Decision { number: number as u16, ..kept }, None);
        } else if let Some(known) = self.cache.find(&situation.with(state)) {
            self.latest = *known;
        } else {
            program.watch(view, notes);
            self.make_decision(view, program, &mut notes.marks);
            // A decision that changes a mark is made each time, which is seldom.
            if *self.state.insert(program.state(&notes.marks)) == state {
                self.cache.keep(situation.with(state), &self.latest);
            }
        }
        program.note_choice(self.latest.number.into(), notes);
        if let Some(Action::Wait { length }) = self.latest.at_goal
            && let Some(times) = program.times_left(notes)
        {
            let last = view.state.now.0.saturating_add(length.0.saturating_mul(times.into()));
            self.holds_until = self.holds_until.min(Millis(last));
        }
        audit::as_foreseen(expected, self.latest.action, notes);
        self.latest.action
    }

    #[inline(always)]
    fn begin_decision(&mut self, view: View<Robocon>) -> Situation {
        let next_threshold = self.thresholds.next_after(view.state.now);
        self.holds_until = if self.foreseeable { next_threshold } else { Millis::ZERO };
        self.cache.situation(view, self.thresholds.passed())
    }

    /// As [`Program::decide`], but notes what it reads and asks for no reasons.
    #[inline(never)]
    fn make_decision(
        &mut self,
        view: View<Robocon>,
        program: &Program<Robocon>,
        marks: &mut [u16],
    ) {
        let mut reads = self.conditions;
        let chosen = program.find_map(view, marks, |block, number| {
            reads |= Reads::of_block(block, &view.state.teams[view.side]);
            Some((block.errand(view).ok()?, number))
        });
        self.latest = match chosen {
            Some((errand, number)) => Decision::of(view, errand, reads, number as u16),
            None => Decision { reads, ..Decision::default() },
        };
    }
}

impl Decision {
    #[inline(always)]
    fn of(view: View<Robocon>, errand: Errand, reads: Reads, number: u16) -> Self {
        Self { action: errand.next_action(view), at_goal: errand.action, reads, number }
    }
}

impl Memory for FastPath {
    /// The cache stays: it changes no decision.
    fn forget(&mut self) {
        self.thresholds.rewind();
        (self.holds_until, self.state) = (Millis::ZERO, None);
        if self.foreseeable {
            self.cache.begin_match();
        }
    }
}

impl Default for Decision {
    fn default() -> Self {
        Self { action: Action::Idle, at_goal: None, reads: Reads::NOTHING, number: u16::MAX }
    }
}
