//! The champions of a coevolution so far, and how they did against each other.

use serde::{Deserialize, Serialize};

use super::best_mix;
use crate::files::Strategy;

/// Beyond so many, those that the mix has used least of late retire.
const MOST_MEMBERS: usize = 99;

/// How much of a member's standing lasts from one meeting to the next.
const LASTING: f64 = 0.7;

/// A newcomer's standing, which keeps it from retiring at once.
const FIRST_STANDING: f64 = 0.002;

/// The least standing of one that a long search found, and that would be dear to find again.
const FIXED_STANDING: f64 = 0.02;

/// How much standing counts in a member's weight, beside its share of the mix. Against the bare
/// mix, which jumps about, what beat the mixes before it would be bred again and again.
const STEADYING: f64 = 0.3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Hall {
    /// The earliest first. Those without a row in the table are newcomers.
    pub members: Vec<Strategy>,
    /// Each member's win rate against each.
    table: Vec<Vec<f64>>,
    /// Each member's share of the latest mixes.
    standings: Vec<f64>,
    /// Those whose standing never falls far.
    fixtures: Vec<Strategy>,
}

impl Hall {
    /// Whether meetings can have led here, with at most so many `newcomers` left.
    pub fn is_sound(&self, newcomers: usize) -> bool {
        let size = self.table.len();
        size <= MOST_MEMBERS
            && (size..=size + newcomers).contains(&self.members.len())
            && is_table(&self.table, size)
            && are_shares(&self.standings, size)
    }

    pub fn admit(&mut self, newcomer: &Strategy) {
        if !self.members.contains(newcomer) {
            self.members.push(newcomer.clone());
        }
    }

    /// Admits one that is not to retire.
    pub fn admit_for_good(&mut self, newcomer: &Strategy) {
        self.admit(newcomer);
        self.fixtures.push(newcomer.clone());
    }

    /// Each newcomer that has someone to meet, with the members before it.
    pub fn meetings(&self) -> impl Iterator<Item = (&Strategy, &[Strategy])> {
        let newcomers = self.table.len().max(1)..self.members.len();
        newcomers.map(|at| (&self.members[at], &self.members[..at]))
    }

    /// Takes the win rates of the [`Hall::meetings`]. Any that were not played count as even.
    pub fn record(&mut self, meetings: impl Iterator<Item = Vec<f64>>) {
        let (first, size) = (self.table.len().max(1), self.members.len());
        self.table.resize(size, Vec::new());
        self.table.iter_mut().for_each(|row| row.resize(size, 0.5));
        for (own, rates) in (first..).zip(meetings) {
            for (other, rate) in rates.into_iter().enumerate() {
                (self.table[own][other], self.table[other][own]) = (rate, 1.0 - rate);
            }
        }
        self.standings.resize(size, FIRST_STANDING);
        let shares = self.members.iter().zip(best_mix(&self.table));
        for (standing, (member, share)) in self.standings.iter_mut().zip(shares) {
            let least = if self.fixtures.contains(member) { FIXED_STANDING } else { 0.0 };
            *standing = (LASTING * *standing + (1.0 - LASTING) * share).clamp(least, 1.0);
        }
        *self = self.foremost(MOST_MEMBERS);
    }

    /// Each member with how much it counts as an opponent, in thousandths.
    pub fn field(&self) -> impl Iterator<Item = (Strategy, u32)> {
        let thousandths = self.weights().into_iter().map(|it| (1000.0 * it).round() as u32);
        self.members.iter().cloned().zip(thousandths)
    }

    /// The members that the best mix uses.
    pub fn mixed(&self) -> Vec<Strategy> {
        let shares = self.members.iter().zip(best_mix(&self.table));
        shares.filter(|(_, share)| *share > 0.0).map(|(it, _)| it.clone()).collect()
    }

    /// The hall of the `count` members that count most.
    pub fn foremost(&self, count: usize) -> Self {
        let weights = self.weights();
        let mut kept: Vec<_> = (0..weights.len()).collect();
        kept.sort_by(|&a, &b| weights[b].total_cmp(&weights[a]));
        kept.truncate(count);
        kept.sort_unstable();
        let of_kept = |all: &[f64]| kept.iter().map(|&at| all[at]).collect();
        Self {
            members: kept.iter().map(|&at| self.members[at].clone()).collect(),
            table: kept.iter().map(|&at| of_kept(&self.table[at])).collect(),
            standings: of_kept(&self.standings),
            fixtures: self.fixtures.clone(),
        }
    }

    fn weights(&self) -> Vec<f64> {
        let shares = best_mix(&self.table).into_iter().zip(&self.standings);
        shares.map(|(share, standing)| (1.0 - STEADYING) * share + STEADYING * standing).collect()
    }
}

/// Whether `table` has the win rates of `size` strategies against each other.
pub(super) fn is_table(table: &[Vec<f64>], size: usize) -> bool {
    table.len() == size && table.iter().all(|row| are_shares(row, size))
}

fn are_shares(values: &[f64], count: usize) -> bool {
    values.len() == count && values.iter().all(|value| (0.0..=1.0).contains(value))
}
