//! What a strategy remembers of the rounds so far.

use std::collections::{BTreeMap, HashMap};

use serde::Deserialize;

use super::Hand;
use super::mixer::{Mixer, Pair};
use crate::play::Memory;

/// The rounds so far, with what has been worked out from them.
///
/// Nothing is worked out until a block asks, and no answer depends on when it was asked before.
#[derive(Default)]
pub struct History {
    rounds: Vec<Pair>,
    /// How often the opponent had thrown each hand, after each round.
    totals: Vec<[u16; 3]>,
    patterns: BTreeMap<(Whose, u8), Patterns>,
    mixer: Option<Box<Mixer>>,
}

/// Whose hands make up a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Whose {
    /// The opponent's.
    Foe,
    /// The player's own.
    Me,
    /// Both sides'.
    Both,
}

/// What the opponent threw after each pattern of one kind and length.
#[derive(Default)]
struct Patterns {
    followers: HashMap<u64, [u16; 3]>,
    /// How many rounds have been counted.
    counted: usize,
}

impl Memory for History {
    fn forget(&mut self) {
        self.rounds.clear();
        self.totals.clear();
        self.patterns.clear();
        self.mixer = None;
    }
}

impl History {
    pub(super) fn len(&self) -> usize {
        self.rounds.len()
    }

    pub(super) fn add(&mut self, own: Hand, foe: Hand) {
        let mut totals = self.totals.last().copied().unwrap_or_default();
        totals[foe as usize] += 1;
        self.totals.push(totals);
        self.rounds.push([own as u8, foe as u8]);
    }

    /// How often the opponent threw each hand in the latest `rounds`.
    pub(super) fn recent(&self, rounds: usize) -> [u16; 3] {
        let ago = |rounds| self.totals.iter().rev().nth(rounds).copied().unwrap_or_default();
        [0, 1, 2].map(|hand| ago(0)[hand] - ago(rounds)[hand])
    }

    /// How often the opponent threw each hand after the pattern that the latest `length` rounds make.
    pub(super) fn followers(&mut self, whose: Whose, length: u8) -> [u16; 3] {
        let pattern = |rounds: &[Pair]| {
            let symbols = rounds[rounds.len().checked_sub(length.into())?..].iter();
            Some(symbols.fold(0, |pattern, &[own, foe]| {
                let symbol = match whose {
                    Whose::Foe => foe,
                    Whose::Me => own,
                    Whose::Both => own * 3 + foe,
                };
                pattern * 9 + u64::from(symbol)
            }))
        };
        let Patterns { followers, counted } = self.patterns.entry((whose, length)).or_default();
        for at in std::mem::replace(counted, self.rounds.len())..self.rounds.len() {
            if let Some(before) = pattern(&self.rounds[..at]) {
                followers.entry(before).or_default()[usize::from(self.rounds[at][1])] += 1;
            }
        }
        pattern(&self.rounds).and_then(|now| followers.get(&now).copied()).unwrap_or_default()
    }

    /// The mixer's hand, unless it would rather throw at random.
    pub(super) fn mixed(&mut self) -> Option<Hand> {
        self.mixer.get_or_insert_default().advice(&self.rounds).map(Hand::nth)
    }
}
