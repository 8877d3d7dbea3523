//! The rule options of a board game.

use serde::Deserialize;
use serde_json::Value;

use super::Board;
use crate::base::Millis;
use crate::language::catalogue::{Values, in_full};
use crate::play::players::{Allocation, Allowance, Budget, Clock, Control, Limits, Pace};

/// No simulated decision looks at more positions, whatever its blocks ask for: a few seconds.
pub(super) const MOST_NODES: u64 = 50_000_000;

/// The clocks, the move limit and the allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// Each side's clock at the start; none if the game is not timed.
    pub clock: Option<Clock>,
    /// In a game that is not timed, how long a search within the clock thinks.
    pub move_time: Millis,
    /// How a search shares out the clock, unless its block says otherwise.
    pub allocation: Allocation,
    /// After so many moves of both sides together, the game is drawn.
    pub move_limit: u32,
}

#[derive(Deserialize)]
struct Options {
    clock: Value,
    main_time: f64,
    byoyomi: f64,
    increment: f64,
    move_time: f64,
    allocation: Allocation,
    move_limit: u32,
}

impl Rules {
    /// The defaults of the game on `B`.
    pub fn standard<B: Board>() -> Self {
        Self::from_values(in_full(&B::catalogue().rules, &Values::new()))
    }

    /// Checked rule options with every default spelled out.
    pub(crate) fn from_values(values: Values) -> Self {
        let options: Options =
            serde_json::from_value(Value::Object(values)).expect("checked rules");
        let clock = Control::deserialize(&options.clock).ok().map(|control| {
            let extra =
                if control == Control::Byoyomi { options.byoyomi } else { options.increment };
            Clock::new(
                control,
                Millis::from_seconds(options.main_time),
                Millis::from_seconds(extra),
            )
        });
        Self {
            clock,
            move_time: Millis::from_seconds(options.move_time),
            allocation: options.allocation,
            move_limit: options.move_limit,
        }
    }

    /// The budget of a simulated decision by a side with `clock`.
    pub(crate) fn budget(&self, clock: Option<Clock>) -> Budget {
        let pace = clock.map_or(Pace::Fixed(Allowance::exactly(self.move_time)), Pace::Clock);
        Budget::simulated(Limits { pace, nodes: Some(MOST_NODES), ..Limits::default() })
    }
}
