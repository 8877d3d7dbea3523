//! Ratings from results, and the files that hold both. Nothing here knows a game.
//!
//! A [`Ladder`] rates games one by one under a [`Method`]. [`rate_log`] feeds it from a game log,
//! and [`Players`] carries its ratings over to the next time.
//!
//! ```
//! use sakusen::tools::ratings::{Ladder, Method, Player, Winner};
//!
//! let mut ladder = Ladder::new(Method::default());
//! let players = ["A", "B"].map(|name| ladder.enter(Player::named(name)));
//! ladder.play(players, Winner::First);
//! assert_eq!(players.map(|index| ladder.rating(index)), [2016.0, 1984.0]);
//! ```

mod carrying;
mod cells;
mod fit;
mod glicko;
mod history;
mod ladder;
mod log;
mod method;
mod overlap;
mod players;
mod report;
mod saved;
mod sprt;
mod standings;
mod working;

pub use carrying::{Repeats, rate_log, rate_log_for};
pub use glicko::Glicko;
pub(crate) use history::History;
pub use ladder::{Ladder, Rated};
pub use log::{LOG_HEADER, RatedLog};
pub use method::{Draws, MAX_K, Method, START, System, Winner};
pub(crate) use overlap::Trail;
pub(crate) use players::MAX_PLAYERS;
pub use players::{Player, Players};
pub(crate) use report::Pair;
pub use report::{RatedPlayer, RatingReport, summary};
pub(crate) use saved::{Fingerprint, games_leading_to};
pub(crate) use sprt::SprtStatus;
pub use sprt::{EloGap, Hypothesis, Score, Sprt};
pub use standings::RankedBy;
pub use working::Working;

/// The normal distribution leaves 2.5% beyond this many standard deviations.
const Z: f64 = 1.959_963_984_540_054;

/// The rating points that multiply the odds by e.
const POINTS_PER_LOG_ODDS: f64 = 400.0 / std::f64::consts::LN_10;

/// `number` to the nearest 1 / `parts`, and never −0.
fn rounded(number: f64, parts: f64) -> f64 {
    (number * parts).round() / parts + 0.0
}
