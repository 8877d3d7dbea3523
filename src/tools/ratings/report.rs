//! What a ladder shows.

use serde::{Serialize, Serializer};

use super::{History, Method, RankedBy};
use crate::base::json::json_number;
use crate::base::{Problem, Text};
use crate::text;
use crate::tools::evaluation::{Cell, Counts, Rate, Sheet};

/// One row of the standings.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RatedPlayer {
    /// The player's place in the order of entering.
    pub index: usize,
    /// Their place in their pool, from 1. Equals share one.
    pub rank: usize,
    /// From 0. Only `fit` has more than one pool, for groups that never met.
    pub pool: usize,
    /// Their name.
    pub name: String,
    /// Their rating now.
    #[serde(serialize_with = "plainly")]
    pub rating: f64,
    /// Their rating before these games.
    #[serde(serialize_with = "plainly")]
    pub start: f64,
    /// 95%. Under `elo` and `stepped`, how far the luck of these games may have moved the rating.
    pub interval: [f64; 2],
    /// The games that they played.
    pub games: u64,
    /// Those won.
    pub wins: u64,
    /// Those drawn.
    pub draws: u64,
    /// Those lost.
    pub losses: u64,
    /// Their wins and half their draws.
    #[serde(serialize_with = "plainly")]
    pub points: f64,
    /// Their win rate.
    pub rate: Rate,
}

/// The games between two players.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "RatedPair"))]
pub struct Pair {
    /// Their indices, the lower first.
    pub players: [usize; 2],
    /// As the first of them saw it.
    pub counts: Counts,
    /// The first one's win rate.
    pub rate: f64,
}

/// All that some games show.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct RatingReport {
    /// How they were rated.
    #[cfg_attr(feature = "typescript", tsify(type = "RatingMethod"))]
    pub method: Method,
    /// How many there were.
    pub games: u64,
    /// How many of them the starting ratings held already, so that they moved none.
    pub repeated: u64,
    /// What the standings go by.
    pub ranked_by: RankedBy,
    /// Why there is more than one pool, if there is.
    pub warnings: Vec<Problem>,
    /// By pool, and then best first.
    pub players: Vec<RatedPlayer>,
    /// Every two who met. Empty beyond 300 players.
    #[cfg_attr(feature = "typescript", tsify(type = "RatedPair[]"))]
    pub pairs: Vec<Pair>,
    /// The running ratings.
    #[cfg_attr(feature = "typescript", tsify(type = "RatingHistory"))]
    pub history: History,
}

/// Each player's wins, draws, losses and final rating.
pub fn summary(standings: &[RatedPlayer]) -> Sheet {
    let has_pools = standings.iter().any(|player| player.pool > 0);
    let titles = [
        text!("名前", "Name"),
        text!("勝ち", "Wins"),
        text!("引き分け", "Draws"),
        text!("負け", "Losses"),
        text!("レーティング", "Rating"),
        text!("95% 区間の下限", "95% interval from"),
        text!("95% 区間の上限", "95% interval to"),
    ];
    let pool = has_pools.then(|| text!("グループ", "Pool"));
    let mut sheet = Sheet::new(titles.into_iter().chain(pool).collect());
    for player in standings {
        let counts = [player.wins, player.draws, player.losses].map(Cell::Count);
        let ratings = [player.rating, player.interval[0], player.interval[1]].map(Cell::Number);
        let name = [Cell::Words(Text::same(&player.name))].into_iter();
        sheet.add(name.chain(counts).chain(ratings).chain([Cell::Count(player.pool as u64 + 1)]));
    }
    sheet
}

/// Writes a whole rating without a decimal point.
pub(super) fn plainly<S: Serializer>(rating: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    json_number(*rating).serialize(serializer)
}
