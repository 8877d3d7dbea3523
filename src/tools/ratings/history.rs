//! Ratings over time, in a fixed amount of memory.

use serde::Serialize;

use super::{Player, rounded};

/// More players than this would make neither a chart nor a cross-table that anyone could read.
pub(super) const MOST_SHOWN: usize = 300;
const MOST_POINTS: usize = 256;

/// Everyone's rating at the start, at even steps, and now. Empty beyond 300 players.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "RatingHistory"))]
pub struct History {
    /// How many games had been played at each point.
    pub games: Vec<u64>,
    /// By player and then by point; nothing before a player has entered.
    #[cfg_attr(feature = "typescript", tsify(type = "(number | null)[][]"))]
    pub ratings: Vec<Vec<Option<f64>>>,
}

/// The points so far. Whenever they fill up, every other one is dropped.
#[derive(Clone, Debug, Default)]
pub(super) struct Samples {
    halvings: u32,
    points: Vec<Vec<f64>>,
}

impl Samples {
    /// Called before each game, with the number played so far.
    pub fn offer(&mut self, games: u64, players: &[Player]) {
        if games != (self.points.len() as u64) << self.halvings || players.len() > MOST_SHOWN {
            return;
        }
        self.points.push(ratings(players));
        if self.points.len() == MOST_POINTS {
            self.points = std::mem::take(&mut self.points).into_iter().step_by(2).collect();
            self.halvings += 1;
        }
    }

    pub fn history(&self, games: u64, players: &[Player]) -> History {
        if players.len() > MOST_SHOWN {
            return History::default();
        }
        let now = ratings(players);
        let of = |player: usize| {
            self.points.iter().chain([&now]).map(|all| all.get(player).copied()).collect()
        };
        let before = (0..self.points.len() as u64).map(|point| point << self.halvings);
        History {
            games: before.chain([games]).collect(),
            ratings: (0..players.len()).map(of).collect(),
        }
    }
}

fn ratings(players: &[Player]) -> Vec<f64> {
    players.iter().map(|player| rounded(player.rating, 10.0)).collect()
}
