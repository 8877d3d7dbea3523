//! The shapes that a tournament can have.

use serde::{Deserialize, Serialize};

use crate::base::Problems;
use crate::text;
use crate::tools::ratings::Sprt;

/// The most games that one tournament may plan.
const MAX_GAMES: u64 = 1_000_000;

/// Who meets whom, and for how long.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "TournamentFormat"))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Format {
    /// All against all.
    RoundRobin {
        /// How often every pair meets in both colours.
        rounds: u32,
    },
    /// Opponents by lot.
    Random {
        /// How many games each plays. Of an odd number, one sits out in turn.
        rounds: u32,
    },
    /// Opponents by lot, with as few pairs 400 or more apart as there can be.
    Close {
        /// How many games each plays. Of an odd number, one sits out in turn.
        rounds: u32,
    },
    /// League groups and then a knockout.
    Cup {
        /// How many whole cups are played.
        rounds: u32,
        /// How many groups there are.
        groups: u32,
        /// How many of each group go on.
        advance: u32,
    },
    /// Two entrants play pairs of games, one in each colour, until the test can tell.
    Sprt {
        /// The most pairs.
        rounds: u32,
        /// The hypotheses and their risks.
        test: Sprt,
    },
}

impl Format {
    /// How many groups give each at most four of `entrants`.
    pub fn usual_groups(entrants: usize) -> u32 {
        entrants.div_ceil(4).max(1) as u32
    }

    /// How many rounds, cups or pairs of games it has at most.
    pub fn rounds(&self) -> u32 {
        match *self {
            Self::RoundRobin { rounds }
            | Self::Random { rounds }
            | Self::Close { rounds }
            | Self::Cup { rounds, .. }
            | Self::Sprt { rounds, .. } => rounds,
        }
    }

    /// Its games, where a knockout's tie has `legs`, without the replays of level ties.
    pub(super) fn games(&self, entrants: usize, legs: usize) -> u64 {
        let entrants = entrants as u64;
        let in_a_round = match *self {
            Self::RoundRobin { .. } => entrants * (entrants - 1),
            Self::Random { .. } | Self::Close { .. } => entrants / 2,
            Self::Sprt { .. } => 2,
            Self::Cup { groups, advance, .. } => {
                let groups = u64::from(groups);
                let sizes = (0..groups).map(|group| (entrants - group).div_ceil(groups));
                let ties = groups * u64::from(advance) - 1;
                sizes.map(|size| size * (size - 1)).sum::<u64>() + ties * legs as u64
            }
        };
        in_a_round * u64::from(self.rounds())
    }

    /// Refuses it if two or more `entrants` cannot play it.
    pub(super) fn admit(&self, entrants: usize, legs: usize) -> Result<(), Problems> {
        match *self {
            Self::Cup { groups, advance, .. } => admit_cup(entrants as u32, groups, advance)?,
            Self::Sprt { .. } if entrants != 2 => {
                return Err(text!(
                    "逐次検定で比べられるのは 2 人ですが、{entrants} 人います。2 人にしてください",
                    "a sequential test is between two entrants, and there are {entrants}; give two"
                )
                .into());
            }
            Self::Sprt { ref test, .. } => test.check()?,
            _ => {}
        }
        let message = match self.games(entrants, legs) {
            0 => text!("回数は 1 以上にしてください", "play at least one round"),
            1..=MAX_GAMES => return Ok(()),
            games => text!(
                "{games} 試合になります。{MAX_GAMES} 試合までになるよう、回数か参加者を減らしてください",
                "that makes {games} games, and the limit is {MAX_GAMES}; use fewer rounds or entrants"
            ),
        };
        Err(message.into())
    }
}

fn admit_cup(entrants: u32, groups: u32, advance: u32) -> Result<(), crate::base::Text> {
    let most = entrants / 2;
    if !(1..=most).contains(&groups) {
        return Err(text!(
            "{entrants} 人を {groups} 組には分けられません。組の数は 1〜{most} にしてください",
            "{entrants} entrants cannot make {groups} groups; use 1 to {most}"
        ));
    }
    let (least, most) = (2_u32.div_ceil(groups), entrants / groups);
    if !(least..=most).contains(&advance) {
        return Err(text!(
            "各組から {advance} 人は勝ち上がれません。{least}〜{most} 人にしてください",
            "{advance} cannot advance from each group; use {least} to {most}"
        ));
    }
    Ok(())
}
