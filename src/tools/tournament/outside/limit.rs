//! The time for a move, and how `go` tells it.

use crate::base::{Millis, Side};
use crate::play::players::{Clock, Control};
use crate::play::seat::Dialect;

/// What bounds the next move.
#[derive(Clone, Copy, Debug)]
pub enum Limit {
    /// Red's and blue's clocks.
    Clocks([Clock; 2]),
    /// The same time for every move.
    Each(Millis),
}

impl Limit {
    /// The clocks, if there are any.
    pub fn clocks(self) -> Option<[Clock; 2]> {
        match self {
            Self::Clocks(clocks) => Some(clocks),
            Self::Each(_) => None,
        }
    }

    /// The longest that `side` may think.
    pub fn available(self, side: Side) -> Millis {
        match self {
            Self::Clocks(clocks) => clocks[side].available(),
            Self::Each(time) => time,
        }
    }

    /// Takes a move that was accepted off the clock of `side`.
    pub(crate) fn charge(&mut self, side: Side, spent: Millis) {
        if let Self::Clocks(clocks) = self {
            let clock = clocks[side];
            clocks[side] = clock.after(spent.min(clock.available())).unwrap_or(clock);
        }
    }

    /// The `go` that tells `side` just what it has.
    ///
    /// USI's increment is usable on this move and UGI's is not. Where the control differs from the
    /// dialect, the increment goes out of or into the time, so that it never counts twice.
    pub fn go(self, side: Side, dialect: Dialect) -> String {
        let clocks = match self {
            Self::Clocks(clocks) => clocks,
            Self::Each(Millis(ms)) if dialect == Dialect::Usi => {
                return format!("go btime 0 wtime 0 byoyomi {ms}");
            }
            Self::Each(Millis(ms)) => return format!("go movetime {ms}"),
        };
        let Clock { control, extra: Millis(extra), left, .. } = clocks[side];
        // Engines take a time of 0 for no clock at all, and would think on.
        let [red, blue] = clocks.map(|clock| clock.available().0.max(1));
        let [red_more, blue_more] = [red, blue].map(|available| extra.min(available));
        let (red_main, blue_main) = (red - red_more, blue - blue_more);
        match (dialect, control) {
            (Dialect::Usi, Control::SuddenDeath | Control::Byoyomi) => {
                format!("go btime {red_main} wtime {blue_main} byoyomi {extra}")
            }
            (Dialect::Usi, _) => {
                format!("go btime {red_main} wtime {blue_main} binc {red_more} winc {blue_more}")
            }
            // UGI has no byoyomi.
            (_, Control::Byoyomi) if left == Millis::ZERO => format!("go movetime {extra}"),
            (_, Control::Byoyomi) => format!("go p1time {red} p2time {blue} p1inc 0 p2inc 0"),
            _ => format!("go p1time {red} p2time {blue} p1inc {extra} p2inc {extra}"),
        }
    }
}
