//! Puts players in order: by rating or by points, and apart where nothing compares them.

use std::cmp::Reverse;

use serde::Serialize;

use super::RatedPlayer;
use crate::base::{Text, excerpt};
use crate::text;

/// What the standings go by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum RankedBy {
    /// The rating.
    #[default]
    Rating,
    /// Wins and half the draws, where everyone has met everyone as often.
    Points,
}

/// For each of so many `players`, the lowest of those whom a chain of `pairs` links to them.
pub(super) fn linked(players: usize, pairs: impl Iterator<Item = [usize; 2]>) -> Vec<usize> {
    let mut lower: Vec<_> = (0..players).collect();
    for pair in pairs {
        let [one, other] = pair.map(|mut player| {
            while lower[player] != player {
                lower[player] = lower[lower[player]];
                player = lower[player];
            }
            player
        });
        lower[one.max(other)] = one.min(other);
    }
    (0..players).for_each(|player| lower[player] = lower[lower[player]]);
    lower
}

/// Sorts `players`, ranks them, and numbers their pools from 0, the largest first.
pub(super) fn rank(players: &mut [RatedPlayer], by: RankedBy) {
    let merit = |it: &RatedPlayer| if by == RankedBy::Points { it.points } else { it.rating };
    let mut sizes = vec![0; players.len()];
    players.iter().for_each(|player| sizes[player.pool] += 1);
    players.sort_by(|a, b| {
        let pool = |it: &RatedPlayer| (Reverse(sizes[it.pool]), it.pool);
        let by_merit = merit(b).total_cmp(&merit(a)).then(b.rating.total_cmp(&a.rating));
        pool(a).cmp(&pool(b)).then(by_merit).then_with(|| a.name.cmp(&b.name))
    });
    for (number, pool) in players.chunk_by_mut(|a, b| a.pool == b.pool).enumerate() {
        for at in 0..pool.len() {
            let better = pool.partition_point(|other| merit(other) > merit(&pool[at]));
            (pool[at].rank, pool[at].pool) = (better + 1, number);
        }
    }
}

/// Why there is more than one table, given a player of each pool.
pub(super) fn why_apart(names: &[&str]) -> Option<Text> {
    let [one, other] = [names.first()?, names.get(1)?].map(|name| excerpt(name));
    let pools = names.len();
    Some(text!(
        "互いに対戦のない {pools} 個のグループに分かれています（たとえば「{one}」と「{other}」）。グループの間の強さはこれらの試合からは分からないので、順位は別々につけます",
        "the players form {pools} pools that never met, such as those of \"{one}\" and \"{other}\"; these games cannot compare the pools, so each is ranked apart"
    ))
}
