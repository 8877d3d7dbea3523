//! What to change: single edits that a person would make, tried in rounds and confirmed afresh.
//!
//! All edits play a few bouts, and ever fewer of them ever more. Half of those bouts are ones that
//! the subject did not win, since there an edit can gain. The finalists are then measured on
//! opponents and seeds that took no part in choosing them.

mod arena;
mod candidates;
mod edit;
mod jobs;
mod request;

use std::collections::{BTreeMap, BTreeSet};

use jobs::{Done, FIRST_GUARDED, Job, MATCHES_AN_EDIT, Tried, Workshop, guarded};
pub use request::{SuggestRequest, Turning};
use serde::{Deserialize, Serialize};

use crate::base::{Problems, Seed, Side, Text};
use crate::files::Strategy;
use crate::files::rivals::Half;
use crate::text;
use crate::tools::work::{Progress, Runner, Stage, Ticketed, Work};

/// In each round, one in so many of all edits is left, and plays so many more bouts.
const ROUNDS: [(usize, usize); 4] = [(1, 12), (5, 36), (20, 110), (70, 360)];
/// After this round, so many of the best edits are tried again under various conditions.
const GUARDED: (usize, usize) = (2, 3);
const FINALISTS: usize = 6;
const MOST_OFFERED: usize = 3;

/// The subject's seen bouts, which the rounds choose from.
const BOUTS: usize = 1500;

/// While the open rule is not set, matches are played by its usual reading. So one lap of the
/// readings in so many has the others too.
const LAPS_A_READING: usize = 2;

/// A job has about so many matches, so that other work can come between two.
const JOB_SIZE: usize = 700;

/// An edited strategy.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Proposal {
    /// The edit in words.
    pub text: Text,
    /// The whole file after it.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub strategy: Strategy,
    /// The paths, in that file, of the blocks that are new, changed or moved.
    pub added: Vec<String>,
    /// The path, in the file as it was, of the block that they replace or that is taken out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub removed: Option<String>,
}

/// An edit whose gain is confirmed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Suggestion {
    /// The edit.
    #[serde(flatten)]
    pub proposal: Proposal,
    /// What it adds to the win rate, from 0 to 1, under the rules that matches are played by.
    pub gain: f64,
    /// The gain's 95% interval.
    pub interval: [f64; 2],
    /// The same under each reading, while the open rule is not set and the opponents are the rivals.
    pub readings: Vec<ReadingGain>,
    /// A match that it turns into a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub example: Option<Example>,
    /// The same for edits that a person would take for one idea. Only the best of those is offered.
    pub theme: String,
}

/// A gain under one reading of the open rule.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[allow(missing_docs, reason = "the reading's names, and the figures of a suggestion")]
pub struct ReadingGain {
    pub name: String,
    pub label: Text,
    pub gain: f64,
    pub interval: [f64; 2],
}

/// One match of the subject.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Example {
    /// Against whom.
    #[cfg_attr(feature = "typescript", tsify(type = "StrategyFile"))]
    pub opponent: Strategy,
    /// Its seed.
    pub seed: Seed,
    /// The subject's side.
    pub side: Side,
}

/// The warning that a plan leaves its robot standing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Stranding {
    /// When and for how long, in words.
    pub text: Text,
    /// In what share of matches, counting those that were not won.
    pub share: f64,
    /// The edit that ends it.
    pub cure: Proposal,
}

/// What has been found so far.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Suggestions {
    /// The best first.
    pub suggestions: Vec<Suggestion>,
    /// A standstill to mend.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub standstill: Option<Stranding>,
    /// How many edits were tried.
    pub tried: usize,
    /// Why there is no suggestion, once that is known.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub none: Option<Text>,
}

/// A search for suggestions.
pub struct Suggesting {
    request: SuggestRequest,
    stage: Stage<Job, Done>,
    /// How many stages are over.
    round: usize,
    /// The subject's points in the seen bouts, and in the unseen.
    points: [Vec<u8>; 2],
    /// The seen bouts that it did not win and those that it won, with how many of each are used up.
    strata: [(Vec<usize>, usize); 2],
    /// The bouts of the round.
    bouts: Vec<usize>,
    /// Each edit that is still in, with the points that it has gained in either stratum.
    gained: BTreeMap<usize, [i32; 2]>,
    found: Suggestions,
}

impl Suggesting {
    /// Refused if the subject cannot meet the opponents.
    pub fn new(request: SuggestRequest) -> Result<Self, Problems> {
        request.admit()?;
        let bouts = BOUTS.min(request.budget() as usize / 12);
        Ok(Self {
            request,
            stage: Stage::first(vec![
                Job::Subject(Half::Seen, Some(bouts)),
                Job::Subject(Half::Unseen, None),
            ]),
            round: 0,
            points: Default::default(),
            strata: Default::default(),
            bouts: Vec::new(),
            gained: BTreeMap::new(),
            found: Suggestions { suggestions: Vec::new(), standstill: None, tried: 0, none: None },
        })
    }

    /// What has been found so far.
    pub fn findings(&self) -> Suggestions {
        let mut found = self.found.clone();
        self.stage.so_far().for_each(|done| found.add(done));
        found
    }

    fn edit_count(&self) -> usize {
        (self.request.budget() / MATCHES_AN_EDIT) as usize
    }

    fn next_jobs(&mut self, all: Vec<Done>) -> Vec<Job> {
        all.iter().for_each(|done| self.found.add(done));
        self.round += 1;
        if let [Done::Points(seen), Done::Points(unseen)] = &all[..] {
            self.points = [seen.clone(), unseen.clone()];
            let readings = self.request.readings().len();
            self.strata = [false, true].map(|won| (stratum(seen, won, readings), 0));
            if self.strata[0].0.is_empty() {
                self.found.none = Some(text!(
                    "この相手には、試したすべての試合で勝っています。",
                    "It already won every match that was tried against these opponents."
                ));
                return Vec::new();
            }
            let has_robots = self.request.subject.game().catalogue().has_robots();
            let standstill = has_robots.then(|| Job::Standstill(seen.clone()));
            return standstill
                .into_iter()
                .chain(self.round_of((0..self.edit_count()).collect()))
                .collect();
        }
        let tried =
            all.into_iter().filter_map(|it| if let Done::Tried(it) = it { Some(it) } else { None });
        let jobs = match self.round - 1 {
            round if round < ROUNDS.len() => {
                let left = (self.edit_count() / ROUNDS[round].0).max(2 * FINALISTS);
                let a_theme = left / if round > GUARDED.0 { 2 } else { FINALISTS } + 1;
                let mut best = self.best(tried.flatten().collect(), left, a_theme);
                let parents = if round == GUARDED.0 { GUARDED.1.min(best.len()) } else { 0 };
                // One under a condition takes over the record of the edit that it comes from.
                for place in 0..parents {
                    let parent = best[place];
                    for guarded in guarded(parent).skip(place).step_by(parents).take(left) {
                        self.gained.insert(guarded, self.gained[&parent]);
                        best.push(guarded);
                    }
                }
                self.round_of(best)
            }
            round if round == ROUNDS.len() => {
                let best = self.best(tried.flatten().collect(), FINALISTS, FINALISTS / 2);
                best.into_iter().map(|edit| Job::Confirm(edit, self.points[1].clone())).collect()
            }
            _ => Vec::new(),
        };
        if jobs.is_empty() && self.found.suggestions.is_empty() {
            self.found.none = Some(match self.request.turning {
                Some(_) => text!(
                    "1 か所の変更でこの試合に勝ち、この相手への勝率も上がるものは見つかりませんでした。",
                    "No single edit was found that wins this match and does better against this opponent."
                ),
                None => text!(
                    "1 か所の変更で確かに強くなるものは見つかりませんでした。",
                    "No single edit was found that is sure to gain."
                ),
            });
        }
        jobs
    }

    /// The jobs in which `edits` play the round's bouts: half from each stratum, as far as they last.
    fn round_of(&mut self, edits: Vec<usize>) -> Vec<Job> {
        let (count, [lost, won]) =
            (ROUNDS[self.round - 1].1, self.strata.each_ref().map(|it| it.0.len() - it.1));
        let of_lost = lost.min((count / 2).max(count.saturating_sub(won)));
        self.bouts.clear();
        for ((bouts, used), more) in self.strata.iter_mut().zip([of_lost, won.min(count - of_lost)])
        {
            self.bouts.extend(&bouts[*used..*used + more]);
            *used += more;
        }
        edits
            .chunks(JOB_SIZE.div_ceil(count))
            .map(|it| Job::Try(it.to_vec(), self.bouts.clone()))
            .collect()
    }

    /// The `count` edits that seem to gain most, of which so many at most have one theme.
    fn best(&mut self, tried: Vec<Tried>, count: usize, a_theme: usize) -> Vec<usize> {
        let mut ranked = Vec::new();
        for Tried { edit, theme, size, points } in tried {
            let gained = self.gained.entry(edit).or_default();
            for (&bout, own) in self.bouts.iter().zip(points) {
                let subject = self.points[0][bout];
                gained[usize::from(subject == 2)] += i32::from(own) - i32::from(subject);
            }
            let weighed = |(gained, (all, used)): (&i32, &(Vec<_>, usize))| {
                f64::from(*gained) * all.len() as f64 / (*used).max(1) as f64
            };
            let gain: f64 = gained.iter().zip(&self.strata).map(weighed).sum();
            ranked.extend((gained[0] > 0).then_some((gain, size, edit, theme)));
        }
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then((a.1, a.2).cmp(&(b.1, b.2))));
        let mut themes = BTreeMap::new();
        ranked.retain(|it| {
            *themes.entry(it.3.clone()).and_modify(|n| *n += 1).or_insert(1) <= a_theme
        });
        ranked.into_iter().take(count).map(|it| it.2).collect()
    }
}

/// The bouts that were `won`, or the others, in the order of their use. Until conditions are tried,
/// which may spare an edit its harm under another reading, only the usual one counts.
fn stratum(points: &[u8], won: bool, readings: usize) -> Vec<usize> {
    let mut early = ROUNDS[..GUARDED.0].iter().map(|it| it.1 / 2).sum::<usize>();
    let counts = |at: &usize| {
        let is_usual = at.is_multiple_of(readings);
        let counts = is_usual || early == 0 && (at / readings).is_multiple_of(LAPS_A_READING);
        early -= usize::from(is_usual).min(early);
        counts
    };
    (0..points.len()).filter(|&at| (points[at] == 2) == won).filter(counts).collect()
}

impl Suggestions {
    fn add(&mut self, done: &Done) {
        match done {
            Done::Points(_) => {}
            Done::Standstill(found) => self.standstill = found.as_deref().cloned(),
            Done::Tried(tried) => {
                let drawn = tried.iter().filter(|it| it.edit < FIRST_GUARDED);
                self.tried = drawn.map(|it| it.edit + 1).fold(self.tried, usize::max)
            }
            Done::Confirmed(found) => {
                self.suggestions.extend(found.as_deref().cloned());
                // Of one idea's variants, the one that does best whichever way the rule goes.
                let worth =
                    |it: &Suggestion| it.readings.iter().fold(it.gain, |sum, it| sum + it.gain);
                self.suggestions.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
                let mut themes = BTreeSet::new();
                self.suggestions.retain(|it| themes.insert(it.theme.clone()));
                self.suggestions.sort_by(|a, b| b.gain.total_cmp(&a.gain));
                self.suggestions.truncate(MOST_OFFERED);
            }
        }
    }
}

impl Work for Suggesting {
    type Job = Ticketed<Job>;
    type Done = Ticketed<Done>;

    fn runner(&self) -> Result<Runner<Self>, Problems> {
        let workshop = Workshop::new(self.request.clone())?;
        Ok(Box::new(move |job, _| job.map(|job| workshop.run(job))))
    }

    fn take(&mut self) -> Option<Self::Job> {
        self.stage.take()
    }

    fn hand_in(&mut self, done: Self::Done) -> Result<(), Problems> {
        if let Some(all) = self.stage.hand_in(done) {
            let jobs = self.next_jobs(all);
            self.stage.follow_with(jobs);
        }
        Ok(())
    }

    fn progress(&self) -> Progress {
        let (planned, finished) = (self.request.budget(), self.stage.is_over());
        let share = (self.round as f64 + self.stage.share_done()) / (ROUNDS.len() + 2) as f64;
        Progress {
            done: if finished { planned } else { (share * planned as f64) as u64 },
            planned,
            finished,
        }
    }
}
