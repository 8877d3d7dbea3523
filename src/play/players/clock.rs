//! One side's clock.

use serde::Deserialize;

use crate::base::Millis;

/// The rule by which a clock runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    /// Whoever runs out of the main time loses.
    SuddenDeath,
    /// After the main time, each move has a fixed time that does not carry over.
    Byoyomi,
    /// An increment comes after each move made in time, as in chess.
    Fischer,
    /// An increment comes before each move, as in computer shogi.
    FischerCsa,
}

/// One side's clock between its moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    /// How it runs.
    pub control: Control,
    /// The main time at the start of the game.
    pub main: Millis,
    /// The byoyomi or the increment; nothing in sudden death.
    pub extra: Millis,
    /// The main time now, without the increment of the coming move.
    pub left: Millis,
}

impl Clock {
    /// The clock at the start of a game.
    pub fn new(control: Control, main: Millis, extra: Millis) -> Self {
        let extra = if control == Control::SuddenDeath { Millis::ZERO } else { extra };
        Self { control, main, extra, left: main }
    }

    /// The longest that the coming move may take.
    pub fn available(self) -> Millis {
        match self.control {
            Control::SuddenDeath | Control::Fischer => self.left,
            Control::Byoyomi | Control::FischerCsa => self.left_with_extra(),
        }
    }

    /// The clock after a move that took `spent`; none if that loses on time.
    pub fn after(self, spent: Millis) -> Option<Self> {
        let left = match self.control {
            Control::SuddenDeath | Control::Byoyomi => self.left - spent,
            Control::Fischer | Control::FischerCsa => self.left_with_extra() - spent,
        };
        (spent <= self.available()).then_some(Self { left, ..self })
    }

    fn left_with_extra(self) -> Millis {
        Millis(self.left.0.saturating_add(self.extra.0))
    }
}
