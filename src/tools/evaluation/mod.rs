//! Many matches, and what they show.
//!
//! An [`Evaluation`] or a [`League`] makes a [`Schedule`]. [`Tallying`] cuts that into chunks, which
//! any threads or workers may play in any order, and adds them up in a [`Tally`] of whole numbers.
//!
//! ```
//! use sakusen::tools::evaluation::{Candidate, Evaluation, Seeds};
//! use sakusen::files::{Settings, library};
//!
//! let [subject, opponent] = ["presets/01", "presets/02"].map(library::strategy);
//! let candidate = Candidate::new(subject?, Settings::default());
//! let evaluation = Evaluation::new(vec![candidate], vec![opponent?], Seeds::new(0, 20)?)?;
//!
//! let results = evaluation.results(&evaluation.schedule().play_all());
//! assert_eq!(results.candidates[0].opponents[0].counts.matches(), 20);
//! # Ok::<(), sakusen::base::Problems>(())
//! ```

mod candidates;
mod csv;
mod details;
mod league;
mod panel;
mod readings;
mod results;
mod schedule;
mod seeds;
mod statistics;
mod tally;
mod tallying;

pub(crate) use candidates::MAX_OPPONENTS;
pub use candidates::{Candidate, Evaluation};
pub use csv::{Cell, Sheet};
pub(crate) use details::{BlockUse, LossKind};
pub(crate) use league::MAX_ENTRANTS;
pub use league::{League, LeagueTable};
pub use panel::Panel;
pub use readings::{Reading, other_readings};
pub(crate) use results::Against;
pub use results::{Results, Standing};
pub use schedule::Schedule;
pub(crate) use schedule::{Chunk, Matchup, PlayedChunk, Seated, Term};
pub use seeds::Seeds;
pub(crate) use statistics::sampling_variance;
pub use statistics::{Counts, Difference, Rate, Sums, Verdict};
pub use tally::Tally;
pub use tallying::Tallying;
