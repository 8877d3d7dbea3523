//! Games with outside engines: the runner's side of the protocol, the clocks, and the referee.
//!
//! Whoever starts the engines owns their pipes and the stopwatch, and lends them as a [`Wire`].

mod conversation;
mod limit;
mod referee;

use serde::{Deserialize, Serialize};

pub use self::referee::Referee;
use crate::document::excerpt;
use crate::engine::Dialect;
use crate::{Millis, Text, text};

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

/// The record of a game with an outside engine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outside {
    /// Its moves, as `position startpos moves` takes them.
    pub moves: String,
    /// What red and what blue lost by. If both did wrong at once, it is a draw.
    pub faults: [Option<Fault>; 2],
}

/// Why a side lost a game that was not played to its end.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "fault", content = "move", rename_all = "snake_case")]
pub enum Fault {
    /// Its program ended, or closed its output.
    Crash,
    /// It did not answer the handshake or `isready`.
    Silence,
    /// It did not move in time.
    Time,
    /// It wrote more than any answer takes.
    Flood,
    /// It answered with this, which is no legal move.
    Illegal(String),
    /// It gave up.
    Resignation,
}

impl Fault {
    /// What the side did.
    pub fn text(&self) -> Text {
        match self {
            Self::Crash => text!("途中で終了しました", "crashed"),
            Self::Silence => text!("応答しませんでした", "did not answer"),
            Self::Time => text!("時間切れになりました", "ran out of time"),
            Self::Flood => text!("出力が多すぎました", "flooded its output"),
            Self::Illegal(word) => {
                let word = excerpt(word);
                text!("不正な手「{word}」を答えました", "played the illegal move \"{word}\"")
            }
            Self::Resignation => text!("投了しました", "resigned"),
        }
    }
}
