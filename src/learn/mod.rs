//! Players that learn by self-play, and their models. `docs/learning.md` describes each learner.
//!
//! ```
//! use sakusen::games::GameId;
//! use sakusen::learn::{Alone, Learner, Model, Plan, Training};
//!
//! let game = GameId::named("connect-four").unwrap();
//! let mut training = Training::new(Plan { game, learner: Learner::Lines, seed: 1.into(), games: 100 })?;
//! while !training.is_finished() {
//!     training.step(&Alone);
//! }
//! let model = training.model();
//! assert_eq!(Model::parse(&model.write())?.id(), model.id());
//! # Ok::<(), sakusen::Problems>(())
//! ```

pub mod bundle;
mod bytes;
mod crew;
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
pub use id::{ModelId, NoModelId};
pub use lines::LineValues;
pub use model::{Model, Weights};
pub use plan::{Learner, Plan};
pub use policy::{PolicyTable, Tally};
pub use training::{Cycle, Training};
pub use tuples::TupleNetwork;
pub use zero::Network;
