//! Plans for several robots at once, each under each reading of the open rule.
//!
//! Every robot tries the plans that are found for the others, so that none falls behind by luck alone.
//! All is done twice, by twins that share nothing until the end. How far they end apart is the
//! measure of the search's own luck.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::SearchRequest;
use super::brief::Brief;
use super::climb::{Breed, Climb, Effort, Line, is_share};
use super::job::{Answer, Task};
use crate::base::scramble;
use crate::files::Strategy;

/// Each round's effort, and its hundredths of the budget. In the last, the twins pool their plans.
const ROUNDS: [(Effort, u64); 8] = [
    (Effort::Improve, 7),
    (Effort::Improve, 12),
    (Effort::Improve, 15),
    (Effort::Improve, 17),
    (Effort::Improve, 17),
    (Effort::Improve, 16),
    (Effort::Prune, 7),
    (Effort::Keep, 9),
];

/// Those for a budget of fewer matches a seat than this, which many rounds would fritter away.
const FEW_ROUNDS: [(Effort, u64); 3] =
    [(Effort::Improve, 45), (Effort::Improve, 40), (Effort::Keep, 15)];
const SMALL_BUDGET: u64 = 40_000;

const TWINS: usize = 2;

/// A robot tries the plans of so many others at most: those most like it.
const MOST_TRIED: usize = 24;

/// Twins can agree by chance, and their gap leaves out the last choice among all plans. So a search's
/// luck is taken to be at least this over the root of a seat's matches, within these bounds.
const LEAST_LUCK: (f64, [f64; 2]) = (4.0, [0.005, 0.25]);

/// A seat is one robot under one reading. Whoever steps this gives a brief for each.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Fitting {
    /// The budget of each seat.
    matches: u64,
    pub round: usize,
    /// By twin and then by seat; in the end just by seat.
    lines: Vec<Line>,
    /// By seat, the first twin's rate less the second's, on the same matches.
    gaps: Vec<f64>,
}

/// The variances that a search's luck adds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct SearchLuck {
    /// To one robot's win rate.
    pub rate: f64,
    /// To the difference of two robots'.
    pub difference: f64,
}

impl Fitting {
    /// Before its first round, with `matches` for each seat.
    pub fn new(matches: u64) -> Self {
        Self { matches, round: 0, lines: Vec::new(), gaps: Vec::new() }
    }

    fn rounds(&self) -> &'static [(Effort, u64)] {
        if self.matches < SMALL_BUDGET { &FEW_ROUNDS } else { &ROUNDS }
    }

    pub fn is_finished(&self) -> bool {
        self.round == self.rounds().len()
    }

    /// Whether its rounds can have led here.
    pub fn fits(&self, seats: usize, request: &SearchRequest) -> bool {
        let lines = if self.is_finished() { seats } else { TWINS * seats * self.round.min(1) };
        self.round <= self.rounds().len()
            && self.lines.len() == lines
            && self.gaps.len() == seats * self.round.min(1)
            && self.gaps.iter().all(|gap| is_share(gap.abs()))
            && self
                .lines
                .iter()
                .all(|it| it.strategy.as_ref().is_some_and(|it| it.game() == request.game))
    }

    /// The climbs of the round, for a search of `matches` in all.
    pub fn tasks(
        &self,
        seats: &[Arc<Brief>],
        request: &SearchRequest,
        matches: u64,
        starts: &[Strategy],
    ) -> Vec<Task> {
        let (effort, share) = self.rounds()[self.round];
        let (count, twins) = (seats.len(), if effort == Effort::Keep { 1 } else { TWINS });
        let (each, key) = (
            matches * share / 100 / (twins * count) as u64,
            scramble(scramble(request.seed.get()) ^ self.round as u64),
        );
        let builds: Vec<_> = seats.iter().map(|brief| brief.build()).collect();
        let climb = |index: usize| {
            let (twin, seat) = (index / count, index % count);
            let shares = |other: &usize| *other != index && (twins == 1 || other / count == twin);
            let mut others: Vec<_> = (0..self.lines.len()).filter(shares).collect();
            let distance = |other: &usize| {
                builds[seat].zip(builds[other % count]).map_or(0.0, |(a, b)| a.distance(b))
            };
            // Among equals, the nearest in the list: the same robot under the other reading comes first.
            others.sort_by(|a, b| {
                distance(a)
                    .total_cmp(&distance(b))
                    .then((a % count).abs_diff(seat).cmp(&(b % count).abs_diff(seat)))
            });
            let found = others
                .iter()
                .take(MOST_TRIED)
                .filter_map(|&other| self.lines[other].strategy.as_ref());
            let plans = found.chain(starts.iter().filter(|_| self.round == 0));
            let plans = plans
                .map(|it| Strategy::of_checked(it.game(), None, it.blocks().to_vec()))
                .collect();
            let (donors, tries) =
                if effort == Effort::Prune { (plans, Vec::new()) } else { (Vec::new(), plans) };
            let line = self.lines.get(index).cloned().unwrap_or_default();
            let breed = Breed::Trees { max_blocks: request.max_blocks };
            Task::from(Climb {
                donors,
                tries,
                // Again in the second round, since the first has too few matches to be sure of its choice.
                shipped: (self.round < 2).then_some([0, 1]),
                effort,
                judging_key: key,
                ..Climb::new(&seats[seat], breed, line, each, scramble(key ^ (index as u64 + 1)))
            })
        };
        (0..twins * count).map(climb).collect()
    }

    /// Takes the answers to [`Fitting::tasks`].
    pub fn merge(&mut self, answers: Vec<Answer>) {
        self.lines = answers.into_iter().map(|answer| answer.line).collect();
        self.round += 1;
        if !self.is_finished() {
            let (first, second) = self.lines.split_at(self.lines.len() / TWINS);
            self.gaps = first.iter().zip(second).map(|(a, b)| a.rates[0] - b.rates[0]).collect();
        }
    }

    /// Each seat's best plan so far.
    pub fn plans(&self) -> Vec<&Strategy> {
        let seats = self.gaps.len();
        let better = |seat: usize| {
            if self.is_finished() || self.gaps[seat] >= 0.0 { seat } else { seats + seat }
        };
        (0..seats).filter_map(|seat| self.lines[better(seat)].strategy.as_ref()).collect()
    }

    /// Every twin's plan, with its seat.
    pub(crate) fn all_plans(&self) -> impl Iterator<Item = (usize, &Strategy)> {
        let seats = (0..self.gaps.len()).cycle();
        seats.zip(&self.lines).filter_map(|(seat, line)| Some((seat, line.strategy.as_ref()?)))
    }

    /// The luck of the search, as all seats together show it.
    pub fn luck(&self) -> SearchLuck {
        let count = self.gaps.len().max(1) as f64;
        let (mean, squares) = (
            self.gaps.iter().sum::<f64>() / count,
            self.gaps.iter().map(|it| it * it).sum::<f64>(),
        );
        // A gap holds the luck of two searches. What one twin has gained at every seat cancels in a difference.
        let scatter = (squares - count * mean * mean) / (count - 1.0).max(1.0);
        let (luck, [lowest, highest]) = LEAST_LUCK;
        let least = (luck * luck / self.matches as f64).clamp(lowest * lowest, highest * highest);
        SearchLuck {
            rate: (squares / count / 2.0).max(least),
            difference: scatter.max(2.0 * least),
        }
    }
}
