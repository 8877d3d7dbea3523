//! A strategy as an engine: the protocol in its three dialects, for any game that has a [`Seat`].
//!
//! A [`Session`] turns lines into lines and searches. Its caller owns the pipes, the threads and
//! the stopwatch.
//!
//! ```
//! use sakusen::engine::Session;
//!
//! let strategy = sakusen::library::strategy("janken/04")?;
//! let mut session = Session::new(&strategy, None, sakusen::Seed::from(0), sakusen::Lang::En)?;
//! session.hear("do rp");
//! session.hear("go");
//! assert_eq!(session.take_lines(), ["bestmove s"]);
//! # Ok::<(), sakusen::Problems>(())
//! ```

mod command;
mod desk;
mod go;
mod info;
mod options;
mod seat;
mod session;

pub use command::Dialect;
pub use go::Terms;
pub use seat::{Answer, Seat, Seating, Thinking};
pub use session::{LONGEST_LINE, Search, Session, Ticket};
