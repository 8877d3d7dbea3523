//! Tournaments: who meets whom, in what order, and what comes of it.
//!
//! A [`Tournament`] hands out [`Fixture`]s, which any threads or workers play at their own
//! [`Grounds`], and counts the results in the order of their numbers. Its saved form is its
//! [`Plan`] and those results.
//!
//! ```
//! use sakusen::base::Lang;
//! use sakusen::tools::tournament::{Demonstration, Grounds, Plan, Tournament};
//!
//! let plan = Plan::demonstration(Demonstration::Unequal, Lang::En);
//! let (grounds, mut tournament) = (Grounds::new(&plan)?, Tournament::new(plan)?);
//! while let Some(fixture) = tournament.take(1).pop() {
//!     tournament.hand_in(grounds.play(&fixture).unwrap());
//! }
//! assert_eq!(tournament.report().games, 300);
//! # Ok::<(), sakusen::base::Problems>(())
//! ```

mod bracket;
mod cup;
mod draw;
mod fixture;
mod format;
mod grounds;
mod matching;
mod naming;
pub mod outside;
mod plan;
mod report;
mod running;
mod sequence;
mod storing;

pub(crate) use bracket::GroupPlace;
pub use bracket::{Bracket, Tie};
pub use fixture::{Fixture, Game, Played, Stage};
pub use format::Format;
pub use grounds::Grounds;
pub use naming::{Applicant, enrol};
pub use plan::{Demonstration, Entrant, Kind, Plan};
pub use report::{Report, Test};
pub use running::Tournament;
