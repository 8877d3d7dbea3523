//! What each learner can learn, and what fixes one training.

use serde::Serialize;

use super::Learner;
use super::features::Grid;
use crate::base::{Problems, Seed};
use crate::files::GameId;
use crate::text;

/// Everything that fixes a model's bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TrainingPlan {
    /// What is learned.
    pub game: GameId,
    /// How.
    pub learner: Learner,
    /// The luck of all its games.
    pub seed: Seed,
    /// How many games of self-play.
    pub games: u64,
}

impl Learner {
    /// Whether it can learn `game`.
    pub fn suits(self, game: GameId) -> bool {
        Grid::of(game).is_some_and(|grid| grid.falls || self == Self::AlphaZero)
    }

    /// How many games it plays unless told: enough to see it learn within a minute or two.
    pub fn usual_games(self, game: GameId) -> u64 {
        match self {
            Self::Lines => 200_000,
            Self::NTuple => 100_000,
            Self::Policy => 1_000_000,
            Self::AlphaZero => super::zero::usual_games(game),
        }
    }

    /// The usual ending of its models' file names.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Lines | Self::Policy => "csv",
            Self::NTuple | Self::AlphaZero => "model",
        }
    }
}

impl TrainingPlan {
    /// No training has more games.
    pub(crate) const MOST_GAMES: u64 = 1_000_000_000_000;

    pub(super) fn check(&self) -> Result<(), Problems> {
        let (game, learner, most) = (self.game.name(), self.learner.name(), Self::MOST_GAMES);
        let suited = Learner::ALL.into_iter().filter(|learner| learner.suits(self.game));
        let suited = suited.map(Learner::name).collect::<Vec<_>>().join(", ");
        Err(if suited.is_empty() {
            text!("{game} は学習できません", "no learner plays {game}")
        } else if !self.learner.suits(self.game) {
            text!(
                "{learner} は {game} を学習できません。使えるのは {suited} です",
                "{learner} cannot learn {game}; use {suited}"
            )
        } else if self.games > most {
            text!("対局数は {most} までです", "a training has at most {most} games")
        } else {
            return Ok(());
        }
        .into())
    }
}
