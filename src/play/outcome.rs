//! How a match ended.

use serde::Serialize;

use crate::base::{Millis, Side};

/// The result of a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Outcome {
    /// Who won; nobody in a draw.
    #[cfg_attr(feature = "typescript", tsify(type = "Side | null"))]
    pub winner: Option<Side>,
    /// The step of the game's rules that decided it, such as `score`.
    pub decided_by: &'static str,
    /// When it ended.
    pub end_ms: Millis,
    /// Red's and blue's final scores.
    pub score: [i32; 2],
}

impl Outcome {
    /// What `side` has of it: 2 for a win, 1 for a draw.
    pub fn points(&self, side: Side) -> u8 {
        self.winner.map_or(1, |winner| 2 * u8::from(winner == side))
    }
}
