//! How much of its clock a side gives to one move.

use serde::Deserialize;

use super::{Clock, Control};
use crate::base::Millis;

/// The time for one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Allowance {
    /// After this, a search stops as soon as it has a settled answer.
    pub target: Millis,
    /// At this, it stops whatever it is doing.
    pub hard: Millis,
}

impl Allowance {
    /// No limit.
    pub const ENDLESS: Self = Self::exactly(Millis::NEVER);

    /// All of `time`, and no more.
    pub const fn exactly(time: Millis) -> Self {
        Self { target: time, hard: time }
    }

    /// This allowance, cut down to `most`.
    pub fn within(self, most: Millis) -> Self {
        Self { target: self.target.min(most), hard: self.hard.min(most) }
    }
}

/// A way of sharing a clock out among the moves of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Allocation {
    /// Spends the time while the game is still open, with a target and a hard limit.
    #[default]
    Adaptive,
    /// The same time for every move, as suits a game of shogi.
    Even,
    /// The time left over the moves left.
    Divide,
}

/// The number of moves that `even` expects to make.
const EVEN_MOVES: u64 = 130;
const SECOND: u64 = 1000;

/// The last moves of a full game are read to the end in no time, so none is saved for them.
const FREE_MOVES: u64 = 7;
/// However late it is, the main time is shared among at least this many moves.
const LEAST_SHARES: u64 = 3;
/// The iteration that passes the target overshoots it, so the target lies below the share.
const TARGET_PERCENT: u64 = 75;
/// An iteration that is dropped was wasted, so one may run to this many shares.
const HARD_SHARES: u64 = 3;
/// No move takes more of the main time than this, so that it never runs out.
const MOST_PERCENT: u64 = 70;

impl Allocation {
    /// The time for the coming move of a side that makes at most `moves_left` more, this included.
    pub fn allowance(self, clock: Clock, moves_left: u32) -> Allowance {
        let [main, extra, left] = [clock.main, clock.extra, clock.left].map(|ms| u64::from(ms.0));
        let moves_left = u64::from(moves_left.max(1));
        let (target, hard) = match self {
            Self::Even => {
                let has_increment =
                    extra > 0 && matches!(clock.control, Control::Fischer | Control::FischerCsa);
                let least = if has_increment { extra.saturating_sub(SECOND) } else { SECOND };
                let time = ((main + extra) / EVEN_MOVES).max(least);
                (time, time)
            }
            Self::Divide => (left / moves_left + extra, left / moves_left + extra),
            Self::Adaptive => {
                let share = left / moves_left.saturating_sub(FREE_MOVES).max(LEAST_SHARES);
                let usable_extra = u64::from((clock.available() - clock.left).0);
                let hard =
                    ((share + extra) * HARD_SHARES).min(left * MOST_PERCENT / 100 + usable_extra);
                // Byoyomi that is not used is lost, whereas an increment is kept.
                let target = match clock.control {
                    Control::Byoyomi => share * TARGET_PERCENT / 100 + extra,
                    _ => (share + extra) * TARGET_PERCENT / 100,
                };
                (target.min(hard), hard)
            }
        };
        let [target, hard] = [target, hard].map(|ms| Millis(ms.min(u32::MAX.into()) as u32));
        Allowance { target, hard }.within(clock.available())
    }
}
