//! Candidates against one set of opponents.

use crate::language::Call;
use crate::language::models::Calls;
use std::sync::Arc;

use serde_json::Value;

use super::details::{block_uses, loss_kinds};
use super::schedule::{Matchup, Seated, Term};
use super::{Against, Results, Schedule, Seeds, Standing, Tally, sampling_variance};
use crate::base::{Problems, Seed, Side, Text};
use crate::files::{MatchRequest, Settings, Strategy};
use crate::text;

/// The most opponents of one evaluation.
pub(crate) const MAX_OPPONENTS: usize = 1000;

/// The most candidates of one evaluation.
const MAX_CANDIDATES: usize = 500;

/// A strategy to be judged, with the robots and rules to judge it under. Its robot is red's.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// What results call it.
    pub name: Text,
    /// The subject of its matches.
    pub strategy: Strategy,
    /// The robots and the rules.
    pub settings: Settings,
}

/// Each of some candidates against each of some opponents, on the same seeds.
///
/// An opponent that is the same as any candidate is skipped for all, so no gain comes from a skip.
pub struct Evaluation {
    candidates: Vec<Candidate>,
    /// Those that are met, each with its place among those that were given.
    opponents: Vec<(usize, Strategy)>,
    skipped: Vec<Text>,
    /// Whether the opponents stand for others like them.
    sampled: bool,
    schedule: Arc<Schedule>,
}

impl Candidate {
    /// `strategy` under its own name.
    pub fn new(strategy: Strategy, settings: Settings) -> Self {
        Self { name: strategy.title(), strategy, settings }
    }

    /// Checks JSON with a `strategy`, and perhaps `settings` and a `name` in both languages.
    pub fn check(json: &Value) -> Result<Self, Problems> {
        let strategy = Strategy::check(&json["strategy"])?;
        let settings = match &json["settings"] {
            Value::Null => Settings::default(),
            settings => Settings::check(settings, strategy.game())?,
        };
        let name = serde_json::from_value(json["name"].clone());
        Ok(Self { name: name.unwrap_or_else(|_| strategy.title()), strategy, settings })
    }
}

impl Evaluation {
    /// Sets up the matches. Every candidate after the first is also compared with the first.
    pub fn new(
        candidates: Vec<Candidate>,
        opponents: Vec<Strategy>,
        seeds: Seeds,
    ) -> Result<Self, Problems> {
        Self::set_up(candidates, opponents, seeds, true)
    }

    /// The same, but no opponent is skipped: a fixed yardstick is met even by its own like.
    pub fn against_all(
        candidates: Vec<Candidate>,
        opponents: Vec<Strategy>,
        seeds: Seeds,
    ) -> Result<Self, Problems> {
        Self::set_up(candidates, opponents, seeds, false)
    }

    fn set_up(
        candidates: Vec<Candidate>,
        opponents: Vec<Strategy>,
        seeds: Seeds,
        skips_the_same: bool,
    ) -> Result<Self, Problems> {
        within_limits(candidates.len(), opponents.len())?;
        let (mut met, mut skipped) = (Vec::new(), Vec::new());
        for (index, opponent) in opponents.into_iter().enumerate() {
            let is_same = |it: &Candidate| it.strategy.is_same_under(&it.settings, &opponent);
            if skips_the_same && candidates.iter().any(is_same) {
                skipped.push(opponent.title());
            } else {
                met.push((index, opponent));
            }
        }
        let (game, mut fixtures) = (candidates[0].strategy.game(), Vec::new());
        let mut foes = (None, Vec::new());
        for Candidate { strategy, settings, .. } in &candidates {
            let subject = Seated::new(strategy.clone(), settings, game, Side::Red)?;
            let theirs = Some(Settings { red_robot: None, ..settings.clone() });
            if foes.0 != theirs {
                let seated =
                    met.iter().map(|(_, it)| Seated::new(it.clone(), settings, game, Side::Blue));
                foes = (theirs, seated.collect::<Result<_, _>>()?);
            }
            fixtures.extend(foes.1.iter().map(|opponent| Matchup {
                subject: Arc::clone(&subject),
                opponent: Arc::clone(opponent),
                alternates: game.catalogue().takes_turns,
            }));
        }
        let series = (0..candidates.len()).flat_map(|index| series(index, met.len())).collect();
        let schedule = Arc::new(Schedule { fixtures, series, seeds, detailed: false });
        Ok(Self { candidates, opponents: met, skipped, sampled: false, schedule })
    }

    /// The same evaluation, which also counts kinds of loss and how often each block is chosen.
    pub fn with_details(mut self) -> Self {
        Arc::make_mut(&mut self.schedule).detailed = true;
        self
    }

    /// The same evaluation, whose errors also cover the luck of having drawn these opponents.
    pub fn of_a_sample(self, sampled: bool) -> Self {
        Self { sampled, ..self }
    }

    /// Its matches. The fixtures are the first candidate's against each opponent, then the next's.
    pub fn schedule(&self) -> &Arc<Schedule> {
        &self.schedule
    }

    /// One of its matches, seated as it was played. `opponent` is a place in a standing's list.
    pub fn match_of(&self, candidate: usize, opponent: usize, seed: Seed) -> Option<MatchRequest> {
        let settings = self.candidates.get(candidate)?.settings.clone();
        let mut fixtures = self.schedule.fixtures.chunks(self.opponents.len().max(1));
        let fixture = fixtures.nth(candidate)?.get(opponent)?;
        let seating = fixture.seating(fixture.side(seed));
        let [red, blue] = Side::BOTH.map(|side| seating[side].strategy.clone());
        Some(MatchRequest { red, blue, seed, settings, takeover: None, transcript: None })
    }

    /// What `tally` of its schedule shows, finished or not.
    pub fn results(&self, tally: &Tally) -> Results {
        let candidates = (0..self.candidates.len()).map(|it| self.standing(it, tally)).collect();
        Results { candidates, ..Results::so_far(&self.schedule, tally, &self.skipped) }
    }

    fn standing(&self, index: usize, tally: &Tally) -> Standing {
        let (candidate, met) = (&self.candidates[index], self.opponents.len());
        let fixtures = index * met..(index + 1) * met;
        let sums = &tally.sums[index * (met + 2)..];
        let difference = |at: usize| (!sums[at].is_empty()).then(|| sums[at].difference());
        let rows = self.opponents.iter().zip(&tally.counts[fixtures.clone()]).enumerate();
        let opponents: Vec<_> = rows
            .map(|(place, ((index, opponent), &counts))| Against {
                name: opponent.title(),
                index: *index,
                counts,
                rate: counts.rate(),
                difference: difference(2 + place),
            })
            .collect();
        let played = opponents.iter().filter(|row| row.counts.matches() > 0);
        let worst = played.min_by(|a, b| a.rate.rate.total_cmp(&b.rate.rate));
        let mean = (!sums[0].is_empty()).then(|| sums[0].rate());
        let rates = || opponents.iter().map(|row| row.rate.rate);
        let changes = rates().zip(&tally.counts).map(|(rate, first)| rate - first.rate().rate);
        let (mean, overall) = match self.sampled {
            true => (
                mean.map(|it| it.widened(sampling_variance(rates()))),
                difference(1).map(|it| it.widened(sampling_variance(changes))),
            ),
            false => (mean, difference(1)),
        };
        Standing {
            name: candidate.name.clone(),
            mean: mean.map(|mean| mean.rate),
            standard_error: mean.map(|mean| mean.standard_error),
            interval: mean.map(|mean| mean.interval),
            minimum: worst.map(|row| row.rate.rate),
            minimum_opponent: worst.map(|row| row.name.clone()),
            difference: overall,
            losses: loss_kinds(&tally.details[fixtures.clone()]),
            blocks: block_uses(&candidate.strategy, &tally.details[fixtures]),
            opponents,
        }
    }
}

/// A candidate's series: its mean, its difference from the first, and that for each opponent.
fn series(candidate: usize, opponents: usize) -> Vec<Vec<Term>> {
    let own = |opponent| Term::Subject(candidate * opponents + opponent);
    let paired = |opponent| match candidate {
        0 => Vec::new(),
        _ => vec![own(opponent), Term::Opponent(opponent)],
    };
    let overall = [(0..opponents).map(own).collect(), (0..opponents).flat_map(paired).collect()];
    overall.into_iter().chain((0..opponents).map(paired)).collect()
}

fn within_limits(candidates: usize, opponents: usize) -> Result<(), Text> {
    if opponents > MAX_OPPONENTS {
        Err(text!(
            "相手が {opponents} 個あります。{MAX_OPPONENTS} 個までに減らしてください",
            "there are {opponents} opponents; use at most {MAX_OPPONENTS}"
        ))
    } else if !(1..=MAX_CANDIDATES).contains(&candidates) {
        Err(text!(
            "比べる候補が {candidates} 個あります。1〜{MAX_CANDIDATES} 個にしてください",
            "there are {candidates} candidates; use 1 to {MAX_CANDIDATES}"
        ))
    } else {
        Ok(())
    }
}

impl Calls for Candidate {
    fn each_call(&mut self, visit: &mut dyn FnMut(&mut Call)) {
        self.strategy.each_call(visit);
    }
}
