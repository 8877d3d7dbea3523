//! A played match, from whose moments one side can play on in another way, with fresh luck.

use std::ops::Range;
use std::sync::Arc;

use super::offer::judged_offers;
use super::strategies::Strategies;
use super::{Account, Narrated, Notes, Offer, Outcome, Program, Record, Run, Solved, Trace, View};
use crate::base::{Millis, Problems, Seed, Side, Text};
use crate::language::{Block, Body, Call};

/// A long errand, such as a wait, can be broken off after every such part of the match.
const LONGEST_GAP: u32 = 24;

/// How the side plays on.
#[derive(Clone, Copy)]
pub enum Line<'a> {
    /// As its plan stands.
    Own,
    /// By other blocks.
    Plan(&'a [Block]),
    /// With one order, and then as its plan stands.
    Order(&'a Call),
}

/// The moments of a finished match at which one side had a choice; in a game of turns, all of them.
pub trait Forks: Send + Sync {
    /// When they are, and whether the choice is the side's own.
    fn moments(&self) -> Vec<(Millis, bool)>;

    /// How the match went on from moment `at`, with the luck of each of `lucks`.
    fn play(&self, at: usize, line: Line, lucks: Range<u32>) -> Vec<Outcome>;

    /// One such match, told.
    fn account(&self, at: usize, line: Line, luck: Seed) -> Account;

    /// The match as it was played from moment `at` on, told.
    fn as_played(&self, at: usize) -> Account;

    /// A moment in words, such as "at 12.5 s".
    fn when(&self, ms: Millis) -> Text;

    /// The blocks that the side played by at moment `at`.
    fn blocks(&self, at: usize) -> &[Block];

    /// What best play makes of each moment; nothing in a game without a solver.
    fn solve(&self) -> Vec<Option<Solved>>;

    /// The orders that are doable at moment `at`, each with whether it begins as the side did.
    fn offers(&self, at: usize) -> Vec<(Offer, bool)>;
}

/// Blocks, compiled, from a moment on.
type Plan<G> = (Millis, Vec<Block>, Program<G>);

struct ForksOf<G: Narrated> {
    setup: Arc<G::Setup>,
    side: Side,
    trace: Trace<G>,
    outcome: Outcome,
    plans: [Vec<Plan<G>>; 2],
    forks: Vec<Fork>,
}

struct Fork {
    /// The first of the trace's steps in that ms.
    step: usize,
    ms: Millis,
    deciding: [bool; 2],
    /// What each side remembered.
    notes: [Notes; 2],
}

/// The forks of `record` for `side`; `most` at most, unless the game is one of turns.
pub(super) fn forks<G: Narrated>(
    setup: Arc<G::Setup>,
    blocks: [&[Block]; 2],
    record: &Record,
    side: Side,
    most: usize,
) -> Result<Option<Box<dyn Forks>>, Problems> {
    let mut trace = Trace::<G>::default();
    let Some(outcome) = record.retrace(&*setup, &mut trace)? else { return Ok(None) };
    let plans = Side::BOTH.map(|side| {
        let first = (Millis::ZERO, blocks[side].to_vec());
        let all = [first].into_iter().chain(record.plans(side, G::catalogue()));
        all.map(|(since, blocks)| (since, Program::compile(&blocks), blocks))
            .map(|(since, program, blocks)| (since, blocks, program))
            .collect::<Vec<_>>()
    });
    let steps = &trace.steps;
    let fork = |at: usize| {
        let ms = steps[at].ms;
        let step = steps.partition_point(|it| it.ms < ms);
        let decides =
            |side| steps[step..].iter().take_while(|it| it.ms == ms).any(|it| it.side == side);
        let notes = |side: Side| {
            let since = plan_at(&plans[side], ms).0;
            let latest = steps[..step].iter().rposition(|it| it.side == side && it.ms >= since);
            latest.map(|decision| record.notes(decision)).unwrap_or_default()
        };
        Fork { step, ms, deciding: Side::BOTH.map(decides), notes: Side::BOTH.map(notes) }
    };
    let forks = match G::catalogue().takes_turns {
        true => (0..steps.len()).map(fork).collect(),
        false => spread(&trace, side, most).into_iter().map(fork).collect(),
    };
    Ok(Some(Box::new(ForksOf { setup, side, trace, outcome, plans, forks })))
}

/// Up to `most` steps of `side` from all through the match, where it makes a new choice if possible.
fn spread<G: Narrated>(trace: &Trace<G>, side: Side, most: usize) -> Vec<usize> {
    let (mut choices, mut chosen) = (trace.choices(side).peekable(), Vec::<usize>::new());
    for (at, step) in trace.steps.iter().enumerate().filter(|(_, step)| step.side == side) {
        let is_due =
            |&last: &usize| (step.ms - trace.steps[last].ms).0 >= trace.end.0 / LONGEST_GAP;
        if choices.next_if_eq(&at).is_some()
            || G::waits(&step.action) && chosen.last().is_some_and(is_due)
        {
            chosen.push(at);
        }
    }
    let count = most.min(chosen.len());
    (0..count).map(|place| chosen[place * chosen.len() / count]).collect()
}

fn plan_at<G: Narrated>(plans: &[Plan<G>], ms: Millis) -> &Plan<G> {
    &plans[plans.partition_point(|plan| plan.0 <= ms) - 1]
}

impl<G: Narrated> ForksOf<G> {
    /// Both sides as they play on from `fork`, with what they then remember.
    fn seat(&self, fork: &Fork, line: Line) -> (Strategies<G>, [Notes; 2]) {
        let mut programs = self.plans.each_ref().map(|plans| plan_at(plans, fork.ms).2.clone());
        let (side, mut notes) = (self.side, fork.notes.clone());
        match line {
            Line::Own => {}
            Line::Plan(blocks) => {
                (programs[side], notes[side]) = (Program::compile(blocks), Notes::default())
            }
            Line::Order(call) => {
                let order = Block { stick: Some(true), ..Body::Do(call.clone()).into() };
                let once = Body::Times { times: 1, then: vec![order] }.into();
                let (_, own, program) = plan_at(&self.plans[side], fork.ms);
                let first = [Body::InOrder { in_order: vec![once] }.into()];
                programs[side] = Program::compile(&[&first[..], own].concat());
                let view = self.view(fork, side);
                program.look_on(view, &mut notes[side]);
                notes[side] = programs[side].inherit(program, &notes[side]);
            }
        }
        (Strategies::new(&*self.setup, programs), notes)
    }

    fn view(&self, fork: &Fork, side: Side) -> View<'_, G> {
        View { setup: &self.setup, state: &self.trace.steps[fork.step].state, side }
    }

    /// The match at `fork` with `luck`, for which `strategies` are readied.
    fn start(
        &self,
        fork: &Fork,
        strategies: &mut Strategies<G>,
        notes: &[Notes; 2],
        luck: Seed,
    ) -> Run<G> {
        strategies.begin(luck);
        for step in &self.trace.steps[..fork.step] {
            let view = View { setup: &*self.setup, state: &step.state, side: step.side };
            G::observe(view, &mut strategies.minds[step.side].memory);
        }
        Side::BOTH
            .into_iter()
            .for_each(|side| strategies.minds[side].notes.clone_from(&notes[side]));
        let mut state = self.trace.steps[fork.step].state.clone();
        G::reseed(&self.setup, &mut state, luck);
        Run::at(state, fork.deciding)
    }
}

impl<G: Narrated> Forks for ForksOf<G> {
    fn moments(&self) -> Vec<(Millis, bool)> {
        self.forks.iter().map(|fork| (fork.ms, fork.deciding[self.side])).collect()
    }

    fn play(&self, at: usize, line: Line, lucks: Range<u32>) -> Vec<Outcome> {
        let fork = &self.forks[at];
        let (mut strategies, notes) = self.seat(fork, line);
        let play = |luck: u32| {
            let mut run = self.start(fork, &mut strategies, &notes, luck.into());
            run.resume(&*self.setup, &mut strategies, &mut ()).expect("a program always decides")
        };
        lucks.map(play).collect()
    }

    fn account(&self, at: usize, line: Line, luck: Seed) -> Account {
        let (fork, mut trace) = (&self.forks[at], Trace::default());
        let (mut strategies, notes) = self.seat(fork, line);
        let mut run = self.start(fork, &mut strategies, &notes, luck);
        let outcome = run.resume(&*self.setup, &mut strategies, &mut trace);
        trace.account(self.side, outcome.expect("a program always decides"))
    }

    fn as_played(&self, at: usize) -> Account {
        self.trace.rest(self.forks[at].step).account(self.side, self.outcome)
    }

    fn when(&self, ms: Millis) -> Text {
        G::when(ms)
    }

    fn blocks(&self, at: usize) -> &[Block] {
        &plan_at(&self.plans[self.side], self.forks[at].ms).1
    }

    fn solve(&self) -> Vec<Option<Solved>> {
        let positions = self.forks.iter().map(|fork| &self.trace.steps[fork.step].state);
        G::solve(&self.setup, &positions.collect::<Vec<_>>())
    }

    fn offers(&self, at: usize) -> Vec<(Offer, bool)> {
        let fork = &self.forks[at];
        let view = self.view(fork, self.side);
        let played = self.trace.steps[fork.step..].iter().find(|step| step.side == self.side);
        let played = played.map(|step| G::action_text(view, &step.action));
        let doable =
            judged_offers(view).into_iter().filter_map(|(it, attempt)| Some((it, attempt.ok()?)));
        doable
            .map(|(offer, action)| (offer, Some(G::action_text(view, &action)) == played))
            .collect()
    }
}
