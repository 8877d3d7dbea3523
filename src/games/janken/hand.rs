//! Rock, paper and scissors.

use serde::{Deserialize, Serialize};

use crate::base::{Dice, Text};
use crate::text;

/// A hand. Each beats the one declared before it, and rock beats scissors.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hand {
    /// グー.
    Rock,
    /// パー.
    Paper,
    /// チョキ.
    Scissors,
}

/// How a round went for one side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// あいこ.
    Tie,
    /// Its hand beat the other's.
    Win,
    /// Its hand was beaten.
    Loss,
}

impl Hand {
    /// In the order in which people name them, and conditions number them from 1.
    pub const ALL: [Self; 3] = [Self::Rock, Self::Scissors, Self::Paper];

    /// The hand `steps` after rock, each beating the one before.
    pub(super) fn nth(steps: u8) -> Self {
        [Self::Rock, Self::Paper, Self::Scissors][usize::from(steps % 3)]
    }

    pub(super) fn random(dice: &mut Dice) -> Self {
        *dice.pick(&Self::ALL)
    }

    /// The hand that gets `verdict` against this one.
    pub fn answer(self, verdict: Verdict) -> Self {
        Self::nth(self as u8 + verdict as u8)
    }

    /// How this hand fares against `other`.
    pub fn against(self, other: Self) -> Verdict {
        [Verdict::Tie, Verdict::Win, Verdict::Loss][(self as usize + 3 - other as usize) % 3]
    }

    /// Its name for people.
    pub fn label(self) -> Text {
        match self {
            Self::Rock => text!("グー", "rock"),
            Self::Paper => text!("パー", "paper"),
            Self::Scissors => text!("チョキ", "scissors"),
        }
    }
}
