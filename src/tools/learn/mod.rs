//! Players that learn by self-play, and their models. `docs/learning.md` describes each learner.
//!
//! ```
//! use sakusen::files::GameId;
//! use sakusen::tools::learn::{Alone, Learner, Model, Plan, Training};
//!
//! let game = GameId::named("connect-four").unwrap();
//! let mut training = Training::new(Plan { game, learner: Learner::Lines, seed: 1.into(), games: 100 })?;
//! while !training.is_finished() {
//!     training.step(&Alone);
//! }
//! let model = training.model();
//! assert_eq!(Model::parse(&model.write())?.id(), model.id());
//! # Ok::<(), sakusen::base::Problems>(())
//! ```

pub mod bundle;
mod bytes;
mod crew;
mod diagram;
mod features;
mod file;
pub mod gauge;
mod id;
pub mod inspect;
mod lines;
mod lookahead;
mod model;
mod plan;
mod player;
mod policy;
pub mod shipped;
pub mod store;
mod td;
mod training;
mod tuples;
mod values;
pub mod zero;

pub use crew::{Alone, Crew};
pub use id::ModelId;
pub(crate) use lines::LineValues;
pub use model::{Model, Weights};
pub use plan::{Learner, Plan};
pub(crate) use policy::{PolicyTable, PolicyTrainer};
pub use training::{Cycle, Training};
pub(crate) use tuples::TupleNetwork;
