//! Games with outside engines: the runner's side of the protocol, the clocks, and the referee.
//!
//! Whoever starts the engines owns their pipes and the stopwatch, and lends them as a [`Wire`].

mod conversation;
mod limit;
mod referee;

use serde::Serialize;

use crate::base::Millis;
use crate::play::Fault;
use crate::play::seat::Dialect;
pub use referee::Referee;

/// The way to an engine that has been started for one game.
pub trait Wire {
    /// Sends a line without waiting for it to be read, and restarts the stopwatch.
    fn send(&mut self, line: &str);

    /// The engine's next line, with the stopwatch's reading when it came.
    ///
    /// Fails with [`Fault::Silence`] once the stopwatch has passed `limit`.
    fn receive(&mut self, limit: Millis) -> Result<(String, Millis), Fault>;
}

/// What engines are allowed, besides the game's rules.
#[derive(Clone, Copy, Debug)]
pub struct Conditions {
    /// How they are spoken to. If none, each is asked.
    pub dialect: Option<Dialect>,
    /// The time for a move in a game whose rules have no times.
    pub move_time: Millis,
    /// How late a move may be, for the pipes and the scheduler.
    pub margin: Millis,
    /// How long an engine may take to start, or to be ready.
    pub patience: Millis,
    /// How many moves of a game of turns are made by lot before anyone is asked.
    pub opening: u32,
}

/// Something that an engine is told by `setoption` before each game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct EngineOption {
    /// Its name, in any letter case.
    pub name: String,
    /// Its value; none for a button.
    pub value: Option<String>,
}
