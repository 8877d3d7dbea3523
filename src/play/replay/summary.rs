//! A whole match at a glance: what the scrubber, the charts and the log show.

use serde::Serialize;

use super::{LogRow, Order, Replay};
use crate::base::{Millis, Seed, Side, Text};
use crate::language::catalogue::Category;
use crate::play::{MatchHash, Outcome, Person};

/// All of a replay that does not depend on the moment.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Summary {
    /// The names of red's and blue's strategies.
    pub names: [Text; 2],
    /// The seed.
    pub seed: Seed,
    /// How long the replay lasts.
    pub duration_ms: Millis,
    /// Who won, and the step that decided it.
    pub result: Text,
    /// The result.
    pub outcome: Outcome,
    /// The hash of its events.
    pub hash: MatchHash,
    /// The decisions and events.
    pub log: Vec<LogRow>,
    /// When each side decided anew: on another action, or for other reasons, than the time before.
    pub decisions: [Vec<Millis>; 2],
    /// The scores at the start and after every change.
    pub scores: Vec<ScorePoint>,
    /// What the timeline's spans can be.
    pub activities: Vec<Category>,
    /// What each side spent its time on.
    pub timeline: [Vec<Span>; 2],
    /// The part that a person had in it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub person: Option<Person>,
    /// What they can choose from, if it waits for them.
    pub orders: Vec<Order>,
}

/// The scores from some moment on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct ScorePoint {
    /// The moment.
    pub ms: Millis,
    /// Red's and blue's scores.
    pub score: [i32; 2],
}

/// A stretch of time spent on one activity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Span {
    /// Its start.
    pub from_ms: Millis,
    /// Its end.
    pub to_ms: Millis,
    /// An index into the summary's activities.
    pub activity: u32,
}

impl Replay {
    /// All that does not depend on the moment.
    pub fn summary(&self) -> Summary {
        let report = self.report();
        let mut scores: Vec<_> = self
            .story()
            .frames
            .iter()
            .map(|frame| ScorePoint { ms: frame.ms, score: frame.score })
            .collect();
        scores.dedup_by_key(|point| point.score);
        Summary {
            names: self.names.clone(),
            seed: report.seed,
            duration_ms: self.duration(),
            result: self.result(),
            outcome: report.outcome,
            hash: report.hash,
            log: self.log(),
            decisions: Side::BOTH.map(|side| self.fresh_decisions(side)),
            scores,
            activities: self.film.catalogue().activities.clone(),
            timeline: Side::BOTH.map(|side| self.timeline(side)),
            person: self.record.person.clone(),
            orders: self.orders(),
        }
    }

    fn fresh_decisions(&self, side: Side) -> Vec<Millis> {
        let all = self.story().decisions.iter().zip(&self.record.decisions);
        let mut own: Vec<_> = all.filter(|(decided, _)| decided.side == side).collect();
        own.dedup_by(|(later, later_record), (earlier, earlier_record)| {
            later.may_repeat
                && later.action == earlier.action
                && later_record.passed == earlier_record.passed
        });
        own.into_iter().map(|(decided, _)| decided.ms).collect()
    }

    fn timeline(&self, side: Side) -> Vec<Span> {
        let activities = &self.film.catalogue().activities;
        let mut spans: Vec<Span> = Vec::new();
        for pair in self.story().frames.windows(2) {
            let (from_ms, to_ms) = (pair[0].ms, pair[1].ms);
            let found = activities
                .iter()
                .position(|activity| Some(&*activity.name) == pair[0].activities[side]);
            let Some(activity) = found.map(|index| index as u32) else { continue };
            match spans.last_mut() {
                Some(last) if last.activity == activity && last.to_ms == from_ms => {
                    last.to_ms = to_ms
                }
                _ => spans.push(Span { from_ms, to_ms, activity }),
            }
        }
        spans
    }
}
