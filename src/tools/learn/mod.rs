//! Players that learn by self-play, and their models. `docs/developers/algorithms.md` describes each learner.
//!
//! ```
//! use sakusen::files::GameId;
//! use sakusen::language::models::Learner;
//! use sakusen::tools::learn::{Model, TrainingPlan, Training};
//! use sakusen::tools::work::Work;
//!
//! let game = GameId::named("connect-four").unwrap();
//! let mut training = Training::new(TrainingPlan { game, learner: Learner::Lines, seed: 1.into(), games: 100 })?;
//! training.finish()?;
//! let model = training.model();
//! assert_eq!(Model::parse(&model.write())?.id(), model.id());
//! # Ok::<(), sakusen::base::Problems>(())
//! ```

pub mod bundle;
mod bytes;
mod diagram;
mod features;
mod file;
pub mod gauge;
pub mod inspect;
mod lines;
mod lookahead;
mod model;
mod plan;
mod player;
mod policy;
pub mod shipped;
mod td;
mod training;
mod tuples;
mod values;
pub mod zero;

pub(crate) use lines::LineValues;
pub use model::{Model, Weights};
pub use plan::TrainingPlan;
pub use player::player;
pub(crate) use policy::{PolicyTable, PolicyTrainer};
pub use training::{Cycle, Training};
pub(crate) use tuples::TupleNetwork;

use crate::language::models::{Learner, ModelId};
use crate::tools::work::Threads;
