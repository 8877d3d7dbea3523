//! Build a strategy from blocks, watch it play, and prove that the next one is better.
//!
//! A match is a pure function of two strategies, the settings and a seed:
//!
//! ```
//! use sakusen::{Match, Seed, Settings, Side, Strategy};
//!
//! let red = Strategy::parse(br#"{
//!     "format": "sakusen-strategy", "version": 1, "game": "robocon",
//!     "blocks": [{ "do": "set_die" }]
//! }"#)?;
//! let blue = Strategy::parse(br#"{
//!     "format": "sakusen-strategy", "version": 1, "game": "robocon", "blocks": []
//! }"#)?;
//!
//! let outcome = Match::new([&red, &blue], &Settings::default())?.play(Seed::from(7));
//! assert_eq!(outcome.winner, Some(Side::Red));
//! assert_eq!(outcome.score, [20, 0]);
//! # Ok::<(), sakusen::Problems>(())
//! ```
//!
//! The library does no I/O, reads no clock and starts no thread.

pub mod arena;
pub mod bench;
pub mod catalogue;
pub mod designs;
pub mod document;
pub mod engine;
pub mod games;
pub mod learn;
pub mod library;
pub mod luck;
pub mod millis;
pub mod play;
pub mod players;
pub mod render;
pub mod replay;
pub mod search;
pub mod strategy;
pub mod text;

pub use document::{Document, Problem, Problems};
pub use games::{Outcome, Side};
pub use luck::Seed;
pub use millis::Millis;
pub use play::{Match, Settings};
pub use replay::Replay;
pub use strategy::Strategy;
pub use text::{Lang, Text};

/// Rises whenever a released match would come out differently. Results and links carry it.
pub const MODEL_VERSION: u32 = 1;
