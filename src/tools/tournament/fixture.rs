//! One game of a tournament, before and after it is played.

use serde::{Deserialize, Serialize};

use crate::base::{Seed, Side};
use crate::play::Transcript;
use crate::tools::ratings::{Fingerprint, Rated, Winner};

/// A game that is to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "TournamentFixture"))]
pub struct Fixture {
    /// Its place in the order in which games are counted, from 0.
    pub number: usize,
    /// Its round, cup or pair of games, from 0.
    pub round: u32,
    /// The part of the tournament that it belongs to.
    #[cfg_attr(feature = "typescript", tsify(type = "TournamentStage"))]
    pub stage: Stage,
    /// Red's and blue's places among the entrants.
    pub players: [usize; 2],
    /// The seed of its match.
    pub seed: Seed,
}

/// A part of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "TournamentStage"))]
#[serde(rename_all = "lowercase")]
pub enum Stage {
    /// All of a tournament that has no stages.
    Open,
    /// A cup's groups, played by the game's league rules if it has any.
    League,
    /// A cup's knockout.
    Knockout,
}

/// What came of a fixture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "TournamentPlayed"))]
pub struct Played {
    /// The fixture's number.
    pub number: usize,
    /// Who won; red is the first.
    pub winner: Winner,
    /// Red's and blue's scores, or the numbers that plain players drew.
    pub score: [i32; 2],
    /// A hash of how the game went, by which a repeat is known. Only tests and engines need it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub course: Option<u32>,
    /// The record of a game with an outside engine, which no seed can bring back.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", tsify(type = "unknown"))]
    pub outside: Option<Box<Transcript>>,
}

/// A game that has been counted.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[cfg_attr(feature = "typescript", tsify(rename = "TournamentGame"))]
pub struct Game {
    /// Who met, and on which seed.
    #[cfg_attr(feature = "typescript", tsify(type = "TournamentFixture"))]
    pub fixture: Fixture,
    /// The result.
    #[cfg_attr(feature = "typescript", tsify(type = "TournamentPlayed"))]
    pub played: Played,
    /// What it did to the ratings.
    pub rated: Rated,
}

impl Played {
    /// The `course` of a game that `events` describe.
    pub(super) fn course_of(events: &str) -> Option<u32> {
        Some(Fingerprint::default().then_words(events).0 as u32)
    }

    /// The points of `side`: 2 for a win, and 1 for a draw.
    pub(super) fn points(&self, side: Side) -> u8 {
        match (self.winner, side) {
            (Winner::Draw, _) => 1,
            (Winner::First, Side::Red) | (Winner::Second, Side::Blue) => 2,
            _ => 0,
        }
    }
}
