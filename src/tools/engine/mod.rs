//! A strategy as an engine: the protocol in its three dialects, for any game that has a [`Seat`].
//!
//! A [`Session`] turns lines into lines and searches. Its caller owns the pipes, the threads and
//! the stopwatch.
//!
//! ```
//! use sakusen::tools::engine::Session;
//!
//! let strategy = sakusen::files::library::strategy("janken/04")?;
//! let mut session = Session::new(&strategy, None, sakusen::base::Seed::from(0), sakusen::base::Lang::En)?;
//! session.hear("do rp");
//! session.hear("go");
//! assert_eq!(session.take_lines(), ["bestmove s"]);
//! # Ok::<(), sakusen::base::Problems>(())
//! ```

mod command;
mod dialogue;
mod info;
mod options;
mod session;

pub use session::{LONGEST_LINE, Search, Session, Ticket};
