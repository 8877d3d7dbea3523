//! The rating systems, and the points that Elo's two move.

use serde::{Deserialize, Serialize};

use crate::base::{Problems, Side, Text};
use crate::text;

/// The rating of a new player.
pub const START: f64 = 2000.0;

/// The largest K. Beyond it one game would outweigh all before it.
pub const MAX_K: u32 = 400;

/// Wider gaps move the same points as this one, and would overflow.
const WIDEST_GAP: f64 = 4000.0;

/// A way to turn results into ratings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "RatingSystem"))]
#[serde(rename_all = "lowercase")]
pub enum System {
    /// K × (result − expected score), in whole points
    #[default]
    Elo,
    /// Elo with the odds cut to a whole number; a draw moves nothing
    Stepped,
    /// Glicko-2, in which a new player's rating moves faster
    Glicko2,
    /// One Bradley–Terry fit of all games, whatever their order
    Fit,
}

/// What a draw does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Draws {
    /// It is half a win
    #[default]
    Count,
    /// It moves nothing
    Ignore,
}

/// A system with its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "RatingMethod"))]
pub struct Method {
    /// The system.
    #[cfg_attr(feature = "typescript", tsify(type = "RatingSystem"))]
    pub system: System,
    /// The most that a game can move under `elo` and `stepped`.
    pub k: u32,
    /// What a draw does.
    pub draws: Draws,
}

/// Who won a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// Nobody.
    Draw,
    /// Player 1.
    First,
    /// Player 2.
    Second,
}

impl Default for Method {
    fn default() -> Self {
        Self { system: System::Elo, k: 32, draws: Draws::Count }
    }
}

impl System {
    /// Its name, for a sentence.
    pub fn label(self) -> Text {
        match self {
            Self::Elo => text!("イロレーティング", "Elo"),
            Self::Stepped => text!("段階式イロレーティング", "stepped Elo"),
            Self::Glicko2 => Text::same("Glicko-2"),
            Self::Fit => text!("一括推定", "one fit of all games"),
        }
    }
}

impl Method {
    /// Refuses a K that is out of range.
    pub fn check(self) -> Result<(), Problems> {
        let k = self.k;
        if (1..=MAX_K).contains(&k) {
            return Ok(());
        }
        Err(text!(
            "K に {k} は使えません。1〜{MAX_K} にしてください",
            "K cannot be {k}; use 1 to {MAX_K}"
        )
        .into())
    }

    /// Whether a game that ends so leaves both ratings as they are.
    pub(super) fn ignores(self, winner: Winner) -> bool {
        winner == Winner::Draw && (self.draws == Draws::Ignore || self.system == System::Stepped)
    }

    /// The whole points that go to player 1, who leads by `gap`, from player 2.
    pub(super) fn points(self, gap: f64, winner: Winner) -> f64 {
        let k = f64::from(self.k);
        if self.ignores(winner) {
            0.0
        } else if self.system == System::Stepped {
            let sign = if winner == Winner::First { 1.0 } else { -1.0 };
            let games = odds(gap.abs()).floor();
            let share = if sign * gap < 0.0 { games } else { 1.0 };
            sign * (k * share / (games + 1.0)).floor() + 0.0
        } else {
            (k * (winner.score() - expected(gap))).round() + 0.0
        }
    }
}

impl Winner {
    /// Player 1's score: 1, ½ or 0.
    pub fn score(self) -> f64 {
        match self {
            Self::First => 1.0,
            Self::Draw => 0.5,
            Self::Second => 0.0,
        }
    }

    /// The same result with the players swapped.
    pub fn reversed(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Draw => Self::Draw,
            Self::Second => Self::First,
        }
    }
}

impl From<Option<Side>> for Winner {
    /// Red is player 1.
    fn from(winner: Option<Side>) -> Self {
        match winner {
            Some(Side::Red) => Self::First,
            Some(Side::Blue) => Self::Second,
            None => Self::Draw,
        }
    }
}

/// The games that a player who leads by `gap` wins for each one lost.
pub(super) fn odds(gap: f64) -> f64 {
    libm::pow(10.0, gap.clamp(-WIDEST_GAP, WIDEST_GAP) / 400.0)
}

/// The expected score of a player who leads by `gap`.
pub(super) fn expected(gap: f64) -> f64 {
    1.0 / (1.0 + odds(-gap))
}
