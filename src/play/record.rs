//! Every decision of a match with its reasons, in a form that can pass between threads as JSON.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::session::Practice;
use super::{Deciders, Narrated, Notes, Outcome, Recorder, Transcript, View, run};
use crate::base::json::to_json;
use crate::base::{Millis, Problems, Seed, Side, Text};
use crate::language::catalogue::Catalogue;
use crate::language::{Block, check_blocks};
use crate::text;

/// The thinking of a match, done once. A replay is made from it without thinking again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "MatchRecord"))]
pub struct Record {
    pub(crate) seed: Seed,
    pub(crate) decisions: Vec<RecordedDecision>,
    /// Lists of indices into `reasons`. Most decisions share theirs with many others.
    passes: Vec<Vec<u32>>,
    reasons: Vec<Text>,
    /// What a strategy remembered after a decision. Most decisions share that too.
    notes: Vec<Notes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) person: Option<Person>,
    /// Where its decisions came from, if not from the strategies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) transcript: Option<Transcript>,
}

/// The part that a person had in a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Person {
    /// The side that they played last.
    pub side: Side,
    /// When each of their orders to it was taken up.
    pub ordered_at: Vec<Millis>,
    /// For each spell of theirs: its side, and the first and last decisions that its orders made.
    pub decided_at: Vec<(Side, Millis, Millis)>,
    /// Whether the match waits for their next order.
    pub waiting: bool,
    /// How they did, if they drove against the clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub practice: Option<Practice>,
    /// Where another plan or other luck came in.
    pub switches: Vec<Switch>,
}

/// A moment from which a side has another plan, or both have other luck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Switch {
    pub(crate) side: Side,
    pub(crate) ms: Millis,
    #[cfg_attr(feature = "typescript", tsify(type = "Json"))]
    pub(crate) plan: Option<Value>,
    pub(crate) luck: Option<Seed>,
}

/// One decision of a [`Record`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RecordedDecision {
    #[cfg_attr(feature = "typescript", tsify(type = "Json"))]
    pub(crate) action: Value,
    /// An index into the record's `passes`.
    pub(crate) passed: u32,
    /// An index into its `notes`.
    noted: u32,
}

impl Record {
    /// The side whose next order the match waits for.
    pub(crate) fn waiting_for(&self) -> Option<Side> {
        self.person.as_ref().filter(|person| person.waiting).map(|person| person.side)
    }

    /// Whether a person has had a part in playing `side`.
    pub(crate) fn was_taken_over(&self, side: Side) -> bool {
        self.person.as_ref().is_some_and(|person| {
            person.side == side && person.switches.is_empty()
                || person.decided_at.iter().any(|&(played, ..)| played == side)
        })
    }

    /// Whether a person made the decision of `side` at `ms`.
    pub(crate) fn is_by_hand(&self, side: Side, ms: Millis) -> bool {
        let mut spells = self.person.iter().flat_map(|person| &person.decided_at);
        spells.any(|&(played, first, last)| played == side && (first..=last).contains(&ms))
    }

    fn switches(&self) -> impl Iterator<Item = &Switch> {
        self.person.iter().flat_map(|person| &person.switches)
    }

    /// The plans that `side` switched to, each with its first moment.
    pub(crate) fn plans(&self, side: Side, catalogue: &Catalogue) -> Vec<(Millis, Vec<Block>)> {
        let plan = |it: &Switch| Some((it.ms, check_blocks(it.plan.as_ref()?, catalogue).ok()?));
        self.switches().filter(|it| it.side == side).filter_map(plan).collect()
    }

    /// Makes its decisions again, as far as they go.
    pub(super) fn retrace<G: Narrated>(
        &self,
        setup: &G::Setup,
        recorder: &mut impl Recorder<G>,
    ) -> Result<Option<Outcome>, Problems> {
        let actions =
            self.decisions.iter().map(|decision| G::Action::deserialize(&decision.action));
        let actions = actions.collect::<Result<Vec<_>, _>>().map_err(|_| Self::mismatch())?;
        let mut players = Recorded { actions: actions.into_iter(), record: self };
        Ok(run(setup, self.seed, &mut players, recorder))
    }

    pub(super) fn mismatch() -> Problems {
        text!("記録がこの試合のものではありません", "the record is not of this match").into()
    }

    /// What the strategy remembered after decision number `decision`.
    pub(crate) fn notes(&self, decision: usize) -> Notes {
        self.notes.get(self.decisions[decision].noted as usize).cloned().unwrap_or_default()
    }

    /// Why decision number `decision` passed over each block that it tried in vain.
    pub(crate) fn refusals(&self, decision: usize) -> impl Iterator<Item = &Text> {
        let pass = self.passes.get(self.decisions[decision].passed as usize);
        pass.into_iter().flatten().filter_map(|&reason| self.reasons.get(reason as usize))
    }
}

/// Players who repeat recorded actions.
struct Recorded<'a, A> {
    actions: std::vec::IntoIter<A>,
    record: &'a Record,
}

impl<G: Narrated> Deciders<G> for Recorded<'_, G::Action> {
    fn ready(&mut self, setup: &G::Setup, state: &mut G::State, deciding: [bool; 2]) -> bool {
        let is_due = |it: &&Switch| deciding[it.side] && it.ms == G::now(state);
        if let Some(luck) = self.record.switches().find(is_due).and_then(|it| it.luck) {
            G::reseed(setup, state, luck);
        }
        self.actions.len() >= deciding.into_iter().map(usize::from).sum()
    }

    fn decide(&mut self, _view: View<G>, _recorder: &mut impl Recorder<G>) -> G::Action {
        self.actions.next().expect("enough actions were left")
    }
}

/// Writes a [`Record`].
pub(super) struct Scribe<G: Narrated> {
    record: Record,
    pass: Vec<u32>,
    noted: u32,
    known_notes: HashMap<Notes, u32>,
    known_passes: HashMap<Vec<u32>, u32>,
    known_reasons: HashMap<G::Refusal, u32>,
}

impl<G: Narrated> Scribe<G> {
    pub(super) fn new(seed: Seed) -> Self {
        let record = Record {
            seed,
            decisions: Vec::new(),
            passes: Vec::new(),
            reasons: Vec::new(),
            notes: Vec::new(),
            person: None,
            transcript: None,
        };
        Self {
            record,
            pass: Vec::new(),
            noted: 0,
            known_notes: HashMap::new(),
            known_passes: HashMap::new(),
            known_reasons: HashMap::new(),
        }
    }

    /// The record so far, of a match in which `person` had a part.
    pub(super) fn with(&self, person: Person) -> Record {
        Record { person: Some(person), ..self.record.clone() }
    }

    /// The record of a match whose moves were those of `transcript`.
    pub(super) fn of_transcript(self, transcript: Transcript) -> Record {
        Record { transcript: Some(transcript), ..self.record }
    }

    pub(super) fn finish(self) -> Record {
        self.record
    }
}

impl<G: Narrated> Recorder<G> for Scribe<G> {
    fn refused(&mut self, refusal: G::Refusal) {
        let add = || append(&mut self.record.reasons, G::refusal_text(refusal));
        self.pass.push(*self.known_reasons.entry(refusal).or_insert_with(add));
    }

    fn noted(&mut self, notes: &Notes) {
        let add = |notes: &Notes| append(&mut self.record.notes, notes.clone());
        self.noted = *self.known_notes.entry(notes.clone()).or_insert_with_key(add);
    }

    fn decided(&mut self, _view: View<G>, action: &G::Action) {
        let add = |pass: &Vec<u32>| append(&mut self.record.passes, pass.clone());
        let passed =
            *self.known_passes.entry(std::mem::take(&mut self.pass)).or_insert_with_key(add);
        self.record.decisions.push(RecordedDecision {
            action: to_json(action),
            passed,
            noted: self.noted,
        });
    }
}

fn append<T>(list: &mut Vec<T>, item: T) -> u32 {
    list.push(item);
    list.len() as u32 - 1
}
