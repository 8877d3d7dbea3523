//! Searches for strategies: a decision tree, better numbers, a coevolved mix, a plan for each of
//! some robots with advice on which to build, and a field of rivals.
//!
//! A [`Search`] goes in steps. Each step is some [`Job`]s, which any thread, worker or machine may
//! run in any order. Their results are merged in the order of their numbers.
//!
//! ```
//! use sakusen::files::{GameId, library};
//! use sakusen::tools::search::{SearchFindings, SearchKind, SearchRequest, Search};
//! use sakusen::tools::work::Work;
//!
//! let opponents = vec![library::strategy("presets/01")?];
//! let request = SearchRequest { opponents, matches: 2000, ..SearchRequest::new(SearchKind::Tree, GameId::ROBOCON) };
//! let mut search = Search::new(request)?;
//! search.finish()?;
//! let Some(SearchFindings::Tree(found)) = search.findings(None) else { unreachable!() };
//! assert!(found.blocks <= 25 && found.account.matches <= 2000);
//! # Ok::<(), sakusen::base::Problems>(())
//! ```

mod advice;
mod advising;
mod appraisal;
mod break_even;
mod brief;
mod climb;
mod coevolution;
mod course;
mod envelope;
mod evolution;
mod findings;
mod fitting;
mod hall;
mod ideas;
mod job;
mod knobs;
mod mutation;
mod nash;
mod opposition;
mod parts;
mod race;
mod ranking;
mod recruiting;
mod request;
mod rules;
mod scale;
mod scores;
mod seasons;
mod steps;
pub mod suggest;
mod verdict;
mod vocabulary;

pub use advice::{Adapted, Advice, AdvisedPlan, Figures};
pub use appraisal::{Appraisal, PLAN_BLOCKS, in_words};
pub use break_even::BreakEven;
pub use brief::Goal;
pub use coevolution::most_champions;
pub(crate) use evolution::Milestone;
pub use findings::{Account, Coevolved, FoundTree, SearchFindings, Tuning};
pub use fitting::SearchLuck;
pub(crate) use ideas::Ideas;
pub use job::{Done, Job};
pub(crate) use knobs::Change;
pub use nash::best_mix;
pub use ranking::{DesignRanking, DesignTree};
pub use request::{
    FIRST_SEARCH_SEED, MOST_GENERATIONS, SearchKind, SearchRequest, default_matches,
};
pub use scores::Measured;
pub use steps::Search;
pub use verdict::reading_in_words;
pub use vocabulary::is_quick;
