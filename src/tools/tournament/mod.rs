//! Tournaments: who meets whom, in what order, and what comes of it.
//!
//! A [`Tournament`] hands out [`Fixture`]s, which any threads or workers play,
//! and counts the results in the order of their numbers. Its saved form is its
//! [`TournamentPlan`] and those results.
//!
//! ```
//! use sakusen::base::Lang;
//! use sakusen::tools::tournament::{Demonstration, TournamentPlan, Tournament};
//! use sakusen::tools::work::Work;
//!
//! let mut tournament = Tournament::new(TournamentPlan::demonstration(Demonstration::Unequal, Lang::En))?;
//! tournament.finish()?;
//! assert_eq!(tournament.report().games, 300);
//! # Ok::<(), sakusen::base::Problems>(())
//! ```

mod batches;
mod bracket;
mod cup;
mod draw;
mod fixture;
mod fixture_player;
mod format;
mod matching;
mod naming;
pub mod outside;
mod plan;
mod report;
mod running;
mod sequence;
mod storing;

pub use batches::PlayedBatch;
pub(crate) use bracket::GroupPlace;
pub use bracket::{Bracket, Tie};
pub use fixture::{Fixture, Game, Played, Stage};
pub use fixture_player::FixturePlayer;
pub use format::Format;
pub use naming::{Applicant, enrol};
pub use plan::{Demonstration, Entrant, EntrantKind, TournamentPlan};
pub use report::{Test, TournamentReport};
pub use running::Tournament;
