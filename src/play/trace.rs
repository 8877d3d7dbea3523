//! A match as its decisions and events, and what a game can tell of that.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Game, Narrated, Outcome, Recorder, View};
use crate::base::{Millis, Side, Text};

/// All that happened in a match, or in the rest of one.
pub struct Trace<G: Game> {
    /// The decisions of both sides, in order.
    pub steps: Vec<TraceStep<G>>,
    /// The events, in order.
    pub events: Vec<(Millis, Side, G::Event)>,
    /// The moment reached.
    pub end: Millis,
    /// The block of the decision in progress.
    block: u32,
}

/// One decision of a [`Trace`].
pub struct TraceStep<G: Game> {
    /// When.
    pub ms: Millis,
    /// Whose.
    pub side: Side,
    /// What it saw.
    pub state: G::State,
    /// What it decided on.
    pub action: G::Action,
    /// The number of its block.
    block: u32,
}

/// A decision, when its side's next one came, and that side's events until then.
pub type Stretch<'a, G> = (&'a TraceStep<G>, Millis, Vec<&'a <G as Game>::Event>);

/// A match as one side would tell it.
#[derive(Clone, Debug)]
pub struct Account {
    /// How it ended.
    pub outcome: Outcome,
    /// When the side set about something new, and the number of the block that had it do so.
    pub choices: Vec<(Millis, u32)>,
    /// What it did.
    pub own: Vec<Deed>,
    /// What its opponent did.
    pub theirs: Vec<Deed>,
}

/// Some actions in a row that a person would name as one thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deed {
    /// When the side set off for it.
    pub ms: Millis,
    /// When it was done.
    pub until: Millis,
    /// The same for deeds that differ only in their numbers.
    pub kind: u8,
    /// As a thing to do: in Japanese, in the dictionary form.
    pub to_do: Text,
    /// As a thing done: in Japanese, in the form that 「ました」 or a comma follows.
    pub done: Text,
    /// Whether it changed anything for the other side.
    pub matters: bool,
    /// The game's numbers of the places where it was done.
    pub places: Vec<u8>,
}

/// A long time in which a robot did nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Standstill {
    /// How long.
    pub length: Millis,
    /// What was the matter, as a clause that begins a sentence.
    pub situation: Text,
    /// Blocks that would have got it going, as in a file.
    pub cures: Vec<Value>,
}

/// What best play on both sides makes of a position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    /// Who wins; nobody in a draw.
    pub winner: Option<Side>,
    /// Blocks, as in a file, with which the side to move does no worse.
    pub line: Value,
}

impl<G: Game> Default for Trace<G> {
    fn default() -> Self {
        Self { steps: Vec::new(), events: Vec::new(), end: Millis::ZERO, block: 0 }
    }
}

impl<G: Narrated> Trace<G> {
    /// The decisions of `side`.
    pub fn of_side(&self, side: Side) -> Vec<Stretch<'_, G>> {
        let own: Vec<_> = self.steps.iter().filter(|step| step.side == side).collect();
        let ends = own.iter().skip(1).map(|step| step.ms).chain([self.end]);
        let mut events = self.events.iter().filter(|it| it.1 == side).peekable();
        let with_events = own.iter().zip(ends).map(|(&step, until)| {
            let due = std::iter::from_fn(|| events.next_if(|it| it.0 <= until));
            (step, until, due.map(|it| &it.2).collect())
        });
        with_events.collect()
    }

    /// What is left of it from step number `first` on.
    pub(super) fn rest(&self, first: usize) -> Self {
        let copy = |it: &TraceStep<G>| TraceStep {
            state: it.state.clone(),
            action: it.action.clone(),
            ..*it
        };
        let events = self.events.iter().filter(|it| it.0 > self.steps[first].ms).cloned().collect();
        Self { steps: self.steps[first..].iter().map(copy).collect(), events, ..*self }
    }

    /// The numbers of the steps at which `side` set about something new.
    pub(super) fn choices(&self, side: Side) -> impl Iterator<Item = usize> {
        let mut previous = None::<&TraceStep<G>>;
        (0..self.steps.len()).filter(move |&at| {
            let step = &self.steps[at];
            step.side == side
                && previous.replace(step).is_none_or(|it| {
                    it.block != step.block || !G::goes_on(&it.action, &step.action)
                })
        })
    }

    pub(super) fn account(&self, side: Side, outcome: Outcome) -> Account {
        Account {
            outcome,
            choices: self
                .choices(side)
                .map(|at| (self.steps[at].ms, self.steps[at].block))
                .collect(),
            own: G::deeds(self, side, true),
            theirs: G::deeds(self, side.foe(), false),
        }
    }
}

impl<G: Narrated> Recorder<G> for Trace<G> {
    fn event(&mut self, ms: Millis, side: Side, event: G::Event) {
        self.events.push((ms, side, event));
    }

    fn chose(&mut self, _side: Side, block: u32) {
        self.block = block;
    }

    fn decided(&mut self, View { state, side, .. }: View<G>, action: &G::Action) {
        let (ms, state, action) = (G::now(state), state.clone(), action.clone());
        self.steps.push(TraceStep { ms, side, state, action, block: self.block });
    }

    fn settled(&mut self, state: &G::State) {
        self.end = G::now(state);
    }
}
