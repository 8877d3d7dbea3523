//! What a tournament shows.

use std::cmp::Reverse;

use serde::Serialize;

use super::Bracket;
use crate::tools::evaluation::Counts;
use crate::tools::ratings::{self, SprtStatus};

/// What the games that have been counted show.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TournamentReport {
    /// The version of the model that played them.
    pub model: u32,
    /// How many they are.
    pub games: u64,
    /// How many there will be, as far as is known.
    pub planned: u64,
    /// Whether there are no more.
    pub over: bool,
    /// The standings, the cross-table and the history of ratings.
    #[cfg_attr(feature = "typescript", tsify(type = "RatingReport"))]
    pub ratings: ratings::RatingReport,
    /// The first cup, once it is over.
    #[cfg_attr(feature = "typescript", tsify(type = "Bracket | null"))]
    pub bracket: Option<Bracket>,
    /// Each entrant's chance of winning a cup, the best first; empty until one is over.
    pub titles: Vec<TitleChance>,
    /// How a sequential test stands.
    #[cfg_attr(feature = "typescript", tsify(type = "SequentialTest | null"))]
    pub test: Option<Test>,
}

/// How far an entrant came in the cups that are over.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct TitleChance {
    /// The entrant.
    pub player: usize,
    /// How many it won.
    pub titles: u64,
    /// In how many it reached the final.
    pub finals: u64,
    /// In how many it reached the knockout.
    pub knockouts: u64,
    /// How many there were.
    pub cups: u64,
    /// The share that it won.
    pub chance: f64,
    /// The 95% interval of that.
    pub interval: [f64; 2],
}

/// A sequential test, as the first entrant sees it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "SequentialTest"))]
pub struct Test {
    /// How many pairs of games gave it 0, ½, 1, 1½ and 2 wins.
    pub pairs: [u64; 5],
    /// How many of them were unlike every pair before. All together count as only so many.
    pub distinct: u64,
    /// Whether it has ended without an answer, since the same games kept coming.
    pub repeating: bool,
    /// What they show.
    pub status: SprtStatus,
}

pub(super) fn title_chances(brackets: &[Bracket], entrants: usize) -> Vec<TitleChance> {
    if brackets.is_empty() {
        return Vec::new();
    }
    let [mut titles, mut finals, mut knockouts] = [(); 3].map(|()| vec![0; entrants]);
    for Bracket { groups, rounds, champion } in brackets {
        titles[*champion] += 1;
        rounds[rounds.len() - 1][0].players.iter().flatten().for_each(|&it| finals[it] += 1);
        groups.iter().flatten().for_each(|it| knockouts[it.player] += u64::from(it.advances));
    }
    let cups = brackets.len() as u64;
    let chance = |player: usize| {
        let (titles, finals, knockouts) = (titles[player], finals[player], knockouts[player]);
        let won = Counts { wins: titles, draws: 0, losses: cups - titles }.rate();
        let (chance, interval) = (won.rate, won.interval);
        TitleChance { player, titles, finals, knockouts, cups, chance, interval }
    };
    let mut chances: Vec<_> = (0..entrants).map(chance).collect();
    chances.sort_by_key(|it| Reverse((it.titles, it.finals, it.knockouts)));
    chances
}
