//! The arguments of `go`, and the limits that they set a search.

use super::Dialect;
use crate::base::{Millis, Side};
use crate::play::players::{Allowance, Clock, Control, Limits, Pace};

/// A longer time is read as this, about eleven days, so that times can be added.
const LONGEST: Millis = Millis(1_000_000_000);
/// The overhead of the moves to come takes no more than this of the main time.
const MOST_RESERVE_QUARTERS: u32 = 3;
/// The overhead takes no more than this of a time that cannot be saved up.
const MOST_OVERHEAD_TENTHS: u32 = 6;
/// With no limit given, a search of a set size may take this long, so that it can finish.
const PATIENCE: Millis = Millis(3000);

/// The arguments of `go`. Red is black and player 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Go {
    time: [Option<Millis>; 2],
    increment: [Option<Millis>; 2],
    /// Whether the increments had UGI's names.
    ugi_names: bool,
    byoyomi: Option<Millis>,
    move_time: Option<Millis>,
    depth: Option<u32>,
    nodes: Option<u64>,
    pub infinite: bool,
    /// Whether it is for the opponent's time, so that its own starts with `ponderhit`.
    pub ponder: bool,
    /// Whether it asks for a mate rather than a move.
    pub mate: bool,
}

impl Go {
    pub fn parse(args: &[String]) -> Self {
        let mut go = Self::default();
        for (at, key) in args.iter().enumerate() {
            go.infinite |= key == "infinite";
            go.ponder |= key == "ponder";
            go.mate |= key == "mate";
            let number = args.get(at + 1).and_then(|word| word.parse::<f64>().ok());
            // A clock that has run out may be sent as a negative time, which becomes 0.
            let Some(number) = number.filter(|number| !number.is_nan()) else { continue };
            let ms = Some(Millis(number as u32).min(LONGEST));
            match key.as_str() {
                "btime" | "p1time" => go.time[Side::Red] = ms,
                "wtime" | "p2time" => go.time[Side::Blue] = ms,
                "binc" | "p1inc" => go.increment[Side::Red] = ms,
                "winc" | "p2inc" => go.increment[Side::Blue] = ms,
                "byoyomi" => go.byoyomi = ms,
                "movetime" => go.move_time = ms,
                "depth" => go.depth = Some((number as u32).max(1)),
                "nodes" => go.nodes = Some(number as u64),
                _ => {}
            }
            go.ugi_names |= matches!(key.as_str(), "p1inc" | "p2inc");
        }
        go
    }

    /// The clock of `side`, if it was given one, as if the game began now.
    pub fn clock(&self, side: Side, dialect: Dialect) -> Option<Clock> {
        let (time, increment) = (self.time[side], self.increment[side]);
        let given = |extra: Option<Millis>| extra.filter(|&extra| extra > Millis::ZERO);
        let (control, extra) = match (given(self.byoyomi), given(increment)) {
            (Some(byoyomi), _) => (Control::Byoyomi, byoyomi),
            (None, Some(more)) if self.ugi_names || dialect == Dialect::Ugi => {
                (Control::Fischer, more)
            }
            (None, Some(more)) => (Control::FischerCsa, more),
            (None, None) => (Control::SuddenDeath, Millis::ZERO),
        };
        let is_timed = time.or(increment).or(self.byoyomi).is_some();
        // Beside another limit, clocks that are all at 0 are fields that the runner has left blank.
        let is_blank = extra == Millis::ZERO
            && self.time.into_iter().all(|time| given(time).is_none())
            && (self.move_time.is_some() || self.depth.is_some() || self.nodes.is_some());
        (is_timed && !is_blank && !self.infinite)
            .then(|| Clock::new(control, time.unwrap_or_default(), extra))
    }
}

/// What a `go` allows a search.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    /// Red's and blue's clocks, as far as they were given.
    pub clocks: [Option<Clock>; 2],
    pub(crate) go: Go,
    /// The time that a move needs to reach whoever keeps the clocks.
    pub(crate) overhead: Millis,
}

impl Terms {
    /// The limits for `mover`, who has at most `moves_left` and thinks for `usual` if given none.
    pub fn limits(&self, mover: Side, moves_left: u32, usual: Millis) -> Limits {
        let Go { depth, nodes, move_time, infinite, .. } = self.go;
        let overhead_of =
            |time: Millis| self.overhead.min(Millis(time.0 / 10 * MOST_OVERHEAD_TENTHS));
        let clock = self.clocks[mover].map(|clock| {
            // Even an instant move costs the overhead, less what the control gives back for it.
            let needed = (self.overhead - clock.extra).0 * moves_left;
            let reserve = Millis(needed.min(clock.left.0 / 4 * MOST_RESERVE_QUARTERS));
            Clock { left: clock.left - reserve, ..clock }
        });
        let margin = match clock {
            Some(clock) if clock.control == Control::Byoyomi => overhead_of(clock.available()),
            _ => self.overhead,
        };
        let pace = match (move_time, clock) {
            _ if infinite => Pace::Endless,
            (Some(time), _) => {
                let most = clock.map_or(Millis::NEVER, |clock| clock.available() - margin);
                Pace::Fixed(Allowance::exactly(time - overhead_of(time)).within(most))
            }
            (None, Some(clock)) => Pace::Clock(clock),
            (None, None) if depth.is_some() || nodes.is_some() => Pace::Endless,
            (None, None) => Pace::Fixed(Allowance { target: usual, hard: usual.max(PATIENCE) }),
        };
        Limits { pace, margin, depth, nodes }
    }
}
