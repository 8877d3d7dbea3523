//! Build a strategy from blocks, watch it play, and prove that the next one is better.
//!
//! A match is a pure function of two strategies, the settings and a seed:
//!
//! ```
//! use sakusen::files::{Settings, Strategy, prepare_match};
//! use sakusen::base::{Seed, Side};
//!
//! let red = Strategy::parse(br#"{
//!     "format": "sakusen-strategy", "version": 1, "game": "robocon",
//!     "blocks": [{ "do": "set_die" }]
//! }"#)?;
//! let blue = Strategy::parse(br#"{
//!     "format": "sakusen-strategy", "version": 1, "game": "robocon", "blocks": []
//! }"#)?;
//!
//! let outcome = prepare_match([&red, &blue], &Settings::default())?.play(Seed::from(7));
//! assert_eq!(outcome.winner, Some(Side::Red));
//! assert_eq!(outcome.score, [20, 0]);
//! # Ok::<(), sakusen::base::Problems>(())
//! ```
//!
//! The library does no I/O, reads no clock and starts no thread.

pub mod base;
pub mod files;
pub mod games;
pub mod language;
pub mod play;
pub mod tools;

/// Rises whenever a released match would come out differently. Results and links carry it.
pub const MODEL_VERSION: u32 = 2;
