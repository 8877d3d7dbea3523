//! The kinds of model, by which a block says what it can use.

use serde::{Deserialize, Serialize};

use crate::base::Text;
use crate::text;

/// A way to learn by self-play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Learner {
    /// A value for each state of each line.
    Lines,
    /// Tries and wins of each move, for each state of each line.
    Policy,
    /// A value for each state of each of many patches of eight cells.
    NTuple,
    /// A policy-value network that guides MCTS.
    #[serde(rename = "alphazero")]
    AlphaZero,
}

impl Learner {
    /// Every learner, the simplest evaluator first.
    pub const ALL: [Self; 4] = [Self::Lines, Self::Policy, Self::NTuple, Self::AlphaZero];

    /// The learner that files call `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|learner| learner.name() == name)
    }

    /// Its name in files and commands.
    pub fn name(self) -> &'static str {
        match self {
            Self::Lines => "lines",
            Self::Policy => "policy",
            Self::NTuple => "n-tuple",
            Self::AlphaZero => "alphazero",
        }
    }

    /// Its name for people.
    pub fn label(self) -> Text {
        match self {
            Self::Lines => text!("ライン評価", "line evaluator"),
            Self::Policy => text!("方策テーブル", "policy table"),
            Self::NTuple => text!("N タプルネットワーク", "n-tuple network"),
            Self::AlphaZero => Text::same("AlphaZero"),
        }
    }
}
