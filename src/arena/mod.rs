//! Many matches, and what they show.
//!
//! An [`Evaluation`] or a [`League`] makes a [`Schedule`]. [`Work`] cuts that into chunks, which
//! any threads or workers may play in any order, and adds them up in a [`Tally`] of whole numbers.
//!
//! ```
//! use sakusen::arena::{Candidate, Evaluation, Seeds};
//! use sakusen::{Settings, library};
//!
//! let [subject, opponent] = ["presets/01", "presets/02"].map(library::strategy);
//! let candidate = Candidate::new(subject?, Settings::default());
//! let evaluation = Evaluation::new(vec![candidate], vec![opponent?], Seeds::new(0, 20)?)?;
//!
//! let results = evaluation.results(&evaluation.schedule().play_all());
//! assert_eq!(results.candidates[0].opponents[0].counts.matches(), 20);
//! # Ok::<(), sakusen::Problems>(())
//! ```

mod csv;
mod details;
mod evaluation;
mod league;
pub mod ratings;
mod readings;
mod results;
mod schedule;
mod seeds;
pub mod sensitivity;
mod statistics;
mod tally;
pub mod tournament;
mod work;

pub use csv::{Cell, Sheet};
pub use details::{BlockUse, LossKind};
pub use evaluation::{Candidate, Evaluation, MAX_CANDIDATES, MAX_OPPONENTS};
pub use league::{League, MAX_ENTRANTS, Place, Table};
pub use readings::{Reading, other_readings};
pub use results::{Against, Results, Standing};
pub use schedule::{Chunk, Played, Schedule};
pub use seeds::Seeds;
pub use statistics::{Counts, Difference, Rate, Sums, Verdict};
pub use tally::Tally;
pub use work::Work;
