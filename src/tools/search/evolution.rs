//! Lines of descent that climb side by side in rounds, the weaker half dropped again and again.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brief::Brief;
use super::climb::{Breed, Climb, Effort, Line};
use super::request::MOST_MATCHES;
use crate::base::scramble;
use crate::files::Strategy;
use crate::language::size;

/// The lines are halved between this many phases, each of which has the same budget.
const PHASES: u64 = 4;

/// A phase has up to this many rounds, and more only to keep a round from growing past that size.
const ROUNDS_A_PHASE: u64 = 4;
const LONGEST_ROUND: u64 = 500_000;
const SHORTEST_ROUND: u64 = 2000;

/// A budget of n² times this begins with n lines: more of it buys both breadth and depth.
const MATCHES_FOR_BREADTH: u64 = 2900;
const MOST_LINES: u64 = 64;

/// So many of the best lines are pruned at the end, with one part in so many of the budget.
const FINALISTS: usize = 2;
const PRUNING_PART: u64 = 12;

/// The best line after a round, on the search's own seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Milestone {
    /// How many matches had been played.
    pub matches: u64,
    /// Its mean win rate.
    pub mean: f64,
    /// Its lowest win rate against one opponent.
    pub minimum: f64,
    /// Its size.
    pub blocks: usize,
}

impl Milestone {
    pub(super) fn of(line: &Line, matches: u64) -> Self {
        let ([mean, minimum], best) = (line.rates, line.strategy.as_ref());
        Self { matches, mean, minimum, blocks: best.map_or(0, |it| size(it.blocks())) }
    }
}

/// A search for one strategy.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Evolution {
    pub brief: Arc<Brief>,
    breed: Breed,
    budget: u64,
    key: u64,
    /// The best first, once a round is over.
    lines: Vec<Line>,
    round: u64,
    spent: u64,
}

impl Evolution {
    /// Up to three quarters of its lines begin with `starts`, and the others afresh.
    pub fn new(brief: Brief, breed: Breed, budget: u64, key: u64, starts: &[Strategy]) -> Self {
        let brief = Arc::new(brief);
        let mut new = Self { brief, breed, budget, key, lines: Vec::new(), round: 0, spent: 0 };
        new.lines.resize(new.width(), Line::default());
        let started = (3 * new.lines.len() / 4).max(1);
        for (line, start) in new.lines[..started].iter_mut().zip(starts) {
            line.strategy = Some(start.clone());
        }
        new
    }

    /// Whether its rounds can have led here.
    pub fn is_sound(&self) -> bool {
        let kept = if self.round < self.rounds() { self.budget / PRUNING_PART } else { 0 };
        self.brief.is_sound()
            && self.budget <= MOST_MATCHES
            && self.spent <= self.budget - kept
            && self.round <= self.rounds() + 1
            && (self.width()..=MOST_LINES as usize).contains(&self.lines.len())
            && self.lines.iter().all(|line| self.breed.takes(&self.brief, line))
            && (self.round == 0 || self.lines.iter().all(|line| line.strategy.is_some()))
    }

    pub fn is_finished(&self) -> bool {
        self.round > self.rounds()
    }

    /// The latest member of each line, the best first; none before the first round is over.
    pub fn population(&self) -> impl Iterator<Item = &Strategy> {
        self.lines.iter().filter(|_| self.round > 0).filter_map(|line| line.strategy.as_ref())
    }

    /// Ends it with the best so far.
    pub fn stop(&mut self) {
        self.round = self.rounds() + 1;
    }

    /// The climbs of the round.
    pub fn climbs(&self) -> Vec<Climb> {
        let (left, prunes) = (self.budget - self.spent, self.round == self.rounds());
        let kept = self.budget / PRUNING_PART;
        let matches = match prunes {
            true => left.min(2 * kept),
            false => (left - kept) / (self.rounds() - self.round),
        };
        let round_key = scramble(scramble(self.key) ^ self.round);
        let climb = |(index, line): (usize, &Line)| {
            // At first the lines keep apart, so that they find different plans.
            let others = self.population().enumerate().filter(|(other, _)| *other != index);
            let donors = others.filter(|_| self.phase() > 0 && !prunes);
            let (share, key) = (matches / self.width() as u64, scramble(round_key ^ index as u64));
            // A quarter of the lines begin with nothing, and the others share out what we ship.
            let sharing = self.width() - self.width() / 4;
            let is_tree = matches!(self.breed, Breed::Trees { .. });
            Climb {
                donors: donors.map(|(_, strategy)| strategy.clone()).collect(),
                shipped: (is_tree && line.strategy.is_none() && index < sharing)
                    .then_some([index, sharing]),
                effort: if prunes { Effort::Prune } else { Effort::Improve },
                judging_key: round_key,
                ..Climb::new(&self.brief, self.breed, line.clone(), share, key)
            }
        };
        self.lines.iter().take(self.width()).enumerate().map(climb).collect()
    }

    /// Takes the lines that the round's climbs gave, in their order, and how many matches they took.
    pub fn merge(&mut self, mut lines: Vec<Line>, matches: u64) {
        lines.sort_by(|a, b| b.worth.total_cmp(&a.worth));
        (self.round, self.spent) = (self.round + 1, self.spent + matches);
        // Those that are dropped lend their parts for one more round.
        self.lines = lines;
        let width = self.width();
        if self.phase() == PHASES - 1 && self.round < self.rounds() && width > 2 {
            self.lines[width - 1] = self.lines[0].clone();
        }
    }

    /// The best line; none before the first round is over.
    pub fn leader(&self) -> Option<&Line> {
        self.lines.first().filter(|_| self.round > 0)
    }

    /// The best of a finished one.
    pub fn best(&self) -> &Strategy {
        self.population().next().expect("a round has been played")
    }

    /// How many rounds there are before the pruning.
    fn rounds(&self) -> u64 {
        let usual = (self.budget / SHORTEST_ROUND).clamp(1, PHASES * ROUNDS_A_PHASE);
        usual.max(self.budget / LONGEST_ROUND)
    }

    fn phase(&self) -> u64 {
        PHASES * self.round / self.rounds()
    }

    /// How many lines climb in this round.
    fn width(&self) -> usize {
        if self.round >= self.rounds() {
            return FINALISTS;
        }
        let breadth = (self.budget / MATCHES_FOR_BREADTH).isqrt().min(MOST_LINES);
        // In a tuning all lines begin with the same numbers, so fewer are needed.
        let first = if matches!(self.breed, Breed::Numbers) { breadth / 2 } else { breadth };
        (first.div_ceil(1 << self.phase()) as usize).max(FINALISTS)
    }
}
