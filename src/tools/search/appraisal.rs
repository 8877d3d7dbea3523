//! What a plan is worth against rivals that no search has met, and once they know it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::brief::Brief;
use super::climb::{Breed, Climb, Line};
use super::job::Task;
use super::scores::Scores;
use super::{SearchRequest, verdict};
use crate::base::{Side, Text, scramble};
use crate::files::rivals::{self, Half};
use crate::files::{OpenReading, RobotRef, Settings, Strategy, StrategyFile};
use crate::text;
use crate::tools::evaluation::Seeds;

/// The most blocks of a plan that a driver is to learn.
pub const PLAN_BLOCKS: u64 = 12;

/// So many opponents at most search for an answer, each with this part of what the plan's search took.
const MOST_ANSWERING: usize = 30;
const ANSWER_PART: u64 = 150;
const ANSWER_MATCHES: [u64; 2] = [300, 4000];

/// An answer is measured on so many seeds at most.
const ANSWER_SEEDS: u64 = 100;

/// A plan against the rivals that are set aside, by reading of the open rule.
pub type Appraisal = BTreeMap<String, RivalRate>;

/// The same under one reading.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RivalRate {
    /// Its win rate.
    pub rate: f64,
    /// The 95% interval, for the luck of the matches and of the rivals.
    pub interval: [f64; 2],
    /// Its win rate when they know it, and have searched for an answer on their own robots.
    pub if_known: f64,
}

/// For some of the opponents of `brief`, the search for an answer to `plan`, which took `matches`.
pub(super) fn answers(
    brief: &Brief,
    plan: &Strategy,
    matches: u64,
    seeds: Seeds,
    key: u64,
) -> Vec<Task> {
    let with_robot = |side, strategy: &Strategy| {
        let robot = brief.settings.robot(side, strategy).expect("it has played");
        let robot = robot.map(|robot| RobotRef::Given(Box::new(robot)));
        Strategy::try_from(StrategyFile { robot, ..strategy.file().clone() })
            .expect("it has played")
    };
    let (plan, settings) = (
        with_robot(Side::Red, plan),
        Settings { rules: brief.settings.rules.clone(), ..Settings::default() },
    );
    let each = (matches / ANSWER_PART).clamp(ANSWER_MATCHES[0], ANSWER_MATCHES[1]);
    let answer = |at: usize| {
        let rival = with_robot(Side::Blue, &brief.opponents[at]);
        let line = Line { strategy: Some(rival.clone()), ..Line::default() };
        let theirs = Arc::new(Brief::new(rival, std::slice::from_ref(&plan), settings.clone()));
        let climb = Climb::new(
            &theirs,
            Breed::Trees { max_blocks: PLAN_BLOCKS },
            line,
            each,
            scramble(key ^ at as u64),
        );
        Task::Probe(Box::new(Climb { shipped: Some([0, 1]), ..climb }), seeds.split(ANSWER_SEEDS).0)
    };
    answering(brief.opponents.len(), matches).map(answer).collect()
}

/// The places of those that answer: spread over the list, in runs, since a run of rivals is a fair sample.
fn answering(opponents: usize, matches: u64) -> impl Iterator<Item = usize> {
    const RUNS: usize = 6;
    let affordable = (matches / ANSWER_MATCHES[0] / 10).min(MOST_ANSWERING as u64) as usize;
    let length = (affordable / RUNS).max(1);
    let starts = (0..RUNS).map(move |run| run * opponents.max(RUNS * length) / RUNS);
    starts.flat_map(move |start| start..start + length).filter(move |&at| at < opponents)
}

/// A plan's rate when it is known, from its own `scores` and from those of [`answers`].
pub(super) fn if_known(scores: &Scores, answers: &[Scores], matches: u64) -> f64 {
    let (rates, mean) = (scores.rates(), scores.mean().rate);
    let (mut before, mut after) = (0.0, 0.0);
    for (at, answer) in answering(rates.len(), matches).zip(answers) {
        // One that finds nothing better keeps its plan.
        (before, after) = (before + rates[at], after + rates[at].min(1.0 - answer.mean().rate));
    }
    // The share of the wins that is left varies less among samples than the rate itself.
    if before > 0.0 { mean * (after / before) } else { mean }
}

impl SearchRequest {
    /// For each reading, its name and the tasks that appraise `plan`: its trial, and then the answers.
    pub(super) fn appraising(&self, plan: &Strategy) -> Vec<(String, Vec<Task>)> {
        const MATCHES_A_SEED: u64 = 3000;
        let seeds = match self.rivals {
            Some(_) => self.report_seeds,
            None => self.report_seeds.split(2 + self.matches / MATCHES_A_SEED).0,
        };
        let settings = Settings { blue_robot: None, ..self.settings.clone() };
        let readings = settings
            .each_reading(self.game)
            .into_iter()
            .filter(|_| self.appraises && self.game == rivals::GAME);
        let tasks = readings.map(|reading| {
            let rivals = Some((self.rivals.clone().unwrap_or_default(), Half::Unseen));
            let brief =
                Arc::new(Brief::new(plan.clone(), &[], reading.settings).with_rivals(rivals));
            let answers = answers(&brief, plan, self.matches, seeds, self.seed.get());
            (
                reading.choice.name.clone(),
                [vec![Task::trial(&brief, plan, seeds)], answers].concat(),
            )
        });
        tasks.collect()
    }

    /// What the `scores` of those tasks show; none if there are none.
    pub(super) fn appraisal(&self, plan: &Strategy, mut scores: &[Scores]) -> Option<Appraisal> {
        let rates = self.appraising(plan).into_iter().map(|(reading, tasks)| {
            let (own, answers) = scores.split_off(..tasks.len())?.split_first()?;
            let (rate, if_known) = (own.rate(true), if_known(own, answers, self.matches));
            Some((reading, RivalRate { rate: rate.rate, interval: rate.interval, if_known }))
        });
        rates.collect::<Option<Appraisal>>().filter(|it| !it.is_empty())
    }
}

/// `appraisal` in a sentence.
pub fn in_words(appraisal: &Appraisal) -> Text {
    let readings = Settings::default().each_reading(rivals::GAME);
    let part = |reading: &OpenReading| {
        let (rule, it) = (verdict::rule(reading), appraisal.get(&reading.choice.name)?);
        let [rate, low, high, known] =
            [it.rate, it.interval[0], it.interval[1], it.if_known].map(|it| 100.0 * it);
        Some(text!(
            "{rule}で {rate:.0}%（{low:.0}〜{high:.0}%、作戦を知られると {known:.0}%）",
            "{rate:.0}% if removed sakura are {rule} ({low:.0} to {high:.0}%; {known:.0}% if they know it)",
            rule
        ))
    };
    let parts =
        Text::join(&readings.iter().filter_map(part).collect::<Vec<_>>(), &text!("、", ", and "));
    text!(
        "探索で会っていないライバルには、{parts}です。",
        "Against rivals that no search met it wins {parts}.",
        parts
    )
}
